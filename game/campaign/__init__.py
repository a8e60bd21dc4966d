"""What lasts between battles: the player's own commandos, and tours of duty."""
