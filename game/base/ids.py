"""The ids of things in a battle. They have types of their own, so that code can find every id in a value."""

from typing import NewType

EntityId = NewType("EntityId", int)
"""A unit, an item, or the entity that stands for the battle itself."""

UnitId = NewType("UnitId", EntityId)
"""An entity that is a unit."""

BATTLE = EntityId(0)
"""The entity that stands for the battle itself."""
