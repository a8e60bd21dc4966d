"""The edits that a GM can make."""

from components.battlefield import DoorState
from components.component import Component
from components.cybernetics import Fitting
from components.gm import Adjusted, FollowingFog
from components.identity import ItemIdentity
from components.networks import Avatar, Network
from components.plan import Plan
from game.base.dice import Faces, Occasion
from game.base.hex_set import HexSet
from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId
from game.base.quick_dataclass import dataclass
from game.base.tagged import Tagged
from game.model.scenario import ItemPlacement, Placement

MOST_DICE = 100
MOST_SIDES = 1000
"""The limits of a free roll."""


@dataclass(frozen=True)
class Overrule(Tagged):
    """Give a unit a plan that the rules would refuse."""

    TAG = "overrule"

    unit: UnitId
    plan: Plan


@dataclass(frozen=True)
class Drag(Tagged):
    """Put a unit or an item in any free hex."""

    TAG = "drag"

    thing: EntityId
    to: Hex


@dataclass(frozen=True)
class SetVitals(Tagged):
    """Set a unit's IP, its PU or both. It then falls, rises, goes inert or wakes, as the new figures require."""

    TAG = "set_vitals"

    unit: UnitId
    ip: int | None = None
    pu: int | None = None


@dataclass(frozen=True)
class Adjust(Tagged):
    """Set a unit's DVs and the modifier on its attacks."""

    TAG = "adjust"

    unit: UnitId
    adjusted: Adjusted


@dataclass(frozen=True)
class SetAugments(Tagged):
    """Give a unit these augments, in place of those that it has."""

    TAG = "set_augments"

    unit: UnitId
    fittings: tuple[Fitting, ...]


@dataclass(frozen=True)
class SetFigure(Tagged):
    """Set one of the figures that a rule module keeps on a unit. `figure` is its key."""

    TAG = "set_figure"

    unit: UnitId
    figure: str
    value: bool | int | float | str


@dataclass(frozen=True)
class SetNetwork(Tagged):
    """Put a network in place of the one with the same id, nodes and assets."""

    TAG = "set_network"

    network: Network


@dataclass(frozen=True)
class SetAvatar(Tagged):
    """Set where a hacker is in its network, what it carries and works on there, and where it has been."""

    TAG = "set_avatar"

    unit: UnitId
    avatar: Avatar


@dataclass(frozen=True)
class SetCondition(Tagged):
    """Give a unit a condition that does not wear off, or remove a condition."""

    TAG = "set_condition"

    unit: UnitId
    condition: str
    on: bool


MOST_PHASES_OF_A_CONDITION = 9999


@dataclass(frozen=True)
class SetDuration(Tagged):
    """Set how many more phases one of a unit's conditions lasts. With None, it lasts until something lifts it."""

    TAG = "set_duration"

    unit: UnitId
    condition: str
    phases: int | None


@dataclass(frozen=True)
class Conceal(Tagged):
    """Hide a unit or an item from the other teams, or reveal it."""

    TAG = "conceal"

    thing: EntityId
    hidden: bool


@dataclass(frozen=True)
class Delegate(Tagged):
    """Have the computer play a unit at a level. With None for the level, the unit goes back to its side's player."""

    TAG = "delegate"

    unit: UnitId
    level: str | None


@dataclass(frozen=True)
class AddUnit(Tagged):
    """Bring a new unit into the battle."""

    TAG = "add_unit"

    placement: Placement


@dataclass(frozen=True)
class AddItem(Tagged):
    """Put a new item on the map."""

    TAG = "add_item"

    placement: ItemPlacement


@dataclass(frozen=True)
class Remove(Tagged):
    """Take a unit or an item off the map."""

    TAG = "remove"

    thing: EntityId
    replaced: bool = False
    """True if another unit takes its place, so that it was never in the battle."""


@dataclass(frozen=True)
class SupplyDice(Tagged):
    """Use these faces, in place of the battle's own dice, for one roll of the next phase."""

    TAG = "supply_dice"

    occasion: Occasion
    faces: Faces


@dataclass(frozen=True)
class ChooseVictim(Tagged):
    """Choose the bystander that this unit's shot picks if it strays in the next phase. None is nobody."""

    TAG = "choose_victim"

    unit: UnitId
    victim: UnitId | None


@dataclass(frozen=True)
class PaintFog(Tagged):
    """Reveal hexes to the players, or cover them. The first such edit also covers all the rest of the map."""

    TAG = "paint_fog"

    hexes: HexSet
    reveal: bool

    def __post_init__(self) -> None:
        object.__setattr__(self, "hexes", HexSet.of(self.hexes))


@dataclass(frozen=True)
class SetFollowingFog(Tagged):
    """Switch the fog that follows the party on or off, or change the paint on it."""

    TAG = "set_following_fog"

    fog: FollowingFog


@dataclass(frozen=True)
class UseRulesFog(Tagged):
    """Discard the painted fog, so that the players again see what their units see."""

    TAG = "use_rules_fog"


@dataclass(frozen=True)
class Ping(Tagged):
    """Mark a hex for a moment on the players' screen."""

    TAG = "ping"

    at: Hex


@dataclass(frozen=True)
class SetDoor(Tagged):
    """Open, shut, lock or break the door in a hex."""

    TAG = "set_door"

    at: Hex
    state: DoorState


@dataclass(frozen=True)
class FireTrigger(Tagged):
    """Fire a trigger now, whether or not its moment has come."""

    TAG = "fire_trigger"

    name: str


@dataclass(frozen=True)
class HoldTrigger(Tagged):
    """Keep a trigger from firing by itself, or arm it again."""

    TAG = "hold_trigger"

    name: str
    held: bool


@dataclass(frozen=True)
class WakeUnit(Tagged):
    """Wake a unit that waits, guards or patrols."""

    TAG = "wake_unit"

    unit: UnitId


@dataclass(frozen=True)
class CallCheck(Tagged):
    """Have a unit check a stat, by its key, or a skill, by its number. `faces` are those of real dice, if any."""

    TAG = "call_check"

    unit: UnitId
    subject: str | int
    title: str
    modifier: int = 0
    secret: bool = False
    faces: Faces = ()


@dataclass(frozen=True)
class RollDice(Tagged):
    """Roll some dice for the log, and add or multiply them. `faces` are those of real dice, if any."""

    TAG = "roll_dice"

    count: int
    sides: int
    modifier: int = 0
    multiplied: bool = False
    title: str = ""
    secret: bool = False
    faces: Faces = ()


@dataclass(frozen=True)
class SetPicture(Tagged):
    """Give a unit a token of its own. With "", it has no picture, not even its type's."""

    TAG = "set_picture"

    unit: UnitId
    picture: str


@dataclass(frozen=True)
class Traveller:
    """One unit of a party that arrives. `unit` is its id here, if it has been on this map before."""

    key: str
    unit: UnitId | None
    placement: Placement
    components: tuple[Component, ...]
    outdated: tuple[str, ...]
    """The tags of the components that it loses before it is given those."""
    items: tuple[ItemIdentity, ...]
    rides_in: str = ""
    """The key of the traveller that it is aboard, if any."""


@dataclass(frozen=True)
class PartyArrives(Tagged):
    """Bring in some units from the map called `origin`, as they stood there."""

    TAG = "party_arrives"

    origin: str
    travellers: tuple[Traveller, ...]


Edit = (
    Overrule
    | Drag
    | SetVitals
    | Adjust
    | SetFigure
    | SetAugments
    | SetNetwork
    | SetAvatar
    | SetCondition
    | SetDuration
    | Conceal
    | Delegate
    | FireTrigger
    | HoldTrigger
    | WakeUnit
    | AddUnit
    | AddItem
    | Remove
    | SupplyDice
    | ChooseVictim
    | PaintFog
    | SetFollowingFog
    | UseRulesFog
    | CallCheck
    | RollDice
    | SetPicture
    | PartyArrives
    | Ping
    | SetDoor
)
"""What only a GM can tell a battle to do."""
