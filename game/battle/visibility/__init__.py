"""Decides who knows what. Anything not named here as public is secret."""
