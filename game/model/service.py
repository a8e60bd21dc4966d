"""A commando's service record: an entry for each battle, from which every total is worked out."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import field
from typing import Literal

from game.base.quick_dataclass import dataclass
from game.model.definitions import Count, HandWritten

BattleResult = Literal["won", "drawn", "lost", "unfinished"]


@dataclass(frozen=True)
class ServiceEntry(HandWritten):
    """What a commando did in one battle. The field names are the keys of a [[service]] table in its file."""

    mission: str
    result: BattleResult
    kills: dict[str, Count] = field(default_factory=dict)
    """How many enemies it felled, by the name of their type."""
    down: Count = 0
    """How many times it fell."""
    battle: str = ""
    """Tells this battle from every other, so that it is counted once. An entry that was typed by hand needs none."""


Service = tuple[ServiceEntry, ...]
"""A whole record, the earliest battle first."""


def with_entries(service: Service, entries: Iterable[ServiceEntry]) -> Service:
    """`service` with `entries` added. Each takes the place of any earlier entry for the same battle."""
    joined = list(service)
    for entry in entries:
        battles = [each.battle for each in joined]
        if entry.battle and entry.battle in battles:
            joined[battles.index(entry.battle)] = entry
        else:
            joined.append(entry)
    return tuple(joined)


def entries_beyond(service: Service, earlier: Service) -> list[ServiceEntry]:
    """The entries of `service` that `earlier` does not have."""
    return [entry for entry in service if entry not in earlier]


def kills_by_type(service: Service) -> list[tuple[str, int]]:
    """The name of each type of enemy that has been felled and how many, the most first."""
    kills = Counter[str]()
    for entry in service:
        kills += Counter(entry.kills)
    return kills.most_common()


def result_for(side: str, winners: tuple[str, ...]) -> Literal["won", "drawn", "lost"]:
    """How a finished battle went for a side, given the sides that won it."""
    if side in winners:
        return "won"
    return "lost" if winners else "drawn"
