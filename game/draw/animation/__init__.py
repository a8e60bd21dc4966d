"""Turns the events of a phase into moving tokens, visual effects, floating text and sounds.

dispatch.py passes each event to a function in attacks.py, attack_results.py, deeds.py or moves.py. Those functions
add to a PhaseAnimation, which game.draw.playback then plays. Times are in seconds, and sizes in hex widths.
"""
