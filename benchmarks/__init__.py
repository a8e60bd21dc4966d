"""Measurements of speed and balance. Each runs NumPy as the game does, on one thread."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
