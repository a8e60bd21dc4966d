"""Joins two changes that were made to one character at the same time, as in two windows."""

from dataclasses import replace

from game.model.character import Character
from game.model.service import entries_beyond, with_entries

_SEPARATE_FIELDS = ("name", "notes", "ip", "pu", "appearance", "campaigns")
"""The fields that depend on no other. The rest make up the build, which must fit the character's points as a whole."""


def merged(before: Character, mine: Character, theirs: Character) -> Character | None:
    """`before` with the changes of both `mine` and `theirs`, or None if they clash. Points awarded add up."""
    both = _merged_but_for_service(*(replace(each, service=()) for each in (before, mine, theirs)))
    if both is None:
        return None
    return replace(both, service=with_entries(theirs.service, entries_beyond(mine.service, before.service)))


def _merged_but_for_service(before: Character, mine: Character, theirs: Character) -> Character | None:
    """The same as `merged`, for characters with no service records. Those never clash."""
    if theirs in (before, mine):
        return mine
    if mine == before:
        return theirs
    if not before.method == mine.method == theirs.method:
        return None
    builds = {"before": _build_of(before, before), "mine": _build_of(mine, before), "theirs": _build_of(theirs, before)}
    if builds["before"] not in (builds["mine"], builds["theirs"]):
        return None
    result = theirs if builds["mine"] == builds["before"] else mine
    for name in _SEPARATE_FIELDS:
        changes = {getattr(mine, name), getattr(theirs, name)} - {getattr(before, name)}
        if len(changes) > 1:
            return None
        if changes:
            result = replace(result, **{name: changes.pop()})
    if min(mine.earned, theirs.earned) < before.earned:
        return None
    return replace(result, earned=mine.earned + theirs.earned - before.earned)


def _build_of(character: Character, before: Character) -> Character:
    """A character with all but its build put back as it was `before`."""
    return replace(character, **{name: getattr(before, name) for name in (*_SEPARATE_FIELDS, "earned")})
