"""Puts a scenario's units and items into a new world."""

from components.battlefield import Clock, Clouds, Intelligence, Knowledge, ObjectiveProgress, Ruins, Scoreboard
from components.capabilities import HasBattery, LeadsCivilians
from components.conditions import Affliction, Afflictions, Condition
from components.identity import Awaited, Carried, Concealed, Identity, ItemIdentity
from components.movement import Position
from components.vitals import Armament, Fallen, Integrity, Power
from game.base.ids import BATTLE, EntityId, UnitId
from game.catalogue import modules_in
from game.model.definitions import UnitType
from game.model.record import Snapshot
from game.model.scenario import ItemPlacement, Placement, Scenario
from game.model.unit import Thing
from game.rules.capabilities import capabilities_of
from game.rules.movement.moves import nearest_fit
from game.world import World
from systems.knowledge import ghost_of, learn
from systems.objectives import score_objectives

_SHIFTS_WITHIN = 12
"""Hexes from its place at which a unit may start, if that place is taken."""


def empty_field(scenario: Scenario) -> Snapshot:
    """The battle before anything is on the map."""
    settings = scenario.settings
    scoreboard = Scoreboard(tuple(ObjectiveProgress() for _ in settings.objectives))
    intelligence = Intelligence({team: Knowledge() for team in settings.teams})
    return Snapshot({BATTLE: Thing(BATTLE, [Clock(), Clouds(), Ruins(), scoreboard, intelligence])}, scenario.board)


def set_up(world: World, scenario: Scenario) -> None:
    """Places everything, and tells each team what it knows from its briefing. Nobody sees until deployment ends."""
    placements = {add_unit(world, place): place for place in scenario.units}
    for item in scenario.items:
        add_item(world, item)
    for team in scenario.settings.teams:
        _brief(world, team, known_to_all={id for id, place in placements.items() if place.known})
    score_objectives(world)


def add_unit(world: World, place: Placement) -> UnitId:
    """Makes a unit, with what it carries and whatever the battle's rule modules give it."""
    scene = world.scene
    unit_type = scene.game_data.units[place.unit]
    alike = [
        each for each in scene.units.values() if (each.identity.type, each.identity.side) == (place.unit, place.side)
    ]
    identity = Identity(place.unit, place.side, place.name, len(alike) + 1, place.tag)
    id = UnitId(world.spawn(identity, *_starting_components(unit_type, place)))
    for module in modules_in(scene.settings.rules):
        if components := list(module.set_up(scene, world.unit(id), place)):
            world.set(id, *components)

    unit = world.unit(id)
    at = place.at if Fallen in unit else nearest_fit(scene, unit, place.at, _SHIFTS_WITHIN)
    if at and place.turn <= max(1, scene.clock.turn):
        world.set(id, Position(at))
    else:
        world.set(id, Awaited(place.turn, place.at))
    for item in unit_type.items + place.items:
        world.spawn(ItemIdentity(item), Carried(id))
    return id


def add_item(world: World, place: ItemPlacement) -> EntityId:
    """Puts an item on the map."""
    id = world.spawn(ItemIdentity(place.item, place.name, place.tag), Position(place.at))
    if place.hidden:
        world.set(id, Concealed())
    return id


def _starting_components(unit_type: UnitType, place: Placement) -> list[object]:
    ip = unit_type.ip if place.ip is None else min(unit_type.ip, place.ip)
    components: list[object] = [Armament(unit_type.weapons), Integrity(ip, unit_type.ip), *capabilities_of(unit_type)]
    if ip == 0:
        components.append(Fallen())
    if place.hidden:
        components.append(Concealed())
    if HasBattery() in components:
        pu = unit_type.pu if place.pu is None else min(unit_type.pu, place.pu)
        components.append(Power(pu, unit_type.pu))
        if pu == 0:
            components.append(Afflictions((Affliction(Condition.INERT.value),)))
    return components


def _brief(world: World, team: str, known_to_all: set[UnitId]) -> None:
    """Tells a team where the items are, and the units that all know of. A team that can lead civilians knows theirs."""
    scene = world.scene
    leads_civilians = any(scene.team_of(unit) == team for unit in world.units_with(LeadsCivilians))
    ghosts = []
    for unit in scene.standing:
        known = unit.id in known_to_all or (leads_civilians and unit.type.civilian)
        if known and scene.team_of(unit) != team and Concealed not in unit:
            ghosts.append(ghost_of(unit, 0))
    items = {item.id: item.at for item in scene.items.values() if item.place is not None and Concealed not in item}
    learn(world, team, items=items, ghosts=tuple(ghosts))
