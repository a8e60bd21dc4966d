import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.base.faults import BadInputError
from game.campaign import tour_missions
from game.campaign.tour_missions import rescue_mission
from game.campaign.tour_session import TourSession
from game.files.handbook import handbook
from game.files.saves.storage import autosave_path, write_save
from game.files.scenarios import load_scenario
from game.files.shipped import find, shipped_scenarios
from game.files.tours import load_tour
from game.model.appearance import Appearance
from game.model.definitions import Kind
from game.model.orders import Deploy, Drag, SetVitals
from game.rules.characters.building import with_points_awarded
from game.rules.characters.points import points_left
from tests.support.tours import down, play_tour, rout, unit_named

BOOK = handbook()
VERSION_1 = Path(__file__).parent / "files" / "version-1.tour"
ADA = replace(BOOK.builds[0], name="Ada")
BO = replace(BOOK.builds[-1], name="Bo")


@pytest.fixture
def session():
    return TourSession.create([with_points_awarded(replace(ADA, ip=5, pu=5), 15), BO], seed=7)


def earned(session):
    return [member.character.earned for member in load_tour(session.path).squad]


def lose(session, *fallen):
    match = session.launch(session.tour.next_mission)
    down(match, *fallen)
    match.concede("commandos")
    assert session.record_result(match)


def test_a_tour_has_the_solo_scenarios_in_order_with_patrols_between(session):
    solo = [name for name in shipped_scenarios() if load_scenario(find(name)).settings.mode == "solo"]
    missions = session.tour.itinerary
    assert [mission.scenario for mission in missions if mission.scenario] == solo
    assert [bool(mission.scenario) for mission in missions[:6]] == [True, True, False] * 2
    assert [member.character.name for member in session.tour.squad[:2]] == ["Ada", "Bo"] and len(
        session.tour.squad
    ) == 3


def test_the_squad_takes_the_field_repaired_with_its_own_scores_and_kit(session):
    match = session.launch(session.tour.next_mission)
    ada = unit_named(match, "Ada")
    bo = unit_named(match, "Bo")
    assert (ada.ip, ada.type.skills) == (230, ADA.skills) and ada.pu > 100
    assert [item.name for item in match.battle.view(None).items_of(bo)] == ["Mirror shield"]


@pytest.mark.parametrize(("fallen", "points"), [((), 6), (("Bo",), 5), (("Bo", "Ana"), 2)])
def test_a_mission_earns_two_to_six_points_and_triple_in_advanced(session, fallen, points):
    match = session.launch(session.tour.next_mission)
    down(match, *fallen)
    if "Ana" not in fallen:
        rout(match)
    assert session.record_result(match)
    assert earned(session) == [15 + points, 3 * points, points]
    assert ("Promoted to Private First Class: Ada." in session.tour.log[0].news) == (points >= 5)
    assert session.tour.missing == ([session.tour.squad[1].character] if points == 2 else [])


def test_a_win_that_cost_a_civilian_is_not_spotless(session):
    match = session.launch(replace(session.tour.itinerary[2], goal="rescue"))
    victim = next(unit for unit in match.battle.view(None).units.values() if unit.type.civilian)
    match.battle.edit(SetVitals(victim.id, ip=0))
    rout(match)
    session.record_result(match)
    assert session.tour.log[0].award == {"Took part": 2, "Won": 2, "Nobody down": 1}


def test_the_missing_stay_behind_and_earn_nothing(session):
    lose(session, "Ada")
    match = session.launch(session.tour.next_mission)
    assert "Ada" not in [unit.name for unit in match.battle.view(None).units.values()]
    rout(match)
    session.record_result(match)
    assert earned(session)[0] == 17 and session.tour.may_rescue


def test_a_rescue_brings_back_those_carried_to_the_start_and_is_tried_once_between_missions(session):
    lose(session, "Ada", "Bo")
    match = session.launch(rescue_mission(session.tour))
    ada = unit_named(match, "Ada")
    view = match.battle.view(None)
    assert ada.ip == 0 and ada.at not in view.hexes_of("commandos")
    home = next(at for at in view.hexes_of("commandos") if at not in view.occupants)
    assert match.battle.order("commandos", Deploy(ada.id, home))
    match.battle.edit(Drag(ada.id, home))
    match.concede("commandos")
    session.record_result(match)
    assert ([each.name for each in session.tour.missing], session.tour.log[-1].news) == (
        ["Bo"],
        ("Brought back: Ada.",),
    )
    assert (session.tour.missions_finished, session.tour.may_rescue) == (1, False)


def test_a_squad_that_is_all_missing_is_rescued_by_stand_ins(session):
    lose(session, *(member.character.name for member in session.tour.squad))
    match = session.launch(rescue_mission(session.tour))
    assert sum(unit.type.kind is Kind.CC for unit in match.battle.view(None).standing) == 3
    rout(match)
    session.record_result(match)
    assert (session.tour.missing, earned(session)) == ([], [17, 6, 2])


def test_an_interrupted_mission_resumes_and_is_awarded_once(session):
    match = session.launch(session.tour.next_mission)
    assert not session.record_result(match)
    assert TourSession(session.path).resume().battle.snapshot() == match.battle.snapshot()
    rout(match)
    write_save(autosave_path(session.slot), match.record())

    after_a_crash = TourSession(session.path)
    assert after_a_crash.record_result(after_a_crash.resume())
    assert not session.record_result(match) and not after_a_crash.record_result(match)
    after_a_crash.launch(after_a_crash.tour.next_mission)
    assert not after_a_crash.record_result(match)
    assert earned(session) == [21, 18, 6]


def test_an_award_that_cannot_be_written_is_still_there_to_collect(session, monkeypatch):
    match = session.launch(session.tour.next_mission)
    rout(match)
    write_save(autosave_path(session.slot), match.record())
    with monkeypatch.context() as full_disk, pytest.raises(BadInputError, match="No space"):
        full_disk.setattr("os.fsync", lambda _: (_ for _ in ()).throw(OSError(28, "No space left on device")))
        session.record_result(match)
    assert session.record_result(session.resume()) and earned(session) == [21, 18, 6]


def test_the_computer_plays_a_whole_tour(session, monkeypatch):
    full_length = tour_missions.scenario_for
    monkeypatch.setattr(
        "game.campaign.tour_session.scenario_for", lambda *given: full_length(*given).with_settings(turn_limit=1)
    )
    session.change(level="easy")
    play_tour(session, "easy")
    tour = load_tour(session.path)
    assert tour.missions_finished == len(tour.itinerary) > 8 and tour.next_mission is None
    assert all(2 <= debrief.points <= 6 for debrief in tour.log)
    assert tour.squad[2].character.earned == sum(debrief.points for debrief in tour.log) >= 20
    assert [points_left(BOOK, member.character) for member in tour.squad] == [0, 0, 0]
    session.extend()
    assert session.tour.next_mission == tour.itinerary[0]


def test_a_version_1_tour_still_opens():
    tour = load_tour(VERSION_1)
    assert (tour.name, tour.missions_finished, tour.underway.rescue) == ("Ada’s squad", 1, True)
    assert tour.missing == [with_points_awarded(replace(BO, appearance=Appearance()), 6)]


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
def test_a_damaged_tour_gets_a_message(session, change, words):
    data = json.loads(session.path.read_bytes())
    change(data)
    session.path.write_text(json.dumps(data))
    with pytest.raises(BadInputError, match=words):
        opened = TourSession(session.path)
        opened.launch(opened.tour.itinerary[2])
