"""Works out each part of a page as it should be now."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.devices.showing.blocks import Blocks, Buttons
from game.devices.showing.ground_tiles import GroundTiles
from game.devices.showing.messages import Message, rounded
from game.devices.showing.mission_dialogs import open_menu, verdict_of, write_outcome
from game.devices.showing.order_buttons import bar_choices, idle_track, offer_choices, run_choices, track_of
from game.devices.showing.order_marks import pointer_marks, resting_marks
from game.devices.showing.order_panel import write_order_panel, write_pointed_hex
from game.devices.showing.page_state import PageState
from game.devices.showing.scenery import head_of, landmarks_of_view, scenery_of, tokens_of
from game.devices.showing.seat_orders import SeatOrders
from game.devices.showing.taps import offer_of
from game.devices.showing.unit_sheets import card_of, open_unit_sheet
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.choice import Choice
from game.ordering.order_state import squad_of
from game.ordering.risk_check import RiskCheck
from game.planning.threat.jobs import Job
from game.planning.threat.threats import Outlook
from game.planning.view_cache import ViewCache
from game.session.seat import Seat
from game.session.watchers import Watcher

MOST_CARDS_WITH_THREAT = 12
"""In a larger squad, only the selected unit's threat is worked out."""


class PageParts:
    """Call `work_out` after any change. `buttons` and `jobs` are those of the parts that it last gave."""

    def __init__(
        self, watcher: Watcher, title: str, page: PageState, tiles: GroundTiles, watch_again: Callable[[], object]
    ) -> None:
        self.buttons = Buttons()
        self.jobs: list[Job[Any]] = []
        """The threats, or the suggestion, that must be worked out before the parts can say more."""
        self._watcher = watcher
        self._title = title
        self._page = page
        self._tiles = tiles
        self._watch_again = watch_again
        self._risks = RiskCheck()
        self._parts_of_view = ViewCache(self._work_out_parts_of_view)
        self._offers = ViewCache(lambda _view, orders, *_depends: offer_of(page, orders))

    def work_out(self, orders: SeatOrders | None) -> Message:
        """Every part, by name. There are no `orders` for a watcher, or while the phases run."""
        page = self._page
        self.buttons = Buttons()
        self.jobs = []
        outlook = None
        if orders:
            depends = (page.pointed, page.is_onward, orders.tool, orders.phase, orders.selected, orders.seat.is_due)
            orders.proposal = self._offers(orders.view, orders, *depends)
            outlook = self._outlook_of_selected(orders)
            if orders.suggesting:
                self.jobs = [orders.suggesting]
        parts = {
            "panel": self._panel(orders, outlook),
            "cards": self._cards(orders),
            "resting": resting_marks(page, orders) if orders else [],
            "marks": pointer_marks(page, orders, outlook),
            "track": track_of(orders, outlook, self.buttons) if orders else idle_track(),
            "home": self._home(orders),
            "dialog": self._dialog(),
            "busy": bool(self.jobs),
        }
        return self._parts_of_view(page.view) | parts | self._rows_of_buttons(orders)

    def _rows_of_buttons(self, orders: SeatOrders | None) -> Message:
        rows = {
            "menu": self.buttons.add("head", Choice("Menu", self._open_menu)),
            "offer": self._group("offer", offer_choices(self._page, orders)),
            "bar": [],
            "run": [],
            "unready": [],
            "waiting": self._waiting_words(),
        }
        if orders and orders.seat.is_due:
            rows["bar"] = self._group("bar", bar_choices(self._page, orders))
            rows["run"] = self._group("run", run_choices(self._page, orders, self._risks))
            rows["waiting"] = ""
        elif orders:
            rows["unready"] = self._group("run", [Choice("Not ready", orders.seat.unready)])
        return rows

    def _work_out_parts_of_view(self, view: View) -> Message:
        pictures = self._page.pictures
        return scenery_of(self._watcher.view, view, self._tiles, pictures) | {
            "pause": pause_of(view),
            "head": head_of(view, view.clock, self._title),
            "tokens": tokens_of(view, pictures),
            "landmarks": landmarks_of_view(view, pictures),
        }

    def _group(self, name: str, choices: list[Choice]) -> list[Message]:
        return [self.buttons.add(name, choice) for choice in choices]

    def _outlook_of_selected(self, orders: SeatOrders) -> Outlook | None:
        unit = orders.preview.unit if orders.preview else orders.unit
        if unit is None or not unit.standing or orders.deploying:
            return None
        job = orders.watch.outlook_job(orders.squad_forecast, unit)
        if not job.is_done:
            self.jobs.append(job)
            return None
        ordered = orders.watch.outlook_job(orders.squad_forecast, orders.view.units[unit.id])
        if not ordered.is_done:
            self.jobs.append(ordered)
        return job.result

    def _panel(self, orders: SeatOrders | None, outlook: Outlook | None) -> list[Message]:
        blocks = Blocks(self.buttons, "panel")
        if orders:
            write_order_panel(blocks, self._page, orders, outlook)
        elif self._page.pointed:
            write_pointed_hex(blocks, self._page, None)
        else:
            write_outcome(self._page, blocks)
        return blocks.listed

    def _units(self) -> list[Unit]:
        """The units that get a card."""
        view = self._page.view
        if isinstance(self._watcher, Seat):
            own = {unit.id for unit in self._watcher.units}
            return [unit for unit in squad_of(view) if unit.id in own]
        return squad_of(view)

    def _cards(self, orders: SeatOrders | None) -> list[Message]:
        units = self._units()
        shows_threat = orders is not None and not orders.deploying and len(units) <= MOST_CARDS_WITH_THREAT
        if orders and shows_threat and not self.jobs:
            jobs = [orders.watch.outlook_job(orders.squad_forecast, unit) for unit in units if unit.standing]
            self.jobs = [job for job in jobs if not job.is_done]
        cards = []
        for unit in units:
            status = None
            if orders:
                status = orders.card_status(unit) if shows_threat else orders.status(unit)
            is_selected = orders is not None and orders.selected == unit.id
            button = self.buttons.add("card", Choice(unit.name, partial(self._pick, orders, unit), ticked=is_selected))
            cards.append(card_of(self._page, self._page.view, unit, status) | button)
        return cards

    def _pick(self, orders: SeatOrders | None, unit: Unit) -> None:
        """A tap on a card selects its unit, and another opens its record sheet."""
        self._page.pointed = None
        if orders and orders.selected != unit.id:
            orders.select(unit)
        else:
            open_unit_sheet(self._page, unit.id)

    def _home(self, orders: SeatOrders | None) -> list[list[float]]:
        """The points to frame when the page opens, and when its player asks: the selected unit's first."""
        view = self._page.view
        units = [unit for unit in self._units() if unit.place is not None]
        units.sort(key=lambda unit: orders is None or unit.id != orders.selected)
        return [rounded(view.board.grid.centre(unit.at)) for unit in units]

    def _waiting_words(self) -> str:
        view = self._page.view
        if view.outcome:
            return verdict_of(view)
        return "Waiting for the others" if isinstance(self._watcher, Seat) else self._title

    def _open_menu(self) -> None:
        watcher = self._watcher
        seat = watcher if isinstance(watcher, Seat) and watcher.is_due and watcher.may_concede else None
        open_menu(self._page, seat, self._watch_again if watcher.latest_turn else None)

    def _dialog(self) -> Message | None:
        dialog = self._page.dialog
        if dialog is None:
            return None
        blocks = Blocks(self.buttons, "dialog")
        dialog.fill(blocks)
        return {"title": dialog.title, "blocks": blocks.listed}


def pause_of(view: View) -> str:
    """What a page sends back with each message, so that one which was meant for an earlier pause does nothing."""
    return f"{view.clock.turn}.{view.clock.phase}"
