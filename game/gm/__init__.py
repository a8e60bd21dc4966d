"""The GM's table, apart from its screens: running a battle by hand, measuring on it, and changing its map."""
