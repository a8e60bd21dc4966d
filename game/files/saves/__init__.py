"""Saved battles: their format, their checks and their migrations."""
