"""Walking, climbing and leaping: what each step costs, and where a unit can get to."""
