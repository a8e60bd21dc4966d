import pytest

from components.battlefield import Clock
from components.conditions import Condition
from components.gm import Adjusted, Overruled
from components.identity import Concealed
from components.plan import Plan
from game.base.dice import Occasion, Roll
from game.battle.battle import Battle
from game.cli import main
from game.files.commandos import enlist, load_commando
from game.files.handbook import handbook
from game.files.saves.storage import list_saves, read_save
from game.gm.typed_dice import parse_faces
from game.model import orders
from game.model.events import Attacked, Strayed
from game.ui.gm.dice_dialog import DiceDialog
from game.ui.menu.main_menu import MainMenu
from tests.support.driver import Driver
from tests.support.gm_table import Gm
from tests.support.skirmish import at, lying, put, scenario_of


def begun(*units, **options):
    gm = Gm(scenario_of(*(units or (put("cc", 3), put("trooper", 9))), **options))
    gm.run()
    return gm


def events(gm, kind):
    return [event for report in gm.session.battle.reports for event in report.events if isinstance(event, kind)]


def test_every_edit_is_journalled_saved_replayed_and_reopened():
    gm = begun(put("cc", 3), put("trooper", 9), put("skitter", 12, 9), items=[lying("battery", 5, 8)])
    gm.drag_from("cc", at(3, 6), at(4, 6))
    gm.press("ctrl+2")
    gm.set_number("IP of 230", 100)
    gm.set_number("PU of 200", 55)
    gm.set_number("Laser DV", 33)
    gm.set_number("Attack modifier", -4)
    gm.fill("Reason", "Glare")
    gm.click("Blind")
    gm.choose("Played by", "Computer: easy")
    gm.drag_from(at(5, 8), at(6, 8))
    gm.click_on("trooper")
    gm.press("ctrl+h")
    gm.click_on("skitter")
    gm.press("delete")
    gm.click_on(at(7, 3), holding="ctrl")
    gm.press("ctrl+3")
    gm.click("Stalker")
    gm.click("Hidden")
    gm.click_on(at(12, 3))
    gm.click("Items")
    gm.click_on(at(7, 7))
    gm.press("ctrl+5")
    gm.click("Cover all")
    gm.drag_from(at(4, 4), at(8, 4))
    assert at(6, 4) in gm.view.revealed
    assert at(6, 9) not in gm.view.revealed
    gm.click("By the rules")
    cc = gm.named("cc")
    assert (cc.at, cc.ip, cc.pu, cc.conditions) == (at(4, 6), 100, 55, {Condition.BLIND})
    assert cc[Adjusted] == Adjusted({"laser": 33}, -4, "Glare")
    assert Concealed in gm.named("trooper") and Concealed in gm.named("stalker")
    assert (gm.named("stalker").side, gm.named("skitter").place) == ("aliens", None)
    assert {item.place for item in gm.view.items.values()} >= {at(6, 8), at(7, 7)}
    gm.run()
    battle = gm.session.battle
    unused = {orders.Overrule, orders.SupplyDice, orders.ChooseVictim}
    assert set(orders.Edit.__args__) - {type(entry) for entry in battle.journal} == unused
    (save,) = list_saves()
    assert Battle.resume(read_save(save.path)).rerun().snapshot() == battle.snapshot()
    assert main(["replay", str(save.path), "--verify"]) == 0
    menu = Driver(MainMenu())
    menu.press("c")
    assert menu.screen.session.battle.journal == battle.journal


def test_undo_and_redo_go_through_orders_edits_and_runs():
    gm = begun()
    states = [gm.session.battle.snapshot()]
    for deed in (lambda: gm.click_on("trooper"), gm.run, lambda: gm.drag_from("cc", at(4, 7))):
        deed()
        states.append(gm.session.battle.snapshot())
    for state in reversed(states[:-1]):
        gm.press("ctrl+z")
        assert gm.session.battle.snapshot() == state
    assert not gm.sees("The GM moved")
    gm.press("ctrl+y", "ctrl+y", "ctrl+y")
    assert gm.session.battle.snapshot() == states[-1]
    assert gm.sees("The GM moved")


def test_stepping_a_number_is_one_edit():
    gm = begun()
    gm.press("ctrl+2")
    gm.click("IP of 230 -", times=3)
    assert [entry for entry in gm.session.battle.journal if isinstance(entry, orders.SetVitals)] == [
        orders.SetVitals(1, 227)
    ]


def test_a_negative_number_is_damage():
    gm = begun()
    gm.press("ctrl+2")
    for typed, left in ((-37, 193), (-3, 190), (8, 8), (-500, 0)):
        gm.set_number("IP of 230", typed)
        assert gm.named("cc").ip == left


def test_alt_click_turns_to_an_enemy_instead_of_attacking_it():
    gm = begun()
    gm.click_on("trooper", holding="alt")
    gm.click_on("cc")
    assert gm.named("trooper").plan.actions and not gm.named("cc").plan.actions


def test_it_pauses_each_phase_cycle_or_turn_and_rewinds():
    gm, clocks = begun(), []
    gm.click_on("trooper")
    ordered = gm.session.battle.snapshot()
    for pause in ("phase", "phase", "cycle", "turn"):
        gm.click(pause)
        gm.run()
        clocks.append(gm.view.clock)
    assert clocks == [Clock(1, 2), Clock(1, 3), Clock(1, 6), Clock(2, 0)]
    gm.choose("Rewind", "Turn 1 · Command phase")
    assert gm.session.battle.snapshot() == ordered


def test_a_shot_without_sight_can_be_overruled():
    gm = begun(put("cc", 3), put("trooper", 9), cells={at(6, row): "wall" for row in range(12)})
    gm.press("l")
    gm.click_on("trooper")
    assert gm.sees("no line of sight")
    assert gm.faults_at_every_size() == []
    gm.click("Overrule")
    gm.run()
    assert [event.target for event in events(gm, Attacked)] == [2]
    assert main(["replay", str(list_saves()[0].path), "--verify"]) == 0


def test_the_grid_offers_an_action_that_the_rules_refuse():
    gm = begun()
    gm.press("ctrl+d")
    gm.run()
    gm.choose("Commando 1, phase 5", "Declare Punch")
    assert gm.sees("Cycle 1 cannot be redeclared")
    gm.click("Overrule")
    assert gm.named("cc").action_in(5).weapon == "punch"
    assert Overruled in gm.named("cc")


def test_real_dice_decide_and_a_stray_brings_its_own_roll_and_victim():
    gm = begun(put("cc", 3), put("trooper", 9), put("civilian", 9, 7, name="Ana"))
    gm.click_on("trooper")
    gm.click("all dice")
    gm.run(skip=False)
    assert isinstance(gm.screen, DiceDialog)
    gm.type("9 9")
    assert gm.sees("9 × 9 = 81")
    assert "Commando 1: stray" not in gm.labels()
    gm.fill("Commando 1: attack", "11 2")
    assert "from 1 to 10" in gm.refusal("Run the phase")
    gm.fill("Commando 1: attack", "4x5")
    assert "Commando 1: stray" in gm.labels()
    assert gm.faults_at_every_size() == []
    gm.choose("Commando 1's victim", "Ana")
    gm.click("Run the phase")
    gm.wait()
    assert (events(gm, Attacked)[0].faces, events(gm, Strayed)[0].victim) == ((4, 5), 3)
    (save,) = list_saves()
    assert main(["replay", str(save.path), "--verify"]) == 0


def test_enter_goes_from_roll_to_roll_and_then_runs_the_phase():
    gm = begun(put("cc", 3), put("cc", 3, 7), put("cc", 2, 9), put("bulwark", 10))
    for card in "123":
        gm.press(card, "l")
    gm.click("all dice")
    gm.run(skip=False)
    for typed in ("9 9", "1 2", "0 7"):
        gm.step()
        gm.type(typed)
        gm.press("enter")
    gm.wait()
    assert [event.faces for event in events(gm, Attacked)] == [(9, 9), (1, 2), (10, 7)]


def test_cancelling_the_dice_runs_nothing():
    gm = begun()
    gm.click_on("trooper")
    gm.click("all dice")
    gm.run(skip=False)
    gm.type("9 9")
    gm.click("Cancel")
    gm.wait()
    assert not events(gm, Attacked)
    assert gm.view.clock == Clock(1, 1)


@pytest.mark.parametrize(
    ("typed", "sides", "dice", "faces"),
    [
        *[(text, 10, 2, (7, 10)) for text in ("7 10", " 7,0 ", "7 × 10", "7X0", "7*10")],
        *[(text, 10, 2, None) for text in ("70", "7", "7 11", "7 1 1", "7.1", "-7 1", "")],
        ("00", 100, 1, (100,)),
        ("0", 6, 1, None),
    ],
)
def test_typed_dice(typed, sides, dice, faces):
    assert parse_faces(typed, Roll(Occasion(1, 1, 1, "attack"), sides, (1,) * dice)) == faces


def test_the_computer_declares_before_the_run_and_only_for_its_own():
    gm = begun()
    gm.press("ctrl+d")
    gm.choose("Computer", "Aliens: computer, normal")
    gm.wait()
    assert gm.named("trooper").plan.actions and gm.named("cc").plan == Plan()
    assert gm.sees("Spike gun")
    gm.click("turn")
    gm.run()
    assert {event.unit for event in events(gm, Attacked)} == {2}


def test_the_gms_change_to_the_computers_plan_stands_until_it_is_handed_over_again():
    gm = begun()
    gm.choose("Computer", "Aliens: computer, normal")
    gm.wait()
    gm.press("2", "x")
    gm.drag_from("cc", at(4, 7))
    gm.wait()
    gm.menu("Save and leave")
    gm = Gm(list_saves()[0].path)
    gm.wait()
    assert gm.named("trooper").plan == Plan()
    gm.choose("Computer", "Aliens: computer, easy")
    gm.wait()
    assert gm.named("trooper").plan.actions


def test_a_save_opens_whoever_has_been_handed_over_or_rewound():
    gm = begun()
    for deed in (lambda: gm.choose("Computer", "Aliens: computer, easy"), gm.run, lambda: gm.press("ctrl+z", "ctrl+z")):
        deed()
        gm.step(2)
        gm.wait()
        gm.step(2)
        assert read_save(list_saves()[0].path).seating.players == {"commandos": "human", "aliens": "easy"}


def test_a_barracks_commando_comes_in_and_takes_its_wounds_home():
    path = enlist(handbook().builds[0]).path
    name = load_commando(path).name
    gm = begun()
    gm.press("ctrl+3", "b")
    gm.click(name)
    gm.press("enter")
    gm.click_on(at(4, 8))
    gm.press("ctrl+2")
    gm.click_on(name)
    gm.set_number(f"PU of {gm.named(name).pu}", 77)
    gm.menu("Carry IP and PU back…")
    gm.click("Carry back")
    assert load_commando(path).pu == 77
    gm.press("enter")
    gm.run()
    assert main(["replay", str(list_saves()[0].path), "--verify"]) == 0


def test_the_logs_export_as_text_and_the_players_has_no_secrets(tmp_path):
    gm = begun(put("cc", 3), put("trooper", 9), put("stalker", 6, 9, hidden=True, name="Åsa"))
    gm.drag_from("Åsa", at(7, 9))
    for line, name in (("Export the log…", "gm.txt"), ("Export the players' log…", "theirs.txt")):
        gm.menu(line)
        gm.fill("File name", str(tmp_path / name))
        gm.press("enter")
    mine, theirs = ((tmp_path / name).read_text("utf-8") for name in ("gm.txt", "theirs.txt"))
    assert "Åsa" in mine
    assert "Åsa" not in theirs and "Trooper" in theirs


def test_is_this_fair_fights_it_out_and_leaves_the_table_alone():
    gm = begun(put("cc", 3), put("skitter", 6), turn_limit=3)
    before = gm.session.battle.snapshot()
    gm.click("Is this fair?")
    gm.click("20 battles")
    gm.settle(until=lambda: gm.sees("20 battles fought"), frames=20_000)
    assert gm.sees("Heavily in favour of Commandos")
    assert gm.faults_at_every_size() == []
    gm.press("escape")
    assert gm.session.battle.snapshot() == before
