"""The window, its widgets and its screens."""
