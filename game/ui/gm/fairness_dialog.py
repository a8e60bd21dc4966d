"""The "Is this fair?" dialog: the computer fights the battle out many times from where it stands."""

from dataclasses import replace

from game.draw.export.casualty_map import draw_casualties
from game.draw.ground.painter import MapArt
from game.draw.minimap import Minimap
from game.draw.palette import ACCENT, FAINT, INK, MUTED, TEXT
from game.draw.token_style import side_number
from game.draw.tokens import side_colour
from game.gm.gm_session import GmSession
from game.model.scenario import THINKING_LEVELS, ScenarioSettings
from game.session.players import USUAL_LEVEL
from game.session.simulation import Simulation, Trial, cores
from game.session.tally import Tally
from game.text.numbers import count
from game.ui.dialogs import Dialog, Steps
from game.ui.widgets import Box, Ui

BATTLE_COUNTS = (20, 100, 400)
DEFAULT_BATTLE_COUNT = 100
LEVEL_LABELS = {level: level.capitalize() for level in THINKING_LEVELS}
HIGHEST_FAIR_WIN_RATE = 0.65
"""A fight is called fair if no side wins a greater share of the battles than this."""
LOPSIDED_WIN_RATE = 0.85
"""A fight is called heavily in a side's favour if that side wins at least this share."""
BATTLES_BEFORE_A_SUMMARY = 10
POLL_SECONDS = 0.1


class FairnessDialog(Dialog):
    """Shows each side's wins and losses. The battles run in other processes, and the figures change as each ends."""

    title = "Is this fair?"
    size = (1080, 600)

    def __init__(self, session: GmSession, art: MapArt | None) -> None:
        self._trial = Trial.from_record(session.record())
        self._view = session.view
        self._art = art
        self._levels = dict.fromkeys(self._view.settings.sides, USUAL_LEVEL)
        self._battle_count = DEFAULT_BATTLE_COUNT
        self._steps: Steps[Tally] | None = None
        """Collects the results of finished battles. None once the simulation has ended or has been stopped."""
        self._minimap: Minimap | None = None
        self._restart_simulation()

    def body(self, ui: Ui, box: Box) -> None:
        self._collect_results(ui)
        tally = self._simulation.tally
        old_levels = dict(self._levels)
        old_battle_count = self._battle_count
        self._draw_progress(ui, box.cut_bottom(34, 14), tally)
        self._draw_figures(ui, box.cut_left(470, 24), tally)
        self._draw_casualty_map(ui, box, tally)
        if self._levels != old_levels or self._battle_count != old_battle_count:
            self._restart_simulation()

    def closed(self) -> None:
        self._stop_simulation()

    def _restart_simulation(self) -> None:
        self._stop_simulation()
        trial = replace(self._trial, levels=dict(self._levels))
        processes = max(1, cores() - 1)  # One core is left for the windows.
        self._simulation = Simulation(trial, self._battle_count, processes)
        self._steps = self._simulation.steps()

    def _stop_simulation(self) -> None:
        if self._steps:
            self._steps.close()
        self._steps = None

    def _collect_results(self, ui: Ui) -> None:
        """Adds any battles that have ended to the tally, and asks for another frame if more are to come."""
        if self._steps is None:
            return
        has_ended = next(self._steps, None) is None
        if has_ended:
            self._steps = None
        else:
            ui.wake_in(POLL_SECONDS)

    def _draw_progress(self, ui: Ui, row: Box, tally: Tally | None) -> None:
        fought = tally.battles if tally else 0
        options = {number: f"{number} battles" for number in BATTLE_COUNTS}
        tip = "More give a surer answer."
        self._battle_count = ui.choice(row.cut_left(330, 16), options, self._battle_count, tip=tip, key="n")
        if self._steps and ui.button(row.cut_right(96, 16), "Stop", key="space", tip="Keep the figures so far."):
            self._stop_simulation()
        ui.text(row.cut_right(150, 12), f"{count(fought, 'battle')} fought", colour=MUTED, align="right")
        ui.bar(row.centred(row.w, 8), fought / self._battle_count, ACCENT)

    def _draw_figures(self, ui: Ui, box: Box, tally: Tally | None) -> None:
        settings = self._view.settings
        ui.text(box.cut_top(34, 8), _summary(settings, tally), 22, TEXT if tally else MUTED, bold=True)
        with ui.scroll(box, "figures") as column:
            for side in settings.sides:
                self._draw_side(ui, column.cut_top(78, 8), side, tally)
            if tally:
                ui.pair(column.cut_top(22), "Draws", f"{tally.draws / tally.battles:.0%}")
                ui.pair(column.cut_top(22), "Ends in turn", f"{tally.mean_turns:.1f}")
            if tally and any(unit.type.civilian for unit in self._view.units.values()):
                ui.pair(column.cut_top(22), "Civilians lost", f"{tally.mean_losses(''):.1f}")
                ui.pair(column.cut_top(22), "Civilians hit by strays", f"{tally.mean_civilians_hit_by_strays:.1f}")

    def _draw_side(self, ui: Ui, box: Box, side: str, tally: Tally | None) -> None:
        """Draws a side's name, the choice of its computer level, and its wins and losses so far."""
        heading = box.cut_top(30, 6)
        bar = box.cut_top(12, 4)
        colour = side_colour(side_number(self._view, side))
        name = self._view.settings.title_of(side)
        tip = "How well the computer plays this side."
        level_box = heading.cut_right(104, 10)
        self._levels[side] = ui.dropdown(level_box, f"{name} level", LEVEL_LABELS, self._levels[side], tip=tip)
        rate = tally.win_rate(side) if tally else None
        wins = f"wins {rate.share:.0%}" if rate else ""
        ui.text(heading.cut_right(110, 8), wins, 18, colour, bold=True, align="right")
        ui.text(heading, name, 16, bold=True)
        ui.bar(bar, 0, colour)
        if tally and rate:
            ui.plate(Box(bar.x, bar.y, bar.w * rate.share, bar.h), colour)
            interval = f"{rate.low:.0%} to {rate.high:.0%}, with 95% confidence"
            ui.text(box.cut_top(20), f"{interval} · loses {tally.mean_losses(side):.1f} units", 13, MUTED)

    def _draw_casualty_map(self, ui: Ui, box: Box, tally: Tally | None) -> None:
        ui.text(box.cut_bottom(20, 4), "Where units fell. The battle on the table is not changed.", 13, FAINT)
        ui.panel(box, INK)
        rect = ui.px(box.inset(6))
        if self._minimap is None or self._minimap.rect != rect:
            self._minimap = Minimap(self._view.board, rect, self._art)
        self._minimap.draw(ui.surface)
        if tally:
            with ui.clipped(box):
                draw_casualties(ui.surface, self._minimap.camera, self._view.settings, tally.falls)
        if self._minimap.busy:
            ui.animate()


def _summary(settings: ScenarioSettings, tally: Tally | None) -> str:
    """The dialog's headline, which says whether the fight is fair."""
    if tally is None or tally.battles < BATTLES_BEFORE_A_SUMMARY:
        return "Fighting it out…"
    if tally.draws > tally.battles / 2:
        return "It mostly ends in a draw"
    best_side = max(tally.sides, key=tally.wins)
    win_rate = tally.win_rate(best_side).share
    if win_rate <= HIGHEST_FAIR_WIN_RATE:
        return "A fair fight"
    degree = "Heavily" if win_rate >= LOPSIDED_WIN_RATE else "Somewhat"
    return f"{degree} in favour of {settings.title_of(best_side)}"
