"""Runs the GM's battle from frame to frame: drives the phase runner, asks for dice, and plays back what has run."""

from game.gm.gm_session import GmSession, SuppliedResult
from game.gm.phase_runner import PhaseRunner
from game.ui.battle.playback_queue import PlaybackQueue
from game.ui.gm.dice_dialog import DiceDialog, RemoteDice
from game.ui.widgets import Ui


class RunController:
    """Call `update` in every frame, and `start` when the GM runs the battle."""

    def __init__(self, session: GmSession) -> None:
        self._session = session
        self.runner = PhaseRunner(session)
        self.queue: PlaybackQueue | None = None
        """The playback of the present run, from its start until the last of it has been shown. None at a pause."""
        self.remote_dice: RemoteDice | None = None
        """There is one while players may be on other devices."""

    def start(self) -> None:
        """Begins a run, which goes as far as the next pause."""
        watcher = self._session.watcher
        self.queue = PlaybackQueue(watcher, watcher.report_count)
        self.runner.start()

    def update(self, ui: Ui, speed: float, *, silent: bool) -> None:
        """Does one frame's share of planning, running and playing back."""
        is_new_frame = ui.dt > 0  # A screen's `frame` may be called again for the same picture, with no time passed.
        if is_new_frame and self.runner.poll_computer() and self.runner.is_running:
            self._run_or_ask(ui)
        if self.queue:
            self.queue.advance(ui, speed, silent=silent)
            if not self.runner.is_running and not self.queue.playing:
                self.queue = None
                ui.window.redraw()
        if self.queue or not self._session.computer_has_planned:
            ui.animate()

    def _run_or_ask(self, ui: Ui) -> None:
        """Runs the next phase or, once the earlier ones have been shown, asks the GM for its dice."""
        if not self.runner.must_ask_gm():
            self.runner.run_phase()
        elif self.queue and not self.queue.playing:
            ui.window.push(DiceDialog(self._session, self._take_answer, self.remote_dice))

    def _take_answer(self, supplied: list[SuppliedResult] | None) -> None:
        """Runs the phase that the GM was asked about, or with None stops the run."""
        if supplied is None:
            self.runner.stop()
        else:
            self.runner.run_phase(supplied)
