"""What a seat may do and see, and its JSON form."""

import json
from dataclasses import replace

import pytest

from components.plan import Plan, Program
from game.base.faults import BadInputError
from game.base.hexes import disc
from game.gm.gm_session import GmSession
from game.gm.players_seat import PlayersSeat
from game.model.edits import PaintFog
from game.model.orders import Concede, Refusal, SetPlan
from game.model.scenario import Label, Side, Zone
from game.planning.pointing import Pointing, Tool
from game.session.match import Match
from game.session.order_json import orders_from_json
from game.session.seat import Seat, shared_seats
from game.session.watchers import Spectator
from tests.support.seat_json import frame_json, offer_json, refusals_json, report_json, scenario_json, seat_json
from tests.support.skirmish import at, fire, put, scenario_of, walk

WALL = {at(q, r): "building" for q in (14, 15) for r in range(16)}
BOTH = {"west": "human", "east": "human"}
STROLL = Plan(steps=walk(2, 4))


def begun(*units, **options):
    units = units or (put("cc", 2, side="west"), put("cc", 2, 8, side="west"), put("cc", 9, side="east"))
    options = {"sides": {"west": Side(), "east": Side()}, "mode": "hotseat"} | options
    return Match.begin(scenario_of(*units, **options), 1, BOTH)


def reasons(refused):
    return [each.reason for each in refused]


def all_that_is_sent(seat):
    view = seat.view
    sent = [seat_json(seat), scenario_json(view)]
    sent += [frame_json(seat.frame(number)) for number in range(seat.report_count)]
    sent += [report_json(report, view) for report in seat.log()]
    if isinstance(seat, Seat):
        for column in (5, 9, 18, 20, 23):
            pointing = Pointing(at(column), Tool())
            sent += [offer_json(1, offer) for offer in (seat.offer(1, pointing), *seat.offers(1, pointing)) if offer]
        sent += refusals_json(seat.submit([SetPlan(id, Plan()) for id in (2, 3, 4, 5)]))
    return json.dumps(sent)


def fought(secretive):
    units = [put("cc", 2, side="west"), put("cc", 9, side="east", pu=110 if secretive else 200)]
    units += [put("cc", 23 if secretive else 20, side="east")]
    units += [put("skitter", 4, 2, side="east", hidden=True), put("skitter", 25, 12, side="east")] * secretive
    sides = {"west": Side(), "east": Side(briefing="Wait for them." * secretive)}
    zones = [Zone("trap", (at(5),), private=True)] * secretive
    match = begun(*units, cells=WALL, sides=sides, zones=zones, map_path="/maps/own.tmx" * secretive)
    west, east = Seat(match, "west"), Seat(match, "east")
    assert not west.submit([SetPlan(1, Plan((fire("laser", 2),), walk(2, 4)))])
    if secretive:
        assert not east.submit([SetPlan(3, Plan(steps=walk(23, 18), programs=(Program.EMMER_NET,)))])
    west.ready()
    east.ready()
    match.run()
    if secretive:
        assert not east.submit([SetPlan(2, Plan((fire("laser", 1),)))])
    return west, east


def test_two_battles_that_differ_only_in_secrets_give_a_seat_the_same_json():
    (plain_west, plain_east), (west, east) = fought(False), fought(True)
    sent = all_that_is_sent(west)
    assert sent == all_that_is_sent(plain_west)
    assert all(word in sent for word in ('"attacked"', '"set_plan"', "laser"))
    assert all_that_is_sent(east) != all_that_is_sent(plain_east)


def test_the_players_seat_is_sent_nothing_from_under_painted_fog():
    def shown(*units, cells=None, labels=()):
        session = GmSession.begin(replace(scenario_of(put("cc", 3), *units, cells=cells), labels=labels), 1)
        session.edit(PaintFog(tuple(disc(at(3), 3)), True))
        session.run_phase()
        return all_that_is_sent(PlayersSeat(session))

    note = Label("The key is here", at(4), private=True)
    assert shown() == shown(put("trooper", 9), put("skitter", 4, 4, hidden=True), cells=WALL, labels=(note,))
    assert shown() != shown(put("trooper", 5))


def test_a_spectator_sees_no_plan_and_no_hidden_unit():
    match = begun(put("cc", 2, side="west"), put("cc", 9, side="east"), put("cc", 4, 8, side="west", hidden=True))
    Seat(match, "west").submit([SetPlan(1, STROLL)])
    view = Spectator(match).view
    assert (view.side, list(view.units), view.units[1].plan) == (None, [1, 2], Plan())


def test_an_offer_can_be_sent_back_as_an_order():
    seat = Seat(begun(), "west")
    offer = json.loads(json.dumps(offer_json(1, seat.offer(1, Pointing(at(4), Tool())))))
    assert not seat.submit(orders_from_json([offer["order"]], "phone"))
    assert seat.view.units[1].plan.steps == walk(2, 4)


def test_a_seat_orders_only_its_own_units_and_only_at_its_pause():
    match = begun()
    west = Seat(match, "west")
    assert reasons(west.submit([SetPlan(3, Plan()), SetPlan(1, STROLL), SetPlan(99, Plan())])) == [
        Refusal.NOT_YOURS,
        Refusal.NOT_YOURS,
    ]
    assert west.offer(3, Pointing(at(4), Tool())) is None and west.offers(1, Pointing(at(-90), Tool())) == []
    west.ready()
    assert reasons(west.submit([SetPlan(1, Plan()), Concede()])) == [Refusal.NOT_NOW] * 2
    assert (west.view.units[1].plan, match.waiting) == (STROLL, ["east"])


def test_a_side_that_is_shared_is_ready_when_all_its_seats_are():
    match = begun()
    first, second = shared_seats(match, "west", [[], [2]])
    assert [[unit.id for unit in seat.units] for seat in (first, second)] == [[1], [2]]
    assert reasons(second.submit([SetPlan(1, STROLL), Concede()])) == [Refusal.NOT_YOURS] * 2
    for _ in range(2):
        first.ready()
        assert "west" in match.waiting and second.is_due and not first.is_due
        second.ready()
        assert match.waiting == ["east"]
        match.ready("east")
        match.run()


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ({"is": "concede"}, "phone: orders: is {'is': 'concede'}, not a list"),
        ([{"is": "concede"}, {"is": "set_plan", "unit": 1}], "phone: orders[2].plan: is missing"),
        (
            [{"is": "set_plan", "unit": 1, "plan": {"stpes": []}}],
            "orders[1].plan.stpes: is not a key that belongs here",
        ),
        ([{"is": "deploy", "unit": 1, "to": [1, "x"]}], "orders[1].to[2]"),
        ([{"is": "set_vitals", "unit": 1, "ip": 999}], '"set_vitals" is unknown'),
    ],
)
def test_malformed_orders_are_refused_with_their_place(data, said):
    with pytest.raises(BadInputError) as error:
        orders_from_json(data, "phone")
    assert said in str(error.value)


def test_a_spectators_log_does_not_tell_what_a_unit_did_while_it_was_hidden():
    match = begun(put("cc", 2, side="west", hidden=True), put("cc", 9, side="east"), fog=False)
    assert not Seat(match, "west").submit([SetPlan(1, Plan(actions=(fire("laser", 2, cycle=2),), steps=walk(2, 4)))])
    while not match.battle.view("east").unit(1):
        match.step()
    spectator = Spectator(match)
    assert spectator.log() == [spectator.frame(number).report for number in range(spectator.report_count)]
    earlier = [event for report in spectator.log()[:-1] for event in report.events]
    assert [event for event in earlier if getattr(event, "unit", None) == 1] == []
