"""Draws maps, tokens and overlays, for the screens and the exports alike."""
