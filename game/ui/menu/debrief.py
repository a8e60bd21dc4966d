"""The end of a battle: who won and why, each unit's record, and luck against expectation."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from components.battlefield import ObjectiveProgress
from game.draw.palette import BACKDROP, DANGER, HEALTH, INK, MUTED, PANEL, POWER, TEXT, WHITE, Colour, mix
from game.draw.token_style import side_number, token_of
from game.draw.tokens import portrait, side_colour
from game.files.victories import add_victory
from game.model.scenario import Objective
from game.model.unit import Unit
from game.session.debrief import Debrief, Luck, UnitRecord, fate_of
from game.session.match import Match
from game.text.objectives import fraction_text, objective_text, outcome_text, score_text
from game.ui import destinations
from game.ui.battle.shortcuts import REWIND
from game.ui.menu.arrangement import Arrangement
from game.ui.menu.briefing import draw_side
from game.ui.menu.setup import catalogue
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui


class Column(NamedTuple):
    """A column of the table of units. A `figure` that is 0 or "" is shown as a dot."""

    heading: str
    tip: str
    figure: Callable[[UnitRecord], int | str]


def _hits_text(record: UnitRecord) -> str:
    return f"{record.hits} of {len(record.chances)}" if record.chances else ""


def _expected_hits_text(record: UnitRecord) -> str:
    return f"{sum(record.chances):.1f}" if record.chances else ""


COLUMNS = (
    Column("Hits", "Hits, of the rolls to hit a unit.", _hits_text),
    Column("Expected", "The hits that the odds promised.", _expected_hits_text),
    Column("Strays", "Shots that flew on.", lambda record: record.strays),
    Column("Dealt", "Damage to enemies.", lambda record: record.dealt),
    Column("Felled", "Enemies killed or put down.", lambda record: record.felled),
    Column("Friendly", "Damage to friends and civilians.", lambda record: record.friendly_damage),
    Column("Taken", "Damage taken.", lambda record: record.taken),
    Column("Hexes", "Hexes walked or leapt.", lambda record: record.hexes),
    Column("PU", "Power spent.", lambda record: record.pu),
)
OBJECTIVE_ICONS: dict[str, tuple[str, Colour]] = {
    "met": ("check", HEALTH),
    "failed": ("close", DANGER),
    "open": ("minus", MUTED),
}
UNLUCKY_RANK = 0.25
LUCKY_RANK = 0.75


class DebriefScreen(Screen):
    """With `onward`, as in a tour, its main button closes it and calls that."""

    def __init__(self, match: Match, onward: Callable[[], object] | None = None) -> None:
        self.match = match
        self.onward = onward
        self.debrief = Debrief(match)
        self.end = self.debrief.end
        self.headline, self.colour = self._headline_and_colour()
        _, why = outcome_text(self.debrief.outcome, self.end.settings)
        self.reason = ". ".join(filter(None, (why, self.debrief.deciding_fall)))
        self.next = self._next_scenario() if self.headline == "Victory" and not onward else None

    def frame(self, ui: Ui) -> None:
        if ui.resumed and self.headline == "Victory" and not self.onward:
            add_victory(self.end.settings.name)
        body = ui.box
        ui.fill(body, BACKDROP)
        banner = body.cut_top(128)
        foot = body.cut_bottom(76)
        ui.fill(banner, mix(PANEL, self.colour, 0.1))
        ui.rule(banner, "bottom", mix(PANEL, self.colour, 0.6))
        ui.fill(foot)
        ui.rule(foot)
        width = min(1500, body.w - 48)
        self._draw_banner(ui, banner.centred(width, 96))
        body = body.centred(width, body.h - 36)
        with ui.scroll(body.cut_right(330, 18), "summary") as column:
            self._draw_objectives(ui, column)
            self._draw_luck(ui, column)
        self._draw_records(ui, body)
        self._draw_buttons(ui, foot.centred(width, 44))

    def _headline_and_colour(self) -> tuple[str, Colour]:
        """Victory or Defeat if the people were all of one team, or else who won."""
        settings = self.end.settings
        outcome = self.debrief.outcome
        headline, _ = outcome_text(outcome, settings)
        if not outcome.winners:
            return headline, POWER
        people = self.match.people
        if len({settings.team_of(side) for side in people}) != 1:
            return headline, side_colour(side_number(self.end, outcome.winners[0]))
        if any(side in outcome.winners for side in people):
            return "Victory", HEALTH
        return "Defeat", DANGER

    def _next_scenario(self) -> tuple[str, Path] | None:
        """The title and path of the solo scenario that follows this one. The first follows the tutorial."""
        previous = "tutorial"
        for entry in catalogue():
            if entry.group == "solo":
                if previous == self.end.settings.name:
                    return entry.title, entry.path
                previous = entry.path.stem
        return None

    def _draw_banner(self, ui: Ui, box: Box) -> None:
        settings = self.end.settings
        facts = box.cut_right(330, 18).inset(0, 12)
        ui.text(box.cut_top(60), self.headline, 46, self.colour, bold=True)
        ui.text(box.cut_top(30), self.reason, 17)
        ui.text(facts.cut_top(28), settings.title, 20, bold=True, align="right")
        line = f"Turn {self.debrief.last_turn} of {settings.turn_limit}  ·  Seed {self.debrief.seed}"
        ui.text(facts.cut_top(22), line, colour=MUTED, align="right")
        if self.match.seating.rewound:
            ui.text(facts.cut_top(22), "A turn was rewound", colour=POWER, align="right")

    def _draw_objectives(self, ui: Ui, column: Box) -> None:
        settings = self.end.settings
        results = list(zip(settings.objectives, self.end.objective_progress, strict=True))
        for side in settings.sides:
            own = [(objective, progress) for objective, progress in results if objective.side == side]
            if own:
                ui.heading(column.cut_top(26, 2), f"Objectives: {settings.team_title(side)}")
            for objective, progress in own:
                _draw_objective(ui, column, objective, progress)

    def _draw_luck(self, ui: Ui, column: Box) -> None:
        ui.heading(column.cut_top(34, 2), "Luck against expectation")
        for side, luck in self.debrief.luck.items():
            card = column.cut_top(92 if luck.shots else 46, 8)
            ui.panel(card, PANEL)
            card = card.inset(14, 10)
            head = card.cut_top(26)
            ui.text(head.cut_right(96), luck.verdict, colour=_luck_colour(luck), bold=True, align="right")
            draw_side(ui, head, self.end.settings, side)
            if luck.shots:
                ui.tip(card, f"With the same shots, {luck.rank:.0%} of battles would have gone worse.")
                figures = f"{luck.hits} of {luck.shots} hit; the odds promised {luck.expected:.1f}"
                ui.text(card.cut_top(24), figures, 13, MUTED)
                _draw_luck_gauge(ui, card.centred(card.w, 6), luck)

    def _draw_records(self, ui: Ui, box: Box) -> None:
        wanted = 58 + sum(40 + 34 * len(units) for units in self.debrief.forces.values())
        box = box.cut_top(min(box.h, wanted))
        ui.panel(box, PANEL)
        box = box.inset(16, 10)
        head = box.cut_top(30, 2)
        ui.rule(head, "bottom")
        with ui.scroll(box, "records") as column:
            for side, units in self.debrief.forces.items():
                title = column.cut_top(40)
                if side:
                    draw_side(ui, title, self.end.settings, side, 16)
                else:
                    ui.text(title, "Civilians", 16, bold=True)
                for unit in units:
                    row = column.cut_top(34)
                    if ui.shows(row):
                        self._draw_record(ui, row, unit)
        head.w = column.w
        for cell, (name, tip, _) in zip(_cells(head), COLUMNS, strict=True):
            ui.text(cell, name, 12, MUTED, bold=True, align="right")
            ui.tip(cell, tip)

    def _draw_record(self, ui: Ui, row: Box, unit: Unit) -> None:
        for cell, (_, _, figure) in zip(_cells(row), COLUMNS, strict=True):
            value = figure(self.debrief.records[unit.id])
            ui.text(cell, str(value or "·"), colour=TEXT if value else MUTED, align="right")
        face = row.cut_left(32, 8)
        ui.picture(face, portrait(token_of(self.end, unit), ui.px(face).w))
        fate = fate_of(unit)
        ui.text(
            row.cut_right(max(80, ui.text_width(fate, 13)), 4), fate, 13, DANGER if fate in ("Dead", "Down") else MUTED
        )
        ui.text(row, unit.name)

    def _draw_buttons(self, ui: Ui, row: Box) -> None:
        window = ui.window
        match = self.match
        if ui.button(row.cut_left(190, 10), "Watch the replay", key="w", icon="eye", tip="See it from any side."):
            window.go_to(destinations.Replay(match.record(), None if self.onward else partial(window.close, self)))
        if self.onward:
            if ui.button(row.cut_right(200), "Continue", key="enter", style="primary", size=16, tip="Go on."):
                window.close(self)
                self.onward()
            return
        if self.headline == "Defeat" and match.can_rewind:
            tip = "Play the last turn again from its Command phase. The result will say that you did."
            if ui.button(row.cut_left(160, 10), "Rewind a turn", key=REWIND, tip=tip):
                match.rewind()
                window.close(self)
                window.go_to(destinations.Battle(match))
        if self.next:
            label = f"Next: {self.next[0]}"
            place = row.cut_right(ui.button_width(label, size=16) + 30, 10)
            if ui.button(place, label, key="enter", style="primary", size=16, tip="Set up the next scenario."):
                window.go_to(destinations.Setup(self.next[1]))
                window.close(self)
        tip = "The same battle, with new dice."
        again = row.cut_right(160, 10)
        if ui.button(again, "Play again", key="a", style="plain" if self.next else "primary", size=16, tip=tip):
            chosen = replace(Arrangement.of(self.debrief.scenario), players=dict(match.seating.players))
            chosen.planning_seconds = match.seating.planning_seconds
            chosen.brief(window, self)
        if ui.button(row.cut_right(140), "Main menu", key="escape", size=16, tip="The battle stays among the replays."):
            window.close(self)


def _draw_objective(ui: Ui, column: Box, objective: Objective, progress: ObjectiveProgress) -> None:
    """Cuts one objective off the top of `column`. A limit on casualties that was never passed counts as met."""
    state = "met" if objective.kind == "casualties" and progress.state == "open" else progress.state
    words = objective_text(objective)
    if objective.optional:
        words += " (optional)"
    row = column.cut_top(ui.paragraph_height(words, column.w - 82), 8)
    ui.icon(row.cut_left(18, 8).cut_top(20), *OBJECTIVE_ICONS[state])
    counts_units = objective.kind in ("casualties", "survive")
    count = score_text(objective, progress) if counts_units else fraction_text(progress)
    ui.text(row.cut_right(52, 4).cut_top(20), count, bold=True, align="right")
    ui.paragraph(row, words)


def _cells(row: Box) -> list[Box]:
    """Cuts the figures' columns off a row."""
    return row.cut_right(min(row.w - 270, 80 * len(COLUMNS))).columns(len(COLUMNS))


def _luck_colour(luck: Luck) -> Colour:
    if luck.rank < UNLUCKY_RANK:
        return DANGER
    return HEALTH if luck.rank >= LUCKY_RANK else TEXT


def _draw_luck_gauge(ui: Ui, box: Box, luck: Luck) -> None:
    ui.plate(box, INK, radius=3)
    low, high = sorted((0.5, luck.rank))
    ui.plate(Box(box.x + low * box.w, box.y, (high - low) * box.w, box.h), _luck_colour(luck), radius=0)
    ui.plate(box.centred(2, 14), MUTED, radius=0)
    ui.plate(Box(box.x + luck.rank * box.w, box.y + 3, 0, 0).centred(12, 12), WHITE)
