"""Cyberspace on screen: the diagram of a network, and the panels with which a hacker is given orders."""
