from game.battle.battle import Battle
from game.gm.carrying_on import battle_on_edited_map
from systems.triggers.causes import TurnComes
from systems.triggers.effects import ShowMessage
from tests.support.skirmish import at, put, scenario_of
from tests.support.triggers import prepared, skirmish_with


def test_only_units_that_are_new_in_the_editor_join_the_battle():
    battle = Battle(scenario_of(put("cc", 3), put("skitter", 9), put("skitter", 9, 7)), 1)
    battle.advance()
    edited = scenario_of(put("cc", 4), put("skitter", 9), put("skitter", 9, 7), put("skitter", 12))
    units = battle_on_edited_map(battle, edited).view(None).units.values()
    assert [unit.at for unit in units] == [at(3), at(9), at(9, 7), at(12)]


def test_carrying_on_takes_new_triggers_and_keeps_those_that_have_fired():
    units = put("cc", 5), put("stalker", 30)
    battle = skirmish_with(*units, triggers=[(TurnComes(1), ShowMessage("First")), (TurnComes(2), ShowMessage("Old"))])
    edited = prepared(*units, triggers=[(TurnComes(1), ShowMessage("Other")), (TurnComes(2), ShowMessage("New"))])
    moved = battle_on_edited_map(battle, edited)
    while moved.clock.turn < 2:
        moved.advance()
    assert [message.text for message in moved.view("commandos").messages] == ["First", "New"]
