"""The base of every component."""

from typing import ClassVar

from game.base.tagged import Tagged


class Component(Tagged):
    """One frozen fact about an entity. Other teams cannot read it, unless its class sets `PUBLIC`."""

    __slots__ = ()
    PUBLIC: ClassVar[bool] = False
    """True if any team that sees the entity can read this component."""
