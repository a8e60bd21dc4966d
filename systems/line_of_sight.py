"""What each team sees as a phase ends, and what it remembers."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from components.battlefield import Ghost, Intelligence, Knowledge
from components.identity import Concealed
from game.base.hexes import Hex, distance
from game.base.ids import BATTLE
from game.model.clock import tick
from game.model.events import Left, Sighted
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.sight.unit_sight import has_eyes, seen_by_any, sees_hex
from game.world import World


def learn(world: World, team: str, **fields: Any) -> None:
    """Changes some of what a team knows."""
    teams = world.battle[Intelligence].teams
    world.set(BATTLE, Intelligence(teams | {team: replace(teams[team], **fields)}))


def forget(world: World, unit: int) -> None:
    """Every team loses its memory of a unit."""
    for team, known in world.scene.knowledge.items():
        learn(world, team, ghosts=tuple(ghost for ghost in known.ghosts if ghost.unit != unit))


def run(world: World) -> None:
    """Brings every team's knowledge up to date."""
    scene = world.scene
    teams = {team: _updated(world, scene, team, known) for team, known in scene.knowledge.items()}
    if teams != scene.knowledge:
        world.set(BATTLE, Intelligence(teams))


def ghost_of(unit: Unit, turn: int) -> Ghost:
    """The memory of a unit where it stands."""
    return Ghost(unit.id, replace(unit.identity, number=0), unit.at, unit.radius, turn)


def _updated(world: World, scene: Scene, team: str, known: Knowledge) -> Knowledge:
    eyes = [unit for unit in scene.standing if scene.team_of(unit) == team and has_eyes(unit)]
    visions = tuple(vision for vision in known.visions if vision.until > tick(scene.clock))

    others = [unit for unit in scene.units.values() if unit.place is not None and scene.team_of(unit) != team]
    in_sight = seen_by_any(scene, eyes, others) if scene.settings.fog else set()

    def in_view(unit: Unit) -> bool:
        if (team, unit.id) in world.exposed or any(gap(unit, vision.at) <= vision.radius for vision in visions):
            return True
        if Concealed in unit:
            return False
        return not scene.settings.fog or unit.id in in_sight

    def clear(at: Hex) -> bool:
        seen_afar = any(distance(at, vision.at) <= vision.radius for vision in visions)
        return not scene.settings.fog or seen_afar or any(sees_hex(scene, eye, at) for eye in eyes)

    seen = list(filter(in_view, others))
    gone = {event.unit for event in world.events if isinstance(event, Left) and event.unit in known.seen}
    own = {unit.id for unit in scene.units.values() if scene.team_of(unit) == team}
    ghosts = {ghost.unit: ghost for ghost in known.ghosts if ghost.unit not in gone and ghost.unit not in own}
    for unit in seen:
        if unit.id not in known.seen and unit.standing and any(scene.hostile(eye, unit) for eye in eyes):
            world.emit(Sighted(unit.id, team, first=unit.id not in ghosts))
        ghosts[unit.id] = ghost_of(unit, max(1, scene.clock.turn))
        if not unit.standing:
            del ghosts[unit.id]
    bearers = own | {unit.id for unit in seen}
    borne = [unit for unit in scene.units.values() if unit.carrier in bearers and unit.id not in own]
    remembered = dict(known.damaged)
    damaged = (
        (at, now if remembered.get(at) == now or clear(at) else remembered.get(at)) for at, now in scene.damaged.items()
    )
    return Knowledge(
        seen=tuple(sorted(unit.id for unit in seen + borne)),
        ghosts=tuple(ghosts[unit] for unit in sorted(ghosts)),
        items=_items_known(scene, team, known, clear),
        damaged=tuple((at, amount) for at, amount in damaged if amount),
        familiar=known.familiar,
        visions=visions,
    )


def _items_known(scene: Scene, team: str, known: Knowledge, clear: Callable[[Hex], bool]) -> dict[int, Hex]:
    """An item stays where a team last saw it until it sees otherwise, or picks it up itself."""
    items = {}
    for item in scene.items.values():
        was = known.items.get(item.id)
        now = None if Concealed in item else item.place
        carrier = scene.unit(item.carrier)
        if now is not None and (now == was or clear(now)):
            items[item.id] = now
        elif (
            was is not None
            and Concealed not in item
            and not (clear(was) or (carrier and scene.team_of(carrier) == team))
        ):
            items[item.id] = was
    return items
