"""What known enemies could do in the rest of a turn. It is worked out from a side's view, and never from their orders.

`threats.py` is the way in. All the work is done in short steps, so that a window can spread it between its frames.
"""
