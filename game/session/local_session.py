"""A match played at one window: whose turn it is there, when the screen is covered, and when the match is saved."""

from collections.abc import Generator, Sequence
from enum import Enum, auto
from pathlib import Path

from game.model.clock import DEPLOYMENT
from game.model.history import Record
from game.model.orders import Concede, Order, Refusal
from game.model.seating import Pause
from game.model.unit import Unit
from game.session.autosave import Autosave
from game.session.match import Match
from game.session.pauses import first_sightings
from game.session.runner import PhaseThread
from game.session.seat import Seat
from game.session.service import enter_in_barracks
from game.session.walk_out import walked_out
from game.session.watchers import Spectator, Watcher


class Stage(Enum):
    """What whoever is at the window is doing."""

    WATCHING = auto()
    ORDERING = auto()
    OVER = auto()


class LocalSession:
    """Gives the window one seat at a time. Call `move_on` to begin; each change of `stage` after that calls it."""

    def __init__(self, match: Match, save_slot: str | None) -> None:
        self._match = match
        self._phases = PhaseThread(match)
        self._was_over = False
        self.service_faults: list[str] = []
        """Why the finished battle could not be entered in some commandos' files."""
        self.autosave = Autosave(save_slot)
        match.excuse_helpless_sides()
        sides = match.waiting or match.people
        self.seat = Seat(match, sides[0]) if sides else None
        """The seat of whoever is at the window; None if the computer plays every side."""
        self.watcher = self.seat or Watcher(match, None)
        """What the window may show: the seat's view, or a spectator's while everyone watches `together`."""
        self.stage = Stage.ORDERING
        self.first_unwatched = 0
        """While watching, the number of the report to begin with."""
        self.covered = match.hotseat
        """True while the screen is hidden for a hand-over. The screen clears it once the next player is there."""

    @property
    def hotseat(self) -> bool:
        """True if several people share the window."""
        return self._match.hotseat

    @property
    def together(self) -> bool:
        """True while everyone is watching at once, so that nobody's secrets may show."""
        return isinstance(self.watcher, Spectator)

    @property
    def overheard(self) -> bool:
        """True while a rival who is looking away could hear what the player at the window is watching."""
        teams = {self._match.settings.team_of(side) for side in self._match.people}
        return len(teams) > 1 and not self.together

    @property
    def running(self) -> bool:
        """True while there are phases to `run_phase`."""
        return self._match.running

    @property
    def computer_is_slow(self) -> bool:
        """True if the computer has been thinking for long enough that the player should be told."""
        return self._phases.slow

    @property
    def others_are_due(self) -> bool:
        """True if another person has yet to give orders at this pause."""
        return len(self._match.waiting) > 1

    @property
    def people_won(self) -> bool:
        """True if the battle is over and a person's side is among the winners."""
        outcome = self._match.outcome
        return outcome is not None and any(side in outcome.winners for side in self._match.people)

    @property
    def pause(self) -> Pause:
        """How often the battle stops: as often as any of the players has chosen."""
        return self._match.seating.pause

    @property
    def chosen_pause(self) -> Pause:
        """How often the player at the window wants the battle to stop."""
        return self._match.pause_choices[self._player.side]

    @chosen_pause.setter
    def chosen_pause(self, pause: Pause) -> None:
        self._match.choose_pause(self._player.side, pause)

    @property
    def allows_rewind(self) -> bool:
        """True if this kind of match lets its player take a turn back. Hotseat and tours do not."""
        return self.seat is not None and not self.hotseat and not self._match.seating.tour_mission

    @property
    def allows_invites(self) -> bool:
        """True if this kind of match can be hosted for other devices. Tours and the tutorial cannot."""
        seating = self._match.seating
        return self.seat is not None and not seating.tour_mission and not seating.tutorial

    @property
    def can_rewind(self) -> bool:
        """True if there is a turn to take back."""
        return self._match.can_rewind

    @property
    def seconds_left(self) -> float | None:
        """The time that the player at the window has left for orders, or None if there is no clock."""
        seating = self._match.seating
        return max(0, seating.planning_seconds - seating.seconds_used) if seating.planning_seconds else None

    def note_seconds_left(self, seconds: float) -> None:
        """Keeps the clock's reading, so that a save goes on with the time that was left."""
        self._match.seating.seconds_used = self._match.seating.planning_seconds - max(0, seconds)

    @property
    def companions(self) -> list[str]:
        """The sides of the people who are allied to the player at the window, and so may look on."""
        allies = self._match.settings.allies_of(self.seat.side) if self.seat else []
        return [side for side in allies if side in self._match.playing]

    def new_enemy(self) -> Unit | None:
        """The enemy whose coming into view has paused a lone player's battle in mid-turn, if there is one."""
        seat = self.seat
        if seat is None or self.hotseat or self.stage is not Stage.ORDERING or not seat.view.clock.phase:
            return None
        (report,) = seat.log(seat.report_count - 1)
        sighted = (seat.view.unit(event.unit) for event in first_sightings(report.events))
        return next((unit for unit in sighted if unit and unit.standing), None)

    def run_phase(self) -> None:
        """Has another thread run the next phase, and returns quickly. Call it until there is a new report."""
        if ahead := self._phases.poll():
            self._match.catch_up_with(ahead)

    def hand_in(self, orders: Sequence[Order]) -> Refusal | None:
        """Gives the player's orders and moves on, or returns why the first of them was refused."""
        if refused := self._player.submit(orders):
            return refused[0].reason
        self._player.ready()
        self._match.seating.seconds_used = 0
        self.move_on()
        return None

    def finish_watching(self) -> None:
        """Notes that everything so far has been shown to those at the window, and moves on."""
        if self.together:
            self._mark_all_watched()
        elif self.seat:
            for side in (self.seat.side, *self.companions):
                self._match.mark_watched(side)
        self.move_on()

    def concede(self) -> None:
        """Gives up the battle for the player at the window."""
        self._player.submit([Concede()])
        self._match.seating.seconds_used = 0
        self.move_on()

    def rehearse_walk_out(self) -> Generator[float, None, Match]:
        """Steps that play a copy of the match to its end, with the computer giving everyone's orders."""
        return walked_out(self._match)

    def adopt(self, ended: Match) -> None:
        """Makes the end that `rehearse_walk_out` came to the battle's own."""
        self._match.battle = ended.battle
        self._match.wait_for_everyone()
        self._mark_all_watched()
        self.move_on()

    def rewind(self) -> None:
        """Takes back the last turn."""
        self._phases.discard()
        self._match.rewind()
        self.move_on()

    def move_on(self) -> None:
        """Works out who has the window next and at what `stage`, and saves the match if it has come to rest."""
        match = self._match
        if not match.running and all(report.clock == DEPLOYMENT for report in match.battle.reports):
            self._mark_all_watched()  # There is nothing to watch before the battle has begun.
        match.pass_over_concessions()
        if self.seat:
            self._choose_seat(self.seat.side)
            self._set_stage(self.seat)
        else:
            self.stage = Stage.WATCHING if match.running else Stage.OVER
            self.first_unwatched = self.watcher.report_count
        if not match.running:
            self.autosave.save_soon(match.record())

    def enter_service(self) -> None:
        """If the battle has just ended, enters it in the records of the commandos from the Barracks who fought it."""
        is_over = self._match.outcome is not None
        has_just_ended = is_over and not self._was_over
        self._was_over = is_over
        if has_just_ended and self._match.people:
            self.service_faults = enter_in_barracks(self._match)

    def record(self, drafted: Sequence[Order] = ()) -> Record:
        """The match as a save holds it, as if the `drafted` orders had been given. The match is left as it was."""
        taken = len(drafted) - len(self._player.submit(drafted)) if drafted else 0
        record = self._match.record()
        for _ in range(taken):
            self._match.battle.undo()
        return record

    def match_to_host(self) -> Match:
        """The match, for a host to take over once this session is closed."""
        return self._match

    def rescue(self, drafted: Sequence[Order]) -> Path:
        """Saves the match after an unexpected error, and returns where."""
        path = self.autosave.rescue(self.record())  # First without the draft, in case that is what went wrong.
        if drafted:
            self.autosave.rescue(self.record(drafted))
        return path

    def close(self) -> None:
        """Lets the computer's thread end, and waits until the last autosave is on disk."""
        self._phases.close()
        self.autosave.finish()

    @property
    def _player(self) -> Seat:
        assert self.seat, "the computer plays every side"
        return self.seat

    def _mark_all_watched(self) -> None:
        for side in self._match.people:
            self._match.mark_watched(side)

    def _choose_seat(self, present: str) -> None:
        """Hands the window over if the `present` side has nothing left to do, or if everyone was just watching."""
        match = self._match
        if match.running or match.unwatched(present) or (present in match.waiting and not self.together):
            return
        due = match.waiting or [side for side in match.playing if match.unwatched(side)]
        if due:
            allies_due = [side for side in due if side in self.companions]
            self.seat = Seat(match, (allies_due or due)[0])
            self.covered = match.hotseat

    def _set_stage(self, seat: Seat) -> None:
        """Has a seat watch what it has not seen, or else give orders. Without fog, everyone watches together."""
        match = self._match
        self.watcher = seat
        if match.running or match.unwatched(seat.side):
            self.stage = Stage.WATCHING
            self.first_unwatched = match.unwatched(seat.side).start
            if match.hotseat and not match.settings.fog and match.battle.clock != DEPLOYMENT:
                self.watcher = Spectator(match)
                self.covered = True
        else:
            self.stage = Stage.ORDERING if seat.is_due else Stage.OVER
        match.waiting.sort(key=lambda side: side != seat.side)  # So that a save reopens in this seat.
