"""Generates maps from a seed, and whole skirmishes on them. Start at `generator.py`."""
