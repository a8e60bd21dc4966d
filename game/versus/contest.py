"""Makes the scenario of a Versus match from its arena, its players and what they bought."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any, cast

from game.base.hexes import Hex, disc, distance
from game.base.quick_dataclass import dataclass
from game.catalogue import RULE_SETS, with_switch
from game.files.handbook import handbook
from game.model.definitions import Kind
from game.model.gait import Gait
from game.model.scenario import HUMAN, Objective, Placement, RuleSet, Scenario, ScenarioSettings, Side, Zone
from game.rules.movement.terrain import may_enter
from game.rules.movement.terrain_table import footing
from game.versus.arena import Arena
from game.versus.market import Force, Offer

TURN_LIMIT = 10
POINTS_TO_WIN = 8
USUAL_RULES = with_switch(RULE_SETS["basic"], "positions", True)
CENTRE = "centre"
UNIT_NUMBERS = range(40, 100)
"""Bought units take these at random, so that every seat has the same name for each, and no name tells of another unit.
The lower numbers are left for units that are laid."""
FARTHEST_OVERFLOW = 10
"""A force too large for its start spreads up to this many hexes from the middle of it."""
SUMMARY = "Each force is bought in secret. Hold the centre, or be the last standing."
BRIEFING = (
    f"{SUMMARY}\n"
    "After phases 5 and 10, a team scores a point if only its units stand in the centre. "
    f"The first to {POINTS_TO_WIN} wins."
)


@dataclass
class Player:
    """Whoever takes one seat."""

    name: str
    team: int
    """Counting from 1."""
    played_by: str = HUMAN
    """A person, or one of the computer's levels."""


def side_id(seat: int) -> str:
    """The id of the side in a seat, counting from 0. Names are only titles, so that they may be any text."""
    return f"player_{seat + 1}"


def empty_scenario(arena: Arena, players: Sequence[Player], rules: RuleSet = USUAL_RULES, fog: bool = True) -> Scenario:
    """The match before anything is bought: all that every player may know of it."""
    sides = {}
    zones = [Zone(CENTRE, arena.centre)]
    first_sides: dict[int, str] = {}
    for seat, (player, start) in enumerate(zip(players, arena.starts, strict=True)):
        side = side_id(seat)
        zones.append(Zone(f"start_{seat + 1}", start))
        sides[side] = Side(
            player.name.strip(), f"team_{player.team}", cast(Any, player.played_by), deploy=zones[-1].name
        )
        first_sides.setdefault(player.team, side)
    text = f"Score {POINTS_TO_WIN} points by holding the centre"
    settings = ScenarioSettings(
        name="versus",
        title=f"Versus: {arena.title}",
        sides=sides,
        rules=rules,
        objectives=tuple(Objective(side, "hold", "", CENTRE, POINTS_TO_WIN, text) for side in first_sides.values()),
        turn_limit=TURN_LIMIT,
        fog=fog,
        summary=SUMMARY,
        briefing=BRIEFING,
        mode="hotseat",
        map_path=arena.map_path,
    )
    return Scenario(settings, arena.board, arena.game_data, zones=tuple(zones))


def with_forces(empty: Scenario, for_sale: Sequence[Offer], forces: Sequence[Force], seed: int) -> Scenario:
    """The scenario with each seat's force in its start.

    Every side can read the tables, so they take all that was `for_sale`, and do not tell what was bought.
    """
    zones = {zone.name: zone.hexes for zone in empty.zones}
    recruit_names = list(handbook().recruit_names)
    Random(f"names {seed}").shuffle(recruit_names)
    unit_numbers = Random(f"numbers {seed}").sample(UNIT_NUMBERS, len(UNIT_NUMBERS))
    units = []
    for seat, force in enumerate(forces):
        side = side_id(seat)
        names = iter(recruit_names[seat :: len(forces)])
        numbers = iter(unit_numbers[seat :: len(forces)])
        largest_first = sorted(force.bought, key=lambda offer: -offer.type.radius)
        places = _places_with_drivers(empty, zones[empty.settings.sides[side].deploy], largest_first)
        for offer, at in zip(largest_first, places, strict=True):
            units.append(Placement(offer.id, side, at, _name_for(offer, names, numbers)))
    types = empty.game_data.units | {offer.id: offer.type for offer in for_sale}
    return replace(empty, game_data=replace(empty.game_data, units=types), units=tuple(units))


def _name_for(offer: Offer, names: Iterator[str], numbers: Iterator[int]) -> str:
    """A commando's name or, for any other unit, its type with a number."""
    if offer.is_own:
        return offer.type.name
    name = next(names, "") if offer.type.kind is Kind.CC else ""
    return name or f"{offer.type.name} {next(numbers)}"


def _places_with_drivers(scenario: Scenario, zone: Sequence[Hex], bought: Sequence[Offer]) -> list[Hex]:
    """A hex for each unit. The cheapest of those who can ride start aboard the vehicles, one in each."""
    vehicles = [index for index, offer in enumerate(bought) if offer.type.is_vehicle]
    riders = [index for index, offer in enumerate(bought) if offer.type.can_ride]
    vehicle_of = dict(zip(sorted(riders, key=lambda index: bought[index].price), vehicles, strict=False))
    on_ground = [index for index in range(len(bought)) if index not in vehicle_of]
    places = dict(zip(on_ground, _places(scenario, zone, [bought[index] for index in on_ground]), strict=True))
    return [places[vehicle_of.get(index, index)] for index in range(len(bought))]


def _places(scenario: Scenario, zone: Sequence[Hex], bought: Sequence[Offer]) -> Iterator[Hex]:
    """A hex for each unit: as near the middle of a zone as there is room, with a gap round it while there can be."""
    board = scenario.board
    middle = min(zone, key=lambda at: sum(distance(at, other) for other in zone))
    nearby = [at for at in disc(middle, FARTHEST_OVERFLOW) if at in board and not board.terrain(at).solid]
    inside = set(zone)
    taken: set[Hex] = set()
    for offer in bought:
        radius = offer.type.radius
        can_stand = footing(board, radius)
        free = [at for at in nearby if can_stand[board.index(at)] and taken.isdisjoint(disc(at, radius))]
        free = [at for at in free if may_enter(board, Gait(crosses=offer.type.crosses), board.ground(at).terrain)]
        at = min(free, key=lambda at: (at not in inside, not taken.isdisjoint(disc(at, radius + 1))), default=middle)
        taken.update(disc(at, radius))
        yield at


def players_refusal(players: Sequence[Player]) -> str:
    """Why these players cannot have a match, or ""."""
    names = [player.name.strip().casefold() for player in players]
    if not all(names):
        return "Give every player a name."
    if len(set(names)) < len(names):
        return "Two players have the same name. Change one."
    if len({player.team for player in players}) == 1:
        return "Every player is on one team. Put one on another."
    return ""
