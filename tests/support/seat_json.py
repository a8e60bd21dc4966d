"""All that a seat gives out, as plain JSON values to compare: its view, frames, log and offers."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from components.battlefield import Clock, Cloud, Ghost, ObjectiveProgress, Outcome
from components.component import Component
from components.identity import Identity
from components.networks import Network
from game.base.grid import Grid
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.base.tagged import TAG_KEY
from game.files.json_form import AnyOrder, to_json
from game.model.board import Ground
from game.model.event_kinds import Event
from game.model.orders import SetPlan
from game.model.record import Frame, SideReport
from game.model.scenario import Handout, Label, ScenarioSettings, Zone
from game.model.scene import View, Waves
from game.model.unit import Item, Unit
from game.planning.proposal import Proposal
from game.session.match import RefusedOrder
from game.session.seat import Seat
from game.session.watchers import Watcher
from game.text.narration import Line, narrate

JsonObject = dict[str, Any]


def seat_json(seat: Watcher) -> JsonObject:
    """How a seat stands now. One that only watches is never due, and has no units."""
    units = seat.units if isinstance(seat, Seat) else []
    return {
        "due": isinstance(seat, Seat) and seat.is_due,
        "units": [unit.id for unit in units],
        "report_count": seat.report_count,
        "view": view_json(seat.view),
    }


def scenario_json(view: View) -> JsonObject:
    """The large parts of a view, which seldom change: the settings and the ground.

    `cells` has an index into `ground` for each hex, in the grid's order, or null where black fog covers it.
    """
    indices: dict[Ground, int] = {}
    cells: list[int | None] = []
    for at in view.board.grid:
        if view.revealed is None or at in view.revealed:
            cells.append(indices.setdefault(view.board.ground(at), len(indices)))
        else:
            cells.append(None)
    return {
        "settings": to_json(ScenarioSettings, replace(view.settings, map_path="")),
        "grid": to_json(Grid, view.board.grid),
        "metres_per_hex": view.board.metres_per_hex,
        "ground": to_json(list[Ground], list(indices)),
        "cells": cells,
    }


def view_json(view: View) -> JsonObject:
    """The parts of a view that change as a battle goes on."""
    revealed = None if view.revealed is None else sorted(view.revealed)
    return {
        "side": view.side,
        "clock": to_json(Clock, view.clock),
        "units": [_thing_json(unit) for unit in view.units.values()],
        "items": [_thing_json(item) for item in view.items.values()],
        "ghosts": to_json(tuple[Ghost, ...], view.ghosts),
        "clouds": to_json(tuple[Cloud, ...], view.clouds),
        "damaged": to_json(list[tuple[Hex, int]], sorted(view.damaged.items())),
        "zones": to_json(list[Zone], list(view.zones.values())),
        "labels": to_json(tuple[Label, ...], view.labels),
        "objective_progress": to_json(tuple[ObjectiveProgress, ...], view.objective_progress),
        "outcome": to_json(Outcome | None, view.outcome),
        "revealed": to_json(list[Hex] | None, revealed),
        "lit": to_json(list[Hex] | None, None if view.lit is None else sorted(view.lit)),
        "waves": to_json(Waves, view.waves),
        "walking_out": view.walking_out,
        "networks": to_json(tuple[Network, ...], view.networks),
        "messages": to_json(tuple[Handout, ...], view.messages),
    }


def report_json(report: SideReport, view: View) -> JsonObject:
    """One report of a seat's log: its events, the units and items that they name, and its lines in words."""
    return {
        "clock": to_json(Clock, report.clock),
        "events": to_json(tuple[Event, ...], report.events),
        "units": to_json(dict[int, Identity], dict(report.cast)),
        "items": to_json(dict[int, str], dict(report.props)),
        "lines": to_json(list[Line], narrate(report, view.settings, view.game_data, view.board)),
    }


def frame_json(frame: Frame) -> JsonObject:
    """One report, with the views before and after it."""
    return {
        "before": view_json(frame.before),
        "report": report_json(frame.report, frame.before),
        "after": view_json(frame.after),
    }


def offer_json(unit: UnitId, offer: Proposal) -> JsonObject:
    """What a click would do, with the `order` to send back for it. If that is null, `label` says why."""
    order = None if offer.plan is None else to_json(AnyOrder, SetPlan(unit, offer.plan))
    return {"label": offer.label, "pu": offer.pu, "order": order}


def refusals_json(refused: Iterable[RefusedOrder]) -> list[JsonObject]:
    """The answer to `Seat.submit`: each order that was refused, and why in words."""
    return [{"order": to_json(AnyOrder, each.order), "reason": each.reason.value} for each in refused]


def _thing_json(thing: Unit | Item) -> JsonObject:
    """A unit or an item. Its components are sorted, since their order could tell what has happened to it."""
    components = to_json(list[Component], list(thing.components.values()))
    return {"id": thing.id, "name": thing.name, "components": sorted(components, key=lambda each: each[TAG_KEY])}
