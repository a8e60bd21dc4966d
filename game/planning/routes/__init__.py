"""Routes, for people and the computer alike.

`walk_or_leap.py` decides when a leap is worth looking for. Two searches then look for one: `run_and_leap.py` for a
single leap that ends at a hex this turn, and `long_routes.py` for any number of them on the way to a distant goal.
`offers.py` turns routes into the orders that a click offers.
"""
