"""The battle screen asks for, warns of and remembers what it should."""

from components.actions import Attack
from components.conditions import Condition
from components.plan import Plan
from game.files.saves.storage import autosave_path, read_save, write_save
from game.files.settings import load_settings
from game.model.edits import SetCondition, SetVitals
from game.model.orders import SetPlan
from game.session.local_session import LocalSession, Stage
from game.session.match import Match
from game.ui import destinations
from game.ui.battle.called_shot_dialog import CalledShotDialog
from game.ui.menu.main_menu import MainMenu
from game.ui.menu.saves import LoadScreen
from systems.actions.pass_power import PassPower
from tests.support.battle_screens import drill, match_of
from tests.support.driver import Driver
from tests.support.skirmish import Skirmish, put, scenario_of

DUEL = (put("cc", 2), put("trooper", 30))


def hotseat():
    return Match.begin(scenario_of(*DUEL, mode="hotseat"), 1, {"commandos": "human", "aliens": "human"})


def test_run_warns_of_a_deed_that_cannot_be_done_and_the_panel_gives_it_no_chance():
    player = drill(put("cc", 2), put("cc", 9, name="Vega"), put("trooper", 30))
    player.orders.draft.give(SetPlan(1, Plan((PassPower(5, target=2, amount=5),))))
    player.window.redraw()
    player.step(1)
    assert player.sees("1 action cannot be done") and not player.sees("to succeed")
    assert player.faults() == []
    player.press("space")
    assert player.sees("Pass power to Vega. It must be adjacent.") and player.orders
    player.click("Run anyway")
    assert player.battle_screen.queue


def test_the_power_sum_shows_what_a_friend_passes_in():
    player = drill(put("cc", 2), put("cc", 3), put("trooper", 30))
    player.match.battle.edit(SetVitals(1, pu=10))
    player.orders.start_draft(player.match.battle.view("commandos"))
    player.orders.draft.give(SetPlan(2, Plan((PassPower(5, target=1, amount=1),))))
    player.window.redraw()
    player.step()
    assert player.sees("= 1 PU, gaining 1, leaving 10")


def test_the_called_shot_dialog_names_the_limb_that_holds_the_weapon():
    battle = Skirmish.of(put("cc", 2), put("soldier", 9, side="aliens"), rules="advanced")
    view = battle.view("commandos")
    user = Driver(CalledShotDialog(view, view.units[1], Attack(1, "laser", target=2), view.units[2], print))
    assert [text for text in user.texts() if "rifle" in text] == ["Right arm · rifle, smoke grenade"]
    assert user.faults() == []


def test_each_hotseat_players_pause_survives_a_save(tmp_path):
    match = hotseat()
    LocalSession(match, None).chosen_pause = "phase"
    write_save(tmp_path / "save.json", match.record())
    match = Match.resume(read_save(tmp_path / "save.json"))
    assert match.pause_choices == {"commandos": "phase", "aliens": "turn"}
    LocalSession(match, None).chosen_pause = "turn"
    assert match.seating.pause == "turn"


def test_a_helpless_hotseat_side_is_not_asked_for_orders():
    match = hotseat()
    match.battle.edit(SetCondition(1, Condition.STUNNED, on=True))
    assert LocalSession(match, None).seat.side == "aliens"
    match.ready("aliens")
    match.run()
    assert match.waiting == ["aliens"]


def test_a_concession_leaves_no_turn_to_watch():
    session = LocalSession(hotseat(), None)
    session.move_on()
    session.concede()
    assert session.stage is Stage.OVER


def test_the_choice_of_pause_is_kept_for_the_next_battle():
    player = drill(*DUEL)
    player.click("phase")
    assert load_settings().solo_pause == "phase"
    user = Driver(MainMenu())
    user.window.go_to(destinations.Battle(Match.begin(scenario_of(*DUEL), 2, {"aliens": "easy"})))
    assert match_of(user.screen).seating.pause == "phase"


def test_unplayed_autosaves_are_told_apart_by_their_seeds():
    for seed in (41, 42):
        write_save(autosave_path(str(seed)), Match.begin(scenario_of(*DUEL), seed).record())
    user = Driver(LoadScreen())
    assert user.sees("Seed 41") and user.sees("Seed 42")
