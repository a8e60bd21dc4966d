"""A new kind of event is secret by default, and names no unit that its reader does not know of."""

from dataclasses import is_dataclass
from typing import NamedTuple, get_args, get_type_hints

import pytest

from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId
from game.base.quick_dataclass import dataclass
from game.base.tagged import kinds_of
from game.battle.visibility.event_fields import ids_in
from game.battle.visibility.reports import report_for
from game.battle.visibility.witnessing import witnessed
from game.model.event_kinds import Audience, Event, Public, UnitEvent
from game.model.record import Report
from tests.support.skirmish import Skirmish, at, put
from tests.support.staging import SCREEN

WATCHER = 1
IN_VIEW = 2
UNSEEN = 3


@dataclass(frozen=True)
class NoAudience(UnitEvent):
    loudness: Public[int] = 0


@dataclass(frozen=True)
class NoAudienceOrUnit(Event):
    pass


@dataclass(frozen=True)
class PartlyPublic(UnitEvent):
    AUDIENCE = Audience.ONLOOKERS
    loudness: Public[int] = 0
    password: str = ""
    at: Hex | None = None


@dataclass(frozen=True)
class SecretRequired(UnitEvent):
    AUDIENCE = Audience.ONLOOKERS
    password: str


@dataclass(frozen=True)
class NamesUnits(UnitEvent):
    AUDIENCE = Audience.ONLOOKERS
    friend: Public[UnitId | None] = None
    crowd: Public[tuple[UnitId | None, ...]] = ()
    scores: Public[tuple[tuple[int, UnitId | None], ...]] = ()
    pair: Public[tuple[UnitId | None, tuple[UnitId | None, ...]] | None] = None
    number: Public[int] = 0
    item: Public[EntityId | None] = None
    at: Public[Hex | None] = None


@dataclass(frozen=True)
class MustName(UnitEvent):
    AUDIENCE = Audience.ONLOOKERS
    friend: Public[UnitId]


@pytest.fixture(scope="module")
def scene():
    return Skirmish.of(put("cc", 2), put("skitter", 6), put("skitter", 20), cells=SCREEN).scene


def told(scene, event, team="commandos"):
    """A team's copy of one event, or None."""
    return next(iter(witnessed([event], scene, scene, team)), None)


@pytest.mark.parametrize("team", ["commandos", "aliens"])
@pytest.mark.parametrize("event", [NoAudience(IN_VIEW, 5), NoAudienceOrUnit()])
def test_an_event_with_no_audience_reaches_no_team_not_even_its_units_own(scene, event, team):
    assert told(scene, event, team) is None


def test_the_gm_reads_an_event_with_no_audience(scene):
    report = Report(scene.clock, (NoAudience(UNSEEN),), {"commandos": (), "aliens": ()})
    assert report_for(scene, report, None).events == (NoAudience(UNSEEN),)


def test_fields_that_are_not_marked_public_are_for_the_units_own_team(scene):
    event = PartlyPublic(IN_VIEW, loudness=5, password="swordfish", at=at(30))
    assert told(scene, event, "aliens") == event
    assert told(scene, event) == PartlyPublic(IN_VIEW, loudness=5)


def test_a_secret_field_with_no_default_withholds_the_event(scene):
    event = SecretRequired(IN_VIEW, "swordfish")
    assert told(scene, event, "aliens") == event
    assert told(scene, event) is None


def test_onlookers_learn_nothing_of_a_unit_out_of_view(scene):
    assert told(scene, PartlyPublic(UNSEEN, loudness=5)) is None


@pytest.mark.parametrize(
    ("field", "whole", "blanked"),
    [
        ("friend", UNSEEN, None),
        ("crowd", (WATCHER, UNSEEN, IN_VIEW), (WATCHER, None, IN_VIEW)),
        ("scores", ((UNSEEN, UNSEEN), (7, IN_VIEW), (8, None)), ((UNSEEN, None), (7, IN_VIEW), (8, None))),
        ("pair", (UNSEEN, (IN_VIEW, UNSEEN)), (None, (IN_VIEW, None))),
    ],
)
def test_an_unknown_units_id_is_blanked_wherever_its_type_appears_and_takes_the_hexes_with_it(
    scene, field, whole, blanked
):
    event = NamesUnits(IN_VIEW, number=UNSEEN, at=at(20), **{field: whole})
    assert told(scene, event) == NamesUnits(IN_VIEW, number=UNSEEN, **{field: blanked})
    assert told(scene, event, "aliens") == event


def test_a_teams_own_event_does_not_name_a_unit_that_it_does_not_know_of(scene):
    assert told(scene, NamesUnits(WATCHER, friend=UNSEEN, crowd=(IN_VIEW,))) == NamesUnits(WATCHER, crowd=(IN_VIEW,))


def test_an_event_that_cannot_leave_an_unknown_unit_blank_is_withheld(scene):
    assert told(scene, MustName(IN_VIEW, UNSEEN)) is None
    assert told(scene, MustName(IN_VIEW, WATCHER)) == MustName(IN_VIEW, WATCHER)


def test_the_ids_in_an_event_are_found_by_their_types():
    event = NamesUnits(1, friend=2, crowd=(3, None), scores=((99, 4),), pair=(5, (6,)), number=98, item=7, at=at(97))
    assert ids_in(event) == [1, 2, 3, 4, 5, 6, 7]


def holds_id(annotation, kinds, in_record=False):
    """True if a type holds an id that blanking would miss: one of `kinds`, or any id inside a record."""
    if annotation in kinds or (in_record and annotation in (UnitId, EntityId)):
        return True
    if is_dataclass(annotation) or hasattr(annotation, "_fields"):
        return any(holds_id(each, kinds, in_record=True) for each in get_type_hints(annotation).values())
    return any(holds_id(each, kinds, in_record) for each in get_args(annotation))


class Pair(NamedTuple):
    unit: UnitId


def test_no_event_has_a_field_in_which_a_units_id_would_escape_blanking():
    assert holds_id(tuple[Pair, ...] | None, ())
    found = {
        f"{kind.__name__}.{name}"
        for kind in kinds_of(Event).values()
        for name, annotation in get_type_hints(kind).items()
        if holds_id(annotation, (EntityId,))
    }
    for_the_gm_alone = {"Edited.thing"}
    in_the_units_hands = {"Acted.item", "Seized.item"}
    assert found == for_the_gm_alone | in_the_units_hands
