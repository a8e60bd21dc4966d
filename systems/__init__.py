"""What changes the world. schedule.py holds the order, actions/ has a file a deed, and optional/ a file a switch."""
