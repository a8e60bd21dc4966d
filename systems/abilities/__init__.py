"""Abilities that a unit type may have in its data. They are rule modules that need no switch."""

from systems.abilities import burrowing, driving, laying, warding

ABILITIES = (burrowing.MODULE, laying.MODULE, warding.MODULE, driving.MODULE)
