"""A campaign's main page: the map or the list of places, the party, and what can be done at the chosen hex."""

from functools import partial
from pathlib import Path

from game.base.hexes import Hex
from game.campaign.force.roster import power_of
from game.campaign.gm.clock import (
    day_and_fraction,
    duration_text,
    march_over,
    party,
    put_party,
    travel,
    why_party_is_held,
)
from game.campaign.gm.places import move_place, name_of_hex, unused_hex
from game.campaign.gm.session import CampaignSession
from game.draw.palette import DANGER, MUTED, POWER
from game.draw.theatre import marks
from game.mapgen.theatre import quickest_route
from game.model.campaign import Campaign, OpenBattle, Place
from game.text.numbers import count
from game.ui.campaign import shortcuts
from game.ui.campaign.award_dialog import AwardDialog
from game.ui.campaign.battle_link import EndBattleDialog, open_battle, resume_battle
from game.ui.campaign.days_dialog import DaysDialog
from game.ui.campaign.map_dialog import scale_text
from game.ui.campaign.map_view import MapView
from game.ui.campaign.party_row import draw_party_row, what_falls_due
from game.ui.campaign.place_dialog import KIND_NAMES, PlaceDialog, battle_line
from game.ui.editor import forms
from game.ui.war.calendar_panel import CALENDAR_HEIGHT, draw_calendar
from game.ui.war.country_map import CountryMap, MapContents
from game.ui.war.roster_panel import ROSTER_HEIGHT
from game.ui.widgets import Box, Item, Ui

PANEL_WIDTH = 336
LONGEST_KILOMETRES = 40_000
_KILOMETRE_SCALE = 3


class MapPage:
    """A click chooses a hex, and Enter does the next thing there: the journey, and then the battle."""

    def __init__(self, session: CampaignSession) -> None:
        self.session = session
        self.view = MapView(session.campaign.map, session.path.parent)
        self.chosen: Hex | None = None
        """With None, the party's hex is the chosen one."""
        self.is_at_the_table = False
        self._moving: Place | None = None
        self._kilometres = 100
        self._route_ends: tuple[Hex | None, Hex] | None = None
        self._route: tuple[Hex, ...] = ()

    def update_map(self) -> None:
        """Reads the campaign's map again, if another has been chosen."""
        if self.view.chosen != self.session.campaign.map:
            self.view = MapView(self.session.campaign.map, self.session.path.parent)
            self.chosen = self._route_ends = self._moving = None

    def pin_file(self, ui: Ui, path: Path) -> None:
        """Offers to pin a dropped map or scenario to the hex under the pointer, or else to the chosen one."""
        widget = self.view.widget
        under = widget.control.camera.hex_under(ui.window.input_state.pointer) if widget else None
        dialog = PlaceDialog(self.session, under or self._at)
        dialog.pin(path)
        self.chosen = under or self.chosen
        ui.window.push(dialog)

    def draw(self, ui: Ui, body: Box) -> None:
        """Draws the page. Coming back from the table, it asks how the battle went."""
        campaign = self.session.campaign
        if ui.live and ui.resumed and self.is_at_the_table:
            self.is_at_the_table = False
            if campaign.open_battle:
                ui.window.push(EndBattleDialog(self.session, campaign.open_battle))
        panel = body.cut_right(PANEL_WIDTH)
        party_row = body.cut_bottom(ROSTER_HEIGHT + 16)
        if self.view.widget:
            self._draw_map(ui, body, self.view.widget, campaign)
        else:
            self._draw_places(ui, body.inset(20, 16), campaign)
        ui.fill(party_row)
        ui.rule(party_row)
        draw_party_row(ui, party_row.inset(8), self.session)
        ui.fill(panel)
        ui.rule(panel, "left")
        self._draw_panel(ui, panel.inset(16, 12), campaign)

    @property
    def _at(self) -> Hex:
        campaign = self.session.campaign
        return self.chosen or campaign.force.squad_at or unused_hex(campaign)

    def _route_to_chosen(self) -> tuple[Hex, ...]:
        start = self.session.campaign.force.squad_at
        country = self.view.country
        if self._route_ends != (start, self._at):
            self._route_ends = start, self._at
            self._route = quickest_route(start, self._at, country.cost_to_enter) if country and start else ()
        return self._route

    def _draw_map(self, ui: Ui, box: Box, widget: CountryMap, campaign: Campaign) -> None:
        camera = widget.control.camera
        at = campaign.force.squad_at
        shows_party = at is not None and at in camera.grid and party(campaign)
        shows_choice = self._at in camera.grid and self._at != at
        contents = MapContents(
            places=self.view.marks_of(campaign.places),
            party=camera.grid.centre(at) if at and shows_party else None,
            faces=[member.character.look for member in party(campaign)[:6]],
            chosen=self._at if shows_choice else None,
            route=() if self._moving else self._route_to_chosen(),
        )
        touch = widget.frame(ui, box, contents)
        if touch and widget.hovered:
            moving = self._moving
            self._moving = None
            self.chosen = widget.hovered
            if moving:
                self.session.change(f"moving {moving.name}", partial(move_place, moved=moving, to=widget.hovered))
            elif touch.double_clicked:
                ui.window.push(PlaceDialog(self.session, widget.hovered))

    def _draw_places(self, ui: Ui, box: Box, campaign: Campaign) -> None:
        """With no map, a card for each place."""
        if self.view.fault:
            ui.paragraph(box, f"The map cannot be shown. {self.view.fault}", 14, DANGER)
            box.cut_top(12)
        with ui.scroll(box, "places") as column:
            places: list[Place | None] = [*campaign.places, None]
            for place, card in forms.grid_cells(column, places, max(1, int(column.w // 280)), 76):
                if place:
                    self._draw_place_card(ui, card, place)
                elif ui.button(card, "Add a place or a battle…", icon="plus", tip="A base, a town or a pin."):
                    self.chosen = unused_hex(campaign)
                    ui.window.push(PlaceDialog(self.session, self.chosen))

    def _draw_place_card(self, ui: Ui, card: Box, place: Place) -> None:
        if ui.card(card, place.name, place.at == self._at):
            self.chosen = place.at
        inner = card.inset(10, 14)
        picture = inner.cut_left(56, 10)
        ui.picture(picture, marks.place_picture(place.kind, ui.px(picture).w))
        ui.text(inner.cut_top(26), place.name, 16, bold=True)
        facts = [battle_line(place) or KIND_NAMES[place.kind]]
        if place.at == self.session.campaign.force.squad_at:
            facts.append("the party is here")
        ui.text(inner, " · ".join(facts), 13, POWER if place.has_battle_to_come else MUTED)

    def _draw_panel(self, ui: Ui, box: Box, campaign: Campaign) -> None:
        scale = scale_text(campaign.map.scale).partition(": ")[2] if campaign.map else ""
        draw_calendar(ui, box.cut_top(CALENDAR_HEIGHT, 6), day_and_fraction(campaign), what_falls_due(campaign), scale)
        days, award = box.cut_top(36, 14).columns(2, 8)
        tip = "Repairs, healing, education and upkeep happen by themselves."
        held = why_party_is_held(campaign)
        if ui.button(days, "Pass days", key=shortcuts.PASS_DAYS, cap=True, tip=tip, disabled=held):
            ui.window.push(DaysDialog(self.session))
        if ui.button(award, "Award", key=shortcuts.AWARD, cap=True, tip="Give points and credits."):
            ui.window.push(AwardDialog(self.session))
        ui.rule(box)
        box.cut_top(12)
        if campaign.open_battle:
            self._draw_battle_buttons(ui, box, campaign.open_battle)
        elif self._moving:
            if ui.button(box.cut_bottom(44, 8), "Leave it where it is", tip="Move nothing."):
                self._moving = None
            ui.text(box.cut_bottom(24, 8), "Click the hex that it goes to.", 15, POWER)
        elif self._at == campaign.force.squad_at:
            self._draw_opening(ui, box, campaign)
        elif self.view.country or campaign.place_at(self._at):
            self._draw_journey(ui, box, campaign)
        self._draw_hex(ui, box, campaign)

    def _draw_hex(self, ui: Ui, box: Box, campaign: Campaign) -> None:
        """Draws what is in the chosen hex, and the buttons that change it."""
        at = self._at
        country = self.view.country
        place = campaign.place_at(at)
        head = box.cut_top(30)
        corner = head.cut_right(96, 6)
        if ui.button(corner, "Places", icon="down", key=shortcuts.PLACES, tip="Choose one by name.", style="quiet"):
            ui.menu(corner, [self._place_item(each) for each in sorted(campaign.places, key=_battles_first)])
        if campaign.force.primary and ui.pressed(shortcuts.HOME):
            self.chosen = campaign.force.primary.at
        name = name_of_hex(campaign, country, at)
        ui.text(head, name if place else name.capitalize(), 20, bold=True)
        facts = [KIND_NAMES[place.kind]] if place else []
        if country and at in country.board.grid:
            facts.append(country.ground_name(at))
        ui.text(box.cut_top(22, 8), " · ".join(facts), 14, MUTED)
        row = box.cut_top(32, 10)
        if place and country and ui.button(row.cut_right(90, 8), "Move", tip="Put this place in another hex."):
            self._moving = place
        label = "Edit, or pin a battle" if place else "Add a place or a battle"
        if ui.button(row, label, key=shortcuts.PLACE, cap=True, tip="Its name, its kind, its battle and your notes."):
            ui.window.push(PlaceDialog(self.session, at))
        if place and place.scenario:
            ui.text(box.cut_top(24, 4), battle_line(place), 15, MUTED if place.fought else POWER, bold=True)
        with ui.scroll(box, "note") as column:
            ui.paragraph(column, place.note if place else "", 14, MUTED)

    def _place_item(self, place: Place) -> Item:
        note = battle_line(place) or KIND_NAMES[place.kind]
        return Item(place.name, partial(setattr, self, "chosen", place.at), note=note)

    def _draw_journey(self, ui: Ui, box: Box, campaign: Campaign) -> None:
        """Draws the time to the chosen hex, and the ways to get there, at the bottom of `box`."""
        country = self.view.country
        at = self._at
        if ui.button(box.cut_bottom(30, 6), "Put them there", style="quiet", tip="No time passes, and no power goes."):
            self.session.change("moving the party", partial(put_party, at=at))
        button = box.cut_bottom(44, 8)
        route = self._route_to_chosen()
        refusal = "There is no way on foot." if country and not route else ""
        if not party(campaign):
            refusal = "Nobody is in the party."
        if refusal:
            ui.text(button, refusal, 15, MUTED, align="centre")
            return
        lines = box.cut_bottom(72, 8)
        if country and campaign.map:
            cost = sum(country.cost_to_enter(step) or 0 for step in route)
            scale = campaign.map.scale
        else:
            row = box.cut_bottom(36)
            cost = self._kilometres = forms.number_row(ui, row, "Kilometres", self._kilometres, 1, LONGEST_KILOMETRES)
            scale = _KILOMETRE_SCALE
        march = march_over(campaign, cost, scale)
        head = lines.cut_top(30)
        head.cut_left(ui.text(head, duration_text(march.seconds), 22, bold=True), 8)
        ui.text(head.moved(0, 2), "with sleep" if march.sleeps else "", 14, MUTED)
        way = f"{count(len(route), 'hex')} at" if route else "At"
        ui.text(lines.cut_top(21), f"{way} Speed {march.speed:g}, for {march.pu} PU each", 14, MUTED)
        if drained := [member.name for member in party(campaign) if march.pu and power_of(member) <= march.pu]:
            ui.text(lines, f"No power left: {', '.join(drained)}", 14, POWER)
        if ui.button(button, "Travel there", key="enter", cap=True, style="primary", tip="The clock moves on."):
            name = name_of_hex(campaign, country, at)
            go = partial(travel, start=campaign.force.squad_at, to=at, name=name, cost=cost, scale=scale)
            self.session.change("the journey", go)

    def _draw_opening(self, ui: Ui, box: Box, campaign: Campaign) -> None:
        """At the party's own hex, draws the button that opens any battle there."""
        place = campaign.place_at(self._at)
        box.cut_bottom(36)
        if not place or not place.scenario:
            ui.paragraph(box.cut_bottom(44), "The party is here. Click anywhere else to see the journey.", 14, MUTED)
            return
        nobody = "" if party(campaign) else "Nobody is in the party."
        tip = "The party takes the places of the scenario's commandos, as it stands."
        button = box.cut_bottom(44, 8)
        if place.fought:
            opens = ui.button(button, "Fight it again", tip=tip, disabled=nobody)
        else:
            label = "Open at the table"
            opens = ui.button(button, label, key="enter", cap=True, style="primary", tip=tip, disabled=nobody)
        if opens:
            open_battle(ui.window, self.session, place)

    def _draw_battle_buttons(self, ui: Ui, box: Box, battle: OpenBattle) -> None:
        if ui.button(box.cut_bottom(30, 6), "End the battle…", tip="Say how it went, and award points."):
            ui.window.push(EndBattleDialog(self.session, battle))
        tip = "It is as you left it."
        if ui.button(box.cut_bottom(44, 8), "Back to the table", key="enter", cap=True, style="primary", tip=tip):
            resume_battle(ui.window, battle)
        ui.text(box.cut_bottom(24, 8), f"In battle at {battle.title}", 15, POWER, bold=True)


def _battles_first(place: Place) -> tuple[bool, bool, str]:
    return place.kind != "primary", not place.has_battle_to_come, place.name.casefold()
