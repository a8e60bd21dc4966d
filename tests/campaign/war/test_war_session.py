"""A war with its real battles and its file."""

import json
import os
import shutil
from dataclasses import replace
from itertools import count
from pathlib import Path
from zlib import crc32

import pytest

from game.base.faults import BadInputError
from game.campaign.war.alerts import open_rescue
from game.campaign.war.country import theatre_for
from game.campaign.war.session import WarSession
from game.cli import main
from game.files.handbook import handbook
from game.files.saves.storage import autosave_path, list_saves, write_save
from game.model.appearance import Appearance
from game.model.edits import Drag, SetVitals
from game.model.orders import Deploy
from game.rules.characters.building import with_points_awarded
from game.session.match import Match
from tests.support.tours import down, rout, unit_named
from tests.support.wars import plain_session, plain_war, send_first, stand_in

BOOK = handbook()
VERSION_1 = Path(__file__).parents[1] / "files" / "version-1.tour"
ADA = replace(BOOK.builds[0], name="Ada")
BO = replace(BOOK.builds[-1], name="Bo")
VETERAN = with_points_awarded(replace(ADA, ip=5, pu=5), 15)


@pytest.fixture
def session():
    return plain_session([VETERAN, BO])


def earned(session):
    return [member.character.earned for member in WarSession(session.path).war.force.roster[:4]]


def test_the_squad_takes_the_field_with_its_own_scores_and_kit_and_brings_back_its_damage(session):
    match = send_first(session)
    ada = unit_named(match, "Ada")
    assert (ada.ip, ada.type.skills) == (230, ADA.skills) and ada.pu > 100
    assert [item.name for item in match.battle.view(None).items_of(unit_named(match, "Bo"))] == ["Mirror shield"]
    match.battle.edit(SetVitals(ada.id, ip=100))
    match.concede("commandos")
    session.record_result(match)
    assert session.war.force.member(1).character.ip == 100


@pytest.mark.parametrize(("fallen", "won", "points"), [((), True, 6), (("Bo",), True, 5), (("Bo",), False, 2)])
def test_a_mission_earns_two_to_six_points_and_triple_in_advanced(session, fallen, won, points):
    match = send_first(session)
    down(match, *fallen)
    if won:
        rout(match)
    else:
        match.concede("commandos")
    assert session.record_result(match)
    assert earned(session) == [15 + points, 3 * points, points, 0]
    assert ("Ada was promoted to Private First Class." in session.war.log[0].news) == won
    assert (session.war.force.credits > 30_000) == won


def test_a_win_that_cost_a_civilian_is_not_spotless():
    session = plain_session(goal="rescue")
    match = send_first(session)
    victim = next(unit for unit in match.battle.view(None).units.values() if unit.type.civilian)
    match.battle.edit(SetVitals(victim.id, ip=0))
    rout(match)
    session.record_result(match)
    assert session.war.log[0].award == {"Took part": 2, "Won": 2, "Nobody down": 1}


def test_a_lost_rescue_brings_back_only_those_carried_to_the_start():
    war = plain_war([ADA, BO])
    war.alerts = []
    for member in war.force.roster[:2]:
        member.status = "missing"
    open_rescue(war, war.force.roster[:2], war.towns[0].at, "Here")
    session = WarSession.create(war)
    match = send_first(session, (3, 4, 5))
    ada = unit_named(match, "Ada")
    view = match.battle.view(None)
    assert ada.ip == 0 and ada.at not in view.hexes_of("commandos")
    home = next(at for at in view.hexes_of("commandos") if at not in view.occupants)
    assert match.battle.order("commandos", Deploy(ada.id, home))
    match.battle.edit(Drag(ada.id, home))
    match.concede("commandos")
    session.record_result(match)
    assert "Ada was brought back." in session.war.log[-1].news
    assert session.war.force.member(2).status in ("thrall", "dead") and earned(session)[:3] == [0, 0, 2]


class Killed(BaseException):
    pass


def play_on(path):
    """Takes a war from wherever it stands to the end of its first lull."""
    session = WarSession(path)
    if not session.war.log:
        match = session.resume() if session.war.underway else send_first(session)
        if not match.outcome:
            rout(match)
            write_save(autosave_path(session.slot), match.record())
        assert session.record_result(match)
    if session.war.bursts == 1:
        session.wait()
    return WarSession(path).war


def test_a_kill_before_or_after_any_write_loses_nothing_and_awards_nothing_twice(monkeypatch):
    real_replace = os.replace
    expected = play_on(plain_session().path)
    for fatal in count():
        moments = count()

        def replace_or_die(*given, fatal=fatal, moments=moments):
            if next(moments) == fatal:
                raise Killed
            real_replace(*given)
            if next(moments) == fatal:
                raise Killed

        session = plain_session()
        for left_over in list_saves():
            left_over.path.unlink()
        with monkeypatch.context() as patched:
            patched.setattr("os.replace", replace_or_die)
            try:
                play_on(session.path)
                break
            except Killed:
                pass
        assert play_on(session.path) == expected
    assert fatal == 8


def test_a_mission_is_awarded_once_and_an_award_that_cannot_be_written_is_still_there(session, monkeypatch):
    match = send_first(session)
    assert not session.record_result(match)
    assert WarSession(session.path).resume().battle.snapshot() == match.battle.snapshot()
    rout(match)
    with monkeypatch.context() as full_disk, pytest.raises(BadInputError, match="No space"):
        full_disk.setattr("os.fsync", lambda _: (_ for _ in ()).throw(OSError(28, "No space left on device")))
        session.record_result(match)
    other = WarSession(session.path)
    assert other.record_result(match)
    assert not session.record_result(match) and not other.record_result(match)
    assert earned(session) == [21, 18, 6, 0]


def test_nothing_is_chosen_while_a_mission_is_underway(session):
    send_first(session)
    with pytest.raises(BadInputError, match="underway"):
        session.wait()


def test_rewinding_goes_back_to_before_the_mission_whose_battle_then_counts_for_nothing(session):
    before = session.war
    match = send_first(session)
    rout(match)
    session.record_result(match)
    session.rewind()
    assert session.war == replace(before, rewinds=1) and not session.can_rewind
    send_first(session)
    assert not session.record_result(match)


def test_rewinding_a_battle_that_is_underway_leaves_no_save_to_continue(session):
    match = send_first(session)
    write_save(autosave_path(session.slot), match.record())
    session.rewind()
    assert list_saves() == []


def test_two_copies_of_one_tour_keep_their_battles_apart(session):
    copy = WarSession.create(session.war)
    match = send_first(session)
    write_save(autosave_path(session.slot), match.record())
    send_first(copy, (3, 4, 5))
    assert "Ada" not in [unit.name for unit in copy.resume().battle.view(None).units.values()]
    rout(match)
    assert not copy.record_result(match) and session.record_result(match)


def test_a_tour_from_elsewhere_is_carried_on_when_it_is_opened_again(session, tmp_path):
    elsewhere = session.path.rename(tmp_path / "mine.tour")
    played = WarSession.in_user_folder(elsewhere)
    played.wait()
    assert WarSession.in_user_folder(elsewhere).war == played.war
    WarSession(elsewhere).change_force(lambda force: force.pay("Played on elsewhere", 1))
    os.utime(played.path, (0, 0))
    assert WarSession.in_user_folder(elsewhere).war == WarSession(elsewhere).war


def test_a_tours_copy_of_a_commando_belongs_to_no_campaign():
    assert plain_war([replace(ADA, campaigns=("key-1",))]).force.member(1).character.campaigns == ()


def test_a_change_that_could_not_be_read_back_is_not_written(session):
    with pytest.raises(BadInputError, match="parts"):
        session.change_force(lambda force: setattr(force, "parts", -1))
    assert WarSession(session.path).war == session.war


def test_a_single_save_cannot_be_rewound_nor_an_older_save_of_its_battle_played():
    session = plain_session(single_save=True)
    match = send_first(session)
    older = match.record()
    match.step()
    write_save(autosave_path(session.slot), match.record())
    assert not session.can_rewind and json.loads(session.path.read_bytes())["earlier"] is None
    assert session.take_up(Match.resume(older)).battle.clock == match.battle.clock != Match.resume(older).battle.clock


def test_a_version_1_tour_opens_with_all_that_it_held_and_its_rescue_can_be_fought(tmp_path):
    session = WarSession(shutil.copy(VERSION_1, tmp_path / "old.tour"))
    war = session.war
    old = json.loads(VERSION_1.read_bytes())
    assert (war.name, war.level, war.underway.mission.rescue) == (old["name"], old["level"], True)
    assert [(each.result, each.award, list(each.news)) for each in war.log] == [
        (each["result"], each["award"], each["news"]) for each in old["log"]
    ]
    assert [member.status for member in war.force.roster] == ["serving", "missing", "serving"]
    assert war.force.member(2).character == with_points_awarded(replace(BO, appearance=Appearance()), 6)
    assert war.set_pieces[0] in [each["scenario"] for each in old["itinerary"][1:]]
    match = session.resume()
    rout(match)
    assert session.record_result(match)
    assert len(WarSession(session.path).war.force.serving) == 3


def test_a_version_1_squad_that_is_all_missing_is_sent_relief(tmp_path):
    old = json.loads(VERSION_1.read_bytes())
    old["squad"] = [member | {"missing": True} for member in old["squad"]]
    (tmp_path / "old.tour").write_text(json.dumps(old | {"underway": None}))
    war = WarSession(tmp_path / "old.tour").war
    assert (len(war.force.serving), war.alerts[0].captives) == (3, [1, 2, 3])


def test_a_finished_version_1_tour_keeps_its_history_and_can_be_played_on(tmp_path):
    old = json.loads(VERSION_1.read_bytes())
    log = [old["log"][0] | {"mission": mission} for mission in old["itinerary"]]
    (tmp_path / "old.tour").write_text(json.dumps(old | {"log": log, "underway": None}))
    session = WarSession(tmp_path / "old.tour")
    match = send_first(session, (1, 3))
    rout(match)
    assert session.record_result(match)
    titles = [report.mission.title for report in WarSession(session.path).war.log]
    assert titles == [*(mission["title"] for mission in old["itinerary"]), "Rescue"]


def test_the_seed_in_a_wars_file_still_gives_the_theatre_that_it_was_fought_on():
    """If this fails, stored wars need a migration."""
    theatres = [theatre_for(seed) for seed in (1, 2, 3)]
    texts = [repr(([land.id for land in each.lands.values()], each.sites)) for each in theatres]
    assert [crc32(text.encode()) for text in texts] == [1026597587, 2922647810, 1392480889]


def first_member(data):
    return data["war"]["force"]["roster"][0]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda data: data.update(version=3), "Update Scale Zero"),
        (lambda data: data["war"].update(level="brutal"), "war.level"),
        (lambda data: first_member(data)["character"]["stats"].pop("neural"), "stats.neural: is missing"),
        (lambda data: first_member(data)["character"].update(equipment=["sword"]), '"sword" is unknown'),
        (lambda data: first_member(data).update(rank=99), r"roster\[1\].rank"),
        (lambda data: data["war"]["force"].update(staff=["doktor"]), "doctor"),
        (lambda data: data["war"]["force"].update(squad=[9]), "force.squad"),
        (lambda data: data["war"]["alerts"][0]["mission"].update(goal="picnic"), r"alerts\[1\].mission.goal"),
        (lambda data: data["war"]["alerts"][0].update(at=[99, 99]), "not on the theatre's land"),
        (lambda data: data["war"].update(hives=[]), "not the theatre's places"),
    ],
)
def test_a_damaged_war_gets_a_message(session, change, words):
    data = json.loads(session.path.read_bytes())
    change(data)
    session.path.write_text(json.dumps(data))
    with pytest.raises(BadInputError, match=words):
        WarSession(session.path)


def test_simulate_prints_one_json_value_that_the_seed_decides(monkeypatch, capsys):
    monkeypatch.setattr("game.campaign.war.simulation.play_war.__defaults__", (stand_in,))
    reports = []
    for _ in range(2):
        assert main(["tour", "--simulate", "2", "--jobs", "1", "--commander", "reckless", "--json"]) == 0
        reports.append(json.loads(capsys.readouterr().out))
    assert reports[0] == reports[1] and reports[0]["tours"] == sum(reports[0]["endings"].values()) == 2
    assert {"wins", "mean_battles", "mean_days", "mean_deaths"} <= set(reports[0])


@pytest.mark.parametrize("options", [["--simulate", "0"], ["--seed", "1"], ["a.tour", "--simulate", "1"]])
def test_simulate_refuses_options_that_make_no_sense(options):
    assert main(["tour", *options]) == 2
