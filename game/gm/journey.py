"""Takes a party from map to map. Each map is a battle with a save of its own.

A move saves the map that is left, unchanged, and then the map that is reached, with the party on it. Each write is
whole or nothing, so whenever the program is stopped, the newest save has the party as it stands.
"""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.base.faults import BadInputError, Fault
from game.base.ids import UnitId
from game.base.seeds import fresh_seed
from game.catalogue import SWITCHES, with_switches
from game.files.documents import is_file
from game.files.saves.slots import fresh_slot, slot_of
from game.files.saves.storage import autosave_path, read_save
from game.gm.gm_session import GmSession
from game.gm.party import Party, bring_party, party_of
from game.model.definitions import Kind
from game.model.scenario import HUMAN, Scenario
from game.model.seating import Stop
from game.session.autosave import Autosave
from game.session.match import Match


class OpenTable(NamedTuple):
    """A battle at the table, and where it is saved."""

    session: GmSession
    autosave: Autosave


def go_to_new_map(
    here: OpenTable, ids: Collection[UnitId], scenario: Scenario, source: Path | None = None
) -> OpenTable:
    """Takes some units to the set-up of a scenario, which was read from `source`. If this raises, nobody has moved.

    The party keeps its rules, since its wounds and power are counted by them. The scenario's other switches are added.
    """
    party = party_of(here.session, ids)
    added = {id: True for id in scenario.settings.rules.switches if not SWITCHES[id].rule_sets}
    scenario = scenario.with_settings(rules=with_switches(here.session.view.settings.rules, added))
    session = GmSession.begin(_with_types_of(party, scenario), fresh_seed())
    session.set_source(source, None)
    session.pause = here.session.pause
    session.asks_for = here.session.asks_for
    return _move(here, party, session, Autosave(fresh_slot(scenario.settings.name)), None)


def go_back(here: OpenTable, ids: Collection[UnitId], stop: Stop) -> OpenTable:
    """Takes some units back to a map that they have left. If this raises, nobody has moved."""
    path = autosave_path(stop.slot)
    if path.parent != autosave_path().parent or not is_file(path):
        fix = "Put the file back, or take the party to that map afresh."
        raise BadInputError(Fault(str(path), "", f"has gone, and it held {stop.title} as it was left", fix))
    autosave = Autosave(stop.slot)
    session = GmSession(Match.resume(read_save(path)))
    return _move(here, party_of(here.session, ids), session, autosave, stop)


def _move(here: OpenTable, party: Party, there: GmSession, autosave: Autosave, stop: Stop | None) -> OpenTable:
    if refusal := bring_party(there, party, stop.gone if stop else None):
        raise BadInputError(Fault("", there.view.settings.title, f"cannot take the party: {refusal.value}"))
    left = Stop(_save(here.session, here.autosave), party.origin, tuple(each.key for each in party.members))
    there.stops = (left, *(each for each in here.session.stops if each != stop))
    there.commando_files.update(here.session.commando_files)
    there.party_battle_id = here.session.party_battle_id
    _save(there, autosave)
    return OpenTable(there, autosave)


def _save(session: GmSession, autosave: Autosave) -> str:
    """Saves a battle at once, and returns its slot."""
    if not autosave.save_now(session.record()):
        raise BadInputError(Fault("", "", f"The party stays where it is. {autosave.fault}"))
    assert autosave.path
    return slot_of(autosave.path)


def _with_types_of(party: Party, scenario: Scenario) -> Scenario:
    """A scenario in which each of the party's type ids means what it does to the party, unless another side uses it."""
    game_data = scenario.game_data
    sides = list(scenario.settings.sides)
    players_side = next((side for side in sides if scenario.settings.sides[side].player == HUMAN), sides[0])
    placements = (*scenario.units, *scenario.preparation.reserves)
    taken = {each.unit for each in placements if each.side != players_side}
    own = {each.identity.type for each in party.members} - taken
    types = {id: party.game_data.units[id] for id in own if party.game_data.units[id].kind is Kind.CC}
    joined = game_data.with_more(replace(party.game_data, units={}))
    return replace(scenario, game_data=replace(joined, units=joined.units | types))
