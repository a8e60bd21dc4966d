"""Sets a battle up on the table for a campaign's party."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import cycle

from components.identity import Identity, ItemIdentity
from game.base.faults import BadInputError, Fault
from game.base.seeds import fresh_seed
from game.catalogue import with_switches
from game.gm.gm_session import GmSession
from game.gm.party import Member, Party, bring_party, commandos_to_replace
from game.model.scenario import Recruit, Scenario


def begin_with_party(scenario: Scenario, recruits: Mapping[str, Recruit], origin: str, battle_id: str) -> GmSession:
    """A scenario at its set-up, with `recruits` in place of the players' commandos and carrying the mission's items.

    A recruit's key is the id of its type, and what it is known by on every map. `origin` is where they come from.
    """
    if any(recruit.type.augments for recruit in recruits.values()):
        scenario = scenario.with_settings(rules=with_switches(scenario.settings.rules, {"augments": True}))
    session = GmSession.begin(scenario, fresh_seed())
    session.party_battle_id = battle_id
    session.match.seating.battle_id = battle_id
    view = session.view
    items = {key: [ItemIdentity(item) for item in recruit.type.items] for key, recruit in recruits.items()}
    for key, stock in zip(cycle(recruits), commandos_to_replace(session), strict=False):
        carried = [item[ItemIdentity] for item in view.items_of(stock)]
        items[key] += [item for item in carried if item.type not in stock.type.items]
    members = []
    for key, recruit in recruits.items():
        identity = Identity(type=key, side=session.shown_side, name=recruit.type.name)
        members.append(Member(key, identity, (), tuple(items[key]), False, ip=recruit.ip, pu=recruit.pu))
    game_data = replace(view.game_data, units={key: recruit.type for key, recruit in recruits.items()})
    if refusal := bring_party(session, Party(origin, tuple(members), game_data), None):
        raise BadInputError(Fault("", view.settings.title, f"cannot take the party: {refusal.value}"))
    return session
