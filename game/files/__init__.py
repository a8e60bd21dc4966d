"""Reads and writes maps, scenarios, data tables, commandos, settings and saves."""
