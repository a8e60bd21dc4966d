"""Tiled maps: `loading` reads one, `writing` makes a new one, and `document` edits one in place."""
