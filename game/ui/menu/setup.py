"""The set-up screen: the scenarios on the left, the chosen one in the middle, and how to play it on the right."""

from pathlib import Path
from typing import NamedTuple

from game.base.faults import BadInputError
from game.base.folders import MAPS, user_folder
from game.draw.palette import DANGER, HEALTH, MUTED, PANEL
from game.files.documents import read_toml
from game.files.scenarios import load_scenario
from game.files.settings import Settings, save_settings
from game.files.shipped import kind_of
from game.files.victories import victories
from game.model.scenario import THINKING_LEVELS
from game.ui import destinations
from game.ui.file_browser import FileBrowser
from game.ui.menu.arrangement import Arrangement, choose_rules, choose_sides
from game.ui.menu.briefing import conditions_text, draw_objectives
from game.ui.menu.preview import MapPreview, preview_height
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui

DEFAULT_ORDER = 100
GROUP_TITLES = {"solo": "Against the computer", "hotseat": "Made for hotseat", "own": "Your own"}


class ScenarioEntry(NamedTuple):
    """One line of the list of scenarios. Entries sort in the order in which they are offered."""

    group: str
    order: float
    title: str
    path: Path


def read_entry(path: Path) -> ScenarioEntry:
    """A scenario's entry, without reading its map. A broken file is listed too, so that its faults can be shown."""
    try:
        document = read_toml(path)
    except BadInputError:
        document = {}
    group = str(document.get("mode", "solo")) if path.parent == MAPS else "own"
    order = document.get("order")
    if not isinstance(order, int):
        order = DEFAULT_ORDER
    return ScenarioEntry(group, order, str(document.get("title") or path.stem), path)


def catalogue(hotseat: bool = False) -> list[ScenarioEntry]:
    """The shipped scenarios and those in the user's maps folder, in the order in which they are offered."""
    groups = ["hotseat", "solo", "own"] if hotseat else list(GROUP_TITLES)
    paths = [*MAPS.glob("*.toml"), *user_folder("maps").glob("*.toml")]
    entries = [entry for entry in map(read_entry, paths) if entry.group in groups]
    return sorted(entries, key=lambda entry: (groups.index(entry.group), entry))


def start_panel(ui: Ui, body: Box, screen: Screen, chosen: Arrangement | None) -> Box:
    """Draws the panel with the Start button, cut off the right of `body`. Returns the room left in it for choices."""
    panel = body.cut_right(372)
    ui.fill(panel, PANEL)
    ui.rule(panel, "left")
    panel = panel.inset(18, 16)
    refusal = chosen.refusal if chosen else "This scenario has mistakes in it."
    start = panel.cut_bottom(56, 12)
    tip = "Read the briefing, then fight."
    if ui.button(start, "Start", key="enter", style="primary", size=20, tip=tip, disabled=refusal) and chosen:
        chosen.brief(ui.window, screen)
    return panel


def draw_scenario(ui: Ui, box: Box, chosen: Arrangement, preview: MapPreview) -> None:
    """Draws the map, with the title, summary and objectives under it."""
    scenario = chosen.scenario
    people = chosen.people
    settings = scenario.settings
    viewer = people[0] if len(people) == 1 else None
    preview.draw(ui, box.cut_top(preview_height(scenario, box.w, box.h - 200), 14), scenario, viewer)
    with ui.scroll(box, "about") as column:
        ui.text(column.cut_top(34), settings.title, 26, bold=True)
        ui.text(column.cut_top(22, 8), conditions_text(scenario), 13, MUTED)
        ui.paragraph(column, settings.summary, 15)
        column.cut_top(10)
        first_side = next(iter(people or settings.sides))
        draw_objectives(ui, column, settings, first_side)


def _remember_level(settings: Settings, level: str) -> None:
    """Keeps a newly picked level for the next set-up."""
    if level in THINKING_LEVELS and level != settings.computer_level:
        settings.computer_level = level
        save_settings(settings)


class Setup(Screen):
    """Chooses a scenario and how to play it, starting on `path` or else on the first scenario not yet won.

    With `hotseat`, every side starts with a person on it. A `level` replaces the scenarios' own for the computer.
    """

    def __init__(self, hotseat: bool = False, path: Path | None = None, level: str = "") -> None:
        self.hotseat = hotseat
        self.entries = catalogue(hotseat)
        self.preview = MapPreview()
        self.chosen: Arrangement | None = None
        self.won = victories()
        self._level = level
        """The level that the user has picked for the computer. It is kept from one scenario to the next."""
        self._must_scroll_to_chosen = True
        first = self.entries[0]
        not_won = (entry for entry in self.entries if entry.group == first.group and entry.path.stem not in self.won)
        self._choose(path or next(not_won, first).path)

    def dropped(self, ui: Ui, path: Path) -> bool:
        if kind_of(path) == "scenario":
            self._choose(path)
        else:
            ui.window.go_to(destinations.File(path))
        return True

    def frame(self, ui: Ui) -> None:
        body, bar, back = ui.page("Hotseat" if self.hotseat else "Play", "Choose a scenario")
        if back:
            ui.window.close(self)
        tip = "Play a scenario from a file."
        if ui.button(bar.cut_right(140), "Open a file…", key="ctrl+o", icon="folder", tip=tip):
            ui.window.push(FileBrowser("Open a scenario", user_folder("maps"), [".toml"], self._choose))
        self._draw_scenario_list(ui, body.cut_left(250))
        panel = start_panel(ui, body, self, self.chosen)
        if self.chosen:
            with ui.scroll(panel, "choices") as column:
                choose_sides(ui, column, self.chosen)
                choose_rules(ui, column, self.chosen)
            _remember_level(ui.window.settings, self.chosen.chosen_level)
            draw_scenario(ui, body.inset(20), self.chosen, self.preview)
        else:
            with ui.scroll(body.inset(24), "faults") as column:
                ui.text(column.cut_top(34, 8), "This scenario cannot be played", 22, DANGER, bold=True)
                ui.paragraph(column, self.load_error, 15)

    def _draw_scenario_list(self, ui: Ui, box: Box) -> None:
        ui.fill(box, PANEL)
        ui.rule(box, "right")
        chosen_index = [entry.path for entry in self.entries].index(self.path)
        wanted = ui.index_after_arrows(chosen_index, len(self.entries))
        group = ""
        with ui.scroll(box.inset(10), "scenarios") as column:
            for index, entry in enumerate(self.entries):
                if entry.group != group:
                    group = entry.group
                    ui.heading(column.cut_top(36 if index else 30).inset(10, 0), GROUP_TITLES[group])
                row = column.cut_top(34, 2)
                if ui.card(row, entry.title, index == chosen_index, quiet=True):
                    wanted = index
                if index == chosen_index and self._must_scroll_to_chosen:
                    ui.reveal(row)
                if entry.path.stem in self.won:
                    mark = row.cut_right(32)
                    ui.icon(mark, "check", HEALTH)
                    ui.tip(mark, "You have won this scenario.")
                ui.text(row.inset(10, 0), entry.title, 15, bold=index == chosen_index)
        self._must_scroll_to_chosen = False
        if wanted != chosen_index:
            self._choose(self.entries[wanted].path)

    def _choose(self, path: Path) -> None:
        """Loads a scenario, or notes why it cannot be loaded. One from another folder joins the list."""
        self.path = path.resolve()
        self.load_error = ""
        self._must_scroll_to_chosen = True
        if all(entry.path != self.path for entry in self.entries):
            self.entries.append(read_entry(self.path)._replace(group="own"))
        if self.chosen:
            self._level = self.chosen.chosen_level
        try:
            self.chosen = Arrangement.of(load_scenario(self.path), self.hotseat)
            if self._level:
                self.chosen.set_level(self._level)
            self.chosen.is_shipped = self.path.parent == MAPS
        except BadInputError as error:
            self.chosen = None
            self.load_error = str(error)
