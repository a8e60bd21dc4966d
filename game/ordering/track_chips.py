"""The chips on the track, each of which says what the selected unit does in one phase."""

from typing import NamedTuple

from components.actions import Attack
from game.draw.palette import COMMANDO, DANGER, HEALTH, MUTED, POWER, TEXT, Colour
from game.model.definitions import Delivery
from game.model.orders import Refusal
from game.model.scene import View
from game.model.unit import gap
from game.ordering.choice import Feedback
from game.ordering.order_state import OrderState
from game.planning.action_preview import ActionPreview
from game.planning.errands import with_late_deed_put_off
from game.planning.forecast import PhaseForecast
from game.planning.routes.plan_edits import buy_to_keep_arriving, with_move_delayed
from game.planning.turn_preview import TurnPreview
from game.rules.combat.weapons import range_of
from game.rules.sight.unit_sight import can_see
from game.text.labels import action_name
from game.text.naming import uncapitalised
from game.text.numbers import count, percent

LOST_TARGET_WORDS = {
    Refusal.NO_SIGHT: "will be out of sight",
    Refusal.OUT_OF_RANGE: "will be out of range",
    Refusal.NO_TARGET: "has fallen",
}


class Chip(NamedTuple):
    """What a unit does in one phase, in a word or two, with a smaller note under them."""

    words: str
    colour: Colour
    note: str = ""
    is_move: bool = False
    short_note: str = ""
    """Takes the place of a note that does not fit."""
    note_colour: Colour = TEXT


def chips_of(view: View, preview: TurnPreview | None) -> dict[int, Chip]:
    """A chip for each phase with an action or a move. A move is shown in place of an action that will be skipped."""
    if preview is None:
        return {}
    unit = preview.unit
    chips = {}
    for action in unit.plan.actions:
        if action.phase < view.clock.phase:
            note = "done" if action.phase in unit.activity.done else "skipped"
            chips[action.phase] = Chip(action_name(view, action), MUTED, note)
    for action_preview in preview.action_previews:
        chips[action_preview.action.phase] = _action_chip(action_preview)
    for number, phase in preview.forecast.phases.items():
        if phase.moves:
            chips[number] = _move_chip(view, phase)
    return chips


def skipped_action_tip(preview: TurnPreview, phase: int) -> str:
    """Explains a phase in which a unit will move although it has an action. For any other phase it is empty."""
    for action_preview in preview.action_previews:
        action = action_preview.action
        if action.phase == phase and not action.skip and preview.forecast.phases[phase].moves:
            return _why_skipped(action_preview)
    return ""


def _action_chip(preview: ActionPreview) -> Chip:
    action = preview.action
    name = action_name(preview.scene, action)
    if action.skip:
        return Chip(name, MUTED, "skip")
    if not isinstance(action, Attack):
        return Chip(name, POWER, "cannot") if preview.hindrance else Chip(name, HEALTH)
    if preview.is_overwatch:
        return Chip(name, DANGER, "overwatch")
    if preview.hindrance:
        return Chip(name, POWER, "new target" if preview.shot else "no shot")
    return Chip(name, DANGER, percent(preview.odds.succeeds) if preview.odds else "blast")


def _move_chip(view: View, phase: PhaseForecast) -> Chip:
    """The chip of a move. Its note names any action that would come first if it could be done."""
    moves = phase.moves
    if leap := moves[0].leap:
        words = f"Leap {leap.length} m"
    elif any(move.climb for move in moves):
        words = "Climb"
    else:
        words = count(len(moves), "hex")
    pu = sum(move.pu for move in moves)
    colour = POWER if pu else COMMANDO
    action = phase.action
    if action is None or action.skip:
        return Chip(words, colour, f"{pu} PU" if pu else "", is_move=True)
    note = f"or {action_name(view, action).lower()}"
    if isinstance(action, Attack):
        return Chip(words, colour, note, is_move=True, short_note="or attack", note_colour=DANGER)
    return Chip(words, colour, note, is_move=True, short_note="or action", note_colour=HEALTH)


def _why_skipped(preview: ActionPreview) -> str:
    """Says why an action will be skipped, and that its unit will move in its place."""
    action = preview.action
    hindrance = preview.hindrance
    name = action_name(preview.scene, action)
    outcome = "it is skipped, and the unit moves instead."
    if isinstance(action, Attack):
        if preview.is_overwatch and hindrance is Refusal.NO_TARGET:
            return f"{name} is on overwatch. With no target {_target_wanted(preview, action)} {outcome}"
        if not preview.is_overwatch and hindrance in LOST_TARGET_WORDS:
            lost = f"{name} is aimed at {preview.chosen_target_name}, which {LOST_TARGET_WORDS[hindrance]}."
            return f"{lost} With no shot to take {outcome}"
    reason = f": {uncapitalised(hindrance.value)}" if hindrance else ""
    return f"{name} cannot be done as things stand{reason}. So {outcome}"


def _target_wanted(preview: ActionPreview, attack: Attack) -> str:
    """The kind of target that an attack on overwatch lacks, as words to follow "no target"."""
    scene = preview.scene
    unit = preview.unit
    if scene.game_data.weapons[attack.weapon].delivery is Delivery.MELEE:
        return "in reach"
    in_sight = [enemy for enemy in scene.enemies_of(unit) if can_see(scene, unit, enemy)]
    if not in_sight:
        return "in sight"
    weapon_range = range_of(scene, unit, attack.weapon)
    return "that it could harm" if any(gap(unit, enemy) <= weapon_range for enemy in in_sight) else "in range"


def reschedule_move(feedback: Feedback, orders: OrderState, phase: int, new_phase: int) -> None:
    """Makes the selected unit's move of one phase, and those after it, start in another."""
    unit = orders.unit
    if unit and new_phase != phase:
        plan = with_move_delayed(orders.view, unit, phase, new_phase)
        plan = buy_to_keep_arriving(orders.view, unit, plan)
        orders.give_plan(feedback, with_late_deed_put_off(orders.view, unit, plan))
