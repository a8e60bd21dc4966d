"""Tells a page what has happened: the lines of its log, and an animation of each phase that it saw anything of.

No report's number is sent, and a report that tells the seat nothing leaves no trace, since the GM's secret edits are
reports too.
"""

from typing import NamedTuple

from game.devices.showing.ground_tiles import GroundTiles
from game.devices.showing.known_ground import KnownGround
from game.devices.showing.messages import Message, rounded
from game.devices.showing.phases import animation_of
from game.devices.showing.pictures import Pictures
from game.devices.showing.scenery import head_of, scenery_of
from game.draw.art import css
from game.model.record import Frame, SideReport
from game.ordering.battle_log import BattleLog
from game.session.watchers import Watcher

TURNS_IN_A_NEW_LOG = 3
MOST_LINES_IN_A_WELCOME = 300


class _Place(NamedTuple):
    """A place among a watcher's reports."""

    reports_before: int
    bookmark: object


class Story:
    """Follows a watcher's reports. A page that has been away is shown only the latest turn of those that it missed."""

    def __init__(self, watcher: Watcher, title: str, tiles: GroundTiles, pictures: Pictures) -> None:
        self._watcher = watcher
        self._title = title
        self._tiles = tiles
        self._pictures = pictures
        self._known_ground = KnownGround()
        self._read = _Place(0, None)
        self._told = _Place(0, None)
        """Just after the last report that told the seat anything."""
        self._start_log()

    def has_news(self) -> bool:
        """True if `catch_up` has something to tell. It passes over any reports that tell the seat nothing."""
        if self._is_undone(self._told):
            return True
        if self._is_undone(self._read):
            self._read = self._told
        for number in range(self._read.reports_before, self._watcher.report_count):
            if self._tells_anything(number, self._watcher.frame(number).report):
                return True
            self._read = self._place_after(number + 1)
        return False

    def whole_log(self) -> Message:
        """The latest lines, in place of any that the page has."""
        return self._log_from(max(0, len(self._log.lines) - MOST_LINES_IN_A_WELCOME)) | {"afresh": True}

    def catch_up(self) -> list[Message]:
        """The animations and the lines of the new reports. If one that was told is undone, the log starts afresh."""
        watcher = self._watcher
        if not self.has_news():
            return []
        if self._is_undone(self._told):
            self._start_log()
            return [self.whole_log()]
        first_to_animate = watcher.reports_of_turn(watcher.latest_turn).start
        messages = []
        for number in range(self._read.reports_before, watcher.report_count):
            frame = watcher.frame(number)
            if number >= first_to_animate and (phase := self._phase_of(frame)):
                messages.append(phase)
            line_count = len(self._log.lines)
            self._add_to_log(number, frame.report)
            if len(self._log.lines) > line_count:
                messages.append(self._log_from(line_count))
        self._read = self._place_after(watcher.report_count)
        return messages

    def last_turn(self) -> list[Message]:
        """The animations of the latest turn."""
        frames = map(self._watcher.frame, self._watcher.reports_of_turn(self._watcher.latest_turn))
        return list(filter(None, map(self._phase_of, frames)))

    def _start_log(self) -> None:
        watcher = self._watcher
        self._told = self._place_after(0)
        self._log = BattleLog(sums_up=watcher.side is not None)
        first = watcher.reports_of_turn(watcher.latest_turn + 1 - TURNS_IN_A_NEW_LOG).start
        for number, report in enumerate(watcher.log(first), first):
            self._add_to_log(number, report)
        self._read = self._place_after(watcher.report_count)

    def _add_to_log(self, number: int, report: SideReport) -> None:
        if self._tells_anything(number, report):
            self._log.add([report], self._watcher.view)
            self._told = self._place_after(number + 1)

    def _tells_anything(self, number: int, report: SideReport) -> bool:
        watcher = self._watcher
        clock_after = watcher.clock_of(number + 1) if number + 1 < watcher.report_count else watcher.view.clock
        return bool(report.events) or clock_after != report.clock

    def _place_after(self, count: int) -> _Place:
        return _Place(count, self._watcher.bookmark(count))

    def _is_undone(self, place: _Place) -> bool:
        return self._watcher.bookmark(place.reports_before) is not place.bookmark

    def _log_from(self, first: int) -> Message:
        grid = self._watcher.view.board.grid
        lines = [
            {
                "clock": f"{line.clock.turn}.{line.clock.phase}" if line.clock.turn else "",
                "words": line.text,
                "detail": line.detail,
                "colour": css(colour),
                "summary": line.tone == "summary",
                "at": None if line.at is None else rounded(grid.centre(line.at)),
            }
            for line, colour in zip(self._log.lines[first:], self._log.colours[first:], strict=True)
        ]
        return {"type": "log", "first": first, "lines": lines}

    def _phase_of(self, frame: Frame) -> Message | None:
        if not frame.report.events:
            return None
        before = self._known_ground.only_in(frame.before)
        after = self._known_ground.only_in(frame.after)
        animation = animation_of(Frame(before, frame.report, after), self._pictures)
        if animation is None:
            return None
        return animation | {
            "type": "phase",
            "head": head_of(before, frame.report.clock, self._title),
            "before": scenery_of(frame.before, before, self._tiles, self._pictures),
            "after": scenery_of(frame.after, after, self._tiles, self._pictures),
        }
