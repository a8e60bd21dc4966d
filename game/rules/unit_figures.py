"""The figures that rule modules add to a unit's card."""

from collections.abc import Callable

from game.model.hooks import Hook
from game.model.scene import Scene
from game.model.unit import Unit

UNIT_FIGURE = Hook[Callable[[Scene, Unit], str]]("unit figure")
"""Gives a short figure to show beside a unit's IP and PU, such as "3 charges". It is empty if there is none."""


def extra_figures(scene: Scene, unit: Unit) -> list[str]:
    """The figures that the battle's modules give for a unit."""
    figures = (figure(scene, unit) for figure in scene.hooks[UNIT_FIGURE])
    return [figure for figure in dict.fromkeys(figures) if figure]
