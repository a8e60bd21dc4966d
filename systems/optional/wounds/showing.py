"""What each team can tell of a wounded unit, and the words for it."""

from components.actions import Deed
from components.component import Component
from components.cybernetics import Biomonitor
from components.wounds import Bleeding, Constitution
from game.model.actions import item_of, target_of
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.unit_states import UnitState
from game.rules.wounds import (
    chance_to_stay_awake,
    is_bleeding,
    is_evacuated,
    loss_a_turn,
    turns_to_live,
)


def shown_to_team(whole: Scene, team: str, unit: Unit) -> list[Component]:
    """Anyone can see that a stranger bleeds, and how long the dying have. The rest takes a biomonitor."""
    if Constitution not in unit:
        return []
    if any(Biomonitor in each and each.working and whole.team_of(each) == team for each in whole.standing):
        return [unit[Constitution]]
    if not is_bleeding(whole, unit):
        return []
    return [Bleeding(turns_to_live(whole, unit) if unit.dying else None)]


def states(scene: Scene, unit: Unit) -> list[UnitState]:
    """How a wounded unit is doing, and then its figures, where the scene has them. Then its patients' time."""
    if unit.dead or is_evacuated(scene, unit):
        return []
    found = []
    turns = turns_to_live(scene, unit)
    if unit.dying and turns:
        found.append(
            UnitState(f"Dying: {_time_left(turns)}", "bleeding", caption=_time_left(turns).removesuffix(" left"))
        )
    elif unit.dying:
        found.append(UnitState("Down, but stable", "dressed", caption="stable"))
    elif is_bleeding(scene, unit):
        found.append(UnitState(f"Bleeding: {_time_left(turns)}" if turns else "Bleeding", "bleeding"))
    if Constitution in unit:
        found += map(UnitState, _figure_words(scene, unit))
    for load in scene.load_of(unit):
        if isinstance(load, Unit) and (turns := turns_to_live(scene, load)):
            found.append(UnitState(f"{load.name} is bleeding: {_time_left(turns)}", "bleeding"))
    return found


def deed_note(scene: Scene, unit: Unit, deed: Deed) -> str:
    """For a deed that is done to someone who is bleeding, how long they have."""
    patient = scene.unit(target_of(deed) or item_of(deed))
    turns = turns_to_live(scene, patient) if patient else None
    return _time_left(turns) if turns else ""


def _time_left(turns: int) -> str:
    return "last turn" if turns == 1 else f"{turns} turns left"


def _figure_words(scene: Scene, unit: Unit) -> list[str]:
    """A unit's Constitution once that is at stake, and its chance of being conscious if it must roll for that."""
    constitution = unit[Constitution]
    loss = loss_a_turn(scene, unit)
    if not loss and constitution.left >= constitution.full:
        return []
    falling = f", −{loss} a turn" if loss else ""
    phrases = [f"Constitution {constitution.left}/{constitution.full}{falling}"]
    if not unit.dying and (loss or constitution.fainted):
        phrases.append(f"{chance_to_stay_awake(scene, unit):.0%} to be conscious next turn")
    return phrases
