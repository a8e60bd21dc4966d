"""Scale Zero from Python: load a scenario, stage a battle, give orders, read events and write a player.

docs/api.md has examples. Only the names in `__all__` are meant for use outside the game.
"""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import TypeVar

import numpy as np

from components.actions import Action, Attack, Deed, Special
from components.battlefield import Clock, Outcome
from components.plan import Plan, Program, RelativeMove, Step
from game.base.dice import Dice
from game.base.faults import BadInputError, Fault, suggest
from game.base.grid import Grid
from game.base.hexes import Hex, distance
from game.base.scripted_dice import ScriptedDice
from game.battle.battle import Battle as _Engine
from game.battle.from_view import scenario_in
from game.catalogue import RULE_SETS
from game.files import scenarios
from game.files.game_data import shipped_data
from game.files.placements import default_side
from game.files.saves.storage import write_save
from game.files.shipped import find
from game.model import events
from game.model.board import Board, Ground
from game.model.clock import COMMAND
from game.model.event_kinds import Event
from game.model.orders import Concede, Deploy, Order, Refusal, SetPlan
from game.model.scenario import HUMAN, LEVELS, Placement, Scenario, ScenarioSettings, Side
from game.model.scene import View
from game.model.seating import Seating
from game.model.unit import Unit, gap
from game.planning.pointing import Pointing, Tool, proposal_at
from game.rules.deeds import possible_deeds
from game.session.match import Match, RefusedOrder
from game.session.order_json import checked_orders
from game.session.players import USUAL_LEVEL, ComputerPlayer, Player
from game.text.narration import log_text

__all__ = [
    "COMMAND",
    "Action",
    "Attack",
    "BadInputError",
    "Battle",
    "ComputerPlayer",
    "Concede",
    "Deed",
    "Deploy",
    "Hex",
    "Order",
    "OrderRefusedError",
    "Plan",
    "Player",
    "Program",
    "Refusal",
    "RelativeMove",
    "Scenario",
    "ScriptedDice",
    "SetPlan",
    "Special",
    "Step",
    "Unit",
    "View",
    "distance",
    "events",
    "gap",
    "load_scenario",
    "open_field",
    "order_by_clicking",
    "possible_deeds",
]

E = TypeVar("E", bound=Event)

FIELD = Grid(columns=40, rows=20)
"""The map of `open_field`."""


class OrderRefusedError(Exception):
    """The rules do not allow an order. `reason` says why."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason.value)
        self.reason = reason


def load_scenario(name: str | Path) -> Scenario:
    """A shipped scenario by its name, or a scenario or a map by its path."""
    return scenarios.load_scenario(find(name))


def open_field(
    units: Mapping[tuple[int, int], str], terrain: Mapping[tuple[int, int], str] | None = None, rules: str = "basic"
) -> Scenario:
    """Commandos against aliens on a flat map of 40 × 20 hexes. The ids of units and terrain go by (column, row).

    Aliens are on the side "aliens", civilians on none, and the rest on "commandos". Unit ids count from 1, in order.
    """
    game_data = shipped_data()
    _check_known("rule set", rules, RULE_SETS)
    flat = np.zeros((FIELD.rows, FIELD.columns), np.int32)
    board = Board(FIELD, (Ground(),), flat, game_data.terrain, game_data.rulings)
    grounds = {}
    for cell, kind in (terrain or {}).items():
        _check_known("terrain", kind, game_data.terrain)
        grounds[_hex_of_field(cell)] = Ground(kind)
    placements = []
    for cell, kind in units.items():
        _check_known("unit", kind, game_data.units)
        placements.append(Placement(kind, default_side(game_data.units[kind]), _hex_of_field(cell)))
    sides = {"commandos": Side(), "aliens": Side()}
    settings = ScenarioSettings("open-field", "Open field", sides, rules=RULE_SETS[rules])
    return Scenario(settings, board.changed(grounds), game_data, tuple(placements))


def order_by_clicking(view: View, unit: Unit, *hexes: Hex) -> SetPlan:
    """The order that a person would give by selecting a unit and clicking each hex in turn.

    A click on an enemy attacks it with the best weapon, one on the ground goes there, and one on an item fetches it.
    A click that the rules do not allow changes nothing.
    """
    for at in hexes:
        offer = proposal_at(view, unit, Pointing(at, Tool())) if unit.working and at in view.board else None
        if offer and offer.plan:
            unit = unit.having(offer.plan)
            view = view.with_units([unit])
    return SetPlan(unit.id, unit.plan)


class Battle:
    """A battle that a script runs. It starts before the Command phase of turn 1, or with `deploy` before deployment.

    `players` gives sides to a computer level or to a `Player`. The other sides do only what `order` tells them.
    """

    def __init__(
        self,
        scenario: Scenario,
        seed: int = 1,
        *,
        dice: Dice | None = None,
        players: Mapping[str, str | Player] | None = None,
        deploy: bool = False,
    ) -> None:
        self._match = Match(_Engine(scenario, seed, dice), Seating(dict.fromkeys(scenario.settings.sides, HUMAN)))
        self.refused: list[RefusedOrder] = []
        """The orders of `players` that have been refused."""
        self._is_guessed = False
        for side, player in (players or {}).items():
            self._seat_player(side, player)
        if not deploy:
            self.run_phase()

    @classmethod
    def from_view(cls, view: View, seed: int = 1, *, players: Mapping[str, str | Player] | None = None) -> "Battle":
        """A battle that agrees with all that one side knows, for trying plans out. What it does not know is guessed."""
        battle = cls(scenario_in(view), seed, players=players, deploy=True)
        battle._match.battle = _Engine.from_view(view, seed)
        battle._is_guessed = True
        return battle

    @property
    def clock(self) -> Clock:
        """The turn and the phase that runs next."""
        return self._match.battle.clock

    @property
    def outcome(self) -> Outcome | None:
        """How the battle ended, or None if it has not."""
        return self._match.outcome

    def view(self, side: str | None = None) -> View:
        """What a side knows now. With no side, everything."""
        self._check_side(side)
        return self._match.battle.view(side)

    def order(self, side: str, *orders: Order) -> None:
        """Gives a side's orders in turn, and raises OrderRefusedError at the first that the rules do not allow."""
        self._check_side(side)
        for order in checked_orders(orders, "Battle.order"):
            if reason := self._match.battle.order(side, order):
                raise OrderRefusedError(reason)

    def run_phase(self) -> None:
        """Asks the `players` for any orders, and runs one phase. It does nothing once the battle is over."""
        if self.outcome is None:
            self._match.step()
            self.refused += self._match.refused

    def run_turn(self) -> None:
        """Runs phases up to the next Command phase, or the end of the battle."""
        self.run_phase()
        while self.clock.phase != COMMAND and self.outcome is None:
            self.run_phase()

    def run_to_end(self) -> Outcome:
        """Runs phases until the battle is decided or its turns run out."""
        if self._match.settings.mode == "table":
            raise ValueError("A battle for the GM's table has no end. Use run_turn.")
        while self.outcome is None:
            self.run_phase()
        return self.outcome

    def events(self, kind: type[E], side: str | None = None) -> list[E]:
        """Every event of one kind so far, or only those that a side knows of, as it knows them."""
        self._check_side(side)
        reports = self._match.battle.side_reports(side)
        return [event for report in reports for event in report.events if isinstance(event, kind)]

    def log(self, side: str | None = None) -> str:
        """The log in words, whole or as a side may read it."""
        view = self.view(side)
        return log_text(self._match.battle.side_reports(side), view.settings, view.game_data, view.board)

    def save(self, path: str | Path) -> None:
        """Writes a save, for `scalezero replay` or `scalezero play`. It replaces any file at `path`."""
        if self._is_guessed:
            raise ValueError("A battle made from a view is partly guessed, and cannot be saved. Save the real one.")
        self._match.wait_for_everyone()
        write_save(Path(path), self._match.record())

    def _seat_player(self, side: str, player: str | Player) -> None:
        self._check_side(side)
        if isinstance(player, str):
            _check_known("level", player, LEVELS)
            self._match.seating.players[side] = player
        else:
            self._match.seating.players[side] = USUAL_LEVEL
            self._match.custom_players[side] = _CheckedPlayer(player)

    def _check_side(self, side: str | None) -> None:
        if side is not None:
            _check_known("side", side, self._match.settings.sides)


class _CheckedPlayer:
    """A user's player, whose malformed orders raise a BadInputError before they reach the battle."""

    def __init__(self, player: Player) -> None:
        self._player = player

    def orders(self, view: View) -> list[Order]:
        return checked_orders(self._player.orders(view), type(self._player).__name__)


def _check_known(what: str, id: str, known: Collection[str]) -> None:
    if id not in known:
        raise BadInputError(Fault("", "", f'There is no {what} "{id}"', suggest(str(id), known)))


def _hex_of_field(cell: tuple[int, int]) -> Hex:
    at = FIELD.hex_at(*cell)
    if at not in FIELD:
        fix = f"Give a column from 0 to {FIELD.columns - 1} and a row from 0 to {FIELD.rows - 1}."
        raise BadInputError(Fault("", "", f"{cell} is off the field", fix))
    return at
