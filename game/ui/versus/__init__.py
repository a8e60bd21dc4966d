"""The screens of Versus: `setup.py` arranges a match, and `market.py` sells the forces."""
