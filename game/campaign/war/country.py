"""A war's theatre, and the ways across it."""

from functools import lru_cache

from game.base.hexes import Hex
from game.campaign.force.calendar import TURNS_A_DAY
from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.mapgen.theatre import Theatre, generate_theatre
from game.model.war import War


def theatre_of(war: War) -> Theatre:
    """The map that a war is fought over."""
    return theatre_for(war.seed)


@lru_cache(maxsize=8)
def theatre_for(seed: int) -> Theatre:
    """The theatre of a war with this seed."""
    return generate_theatre(seed, handbook().game_data)


def route_between(war: War, start: Hex, end: Hex) -> tuple[Hex, ...]:
    """The hexes of the quickest way, without `start`."""
    return _route(war.seed, start, end)


def cost_between(war: War, start: Hex, end: Hex) -> int:
    """The points of Speed that the quickest way takes."""
    theatre = theatre_of(war)
    return sum(theatre.cost_to_enter(at) or 0 for at in route_between(war, start, end))


def slowest_march(war: War, to: Hex) -> int:
    """The most Travel Turns that a rested squad of Speed 1 can take from the Primary to a hex."""
    walking = cost_between(war, home_of(war), to)
    return walking + walking // TURNS_A_DAY * war_figures().force.camp_turns


def home_of(war: War) -> Hex:
    """The hex of the Primary or, if none is left, of the first base."""
    home = (war.force.primary or war.force.bases[0]).at
    assert home is not None
    return home


@lru_cache(maxsize=1024)
def _route(seed: int, start: Hex, end: Hex) -> tuple[Hex, ...]:
    return theatre_for(seed).route(start, end)
