"""A phase that runs in another thread shows nothing of itself until it is whole, and changes no result."""

from game.session.match import Match
from tests.support.battle_screens import shipped


def computers_at_ferry_road():
    return Match.begin(shipped("ferry-road"), 3, {"commandos": "normal"})


def test_a_match_stays_as_it_is_until_it_catches_up_and_then_is_as_if_it_had_stepped():
    match = computers_at_ferry_road()
    plain = computers_at_ferry_road()
    for _ in range(13):
        view = match.battle.view("commandos")
        ahead = match.stepping_ahead()()
        assert match.battle.view("commandos") is view
        assert match.battle.view("aliens").units == plain.battle.view("aliens").units
        assert (match.battle.clock, len(match.battle.journal)) == (plain.battle.clock, len(plain.battle.journal))
        match.catch_up_with(ahead)
        assert match.battle.reports[-1].events == plain.step().events


def test_a_match_whose_step_is_abandoned_plays_on_the_same():
    match = computers_at_ferry_road()
    plain = computers_at_ferry_road()
    for _ in range(6):
        match.stepping_ahead()()
        assert match.step().events == plain.step().events
    assert list(match.battle.journal) == list(plain.battle.journal)


def test_a_pause_begins_only_once_the_match_has_caught_up():
    match = Match.begin(shipped("ferry-road"), 3, pause="phase")
    match.ready("commandos")
    while match.running:
        ahead = match.stepping_ahead()()
        assert match.running
        match.catch_up_with(ahead)
    assert match.waiting == ["commandos"]
