"""A format-1 journal, and what its later events tell of where a unit stood earlier."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.files.migrations import Document
from game.files.saves.format_1.spelling import Entity

Place = list[int]
"""A hex as JSON."""

When = tuple[int, int]
"""The number of a journal entry, and of an event in its report. The entry itself comes before event 0."""

MOVES = ("stepped", "leapt", "shoved")
"""The tags of the events in which a unit changes hex."""


class JournalItem(NamedTuple):
    """A journal entry and its report, both in format 2's spelling."""

    entry: Document
    report: Document | None

    @property
    def events(self) -> list[Document]:
        """All that the entry made happen."""
        return self.report["events"] if self.report else []


class PlaceFinder:
    """Format 1 did not record where a unit arrived, rose or split off, but the next thing that it did often shows."""

    def __init__(self, journal: list[JournalItem], final_state: list[Entity]) -> None:
        self._times: defaultdict[int, list[When]] = defaultdict(list)
        self._places: defaultdict[int, list[Place | None]] = defaultdict(list)
        """For each unit, where it was at each of its `_times`. None means that it left a place that is not known."""
        for number, item in enumerate(journal):
            for id in _moved_by_entry(item.entry):
                self._add(id, (number, -1), None)
            for event_number, event in enumerate(item.events):
                for id, place in _places_in_event(event):
                    self._add(id, (number, event_number), place)
        for id, entity in enumerate(final_state):
            last_place = entity.get("position") or entity.get("departed")
            self._add(id, (len(journal), 0), last_place["at"] if last_place else None)

    def place_after(self, id: int, when: When) -> Place | None:
        """Where a unit stood just after an event, if anything later shows it."""
        following = bisect_right(self._times[id], when)
        return self._places[id][following]

    def _add(self, id: int, when: When, place: Place | None) -> None:
        self._times[id].append(when)
        self._places[id].append(place)


def _moved_by_entry(entry: Document) -> Iterator[int]:
    """The entity that an order or an edit moves without saying where it was."""
    if entry["is"] in ("drag", "remove"):
        yield entry["thing"]
    elif entry["is"] == "ordered" and entry["order"]["is"] == "deploy":
        yield entry["order"]["unit"]


def _places_in_event(event: Document) -> Iterator[tuple[int, Place | None]]:
    """The entities whose places an event shows, or hides from then on."""
    if event["is"] in MOVES:
        yield event["unit"], event["origin"]
    elif event["is"] == "attacked":
        if not event["blast"]:
            yield event["unit"], event["origin"]
        if event["target"] is not None:
            yield event["target"], event["at"]
    elif event["is"] == "rose":
        yield event["unit"], None
    elif event["is"] == "acted" and event["deed"] == "pick_up":
        yield event["item"], None
