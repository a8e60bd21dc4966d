"""The checks and rolls that a GM calls for between phases."""

from game.base.dice import Faces
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.model.event_kinds import Audience, Event, Public


@dataclass(frozen=True)
class GmRoll(Event):
    """A roll that the GM called for. No team learns of a secret one."""

    AUDIENCE = Audience.EVERYONE

    title: Public[str]
    faces: Public[Faces]
    modifier: Public[int]
    secret: Public[bool]


@dataclass(frozen=True)
class CheckCalled(GmRoll):
    """A unit's stat or skill check. `score` includes the modifier. Teams that cannot see the unit learn nothing."""

    TAG = "check_called"

    unit: Public[UnitId]
    score: Public[int]
    passed: Public[bool]


@dataclass(frozen=True)
class DiceRolled(GmRoll):
    """A free roll, whose `total` includes the modifier."""

    TAG = "dice_rolled"

    sides: Public[int]
    multiplied: Public[bool]
    total: Public[int]
