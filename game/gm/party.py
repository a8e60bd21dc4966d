"""A party as it stands, apart from any map, and the edits that put it into a battle."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import cycle

from components.component import Component
from components.conditions import Afflictions
from components.duty import Duty, Unwary, Woken
from components.gm import Delegated, Overruled, Removed, Replaced, Travelled
from components.identity import Concealed, Departed, Escorted, Identity, ItemIdentity
from components.movement import Landed, Nimble, Progress, Waypoint
from components.networks import Avatar
from components.plan import Activity, Focus, Plan, Running
from components.riding import Driving, Rideable, Swerving
from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId
from game.base.quick_dataclass import dataclass
from game.editor.naming import unused_numbered_id
from game.files.bestiary import ids_needed
from game.files.saves.references import References, find_references
from game.gm.gm_session import GmSession
from game.model.clock import tick
from game.model.definitions import GameData, Kind
from game.model.edits import Edit, PartyArrives, Remove, Traveller
from game.model.orders import Refusal
from game.model.scenario import Placement
from game.model.scene import View
from game.model.trigger_state import SecretTag
from game.model.unit import Unit
from systems.optional.positions.surprise import Watched
from systems.triggers.kinds import tag_of

_LEFT_ON_THE_MAP = (
    *(Identity, Escorted, Concealed, Travelled, Removed, Replaced, Delegated),
    *(SecretTag, Duty, Unwary, Woken, Watched),
    *(Plan, Activity, Running, Focus, Progress, Nimble, Landed, Waypoint, Overruled),
    *(Avatar, Driving, Rideable, Swerving),
)
"""The components that are about one battle or one turn. So is any other that names a hex, a unit or an item."""


@dataclass(frozen=True)
class Member:
    """One of a party. `key` is the same on every map, and its conditions' times count from its leaving."""

    key: str
    identity: Identity
    components: tuple[Component, ...]
    items: tuple[ItemIdentity, ...]
    is_escorted: bool
    rides_in: str = ""
    """The key of the member that it is aboard, if any."""
    ip: int | None = None
    pu: int | None = None
    """What it starts with, if it comes from no battle and so has no components to say."""


@dataclass(frozen=True)
class Party:
    """Those who leave the map called `origin`, with the tables that describe them."""

    origin: str
    members: tuple[Member, ...]
    game_data: GameData


def possible_travellers(session: GmSession) -> list[Unit]:
    """The players' units that are on the map, carried or out by an exit, whatever their state, and their escorts."""
    units = [unit for unit in session.view.units.values() if unit.side == session.shown_side]
    return [unit for unit in units if unit.place is not None or unit.carrier or _has_left_by_an_exit(unit)]


def party_of(session: GmSession, ids: Collection[UnitId]) -> Party:
    """Some units of a battle as they stand."""
    view = session.view
    members = []
    units = [view.units[id] for id in ids]
    for unit in units:
        components = [each for each in unit.components.values() if _travels(each) and type(each) is not Afflictions]
        components += _lasting_conditions(unit, max(0, tick(view.clock)))
        items = tuple(item[ItemIdentity] for item in view.items_of(unit))
        rides_in = next((key_of(session, each) for each in units if _rides_in(unit, each)), "")
        key = key_of(session, unit)
        members.append(Member(key, unit.identity, tuple(components), items, Escorted in unit, rides_in))
    return Party(view.settings.title, tuple(members), view.game_data)


def key_of(session: GmSession, unit: Unit) -> str:
    """What a unit is known by on every map."""
    travelled = unit.get(Travelled)
    return travelled.key if travelled else f"{session.battle.seed}/{unit.id}"


def commandos_to_replace(session: GmSession) -> list[Unit]:
    """The scenario's own commandos, whose places a party takes on a new map. A mission's hacker stays."""
    view = session.view
    commandos = [unit for unit in view.standing if unit.side == session.shown_side and unit.type.kind is Kind.CC]
    return [unit for unit in commandos if not (view.networks and unit.type.deck)]


def bring_party(session: GmSession, party: Party, gone: Collection[str] | None) -> Refusal | None:
    """Puts a party into a battle, or says why not. It cannot be undone.

    On a map that the party has been to, `gone` has the keys of those who left it. They return to their places, and
    any who are no longer with the party are taken off. With None, the party takes the places of the stock commandos.
    """
    view = session.view
    side = session.shown_side
    units_by_key = {key_of(session, unit): unit for unit in view.units.values()}
    arriving = {member.key for member in party.members}
    if gone is None:
        leaving = commandos_to_replace(session)
        predecessors = leaving
    else:
        leaving = [unit for key, unit in units_by_key.items() if key in gone and key not in arriving]
        predecessors = [unit for key, unit in units_by_key.items() if key in gone or key in arriving]
    edits: list[Edit] = []
    for unit in leaving:
        edits += [Remove(item.id) for item in view.items_of(unit)]
        edits.append(Remove(unit.id, replaced=gone is None))
    tags = [tag_of(unit) for unit in leaving if gone is None]
    travellers = []
    for member, at in zip(party.members, cycle(_places(view, side, predecessors)), strict=False):
        placement = Placement(member.identity.type, "" if member.is_escorted else side, at, member.identity.name)
        placement = replace(placement, ip=member.ip, pu=member.pu)
        if tags and not (member.is_escorted or party.game_data.units[member.identity.type].is_vehicle):
            placement = replace(placement, tag=tags.pop(0))
        travellers.append(_traveller(session, party, member, placement, units_by_key.get(member.key)))
    return session.edit_for_good(*edits, PartyArrives(party.origin, tuple(travellers)))


def _traveller(session: GmSession, party: Party, member: Member, placement: Placement, old: Unit | None) -> Traveller:
    """How a member arrives: as the unit `old` that it was on this map, or else as a new one."""
    type_id = old.identity.type if old else _defined_type(session, party, member.identity.type)
    session.define_all(replace(party.game_data, units={}))
    components = member.components
    if member.is_escorted:
        components += (Escorted(session.shown_side),)
    outdated = [each.TAG for each in old.components.values() if _travels(each)] if old else []
    placement = replace(placement, unit=type_id)
    tags = tuple(sorted({*outdated, Afflictions.TAG}))
    return Traveller(member.key, old.id if old else None, placement, components, tags, member.items, member.rides_in)


def _defined_type(session: GmSession, party: Party, type_id: str) -> str:
    """Gives the battle a member's type, and returns its id there. It is a new one if that id means something else."""
    unit_type = party.game_data.units[type_id]
    known = session.view.game_data.units
    if known.get(type_id, unit_type) != unit_type:
        same = next((id for id, each in known.items() if each == unit_type), None)
        type_id = same or unused_numbered_id(type_id, known, first_number=2)
    needed = ids_needed(party.game_data, [unit_type.lays])["units"] if unit_type.lays else []
    laid = {id: party.game_data.units[id] for id in needed}
    session.define_all(replace(party.game_data, units=laid | {type_id: unit_type}))
    return type_id


def _places(view: View, side: str, predecessors: Iterable[Unit]) -> list[Hex]:
    """Where newcomers start: where some units are, or else in the side's zone, by its units, or in the middle."""
    grid = view.board.grid
    places = [unit.at for unit in predecessors if unit.place is not None]
    zone = view.hexes_of(view.settings.sides[side].deploy)
    friends = [unit.at for unit in view.standing if unit.side == side]
    middle = grid.hex_at(grid.first_column + grid.columns // 2, grid.first_row + grid.rows // 2)
    return places or list(zone[len(zone) // 2 :][:1]) or friends or [middle]


def _rides_in(unit: Unit, vehicle: Unit) -> bool:
    """True if a unit is aboard a vehicle, or has left the map by the same hex as it."""
    left_together = Departed in unit and unit[Departed] == vehicle.get(Departed)
    return unit.vehicle == vehicle.id or (left_together and vehicle.type.is_vehicle and unit.type.can_ride)


def _has_left_by_an_exit(unit: Unit) -> bool:
    return Departed in unit and Removed not in unit and Replaced not in unit


def _travels(component: object) -> bool:
    if type(component) in _LEFT_ON_THE_MAP:
        return False
    found: References = defaultdict(set)
    find_references(component, found)
    return not (found[Hex] or found[UnitId] or found[EntityId])


def _lasting_conditions(unit: Unit, now: int) -> list[Afflictions]:
    """A unit's conditions that no other unit keeps up, with their times counted from `now`."""
    lasting = []
    for each in unit.afflictions:
        if each.source is None:
            until = None if each.until is None else each.until - now
            lasting.append(replace(each, until=until, fixed_until=max(0, each.fixed_until - now)))
    return [Afflictions(tuple(lasting))] if lasting else []
