"""Tries the next phase out on a copy of the battle, to show the GM what their dice and choices of victim would do."""

from game.base.dice import Faces, Occasion, Roll
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.battle.battle import Battle
from game.gm.gm_session import GmSession, SuppliedResult
from game.model.edits import ChooseVictim, SupplyDice
from game.model.event_kinds import Event
from game.model.events import Attacked, Checked, Strayed
from game.model.scene import View
from game.text.narration import Line, narrate

# Values of `Occasion.purpose`.
STRAY_ROLL = "stray"
_ATTACK_ROLL = "attack"
_PERSONAL_MOVEMENT_ROLL = "personal movement"


@dataclass(frozen=True)
class PhasePreview:
    """What would happen in the next phase."""

    rolls: list[Roll]
    """The rolls that the GM can supply."""
    explanations: dict[Occasion, str]
    """What each of `rolls` decides, in a few words, or ""."""
    strays: list[Strayed]
    log_lines: list[Line]
    results_used: list[SuppliedResult]
    """The GM's dice and victims that the phase made use of."""


def rolls_to_ask(battle: Battle) -> list[Roll]:
    """The next phase's rolls, except the Personal Movement checks of units that have no route."""
    without_route = {unit.id for unit in battle.view(None).units.values() if not unit.plan.steps}
    return [
        roll
        for roll in battle.upcoming_rolls()
        if roll.occasion.purpose != _PERSONAL_MOVEMENT_ROLL or roll.occasion.unit not in without_route
    ]


def preview_phase(
    session: GmSession, dice: dict[Occasion, Faces], victims: dict[UnitId, UnitId | None]
) -> PhasePreview:
    """Runs the next phase on a copy of the battle. `victims` gives, by shooter, whom a stray picks; None is nobody."""
    battle = session.battle
    view = battle.view(None)
    copy = battle.truncated(len(battle.journal))
    for occasion, faces in dice.items():
        copy.edit(SupplyDice(occasion, faces))
    for shooter, victim in victims.items():
        copy.edit(ChooseVictim(shooter, victim))
    rolls = rolls_to_ask(copy)
    events = copy.advance().events

    explanations = {roll.occasion: _explain_roll(view, roll.occasion, events) for roll in rolls}
    strays = [event for event in events if isinstance(event, Strayed)]
    (report,) = copy.side_reports(None, len(copy.reports) - 1)
    log_lines = narrate(report, battle.scenario.settings, battle.scenario.game_data, view.board)
    stray_shooters = {stray.unit for stray in strays}
    dice_used = [SupplyDice(roll.occasion, roll.faces) for roll in rolls if roll.occasion in dice]
    victims_used = [ChooseVictim(shooter, victim) for shooter, victim in victims.items() if shooter in stray_shooters]
    return PhasePreview(rolls, explanations, strays, log_lines, [*dice_used, *victims_used])


def _explain_roll(view: View, occasion: Occasion, events: tuple[Event, ...]) -> str:
    """What a roll decides, in a few words; "" if the phase's `events` do not say."""
    if occasion.purpose == STRAY_ROLL:
        return "Picks among the next group in a stray's path" if occasion.number else "Picks whom the stray tries"
    if occasion.purpose == _ATTACK_ROLL:
        return _explain_attack_roll(view, occasion, events)
    return _explain_check(occasion, events)


def _explain_attack_roll(view: View, occasion: Occasion, events: tuple[Event, ...]) -> str:
    attacks = [event for event in events if isinstance(event, Attacked) and event.unit == occasion.unit and event.faces]
    if occasion.number >= len(attacks):
        return ""
    attack = attacks[occasion.number]
    weapon_name = view.game_data.weapons[attack.weapon].name
    target = view.unit(attack.target)
    return f"{weapon_name} at {target.name}" if target else weapon_name


def _explain_check(occasion: Occasion, events: tuple[Event, ...]) -> str:
    checks = [
        event
        for event in events
        if isinstance(event, Checked) and event.unit == occasion.unit and event.purpose == occasion.purpose
    ]
    if occasion.number >= len(checks):
        return ""
    words = f"Needs {checks[occasion.number].score} or less"
    if occasion.purpose == _PERSONAL_MOVEMENT_ROLL:
        words += ", to cross rough ground faster"
    return words
