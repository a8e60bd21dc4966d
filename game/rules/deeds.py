"""What all deeds share: the rules that describe one, and the questions that anyone may ask of those rules."""

from collections.abc import Callable, Iterable
from math import inf
from typing import Any, Generic, NamedTuple, TypeVar

from components.actions import Deed
from components.conditions import Condition
from game.base.quick_dataclass import dataclass
from game.model.hooks import Hook
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.checks import chance_to_pass

D = TypeVar("D", bound=Deed)


class Cost(NamedTuple):
    """What a deed takes."""

    pu: int = 0
    points: int = 0
    """How much it takes of a resource of its own rule's. The deed's effect takes that itself."""
    point_name: str = ""
    """What one of those points is called."""
    check: int | None = None
    """The score of the check that it needs, if it can fail."""
    unresisted: float | None = None
    """The chance of its full effect, if its target has a check against that."""


class AmountLimit(NamedTuple):
    """For a deed with an amount: the label of its control, and the most that a unit can spend."""

    label: str
    most: Callable[[Unit], int]


def _costs_nothing(scene: Scene, unit: Unit, deed: Deed) -> Cost:
    return Cost()


def _any_worth(scene: Scene, unit: Unit) -> float:
    return inf


def nothing_unless_offered(offers: Callable[[Scene, Unit, int], Iterable[Deed]]) -> Callable[[Scene, Unit], float]:
    """The `most_worth` of a deed whose offers no move can change, though another deed may."""

    def most_worth(scene: Scene, unit: Unit) -> float:
        does_another_deed = any(isinstance(action, Deed) for action in unit.plan.actions)
        return inf if does_another_deed or any(offers(scene, unit, scene.clock.phase)) else 0

    return most_worth


@dataclass(frozen=True, kw_only=True)
class DeedRules(Generic[D]):
    """All of a deed but its effect. Each function is pure, and may be given a side's view as its scene."""

    action: type[D]
    """The class that holds the deed's parameters. Its tag is the deed's id."""
    refusal: Callable[[Scene, Unit, D], Refusal | None]
    """Why a working unit cannot do it from where it stands, or None if it can. Its PU are checked for it."""
    cost: Callable[[Scene, Unit, D], Cost] = _costs_nothing
    offers: Callable[[Scene, Unit, int], Iterable[D]]
    """The ways in which a unit might do it in a phase. Menus and the computer get those that are not refused."""
    worth: Callable[[Scene, Unit, D], float] | None = None
    """The computer's points for doing it, where a good laser shot is about 25. With None, it is not weighed."""
    most_worth: Callable[[Scene, Unit], float] = _any_worth
    """The most that `worth` could be, wherever the unit went this turn. A low one spares the computer a forecast."""
    seldom_pays: bool = False
    """Only the computer's higher levels spend time on weighing it."""
    improves_on: "DeedRules[Any] | None" = None
    """A deed all of whose effect this one has. The higher levels reckon this one to be worth no less."""
    aimed: Callable[[Scene, Unit, D], Iterable[D]] | None = None
    """For an offer that a player goes on to point at a hex, the ways of pointing it that the computer should weigh."""
    amount: AmountLimit | None = None
    whole_turn: bool = False
    """It is done in phase 10, by a unit that has no move or other action that turn."""
    urgent: bool = False
    """It is offered before other deeds, and so is what a plain click on its target orders."""
    for_passengers: bool = False
    """Even a civilian, or a rider in a closed vehicle, may do it."""
    public_details: tuple[str, ...] = ()
    """Which of "at" and "amount" in its event other teams may learn."""
    wording: DeedWording
    animation: DeedAnimation


DEEDS = Hook[DeedRules[Any]]("deeds")
"""The deeds that can be done in a battle."""

DEED_NOTES = Hook[Callable[[Scene, Unit, Deed], str]]("deed notes")
"""Gives a few words for the preview of any deed, such as what it would lead to. They are empty if there are none."""


def deed_notes(scene: Scene, unit: Unit, deed: Deed) -> list[str]:
    """What the battle's modules have to say of a deed that a unit could do."""
    return [words for note in scene.hooks[DEED_NOTES] if (words := note(scene, unit, deed))]


class DeedDanger(NamedTuple):
    """A deed that an enemy could do to a unit within `hexes` of it, and the damage that it would be as bad as."""

    hexes: int
    damage: float


DEED_DANGERS = Hook[Callable[[Scene, Unit, Unit], Iterable[DeedDanger]]]("deed dangers")
"""Gives what a unit has to fear from an enemy's deeds, given the unit and the enemy. The computer keeps clear."""


def rules_of_deed(scene: Scene, deed: Deed) -> DeedRules[Any] | None:
    """The rules of a deed, or None if its switch is off."""
    for rules in scene.hooks[DEEDS]:
        if rules.action is type(deed):
            return rules
    return None


def takes_whole_turn(scene: Scene, deed: object) -> bool:
    """True if an action is a deed that rules out any move or other action in its turn."""
    rules = rules_of_deed(scene, deed) if isinstance(deed, Deed) else None
    return rules is not None and rules.whole_turn


def deed_cost(scene: Scene, unit: Unit, deed: Deed) -> Cost:
    """What a deed would cost a unit now."""
    rules = rules_of_deed(scene, deed)
    return rules.cost(scene, unit, deed) if rules else Cost()


def deed_chance(scene: Scene, unit: Unit, deed: Deed) -> float:
    """The chance that a unit passes a deed's check. It is 1 for a deed that has none."""
    score = deed_cost(scene, unit, deed).check
    return 1 if score is None else chance_to_pass(scene, unit, deed.TAG, score)


def doer_refusal(unit: Unit, rules: DeedRules[Any]) -> Refusal | None:
    """Why a vehicle, or a rider who is shut inside one, cannot do a kind of deed. None for any other unit."""
    if unit.type.is_vehicle:
        return Refusal.UNSKILLED
    return Refusal.ENCLOSED if unit.enclosed and not rules.for_passengers else None


def is_for_passengers(scene: Scene, action: object) -> bool:
    """True if an action is a deed that even a civilian may do."""
    rules = rules_of_deed(scene, action) if isinstance(action, Deed) else None
    return rules is not None and rules.for_passengers


def deed_refusal(scene: Scene, unit: Unit, deed: Deed) -> Refusal | None:
    """Why a unit cannot do a deed from where it stands, or None if it can."""
    if not unit.working:
        return Refusal.OUT_OF_ACTION
    if Condition.FLEEING in unit.conditions:
        return Refusal.FLEEING
    if deed.skip:
        return Refusal.HOLDING_FIRE
    rules = rules_of_deed(scene, deed)
    if rules is None:
        return Refusal.SWITCH_OFF
    if refusal := doer_refusal(unit, rules) or rules.refusal(scene, unit, deed):
        return refusal
    return Refusal.NO_POWER if rules.cost(scene, unit, deed).pu > unit.pu else None


def possible_deeds(scene: Scene, unit: Unit, phase: int) -> list[Deed]:
    """Every deed that a unit could do in a phase from where it stands, the urgent ones first."""
    kinds = sorted(scene.hooks[DEEDS], key=lambda rules: not rules.urgent)
    return [deed for rules in kinds for deed in possible_deeds_of_kind(scene, unit, phase, rules)]


def possible_deeds_of_kind(scene: Scene, unit: Unit, phase: int, rules: DeedRules[D]) -> list[D]:
    """Each way in which a unit could do one kind of deed in a phase, from where it stands."""
    if not unit.working or (unit.type.civilian and not rules.for_passengers):
        return []
    return [deed for deed in rules.offers(scene, unit, phase) if not deed_refusal(scene, unit, deed)]
