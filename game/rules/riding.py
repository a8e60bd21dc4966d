"""Who rides in what, who drives, who may board, and where a rider can step down."""

from components.conditions import Condition
from components.identity import Concealed
from components.movement import Position
from components.riding import Aboard
from components.vitals import Fallen
from game.base.hexes import Hex, distance, ring
from game.base.ids import UnitId
from game.model.definitions import UnitType
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Item, Unit
from game.rules.handling import within_reach
from game.rules.movement.moves import ROOTED, fits
from game.rules.sight.unit_sight import has_eyes
from game.rules.skills import UNTRAINED, skill_rating

CANNOT_RIDE = Refusal("Only a commando or a human can ride")
NO_SEAT = Refusal("Every seat is taken")
ENEMY_ABOARD = Refusal("An enemy is aboard")


def riders_of(scene: Scene, vehicle: Unit) -> list[Unit]:
    """The units that a scene knows to be aboard a vehicle, in order of id."""
    return scene.derived(_riders_by_vehicle).get(vehicle.id, [])


def _riders_by_vehicle(scene: Scene) -> dict[UnitId, list[Unit]]:
    riders: dict[UnitId, list[Unit]] = {}
    for unit in scene.units.values():
        if unit.vehicle is not None:
            riders.setdefault(unit.vehicle, []).append(unit)
    return riders


def driving_rating(rider: Unit, vehicle_type: UnitType) -> int:
    """A rider's rating in the skill that a type of vehicle is driven with."""
    return skill_rating(rider, vehicle_type.driving_skill) if vehicle_type.driving_skill else UNTRAINED


def driver_of(scene: Scene, vehicle: Unit) -> Unit | None:
    """The most skilled of the riders who are able to drive. Of equals, it is a fighter, and then the first aboard."""

    def rank(rider: Unit) -> tuple[int, bool, int]:
        return -driving_rating(rider, vehicle.type), rider.type.civilian, rider[Aboard].seat

    return min(filter(_can_drive, riders_of(scene, vehicle)), key=rank, default=None)


def _can_drive(rider: Unit) -> bool:
    is_free = rider.conditions.isdisjoint(ROOTED) and Condition.FLEEING not in rider.conditions
    return bool(rider.side) and has_eyes(rider) and is_free and not rider.out_of_control


def free_seats(scene: Scene, vehicle: Unit) -> list[int]:
    """The numbers of a vehicle's empty seats, from 0."""
    taken = {rider[Aboard].seat for rider in riders_of(scene, vehicle)}
    return [seat for seat in range(vehicle.type.seats) if seat not in taken]


def is_driving(scene: Scene, unit: Unit) -> bool:
    """True if a unit is the driver of the vehicle that it rides in."""
    vehicle = scene.unit(unit.vehicle)
    driver = driver_of(scene, vehicle) if vehicle else None
    return driver is not None and driver.id == unit.id


def boarding_refusal(scene: Scene, unit: Unit, vehicle: Unit) -> Refusal | None:
    """Why a unit could not board a vehicle even from beside it, or None if it could."""
    if not vehicle.type.is_vehicle or Fallen in vehicle or vehicle.place is None:
        return Refusal.NO_TARGET
    if not unit.type.can_ride:
        return CANNOT_RIDE
    if unit.vehicle is not None:
        return Refusal("It is aboard already")
    has_a_driver = Condition.DRIVERLESS not in vehicle.conditions
    if has_a_driver and scene.hostile(unit, vehicle):
        return ENEMY_ABOARD
    if any(rider.working and scene.hostile(unit, rider) for rider in riders_of(scene, vehicle)):
        return ENEMY_ABOARD
    return None if free_seats(scene, vehicle) else NO_SEAT


def vehicle_for(scene: Scene, unit_type: UnitType, at: Hex) -> Unit | None:
    """The vehicle in which a unit of some type takes a seat when the GM puts it in a hex, if there is one."""
    occupant = scene.occupants.get(at)
    return occupant if occupant and occupant.type.is_vehicle and unit_type.can_ride else None


def can_be_put(scene: Scene, unit: Unit, at: Hex) -> bool:
    """True if the GM may put a unit in a hex: in a seat of the vehicle that is there, or else on the ground."""
    if vehicle := vehicle_for(scene, unit.type, at):
        return vehicle.id == unit.vehicle or bool(free_seats(scene, vehicle))
    return fits(scene, on_foot(unit), at)


def is_hidden_aboard(scene: Scene, thing: Unit | Item) -> bool:
    """True for a rider in a vehicle that is closed or concealed. Any other rider is seen whenever its vehicle is."""
    aboard = thing.get(Aboard)
    return aboard is not None and (aboard.closed or Concealed in scene.units[aboard.vehicle])


def on_foot(unit: Unit) -> Unit:
    """A copy of a unit that is aboard nothing."""
    return unit.having_only(each for each in unit.components.values() if type(each) is not Aboard)


def places_to_step_down(scene: Scene, rider: Unit, toward: Hex) -> list[Hex]:
    """The free hexes beside a rider's vehicle that it can step down into, the nearest to `toward` first."""
    board = scene.board
    walker = on_foot(rider)
    level = board.surface_at(rider.at)
    beside = [at for at in ring(rider.at, rider.radius + 1) if at in board and not board.terrain(at).solid]
    beside = [at for at in beside if board.same_floor(rider.at, at)]
    free = [at for at in beside if fits(scene, walker, at) and within_reach(board, walker, at, level)]
    return sorted(free, key=lambda at: distance(at, toward))


def with_riders(scene: Scene, unit: Unit) -> list[Unit]:
    """A copy of a unit that has been put somewhere new, followed by any riders of it, moved there too."""
    riders = riders_of(scene, unit) if unit.type.is_vehicle else []
    return [unit, *(rider.having(Position(unit.at)) for rider in riders if rider.place not in (None, unit.at))]
