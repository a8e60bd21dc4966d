"""Keeps riders with their vehicles: seating them, carrying them along, and putting them off."""

from collections.abc import Sequence

from components.conditions import Condition
from components.gm import Removed
from components.identity import Awaited, Concealed, Departed, Escorted
from components.movement import Position
from components.plan import Activity, Plan
from components.riding import Aboard, Rideable
from components.vitals import Fallen
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.model.events import Arrived, Damaged, Left, Shoved
from game.model.modifiers import Modifier
from game.model.scenario import Placement
from game.model.unit import Unit
from game.rules.movement.moves import nearest_fit
from game.rules.riding import driver_of, free_seats, on_foot, places_to_step_down, riders_of
from game.rules.seating import vehicles_started_in
from game.world import World
from systems.conditions import afflict, lift
from systems.damage import set_ip
from systems.spawning import add_unit

_PUT_OFF_WITHIN = 12
"""Hexes from its vehicle within which room is sought for a rider who has to leave it."""


def add_units_and_riders(world: World, starts: Sequence[Placement]) -> list[UnitId]:
    """Makes some units, and seats those that start in the hexes of a vehicle among them."""
    vehicles = vehicles_started_in(world.scene.game_data, world.board.metres_per_hex, starts)
    ids = [add_unit(world, place, to_be_seated=index in vehicles) for index, place in enumerate(starts)]
    for rider, vehicle in sorted(vehicles.items()):
        if free_seats(world.scene, world.unit(ids[vehicle])):
            take_seat(world, ids[rider], ids[vehicle])
    settle_riders(world)
    return ids


def take_seat(world: World, rider_id: UnitId, vehicle_id: UnitId) -> None:
    """Puts a unit in a vehicle's first free seat, and ends any move of its own."""
    vehicle = world.unit(vehicle_id)
    seat = free_seats(world.scene, vehicle)[0]
    world.set(rider_id, Aboard(vehicle.id, seat, vehicle.radius, vehicle.type.closed))
    _stop(world, rider_id)
    if vehicle.place is not None:
        world.drop(rider_id, Awaited)
        world.set(rider_id, Position(vehicle.at))


def step_down(world: World, rider_id: UnitId, at: Hex) -> None:
    """Takes a rider out of its vehicle and stands it in a hex."""
    world.drop(rider_id, Aboard)
    world.set(rider_id, Position(at))
    world.change(rider_id, Activity, displaced=True)
    _stop(world, rider_id)


def settle_riders(world: World) -> None:
    """Settles every vehicle."""
    for vehicle in world.units_with(Rideable):
        settle_vehicle(world, vehicle)


def settle_vehicle(world: World, vehicle: Unit) -> None:
    """Brings a vehicle's riders into line with what has become of it, and the vehicle with who now drives it."""
    for rider in riders_of(world.scene, vehicle):
        _settle_rider(world, rider, vehicle)
    if Fallen not in vehicle:
        _settle_driver(world, world.unit(vehicle.id))


def _stop(world: World, unit_id: UnitId) -> None:
    plan = world.unit(unit_id).plan
    if plan.steps or plan.relative_move:
        world.change(unit_id, Plan, steps=(), relative_move=None, buy=False)


def _settle_rider(world: World, rider: Unit, vehicle: Unit) -> None:
    if Awaited in rider:
        _settle_reinforcement(world, rider, vehicle)
    elif rider.place is None:
        world.drop(rider.id, Aboard)
    elif Departed in vehicle:
        world.drop(rider.id, Aboard, Position, Plan)
        world.set(rider.id, vehicle[Departed])
        world.emit(Left(rider.id))
    elif Fallen in vehicle:
        _throw_out(world, rider)
    elif vehicle.place is None or rider.dead:
        step_down(world, rider.id, _landing_place(world, rider))
    else:
        if rider.at != vehicle.at:
            world.set(rider.id, Position(vehicle.at))
        if rider.activity.attacked:
            world.drop(vehicle.id, Concealed)


def _settle_reinforcement(world: World, rider: Unit, vehicle: Unit) -> None:
    """A rider who has yet to arrive comes on with its vehicle or, if that never will, on foot."""
    if vehicle.standing:
        world.drop(rider.id, Awaited)
        world.set(rider.id, Position(vehicle.at))
        world.emit(Arrived(rider.id))
    elif Awaited not in vehicle or Removed in vehicle or Fallen in vehicle:
        world.drop(rider.id, Aboard)


def _landing_place(world: World, rider: Unit) -> Hex:
    """Where a rider ends up who has to leave its vehicle: beside it if there is room."""
    scene = world.scene
    if places := places_to_step_down(scene, rider, rider.at):
        return places[len(places) * rider[Aboard].seat // scene.units[rider[Aboard].vehicle].type.seats]
    return nearest_fit(scene, on_foot(rider), rider.at, _PUT_OFF_WITHIN) or rider.at


def _throw_out(world: World, rider: Unit) -> None:
    """Throws a rider clear of a wreck, for a d10 of damage."""
    at = _landing_place(world, rider)
    step_down(world, rider.id, at)
    world.emit(Shoved(rider.id, rider.at, at))
    if rider.standing:
        damage = world.die(rider.id, "thrown out")
        world.emit(Damaged(rider.id, damage, (Modifier("Thrown from the wreck", damage, "vehicles-and-mounts"),), None))
        set_ip(world, rider.id, rider.ip - damage)


def _settle_driver(world: World, vehicle: Unit) -> None:
    """A vehicle takes its orders from its driver's side. With no driver it stops, and does nothing."""
    if Awaited in vehicle or Departed in vehicle:
        return
    driver = driver_of(world.scene, vehicle)
    if driver is None:
        if Condition.DRIVERLESS not in vehicle.conditions:
            world.drop(vehicle.id, Plan)
            afflict(world, vehicle.id, Condition.DRIVERLESS)
        return
    lift(world, vehicle.id, Condition.DRIVERLESS)
    if driver.side != vehicle.side:
        world.drop(vehicle.id, Plan)
        world.set(vehicle.id, Escorted(driver.side))
