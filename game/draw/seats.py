"""Where a vehicle's picture and its riders' figures are drawn."""

import math

from game.base.grid import Point
from game.draw.strokes import towards

RIDER_WIDTH = 0.85
"""The hex widths across a rider's figure."""
_SEAT_PITCH = 0.72
"""The hex widths from one seat to the next, both across and along."""


def vehicle_length(radius: int) -> float:
    """The hex widths from nose to tail of the picture of a vehicle with that `radius`."""
    return 2.1 + 1.6 * radius


def seat_point(centre: Point, facing: float, radius: int, seat: int, seats: int) -> Point:
    """Where a rider sits. Seats fill from the front: two abreast, or in single file on a vehicle of one hex."""
    abreast = 2 if radius else 1
    row, column = divmod(seat, abreast)
    rows = math.ceil(seats / abreast)
    pitch = min(_SEAT_PITCH, vehicle_length(radius) / 2 / rows)
    behind_centre = (row - (rows - 1) / 2) * pitch + 0.12 * (1 + radius)
    return towards(
        towards(centre, facing + 180, behind_centre), facing + 90, (column - (abreast - 1) / 2) * _SEAT_PITCH
    )
