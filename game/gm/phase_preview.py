"""The next phase, tried out with real dice and the GM's choice of victims."""

import re
from dataclasses import dataclass

from game.base.dice import Faces, Occasion, Roll
from game.base.ids import UnitId
from game.battle.battle import Battle
from game.gm.gm_session import GmSession
from game.model.event_kinds import Event
from game.model.events import Attacked, Checked, Strayed
from game.model.orders import ChooseVictim, SupplyDice
from game.model.scene import View
from game.text.narration import Line, narrate

SuppliedResult = SupplyDice | ChooseVictim
STRAY = "stray"
"""The purpose of the die that picks a stray's victim."""
_NIMBLENESS = "personal movement"


@dataclass(frozen=True)
class PhasePreview:
    """How a phase would go. `verdicts` are those that it made use of."""

    rolls: list[Roll]
    strays: list[Strayed]
    lines: list[Line]
    verdicts: list[SuppliedResult]
    stakes: dict[Occasion, str]
    """What each roll decides, in a few words."""


def rolls_to_ask(battle: Battle) -> list[Roll]:
    """The next phase's rolls, but for the Personal Movement checks of units that have no route."""
    still = {unit.id for unit in battle.view(None).units.values() if not unit.plan.steps}
    rolls = battle.upcoming_rolls()
    return [roll for roll in rolls if roll.occasion.purpose != _NIMBLENESS or roll.occasion.unit not in still]


def try_phase(table: GmSession, dice: dict[Occasion, Faces], victims: dict[UnitId, UnitId | None]) -> PhasePreview:
    """Runs the next phase on a copy of the battle."""
    battle = table.battle
    copy = battle.truncated(len(battle.journal))
    chosen = [ChooseVictim(*each) for each in victims.items()]
    given: list[SuppliedResult] = [*(SupplyDice(*each) for each in dice.items()), *chosen]
    for verdict in given:
        copy.edit(verdict)
    rolls = rolls_to_ask(copy)
    events = copy.advance().events
    stakes = {roll.occasion: _stake(battle.view(None), roll.occasion, events) for roll in rolls}
    strays = [event for event in events if isinstance(event, Strayed)]
    used: list[SuppliedResult] = [SupplyDice(roll.occasion, roll.faces) for roll in rolls if roll.occasion in dice]
    used += [each for each in chosen if any(stray.unit == each.unit for stray in strays)]
    (report,) = copy.side_reports(None, len(copy.reports) - 1)
    scenario = battle.scenario
    return PhasePreview(
        rolls, strays, narrate(report, scenario.settings, scenario.game_data, battle.view(None).board), used, stakes
    )


def faces_typed(typed: str, roll: Roll) -> Faces | None:
    """The faces in "7 8", "7x8" or "7, 8", if they suit the roll. As on the dice, 0 is 10 and 00 is 100."""
    if not re.fullmatch(r"\s*[0-9]{1,3}(?:[\s,;x×*/]+[0-9]{1,3})*\s*", typed.casefold()):
        return None
    faces = tuple(int(face) or roll.sides * (roll.sides in (10, 100)) for face in re.findall(r"[0-9]+", typed))
    return faces if len(faces) == len(roll.faces) and all(1 <= face <= roll.sides for face in faces) else None


def _stake(view: View, occasion: Occasion, events: tuple[Event, ...]) -> str:
    _, _, unit, purpose, number = occasion
    if purpose == STRAY:
        return "Picks whom the stray tries" if not number else "Picks among the next group in a stray's path"
    checks = [each for each in events if isinstance(each, Checked) and (each.unit, each.purpose) == (unit, purpose)]
    for check in checks[number:]:
        return f"Needs {check.score} or less" + ", to cross rough ground faster" * (purpose == _NIMBLENESS)
    attacks = [each for each in events if isinstance(each, Attacked) and each.unit == unit and each.faces]
    for attack in attacks[number:] if purpose == "attack" else ():
        target = view.unit(attack.target)
        return view.game_data.weapons[attack.weapon].name + (f" at {target.name}" if target else "")
    return ""
