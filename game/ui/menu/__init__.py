"""The screens around a battle: the menu, set-up, saves, results, replays and settings."""
