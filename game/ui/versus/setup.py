"""The Versus set-up screen: who plays, on what ground, with what budget and under which rules."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.base.faults import BadInputError
from game.base.folders import user_folder
from game.base.seeds import fresh_seed
from game.draw.palette import MUTED, PANEL
from game.draw.tokens import side_mark
from game.files.commandos import roster
from game.files.shipped import MAP_SUFFIXES, kind_of
from game.mapgen.generator import BIOMES
from game.mapgen.symmetric import LAYOUTS
from game.ui import destinations
from game.ui.file_browser import FileBrowser
from game.ui.menu.arrangement import PLAYERS, Arrangement, choose_rules, draw_warning
from game.ui.menu.preview import MapPreview
from game.ui.menu.setup import catalogue
from game.ui.screen import Screen
from game.ui.versus.market import Market
from game.ui.widgets import Box, Ui
from game.versus.arena import Arena, arena_from_file, can_field, generated_arena
from game.versus.buying import Buying
from game.versus.contest import BRIEFING, Player, empty_scenario, players_refusal
from game.versus.evenness import uneven_warning
from game.versus.market import offers

USUAL_BUDGET = 350
LEAST_BUDGET = 100
GREATEST_BUDGET = 1500
BUDGET_STEP = 50
LONGEST_NAME = 16
CLOCKS = {0: "No clock", 30: "30 seconds", 60: "1 minute", 120: "2 minutes", 300: "5 minutes"}
PLAYER_ROW_HEIGHT = 38

Ground = str | Path
"""A biome to generate a map of, or the file of a map or a scenario."""


class VersusSetup(Screen):
    """Arranges a Versus match. The seed decides a generated map and the computer's purchases, as well as the dice."""

    def __init__(self) -> None:
        seed = fresh_seed()
        self.all_players = [Player(f"Player {number}", number) for number in range(1, max(LAYOUTS) + 1)]
        """One for every seat that there could be, so that a name is kept while its seat is not in use."""
        self.seats = min(LAYOUTS)
        self.budget = USUAL_BUDGET
        self.planning_seconds = 0
        self.grounds: dict[Ground, str] = {biome: f"New map: {biome.replace('_', ' ')}" for biome in BIOMES}
        self.grounds |= {entry.path: entry.title for entry in catalogue(hotseat=True)}
        self.ground: Ground = list(BIOMES)[seed % len(BIOMES)]
        self.map_fault = ""
        self.preview = MapPreview()
        self.arena = self._make_arena(seed)
        self.chosen = replace(Arrangement.of(empty_scenario(self.arena, self.players)), seed=seed)
        self._arena_made_from = self._arena_choices()
        self._players_shown = [replace(player) for player in self.players]

    @property
    def players(self) -> list[Player]:
        """The players in the seats that are in use."""
        return self.all_players[: self.seats]

    def dropped(self, ui: Ui, path: Path) -> bool:
        if kind_of(path) in ("map", "scenario"):
            self._choose_file(path)
        else:
            ui.window.go_to(destinations.File(path))
        return True

    def frame(self, ui: Ui) -> None:
        body, bar, back = ui.page("Versus", "Buy a force in secret, then fight for the centre")
        if back:
            ui.window.close(self)
        if ui.button(bar.cut_right(140), "Open a map…", key="ctrl+o", icon="folder", tip="Fight on a map from a file."):
            ui.window.push(FileBrowser("Open a map", user_folder("maps"), [*MAP_SUFFIXES, ".toml"], self._choose_file))
        self._remake_if_changed()
        self._draw_panel(ui, body.cut_right(372))
        body = body.inset(20, 16)
        self._draw_players(ui, body.cut_bottom(40 + PLAYER_ROW_HEIGHT * self.seats, 8))
        if self.map_fault:
            with ui.scroll(body, "faults") as column:
                draw_warning(ui, column, self.map_fault)
        else:
            ui.text(body.cut_bottom(22, 6), self._fairness(), 13, MUTED, align="centre")
            across, down = self.arena.board.grid.extent
            self.preview.draw(ui, body.centred(min(body.w, body.h * across / down), body.h), self.chosen.scenario)

    def _fairness(self) -> str:
        if self.arena.is_symmetric:
            return "This map is the same from every seat."
        return "This map may favour a seat. A new map is the same from every seat."

    def _draw_panel(self, ui: Ui, panel: Box) -> None:
        ui.fill(panel, PANEL)
        ui.rule(panel, "left")
        panel = panel.inset(18, 16)
        refusal = "This map cannot be used. Choose another." if self.map_fault else players_refusal(self.players)
        place = panel.cut_bottom(56, 12)
        tip = "Each player buys in turn, while the others look away."
        if ui.button(place, "Buy forces", key="enter", style="primary", size=20, tip=tip, disabled=refusal):
            self._start_buying(ui)
        with ui.scroll(panel, "choices") as column:
            self._draw_choices(ui, column)
            choose_rules(ui, column, self.chosen)
            settings = self.chosen.settings
            draw_warning(ui, column, uneven_warning(settings, dict.fromkeys(settings.sides, self.budget)))
            column.cut_top(8)
            ui.paragraph(column, BRIEFING, 13, MUTED)

    def _draw_choices(self, ui: Ui, column: Box) -> None:
        ui.heading(column.cut_top(24, 4), "Battle")
        line = partial(ui.labelled_row, column)
        tip = "A new map is fair to every seat. Of a scenario, only the ground is used."
        self.ground = ui.dropdown(line("Map"), "Map", self.grounds, self.ground, key="m", tip=tip)
        refusal = "Choose a new map above first." if isinstance(self.ground, Path) else ""
        if ui.button(line(""), "Another map", key="space", icon="dice", tip="Make a new map.", disabled=refusal):
            self.chosen.seed = fresh_seed()
        tip = "The points that each player may spend. The stock commando costs 100."
        self.budget = ui.stepper(
            line("Budget"), "Budget", self.budget, LEAST_BUDGET, GREATEST_BUDGET, BUDGET_STEP, tip=tip
        )
        tip = "The time that a player has at each pause. When it runs out, the orders given so far are handed in."
        self.planning_seconds = ui.dropdown(line("Clock"), "Clock", CLOCKS, self.planning_seconds, key="c", tip=tip)

    def _draw_players(self, ui: Ui, box: Box) -> None:
        head = box.cut_top(32, 8)
        players = self.players
        teams = {number: f"Team {number}" for number in range(1, max(LAYOUTS) + 1)}
        for seat, player in enumerate(players):
            row = box.cut_top(PLAYER_ROW_HEIGHT - 6, 6)
            mark = row.cut_left(22, 10)
            ui.picture(mark, side_mark(seat, ui.px(mark).w))
            tip = "Allies share their sight, their plans and their victory."
            team_place = row.cut_right(130, 8)
            player_place = row.cut_right(190, 8)
            player.name = ui.field(row, f"Name {seat + 1}", player.name, hint="A name", limit=LONGEST_NAME)
            player.played_by = ui.dropdown(
                player_place, f"Seat {seat + 1}", PLAYERS, player.played_by, tip="Who plays."
            )
            player.team = ui.dropdown(team_place, f"Team of seat {seat + 1}", teams, player.team, tip=tip)
        counts = {count: f"{count} players" for count in LAYOUTS}
        self.seats = ui.choice(head.cut_right(328), counts, self.seats, key="p", tip="How many forces fight.")
        ui.heading(head, "Players")

    def _choose_file(self, path: Path) -> None:
        self.ground = path.resolve()
        self.grounds.setdefault(self.ground, path.stem)

    def _arena_choices(self) -> tuple[object, ...]:
        """Everything that the arena depends on."""
        return self.ground, self.seats, None if isinstance(self.ground, Path) else self.chosen.seed

    def _make_arena(self, seed: int) -> Arena:
        if isinstance(self.ground, Path):
            return arena_from_file(self.ground, self.seats)
        return generated_arena(self.ground, self.seats, seed)

    def _remake_if_changed(self) -> None:
        """Makes the arena and the scenario again if a choice has changed, keeping the chosen rules, fog and seed."""
        old = self.chosen
        if self._arena_choices() != self._arena_made_from:
            self._arena_made_from = self._arena_choices()
            self._players_shown = []
            self.map_fault = ""
            try:
                self.arena = self._make_arena(old.seed)
            except BadInputError as error:
                self.map_fault = str(error)
        if self.players != self._players_shown and not self.map_fault:
            self._players_shown = [replace(player) for player in self.players]
            scenario = empty_scenario(self.arena, self.players, old.settings.rules, old.settings.fog)
            self.chosen = replace(Arrangement.of(scenario), seed=old.seed)

    def _start_buying(self, ui: Ui) -> None:
        own, broken = roster()
        for_sale = offers(self.arena.game_data, own, self.chosen.settings.rules)
        for_sale = [offer for offer in for_sale if can_field(self.arena, offer.type)]
        cheapest = min((offer.price for offer in for_sale if offer.type.weapons and not offer.is_own), default=None)
        if cheapest is None or cheapest > self.budget:
            ui.window.tell("Nothing to buy", "This budget buys no armed unit on this map. Raise it, or change the map.")
            return
        buying = Buying(self.chosen.scenario, for_sale, self.budget, self.chosen.seed)

        def begin() -> None:
            ui.window.go_to(destinations.Battle(buying.begin_match(self.planning_seconds)))
            ui.window.close(self)

        if buying.waiting:
            ui.window.push(Market(buying, [path.name for path in broken], begin))
        else:
            begin()
