"""The squad's plans drawn on the map: reach, routes, shots, threats and what a click would do."""
