"""The migration of saves from format 1, which release 1 wrote. It works on plain JSON, and runs no rule."""
