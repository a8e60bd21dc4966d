"""How strain shows: on a unit's card and token, in the log, and at the GM's table."""

from components.conditions import Condition
from components.cybernetics import HIGHEST_BORG_INDEX, BorgIndex, ControlYoke, Overlay
from components.strain import HOURS_BETWEEN_CYBERSHOCKS, Stress, Wear
from game.base.ids import UnitId
from game.model.event_kinds import Event
from game.model.events import Afflicted
from game.model.figures import Figure
from game.model.presentation import ConditionWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules import strain
from game.rules.cybernetics import is_enthralled

CONDITIONS = {
    Condition.BERSERK: ConditionWording("goes berserk", "comes out of its rage", badge="berserk", in_summary=True),
    Condition.OVERLAID: ConditionWording(
        "is taken over by its overlay", "is itself again", badge="overlaid", in_summary=True
    ),
    Condition.CYBERSHOCK: ConditionWording(
        "freezes in cybershock", "can move again", badge="cybershock", in_summary=True
    ),
    strain.DEATH_WISH: ConditionWording(
        "is gripped by a death wish", "wants to live again", badge="death_wish", in_summary=True
    ),
    strain.ON_JAZZ: ConditionWording("is on Jazz", "comes down from Jazz", badge="jazz"),
}
_EPISODE_NAMES = {
    strain.RESIST_RAGE: "rage",
    strain.RESIST_DEATH_WISH: "death wish",
    strain.RESIST_CYBERSHOCK: "cybershock",
    strain.RESIST_OVERLAY: "overlay",
}
_MOST_DOSES = 99


def is_episode(event: Event) -> bool:
    """True if a unit came under one of this rule's conditions."""
    return isinstance(event, Afflicted) and event.condition in CONDITIONS


def notes(scene: Scene, unit: Unit) -> list[str]:
    """The odds of each of a unit's strain checks, its Jazz, and what its wear costs it."""
    phrases = []
    if strain.feels_strain(unit):
        purposes = [each for each in _EPISODE_NAMES if each != strain.RESIST_OVERLAY or Overlay in unit]
        odds = [f"{_EPISODE_NAMES[each]} {strain.chance_of_episode(scene, unit, each):.0%}" for each in purposes]
        phrases.append(f"Strain: {', '.join(odds)}")
    if doses := unit.get_or_default(Wear).jazz:
        phrases.append(f"Jazz ×{doses}")
    phrases += [f"{each.label}: −{-each.value} on checks" for each in strain.wear_modifiers(scene, unit)]
    if is_enthralled(unit):
        phrases.append("Right-click to cut its link")
    return phrases


def _possible_foes(scene: Scene, unit: Unit) -> dict[UnitId | None, str]:
    others = (each for each in scene.units.values() if each.id != unit.id)
    foes: dict[UnitId | None, str] = {None: "Nobody"}
    return foes | {each.id: each.name for each in others if each.standing or each.id == unit.get_or_default(Stress).foe}


def _possible_masters(scene: Scene, unit: Unit) -> dict[str, str]:
    return {"": "Any enemy with the codes"} | {side: scene.settings.title_of(side) for side in scene.settings.sides}


FIGURES = (
    Figure("Borg Index", BorgIndex, "value", most=HIGHEST_BORG_INDEX, step=0.5, if_missing=BorgIndex(0.0)),
    Figure("Doses of Jazz", Wear, "jazz", most=_MOST_DOSES, if_missing=Wear()),
    Figure("Days unserviced", Wear, "days_unserviced", if_missing=Wear(), tip="They come off every check."),
    Figure("Days since overhaul", Wear, "days_since_overhaul", if_missing=Wear(), tip="For routine maintenance."),
    Figure("Breakdown", Wear, "breakdown", if_missing=Wear(), tip="It comes off every check."),
    Figure("Hours safe from shock", Wear, "hours_to_next_shock", most=HOURS_BETWEEN_CYBERSHOCKS, if_missing=Wear()),
    Figure("Shut down", Wear, "shut_down", if_missing=Wear(), tip="It starts each battle frozen, until overhauled."),
    Figure("Craves Jazz", Wear, "craves_jazz", if_missing=Wear()),
    Figure("Craves an overlay", Wear, "craves_overlay", if_missing=Wear()),
    Figure(
        "Has fought",
        Stress,
        "has_fought",
        if_missing=Stress(),
        tip="Until it has, its first fighting brings a strain check.",
    ),
    Figure("Last fought in turn", Stress, "fought_in_turn", if_missing=Stress()),
    Figure("Was badly hurt", Stress, "was_badly_hurt", if_missing=Stress()),
    Figure("Foe", Stress, "foe", if_missing=Stress(), options=_possible_foes, tip="A rage falls on this unit first."),
    Figure("Yoke held by", ControlYoke, "master", options=_possible_masters, tip="Its own side's makes it a Thrall."),
)
