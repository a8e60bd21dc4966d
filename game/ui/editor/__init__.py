"""The editor, where a GM builds a map and its scenario."""
