"""Each battle goes on a commando's service record once, however it was played."""

from dataclasses import replace

from game.base.faults import BadInputError, Fault
from game.base.folders import MAPS
from game.campaign.own_commandos import with_commandos
from game.campaign.war.session import WarSession
from game.files.commandos import enlist, load_commando, replace_commando, update_commando
from game.files.documents import write_whole
from game.files.handbook import handbook
from game.files.saves.storage import read_save, write_save
from game.files.scenarios import load_scenario
from game.gm.commandos import carry_back
from game.gm.gm_session import GmSession
from game.model.events import Fell
from game.model.orders import Concede
from game.model.service import ServiceEntry
from game.rules.characters.conversion import convert_to_advanced
from game.session.debrief import Debrief
from game.session.local_session import LocalSession
from game.session.match import Match
from game.session.service import enter_in_barracks, give_new_id
from game.ui import destinations
from game.ui.gm.exports import export_ip_and_pu
from game.ui.menu.main_menu import MainMenu
from game.versus.arena import generated_arena
from game.versus.buying import Buying
from game.versus.contest import Player, empty_scenario
from game.versus.market import offers
from tests.support.driver import Driver
from tests.support.wars import plain_session, send_first

EARLIER = ServiceEntry("Rooftops", "won", {"Skitter": 2}, 0, "a")
LATER = ServiceEntry("Brownout", "lost", {}, 1, "b")


def ada(**changes):
    return replace(handbook().builds[0], name="Ada", **changes)


def fielded():
    saved = enlist(ada())
    return saved.path, with_commandos(load_scenario(MAPS / "ferry-road.toml"), "commandos", [saved])


def new_match(scenario):
    match = Match.begin(scenario, 1)
    give_new_id(match)
    return match


def results(path):
    return [(entry.mission, entry.result) for entry in load_commando(path).service]


def test_kills_and_falls_are_those_of_the_battle():
    path, scenario = fielded()
    match = Match.begin(scenario, 1, {"commandos": "normal"})
    match.run()
    enter_in_barracks(match)
    (entry,) = load_commando(path).service
    debrief = Debrief(match)
    unit = next(each for each in debrief.end.units.values() if each.name == "Ada")
    falls = [event for report in match.battle.reports for event in report.events if isinstance(event, Fell)]
    assert sum(entry.kills.values()) == debrief.records[unit.id].felled > 0
    assert set(entry.kills) <= {each.type.name for each in debrief.forces["aliens"]}
    assert entry.down == [fall.unit for fall in falls].count(unit.id)


def test_a_battle_is_entered_when_it_ends_in_the_window():
    path, scenario = fielded()
    user = Driver(MainMenu())
    user.window.go_to(destinations.Battle(new_match(scenario)))
    user.step()
    assert results(path) == []
    user.screen.session.concede()
    user.step()
    assert results(path) == [("Ferry Road", "lost")]


def test_a_file_that_cannot_be_written_is_reported_and_costs_the_others_nothing(monkeypatch):
    stuck = enlist(ada())
    other = enlist(replace(ada(), name="Bo"))
    scenario = with_commandos(load_scenario(MAPS / "ferry-road.toml"), "commandos", [stuck, other])

    def write(path, content):
        if path == stuck.path:
            raise BadInputError(Fault(path.name, "", "is read-only"))
        write_whole(path, content)

    monkeypatch.setattr("game.files.commandos.write_whole", write)
    user = Driver(MainMenu())
    user.window.go_to(destinations.Battle(new_match(scenario)))
    user.step()
    user.screen.session.concede()
    user.screen.enter_stage()
    user.step()
    assert user.sees("is read-only")
    assert results(other.path) == [("Ferry Road", "lost")]
    user.press("enter")
    user.settle(until=lambda: type(user.screen).__name__ == "DebriefScreen")


def test_a_defeat_that_is_rewound_and_won_is_one_win():
    path, scenario = fielded()
    match = new_match(scenario)
    session = LocalSession(match, None)
    while not match.can_rewind:
        match.ready("commandos")
        match.run()
    session.concede()
    session.enter_service()
    session.rewind()
    session.enter_service()
    assert results(path) == [("Ferry Road", "lost")]
    match.concede("aliens")
    session.enter_service()
    session.close()
    assert results(path) == [("Ferry Road", "won")]


def test_another_ending_of_a_saved_battle_replaces_the_first(tmp_path):
    path, scenario = fielded()
    match = new_match(scenario)
    write_save(tmp_path / "early.json", match.record())
    match.concede("commandos")
    enter_in_barracks(match)
    enter_in_barracks(match)
    assert results(path) == [("Ferry Road", "lost")]
    again = Match.resume(read_save(tmp_path / "early.json"))
    again.concede("aliens")
    enter_in_barracks(again)
    assert results(path) == [("Ferry Road", "won")]


def test_a_new_battle_with_the_same_seed_counts_again():
    path, scenario = fielded()
    for _ in range(2):
        match = new_match(scenario)
        match.concede("commandos")
        enter_in_barracks(match)
    assert len(results(path)) == 2


def test_carrying_back_twice_enters_one_battle():
    path, scenario = fielded()
    session = GmSession.begin(scenario, 1)
    carry_back(session)
    assert results(path) == [("Ferry Road", "unfinished")]
    user = Driver(MainMenu())
    export_ip_and_pu(user.window, session)
    user.step()
    user.choose("Result", "Commandos won")
    assert user.faults() == []
    user.click("Carry back")
    assert results(path) == [("Ferry Road", "won")]


def test_a_tour_enters_each_mission_once_for_everyone():
    session = plain_session([ada(service=(EARLIER,))], seed=3)
    match = send_first(session)
    match.concede("commandos")
    assert session.record_result(match)
    assert not session.record_result(match)
    squad = [member.character for member in WarSession(session.path).war.force.roster[:3]]
    assert [[entry.result for entry in each.service] for each in squad] == [["won", "lost"], ["lost"], ["lost"]]
    assert len({each.look.colour for each in squad}) == 3


def test_a_battle_that_ends_while_the_builder_is_open_elsewhere_is_kept():
    opened = enlist(ada(service=(EARLIER,)))
    update_commando(opened, ada(service=(EARLIER, LATER)))
    converted = convert_to_advanced(handbook(), opened.character)
    assert update_commando(opened, converted) == opened.path
    assert load_commando(opened.path) == replace(converted, service=(EARLIER, LATER))


def test_two_battles_that_end_at_once_are_both_kept():
    opened = enlist(ada())
    update_commando(opened, ada(service=(EARLIER,)))
    update_commando(opened, ada(service=(LATER,)))
    assert load_commando(opened.path).service == (EARLIER, LATER)


def test_a_veteran_who_replaces_its_earlier_copy_keeps_the_battles_of_both():
    at_home = enlist(ada(service=(EARLIER,)))
    replace_commando(at_home.path, ada(service=(LATER,), earned=4))
    assert load_commando(at_home.path) == ada(service=(EARLIER, LATER), earned=4)


def play_versus(saved, rival_buys):
    """The first player fields a commando from the Barracks, and the second concedes."""
    arena = generated_arena("hills", 2, 1)
    for_sale = {offer.type.name: offer for offer in offers(arena.game_data, [saved])}
    buying = Buying(empty_scenario(arena, [Player("West", 1), Player("East", 2)]), list(for_sale.values()), 300, 1)
    buying.forces["player_1"].bought.append(for_sale["Ada"])
    buying.forces["player_2"].bought.append(for_sale[rival_buys])
    match = buying.begin_match(0)
    match.battle.order("player_2", Concede())
    while not match.outcome:
        match.battle.advance()
    enter_in_barracks(match)


def test_each_versus_battle_goes_on_the_record_of_a_commando_that_is_on_one_side():
    saved = enlist(ada())
    for rival in ("Trooper", "Trooper", "Ada"):
        play_versus(saved, rival)
    assert [result for _, result in results(saved.path)] == ["won", "won"]
