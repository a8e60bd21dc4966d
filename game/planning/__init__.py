"""Turns what a player points at into plans, using nothing but a side's view."""
