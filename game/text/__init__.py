"""Battles and commandos in words: the log and record sheets."""
