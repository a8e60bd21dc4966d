import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.base.faults import BadInputError
from game.campaign import tour_missions
from game.campaign.fielding import carry_back, with_commandos
from game.campaign.tour_missions import rescue_mission
from game.campaign.tour_session import TourSession
from game.files.commandos import enlist, load_commando, save_commando
from game.files.handbook import handbook
from game.files.saves.storage import autosave_path, write_save
from game.files.scenarios import load_scenario
from game.files.shipped import find, shipped_scenarios
from game.files.tours import load_tour
from game.model.definitions import Kind
from game.model.orders import Deploy, Drag, SetVitals
from game.model.scenario import RULE_SETS
from game.rules.characters.building import awarded
from game.rules.characters.points import points_left
from game.session.match import Match
from tests.support.tours import down, play_tour, rout, unit_named

BOOK = handbook()
VERSION_1 = Path(__file__).parent / "files" / "version-1.tour"
ADA = replace(BOOK.builds[0], name="Ada")
BO = replace(BOOK.builds[-1], name="Bo")


@pytest.fixture
def duty():
    return TourSession.sign_on([awarded(replace(ADA, ip=5, pu=5), 15), BO], seed=7)


def earned(duty):
    return [member.character.earned for member in load_tour(duty.path).squad]


def lose(duty, *fallen):
    match = duty.launch(duty.tour.next_mission)
    down(match, *fallen)
    match.concede("commandos")
    assert duty.settle(match)


def test_a_tour_has_the_solo_scenarios_in_order_with_patrols_between(duty):
    solo = [name for name in shipped_scenarios() if load_scenario(find(name)).settings.mode == "solo"]
    missions = duty.tour.itinerary
    assert [mission.scenario for mission in missions if mission.scenario] == solo
    assert [bool(mission.scenario) for mission in missions[:6]] == [True, True, False] * 2
    assert [member.character.name for member in duty.tour.squad[:2]] == ["Ada", "Bo"] and len(duty.tour.squad) == 3


def test_the_squad_takes_the_field_repaired_with_its_own_scores_and_kit(duty):
    match = duty.launch(duty.tour.next_mission)
    ada, bo = unit_named(match, "Ada"), unit_named(match, "Bo")
    assert (ada.ip, ada.type.skills) == (230, ADA.skills) and ada.pu > 100
    assert [item.name for item in match.battle.view(None).items_of(bo)] == ["Mirror shield"]


@pytest.mark.parametrize(("fallen", "points"), [((), 6), (("Bo",), 5), (("Bo", "Ana"), 2)])
def test_a_mission_earns_two_to_six_points_and_triple_in_advanced(duty, fallen, points):
    match = duty.launch(duty.tour.next_mission)
    down(match, *fallen)
    if "Ana" not in fallen:
        rout(match)
    assert duty.settle(match)
    assert earned(duty) == [15 + points, 3 * points, points]
    assert ("Promoted to Private First Class: Ada." in duty.tour.log[0].news) == (points >= 5)
    assert duty.tour.missing == ([duty.tour.squad[1].character] if points == 2 else [])


def test_a_win_that_cost_a_civilian_is_not_spotless(duty):
    match = duty.launch(replace(duty.tour.itinerary[2], goal="rescue"))
    victim = next(unit for unit in match.battle.view(None).units.values() if unit.type.civilian)
    match.battle.edit(SetVitals(victim.id, ip=0))
    rout(match)
    duty.settle(match)
    assert duty.tour.log[0].award == {"Took part": 2, "Won": 2, "Nobody down": 1}


def test_the_missing_stay_behind_and_earn_nothing(duty):
    lose(duty, "Ada")
    match = duty.launch(duty.tour.next_mission)
    assert "Ada" not in [unit.name for unit in match.battle.view(None).units.values()]
    rout(match)
    duty.settle(match)
    assert earned(duty)[0] == 17 and duty.tour.may_rescue


def test_a_rescue_brings_back_those_carried_to_the_start_and_is_tried_once_between_missions(duty):
    lose(duty, "Ada", "Bo")
    match = duty.launch(rescue_mission(duty.tour))
    ada, view = unit_named(match, "Ada"), match.battle.view(None)
    assert ada.ip == 0 and ada.at not in view.hexes_of("commandos")
    home = next(at for at in view.hexes_of("commandos") if at not in view.occupants)
    assert match.battle.order("commandos", Deploy(ada.id, home))
    match.battle.edit(Drag(ada.id, home))
    match.concede("commandos")
    duty.settle(match)
    assert ([each.name for each in duty.tour.missing], duty.tour.log[-1].news) == (["Bo"], ("Brought back: Ada.",))
    assert (duty.tour.stage, duty.tour.may_rescue) == (1, False)


def test_a_squad_that_is_all_missing_is_rescued_by_stand_ins(duty):
    lose(duty, *(member.character.name for member in duty.tour.squad))
    match = duty.launch(rescue_mission(duty.tour))
    assert sum(unit.type.kind is Kind.CC for unit in match.battle.view(None).standing) == 3
    rout(match)
    duty.settle(match)
    assert (duty.tour.missing, earned(duty)) == ([], [17, 6, 2])


def test_an_interrupted_mission_resumes_and_is_awarded_once(duty):
    match = duty.launch(duty.tour.next_mission)
    assert not duty.settle(match)
    assert TourSession(duty.path).resume().battle.snapshot() == match.battle.snapshot()
    rout(match)
    write_save(autosave_path(duty.slot), match.record())

    after_a_crash = TourSession(duty.path)
    assert after_a_crash.settle(after_a_crash.resume())
    assert not duty.settle(match) and not after_a_crash.settle(match)
    after_a_crash.launch(after_a_crash.tour.next_mission)
    assert not after_a_crash.settle(match)
    assert earned(duty) == [21, 18, 6]


def test_an_award_that_cannot_be_written_is_still_there_to_collect(duty, monkeypatch):
    match = duty.launch(duty.tour.next_mission)
    rout(match)
    write_save(autosave_path(duty.slot), match.record())
    with monkeypatch.context() as full_disk, pytest.raises(BadInputError, match="No space"):
        full_disk.setattr("os.fsync", lambda _: (_ for _ in ()).throw(OSError(28, "No space left on device")))
        duty.settle(match)
    assert duty.settle(duty.resume()) and earned(duty) == [21, 18, 6]


def test_the_computer_plays_a_whole_tour(duty, monkeypatch):
    full_length = tour_missions.scenario_for
    monkeypatch.setattr(
        "game.campaign.tour_session.scenario_for", lambda *given: full_length(*given).under(turn_limit=1)
    )
    duty.change(level="easy")
    play_tour(duty, "easy")
    tour = load_tour(duty.path)
    assert tour.stage == len(tour.itinerary) > 8 and tour.next_mission is None
    assert all(2 <= debrief.points <= 6 for debrief in tour.log)
    assert tour.squad[2].character.earned == sum(debrief.points for debrief in tour.log) >= 20
    assert [points_left(BOOK, member.character) for member in tour.squad] == [0, 0, 0]
    duty.extend()
    assert duty.tour.next_mission == tour.itinerary[0]


def test_a_version_1_tour_still_opens():
    tour = load_tour(VERSION_1)
    assert (tour.name, tour.stage, tour.underway.rescue) == ("Ada’s squad", 1, True)
    assert tour.missing == [awarded(BO, 6)]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda data: data.update(version=2), "Update Scale Zero"),
        (lambda data: data.update(level="brutal"), "level"),
        (lambda data: data["squad"][0]["character"]["stats"].pop("neural"), "stats.neural: is missing"),
        (lambda data: data["squad"][0]["character"].update(equipment=["sword"]), '"sword" is unknown'),
        (lambda data: data["itinerary"][2].update(goal="picnic"), "picnic"),
    ],
)
def test_a_damaged_tour_gets_a_message(duty, change, words):
    data = json.loads(duty.path.read_bytes())
    change(data)
    duty.path.write_text(json.dumps(data))
    with pytest.raises(BadInputError, match=words):
        opened = TourSession(duty.path)
        opened.launch(opened.tour.itinerary[2])


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_gm_carries_ip_and_pu_from_one_fight_to_the_next(rules):
    ada, bo = enlist(ADA), enlist(BO)
    scenario = load_scenario(find("mirror")).under(rules=RULE_SETS[rules])
    first, second = scenario.settings.sides
    match = Match.begin(with_commandos(with_commandos(scenario, first, [ada]), second, [bo]), 1)
    half = unit_named(match, "Ada").ip // 2
    match.battle.edit(SetVitals(unit_named(match, "Ada").id, ip=half, pu=33))
    save_commando(replace(BO, name="Somebody else"), bo.path)
    assert carry_back(match.battle.view(None)) == [f"Ada: {115 if rules == 'basic' else 114} of 230 IP, 33 of 200 PU"]
    again = Match.begin(with_commandos(scenario, first, [replace(ada, character=load_commando(ada.path))]), 2)
    assert (unit_named(again, "Ada").ip, unit_named(again, "Ada").pu) == (half, 33)
