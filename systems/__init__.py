"""The processors that change the world; schedule.py holds their order."""
