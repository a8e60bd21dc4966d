"""Takes the user's own commandos into a battle, and their IP and PU back out of it."""

from collections.abc import Sequence
from dataclasses import replace

from components.vitals import Integrity
from game.files.commandos import Enlisted, roster, save_commando
from game.files.documents import as_id
from game.files.handbook import handbook
from game.model.scenario import Scenario, fielding
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.characters.figures import carrying, recruit_of
from game.text.commando_record import condition


def type_id(enlisted: Enlisted) -> str:
    """The id of a commando's unit type, by which a battle finds its way back to the file."""
    return as_id(f"commando {enlisted.path.stem}")


def with_commandos(scenario: Scenario, side: str, picked: Sequence[Enlisted], alone: bool = False) -> Scenario:
    """The scenario with `picked` in the places of a side's CCs. Unless they go `alone`, its other CCs stay."""
    book = replace(handbook(), game_data=scenario.game_data)
    recruits = {type_id(each): recruit_of(book, each.character) for each in picked}
    return fielding(scenario, side, recruits, alone=alone) if recruits else scenario


def fielded(scene: Scene) -> list[tuple[Enlisted, Unit]]:
    """The user's commandos that are in a battle, each with its unit."""
    units = {(unit.identity.type, unit.type.name): unit for unit in scene.units.values()}
    return [(each, units[key]) for each in roster()[0] if (key := (type_id(each), each.character.name)) in units]


def carry_back(scene: Scene) -> list[str]:
    """Writes each fielded commando's IP and PU, as the GM sees them, to its file. Returns a line on each."""
    lines = []
    for enlisted, unit in fielded(scene):
        character = carrying(handbook(), enlisted.character, unit.ip, unit[Integrity].full, unit.pu)
        save_commando(character, enlisted.path)
        lines.append(f"{character.name}: {condition(handbook(), character) or 'full IP and PU'}")
    return lines
