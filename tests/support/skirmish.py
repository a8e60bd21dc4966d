"""Small battles with scripted dice. Hex(n, 5) runs along one row of the default board."""

from dataclasses import replace

from components.actions import Attack
from components.plan import Plan, Step
from game.base.hexes import Hex
from game.base.scripted_dice import ScriptedDice
from game.battle.battle import Battle
from game.catalogue import RULE_SETS, with_switch
from game.files.game_data import data_with, shipped_data
from game.files.placements import default_side
from game.model.orders import SetPlan
from game.model.scenario import ItemPlacement, Placement, Scenario, ScenarioSettings, Side
from tests.support.boards import board_of

FAILS = (10, 10)
"""A check that fails for any score under 100."""
PASSES = (1, 1)


def at(column, row=5):
    """A hex by its axial coordinates."""
    return Hex(column, row)


def put(unit, column, row=5, side=None, **options):
    """A placement on the unit's natural side."""
    return unit, side, at(column, row), options


def lying(item, column, row=5, **options):
    return ItemPlacement(item, at(column, row), **options)


def scenario_of(*units, cells=None, board=None, switches=(), rules="basic", data=None, items=(), zones=(), **settings):
    """A scenario for the table, so that it ends only if `mode` says otherwise. Unit ids count from 1."""
    game_data = data_with(data, "test") if data else shipped_data()
    board = replace(board or board_of(cells, 44, 16), terrains=game_data.terrain, rulings=game_data.rulings)
    places = tuple(
        Placement(unit, default_side(game_data.units[unit]) if side is None else side, where, **options)
        for unit, side, where, options in units
    )
    rule_set = RULE_SETS[rules]
    for switch in switches:
        rule_set = with_switch(rule_set, switch.lstrip("-"), not switch.startswith("-"))
    sides = {name: Side() for name in ("commandos", "aliens", *(place.side for place in places)) if name}
    settings = {"name": "test", "title": "Test", "sides": sides, "mode": "table", "rules": rule_set, **settings}
    return Scenario(ScenarioSettings(**settings), board, game_data, places, tuple(items), tuple(zones))


class Skirmish(Battle):
    """A battle at its first Command phase, with short ways to give orders and read what happened."""

    @classmethod
    def of(cls, *units, seed=None, **options):
        """With no `seed`, the dice are scripted."""
        battle = cls(scenario_of(*units, **options), seed or 0, ScriptedDice() if seed is None else None)
        battle.advance()
        return battle

    def script(self, **rolls):
        self._dice.script(**rolls)
        return self

    @property
    def scene(self):
        return self.view(None)

    def unit(self, id):
        return self.scene.units[id]

    def try_plan(self, id, *actions, **plan):
        return self.order(self.unit(id).side, SetPlan(id, Plan(actions, **plan)))

    def plan(self, id, *actions, **plan):
        refusal = self.try_plan(id, *actions, **plan)
        assert refusal is None, refusal
        return self

    def through(self, phase):
        """Runs until `phase` has run, and returns the events."""
        events = []
        while True:
            report = self.advance()
            events += report.events
            if report.clock.phase == phase:
                return events

    def seen(self, kind, side=None, **fields):
        """Every event so far of one kind, with these fields, as `side` knows it."""
        events = (event for report in self.side_reports(side) for event in report.events if isinstance(event, kind))
        return [event for event in events if all(getattr(event, name) == value for name, value in fields.items())]

    def only(self, kind, side=None, **fields):
        (event,) = self.seen(kind, side, **fields)
        return event


def fire(weapon, target=None, cycle=1, **options):
    """An attack in its weapon's phase."""
    return Attack(shipped_data().weapons[weapon].phase + 5 * (cycle - 1), weapon=weapon, target=target, **options)


def walk(start, end, row=5):
    """Steps along a row, from the hex after column `start` to column `end`."""
    way = 1 if end > start else -1
    return tuple(Step(at(column, row)) for column in range(start + way, end + way, way))
