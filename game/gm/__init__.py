"""The logic of the GM's table: running a battle by hand, measuring on it, and changing its map."""
