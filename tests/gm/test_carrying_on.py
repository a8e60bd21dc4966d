from game.battle.battle import Battle
from game.gm.carrying_on import battle_on_edited_map
from tests.support.skirmish import at, put, scenario_of


def test_only_units_that_are_new_in_the_editor_join_the_battle():
    battle = Battle(scenario_of(put("cc", 3), put("skitter", 9), put("skitter", 9, 7)), 1)
    battle.advance()
    edited = scenario_of(put("cc", 4), put("skitter", 9), put("skitter", 9, 7), put("skitter", 12))
    units = battle_on_edited_map(battle, edited).view(None).units.values()
    assert [unit.at for unit in units] == [at(3), at(9), at(9, 7), at(12)]
