"""Paints a board as a map: `painter` for pictures, `layer` for the window."""
