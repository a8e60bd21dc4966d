"""Gives units their duties, moves patrols on from point to point, and wakes whoever has reason to."""

from collections.abc import Iterator
from dataclasses import replace

from components.component import Component
from components.duty import Duty, Unwary, Woken
from components.plan import Plan
from game.base.hexes import distance
from game.base.ids import UnitId
from game.model.clock import tick
from game.model.events import Attacked, Damaged, Focused, Lobbed, Moved, Woke
from game.model.scenario import Placement
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.duties import finds_a_body, is_in_earshot, senses_an_enemy
from game.world import World
from systems.knowledge import look_if_anything_changed


def starting_duty(scene: Scene, unit: Unit, place: Placement) -> Iterator[Component]:
    """The components of a new unit that has a duty. A patrol's route ends where it began."""
    if place.duty:
        yield Duty(place.duty, (*place.patrol, place.at) if place.patrol else ())
        if place.notice:
            yield Unwary(scene.board.hexes_in(place.notice))


def keep_watch(world: World) -> None:
    """Wakes those on duty who were in a fight in this phase or see cause, and their friends within earshot."""
    on_duty = world.standing_with(Duty)
    if not on_duty:
        return
    scene = world.scene
    alarmed = [unit for id in _in_a_fight(world) if (unit := scene.unit(id)) and unit.place is not None]
    alarmed += [
        unit for unit in on_duty if unit.working and (senses_an_enemy(scene, unit) or finds_a_body(scene, unit))
    ]
    for unit in on_duty:
        if any(is_in_earshot(scene, unit, friend) for friend in alarmed):
            wake(world, unit.id)
        elif unit[Duty].route:
            _note_progress(world, unit)
    if alarmed:
        look_if_anything_changed(world)


def wake(world: World, id: UnitId) -> None:
    """Ends a unit's duty, if it has one. A patrol stops where it is, and an ambush stops holding its fire."""
    unit = world.unit(id)
    if Duty not in unit:
        return
    world.drop(id, Duty, Unwary)
    world.set(id, Woken(max(0, tick(world.clock))))
    if unit[Duty].route and unit.plan.steps:
        world.change(id, Plan, steps=())
    if unit[Duty].kind == "wait" and unit.plan.actions:
        world.change(id, Plan, actions=tuple(replace(action, skip=False) for action in unit.plan.actions))
    if unit.standing:
        world.emit(Woke(id))


def _in_a_fight(world: World) -> set[UnitId | None]:
    """The units that attacked, were attacked or were hurt in this phase."""
    fighters: set[UnitId | None] = set()
    for event in world.events:
        if isinstance(event, Attacked | Focused):
            fighters.update((event.unit, event.target))
            if isinstance(event, Attacked):
                fighters.update(event.followers)
        elif isinstance(event, Damaged | Lobbed):
            fighters.add(event.unit)
    return fighters


def _note_progress(world: World, unit: Unit) -> None:
    """Turns a patrol to its next point once it has reached this one or, if that is taken, has come beside it."""
    duty = unit[Duty]
    been = [event.to for event in world.events if isinstance(event, Moved) and event.unit == unit.id]
    leg = duty.leg % len(duty.route)
    for at in been or [unit.at]:
        point = duty.route[leg]
        occupant = world.scene.occupants.get(point)
        near_enough = 1 + unit.radius + occupant.radius if occupant and occupant.id != unit.id else unit.radius
        if distance(at, point) <= near_enough:
            leg = (leg + 1) % len(duty.route)
    if leg != duty.leg:
        world.change(unit.id, Duty, leg=leg)
