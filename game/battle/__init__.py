"""Runs a battle: orders in, events out, with a journal, snapshots and each side's view."""
