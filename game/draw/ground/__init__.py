"""Paints the terrain of a board: `painter` makes pictures of it, and `layer` draws it in the window."""
