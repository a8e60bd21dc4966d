"""The numbers by which a team tells enemies of one type apart."""

import re

from game.text.narration import log_text
from tests.support.skirmish import Skirmish, put
from tests.support.staging import SCREEN, fight, kill


def names_seen(battle):
    return {unit.id: unit.name for unit in battle.view("commandos").units.values() if unit.side != "commandos"}


def test_enemies_are_numbered_as_they_are_met_and_keep_their_numbers():
    late = put("skitter", 3, 9, turn=2)
    battle = fight(put("cc", 2), late, put("skitter", 8), put("skitter", 6), put("stalker", 6, 12))
    assert names_seen(battle) == {4: "Skitter 1", 3: "Skitter 2", 5: "Stalker"}
    kill(battle, 4)
    battle.through(10)
    assert names_seen(battle) == {4: "Skitter 1", 3: "Skitter 2", 2: "Skitter 3", 5: "Stalker"}
    assert battle.side_reports("commandos")[-1].cast[2].number == 3


def test_unseen_enemies_change_no_number():
    seen = [put("skitter", 6), put("skitter", 8)]
    alone = fight(put("cc", 2), *seen, cells=SCREEN)
    with_others = fight(put("cc", 2), put("skitter", 20), *reversed(seen), put("skitter", 22), cells=SCREEN)
    named = [{unit.at: unit.name for unit in each.view("commandos").standing} for each in (alone, with_others)]
    assert named[0] == named[1]
    assert "Skitter 2" in named[0].values()


def test_a_lone_enemy_gets_its_number_when_a_second_is_met():
    battle = fight(put("cc", 2), put("skitter", 6), put("skitter", 8, turn=2))
    assert names_seen(battle) == {2: "Skitter"}
    battle.through(10)
    assert names_seen(battle) == {2: "Skitter 1", 3: "Skitter 2"}


def test_an_enemy_never_shares_a_name_with_one_of_the_teams_own():
    battle = fight(put("soldier", 2, side="commandos"), put("soldier", 6, side="red"))
    assert [unit.name for unit in battle.view("commandos").standing] == ["Soldier 1", "Soldier 2"]


def test_players_at_a_gms_table_see_no_numbers():
    battle = Skirmish.of(put("cc", 2), put("skitter", 6), put("skitter", 8), mode="table")
    assert set(names_seen(battle).values()) == {"Skitter"}


def test_enemies_that_are_sighted_together_are_logged_in_the_order_of_their_numbers():
    battle = fight(put("cc", 2), put("skitter", 10), put("skitter", 6), put("skitter", 8))
    view = battle.view("commandos")
    log = log_text(battle.side_reports("commandos"), view.settings, view.game_data, view.board)
    assert re.findall(r"Skitter (\d) comes into view", log) == ["1", "2", "3"]


def test_without_fog_enemies_have_the_numbers_that_their_own_side_has_for_them():
    battle = fight(put("cc", 2), put("skitter", 10), put("skitter", 6), fog=False)
    assert names_seen(battle) == {unit.id: unit.name for unit in battle.view("aliens").squad}
