"""What each team sees as a phase ends, and what it remembers."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from components.battlefield import Clouds, Ghost, Intelligence, Knowledge, Ruins
from components.conditions import Afflictions
from components.duty import Unwary
from components.gm import FollowingFog, Pictured
from components.identity import Carried, Concealed, Escorted
from components.movement import Position
from components.riding import Aboard
from components.vitals import Fallen, Stature
from game.base.hexes import Hex
from game.base.ids import BATTLE, EntityId, UnitId
from game.model.board import Board
from game.model.clock import COMMAND, tick
from game.model.events import Left, Sighted
from game.model.unit import Unit, gap, public_identity
from game.rules.disguise import PASSES_FOR, apparent_identity
from game.rules.doors import Doors, changed_doors
from game.rules.ground_in_sight import ground_in_sight
from game.rules.numbering import numbers_after_seeing
from game.rules.riding import is_hidden_aboard
from game.rules.rooms import every_room, openings_in_sight, with_rooms_at
from game.rules.sight.unit_sight import any_sees_hex, has_eyes, seen_by_any, vision_shows
from game.world import Exposure, World

_BEARS_ON_SIGHT = (
    Position,
    Aboard,
    Stature,
    Fallen,
    Afflictions,
    Concealed,
    Carried,
    Escorted,
    Clouds,
    Ruins,
    Board,
    Unwary,
    Exposure,
)


def learn(world: World, team: str, **fields: Any) -> None:
    """Changes some fields of what a team knows."""
    teams = world.battle[Intelligence].teams
    world.set(BATTLE, Intelligence(teams | {team: replace(teams[team], **fields)}))


def forget(world: World, unit: EntityId) -> None:
    """Makes every team forget where it last saw a unit."""
    for team, known in world.scene.knowledge.items():
        learn(world, team, ghosts=tuple(ghost for ghost in known.ghosts if ghost.unit != unit))


def look_if_anything_changed(world: World) -> None:
    """Has every team look again, unless it could only see what it saw last phase."""
    changed = world.has_changed("sight", _BEARS_ON_SIGHT)
    if changed or world.clock.phase == COMMAND or any(known.visions for known in world.scene.knowledge.values()):
        look(world)


def look(world: World) -> None:
    """Brings every team's knowledge up to date."""
    knowledge = world.scene.knowledge
    teams = {team: _Lookout(world, team).new_knowledge() for team in knowledge}
    if fog := world.battle.get(FollowingFog):
        for team in teams.keys() & fog.teams:
            explored = teams[team].explored | ground_in_sight(world.scene, team, teams[team])
            teams[team] = replace(teams[team], explored=explored)
    if teams != knowledge:
        world.set(BATTLE, Intelligence(teams))


def ghost_of(unit: Unit, turn: int) -> Ghost:
    """The memory of a unit where it stands."""
    return Ghost(unit.id, public_identity(apparent_identity(unit)), unit.at, unit.radius, turn, _seen_picture(unit))


def _seen_picture(unit: Unit) -> str:
    """The picture that the GM gave a unit, or ""."""
    return unit[Pictured].picture if Pictured in unit else ""


class _Lookout:
    """One team, looking at the battle as it is now."""

    def __init__(self, world: World, team: str) -> None:
        self.world = world
        self.scene = scene = world.scene
        self.team = team
        self.known = scene.knowledge[team]
        teams = scene.settings.teams_by_side
        self.own = {id: unit for id, unit in scene.units.items() if teams[unit.side] == team}
        self.watchers = list(filter(has_eyes, self.own.values()))
        self.visions = tuple(vision for vision in self.known.visions if vision.until > tick(scene.clock))

    def new_knowledge(self) -> Knowledge:
        """What the team knows once it has looked. It is told of each enemy that has come into view."""
        foreign = [unit for unit in self.scene.units.values() if unit.id not in self.own]
        seen = self._in_view([unit for unit in foreign if unit.place is not None])
        carried = [unit for unit in foreign if unit.carrier and self._knows_carrier_of(unit, seen)]
        return Knowledge(
            seen=tuple(sorted([unit.id for unit in seen + carried])),
            ghosts=self._remember(seen),
            items=self._items(),
            damaged=self._structure_damage(),
            familiar=self.known.familiar,
            visions=self.visions,
            numbers=numbers_after_seeing(self.scene, self.team, seen),
            doors=self._doors(),
            rooms_seen=self._rooms_seen(seen),
            rooms_entered=with_rooms_at(self.scene.board, self.known.rooms_entered, self._own_places()),
            explored=self.known.explored,
        )

    def _knows_carrier_of(self, unit: Unit, seen: list[Unit]) -> bool:
        return unit.carrier in self.own or any(each.id == unit.carrier for each in seen)

    def _in_view(self, units: list[Unit]) -> list[Unit]:
        """Those of some foreign units that the team can see, or that have been given away to it."""
        visible = [unit for unit in units if Concealed not in unit]
        visible = [unit for unit in visible if unit.vehicle is None or not is_hidden_aboard(self.scene, unit)]
        if self.scene.settings.fog:
            in_view = seen_by_any(self.scene, self.watchers, visible)
        else:
            in_view = {unit.id for unit in visible}
        if self.world.exposed:
            in_view.update(unit for team, unit in self.world.exposed if team == self.team)
        board = self.scene.board
        for vision in self.visions:
            in_view.update(unit.id for unit in units if vision_shows(board, vision, unit.at, unit.radius))
        if board.links:
            linked = {end for watcher in self.watchers for end in board.linked_to(watcher.at)}
            in_view.update(unit.id for unit in visible if unit.at in linked)
        if riders := self.world.units_with(Aboard):
            # A rider of the team's own may have changed sides, and so be aboard a foreign vehicle.
            in_view.update([rider[Aboard].vehicle for rider in riders if rider.id in in_view or rider.id in self.own])
            in_view.update([rider.id for rider in visible if rider.vehicle in in_view])
        return [unit for unit in units if unit.id in in_view]

    def _remember(self, seen: list[Unit]) -> tuple[Ghost, ...]:
        """Where the team last saw each standing unit. It emits Sighted for an enemy that it did not see before."""
        seen_before = set(self.known.seen)
        left = {event.unit for event in self.world.events if isinstance(event, Left) and event.unit in seen_before}
        ghosts: dict[UnitId, Ghost] = {
            ghost.unit: ghost for ghost in self.known.ghosts if ghost.unit not in left and ghost.unit not in self.own
        }
        for id in seen_before:
            if self.scene.units[id].enclosed and self.scene.units[id].vehicle in seen_before:
                ghosts.pop(id, None)  # It was seen to board.
        turn = max(1, self.scene.clock.turn)
        for unit in seen:
            ghost = ghosts.pop(unit.id, None)
            if not unit.standing or unit.vehicle is not None:
                continue
            if unit.id not in seen_before and any(self.scene.hostile(each, unit) for each in self.watchers):
                self.world.emit(Sighted(unit.id, self.team, first=ghost is None))
            picture = _seen_picture(unit)
            if ghost is None or ghost.identity.type == PASSES_FOR:  # That may have been a disguise.
                ghost = ghost_of(unit, turn)
            elif (ghost.at, ghost.radius, ghost.turn, ghost.picture) != (unit.at, unit.radius, turn, picture):
                ghost = Ghost(unit.id, ghost.identity, unit.at, unit.radius, turn, picture)
            ghosts[unit.id] = ghost
        return tuple([ghosts[unit] for unit in sorted(ghosts)])

    def _items(self) -> dict[EntityId, Hex]:
        """Where the team believes each item lies. That holds until it sees otherwise, or picks the item up."""
        items = {}
        for item in self.scene.items.values():
            last_seen_at = self.known.items.get(item.id)
            if item.place is None and last_seen_at is None:
                continue
            if Concealed in item or self.scene.is_buried_from(item, self.team):
                continue
            if item.place is not None and (item.place == last_seen_at or self._sees_hex(item.place)):
                items[item.id] = item.place
            elif last_seen_at is not None and item.carrier not in self.own and not self._sees_hex(last_seen_at):
                items[item.id] = last_seen_at
        return items

    def _structure_damage(self) -> tuple[tuple[Hex, int], ...]:
        """The damage to each structure, as the team last saw it."""
        remembered = dict(self.known.damaged)
        known = []
        for at, damage in self.scene.damaged.items():
            if remembered.get(at) == damage or self._sees_hex(at):
                known.append((at, damage))
            elif at in remembered:
                known.append((at, remembered[at]))
        return tuple(known)

    def _doors(self) -> Doors:
        """The doors that are not as the map has them, as the team last saw them."""
        true_states = dict(self.scene.board.derived(changed_doors))
        remembered = dict(self.known.doors)
        if true_states == remembered:
            return self.known.doors
        known = []
        for at in sorted(true_states.keys() | remembered.keys()):
            is_current = true_states.get(at) == remembered.get(at) or self._sees_door(at)
            if state := (true_states if is_current else remembered).get(at):
                known.append((at, state))
        return tuple(known)

    def _own_places(self) -> Iterator[Hex]:
        return (unit.at for unit in self.own.values() if unit.standing)

    def _rooms_seen(self, seen: list[Unit]) -> tuple[Hex, ...]:
        """A hex of each room that the team has seen into."""
        board = self.scene.board
        if not (board.has_ceilings and self.scene.settings.fog):
            return ()
        if self.known.rooms_seen == board.derived(every_room):
            return self.known.rooms_seen
        places = [*self._own_places(), *(unit.at for unit in seen)]
        places += [end for watcher in self.watchers for end in board.linked_to(watcher.at)]
        places += [at for vision in self.visions for at in board.disc_on_floor(vision.at, vision.radius)]
        rooms = with_rooms_at(board, self.known.rooms_seen, places)
        return with_rooms_at(board, rooms, openings_in_sight(self.scene, self.watchers, rooms))

    def _sees_door(self, at: Hex) -> bool:
        """True if the team has a door in view, or has a unit near enough to touch it."""
        standing = (unit for unit in self.own.values() if unit.standing)
        touches = (gap(unit, at) <= 1 and self.scene.board.same_floor(unit.at, at) for unit in standing)
        return any(touches) or self._sees_hex(at)

    def _sees_hex(self, at: Hex) -> bool:
        if not self.scene.settings.fog or any(vision_shows(self.scene.board, vision, at) for vision in self.visions):
            return True
        return any_sees_hex(self.scene, self.watchers, at)
