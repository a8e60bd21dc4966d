"""What the players are told before a battle: the story, the objectives and the map."""

from collections.abc import Callable, Sequence

from game.draw.palette import ACCENT, HEALTH, MUTED, PANEL, POWER, TEXT
from game.draw.token_style import token_of
from game.draw.tokens import portrait, side_mark
from game.model.scenario import Scenario, ScenarioSettings
from game.model.scene import View
from game.text.narration import objective_text
from game.ui.menu.preview import MapPreview, preview_height
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui


def draw_side(ui: Ui, box: Box, settings: ScenarioSettings, side: str, size: float = 15) -> None:
    """A side's mark and name."""
    mark = box.cut_left(18, 8)
    ui.picture(mark, side_mark(list(settings.sides).index(side), ui.px(mark).w))
    ui.text(box, settings.title_of(side), size, bold=True)


def draw_objectives(ui: Ui, box: Box, settings: ScenarioSettings, side: str) -> None:
    """Cuts off `box` a line for each thing that a side's team must do, or avoid."""
    team = settings.team_of(side)
    ours = [objective for objective in settings.objectives if settings.team_of(objective.side) == team]
    lines = [
        ("warning" if each.kind == "casualties" else "target", objective_text(each), each.optional) for each in ours
    ]
    if all(each.optional or each.kind == "casualties" for each in ours):
        holds_out = settings.team_of(settings.on_time) == team
        words = (
            f"Deny the enemy until turn {settings.turn_limit} ends, or defeat them" if holds_out else "Defeat the enemy"
        )
        lines.insert(0, ("target", words, False))
    else:
        lines.append(("flag", "Defeating every enemy also wins", False))
    for icon, words, optional in lines:
        words += " (optional)" * optional
        row = box.cut_top(ui.paragraph_height(words, box.w - 26, 15), 6)
        ui.icon(row.cut_left(18, 8).cut_top(21), icon, POWER if icon == "warning" else MUTED if optional else HEALTH)
        ui.paragraph(row, words, 15)


def conditions(scenario: Scenario) -> str:
    """The turn limit, the rules and the map's size, in one line."""
    settings = scenario.settings
    board = scenario.board
    parts = [
        f"{settings.turn_limit} turns",
        f"{settings.rules.name.capitalize()} rules",
        "Fog" if settings.fog else "No fog",
    ]
    return "  ·  ".join([*parts, f"{board.grid.columns} × {board.grid.rows} hexes of {board.metres_per_hex} m"])


class Briefing(Screen):
    """Briefs the `sides` that people play, then closes and calls `start`."""

    def __init__(self, scenario: Scenario, sides: Sequence[str], start: Callable[[], object]) -> None:
        self.scenario = scenario
        self.sides = list(sides)
        self.start = start
        self.preview = MapPreview()

    def frame(self, ui: Ui) -> None:
        scenario = self.scenario
        settings = self.scenario.settings
        body, _, back = ui.page("Briefing")
        if back:
            ui.window.close(self)
        body = body.inset(24)
        words = body.cut_right(max(440, body.w * 0.34), 24)
        body = body.centred(body.w, preview_height(scenario, body.w, body.h - 34) + 34)
        ui.text(body.cut_bottom(24, 10), conditions(scenario), colour=MUTED, align="centre")
        allies = len({settings.team_of(side) for side in self.sides}) == 1
        self.preview.draw(ui, body, scenario, self.sides[0] if allies else None)
        place = words.cut_bottom(56, 16)
        if ui.button(place, "Begin", key="enter", style="primary", size=20, tip="Start the battle.") or ui.pressed(
            "space"
        ):
            self.start()
            ui.window.close(self)
        ui.panel(words, PANEL)
        with ui.scroll(words.inset(22, 18), "briefing") as column:
            self._words(ui, column)

    def _words(self, ui: Ui, column: Box) -> None:
        settings = self.scenario.settings
        alone = len(self.sides) == 1
        ui.paragraph(column, settings.title, 28, bold=True)
        column.cut_top(6)
        own = settings.sides[self.sides[0]] if alone else None
        if not (own and own.briefing and own.player != "human"):
            _story(ui, column, settings.briefing or settings.summary)
        for side in self.sides or settings.sides:
            if alone:
                _story(ui, column, settings.sides[side].briefing)
                ui.heading(column.cut_top(30, 2), "Objectives", ACCENT)
            else:
                draw_side(ui, column.cut_top(32, 2), settings, side)
                _story(ui, column, settings.sides[side].briefing)
            draw_objectives(ui, column, settings, side)
            column.cut_top(6)
        ui.paragraph(column, _deadline(settings), colour=MUTED)
        if alone and (view := self.preview.view):
            _forces(ui, column, view)


def _story(ui: Ui, column: Box, story: str) -> None:
    for paragraph in filter(None, story.split("\n")):
        ui.paragraph(column, paragraph, 15, TEXT)
        column.cut_top(10)


def _forces(ui: Ui, column: Box, view: View) -> None:
    column.cut_top(10)
    ui.heading(column.cut_top(30, 2), "Your forces", ACCENT)
    for unit in view.squad:
        if unit.place is not None and ui.shows(row := column.cut_top(34)):
            face = row.cut_left(28, 10)
            ui.picture(face, portrait(token_of(view, unit), ui.px(face).w))
            figures = f"{unit.ip} IP" + f" · {unit.pu} PU" * unit.is_cc
            ui.text(row.cut_right(130), figures, colour=MUTED, align="right")
            ui.text(row, unit.name, 15)


def _deadline(settings: ScenarioSettings) -> str:
    kinds = {objective.kind for objective in settings.objectives if not objective.optional}
    if "survive" in kinds:
        return f"The battle ends with turn {settings.turn_limit}."
    undecided = "goes to the higher score" if "hold" in kinds else "is a draw"
    result = f"is a victory for {settings.title_of(settings.on_time)}" if settings.on_time else undecided
    return f"A battle still undecided after turn {settings.turn_limit} {result}."
