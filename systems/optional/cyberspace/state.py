"""The changes that operations and programs share: storing a hacker, raising the alarm, and leaving the network."""

from dataclasses import replace

from components.conditions import Condition
from components.identity import ItemIdentity
from components.networks import LastSeen, Network, Networks
from components.plan import Plan
from game.base.ids import BATTLE, UnitId
from game.model.augment import Trait
from game.model.events import Damaged
from game.model.modifiers import Modifier
from game.rules.augments.fitted import with_trait
from game.rules.networks import SWITCH, holding_team, is_running
from game.world import World
from systems.conditions import lift
from systems.damage import set_ip
from systems.optional.cyberspace import events
from systems.optional.cyberspace.figures import FLATLINE
from systems.optional.cyberspace.hacker import Hacker


def store_network(world: World, network: Network) -> None:
    """Puts a network in place of the one with its id."""
    old = world.scene.networks
    new = tuple(network if each.id == network.id else each for each in old)
    if new != old:
        world.set(BATTLE, Networks(new))


def store(world: World, hacker: Hacker) -> None:
    """Writes a hacker's avatar and network into the world."""
    world.set(hacker.unit.id, hacker.avatar)
    team = world.scene.team_of(hacker.unit)
    store_network(world, _unnoticed_by_others(world, hacker.network, team))


def _unnoticed_by_others(world: World, network: Network, team: str) -> Network:
    """A network that a team has changed, with what each changed asset was before kept for the other teams."""
    before = next(each for each in world.scene.networks if each.id == network.id)
    changed = [asset for asset in before.assets if network.asset(asset.id) != asset]
    if not changed:
        return network
    kept = {(each.team, each.asset.id): each for each in network.last_seen}
    for asset in changed:
        kept.pop((team, asset.id), None)
        for other in world.scene.settings.teams:
            if other not in (team, holding_team(world.scene, before, asset)):
                kept.setdefault((other, asset.id), LastSeen(other, asset))
    return replace(network, last_seen=tuple(kept.values()))


def catch_up(world: World, hacker: Hacker) -> None:
    """Brings a hacker's team up to date with what is in the hacker's node, and with what it wrongly thought was."""
    team = world.scene.team_of(hacker.unit)
    network = hacker.network
    here = {asset.id for asset in network.assets_in(hacker.here)}
    here |= {each.asset.id for each in network.last_seen if each.team == team and each.asset.node == hacker.here}
    still_stale = tuple(each for each in network.last_seen if each.team != team or each.asset.id not in here)
    store_network(world, replace(network, last_seen=still_stale))


def carries_flatline(hacker: Hacker) -> bool:
    """True if a hacker has a flatline to help it, as an augment or as an item."""
    if with_trait(hacker.scene, hacker.unit, Trait.FLATLINE):
        return True
    return any(item[ItemIdentity].type == FLATLINE for item in hacker.scene.items_of(hacker.unit))


def noticed(world: World, hacker: Hacker) -> Hacker:
    """The hacker once the network has noticed it: the alarm sounds unless it is muzzled, and any program traces."""
    network = hacker.network
    if not hacker.is_intruder:
        return hacker
    owner = world.scene.settings.team_of(network.side)
    alarms = (asset for asset in network.assets if asset.kind == "alarm")
    if not network.alarm and all(holding_team(world.scene, network, alarm) == owner for alarm in alarms):
        hacker = replace(hacker, network=replace(network, alarm=True))
        world.emit(events.AlarmSounded())
    if hacker.avatar.traced or not any(map(is_running, network.assets)):
        return hacker
    world.emit(events.HackerWarned(hacker.unit.id, events.TRACED))
    return hacker.newly_traced()


def leave_network(world: World, hacker: Hacker) -> None:
    """Takes a hacker out of its network. From any node but the terminal's that bruises, and loses its data."""
    id = hacker.unit.id
    for data in hacker.data:
        world.emit(events.Operated(id, events.LOST_DATA, data.name))
    if hacker.bruise:
        world.emit(events.Operated(id, events.PULLED_OUT, hacker.node.name))
    store(world, hacker.jacked_out())
    lift(world, id, Condition.JACKED_IN)
    if world.unit(id).plan.hack:
        world.change(id, Plan, hack=())
    hurt(world, id, hacker.bruise, "Pulled out")


def hurt(world: World, id: UnitId, damage: int, label: str) -> None:
    """Takes IP from a hacker's body, if it still stands."""
    unit = world.unit(id)
    if damage and unit.standing:
        world.emit(Damaged(id, damage, (Modifier(label, damage, SWITCH),), None))
        set_ip(world, id, unit.ip - damage)
