"""The set-up screen: the scenarios on the left, the chosen one in the middle, and how to play it on the right."""

from pathlib import Path
from typing import NamedTuple

from game.base.faults import BadInputError
from game.base.folders import MAPS, user_folder
from game.draw.palette import DANGER, HEALTH, MUTED, PANEL
from game.files.documents import read_toml
from game.files.scenarios import load_scenario
from game.files.shipped import kind_of
from game.files.victories import victories
from game.ui import destinations
from game.ui.file_browser import FileBrowser
from game.ui.menu.arrangement import Arrangement, choose_rules, choose_sides
from game.ui.menu.briefing import conditions, draw_objectives
from game.ui.menu.preview import MapPreview, preview_height
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui

GROUPS = {"solo": "Against the computer", "hotseat": "Made for hotseat", "own": "Your own"}


class Listed(NamedTuple):
    """A scenario as its file introduces it, without its map being read."""

    group: str
    order: float
    title: str
    path: Path


def listed(path: Path) -> Listed:
    """A broken file is listed by its name, so that choosing it shows what is wrong."""
    try:
        head = read_toml(path)
    except BadInputError:
        head = {}
    group = str(head.get("mode", "solo")) if path.parent == MAPS else "own"
    order = head.get("order")
    return Listed(group, order if isinstance(order, int) else 100, str(head.get("title") or path.stem), path)


def catalogue(hotseat: bool = False) -> list[Listed]:
    """The shipped scenarios and those in the user's maps folder, in the order in which they are offered."""
    groups = ["hotseat", "solo", "own"] if hotseat else list(GROUPS)
    found = map(listed, [*MAPS.glob("*.toml"), *user_folder("maps").glob("*.toml")])
    return sorted((each for each in found if each.group in groups), key=lambda each: (groups.index(each.group), each))


def arranging_panel(ui: Ui, body: Box, screen: Screen, chosen: Arrangement | None) -> Box:
    """Cuts the right-hand panel off `body`, with its Start button, and returns the room for the choices."""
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


def show_scenario(ui: Ui, box: Box, chosen: Arrangement, preview: MapPreview) -> None:
    """The map, with the title, summary and objectives under it."""
    scenario = chosen.scenario
    people = chosen.people
    settings = scenario.settings
    side = people[0] if len(people) == 1 else None
    preview.draw(ui, box.cut_top(preview_height(scenario, box.w, box.h - 200), 14), scenario, side)
    with ui.scroll(box, "about") as column:
        ui.text(column.cut_top(34), settings.title, 26, bold=True)
        ui.text(column.cut_top(22, 8), conditions(scenario), 13, MUTED)
        ui.paragraph(column, settings.summary, 15)
        column.cut_top(10)
        draw_objectives(ui, column, settings, next(iter(people or settings.sides)))


class Setup(Screen):
    """For `hotseat` every side starts with a person on it. It starts on `path`, or the first scenario not yet won."""

    def __init__(self, hotseat: bool = False, path: Path | None = None) -> None:
        self.hotseat = hotseat
        self.entries = catalogue(hotseat)
        self.preview = MapPreview()
        self.chosen: Arrangement | None = None
        self.won = victories()
        self._unseen = True
        unwon = (
            entry for entry in self.entries if entry.group == self.entries[0].group and entry.path.stem not in self.won
        )
        self._choose(path or next(unwon, self.entries[0]).path)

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
        if ui.button(
            bar.cut_right(140), "Open a file…", key="ctrl+o", icon="folder", tip="Play a scenario from a file."
        ):
            ui.window.push(FileBrowser("Open a scenario", user_folder("maps"), [".toml"], self._choose))
        self._list(ui, body.cut_left(250))
        panel = arranging_panel(ui, body, self, self.chosen)
        if self.chosen:
            with ui.scroll(panel, "choices") as column:
                choose_sides(ui, column, self.chosen)
                choose_rules(ui, column, self.chosen)
            show_scenario(ui, body.inset(20), self.chosen, self.preview)
        else:
            with ui.scroll(body.inset(24), "faults") as column:
                ui.text(column.cut_top(34, 8), "This scenario cannot be played", 22, DANGER, bold=True)
                ui.paragraph(column, self.trouble, 15)

    def _list(self, ui: Ui, box: Box) -> None:
        ui.fill(box, PANEL)
        ui.rule(box, "right")
        at = [entry.path for entry in self.entries].index(self.path)
        wanted = ui.index_after_arrows(at, len(self.entries))
        group = ""
        with ui.scroll(box.inset(10), "scenarios") as column:
            for index, entry in enumerate(self.entries):
                if entry.group != group:
                    group = entry.group
                    ui.heading(column.cut_top(36 if index else 30).inset(10, 0), GROUPS[group])
                row = column.cut_top(34, 2)
                if ui.card(row, entry.title, index == at, quiet=True):
                    wanted = index
                if index == at and self._unseen:
                    ui.reveal(row)
                if entry.path.stem in self.won:
                    ui.icon(mark := row.cut_right(32), "check", HEALTH)
                    ui.tip(mark, "You have won this scenario.")
                ui.text(row.inset(10, 0), entry.title, 15, bold=index == at)
        self._unseen = False
        if wanted != at:
            self._choose(self.entries[wanted].path)

    def _choose(self, path: Path) -> None:
        self.path = path.resolve()
        self.trouble = ""
        self._unseen = True
        if all(entry.path != self.path for entry in self.entries):
            self.entries.append(listed(self.path)._replace(group="own"))
        try:
            self.chosen = Arrangement.of(load_scenario(self.path), self.hotseat)
        except BadInputError as error:
            self.chosen = None
            self.trouble = str(error)
