"""Lets a scenario place one of the user's commandos by the name of its file, as `unit = "commando_ada"`.

Release 1 copied the commando into the scenario's [units] under that id. The commando itself is used in place of such
a copy, if the Barracks has it under the same file name and name.
"""

from collections.abc import Iterable
from dataclasses import replace

from game.files.commandos import SavedCommando, roster
from game.files.documents import as_id
from game.files.handbook import handbook
from game.model.definitions import GameData
from game.model.scenario import Placement, Recruit
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.characters.carry_over import recruit_of

_PREFIX = "commando_"


def commando_type_id(commando: SavedCommando) -> str:
    """The id of a commando's unit type. It is made from the file's name, so that a unit can be traced to its file."""
    return as_id(f"{_PREFIX}{commando.path.stem}")


def names_a_commando(type_id: str) -> bool:
    """True if a unit type's id has the form of a commando's from the Barracks."""
    return as_id(type_id).startswith(_PREFIX)


def recruits_named(type_ids: Iterable[str], game_data: GameData) -> dict[str, Recruit]:
    """The commandos in the Barracks that some unit types refer to, as they are today, by type id."""
    wanted = {as_id(type_id) for type_id in type_ids if names_a_commando(type_id)}
    if not wanted:
        return {}
    book = replace(handbook(), game_data=game_data)
    recruits = {}
    for commando in roster()[0]:
        type_id = commando_type_id(commando)
        copy = game_data.units.get(type_id)
        if type_id in wanted and (copy is None or copy.name == commando.character.name):
            recruits[type_id] = recruit_of(book, commando.character)
    return recruits


def commandos_in_battle(scene: Scene) -> list[tuple[SavedCommando, Unit]]:
    """The user's commandos that are in a battle, each with its unit. Both the file and the name must match."""
    units = {(unit.identity.type, unit.type.name): unit for unit in scene.units.values()}
    commandos = roster()[0] if any(names_a_commando(type_id) for type_id, _ in units) else []
    found = []
    for commando in commandos:
        key = commando_type_id(commando), commando.character.name
        if key in units:
            found.append((commando, units[key]))
    return found


def ip_and_pu_in_files(type_ids: Iterable[str]) -> dict[str, tuple[int | None, int | None]]:
    """The IP and PU in the file of each commando that some unit types refer to, by type id."""
    wanted = set(filter(names_a_commando, type_ids))
    commandos = roster()[0] if wanted else []
    in_files = {commando_type_id(each): (each.character.ip, each.character.pu) for each in commandos}
    return {type_id: state for type_id, state in in_files.items() if type_id in wanted}


def with_types_of(game_data: GameData, recruits: dict[str, Recruit]) -> GameData:
    """The data tables with the unit type of each recruit."""
    if not recruits:
        return game_data
    return replace(game_data, units=game_data.units | {key: recruit.type for key, recruit in recruits.items()})


def as_it_is_today(place: Placement, recruits: dict[str, Recruit], written_data: GameData) -> Placement:
    """A start with its commando's own name, IP and PU. The IP and PU that were saved with a copy are out of date."""
    if place.unit not in recruits:
        return place
    if place.unit in written_data.units:
        place = replace(place, pu=None)
    return recruits[place.unit].in_place_of(place, place.unit)
