"""Scale Zero. docs/architecture.md says how its layers fit together."""
