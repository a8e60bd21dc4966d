"""Brings the Barracks' commandos to the GM's table, and carries their IP, PU and service back."""

from collections.abc import Sequence
from dataclasses import replace

from components.identity import Concealed
from components.vitals import Integrity
from game.base.hexes import Hex
from game.files.commando_references import commando_type_id, commandos_in_battle, ip_and_pu_in_files, names_a_commando
from game.files.commandos import SavedCommando, update_commando
from game.files.handbook import handbook
from game.gm.gm_session import GmSession
from game.model.clock import DEPLOYMENT
from game.model.definitions import Kind
from game.model.edits import AddUnit, Edit, Remove
from game.model.scenario import Placement
from game.model.scene import View
from game.model.unit import Unit
from game.rules.characters.carry_over import recruit_of, with_ip_and_pu
from game.rules.power import own_power
from game.session.match import Match
from game.session.service import Winners, battle_id, with_battle_entered
from game.text.commando_record import carried_over_text
from systems.triggers.kinds import tag_of


def stock_commandos(session: GmSession, side: str) -> list[Unit]:
    """The scenario's own commandos of a side, whose places the Barracks' can take until the battle begins."""
    if session.view.clock != DEPLOYMENT:
        return []
    commandos = [unit for unit in session.view.standing if unit.type.kind is Kind.CC and unit.identity.side == side]
    from_scenario = session.battle.start.things
    return [unit for unit in commandos if unit.id in from_scenario and not names_a_commando(unit.identity.type)]


def bring_in(session: GmSession, picked: Sequence[SavedCommando], side: str) -> list[Placement]:
    """Puts commandos in the places of a side's stock ones, as one step. Returns those left for the GM to place."""
    book = replace(handbook(), game_data=session.view.game_data)
    stock = stock_commandos(session, side)
    edits: list[Edit] = []
    left_over = []
    for commando in picked:
        type_id = commando_type_id(commando)
        recruit = recruit_of(book, commando.character)
        session.define_unit_type(type_id, recruit.type)
        session.commando_files[type_id] = commando.character.ip, commando.character.pu
        if stock:
            unit = stock.pop(0)
            carried = [item for item in session.view.items.values() if item.carrier == unit.id]
            edits += [Remove(item.id) for item in carried]
            edits += [Remove(unit.id, replaced=True), AddUnit(recruit.in_place_of(_place_of(session, unit), type_id))]
        else:
            left_over.append(recruit.in_place_of(Placement(type_id, side, Hex(0, 0)), type_id))
    session.edit(*edits)
    return left_over


def save_from_battle(commandos: Sequence[tuple[SavedCommando, Unit]], match: Match, winners: Winners) -> list[str]:
    """Writes each commando's IP and PU to its file, and enters the battle in its record. Returns a line on each."""
    book = handbook()
    lines = []
    for commando, unit in commandos:
        character = with_ip_and_pu(book, commando.character, unit.ip, unit[Integrity].full, own_power(unit))
        update_commando(commando, with_battle_entered(character, match, unit, winners))
        lines.append(f"{character.name}: {carried_over_text(book, character) or 'full IP and PU'}")
    return lines


def to_carry_back(session: GmSession) -> tuple[list[tuple[SavedCommando, Unit]], list[SavedCommando]]:
    """The commandos that can be carried back, with their units, and those whose files have moved on since."""
    current = []
    moved_on = []
    for commando, unit in commandos_in_battle(session.view):
        if _file_is_as_it_was(session, commando):
            current.append((commando, unit))
        else:
            moved_on.append(commando)
    return current, moved_on


def evident_winners(view: View) -> Winners:
    """The sides of the team that has won, if the battle was decided before it came here or they alone still stand."""
    settings = view.settings
    if view.outcome:
        teams = {settings.team_of(side) for side in view.outcome.winners}
    else:
        teams = {settings.team_of(unit.side) for unit in view.standing if not unit.type.civilian}
        if len(teams) != 1 or view.clock == DEPLOYMENT:
            return None
    return tuple(side for side in settings.sides if settings.team_of(side) in teams)


def carry_back(session: GmSession, winners: Winners = None) -> list[str]:
    """Writes the IP, PU and service of each commando whose file has not moved on. Returns a line of text on each."""
    commandos, _ = to_carry_back(session)
    session.match.seating.battle_id = battle_id(session.match)  # Saving the map under a new name must not change it.
    lines = save_from_battle(commandos, session.match, winners)
    session.commando_files.update(ip_and_pu_in_files(unit.identity.type for _, unit in commandos))
    session.change_count += 1
    return lines


def _place_of(session: GmSession, unit: Unit) -> Placement:
    """A stock commando's start as it now stands, with the items that the scenario gave it."""
    first = session.battle.view_at(0, None).unit(unit.id)
    starts = (each for each in session.battle.scenario.units if first and each.at == first.place)
    start = next(starts, Placement(unit.identity.type, unit.side, unit.at))
    pu = own_power(unit) if own_power(unit) < unit.type.pu else None
    return replace(start, at=unit.at, tag=tag_of(unit), pu=pu, hidden=Concealed in unit)


def _file_is_as_it_was(session: GmSession, commando: SavedCommando) -> bool:
    """True if a commando's file has the IP and PU that it joined this battle with, or that this battle wrote to it."""
    type_id = commando_type_id(commando)
    character = commando.character
    if type_id in session.commando_files:
        return session.commando_files[type_id] == (character.ip, character.pu)
    # The battle began away from the table, or in release 1. Only its start says what the file held.
    battle = session.battle
    recruit = recruit_of(replace(handbook(), game_data=battle.scenario.game_data), character)
    starts = [*battle.scenario.units, *(entry.placement for entry in battle.journal if isinstance(entry, AddUnit))]
    return any(start.unit == type_id and recruit.in_place_of(start, type_id) == start for start in starts)
