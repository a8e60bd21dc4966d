"""The kinds of trigger that watch a network, and the one that sounds its alarm."""

from dataclasses import replace
from typing import Annotated

from components.networks import Avatar, Network
from game.base.quick_dataclass import dataclass
from game.model.triggers import Asks, Sort
from game.rules.networks import is_hacked
from game.world import World
from systems.optional.cyberspace.events import AlarmSounded
from systems.optional.cyberspace.state import store_network
from systems.triggers.kinds import Cause, Effect

NetworkId = Annotated[str, Asks(Sort.NETWORK, "Network", blank="any network")]


def _networks_called(world: World, id: str) -> list[Network]:
    return [network for network in world.scene.networks if id in ("", network.id)]


@dataclass(frozen=True)
class AlarmSounds(Cause):
    """A network's alarm is sounding."""

    TAG = "network_alarm"
    LABEL = "A network's alarm sounds"
    WORDS = "the alarm sounds in {network}"

    network: NetworkId = ""

    def has_happened(self, world: World) -> bool:
        return any(network.alarm for network in _networks_called(world, self.network))


@dataclass(frozen=True)
class NodeEntered(Cause):
    """A hacker has been in a node."""

    TAG = "node_entered"
    LABEL = "A hacker enters a node"
    WORDS = "a hacker enters {node}"

    node: Annotated[str, Asks(Sort.NODE, "Node")]

    def has_happened(self, world: World) -> bool:
        return any(self.node in unit[Avatar].visited for unit in world.units_with(Avatar))


@dataclass(frozen=True)
class IsHacked(Cause):
    """Some data has been brought out, a device taken over, or a program crashed."""

    TAG = "hacked"
    LABEL = "Something in a network is hacked"
    WORDS = "{what} is hacked"

    what: Annotated[str, Asks(Sort.ASSET, "What")]

    def has_happened(self, world: World) -> bool:
        return any(is_hacked(world.scene, self.what, team) for team in world.scene.settings.teams)


@dataclass(frozen=True)
class SoundAlarm(Effect):
    """Sounds a network's alarm."""

    TAG = "sound_alarm"
    LABEL = "Sound a network's alarm"
    WORDS = "sound the alarm in {network}"

    network: NetworkId = ""

    def happen(self, world: World) -> None:
        for network in _networks_called(world, self.network):
            if not network.alarm:
                store_network(world, replace(network, alarm=True))
                world.emit(AlarmSounded())
