"""Invite in the window, with phones on 127.0.0.1."""

import threading

import pytest

from components.plan import Plan
from game.devices.connection import LINK_CANCELLED
from game.files.saves.storage import list_saves
from game.gm.journey import OpenTable, go_to_new_map
from game.gm.table_fog import choose_fog
from game.model.edits import RollDice, SupplyDice
from game.model.orders import Refusal, SetPlan
from game.session.match import Match
from game.ui import destinations
from game.ui.battle.screen import BattleScreen
from game.ui.invite.host_screen import HostScreen
from game.ui.menu.main_menu import MainMenu
from tests.support.driver import Driver
from tests.support.gm_table import Gm
from tests.support.phones import Phone, fetch, wait_until
from tests.support.skirmish import fire, put, scenario_of

READY = {"type": "ready"}


@pytest.fixture(autouse=True)
def no_server_is_left_running():
    yield
    Driver.latest.destroy()
    assert not servers()


def servers():
    return [thread for thread in threading.enumerate() if thread.name == "server"]


def scenario(*others, **options):
    units = (put("cc", 1, name="Ada"), put("cc", 2, name="Bo"), put("cc", 8, side="aliens", name="Grub"))
    return scenario_of(*units, *others, **options)


def hotseat():
    match = Match.begin(scenario(mode="hotseat"), 1, {"commandos": "human", "aliens": "human"})
    user = Driver(MainMenu())
    user.window.go_to(destinations.Battle(match))
    user.step()
    user.click("Invite…")
    assert user.sees("this computer only") and not servers()
    user.click("Open")
    return user, match


def link_on_show(user):
    return next((text for text in user.texts() if text.startswith("http")), None)


def scan(user, seat):
    user.click(seat)
    phone = Phone(link_on_show(user))
    wait_until(lambda: phone.texts, user.step)
    user.step()
    return phone


def table(aliens="normal", *others):
    gm = Gm(scenario(*others))
    gm.session.set_side_player("aliens", aliens)
    gm.run()
    gm.press("ctrl+i")
    gm.click("Open")
    phone = scan(gm, "Commandos")
    gm.click("Done")
    return gm, phone


def test_a_phone_and_the_window_play_a_turn_and_the_shared_screen_names_no_unit():
    user, match = hotseat()
    phone = scan(user, "Aliens")
    assert user.sees("Connected · giving orders") and not link_on_show(user)
    phone.ask(READY, user.step)
    assert user.sees("Connected · ready") and not user.faults_at_every_size()
    user.click("Play here: Commandos")
    user.press("s", "space")
    wait_until(lambda: match.battle.clock.turn == 2, user.step)
    user.step()
    assert isinstance(user.screen, HostScreen) and user.sees("Turn 2")
    assert not any(user.sees(name) for name in ("Ada", "Bo", "Grub"))
    user.press("enter")
    assert user.screen.queue


def test_a_share_at_the_window_orders_only_its_own_unit():
    user, _ = hotseat()
    for label in ("Share out…", "Show them", "One each", "Share out"):
        user.click(label)
    assert user.sees("Commandos, seat 2") and not user.sees("Bo")
    user.press("enter")
    assert [unit.name for unit in user.screen.orders.squad] == ["Ada"]


def test_taking_a_seat_over_cancels_its_link_and_keeps_its_orders():
    user, match = hotseat()
    link = link_on_show(user)
    phone = scan(user, "Commandos")
    phone.choose("Suggest", user.step)
    user.click("Take over")
    user.press("enter")
    assert phone.wait_to_be_dropped(user.step) == LINK_CANCELLED
    assert fetch(link).status == 404
    user.click("Play here: Commandos")
    assert user.screen.orders.unit.plan != Plan()
    assert match.waiting == ["commandos", "aliens"]


def test_a_phone_that_takes_the_windows_seat_clears_its_secrets_from_the_window():
    user, match = hotseat()
    link = link_on_show(user)
    user.press("enter", "s", "escape")
    phone = Phone(link)
    wait_until(lambda: phone.texts, user.step)
    assert isinstance(user.screen, HostScreen)
    assert match.battle.view("commandos").squad[0].plan != Plan()


def test_the_host_can_stop_waiting():
    user, match = hotseat()
    user.click("Stop waiting…")
    user.click("Run")
    wait_until(lambda: match.battle.clock.turn == 2, user.step)


def test_links_work_again_when_the_autosave_is_next_hosted():
    user, _ = hotseat()
    link = link_on_show(user)
    user.press("escape")
    user.click("Save and leave")
    assert not servers()
    (save,) = list_saves()
    user.window.go_to(destinations.SavedBattle(save.path))
    user.step()
    assert not servers()
    user.click("Invite…")
    user.click("Open")
    assert fetch(link).status == 200
    user.press("escape")
    user.click("Play at this window")
    assert isinstance(user.screen, BattleScreen) and user.screen.session.covered and not servers()


def test_the_table_runs_by_itself_only_if_the_gm_has_nobody_to_order():
    gm, phone = table(aliens="human")
    start = gm.view.clock
    phone.ask(READY, gm.step)
    gm.step(1)
    assert gm.sees("1 of 1 ready") and gm.view.clock == start
    gm.session.set_side_player("aliens", "normal")
    wait_until(lambda: gm.view.clock > start, gm.step)
    gm.wait()
    gm.step()
    assert gm.sees("0 of 1 ready")


def test_a_players_order_is_a_step_for_the_gm_and_no_other_side_takes_one():
    gm, phone = table()
    phone.choose("Suggest", gm.step)
    assert gm.named("Ada").plan != Plan()
    gm.press("ctrl+z")
    assert gm.named("Ada").plan == Plan()
    seat = next(iter(gm.table_screen.invites.hosting.host.roster.seats.values()))
    assert seat.submit([SetPlan(gm.named("Grub").id, Plan())])[0].reason is Refusal.NOT_YOURS


def test_a_seat_sees_through_the_gms_fog_and_nothing_passes_the_curtain():
    gm, phone = table()
    seat = next(iter(gm.table_screen.invites.hosting.host.roster.seats.values()))
    assert seat.view.revealed is not None
    gm.press("ctrl+b")
    phone.ask(READY, gm.step)
    assert "curtain" in phone.texts[-2]
    heard = len(phone.texts)
    choose_fog(gm.session, "rules")
    gm.run()
    assert len(phone.texts) == heard and not seat.has_said_ready
    gm.press("ctrl+b")
    wait_until(lambda: len(phone.texts) > heard, gm.step)


def test_what_was_done_behind_the_curtain_or_before_invite_is_never_told():
    gm = Gm(scenario())
    gm.run()
    gm.session.edit(RollDice(1, 6, title="Early"))
    gm.press("ctrl+i")
    gm.click("Open")
    phone = scan(gm, "Commandos")
    gm.click("Done")
    for title in ("Backstage", "Openly"):
        gm.press("ctrl+b")
        gm.step()
        gm.session.edit(RollDice(1, 6, title=title))
        gm.step()
    wait_until(lambda: "Openly" in str(phone.texts), gm.step)
    assert "Early" not in str(phone.texts) and "Backstage" not in str(phone.texts)


def test_the_gm_asks_a_player_for_real_dice():
    gm, phone = table(aliens="human")
    gm.session.asks_for = "dice"
    gm.session.pause = "turn"
    assert gm.session.order(SetPlan(gm.named("Ada").id, Plan((fire("laser", gm.named("Grub").id),)))) is None
    gm.run()
    assert not phone.parts["dice"]
    gm.click("Ask the players for their own dice")
    wait_until(lambda: phone.parts["dice"], gm.step)
    assert [each["label"] for each in phone.parts["dice"]] == ["Ada: attack"]
    phone.ask({"type": "dice", "faces": ["7 8"]}, gm.step)
    gm.click("Run the phase")
    assert [entry.faces for entry in gm.session.battle.journal if isinstance(entry, SupplyDice)] == [(7, 8)]


def test_a_request_for_dice_does_not_tell_that_a_hidden_enemy_is_about_to_fire():
    gm, phone = table("human", put("cc", 12, side="aliens", hidden=True, name="Lurker"))
    gm.session.asks_for = "dice"
    gm.session.pause = "turn"
    for name, target in (("Ada", "Grub"), ("Lurker", "Bo")):
        assert gm.session.order(SetPlan(gm.named(name).id, Plan((fire("laser", gm.named(target).id),)))) is None
    gm.run()
    assert gm.sees("initiative")
    gm.click("Ask the players for their own dice")
    wait_until(lambda: phone.parts["dice"], gm.step)
    assert [each["label"] for each in phone.parts["dice"]] == ["Ada: attack"]


def test_two_tables_that_differ_only_in_secrets_send_a_phone_the_same_bytes():
    def sent(*lurkers):
        gm, phone = table("human", *lurkers)
        for unit in [unit for unit in gm.view.units.values() if unit.name == "Lurker"]:
            assert gm.session.order(SetPlan(unit.id, Plan(leave=True))) is None
            gm.step()
            assert gm.session.edit(RollDice(1, 6, secret=True)) is None
            gm.step()
            gm.session.undo()
            gm.step()
        phone.ask({"type": "close"}, gm.step)
        return phone.texts[: max(number for number, text in enumerate(phone.texts) if '"reply"' in text)]

    assert sent() == sent(put("skitter", 12, side="aliens", hidden=True, name="Lurker"))


def test_the_links_follow_the_party_to_another_map_behind_the_curtain():
    gm, phone = table()
    hosting = gm.table_screen.invites.hosting
    link = hosting.host.link_to(hosting.host.roster.invitations[0])
    here = OpenTable(gm.session, hosting.venue.autosave)
    gm.table_screen._arrive(go_to_new_map(here, [gm.named("Bo").id], scenario_of(put("cc", 2), title="Beyond")))
    assert phone.wait_to_be_dropped(gm.step) != LINK_CANCELLED
    phone = Phone(link)
    phone.ask({"type": "close"}, gm.step)
    assert not phone.parts
    gm.press("ctrl+b")
    wait_until(lambda: phone.parts, gm.step)
    assert "Bo" in str(phone.parts) and "Ada" not in str(phone.parts)


def test_the_windows_player_watches_the_end_and_then_everyone_sees_the_results():
    user, match = hotseat()
    phone = scan(user, "Aliens")
    for label in ("Menu", "Concede…", "Give up"):
        phone.choose(label, user.step)
    assert match.outcome and user.sees("The battle is over")
    user.click("Play here: Commandos")
    user.settle(until=lambda: isinstance(user.screen, HostScreen))
    user.step()
    user.click("See the results")
    assert type(user.screen).__name__ == "DebriefScreen" and not servers()
