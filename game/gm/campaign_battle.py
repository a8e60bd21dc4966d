"""Sets a battle up on the table for a campaign's party."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import cycle

from components.component import Component
from components.conditions import Affliction, Afflictions, Condition
from components.identity import Identity, ItemIdentity
from components.vitals import Armament, Maimed
from game.base.faults import BadInputError, Fault
from game.base.seeds import fresh_seed
from game.catalogue import with_switches
from game.gm.gm_session import GmSession
from game.gm.party import Member, Party, bring_party, commandos_to_replace
from game.model import force
from game.model.definitions import UnitType
from game.model.scenario import Recruit, Scenario
from game.model.scene import View
from game.rules.augments.fitted import type_under


def begin_with_party(
    scenario: Scenario, recruits: Mapping[str, Recruit], origin: str, battle_id: str, roster: Mapping[str, force.Member]
) -> GmSession:
    """A scenario at its set-up, with `recruits` in place of the players' commandos and carrying the mission's items.

    A recruit's key is the id of its type, and what it is known by on every map. `origin` is where they come from.
    `roster` has the same keys, and gives what each has found and what of it is broken.
    """
    if any(recruit.type.augments for recruit in recruits.values()):
        scenario = scenario.with_settings(rules=with_switches(scenario.settings.rules, {"augments": True}))
    session = GmSession.begin(scenario, fresh_seed())
    session.party_battle_id = battle_id
    session.match.seating.battle_id = battle_id
    view = session.view
    items = {key: [ItemIdentity(item) for item in recruit.type.items] for key, recruit in recruits.items()}
    for key, member in roster.items():
        items[key] += [ItemIdentity(find.type_id, find.name) for find in member.finds]
    for key, stock in zip(cycle(recruits), commandos_to_replace(session), strict=False):
        carried = [item[ItemIdentity] for item in view.items_of(stock)]
        items[key] += [item for item in carried if item.type not in stock.type.items]
    members = []
    for key, recruit in recruits.items():
        identity = Identity(type=key, side=session.shown_side, name=recruit.type.name)
        broken = _broken_state(view, recruit.type, roster[key].breakages)
        members.append(Member(key, identity, broken, tuple(items[key]), False, ip=recruit.ip, pu=recruit.pu))
    unit_types = {key: recruit.type for key, recruit in recruits.items()}
    found_types = {find.type_id: find.type for member in roster.values() for find in member.finds}
    game_data = replace(view.game_data, units=unit_types, items=found_types)
    if refusal := bring_party(session, Party(origin, tuple(members), game_data), None):
        raise BadInputError(Fault("", view.settings.title, f"cannot take the party: {refusal.value}"))
    return session


def _broken_state(view: View, unit_type: UnitType, breakages: list[force.Breakage]) -> tuple[Component, ...]:
    """The components of a unit that arrives with some parts or weapons out of use."""
    if not breakages:
        return ()
    body = view.game_data.bodies[unit_type.body]
    parts = [each for each in breakages if each.kind == "part" and each.id in body]
    maimed = Maimed(
        disabled=tuple(part.id for part in parts if not part.destroyed),
        destroyed=tuple(part.id for part in parts if part.destroyed),
    )
    is_destroyed = {each.id: each.destroyed for each in breakages if each.kind == "weapon"}
    all_weapons = type_under(view.settings.rules, view.game_data, unit_type).weapons
    weapons = tuple(id for id in all_weapons if not is_destroyed.get(id))
    armament = Armament(weapons, failed=tuple(id for id in weapons if id in is_destroyed))
    if any(body[part.id].role == "head" for part in parts):
        return maimed, armament, Afflictions((Affliction(Condition.BLIND),))
    return maimed, armament
