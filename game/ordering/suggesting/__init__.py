"""Suggest: orders that the computer drafts for a player, within a power budget, safe if they can be, and explained."""
