"""The expert level, which plays its candidate plans forward on the real engine before it chooses.

`candidates` makes the plans, `guesses` the enemy's orders, `rehearsal` plays one against the other, `accounts` scores
what came of it, and `choosing` runs the search. Every battle here is made from the side's own view.
"""
