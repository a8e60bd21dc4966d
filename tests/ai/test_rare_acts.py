"""Each act that seldom pays is the best choice of `hard` in some position of a shipped scenario."""

from functools import cache

import pytest

from components.actions import Special
from components.conditions import Condition
from components.plan import Plan, Program
from game.ai.player import decide
from game.battle.battle import Battle
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.model.clock import PHASES_A_TURN
from game.model.edits import Drag, Remove, SetCondition, SetVitals
from game.model.orders import SetPlan
from systems.optional.positions.hazards import LayMine
from tests.support.skirmish import Skirmish, put


@cache
def turncoats():
    return load_scenario(find("turncoats"))


class Position:
    """Turncoats with only some of its units, each named by its name or type, at the first Command phase."""

    def __init__(self, **cells):
        self.battle = Battle(turncoats(), seed=1)
        self.battle.advance()
        on_map = [unit for unit in self.battle.view(None).units.values() if unit.place]
        self.ids = {name: next(u.id for u in on_map if name in (u.name, u.identity.type)) for name in cells}
        for unit in on_map:
            if unit.id not in self.ids.values():
                self.edit(Remove(unit.id))
        for name, cell in cells.items():
            self.put(self.ids[name], cell)

    def edit(self, edit):
        assert self.battle.edit(edit) is None

    def put(self, id, cell):
        self.edit(Drag(id, turncoats().board.grid.hex_at(*cell)))

    def lay_mine(self):
        """Has Lindqvist lay a mine where she stands, and leave."""
        engineer = self.battle.view(None).units[self.ids["Lindqvist"]]
        mine = self.battle.view(None).items_of(engineer)[0]
        assert self.battle.order("commandos", SetPlan(engineer.id, Plan((LayMine(5, item=mine.id),)))) is None
        for _ in range(PHASES_A_TURN + 1):
            self.battle.advance()
        self.put(engineer.id, (2, 18))

    def plan_of(self, name, level="hard"):
        orders = decide(self.battle.view("commandos"), level, seed=1)
        return next(order.plan for order in orders if order.unit == self.ids[name])

    def acts_of(self, name, level="hard"):
        actions = self.plan_of(name, level).actions
        return {getattr(action, "special", None) or action.TAG for action in actions}


def duel(commando, **others):
    """A commando, with too little power to shoot, beside an Enforcer that cannot move."""
    position = Position(**{commando: (10, 15), "enforcer": (11, 15)}, **others)
    position.edit(SetVitals(position.ids[commando], pu=6))
    position.edit(SetCondition(position.ids["enforcer"], Condition.HELD, on=True))
    return position


def test_an_enforcer_is_disarmed_and_only_hard_thinks_of_it():
    assert Special.DISARM in duel("Okoro").acts_of("Okoro")
    assert duel("Okoro").acts_of("Okoro", "normal") == {"attack"}


def test_an_engineer_grapples_an_enforcer_and_pins_one_that_is_stunned():
    position = duel("Lindqvist")
    assert Special.GRAPPLE in position.acts_of("Lindqvist")
    position.edit(SetCondition(position.ids["enforcer"], Condition.STUNNED, on=True))
    assert Special.PIN in position.acts_of("Lindqvist")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_case_is_seized_from_the_courier(level):
    assert Special.SEIZE in Position(Okoro=(10, 15), courier=(12, 15)).acts_of("Okoro", level)


@pytest.mark.parametrize(("is_stunned", "special"), [(False, Special.FLIP), (True, Special.THROW)])
def test_an_enemy_is_sent_onto_a_mine(is_stunned, special):
    position = Position(Okoro=(10, 15), courier=(11, 15), Lindqvist=(14, 15))
    position.lay_mine()
    courier = position.ids["courier"]
    view = position.battle.view(None)
    position.edit(Remove(view.load_of(view.units[courier])[0].id))
    position.edit(SetCondition(courier, Condition.STUNNED if is_stunned else Condition.HELD, on=True))
    assert special in position.acts_of("Okoro")


def test_a_fallen_friend_is_repaired_and_the_repair_is_seen_through():
    position = Position(Lindqvist=(10, 15), Reyes=(11, 15), enforcer=(40, 12))
    assert position.acts_of("Lindqvist") == {"repair"}
    for order in decide(position.battle.view("commandos"), "hard", seed=1):
        position.battle.order("commandos", order)
    while position.battle.clock.phase != 6:
        position.battle.advance()
    assert decide(position.battle.view("commandos"), "hard", seed=1) == []


def test_a_friend_who_is_about_to_run_out_is_passed_power():
    position = Position(Okoro=(10, 15), Vega=(11, 15))
    position.edit(SetVitals(position.ids["Vega"], pu=2))
    for name in ("Okoro", "Vega"):
        position.edit(SetCondition(position.ids[name], Condition.HELD, on=True))
    assert "pass_power" in position.acts_of("Okoro")


def test_an_enemy_that_has_slipped_from_sight_is_looked_for():
    position = Position(Lindqvist=(3, 15), Okoro=(17, 15), enforcer=(19, 15))
    position.put(position.ids["enforcer"], (40, 2))
    assert "scan" in position.acts_of("Okoro")
    assert "clairvoyance" in position.acts_of("Lindqvist")


def test_damping_goes_up_against_sonics_that_are_the_enemys_best_weapon():
    def programs(enemy):
        battle = Skirmish.of(put("cc", 2), put(enemy, 20, side="aliens"), seed=1)
        (order,) = decide(battle.view("commandos"), "hard", seed=1)
        return order.plan.programs

    assert Program.DAMPING in programs("cc")
    assert Program.DAMPING not in programs("trooper")
