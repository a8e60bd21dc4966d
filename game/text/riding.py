"""Short phrases about vehicles and their riders."""

from components.riding import Aboard
from game.model.scene import View
from game.model.unit import Unit
from game.rules.riding import is_driving, riders_of
from game.text.labels import unit_name


def seat_words(view: View, rider: Unit) -> str:
    """A rider's place, such as "Driving Jeep"."""
    vehicle = view.unit(rider[Aboard].vehicle)
    name = unit_name(view, rider[Aboard].vehicle)
    if vehicle is not None and vehicle.type.animal:
        return f"Riding {name}"
    return f"{'Driving' if is_driving(view, rider) else 'Aboard'} {name}"


def riding_words(view: View, unit: Unit) -> list[str]:
    """What a unit rides in or, for a vehicle, who rides in it, as far as the view knows. Nothing for other units."""
    if unit.vehicle is not None:
        return [seat_words(view, unit)]
    if not unit.type.is_vehicle or not unit.standing:
        return []
    if unit.type.closed and view.side is not None and view.team_of(unit) != view.settings.team_of(view.side):
        return [f"{unit.type.seats} closed seats"]
    names = [rider.name for rider in riders_of(view, unit)]
    seats = f"{len(names)} of {unit.type.seats} aboard"
    return [f"{seats}: {', '.join(names)}" if names else seats]
