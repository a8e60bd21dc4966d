"""The events of units that move, arrive or leave."""

from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass
from game.model.event_kinds import Audience, Public, UnitEvent


@dataclass(frozen=True)
class Moved(UnitEvent):
    """A unit changed hex."""

    origin: Public[Hex]
    to: Public[Hex]


@dataclass(frozen=True)
class Stepped(Moved):
    """The unit walked or climbed to an adjacent hex."""

    TAG = "stepped"
    AUDIENCE = Audience.TRACKERS
    climb: Public[bool] = False


@dataclass(frozen=True)
class Leapt(Moved):
    """The unit leapt `height` and `length` metres. It landed `short` if its hex was taken."""

    TAG = "leapt"
    AUDIENCE = Audience.TRACKERS

    height: Public[int]
    length: Public[int]
    short: Public[bool] = False


@dataclass(frozen=True)
class Shoved(Moved):
    """The unit was flipped or thrown to another hex."""

    TAG = "shoved"
    AUDIENCE = Audience.TRACKERS


@dataclass(frozen=True)
class Blocked(UnitEvent):
    """The unit's route was blocked at a hex."""

    TAG = "blocked"
    AUDIENCE = Audience.OWN_TEAM
    at: Hex


@dataclass(frozen=True)
class Arrived(UnitEvent):
    """The unit came onto the map."""

    TAG = "arrived"
    AUDIENCE = Audience.ONLOOKERS


@dataclass(frozen=True)
class Left(UnitEvent):
    """The unit left the map."""

    TAG = "left"
    AUDIENCE = Audience.ONLOOKERS
