"""Modifiers to hit that depend only on where a shot is made from, for one hex or for an array of hexes at once."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.model.definitions import Weapon
from game.model.hooks import Hook
from game.model.modifiers import Modifier, Modifiers
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.combat.weapons import range_of

Numbers = Any
"""One number, or a NumPy array with a number for each hex."""


class Placement(NamedTuple):
    """Where an attacker stands, measured from its target."""

    gap: Numbers
    """The hexes between them, edge to edge."""
    rise: Numbers
    """The centimetres by which the attacker's ground is the higher."""


class PlacementRule(NamedTuple):
    """One modifier to hit. `value` is given the weapon, its range in hexes, and the attacker's placement."""

    label: str
    topic: str
    value: Callable[[Scene, Weapon, int, Placement], Numbers]


BY_PLACEMENT = Hook[PlacementRule]("by placement")
"""The computer and the threat display ask these of every hex that a unit could reach."""


def placement_of(scene: Scene, unit: Unit, target: Unit) -> Placement:
    """Where one unit stands now, measured from another."""
    return Placement(gap(unit, target), scene.board.surface_at(unit.at) - scene.board.surface_at(target.at))


def placement_modifiers(scene: Scene, unit: Unit, weapon_id: str, target: Unit) -> Modifiers:
    """The labelled modifiers to an attack that a unit makes from where it stands."""
    rules = scene.hooks[BY_PLACEMENT]
    if not rules:
        return ()
    weapon = scene.game_data.weapons[weapon_id]
    hexes = range_of(scene, unit, weapon_id)
    placement = placement_of(scene, unit, target)
    modifiers: Modifiers = ()
    for rule in rules:
        if value := rule.value(scene, weapon, hexes, placement):
            modifiers += (Modifier(rule.label, int(value), rule.topic),)
    return modifiers
