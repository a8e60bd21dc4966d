"""What the players are told before a battle: the story, the objectives and the map."""

from collections.abc import Callable, Sequence

from components.vitals import Power
from game.draw.palette import ACCENT, HEALTH, MUTED, PANEL, POWER, TEXT, Colour
from game.draw.token_style import token_of
from game.draw.tokens import portrait, side_mark
from game.model.definitions import Kind
from game.model.scenario import HUMAN, Scenario, ScenarioSettings
from game.model.scene import View
from game.rules.outcome import DELIVERIES
from game.text.objectives import objective_text
from game.text.strengths import strengths_text
from game.ui.menu.preview import MapPreview, preview_height
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui


def draw_side(ui: Ui, box: Box, settings: ScenarioSettings, side: str, size: float = 15) -> None:
    """Draws a side's mark and name."""
    mark = box.cut_left(18, 8)
    ui.picture(mark, side_mark(list(settings.sides).index(side), ui.px(mark).w))
    ui.text(box, settings.title_of(side), size, bold=True)


def draw_objectives(ui: Ui, box: Box, settings: ScenarioSettings, side: str) -> None:
    """Lists what a side's team must do or avoid, cutting each line off the top of `box`."""
    for icon, colour, text in _objective_lines(settings, settings.team_of(side)):
        row = box.cut_top(ui.paragraph_height(text, box.w - 26, 15), 6)
        ui.icon(row.cut_left(18, 8).cut_top(21), icon, colour)
        ui.paragraph(row, text, 15)


def _objective_lines(settings: ScenarioSettings, team: str) -> list[tuple[str, Colour, str]]:
    """The icon, its colour and the text for each of a team's objectives, and for winning without them."""
    objectives = [objective for objective in settings.objectives if settings.team_of(objective.side) == team]
    lines = []
    for objective in objectives:
        text = objective_text(objective)
        if objective.optional:
            text += " (optional)"
        if objective.kind == "casualties":
            lines.append(("warning", POWER, text))
        else:
            lines.append(("target", MUTED if objective.optional else HEALTH, text))
    tasks = {objective.kind for objective in objectives if not objective.optional} - {"casualties"}
    if tasks.intersection(DELIVERIES):
        return lines
    if tasks:
        return [*lines, ("flag", HEALTH, "Defeating every enemy also wins")]
    if settings.team_of(settings.on_time) == team:
        return [("target", HEALTH, f"Deny the enemy until turn {settings.turn_limit} ends, or defeat them"), *lines]
    return [("target", HEALTH, "Defeat the enemy"), *lines]


def conditions_text(scenario: Scenario) -> str:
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
    """The briefing for the `sides` that people play. Its Begin button calls `on_begin` and closes it."""

    def __init__(self, scenario: Scenario, sides: Sequence[str], on_begin: Callable[[], object]) -> None:
        self.scenario = scenario
        self.sides = list(sides)
        self.on_begin = on_begin
        self.preview = MapPreview()

    def frame(self, ui: Ui) -> None:
        scenario = self.scenario
        settings = self.scenario.settings
        body, _, back = ui.page("Briefing")
        if back:
            ui.window.close(self)
        body = body.inset(24)
        text_panel = body.cut_right(max(440, body.w * 0.34), 24)
        body = body.centred(body.w, preview_height(scenario, body.w, body.h - 34) + 34)
        ui.text(body.cut_bottom(24, 10), conditions_text(scenario), colour=MUTED, align="centre")
        are_allies = len({settings.team_of(side) for side in self.sides}) == 1
        self.preview.draw(ui, body, scenario, self.sides[0] if are_allies else None)
        place = text_panel.cut_bottom(56, 16)
        clicked = ui.button(place, "Begin", key="enter", style="primary", size=20, tip="Start the battle.")
        if clicked or ui.pressed("space"):
            self.on_begin()
            ui.window.close(self)
        ui.panel(text_panel, PANEL)
        with ui.scroll(text_panel.inset(22, 18), "briefing") as column:
            self._draw_text(ui, column)

    def _draw_text(self, ui: Ui, column: Box) -> None:
        """Draws the story and the objectives, and for a lone player their side's own text and forces too."""
        settings = self.scenario.settings
        is_one_player = len(self.sides) == 1
        ui.paragraph(column, settings.title, 28, bold=True)
        column.cut_top(6)
        own_side = settings.sides[self.sides[0]] if is_one_player else None
        # The scenario's own story is told to the side that it was written for, which a person usually plays.
        plays_the_other_side = own_side and own_side.briefing and own_side.player != HUMAN
        if not plays_the_other_side:
            _draw_story(ui, column, settings.briefing or settings.summary)
        for side in self.sides or settings.sides:
            if is_one_player:
                _draw_story(ui, column, settings.sides[side].briefing)
                ui.heading(column.cut_top(30, 2), "Objectives", ACCENT)
            else:
                draw_side(ui, column.cut_top(32, 2), settings, side)
            draw_objectives(ui, column, settings, side)
            column.cut_top(6)
        ui.paragraph(column, _turn_limit_text(settings), colour=MUTED)
        if is_one_player and (view := self.preview.view):
            _draw_forces(ui, column, view)


def _draw_story(ui: Ui, column: Box, story: str) -> None:
    for paragraph in filter(None, story.split("\n")):
        ui.paragraph(column, paragraph, 15, TEXT)
        column.cut_top(10)


def _draw_forces(ui: Ui, column: Box, view: View) -> None:
    """Lists the side's units that start on the map."""
    column.cut_top(10)
    ui.heading(column.cut_top(30, 2), "Your forces", ACCENT)
    for unit in view.squad:
        if unit.place is None:
            continue
        good_at = strengths_text(unit.type, most=3)
        row = column.cut_top(46 if unit.type.kind is Kind.CC else 34)
        if ui.shows(row):
            portrait_box = row.cut_left(40, 10).centred(row.h - 6, row.h - 6)
            ui.picture(portrait_box, portrait(token_of(view, unit), ui.px(portrait_box).w))
            figures = f"{unit.ip} IP"
            if Power in unit:
                figures += f" · {unit.pu} PU"
            if good_at:
                ui.text(row.cut_bottom(22).moved(0, -2), good_at, 12, MUTED)
            ui.text(row.cut_right(130), figures, colour=MUTED, align="right")
            ui.text(row, unit.name, 15)


def _turn_limit_text(settings: ScenarioSettings) -> str:
    """A sentence on what happens when the turns run out."""
    kinds = {objective.kind for objective in settings.objectives if not objective.optional}
    if "survive" in kinds:
        return f"The battle ends with turn {settings.turn_limit}."
    if settings.on_time:
        result = f"is a victory for {settings.title_of(settings.on_time)}"
    elif "hold" in kinds:
        result = "goes to the higher score"
    else:
        result = "is a draw"
    return f"A battle still undecided after turn {settings.turn_limit} {result}."
