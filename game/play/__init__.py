"""A match: who controls each side, when to pause, simulation and narration."""
