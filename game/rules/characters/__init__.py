"""Character creation and advancement: what things cost, the limits, and the figures that follow."""
