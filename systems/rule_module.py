"""The two values in which a rule lives: a RuleModule for a switch, and an ActionSpec for a deed."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import field
from enum import IntEnum, auto
from typing import Any

from components.component import Component
from game.base.quick_dataclass import dataclass
from game.model.event_kinds import Event
from game.model.figures import Figure
from game.model.hooks import HookEntry
from game.model.presentation import CheckWording, ConditionWording, EventWording
from game.model.scenario import Placement
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.deeds import D, DeedRules
from game.world import System, World
from systems.attack import OnFiring
from systems.blow import DamageStage, DamageStep
from systems.bursts import BurstFinder


class PhaseStep(IntEnum):
    """The steps of one phase, in order. A module's system runs just after the core's for the same step."""

    COMMAND = auto()
    SUSTAINING = auto()
    ATTACKS = auto()
    DEEDS = auto()
    STRUGGLES = auto()
    LEAPS = auto()
    WALKING = auto()
    ALLOWANCE = auto()
    CONDITIONS = auto()
    POWER = auto()
    LEAVING = auto()
    """The last step that a forecast runs."""
    BURSTS = auto()
    REINFORCEMENTS = auto()
    SIGHT = auto()
    OBJECTIVES = auto()
    END_OF_TURN = auto()


@dataclass(frozen=True, kw_only=True)
class ActionSpec(DeedRules[D]):
    """All of one deed: its pure rules, and its effect."""

    effect: Callable[[World, Unit, D], None]
    """Does the deed, and emits an Acted event. The deed has not been refused, and its PU are taken afterwards."""


def _no_components(scene: Scene, unit: Unit, placement: Placement) -> Iterable[Component]:
    return ()


@dataclass(frozen=True, kw_only=True, eq=False)
class RuleModule:
    """All of one optional rule. docs/adding-a-rule.md shows how to write one.

    Its components and events are classes in its own file. Each is secret unless its class says otherwise.
    """

    id: str
    """The switch's name in scenarios, saves and commands."""
    name: str
    summary: str
    """One sentence, for the tooltip on its switch."""
    rule_sets: tuple[str, ...] = ()
    """The rule sets, "basic" or "advanced", under which it starts switched on."""
    needs: tuple[str, ...] = ()
    """The ids of the modules that must be on with it."""
    set_up: Callable[[Scene, Unit, Placement], Iterable[Component]] = _no_components
    """Gives the components to add to a new unit, or to replace."""
    hooks: tuple[HookEntry, ...] = ()
    """Its pure additions to the rules, such as modifiers. Previews, the computer and the battle all use them."""
    on_firing: tuple[OnFiring, ...] = ()
    """What it does as each shot is paid for, in forecasts too. Each may change the shot before it is rolled."""
    damage_stages: Mapping[DamageStep, DamageStage] = field(default_factory=dict)
    systems: Mapping[PhaseStep, System] = field(default_factory=dict)
    bursts: tuple[BurstFinder, ...] = ()
    actions: tuple[ActionSpec[Any], ...] = ()
    conditions: Mapping[str, ConditionWording] = field(default_factory=dict)
    figures: tuple[Figure, ...] = ()
    """The fields of its components that a GM can set."""
    checks: Mapping[str, CheckWording] = field(default_factory=dict)
    """By the purpose that it gives `World.check`."""
    events: Mapping[type[Event], EventWording] = field(default_factory=dict)
    shows_in: Callable[[Event], bool] | None = None
    """Picks out the core's events that are its doing, for `simulate` to count beside its own events and modifiers."""
