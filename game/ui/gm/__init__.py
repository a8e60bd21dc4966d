"""The GM's table, and the players' window."""
