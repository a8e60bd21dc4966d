"""Drives the table's runner from frame to frame, asks the GM for dice, and plays back what has run."""

from game.gm.gm_session import GmSession
from game.gm.phase_preview import SuppliedResult
from game.gm.phase_runner import PhaseRunner
from game.ui.battle.playback_queue import PlaybackQueue
from game.ui.gm.dice_dialog import DiceDialog
from game.ui.widgets import Ui


class RunController:
    """Call `work` in every frame, and `start` when the GM runs the battle."""

    def __init__(self, table: GmSession) -> None:
        self.table = table
        self.runner = PhaseRunner(table)
        self.queue: PlaybackQueue | None = None
        """There is one from the start of a run until the last of it has been shown."""

    def start(self) -> None:
        """Begins to run, as far as the next pause."""
        watcher = self.table.watcher
        self.queue = PlaybackQueue(watcher, watcher.report_count)
        self.runner.start()

    def work(self, ui: Ui, speed: float) -> None:
        """Does one frame's share of planning, running and playing back."""
        if ui.dt and self.runner.plan() and self.runner.running:
            self._run_or_ask(ui)
        if self.queue:
            self.queue.advance(ui, speed)
            if not (self.runner.running or self.queue.playing):
                self.queue = None
                ui.window.redraw()
        if self.queue or not self.table.planned:
            ui.animate()

    def _run_or_ask(self, ui: Ui) -> None:
        """Runs the next phase or, once the earlier ones have been shown, asks the GM for its dice."""
        if not self.runner.needs_verdicts():
            self.runner.run_phase()
        elif self.queue and not self.queue.playing:
            ui.window.push(DiceDialog(self.table, self.table.asks_for == "dice", self._take_answer))

    def _take_answer(self, verdicts: list[SuppliedResult] | None) -> None:
        """Runs the phase that the GM was asked about, or with None stops the run."""
        if verdicts is None:
            self.runner.stop()
        else:
            self.runner.run_phase(verdicts)
