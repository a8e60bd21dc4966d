"""A hacker in a network: what it can do there, how long that takes and how likely it is.

All of it is pure, and works on a side's view. The battle, the previews and the computer share it.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import Self

from components.cybernetics import Deck
from components.networks import Asset, Avatar, Network, Node, Operation, Verb
from game.base.quick_dataclass import dataclass
from game.model.modifiers import Modifier, nonzero, total
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.checks import extra_dice, modified_score
from game.rules.networks import (
    DEVICE_KINDS,
    SWITCH,
    capacity_of,
    figures_of,
    holding_team,
    is_running,
    network_with,
    room_left,
)
from game.rules.skills import skill_rating
from systems.optional.cyberspace import figures
from systems.optional.cyberspace.check import Check

SOFTWARE = 512
"""The Area of Field 510 that every skill in cyberspace starts from."""
MENDING = "computer science"
NOT_THERE = Refusal("That is not in the hacker's node")

OBSOLETE = "Obsolete"
"""The label of what a skill has lost by use."""


def can_hack(scene: Scene, unit: Unit) -> bool:
    """True if a unit has a deck, and the battle has a network that the scene knows of."""
    return bool(scene.networks) and Deck in unit and SWITCH in scene.settings.rules


def phases_until_struck(avatar: Avatar) -> int:
    """The phases until a trace, if nothing stalls it, next strikes at a hacker's brain."""
    return avatar.trace_wait + avatar.trace_nodes * figures.TRACE_PHASES


def hacker_of(scene: Scene, unit: Unit) -> "Hacker | None":
    """A unit as a hacker, if it is jacked in and the scene knows where."""
    avatar = unit.get(Avatar)
    network = network_with(scene.networks, avatar.route[-1]) if avatar and avatar.route else None
    if avatar is None or network is None or not all(map(network.node, avatar.route)):
        return None
    return Hacker(scene, unit, network, avatar)


def hackers_in(scene: Scene, network: Network) -> "list[Hacker]":
    """The hackers that a scene knows to be in a network."""
    hackers = (hacker_of(scene, unit) for unit in scene.standing if unit.jacked_in)
    return [hacker for hacker in hackers if hacker and hacker.network.id == network.id]


@dataclass(frozen=True)
class Hacker:
    """A unit, with a network and its avatar there. The avatar's route is empty if it has yet to jack in."""

    scene: Scene
    unit: Unit
    network: Network
    avatar: Avatar

    @property
    def here(self) -> str:
        """The id of the node that it is in, or nothing."""
        return self.avatar.route[-1] if self.avatar.route else ""

    @property
    def node(self) -> Node:
        """The node that it is in."""
        return next(node for node in self.network.nodes if node.id == self.here)

    @property
    def team(self) -> str:
        """The team that it hacks for."""
        return self.scene.team_of(self.unit)

    @property
    def is_intruder(self) -> bool:
        """False in its own team's network, whose programs and gates leave it alone."""
        return self.scene.settings.team_of(self.network.side) != self.team

    @property
    def rating(self) -> int:
        """Its rating in each of the seven skills, before anything changes one."""
        return skill_rating(self.unit, SOFTWARE)

    @property
    def capacity(self) -> int:
        """How much data and damage it can hold."""
        return capacity_of(max(1, self.unit.type.mental))

    @property
    def data(self) -> list[Asset]:
        """The data that it carries."""
        return [asset for asset in self.network.assets if asset.id in self.avatar.carrying]

    @property
    def filled(self) -> int:
        """How much of its capacity is taken."""
        return self.avatar.damage + sum(asset.size for asset in self.data)

    @property
    def speed(self) -> int:
        """Its speed as a percentage. At 0 it is paralysed."""
        return figures.speed_at(self.filled, self.capacity)

    @property
    def lag(self) -> int:
        """Its lag, from its distance to the terminal."""
        distance = sum(node.distance for node in self.network.nodes if node.id in self.avatar.route[1:])
        return figures.lag_at(distance, self.rating)

    @property
    def defence(self) -> int:
        """Its Defence."""
        return max(0, self.rating - figures.LAG_PENALTY * self.lag)

    @property
    def bruise(self) -> int:
        """The IP that leaving the network from where it is would cost."""
        return figures.BRUISE_A_NODE * max(0, len(self.avatar.route) - 1)

    @property
    def mates(self) -> list[Self]:
        """The other hackers of its team who are in its node."""
        scene = self.scene
        friends = (each for each in scene.standing if Avatar in each and scene.team_of(each) == self.team)
        others = (replace(self, unit=each, avatar=each[Avatar]) for each in friends if each.id != self.unit.id)
        return [other for other in others if self.here and other.here == self.here]

    @property
    def traced(self) -> list[Self]:
        """Whichever of it and its mates are being traced."""
        return [each for each in (self, *self.mates) if each.avatar.traced]

    @property
    def most_damaged(self) -> Self:
        """Whichever of it and its mates most needs mending."""
        return max((self, *self.mates), key=lambda each: each.avatar.damage)

    def guards_of(self, node: str) -> list[Asset]:
        """The programs in a node that are running, and are against it."""
        return [asset for asset in self.network.assets_in(node) if self.is_intruder and is_running(asset)]

    def has_found(self, node: Node) -> bool:
        """True if its team has found a node, or was told of it."""
        return node.known or self.team in node.found_by

    def holds(self, asset: Asset) -> bool:
        """True if an asset is its own team's."""
        return holding_team(self.scene, self.network, asset) == self.team

    def has_room_for(self, data: Asset) -> bool:
        """True if it could carry some data without being paralysed."""
        return self.filled + data.size < self.capacity

    def changed(self, **fields: object) -> Self:
        """A copy with some fields of its avatar changed."""
        return replace(self, avatar=replace(self.avatar, **fields))  # type: ignore[arg-type]

    def refusal(self, operation: Operation) -> Refusal | None:
        """Why it cannot do an operation now, or None if it can. Whether a terminal is in reach is not asked."""
        verb = operation.verb
        if verb is Verb.JACK_IN:
            return Refusal("The hacker is jacked in already") if self.here else None
        if not self.here:
            return Refusal("The hacker is not jacked in")
        if verb is Verb.JACK_OUT:
            return None
        if not self.speed:
            return Refusal("The hacker is paralysed, and can only pull out")
        match verb:
            case Verb.MOVE:
                return self._move_refusal(operation.target)
            case Verb.SEARCH:
                return None
            case Verb.MISDIRECT:
                return None if self.traced else Refusal("There is no trace to stall")
            case Verb.MEND:
                return None if self.most_damaged.avatar.damage else Refusal("There is no damage to mend")
        asset = self.network.asset(operation.target)
        if verb is Verb.HAND_OVER:
            return self._handing_refusal(asset)
        return self._asset_refusal(verb, asset) if asset and asset.node == self.here else NOT_THERE

    def _move_refusal(self, target: str) -> Refusal | None:
        """A node that has not been found is refused in the same words as one that does not exist."""
        node = self.network.node(target)
        is_found = node is not None and (not node.hidden or not self.is_intruder or self.has_found(node))
        return None if is_found and target in self.node.links else Refusal("No link leads there")

    def _handing_refusal(self, data: Asset | None) -> Refusal | None:
        if data is None or data.id not in self.avatar.carrying:
            return Refusal("The hacker is carrying no such data")
        if not any(mate.has_room_for(data) for mate in self.mates):
            return Refusal("No other hacker in this node has room for it")
        return None

    def _asset_refusal(self, verb: Verb, asset: Asset) -> Refusal | None:
        if verb is Verb.ATTACK:
            return None if asset in self.guards_of(self.here) else Refusal("There is nothing there to attack")
        if verb in (Verb.UNLOCK, Verb.COPY):
            return self._data_refusal(verb, asset)
        if asset.kind not in DEVICE_KINDS or (asset.kind == "door") != (verb in (Verb.OPEN, Verb.LOCK)):
            return Refusal("That cannot be done to it")
        if self.guards_of(self.here):
            return Refusal("A program guards it")
        return Refusal("It is yours already") if verb is Verb.TAKE_OVER and self.holds(asset) else None

    def _data_refusal(self, verb: Verb, data: Asset) -> Refusal | None:
        if data.kind != "data":
            return Refusal("That is not data")
        if data.carried or data.holder:
            return Refusal("It has been taken already")
        if not self.has_room_for(data):
            return Refusal("It would fill the hacker's capacity")
        if verb is Verb.UNLOCK:
            return Refusal("It is unlocked already") if data.unlocked else None
        return None if data.unlocked else Refusal("It is locked")

    def check_for(self, operation: Operation) -> Check | None:
        """The check that an operation needs, or None if it needs none. It must not be refused."""
        asset = self.network.asset(operation.target)
        match operation.verb:
            case Verb.JACK_IN | Verb.MOVE:
                return self._check_to_enter(operation)
            case Verb.ATTACK if asset:
                return self._check(operation, "attack", asset.kind)
            case Verb.UNLOCK:
                return self._check(operation, "confiscation", "lock", ("lock", self.node.lock))
            case Verb.TAKE_OVER | Verb.OPEN | Verb.LOCK if asset and not self.holds(asset):
                return self._check(operation, "neutralisation", "lock", ("lock", self.node.lock))
            case Verb.SEARCH:
                return self._check(operation, "infiltration", "lock", ("lock", self.node.lock))
            case Verb.MISDIRECT:
                tracer = max(each.avatar.trace_skill for each in self.traced)
                return self._check(operation, "misdirection", "trace", ("trace", tracer))
            case Verb.MEND:
                return self._check(operation, MENDING, "")
        return None

    def _check_to_enter(self, operation: Operation) -> Check | None:
        """Slipping past the most watchful thing in a node. There is no need once the hacker is being traced."""
        node = self.network.node(operation.target)
        if node is None or not self.is_intruder or self.avatar.traced:
            return None
        watchers: list[tuple[int, str, str]] = []
        watchers += [(figures_of(each).infiltration, each.kind, each.name) for each in self.guards_of(node.id)]
        if node.gate:
            watchers.append((node.lock, "gate", "gate"))
        skill, kind, name = max(watchers, default=(0, "", ""))
        return self._check(operation, "infiltration", kind, (name, skill)) if skill else None

    def _check(self, operation: Operation, skill: str, kind: str, opposed: tuple[str, int] | None = None) -> Check:
        """A check against a kind of opposition. One that is `opposed` gains the difference between the two skills."""
        wears = f"{skill} {kind}" if kind else ""
        parts = (Modifier(skill.capitalize(), self.rating, SWITCH), *self._modifiers(operation, wears, opposed))
        others = modified_score(self.scene, self.unit, SWITCH, total(parts)) - total(parts)
        dice = tuple(extra_dice(self.scene, self.unit, SWITCH))
        return Check(skill, parts + nonzero(Modifier("Other rules", others)), wears, dice)

    def _modifiers(self, operation: Operation, wears: str, opposed: tuple[str, int] | None) -> Iterator[Modifier]:
        if opposed:
            name, skill = opposed
            yield Modifier(f"Against {name} ({skill})", self.rating - skill, SWITCH)
        yield from nonzero(
            Modifier("Prepared", figures.preparation_bonus(operation.prepare), SWITCH),
            Modifier(OBSOLETE, -self.avatar.wear.get(wears, 0), SWITCH),
            Modifier("Lag", -figures.LAG_PENALTY * self.lag, SWITCH),
        )

    def effort_for(self, operation: Operation) -> int:
        """The work that an operation takes."""
        data = self.network.asset(operation.target) if operation.verb is Verb.COPY else None
        actions = max(1, ceil(data.size / figures.SIZE_AN_ACTION)) if data else 1
        return figures.FULL_SPEED * (actions * max(1, self.lag) + operation.prepare)

    def worked_on(self, operation: Operation) -> tuple[Self, bool]:
        """The hacker after a phase of work on an operation, and whether that is enough to attempt it.

        Work on another operation is lost, unless that was copying. What is left over from an attempt goes toward the
        next. Jacking in or out always takes one phase.
        """
        if operation.verb in (Verb.JACK_IN, Verb.JACK_OUT):
            return self, True
        effort = self.speed
        if self.avatar.doing in (None, operation):
            effort += self.avatar.effort
        needed = self.effort_for(operation)
        copied = dict(self.avatar.copied)
        if operation.verb is Verb.COPY:
            effort += copied.pop(operation.target, 0)
        if effort >= needed:
            return self.changed(doing=None, effort=min(effort - needed, figures.FULL_SPEED - 1), copied=copied), True
        if operation.verb is Verb.COPY:
            return self.changed(doing=operation, effort=0, copied=copied | {operation.target: effort}), False
        return self.changed(doing=operation, effort=effort), False

    def worn(self, check: Check, points: int) -> Self:
        """The hacker with a check's skill more obsolete."""
        wear = self.avatar.wear
        return self.changed(wear=wear | {check.wears: wear.get(check.wears, 0) + points}) if check.wears else self

    def after(self, operation: Operation) -> Self:
        """The hacker and its network once an operation has wholly succeeded. Nothing outside them is changed."""
        asset = self.network.asset(operation.target)
        match operation.verb:
            case Verb.JACK_IN | Verb.MOVE:
                return self.in_node(operation.target)
            case Verb.ATTACK if asset:
                return self.with_assets(replace(asset, damage=asset.damage + room_left(asset)))
            case Verb.UNLOCK if asset:
                return self.with_assets(replace(asset, unlocked=True))
            case Verb.COPY if asset:
                loaded = self.with_assets(replace(asset, carried=True))
                return loaded.changed(carrying=(*self.avatar.carrying, asset.id)).unloaded()
            case Verb.TAKE_OVER | Verb.OPEN | Verb.LOCK if asset:
                return self.with_assets(replace(asset, holder=self.unit.side))
            case Verb.HAND_OVER if asset:
                return self.changed(carrying=tuple(id for id in self.avatar.carrying if id != asset.id))
            case Verb.SEARCH:
                return self.changed(searched=tuple(dict.fromkeys((*self.avatar.searched, self.here))))
            case Verb.JACK_OUT:
                return self.jacked_out()
        return self

    def newly_traced(self) -> Self:
        """The hacker as the best of the network's running programs begins to trace it."""
        skill = max((figures_of(asset).misdirection for asset in self.network.assets if is_running(asset)), default=0)
        nodes = len(self.avatar.route)
        return self.changed(traced=True, trace_nodes=nodes, trace_wait=figures.TRACE_PHASES + 1, trace_skill=skill)

    def with_assets(self, *assets: Asset) -> Self:
        """A copy in whose network some assets are changed."""
        return replace(self, network=self.network.having(*assets))

    def unloaded(self) -> Self:
        """The hacker with its data brought out, if it is in the node behind its terminal."""
        if len(self.avatar.route) != 1:
            return self
        brought_out = (replace(data, carried=False, holder=self.unit.side) for data in self.data)
        return self.with_assets(*brought_out).changed(carrying=())

    def jacked_out(self) -> Self:
        """The hacker out of the network. Its damage is gone, and so is any data that it had not brought out."""
        avatar = self.avatar
        dropped = self.with_assets(*(replace(data, carried=False) for data in self.data))
        return replace(dropped, avatar=Avatar(wear=avatar.wear, visited=avatar.visited, searched=avatar.searched))

    def in_node(self, node: str) -> Self:
        """The hacker in another node. Going back to one on its route shortens the route."""
        route = self.avatar.route
        route = route[: route.index(node) + 1] if node in route else (*route, node)
        visited = tuple(dict.fromkeys((*self.avatar.visited, node)))
        return self.changed(route=route, visited=visited, lingered=0).unloaded()
