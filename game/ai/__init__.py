"""Computer players. They get the rules and their side's view, and nothing else."""
