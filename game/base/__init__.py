"""What every layer stands on: hexes, dice, and where files live."""
