"""Running a hosted match: seats, the computer, and what outlasts a lost signal."""

import math
from threading import Event

import pytest

from components.plan import Plan
from game.devices.addresses import networks
from game.devices.invitations import Invitation
from game.devices.roster import Roster
from game.devices.venue import Venue
from game.model.orders import Refusal, SetPlan
from game.ordering.threat_watch import work_until
from game.session.autosave import Autosave, after_autosaves
from game.session.match import Match
from game.session.watchers import Spectator
from tests.support.phones import Hosted, wait_until
from tests.support.skirmish import put, scenario_of

READY = {"type": "ready"}
BOTH_HUMAN = {"commandos": "human", "aliens": "human"}


@pytest.fixture
def hosted():
    """Two friends with a commando each, against the computer, and a watcher."""
    scenario = scenario_of(put("cc", 1), put("cc", 2), put("soldier", 12, side="aliens"), fog=False)
    match = Match.begin(scenario, 1, {"commandos": "human", "aliens": "normal"}, "turn")
    seats = [Invitation("commandos", (unit.id,)) for unit in match.battle.view("commandos").squad]
    hosted = Hosted(match, [*seats, Invitation(None, only_watches=True)])
    yield hosted
    hosted.stop()


def plans(hosted):
    return hosted.do(lambda: [unit.plan for unit in hosted.match.battle.view("commandos").squad])


def test_a_seat_orders_only_its_own_unit(hosted):
    hosted.join(0).choose("Suggest")
    assert [plan == Plan() for plan in plans(hosted)] == [False, True]
    first, second = hosted.roster.seats.values()
    (refused,) = hosted.do(lambda: second.submit([SetPlan(first.units[0].id, Plan())]))
    assert refused.reason is Refusal.NOT_YOURS


def test_the_turn_waits_for_every_seat_and_for_no_watcher(hosted):
    assert isinstance(hosted.roster.watchers[hosted.roster.invitations[2]], Spectator)
    hosted.join(0).ask(READY)
    hosted.join(2).ask(READY)
    assert hosted.do(lambda: hosted.match.waiting) == ["commandos"]
    hosted.join(1).send(READY)
    wait_until(lambda: hosted.match.battle.clock.phase or hosted.match.battle.clock.turn == 2)


def test_a_phone_that_comes_back_finds_its_orders_and_can_undo_them(hosted):
    phone = hosted.join()
    phone.choose("Suggest")
    phone.close()
    assert plans(hosted)[0] != Plan()
    hosted.join().choose("Undo")
    assert plans(hosted)[0] == Plan()


def test_an_order_is_not_shown_until_it_is_on_the_disk(hosted):
    phone = hosted.join(0)
    other = hosted.join(1)
    disk_is_free = Event()
    after_autosaves(lambda: disk_is_free.wait(30))
    phone.send(READY)
    wait_until(lambda: hosted.match.ready_seats)
    other.ask({"type": "close"})
    replies = phone.replies
    disk_is_free.set()
    assert replies == 0
    wait_until(lambda: phone.replies)


def test_the_host_answers_others_while_the_computer_thinks_of_a_suggestion(hosted, monkeypatch):
    has_begun = Event()
    may_finish = Event()

    def work_when_allowed(jobs, deadline):
        has_begun.set()
        if may_finish.is_set():
            work_until(jobs, deadline)

    monkeypatch.setattr("game.devices.showing.order_buttons.work_until", work_when_allowed)
    monkeypatch.setattr("game.devices.server.LONGEST_PUTTING_OFF", 60)
    phone = hosted.join(0)
    phone.send({"type": "choose", "key": "run:Suggest:1"})
    wait_until(has_begun.is_set)
    hosted.join(1).ask({"type": "close"})
    assert plans(hosted)[0] == Plan()
    may_finish.set()
    wait_until(lambda: phone.replies)
    assert plans(hosted)[0] != Plan()


def test_ready_is_not_put_off_for_ever(hosted, monkeypatch):
    monkeypatch.setattr("game.devices.showing.order_buttons.work_until", lambda jobs, deadline: None)
    monkeypatch.setattr("game.devices.server.LONGEST_PUTTING_OFF", 0.02)
    hosted.join(0).choose("Ready")
    assert hosted.match.ready_seats


def test_a_page_that_has_failed_starts_afresh_with_its_orders(hosted, monkeypatch):
    monkeypatch.setattr("game.devices.showing.mission_dialogs.Blocks.lines", None)
    phone = hosted.join(0)
    phone.choose("Suggest")
    phone.send({"type": "choose", "key": "head:Menu:1"})
    phone.wait_to_be_dropped()
    back = hosted.join(0)
    back.send({"type": "tap", "at": [5, 5]})
    wait_until(lambda: back.replies or back.close_code)
    assert back.replies and plans(hosted)[0] != Plan()


def test_ready_can_be_taken_back_after_a_restart():
    scenario = scenario_of(put("cc", 1), put("trooper", 12), mode="hotseat")
    roster = Roster(Venue(Match.begin(scenario, 1, BOTH_HUMAN), Autosave(None)), [], "device")
    next(iter(roster.seats.values())).ready()
    roster.note_who_is_ready()
    match = Match.resume(roster.venue.match.record())
    first, _ = Roster(Venue(match, Autosave(None)), roster.invitations, "device").seats.values()
    assert match.waiting == ["aliens"]
    first.unready()
    assert first.is_due


def test_the_computer_plays_a_seat_that_it_is_handed_and_no_other(hosted):
    hosted.do(lambda: hosted.host.cancel_links(hosted.roster.invitations[1], "computer"))
    hosted.join(0).send(READY)
    wait_until(lambda: hosted.match.battle.clock.phase or hosted.match.battle.clock.turn == 2)
    ordered = {each.order.unit for each in hosted.match.battle.journal if getattr(each, "side", "") == "commandos"}
    assert ordered == set(hosted.roster.invitations[1].units)


def test_a_home_network_is_offered_first_and_a_public_address_last(monkeypatch):
    import ifaddr

    addresses = ["8.8.8.8", "172.17.0.1", "127.0.0.1", "169.254.0.9", "192.168.1.20"]
    adapters = [ifaddr.Adapter("eth", "eth", [ifaddr.IP(each, 24, "eth")]) for each in addresses]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert [each.address for each in networks()] == ["192.168.1.20", "172.17.0.1", "127.0.0.1", "8.8.8.8"]
    assert "internet" in networks()[-1].audience


def test_spare_time_goes_to_the_threats_that_a_device_waits_for(hosted):
    hosted.join(0)
    page = hosted.do(lambda: hosted.host.page_of(hosted.roster.invitations[0]))
    hosted.do(lambda: hosted.host.work_ahead(0))
    assert page.unfinished_jobs
    hosted.do(lambda: hosted.host.work_ahead(math.inf))
    assert not page.unfinished_jobs
