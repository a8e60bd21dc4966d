"""What the `wounds` switch does between battles: revival, healing, ageing and learning. Sleep is in `rules.loads`."""
