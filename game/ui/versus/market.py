"""The screen on which each player in turn buys a force, behind the hand-over cover."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from game.draw.palette import ACCENT, FAINT, MUTED, PANEL, POWER, TEXT
from game.draw.token_style import appearance_of
from game.draw.tokens import Token, portrait
from game.model.definitions import Form, GameData, Kind, UnitType
from game.rules.augments.fitted import type_under
from game.text.numbers import count
from game.ui.battle.hand_over import draw_hand_over
from game.ui.dialogs import confirm
from game.ui.menu.arrangement import draw_warning
from game.ui.menu.briefing import draw_side
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui
from game.versus.buying import Buying
from game.versus.evenness import UNEVEN_RATIO
from game.versus.market import MOST_UNITS, Force, Offer, random_force

SHELF_TITLES = {
    Kind.CC: "Commandos",
    Kind.HUMAN: "Soldiers and aliens",
    Kind.ALIEN: "Soldiers and aliens",
    Kind.VEHICLE: "Vehicles and mounts",
}
OWN_SHELF = "From your Barracks"
NARROWEST_CARD = 270
CARD_HEIGHT = 54
GAP = 6


class Market(Screen):
    """Sells to whoever is first in `buying.waiting`. When the last has finished, it closes and calls `on_done`."""

    def __init__(self, buying: Buying, broken_files: Sequence[str], on_done: Callable[[], object]) -> None:
        self.buying = buying
        self.broken_files = broken_files
        """The names of the commando files that would not load."""
        self.on_done = on_done
        self.settings = buying.empty.settings
        self.covered = len(buying.people) > 1
        self.shelves: dict[str, list[Offer]] = {title: [] for title in (OWN_SHELF, *SHELF_TITLES.values())}
        for offer in sorted(buying.for_sale, key=lambda offer: offer.price):
            self.shelves[OWN_SHELF if offer.is_own else SHELF_TITLES[offer.type.kind]].append(offer)

    def frame(self, ui: Ui) -> None:
        side = self.buying.waiting[0]
        if self.covered:
            companions = [ally for ally in self.settings.allies_of(side) if ally in self.buying.people]
            self.covered = not draw_hand_over(ui, self.settings, side, "Buying a force", companions)
            if ui.button(
                ui.box.inset(16).cut_top(34).cut_right(130),
                "Back",
                key="escape",
                tip="Go back to the set-up.",
                style="quiet",
            ):
                self._leave(ui)
            return
        body, _, back = ui.page("Buy a force", "Click to buy. Point at a unit to read about it")
        panel = body.cut_right(340)
        with ui.scroll(body.inset(18, 8), f"shelves {side}") as column:
            self._draw_shelves(ui, column, side)
        self._draw_panel(ui, panel, side)
        if back:
            self._leave(ui)

    def _leave(self, ui: Ui) -> None:
        """Goes back to the set-up, asking first if a person has bought anything."""
        close = partial(ui.window.close, self)
        if any(self.buying.forces[side].bought for side in self.buying.people):
            ui.window.push(confirm("Go back to the set-up?", "Everyone will have to buy again.", "Go back", close))
        else:
            close()

    def _draw_shelves(self, ui: Ui, column: Box, side: str) -> None:
        across = max(1, int(column.w // NARROWEST_CARD))
        for title, shelf in self.shelves.items():
            if shelf:
                ui.heading(column.cut_top(32), title)
            for first in range(0, len(shelf), across):
                line = shelf[first : first + across]
                for place, offer in zip(column.cut_top(CARD_HEIGHT, GAP).columns(across, GAP), line, strict=False):
                    self._draw_offer(ui, place, offer, side)
        if self.broken_files:
            draw_warning(ui, column, f"The Barracks says what is wrong with {', '.join(self.broken_files)}.")

    def _draw_offer(self, ui: Ui, box: Box, offer: Offer, side: str) -> None:
        force = self.buying.forces[side]
        refusal = force.refusal(offer)
        game_data = self.buying.empty.game_data
        unit = type_under(self.settings.rules, game_data, offer.type)
        tip = "\n".join(filter(None, (_description(game_data, unit), refusal)))
        if ui.card(box, f"Buy {offer.type.name}", offer in force.bought, tip=tip):
            if refusal:
                ui.window.toast(refusal)
            else:
                force.bought.append(offer)
        inner = box.inset(10, 7)
        self._draw_portrait(ui, inner.cut_left(inner.h, 10), offer, side)
        is_dim = bool(refusal) and offer not in force.bought
        top = inner.cut_top(22)
        ui.text(top.cut_right(44), str(offer.price), 16, FAINT if is_dim else POWER, bold=True, align="right")
        ui.text(top, offer.type.name, 15, FAINT if is_dim else TEXT, bold=True)
        ui.text(inner, _figures(unit), 12, FAINT if is_dim else MUTED)

    def _draw_portrait(self, ui: Ui, box: Box, offer: Offer, side: str) -> None:
        token = Token(offer.type.art or offer.id, offer.type.kind, side=list(self.settings.sides).index(side))
        if offer.is_own:
            token = token._replace(appearance=appearance_of(offer.type, offer.id, offer.type.name))
        ui.picture(box, portrait(token, ui.px(box).w))

    def _draw_panel(self, ui: Ui, panel: Box, side: str) -> None:
        """Draws the buyer's points and purchases, those of allies, and the buttons."""
        force = self.buying.forces[side]
        ui.fill(panel, PANEL)
        ui.rule(panel, "left")
        panel = panel.inset(18, 16)
        draw_side(ui, panel.cut_top(30, 6), self.settings, side, 20)
        ui.pair(panel.cut_top(24, 4), "Points left", f"{force.points_left} of {force.budget}", POWER, 15)
        ui.bar(panel.cut_top(8, 8), force.points_left / force.budget, POWER)
        done_place = panel.cut_bottom(56, 10)
        random_place = panel.cut_bottom(34, 10)
        with ui.scroll(panel, f"force {side}") as column:
            ui.heading(column.cut_top(32), f"Your force: {len(force.bought)} of at most {MOST_UNITS}", ACCENT)
            self._draw_force(ui, column, side, may_sell=True)
            for ally in self.settings.allies_of(side):
                if self.buying.forces[ally].bought:
                    ui.heading(column.cut_top(36), f"Your ally, {self.settings.title_of(ally)}")
                    self._draw_force(ui, column, ally, may_sell=False)
        if ui.button(random_place, "Choose for me", key="r", icon="dice", tip="Replace your force with a random one."):
            force.bought = random_force(self.buying.for_sale, force.budget, Random()).bought
        label = "Done: next player" if len(self.buying.waiting) > 1 else "To battle"
        tip = "Keep this force. It cannot be changed afterwards."
        if ui.button(done_place, label, key="space", style="primary", size=20, tip=tip, disabled=force.unready_reason):
            self._ask_and_finish(ui, force)

    def _draw_force(self, ui: Ui, column: Box, side: str, *, may_sell: bool) -> None:
        bought = self.buying.forces[side].bought
        by_id = {offer.id: offer for offer in bought}
        for id, number in Counter(offer.id for offer in bought).items():
            offer = by_id[id]
            row = column.cut_top(32, 4)
            label = f"Put back {offer.type.name}"
            if may_sell and ui.button(row.cut_right(32, 8), label, icon="minus", tip="Put one back."):
                bought.pop(max(index for index, each in enumerate(bought) if each is offer))
            self._draw_portrait(ui, row.cut_left(row.h, 8), offer, side)
            ui.text(row.cut_right(44), str(number * offer.price), colour=MUTED, align="right")
            ui.text(row, offer.type.name if number == 1 else f"{offer.type.name} × {number}", 15)

    def _ask_and_finish(self, ui: Ui, force: Force) -> None:
        """Finishes this player's buying, asking first if much of the budget is unspent."""
        finish = partial(self._finish, ui)
        can_buy_more = any(not force.refusal(offer) for offer in self.buying.for_sale)
        if can_buy_more and force.budget >= UNEVEN_RATIO * force.cost:
            text = f"You have {force.points_left} points left, so the sides will be uneven."
            ui.window.push(confirm("Leave points unspent?", text, "Leave them", finish))
        else:
            finish()

    def _finish(self, ui: Ui) -> None:
        ui.window.toasts.clear()
        if len(self.buying.waiting) > 1:
            self.buying.waiting.pop(0)
            self.covered = True
            ui.window.park_pointer()
        else:
            self.on_done()
            ui.window.close(self)


def _figures(unit: UnitType) -> str:
    return f"{unit.ip} IP · Speed {unit.speed:g} · {count(unit.actions, 'Action')}"


def _description(game_data: GameData, unit: UnitType) -> str:
    """A unit type's note, weapons, items and defences, a line each."""
    carried = [game_data.weapons[id].name for id in unit.weapons] + [game_data.items[id].name for id in unit.items]
    defences = ", ".join(f"{form} {unit.dv.against(form)}" for form in Form)
    return "\n".join(filter(None, (unit.note, f"{', '.join(carried) or 'Unarmed'}.", f"DV: {defences}.")))
