"""Is this fair? The computer fights the battle out many times from where it stands."""

from dataclasses import replace

from game.draw.export.casualty_map import draw_casualties
from game.draw.ground.painter import MapArt
from game.draw.minimap import Minimap
from game.draw.palette import ACCENT, FAINT, INK, MUTED, TEXT
from game.draw.token_style import side_number
from game.draw.tokens import side_colour
from game.gm.gm_session import GmSession
from game.model.scenario import ScenarioSettings
from game.session.players import USUAL_LEVEL
from game.session.simulation import Simulation, Trial, cores
from game.session.tally import Tally
from game.text.numbers import count
from game.ui.dialogs import Dialog, Steps
from game.ui.widgets import Box, Ui

BATTLES = (20, 100, 400)
LEVELS = {"easy": "Easy", "normal": "Normal", "hard": "Hard"}
EVEN = 0.65
"""The most that a side may win of a fight that is called fair."""
HEAVY = 0.85
"""The least that it wins of one that is heavily in its favour."""
ENOUGH = 10
"""Battles before there is a verdict."""
POLL_SECONDS = 0.1


class FairnessDialog(Dialog):
    """The battles run in other processes, and the figures come in as each ends."""

    title = "Is this fair?"
    size = (1080, 600)

    def __init__(self, table: GmSession, art: MapArt | None) -> None:
        self.trial = Trial.from_record(table.record())
        self.view = table.view
        self.art = art
        self.levels = dict.fromkeys(self.view.settings.sides, USUAL_LEVEL)
        self.battles = BATTLES[1]
        self._steps: Steps[Tally] | None = None
        self._ground: Minimap | None = None
        self._begin()

    def body(self, ui: Ui, box: Box) -> None:
        self._work(ui)
        tally = self.simulation.tally
        settings = self.view.settings
        asked = (dict(self.levels), self.battles)
        self._draw_progress(ui, box.cut_bottom(34, 14), tally)
        left = box.cut_left(470, 24)
        ui.text(left.cut_top(34, 8), _verdict(settings, tally), 22, TEXT if tally else MUTED, bold=True)
        with ui.scroll(left, "figures") as column:
            for side in settings.sides:
                self._draw_side(ui, column.cut_top(78, 8), side, tally)
            if tally:
                ui.pair(column.cut_top(22), "Draws", f"{tally.draws / tally.battles:.0%}")
                ui.pair(column.cut_top(22), "Ends in turn", f"{tally.mean_turns:.1f}")
            if tally and any(unit.type.civilian for unit in self.view.units.values()):
                ui.pair(column.cut_top(22), "Civilians lost", f"{tally.mean_losses(''):.1f}")
                ui.pair(column.cut_top(22), "Civilians hit by strays", f"{tally.mean_civilians_hit_by_strays:.1f}")
        self._draw_falls(ui, box, tally)
        if asked != (self.levels, self.battles):
            self._begin()

    def closed(self) -> None:
        if self._steps:
            self._steps.close()
        self._steps = None

    def _begin(self) -> None:
        """One core is left for the windows."""
        self.closed()
        trial = replace(self.trial, levels=dict(self.levels))
        self.simulation = Simulation(trial, self.battles, max(1, cores() - 1))
        self._steps = self.simulation.steps()

    def _work(self, ui: Ui) -> None:
        if self._steps and next(self._steps, None) is None:
            self._steps = None
        if self._steps:
            ui.wake_in(POLL_SECONDS)

    def _draw_progress(self, ui: Ui, row: Box, tally: Tally | None) -> None:
        done = tally.battles if tally else 0
        options = {number: f"{number} battles" for number in BATTLES}
        self.battles = ui.choice(row.cut_left(330, 16), options, self.battles, tip="More give a surer answer.", key="n")
        if self._steps and ui.button(row.cut_right(96, 16), "Stop", key="space", tip="Keep the figures so far."):
            self.closed()
        ui.text(row.cut_right(150, 12), f"{count(done, 'battle')} fought", colour=MUTED, align="right")
        ui.bar(row.centred(row.w, 8), done / self.battles, ACCENT)

    def _draw_side(self, ui: Ui, box: Box, side: str, tally: Tally | None) -> None:
        head = box.cut_top(30, 6)
        colour = side_colour(side_number(self.view, side))
        name = self.view.settings.title_of(side)
        tip = "How well the computer plays this side."
        self.levels[side] = ui.dropdown(head.cut_right(104, 10), f"{name} level", LEVELS, self.levels[side], tip=tip)
        rate = tally.win_rate(side) if tally else None
        bar = box.cut_top(12, 4)
        ui.text(head.cut_right(110, 8), f"wins {rate.share:.0%}" if rate else "", 18, colour, bold=True, align="right")
        ui.text(head, name, 16, bold=True)
        ui.bar(bar, 0, colour)
        if tally and rate:
            ui.plate(Box(bar.x, bar.y, bar.w * rate.share, bar.h), colour)
            words = (
                f"{rate.low:.0%} to {rate.high:.0%}, with 95% confidence · loses {tally.mean_losses(side):.1f} units"
            )
            ui.text(box.cut_top(20), words, 13, MUTED)

    def _draw_falls(self, ui: Ui, box: Box, tally: Tally | None) -> None:
        ui.text(box.cut_bottom(20, 4), "Where units fell. The battle on the table is not changed.", 13, FAINT)
        ui.panel(box, INK)
        rect = ui.px(box.inset(6))
        if self._ground is None or self._ground.rect != rect:
            self._ground = Minimap(self.view.board, rect, self.art)
        self._ground.draw(ui.surface)
        if tally:
            with ui.clipped(box):
                draw_casualties(ui.surface, self._ground.camera, self.view.settings, tally.falls)
        if self._ground.busy:
            ui.animate()


def _verdict(settings: ScenarioSettings, tally: Tally | None) -> str:
    if tally is None or tally.battles < ENOUGH:
        return "Fighting it out…"
    best = max(tally.sides, key=tally.wins)
    rate = tally.win_rate(best)
    name = settings.title_of(best)
    if 2 * tally.draws > tally.battles:
        return "It mostly ends in a draw"
    return (
        "A fair fight"
        if rate.share <= EVEN
        else f"{'Heavily' if rate.share >= HEAVY else 'Somewhat'} in favour of {name}"
    )
