"""The Station: its ambush waits, a click leads to another floor, and the computer brings the hostages out."""

from components.duty import Duty
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.planning.pointing import Pointing, Tool, proposal_at
from game.session.simulation import Trial, play
from tests.scenarios.test_shipped_scenarios import scene_at_start


def test_the_computer_frees_the_hostages_in_time():
    trial = Trial(load_scenario(find("station")), seed=2000)
    assert any(play(trial, number).winners == ("commandos",) for number in range(4))


def test_the_ambush_lies_in_wait_at_the_start():
    scene = scene_at_start("station")
    assert sum(Duty in unit and unit[Duty].kind == "wait" for unit in scene.standing) == 3


def test_a_click_in_the_cellar_offers_a_move_as_the_briefing_says():
    match = Trial(load_scenario(find("station"))).match(0)
    while match.battle.clock.turn == 0:
        match.battle.advance()
    view = match.battle.view("commandos")
    proposal = proposal_at(view, view.squad[0], Pointing(view.board.grid.hex_at(33, 19), Tool()))
    assert proposal.plan
