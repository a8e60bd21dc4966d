"""Attacks: weapons, defences, odds, blasts and targets."""
