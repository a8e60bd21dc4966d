"""The screens of the GM's table, and the players' window."""
