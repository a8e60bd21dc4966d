"""The battle screen, and the parts of it that the GM table and replays share."""
