"""Runs the table's phases between frames: the computer plans, the GM is asked, and the reel shows what happened."""

from typing import Literal

from components.battlefield import Clock
from game.gm.gm_session import GmSession
from game.gm.verdicts import STRAY, Verdict, rolls_to_ask
from game.session.match import Orders
from game.ui.battle.playback_queue import PlaybackQueue
from game.ui.dialogs import Steps, in_thread
from game.ui.gm.dice_dialog import DiceDialog
from game.ui.widgets import Ui

Asking = Literal["nothing", "strays", "dice"]
ASKINGS: dict[Asking, str] = {"nothing": "nothing", "strays": "strays", "dice": "all dice"}


class Stepper:
    """The computer plans as soon as it can, so that its declarations show before the phase runs."""

    def __init__(self, table: GmSession) -> None:
        self.table = table
        self.reel: PlaybackQueue | None = None
        """There is one from the start of a run until the last of it has been shown."""
        self._until: Clock | None = None
        self._thought: tuple[int, Steps[Orders]] | None = None

    @property
    def asking(self) -> Asking:
        """What a run stops to ask the GM for."""
        return next((each for each in ASKINGS if each == self.table.notes.get("asks")), "nothing")

    @property
    def thinking(self) -> bool:
        """Whether the computer is at work."""
        return self._thought is not None

    def start(self) -> None:
        """Begins to run, as far as the next pause."""
        self.reel = PlaybackQueue(self.table.battle, None, len(self.table.battle.reports))
        self._until = self.table.begin_run()

    def work(self, ui: Ui, speed: float) -> None:
        """Does one frame's share."""
        if ui.dt and self._planned() and self._until:
            self._step(ui)
        if self.reel:
            self.reel.advance(ui, speed)
            if not (self._until or self.reel.playing):
                self.reel = None
                ui.window.redraw()
        if self.reel or not self.table.planned:
            ui.animate()

    def close(self) -> None:
        """Lets go of the computer's thread."""
        if self._thought:
            self._thought[1].close()

    def _planned(self) -> bool:
        table = self.table
        if self._thought is None and not table.planned:
            think = table.match.thinking()
            self._thought = table.position, in_thread(lambda _: think())
        if self._thought:
            position, steps = self._thought
            try:
                next(steps)
            except StopIteration as finished:
                self._thought = None
                table.adopt(position, finished.value)
        return table.planned

    def _step(self, ui: Ui) -> None:
        battle = self.table.battle
        rolls = rolls_to_ask(battle) if self.asking != "nothing" else []
        if not any(self.asking == "dice" or roll.occasion.purpose == STRAY for roll in rolls):
            self._decided([])
        elif self.reel and not self.reel.playing:
            ui.window.push(DiceDialog(battle, self.asking == "dice", self._decided))

    def _decided(self, verdicts: list[Verdict] | None) -> None:
        if verdicts is not None:
            self.table.advance(verdicts)
        battle = self.table.battle
        if verdicts is None or battle.outcome or self._until is None or battle.clock >= self._until:
            self._until = None
            self.table.end_run()
