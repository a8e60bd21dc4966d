"""The screens of the editor, where a GM builds a map and its scenario. Start at `screen.py`."""
