"""The panel that explains what is on offer, or else the selected unit's next action, with the controls for that."""

from dataclasses import replace
from functools import partial

from components.actions import Attack, Deed, WithAmount
from game.catalogue import DEED_SPECS
from game.devices.showing.blocks import Blocks
from game.devices.showing.page_state import PageState
from game.devices.showing.seat_orders import SeatOrders
from game.devices.showing.taps import describe_hex
from game.devices.showing.unit_sheets import write_details
from game.draw.palette import ACCENT, DANGER, MUTED, POWER
from game.model.unit import Unit
from game.ordering import action_choices
from game.ordering.action_choices import SetParameters
from game.ordering.action_explanation import explain_attack, explain_deed
from game.ordering.called_shots import called_shots
from game.ordering.choice import Choice
from game.ordering.hacking import explain_hack, hack_on_show, odds_words, when_words
from game.ordering.threat_lines import card_lines
from game.ordering.track_chips import reschedule_move, skipped_action_tip
from game.ordering.turn_sums import sums_of
from game.planning.action_preview import ActionPreview
from game.planning.threat.threats import Outlook
from game.planning.threat.words import attack_list_words, fall_words, worst_attack_words
from game.planning.turn_preview import TurnPreview
from game.rules.body import callable_parts
from game.text.numbers import percent

AMOUNT_STEPS = (-10, -1, 1, 10)
_TOOL_HINTS = {
    "leap": "Tap a hex to leap to.",
    "follow": "Tap a unit to follow.",
    "keep_away": "Tap a unit to keep away from.",
    "weapon": "Tap a target for it.",
    "deed": "Tap the hex for it.",
}
_USUAL_HINT = "Tap a hex or an enemy, and again to order it. Hold for every choice."


def write_pointed_hex(blocks: Blocks, page: PageState, orders: SeatOrders | None) -> None:
    """Writes about the hex that is pointed at, and the unit in it."""
    assert page.pointed
    occupant = page.view.occupants.get(page.pointed)
    if occupant:
        write_name = blocks.heading if blocks.listed else blocks.title
        write_name(occupant.name)
        write_details(blocks, page.view, occupant)
    blocks.note(describe_hex(page, orders, page.pointed), MUTED)


def write_order_panel(blocks: Blocks, page: PageState, orders: SeatOrders, outlook: Outlook | None) -> None:
    """Writes the panel, the most important things first. `outlook` is None until the threat has been worked out."""
    unit = orders.unit
    offer = orders.proposal
    preview = orders.preview
    if offer is None:
        _write_reasons(blocks, orders)
    if offer is None and page.pointed and (unit is None or page.pointed not in unit.footprint):
        write_pointed_hex(blocks, page, orders)
    elif offer and (offer.plan is None or preview is None):
        blocks.title(offer.label)
        write_pointed_hex(blocks, page, orders)
    elif unit is None:
        blocks.note("Nobody can take orders.", MUTED)
    elif hack := hack_on_show(orders):
        explain_hack(blocks, orders, hack)
        blocks.heading("In the network")
        for planned in hack.operations:
            blocks.fact(f"{when_words(planned, orders.view.clock.turn)}  {planned.words}", odds_words(planned))
    elif preview is None:
        blocks.title(unit.name)
        hint = "Tap a hex in your zone twice to start there, or begin as you stand."
        blocks.note(hint if orders.deploying else orders.status(unit).words, ACCENT)
        write_details(blocks, orders.view, unit)
    else:
        _write_turn(blocks, page, orders, preview, outlook)
    if offer is None:
        _write_reasons_of_others(blocks, orders)


def _write_turn(
    blocks: Blocks, page: PageState, orders: SeatOrders, preview: TurnPreview, outlook: Outlook | None
) -> None:
    offer = orders.proposal
    unit = preview.unit
    featured = preview.featured_action
    is_rehearsing_a_move = orders.phase is not None and bool(preview.forecast.phases[orders.phase].moves)
    if offer and not offer.acts:
        blocks.title(offer.label)
    elif is_rehearsing_a_move and orders.phase and not offer:
        blocks.title(f"{unit.name} moves in phase {orders.phase}")
        blocks.note(skipped_action_tip(preview, orders.phase), MUTED)
        blocks.row(_waiting_choices(page, orders, orders.phase))
    elif featured is None:
        blocks.title(offer.label if offer else f"{unit.name}: {orders.status(unit).words.lower()}")
    if not offer and (orders.tool.mode in _TOOL_HINTS or featured is None) and orders.seat.is_due:
        blocks.note(_TOOL_HINTS.get(orders.tool.mode, _USUAL_HINT), ACCENT)
    explains_action = featured is not None and (offer is None or offer.acts)
    if featured and explains_action:
        _write_action(blocks, page, orders, featured)
    if outlook:
        _write_threat(blocks, orders, unit, outlook)
    else:
        blocks.note("Working out the threat…", MUTED)
    for each in reversed(sums_of(preview)):
        blocks.note(f"{each.title} {' '.join(each.terms)} {each.result}", each.colour)
    if page.pointed and offer:
        lines = card_lines(orders, page.pointed) if outlook else []
        for line in lines:
            if line.figures:
                blocks.fact(line.words, line.figures, colour=line.colour)
            else:
                blocks.heading(line.words)
        write_pointed_hex(blocks, page, orders)
    elif not explains_action:
        write_details(blocks, orders.view, unit)


def _write_reasons(blocks: Blocks, orders: SeatOrders) -> None:
    """Writes why Suggest drafted the selected unit's plan, while that stands."""
    notes = orders.suggestion_notes
    if orders.suggesting:
        blocks.note("Working out orders…", ACCENT)
    for unit, reason in notes.reasons_on_show(orders.own_view, orders.selected):
        if unit.id == orders.selected:
            blocks.note(f"{unit.name}: {reason}", MUTED)
    if warning := notes.warning(orders.own_view):
        blocks.note(warning, POWER)


def _write_reasons_of_others(blocks: Blocks, orders: SeatOrders) -> None:
    """They come last, or they would fill a phone's few lines."""
    reasons = orders.suggestion_notes.reasons_on_show(orders.own_view, orders.selected)
    lines = [f"{unit.name}: {reason}" for unit, reason in reasons if unit.id != orders.selected]
    if lines:
        blocks.heading("Also suggested")
    for line in lines:
        blocks.note(line, MUTED)


def _write_action(blocks: Blocks, page: PageState, orders: SeatOrders, preview: ActionPreview) -> None:
    action = preview.action
    if isinstance(action, Attack):
        explain_attack(blocks, preview, action)
    elif isinstance(action, Deed):
        explain_deed(blocks, preview, action)
    if orders.proposal is None and orders.seat.is_due:
        blocks.row(_controls(page, orders, preview))
        first_fact = next((index for index, block in enumerate(blocks.listed) if block["block"] == "fact"), None)
        if first_fact is not None:
            blocks.listed.insert(first_fact, blocks.listed.pop())


def _write_threat(blocks: Blocks, orders: SeatOrders, unit: Unit, outlook: Outlook) -> None:
    if not outlook.attacks:
        return
    falls = f" · {fall_words(unit)}: {percent(outlook.falls)}" if outlook.falls else ""
    blocks.note(f"Threat: {worst_attack_words(outlook)}{falls}", DANGER)
    if orders.phase is not None:
        for words in attack_list_words(outlook.in_phase(orders.phase)):
            blocks.note(f"In phase {orders.phase}: {words}", DANGER)


def _waiting_choices(page: PageState, orders: SeatOrders, phase: int) -> list[Choice]:
    """They do what dragging a move along the track does in the window."""

    def move_to(new_phase: int) -> None:
        reschedule_move(page, orders, phase, new_phase)
        orders.phase = new_phase

    new_phases = {"A phase sooner": phase - 1, "A phase later": phase + 1}
    can_be_changed = orders.phases_to_come if orders.seat.is_due else ()
    return [Choice(label, partial(move_to, new)) for label, new in new_phases.items() if new in can_be_changed]


def _controls(page: PageState, orders: SeatOrders, preview: ActionPreview) -> list[Choice]:
    """The buttons that change an action which has been ordered."""
    action = preview.action
    change = partial(action_choices.change_action, page, orders, action)
    choices = []
    if isinstance(action, WithAmount) and (limit := DEED_SPECS[action.TAG].amount):
        most = action_choices.most_amount(preview.unit, action, limit)
        for step in AMOUNT_STEPS:
            amount = max(1, min(most, action.amount + step))
            disabled = f"The limit is {amount}." if amount == action.amount else ""
            choices.append(
                Choice(f"{step:+}".replace("-", "−"), partial(change, amount=amount), limit.label, "", disabled)
            )
    if isinstance(action, Attack):
        choices += _attack_controls(page, orders, preview, action, change)
    return [*choices, action_choices.skip_choice(page, orders, action)]


def _attack_controls(
    page: PageState, orders: SeatOrders, preview: ActionPreview, attack: Attack, change: SetParameters
) -> list[Choice]:
    scene = preview.scene
    choices = []
    if aim := action_choices.aim_choice(preview, attack, change):
        kicks = action_choices.kick_choices(preview, attack, change)
        choices += [aim, *(replace(kick, note=str(attack.kick or "")) for kick in kicks)]

    def offer_list(label: str, listed: list[Choice], note: str = "") -> None:
        choices.append(Choice(f"{label}…", partial(page.open, label, lambda blocks: blocks.lines(listed)), note=note))

    target = action_choices.unit_aimed_at(preview, attack)
    if target and callable_parts(scene, target, cover=False):

        def fill(blocks: Blocks) -> None:
            blocks.lines(
                Choice(
                    shot.words,
                    partial(change, called=shot.part),
                    shot.tip,
                    "",
                    "",
                    shot.part == attack.called,
                    shot.odds,
                )
                for shot in called_shots(scene, preview.unit, attack, target)
            )

        choices.append(Choice("Call the shot…", partial(page.open, "Call the shot", fill), ticked=bool(attack.called)))
    if manners := action_choices.manner_choices(page, orders, preview, attack, change):
        offer_list("Manner", manners, action_choices.manner_words(scene, attack))
    offer_list("If no shot", action_choices.standing_choices(scene, attack, change), "hold fire" if attack.hold else "")
    return choices
