"""The editor without its screens: the scenario being edited, painting, undo, saving and crash recovery."""
