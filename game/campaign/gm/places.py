"""A campaign's map, and the places on it."""

import os
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import cast

from game.base.faults import BadInputError, Fault
from game.base.hexes import Hex, distance
from game.base.quick_dataclass import dataclass
from game.files.documents import is_file
from game.files.game_data import shipped_data
from game.files.shipped import find
from game.files.tmx.loading import load_country_map
from game.mapgen.theatre import Theatre, generate_theatre
from game.model.battle_map import BattleMap
from game.model.board import Board
from game.model.campaign import BASE_KINDS, Campaign, CampaignMap, Place
from game.model.force import Base, BaseKind, Force

STARTING_PARTS = 50
_ROUGH_MODIFIER = -2
_VERY_ROUGH_MODIFIER = -4
"""Terrain with these modifiers to movement, or worse, takes two and three times as long to cross."""


@dataclass(frozen=True)
class Country:
    """A campaign's map, read or generated."""

    map: BattleMap
    theatre: Theatre | None = None

    @property
    def board(self) -> Board:
        """Its ground."""
        return self.map.board

    def cost_to_enter(self, at: Hex) -> int | None:
        """The points of Speed that it takes to enter a hex, or None if the party cannot."""
        if self.theatre:
            return self.theatre.cost_to_enter(at)
        if at not in self.board.grid or self.board.ground(at).terrain in ("submerged", "wall"):
            return None
        modifier = self.board.terrain(at).modifier
        if modifier <= _VERY_ROUGH_MODIFIER:
            return 3
        return 2 if modifier <= _ROUGH_MODIFIER else 1

    def ground_name(self, at: Hex) -> str:
        """What a hex of the map is, such as "Forest"."""
        return self.theatre.lands[at].name if self.theatre else self.board.terrain(at).name


def country_of(chosen: CampaignMap, folder: Path) -> Country:
    """Reads or generates the map of a campaign whose file is in `folder`."""
    if chosen.file:
        return Country(load_country_map(folder / chosen.file, shipped_data()))
    theatre = generate_theatre(chosen.seed, shipped_data())
    return Country(BattleMap(theatre.board), theatre)


def path_to_store(path: Path, folder: Path) -> str:
    """How a campaign in `folder` refers to a file. One that is inside that folder can be moved along with it."""
    path = Path(os.path.abspath(path))  # noqa: PTH100 - Path.resolve would follow links.
    return (path.relative_to(folder.absolute()) if path.is_relative_to(folder.absolute()) else path).as_posix()


def battle_path(place: Place, folder: Path) -> Path:
    """The file of the battle that is pinned to a place."""
    path = folder / place.scenario
    if is_file(path):
        return path
    if path.suffix:
        problem = f"has gone, and it is the battle at {place.name}"
        raise BadInputError(Fault(str(path), "", problem, "Put it back, or choose another under Edit."))
    return find(place.scenario)


def missing_files(campaign: Campaign, folder: Path) -> list[Fault]:
    """What is wrong with the map, and each pinned battle that cannot be found. A campaign opens all the same."""
    checks: list[Callable[[], object]] = [partial(country_of, campaign.map, folder)] if campaign.map else []
    checks += [partial(battle_path, place, folder) for place in campaign.places if place.scenario]
    faults: list[Fault] = []
    for check in checks:
        try:
            check()
        except BadInputError as error:
            faults += error.faults
    return faults


def new_campaign(name: str, seed: int, chosen: CampaignMap | None, country: Country | None) -> Campaign:
    """A campaign whose party is at its Primary. A generated theatre brings its bases, towns and hives."""
    campaign = Campaign(name, Force(seed, parts=STARTING_PARTS))
    sites = country.theatre.sites if country and country.theatre else ()
    campaign.places = [Place(number, site.name, site.at, site.kind) for number, site in enumerate(sites, 1)]
    if not sites:
        campaign.places = [Place(1, "Home", Hex(-(10**4), 0), "primary")]
    campaign.force.squad_at = next(place.at for place in campaign.places if place.kind == "primary")
    change_map(campaign, chosen, country)
    return campaign


def change_map(campaign: Campaign, chosen: CampaignMap | None, country: Country | None) -> None:
    """Gives a campaign another map. Places and the party keep their hexes, or if those are off it go to its middle."""
    campaign.map = chosen
    if country is None:
        return
    grid = country.board.grid
    middle = grid.hex_at(grid.first_column + grid.columns // 2, grid.first_row + grid.rows // 2)
    for place in [place for place in campaign.places if place.at not in grid]:
        taken = {each.at for each in campaign.places}
        free = [at for at in country.board.hexes if at not in taken]
        if not free:
            raise BadInputError(Fault("", "That map", "has fewer hexes than there are places", "Choose a larger one."))
        move_place(campaign, place, min(free, key=lambda at: (not country.cost_to_enter(at), distance(at, middle))))
    if campaign.force.squad_at is None or campaign.force.squad_at not in grid:
        campaign.force.squad_at = middle


def unused_hex(campaign: Campaign) -> Hex:
    """A hex for a new place in a campaign that has no map."""
    hexes = (Hex(number, -(10**4)) for number in count())
    return next(at for at in hexes if not campaign.place_at(at) and at != campaign.force.squad_at)


def put_place(campaign: Campaign, place: Place, replaced: Place | None) -> None:
    """Adds a place, or puts it instead of `replaced`. If it is a Primary, any other becomes a Secondary."""
    present = campaign.place_at(place.at)
    if (present and present.id) != (replaced and replaced.id):
        raise BadInputError(Fault("", "That hex", "has been changed in another window", "Look at it again."))
    for other in campaign.places:
        if place.kind == other.kind == "primary":
            other.kind = "secondary"
    if present:
        place.id = present.id
        campaign.places[campaign.places.index(present)] = place
    else:
        place.id = max((each.id for each in campaign.places), default=0) + 1
        campaign.places.append(place)


def remove_place(campaign: Campaign, place_id: int) -> None:
    """Takes a place away."""
    campaign.places = [place for place in campaign.places if place.id != place_id]


def move_place(campaign: Campaign, moved: Place, to: Hex) -> None:
    """Moves a place, and the party with it if they are there."""
    if (other := campaign.place_at(to)) and other.id != moved.id:
        raise BadInputError(Fault("", other.name, "is in that hex already", "Choose another."))
    for place in campaign.places:
        if place.id == moved.id:
            if campaign.force.squad_at == place.at:
                campaign.force.squad_at = to
            place.at = to


def update_bases(campaign: Campaign) -> None:
    """Gives the Force the bases that are among the places."""
    bases = [place for place in campaign.places if place.kind in BASE_KINDS]
    campaign.force.bases = [Base(str(each.id), each.name, cast(BaseKind, each.kind), each.at) for each in bases]


def name_of_hex(campaign: Campaign, country: Country | None, at: Hex | None) -> str:
    """The name of the place in a hex, or else the hex's column and row."""
    if place := campaign.place_at(at):
        return place.name
    return f"hex {country.board.grid.name_of(at)}" if country and at is not None else "the field"
