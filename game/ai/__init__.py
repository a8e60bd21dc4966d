"""Computer players. They get the rules and their side's view, and nothing else.

`player.py` is the entry point, and docs/computer.md follows a decision through the other files. Every choice is made by
comparing values in one unit, called points, which `appraisal.py` defines.
"""
