"""What a screen that several people look at tells each of them, and what the GM's table keeps from its players."""

from components.gm import Adjusted
from game.base.hexes import disc, distance
from game.model.edits import Adjust, PaintFog
from game.model.events import Attacked
from game.model.scenario import Side
from game.rules.ground_in_sight import ground_in_sight
from game.rules.sight.unit_sight import team_sight
from game.session.local_session import LocalSession
from game.session.match import Match
from tests.support.battle_screens import Player
from tests.support.gm_table import Gm
from tests.support.skirmish import Skirmish, at, fire, put, scenario_of


def test_each_hotseat_player_is_shown_their_own_briefing_once_on_taking_the_seat():
    sides = {"commandos": Side(player="human", briefing="Go west."), "aliens": Side(player="human", briefing="Lurk.")}
    player = Player.of(scenario_of(put("cc", 3), put("skitter", 30), sides=sides, mode="hotseat"))
    assert not player.sees("Go west.")
    player.press("enter")
    assert player.sees("Go west.") and not player.sees("Lurk.")
    player.press("enter")
    player.click_on(at(5))
    player.press("space", "enter")
    assert player.sees("Lurk.") and not player.sees("Go west.")


def test_the_reason_for_a_modifier_is_in_the_gms_log_alone():
    battle = Skirmish.of(put("cc", 3), put("skitter", 9), seed=1)
    battle.edit(Adjust(1, Adjusted(to_hit=2, label="Traitor")))
    battle.plan(1, fire("laser", 2)).through(1)
    for side, label in ((None, "Traitor"), ("commandos", "GM's modifier"), ("aliens", "GM's modifier")):
        assert (label, 2, "attacks") in battle.only(Attacked, side).to_hit


def test_painted_fog_starts_with_a_closed_buildings_near_wall_and_none_inside_it():
    inner = [at(19), at(20), at(21)]
    outer = [each for each in disc(at(20), 4) if distance(each, at(20)) == 4]
    view = Skirmish.of(put("cc", 3), cells=dict.fromkeys(inner + outer, "wall")).view("commandos")
    assert team_sight(view)[view.board.index(at(20))]
    shown = set(ground_in_sight(view, "commandos", view.knowledge["commandos"]))
    assert {at(3), at(15), at(16)} <= shown
    assert shown.isdisjoint([*disc(at(20), 3), at(24)])


def test_starting_afresh_on_another_map_of_the_same_size_covers_it_all():
    gm = Gm(None)
    gm.press("b", "enter", "f5")
    gm.session.edit(PaintFog((at(3),), True))
    gm.press("f5", "ctrl+n")
    if gm.sees("Discard"):
        gm.click("Discard")
    gm.press("enter", "f5")
    gm.click("Start afresh")
    assert gm.view.revealed == frozenset()


def test_a_rewind_discards_what_the_computer_was_thinking(monkeypatch):
    scenario = scenario_of(put("cc", 3), put("skitter", 30), mode="solo")
    match = Match.begin(scenario, 1, {"commandos": "human"})
    session = LocalSession(match, None)
    session.hand_in([])
    match.step([])
    asked_at = []
    match.thinking = lambda: asked_at.append(match.battle.clock) or list
    with monkeypatch.context() as patch:
        patch.setattr("game.session.runner.wait", lambda *_: type("Unfinished", (), {"done": set()}))
        session.run_phase()
    session.rewind()
    session.hand_in([])
    session.run_phase()
    session.close()
    assert [clock.phase for clock in asked_at] == [1, 0]
