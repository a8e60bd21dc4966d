"""Puts a scenario's units and items into a new world."""

from components.battlefield import Clock, Clouds, Intelligence, Knowledge, ObjectiveProgress, Ruins, Scoreboard
from components.conditions import Affliction, Afflictions, Condition
from components.identity import Awaited, Carried, Concealed, Identity, ItemIdentity
from components.movement import Position
from components.vitals import Armament, Fallen, Integrity, Power, Psychons, Wounds
from game.base.ids import BATTLE
from game.model.record import Snapshot
from game.model.scenario import ItemPlacement, Placement, Scenario, Switch
from game.model.unit import Thing
from game.rules.body import shared_out
from game.rules.movement.moves import nearest_fit
from game.world import World
from systems import objectives
from systems.line_of_sight import ghost_of, learn

_SHIFTS_WITHIN = 12
"""Hexes from its place that a unit may start, if that is taken."""


def empty_field(scenario: Scenario) -> Snapshot:
    """The battle before anything is on the map."""
    settings = scenario.settings
    objective_progress = Scoreboard(tuple(ObjectiveProgress() for _ in settings.objectives))
    intelligence = Intelligence({team: Knowledge() for team in settings.teams})
    return Snapshot(
        {BATTLE: Thing(BATTLE, [Clock(), Clouds(), Ruins(), objective_progress, intelligence])}, scenario.board
    )


def muster(world: World) -> None:
    """Places everything, and tells each team what it knows from its briefing. Nobody sees until deployment ends."""
    scenario = world.scenario
    placed = [(place, add_unit(world, place)) for place in scenario.units]
    for item in scenario.items:
        add_item(world, item)
    scene = world.scene
    items = {item.id: item.at for item in scene.items.values() if item.place is not None and Concealed not in item}
    for team in scenario.settings.teams:
        rescuers = any(unit.is_cc and scene.team_of(unit) == team for unit in scene.units.values())
        known = [scene.units[id] for place, id in placed if place.known or (rescuers and scene.units[id].type.civilian)]
        foreign = (unit for unit in known if unit.standing and scene.team_of(unit) != team and Concealed not in unit)
        learn(world, team, items=items, ghosts=tuple(ghost_of(unit, 0) for unit in foreign))
    objectives.judge(world, decides=False)


def add_unit(world: World, place: Placement) -> int:
    """Makes a unit with the components that the rule switches call for, and what it carries."""
    game_data = world.scenario.game_data
    rules = world.scenario.settings.rules
    kind = game_data.units[place.unit]
    alike = sum(u.identity.type == place.unit and u.identity.side == place.side for u in world.scene.units.values())
    components: list[object] = [
        Identity(place.unit, place.side, place.name, alike + 1, place.tag),
        Armament(kind.weapons),
    ]
    full = kind.ip
    if Switch.HIT_LOCATIONS in rules:
        full, parts = shared_out(kind, game_data.bodies[kind.body])
        components.append(Wounds(parts))
    ip = full if place.ip is None else min(full, -(-place.ip * full // kind.ip))
    components += [Integrity(ip, full), *[Fallen()] * (ip == 0), *[Concealed()] * place.hidden]
    if kind.kind == "cc":
        pu = kind.pu if place.pu is None else min(kind.pu, place.pu)
        components += [Power(pu, kind.pu), *[Afflictions((Affliction(Condition.INERT),))] * (pu == 0)]
        components += [Psychons(kind.neural, kind.neural)] * (Switch.PSYCHOGENICS in rules)
    id = world.spawn(*components)
    arrives_now = place.turn <= max(1, world.clock.turn)
    at = place.at if ip == 0 else nearest_fit(world.scene, world.unit(id), place.at, _SHIFTS_WITHIN)
    world.set(id, Position(at) if arrives_now and at else Awaited(place.turn, place.at))
    for item in kind.items + place.items:
        world.spawn(ItemIdentity(item), Carried(id))
    return id


def add_item(world: World, place: ItemPlacement) -> int:
    """Puts an item on the map."""
    return world.spawn(
        ItemIdentity(place.item, place.name, place.tag), Position(place.at), *[Concealed()] * place.hidden
    )
