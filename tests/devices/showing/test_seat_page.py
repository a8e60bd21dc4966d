"""What the messages of a page do."""

import base64
import io
import random
from dataclasses import replace

import pytest
from PIL import Image

from components.actions import Special
from components.networks import Verb
from game.base.dice import Occasion, Roll
from game.devices.showing.seat_page import DiceRequest, Nonsense
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.model.scenario import Handout, Preparation, Side, Zone
from game.model.triggers import Trigger
from game.rules.doors import door_at
from game.session.match import Match
from game.session.seat import Seat, shared_seats
from game.session.watchers import Spectator
from systems.triggers.causes import TurnComes
from systems.triggers.effects import ShowHandout, ShowMessage
from tests.support.networks import asset, network_scenario
from tests.support.skirmish import at, put, scenario_of, walk
from tests.support.tabs import Tab

SIDES = {"commandos": Side(player="human"), "aliens": Side(player="human")}


def begun(*units, **options):
    units = units or (put("cc", 3, name="Ada"), put("cc", 3, 8, name="Bo"), put("trooper", 12))
    return Match.begin(scenario_of(*units, **{"sides": SIDES, "mode": "hotseat"} | options), 1)


def tab_on(match):
    return Tab(Seat(match, "commandos"))


def plan(match, id=1):
    return match.battle.view(None).units[id].plan


def run_turn(match):
    for side in match.waiting:
        Seat(match, side).ready()
    match.run()


def test_a_tap_shows_the_offer_and_a_second_gives_it_to_the_battle_at_once():
    match = begun()
    tab = tab_on(match)
    tab.tap(at(6))
    assert "Move 3 hexes" in tab.words("panel") and "Threat: " in tab.words("panel") and not plan(match).steps
    tab.tap(at(6))
    assert plan(match).steps == walk(3, 6)
    tab.send("hold", at(8))
    tab.press("dialog", "Add to the route")
    assert plan(match).steps == walk(3, 8)
    for steps in (walk(3, 6), ()):
        tab.press("run", "Undo")
        assert plan(match).steps == steps
    tab.press("run", "Undo")
    assert tab.of_type("notice")[-1]["words"] == "Nothing to undo."


def test_a_shot_shows_its_odds_and_whom_a_stray_could_hit():
    tab = tab_on(begun(put("cc", 3), put("civilian", 15), put("trooper", 11), switches=["strays"]))
    tab.tap(at(11))
    assert all(words in tab.words("panel") for words in ("to hit", "A stray shot could hit", "Power"))


def test_boosts_called_shots_specials_and_programs_are_all_within_reach():
    match = begun(put("cc", 3), put("soldier", 4, side="aliens"), rules="advanced")
    tab = tab_on(match)
    tab.send("hold", at(4))
    tab.press("dialog", "Laser at")
    for label in ("Aim", "More kick", "Call the shot"):
        tab.press("panel", label)
    tab.press("dialog", "Head")
    tab.press("panel", "If no shot")
    tab.press("dialog", "Hold fire")
    attack = plan(match).actions[0]
    assert (attack.aim, attack.kick > 0, attack.called, attack.hold) == (True, True, "head", True)
    tab.send("hold", at(4))
    tab.press("dialog", "Grapple")
    assert Special.GRAPPLE in [action.special for action in plan(match).actions]
    tab.press("bar", "More")
    tab.press("dialog", "Ultraspeed")
    assert plan(match).programs


def test_a_move_can_be_put_off_from_the_track():
    match = begun()
    tab = tab_on(match)
    tab.tap(at(5), times=2)
    tab.press("track", "1")
    tab.press("panel", "A phase later")
    assert [cell["label"] for cell in tab.parts["track"] if "chip" in cell] == ["2"]


def test_a_hacker_is_sent_to_a_terminal_and_on_to_the_data():
    match = Match.begin(network_scenario(asset("data", size=2)), 1, {"commandos": "human"})
    tab = tab_on(match)
    tab.press("bar", "Network")
    tab.press("dialog", "Copy")
    assert [plan(match).hack[index].verb for index in (0, -1)] == [Verb.JACK_IN, Verb.COPY]
    assert "In the network" in tab.words("panel")


def test_a_vehicle_is_boarded_driven_and_left():
    match = begun(put("cc", 3, name="Ada"), put("jeep", 6, name="Jeep"), put("trooper", 40))
    tab = tab_on(match)

    def ada_after_a_turn():
        run_turn(match)
        tab.poll()
        return match.battle.view(None).units[1]

    tab.tap(at(6), times=2)
    assert ada_after_a_turn().vehicle == 2
    tab.press("cards", "Jeep")
    tab.tap(at(12), times=2)
    assert ada_after_a_turn().at == at(12)
    tab.press("cards", "Ada")
    tab.tap(at(12, 8), times=2)
    assert ada_after_a_turn().vehicle is None


def test_a_mob_is_set_on_an_enemy():
    match = begun(put("bulwark", 14), *(put("soldier", 3, row) for row in (2, 3, 4)), switches=["mobs"])
    tab = tab_on(match)
    tab.send("hold", at(14))
    tab.press("dialog", "Mob")
    assert [plan(match, id).actions[0].target for id in (2, 3, 4)] == [1] * 3


def test_a_door_is_opened_and_shut():
    match = begun(put("cc", 3), put("trooper", 40), cells={at(5): "door"})
    tab = tab_on(match)
    for label, state in (("Open", "open"), ("Shut", "shut")):
        tab.send("hold", at(5))
        tab.press("dialog", label)
        run_turn(match)
        tab.poll()
        assert door_at(match.battle.view(None).board, at(5)) == state


def test_a_deployment_is_given_at_once_and_can_be_undone():
    sides = SIDES | {"commandos": Side(player="human", deploy="start")}
    match = begun(sides=sides, zones=[Zone("start", (at(3), at(3, 8), at(4)))])
    tab = tab_on(match)
    tab.tap(at(9), times=2)
    tab.tap(at(4), times=2)
    assert match.battle.view(None).units[1].at == at(4) and len(tab.of_type("notice")) == 1
    tab.press("run", "Undo")
    assert match.battle.view(None).units[1].at == at(3)


def test_a_share_of_a_side_has_only_its_own_cards_and_sees_its_friends_plan():
    match = begun()
    first, second = map(Tab, shared_seats(match, "commandos", [[1], [2]]))
    assert [card["label"] for card in second.parts["cards"]] == ["Bo"]
    resting = second.parts["resting"]
    first.tap(at(6), times=2)
    second.tap(at(3), times=2)
    second.send("hold", at(7, 8))
    assert second.parts["resting"] != resting and "everyone" not in second.words("dialog")
    second.press("run", "Suggest")
    assert plan(match).steps == walk(3, 6) and plan(match, 2).actions


def test_a_message_that_was_meant_for_an_earlier_pause_does_nothing():
    match = begun()
    tab = tab_on(match)
    run_turn(match)
    tab.send("choose", key="run:Ready:1")
    assert "commandos" in match.waiting
    tab.send("choose", key="run:Ready:1")
    assert "commandos" not in match.waiting


def test_what_ready_may_warn_of_is_worked_out_a_moment_at_a_time(monkeypatch):
    page = tab_on(begun()).page
    ready = {"type": "choose", "key": "run:Ready:1"}
    with monkeypatch.context() as patch:
        patch.setattr("game.devices.showing.order_buttons.work_until", lambda jobs, deadline: None)
        assert not page.prepare_for(ready)
    assert any(page.prepare_for(ready) for _ in range(1000))


def test_ready_can_be_taken_back_until_the_last_seat_says_it():
    match = begun()
    tab = tab_on(match)
    tab.send("ready")
    tab.press("unready", "Not ready")
    assert match.waiting == ["aliens", "commandos"] and tab.parts["run"]
    tab.send("ready")
    Seat(match, "aliens").ready()
    tab.press("unready", "Not ready")
    assert match.running


def test_there_is_no_news_when_nothing_has_changed_and_a_watcher_can_order_nothing():
    match = begun()
    tab = Tab(Spectator(match))
    assert tab.page.news() == []
    for hex in (at(3), at(6), at(6)):
        tab.tap(hex)
    tab.send("ready")
    assert (plan(match).steps, tab.parts["run"], len(match.waiting)) == ((), [], 2)


def test_real_dice_are_checked_and_then_passed_on():
    thrown = {}
    tab = Tab(Seat(begun(), "commandos"), on_dice=thrown.update)
    occasions = [Occasion(1, 1, 1, "attack", number) for number in range(2)]
    tab.page.ask_for_dice([DiceRequest(Roll(occasion, 10, (3, 4)), "Ada: attack") for occasion in occasions])
    tab.poll()
    assert tab.parts["dice"] == [{"label": "Ada: attack", "count": 2, "sides": 10}] * 2
    tab.send("dice", faces=["7 11", ""])
    assert not thrown and "from 1 to 10" in tab.of_type("notice")[-1]["words"]
    tab.send("dice", faces=["7 0", ""])
    assert (thrown, tab.parts["dice"]) == ({occasions[0]: (7, 10)}, [])


def test_messages_and_handouts_stay_open_until_they_have_been_read():
    file = io.BytesIO()
    Image.new("RGB", (30, 20), "red").save(file, "png")
    handout = Handout("Plans", "Look.", base64.b64encode(file.getvalue()).decode())
    earlier = Trigger("E", TurnComes(2), (ShowMessage("Stand by."),))
    trigger = Trigger("T", TurnComes(3), (ShowHandout("Plans"),))
    scenario = scenario_of(put("cc", 3), put("trooper", 30), sides=SIDES, mode="hotseat")
    match = Match.begin(replace(scenario, preparation=Preparation((earlier, trigger), handouts=(handout,))), 1)
    tab = tab_on(match)
    for _ in range(3):
        run_turn(match)
        tab.poll()
    content, _ = tab.page.picture(tab.parts["dialog"]["blocks"][2]["picture"])
    assert "Stand by." in tab.words("dialog") and Image.open(io.BytesIO(content)).size == (30, 20)


@pytest.mark.parametrize(
    "message",
    [
        {},
        {"type": "edit"},
        {"type": ["tap"]},
        {"type": "tap"},
        {"type": "tap", "at": [1, "2"]},
        {"type": "tap", "at": [float("nan"), 1]},
        {"type": "hold", "at": [10**400, 1]},
        {"type": "choose", "key": 3},
        {"type": "dice", "faces": [[7]]},
    ],
)
def test_a_malformed_message_is_nonsense(message):
    with pytest.raises(Nonsense):
        tab_on(begun()).page.receive(message)


def test_only_pictures_that_were_named_can_be_had():
    tab = tab_on(begun())
    ground = tab.parts["ground"]["name"]
    assert tab.page.picture(f"{ground}-12-0-0")[1] == "image/jpeg"
    for name in ("", "../page.css", f"{ground}-13-0-0", f"{ground}-12-99-0", "0123-12-0-0"):
        assert tab.page.picture(name) is None


@pytest.mark.parametrize("name", ["switchboard", "convoy"])
def test_random_taps_and_buttons_break_nothing(name):
    play_at_random(name, moves=25)


def play_at_random(name, moves, seed=1):
    dice = random.Random(seed)
    match = Match.begin(load_scenario(find(name)), seed)
    tab = Tab(Seat(match, match.people[0]))
    for _ in range(moves):
        near = dice.choice(tab.watcher.view.standing).at
        parts = ["dialog"] if tab.parts["dialog"] else ["bar", "panel", "cards", "track", "run", "offer", "menu"]
        buttons = [each for each in tab.buttons(dice.choice(parts)) if each["label"] != "Give up"]
        if buttons and dice.random() < 0.7:
            tab.send("choose", key=dice.choice(buttons)["key"])
        else:
            tab.send("close")
            place = at(near.q + dice.choice([0, 0, -3, 2]), near.r + dice.choice([0, 0, -2, 1]))
            tab.send(dice.choice(["tap", "hold", "hover"]), place, now=dice.random() < 0.5)
        match.run()
        tab.poll()
    return tab


def test_suggest_says_why_and_long_work_goes_on_between_messages(monkeypatch):
    monkeypatch.setattr("game.devices.showing.seat_orders.STEPS_AT_ONCE", 1)
    match = begun()
    tab = tab_on(match)
    tab.page.receive({"type": "choose", "key": "run:Suggest:1"})
    assert not plan(match).actions
    tab.send("work")
    assert plan(match).actions and f"{match.battle.view(None).units[1].name}: " in tab.words("panel")
    assert "Working out" not in tab.words("panel")


def test_the_reasons_of_other_units_come_after_the_selected_units_odds():
    tab = tab_on(begun())
    tab.press("run", "For all")
    panel = tab.words("panel")
    assert panel.index("Ada: ") < panel.index("Power") < panel.index("Bo: ")


def test_a_shared_seat_is_asked_only_about_its_own_units_by_a_drum():
    match = Match.begin(load_scenario(find("ferry-road")), 1)
    okoro = next(unit.id for unit in match.battle.view("commandos").squad if unit.name == "Okoro")
    others, his = map(Tab, shared_seats(match, "commandos", [[], [okoro]]))
    his.press("run", "Ready")
    others.press("run", "Ready")
    assert "Okoro will be by a fuel drum" in his.words("dialog")
    assert "Okoro" not in others.words("dialog")
