"""A battle's computer networks, a hacker's place in one, and the operations that a hacker can be ordered to do."""

from dataclasses import field, replace
from enum import StrEnum
from typing import Literal, Self

from components.component import Component
from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass

TERMINAL = "terminal"
"""The type of the item at which a hacker jacks in. Its tag is the id of the node that it leads to."""

DeviceKind = Literal["door", "turret", "camera", "alarm", "yoke"]
ProgramKind = Literal["watchdog", "sentry", "hunter", "killer", "shield", "lookout", "tracer", "ai"]
AssetKind = Literal["data", DeviceKind, ProgramKind]


@dataclass(frozen=True, slots=True)
class Node:
    """One computer of a network. docs/networks.md explains the fields that a scenario sets."""

    id: str
    name: str
    links: tuple[str, ...] = ()
    """The nodes that it is joined to. Each of them lists this one too."""
    lock: int = 10
    gate: int = 0
    hidden: bool = False
    known: bool = False
    distance: int = 2
    found_by: tuple[str, ...] = ()
    """The teams whose hackers have found it."""


@dataclass(frozen=True, slots=True)
class Asset:
    """Something in a node: data, a device or a program. docs/networks.md explains the fields that a scenario sets."""

    id: str
    name: str
    kind: AssetKind
    node: str
    size: int = 0
    at: Hex | None = None
    radius: int = 0
    who: str = ""
    skill: int = 0
    holder: str = ""
    """The side that has taken it from the network's owner: brought the data out, or taken the device over."""
    unlocked: bool = False
    carried: bool = False
    """True for data that a hacker has copied, and has yet to bring out."""
    damage: int = 0
    wear: int = 0
    """How much a program's Attack has lost by being used."""


@dataclass(frozen=True, slots=True)
class LastSeen:
    """An asset as a team still believes it to be, since another team changed it unobserved."""

    team: str
    asset: Asset


@dataclass(frozen=True, slots=True)
class Network:
    """Some linked nodes and what they hold. `side` owns it, and may be empty. Ids are unique in a battle."""

    id: str
    name: str
    side: str
    nodes: tuple[Node, ...]
    assets: tuple[Asset, ...] = ()
    alarm: bool = False
    last_seen: tuple[LastSeen, ...] = ()

    def node(self, id: str) -> Node | None:
        """The node with this id, if it has one."""
        return next((node for node in self.nodes if node.id == id), None)

    def asset(self, id: str) -> Asset | None:
        """The asset with this id, if it has one."""
        return next((asset for asset in self.assets if asset.id == id), None)

    def assets_in(self, node: str) -> list[Asset]:
        """What a node holds."""
        return [asset for asset in self.assets if asset.node == node]

    def having(self, *parts: Node | Asset) -> Self:
        """A copy with these nodes and assets in place of those with the same ids."""
        nodes = {part.id: part for part in parts if isinstance(part, Node)}
        assets = {part.id: part for part in parts if isinstance(part, Asset)}
        return replace(
            self,
            nodes=tuple(nodes.get(node.id, node) for node in self.nodes),
            assets=tuple(assets.get(asset.id, asset) for asset in self.assets),
        )


@dataclass(frozen=True, slots=True)
class Networks(Component):
    """Every network, on the entity that stands for the battle."""

    TAG = "networks"

    networks: tuple[Network, ...] = ()


class Verb(StrEnum):
    """The kinds of operation."""

    JACK_IN = "jack_in"
    MOVE = "move"
    ATTACK = "attack"
    UNLOCK = "unlock"
    COPY = "copy"
    TAKE_OVER = "take_over"
    OPEN = "open"
    LOCK = "lock"
    SEARCH = "search"
    MISDIRECT = "misdirect"
    MEND = "mend"
    HAND_OVER = "hand_over"
    JACK_OUT = "jack_out"

    @property
    def action_id(self) -> str:
        """Its id among all the actions that `list` names."""
        return f"hack_{self}"


@dataclass(frozen=True, slots=True)
class Operation:
    """One thing for a hacker to do, to the node or asset whose id is `target`, after `prepare` phases of preparing."""

    verb: Verb
    target: str = ""
    prepare: int = 0


@dataclass(frozen=True, slots=True)
class Avatar(Component):
    """A hacker in a network. Once the hacker has jacked out, it keeps only what the hacker has learnt and worn out."""

    TAG = "avatar"

    route: tuple[str, ...] = ()
    """The nodes from the terminal's to the one that the hacker is in. It is empty while the hacker is out."""
    damage: int = 0
    carrying: tuple[str, ...] = ()
    """The ids of the data that it has copied."""
    doing: Operation | None = None
    effort: int = 0
    """The work that has gone into `doing`, where a phase at full speed is 100."""
    copied: dict[str, int] = field(default_factory=dict)
    """The work that has gone into each copy that is not finished, by the data's id."""
    lingered: int = 0
    """The phases that it has spent in its present node."""
    traced: bool = False
    trace_nodes: int = 0
    """The nodes that the trace has still to cross. At 0 it has reached the hacker's brain."""
    trace_wait: int = 0
    """The phases until the trace next moves or strikes."""
    trace_skill: int = 0
    """The Misdirection of the program that is tracing it."""
    wear: dict[str, int] = field(default_factory=dict)
    """How much each skill has lost against each kind of opposition, by keys such as "attack sentry"."""
    visited: tuple[str, ...] = ()
    searched: tuple[str, ...] = ()
