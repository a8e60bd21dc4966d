"""The parts of a playback: what moves, what flashes, and when."""
