"""A battle with its players: seats, pauses, running, autosave and simulation."""
