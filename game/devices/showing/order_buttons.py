"""The buttons with which a seat gives orders: the selected unit's bar, the track, and Undo, Suggest and Ready."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from game.devices.showing.blocks import Blocks, Buttons
from game.devices.showing.messages import Message
from game.devices.showing.page_state import PageState
from game.devices.showing.seat_orders import SeatOrders
from game.devices.showing.taps import open_hex_dialog, order_offer
from game.draw.art import css
from game.draw.palette import DANGER, MUTED
from game.model.clock import PHASE_NAMES, PHASES, within_cycle
from game.model.unit import Unit
from game.ordering.choice import Choice
from game.ordering.hacking import accept_hack, hack_chips, hack_forecasts, hack_proposals, hacker_choices, odds_words
from game.ordering.more_choices import deed_choices, plan_option_choices, program_choices
from game.ordering.risk_check import RiskCheck, jobs_for_risks
from game.ordering.threat_lines import harm_figure
from game.ordering.threat_watch import work_until
from game.ordering.track_chips import chips_of
from game.ordering.usual_choices import clear_choice, move_choices, relative_move_choices, weapon_choices
from game.planning.threat.jobs import Job
from game.planning.threat.threats import Outlook
from game.text.labels import label_of_id
from game.text.numbers import count
from systems.optional.cyberspace.hacker import can_hack, hacker_of, phases_until_struck

_SHORT_NOTES = {
    "overwatch": "watch",
    "skipped": "skip",
    "or attack": "or hit",
    "or action": "or act",
    "new target": "other",
}
"""What a chip's note says on a phone, which has room for six letters."""
WORK_SECONDS = 0.012
"""How long the host goes on working out one page's threats, before it turns to anything else."""


def bar_choices(page: PageState, orders: SeatOrders) -> list[Choice]:
    """The selected unit's usual orders. More comes first, since a phone shows only the start of the bar."""
    unit = orders.unit
    if unit is None or orders.deploying:
        return []
    choices = []
    if unit.takes_orders and orders.view.networks and can_hack(orders.view, unit):
        choices.append(Choice("Network…", partial(page.open, "Network", partial(_fill_networks, page, orders))))
    if unit.jacked_in:
        return choices + hacker_choices(page, orders, unit)
    if not unit.working:
        return []
    more = Choice("More…", partial(page.open, unit.name, partial(_fill_more, page, orders)), "Deeds and programs.")
    weapons = weapon_choices(page, orders, unit).values()
    return [more, *choices, *weapons, *move_choices(orders, unit), clear_choice(page, orders, unit)]


def track_of(orders: SeatOrders, outlook: Outlook | None, buttons: Buttons) -> list[Message]:
    """A button for each phase, which rehearses it. It has what the selected unit does then, and the harm to it."""
    view = orders.view
    chips = chips_of(view, orders.preview) | hack_chips(view, orders.unit, orders.proposal)
    ordered_chips = chips_of(view, orders.ordered) | hack_chips(view, orders.unit)

    def rehearse(phase: int) -> None:
        orders.phase = None if orders.phase == phase else phase

    cells = []
    for phase in PHASES:
        disabled = "This phase is over." if phase < view.clock.phase else ""
        if orders.deploying:
            disabled = "Place your units first."
        choice = Choice(str(phase), partial(rehearse, phase), "", "", disabled, phase == orders.phase, _name_of(phase))
        cell = buttons.add("track", choice) | {"harm": harm_figure(outlook.in_phase(phase)) if outlook else ""}
        if chip := chips.get(phase):
            note = chip.short_note or chip.note
            short = {"short": _short_words(chip.words), "shortNote": _SHORT_NOTES.get(note, note)}
            look = {"colour": css(chip.colour), "ordered": chip == ordered_chips.get(phase)}
            cell["chip"] = {"words": chip.words, "note": note, **short, **look}
        cells.append(cell)
    return cells


def _short_words(words: str) -> str:
    return "Leap" if words.startswith("Leap ") else words.replace("hexes", "hex")


def idle_track() -> list[Message]:
    """The track while the phases run, or for a seat that only watches."""
    return [{"key": "", "label": str(phase), "note": _name_of(phase), "harm": ""} for phase in PHASES]


def _name_of(phase: int) -> str:
    return PHASE_NAMES[within_cycle(phase) - 1]


def offer_choices(page: PageState, orders: SeatOrders | None) -> list[Choice]:
    """The buttons that take the place of Ready while a hex has been tapped."""
    at = page.pointed
    if at is None:
        return []

    def cancel() -> None:
        page.pointed = None

    choices = [Choice("Cancel", cancel), Choice("Choices…", partial(open_hex_dialog, page, orders, at))]
    if orders and orders.proposal:
        disabled = "" if orders.proposal.plan else orders.proposal.label
        choices.append(Choice("Order", partial(order_offer, page, orders), disabled=disabled))
    return choices


def run_choices(page: PageState, orders: SeatOrders, risks: RiskCheck) -> list[Choice]:
    """Undo, Suggest and Ready, for a seat that is due."""
    able = [unit for unit in orders.squad if unit.takes_orders]
    nobody = "" if able else "Nobody can take orders."

    def suggest_choice(label: str, units: list[Unit]) -> Choice:
        tip = "Let the computer give orders. You can change them, or undo."
        prepare = partial(_work_on, partial(orders.jobs_for_suggesting, units))
        return Choice(label, partial(orders.suggest, page, units), tip, disabled=nobody, prepare=prepare)

    choices = [
        Choice("Undo", partial(orders.take_back, page), disabled="" if orders.can_take_back else "Nothing to undo."),
        suggest_choice("Suggest", [orders.unit] if orders.unit else []),
    ]
    if len(able) > 1:
        choices.append(suggest_choice("For all", able))
    idle = [unit for unit in able if not unit.type.civilian and orders.status(unit).tone == "idle"]
    note = f"{len(idle)} idle" if idle else ""
    ready = partial(_ready_or_ask, page, orders, risks)
    return [*choices, Choice("Ready", ready, note=note, prepare=partial(_work_on, partial(jobs_for_risks, orders)))]


def _work_on(list_jobs: Callable[[], list[Job[Any]]]) -> bool:
    """Works for a moment on some jobs, and returns True once all are done."""
    jobs = list_jobs()
    work_until(jobs, time.perf_counter() + WORK_SECONDS)
    return all(job.is_done for job in jobs)


def _ready_or_ask(page: PageState, orders: SeatOrders, risks: RiskCheck) -> None:
    risk = risks.new_risk(orders)
    if risk is None:
        orders.seat.ready()
        return

    def accept() -> None:
        risk.accept()
        orders.seat.ready()

    def fill(blocks: Blocks) -> None:
        blocks.note(risk.text)
        blocks.row([Choice("Change the plan", lambda: None), Choice("Ready anyway", accept)])

    page.open(risk.title, fill)


def _fill_more(page: PageState, orders: SeatOrders, blocks: Blocks) -> None:
    unit = orders.unit
    if unit is None or not unit.working:
        return
    sections = {
        "Deeds": deed_choices(page, orders, unit),
        "Moving": relative_move_choices(orders, unit) + plan_option_choices(page, orders, unit),
        "Programs": program_choices(page, orders, unit),
    }
    for heading, choices in sections.items():
        if choices:
            blocks.heading(heading)
            blocks.lines(choices)


def _fill_networks(page: PageState, orders: SeatOrders, blocks: Blocks) -> None:
    """Lists each known node with what it holds. A choice adds all that it takes to get there, and to work on it."""
    view = orders.view
    unit = orders.unit
    if unit is None:
        return
    hacker = hacker_of(view, unit)
    if hacker:
        blocks.note(f"{hacker.filled} of {hacker.capacity} capacity used", MUTED)
    if hacker and hacker.avatar.traced:
        blocks.note(f"Trace strikes in {count(phases_until_struck(hacker.avatar), 'phase')}", DANGER)
    networks = [hacker.network] if hacker else view.networks
    for network in networks:
        blocks.title(f"{network.name}: alarm" if network.alarm else network.name)
        for node in network.nodes:
            blocks.heading(f"{node.name} · here" if hacker and hacker.here == node.id else node.name)
            linked = [other.name for other in network.nodes if other.id in node.links]
            choices = [_hack_choice(page, orders, unit, node.id, f"Go to {node.name}", f"Links: {', '.join(linked)}")]
            for asset in network.assets_in(node.id):
                choices.append(_hack_choice(page, orders, unit, asset.id, asset.name, label_of_id(asset.kind)))
            blocks.lines(choices)


def _hack_choice(page: PageState, orders: SeatOrders, unit: Unit, target: str, name: str, about: str) -> Choice:
    proposal = hack_proposals(orders.view, unit.id, target, orders.preparation)
    accept = partial(accept_hack, page, orders, proposal)
    if proposal.plan is None:
        return Choice(name, accept, about, disabled=f"{about}. {proposal.label}.")
    last = hack_forecasts(orders.view, unit.having(proposal.plan)).operations[-1]
    return Choice(proposal.label, accept, about, note=odds_words(last))
