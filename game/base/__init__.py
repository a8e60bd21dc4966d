"""Small tools that every other package may use: hexes, dice, ids, errors, caches and folders."""
