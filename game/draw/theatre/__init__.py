"""Draws a theatre of war: its country, and the places, hives and routes on it."""
