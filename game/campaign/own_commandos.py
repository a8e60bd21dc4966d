"""Puts the user's own commandos into a scenario, and saves their IP and PU after the battle."""

from collections.abc import Sequence
from dataclasses import replace

from components.vitals import Integrity
from game.files.commandos import SavedCommando, roster, save_commando
from game.files.documents import as_id
from game.files.handbook import handbook
from game.model.scenario import Scenario, with_recruits
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.characters.carry_over import recruit_of, with_ip_and_pu
from game.rules.power import own_power
from game.text.commando_record import carried_over_text


def commando_type_id(commando: SavedCommando) -> str:
    """The id of a commando's unit type. It is made from the file's name, so that a unit can be traced to its file."""
    return as_id(f"commando {commando.path.stem}")


def with_commandos(scenario: Scenario, side: str, commandos: Sequence[SavedCommando], alone: bool = False) -> Scenario:
    """A copy of `scenario` with `commandos` in the places of a side's CCs. If `alone`, its other CCs are removed."""
    if not commandos:
        return scenario
    book = replace(handbook(), game_data=scenario.game_data)
    recruits = {commando_type_id(commando): recruit_of(book, commando.character) for commando in commandos}
    return with_recruits(scenario, side, recruits, alone=alone)


def commandos_in_battle(scene: Scene) -> list[tuple[SavedCommando, Unit]]:
    """The user's commandos that are in a battle, each with its unit. Both the file and the name must match."""
    units = {(unit.identity.type, unit.type.name): unit for unit in scene.units.values()}
    commandos, _ = roster()
    found = []
    for commando in commandos:
        key = commando_type_id(commando), commando.character.name
        if key in units:
            found.append((commando, units[key]))
    return found


def save_ip_and_pu(scene: Scene) -> list[str]:
    """Writes the IP and PU of each of the user's commandos in `scene` to its file. Returns a line of text on each."""
    book = handbook()
    lines = []
    for commando, unit in commandos_in_battle(scene):
        character = with_ip_and_pu(book, commando.character, unit.ip, unit[Integrity].full, own_power(unit))
        save_commando(character, commando.path)
        lines.append(f"{character.name}: {carried_over_text(book, character) or 'full IP and PU'}")
    return lines
