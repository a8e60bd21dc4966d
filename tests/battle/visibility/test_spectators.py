"""What everyone may see on a screen that the players of all sides watch together."""

from components.plan import Plan
from components.vitals import Power
from game.battle.visibility.spectators import spectator_report, spectator_view
from game.model.events import Attacked, PowerChanged, Sighted, Stepped
from game.model.scenario import Side, Zone
from systems.actions.scan import Scan
from tests.support.skirmish import Skirmish, at, fire, put, walk


def watched(battle):
    frames = [battle.frame(None, number) for number in range(len(battle.reports))]
    return [
        spectator_report(report, frame.before, frame.after)
        for report, frame in zip(battle.reports, frames, strict=True)
    ]


def test_spectators_see_every_unit_from_outside_and_no_hidden_or_awaited_one():
    units = put("cc", 2), put("cc", 4, hidden=True), put("cc", 6, turn=3), put("skitter", 9)
    view = spectator_view(Skirmish.of(*units, fog=False).plan(1, fire("laser", 4)).view(None))
    assert (list(view.units), view.side) == ([1, 4], None)
    assert (view.units[1].plan, Power in view.units[1]) == (Plan(), False)


def test_spectators_get_no_sides_briefing_private_zone_ghosts_or_hidden_loads():
    sides = {"commandos": Side(deploy="camp", briefing="Ours"), "aliens": Side(briefing="Theirs")}
    units = put("cc", 2), put("skitter", 9), put("cc", 4, hidden=True, items=("battery",))
    battle = Skirmish.of(*units, fog=False, sides=sides, zones=[Zone("camp", (at(2),), private=True)])
    view = spectator_view(battle.view(None))
    assert battle.view("commandos").items and battle.view("commandos").zones
    assert (view.items, view.zones, view.ghosts) == ({}, {}, ())
    assert [side.briefing for side in view.settings.sides.values()] == ["", ""]
    assert not {"commandos", "aliens"} & set(view.knowledge)


def test_spectators_do_not_see_a_hidden_unit_that_one_side_has_found():
    battle = Skirmish.of(put("cc", 2), put("skitter", 6, hidden=True), fog=False, seed=1).plan(1, Scan(5))
    battle.through(5)
    assert 2 in battle.view("commandos").units
    assert list(spectator_view(battle.view(None)).units) == [1]
    assert not any(2 in report.cast for report in watched(battle))


def test_spectators_read_neither_a_teams_own_events_nor_its_hidden_units_deeds():
    battle = Skirmish.of(put("cc", 2), put("cc", 2, 8, hidden=True), put("skitter", 9), fog=False, seed=1)
    battle.plan(1, fire("laser", 3)).plan(2, steps=walk(2, 4, 8)).through(10)
    secret = {PowerChanged, Sighted, Stepped}
    assert all(battle.seen(kind, "commandos") for kind in secret)
    kinds = {type(event) for report in watched(battle) for event in report.events}
    assert Attacked in kinds and not kinds & secret
