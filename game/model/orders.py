"""The orders that a side can give, the edits that a GM can make, and the reasons for which either may be refused."""

from dataclasses import dataclass
from enum import Enum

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
from game.base.tagged import Tagged
from game.model.scenario import ItemPlacement, Placement

MOST_DICE = 100
MOST_SIDES = 1000
"""The limits of a free roll."""


@dataclass(frozen=True)
class SetPlan(Tagged):
    """Replace a unit's plan."""

    TAG = "set_plan"

    unit: UnitId
    plan: Plan


@dataclass(frozen=True)
class Deploy(Tagged):
    """Before the battle, move a unit within its side's deployment zone."""

    TAG = "deploy"

    unit: UnitId
    to: Hex


@dataclass(frozen=True)
class Concede(Tagged):
    """Give up the battle."""

    TAG = "concede"


Order = SetPlan | Deploy | Concede
"""What a side can tell a battle to do."""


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
    """Set where a hacker is in its network, and how it stands there."""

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


class Refusal(Enum):
    """Why an order cannot be given or an action done, in the words that a player sees.

    A rule module gives a reason of its own as `Refusal("Its words")`.
    """

    @classmethod
    def _missing_(cls, words: object) -> "Refusal":
        """Makes a refusal that is not listed here. Its words serve as its name too."""
        refusal = object.__new__(cls)
        refusal._name_ = refusal._value_ = str(words)
        return refusal

    @classmethod
    def named(cls, name: str) -> "Refusal":
        """The refusal with this `name`, which is how events store it."""
        return cls.__members__.get(name) or cls(name)

    BATTLE_OVER = "The battle is over"
    NOT_NOW = "Wait for the next pause"
    NOT_YOURS = "That unit does not take your orders"
    OUT_OF_ACTION = "The unit is out of action"
    NOT_DEPLOYING = "Deployment is over"
    OUTSIDE_ZONE = "That is outside the deployment zone"
    NO_ROOM = "There is no room to stand there"
    TOO_MANY_UNITS = "A battle holds at most 500 units"
    UNKNOWN = "There is no such thing in this battle"

    WRONG_PHASE = "That does not act in this phase"
    PHASE_TAKEN = "Only one action fits in a phase"
    TOO_MANY_ACTIONS = "No Actions are left in that cycle"
    ALREADY_DECLARED = "Cycle 1 cannot be redeclared"
    CANNOT_REDECLARE = "Cycle 2 can be redeclared only between the cycles, by a unit that left an Action unused"
    PROGRAMS_FIXED = "Programs are declared in the Command phase"
    NO_PROGRAMS = "Only a commando runs programs"
    MOVES_ONLY = "A civilian takes movement orders only"
    SWITCH_OFF = "That rule is switched off in this battle"
    BAD_BOOST = "Aim is for what is fired or thrown; a kick is for built-in weapons, in fives up to its limit"
    BAD_ROUTE = "That route cannot be taken"
    WHOLE_TURN = "A repair takes the whole turn, with no move or other action"

    NO_SUCH_WEAPON = "The unit has no such weapon"
    WEAPON_OUT = "The weapon is out of use"
    NO_AMMO = "No rounds are left"
    NOTHING_TO_THROW = "Pick up something to throw first"
    NO_POWER = "Not enough power"
    LOW_POWER = "Ultraspeed would leave under 10 PU, so it starts only if you override the warning"
    MOVED_TOO_FAR = "It has moved too far this turn to bear the attack's penalty"
    NEEDS_MADMAC = "MadMac is down"
    RESTRAINED = "The unit is being held"
    ENCLOSED = "The unit is inside a closed vehicle"
    ABOARD = "The unit is aboard a vehicle, and goes where that does"
    FLEEING = "The unit is fleeing"
    OUT_OF_CONTROL = "The unit is out of control, and takes no orders"
    NO_TARGET = "No target"
    OUT_OF_RANGE = "Out of range"
    OUT_OF_REACH = "Too far above or below"
    NO_SIGHT = "No line of sight"
    SMOKE = "Smoke stops lasers"
    NO_SUCH_PART = "That part cannot be called"
    UNSKILLED = "The unit lacks the skill"
    NOTHING_TO_DISARM = "The target carries no weapon"
    TOO_BIG = "Only a kick works on a larger unit"
    NOT_HELD = "The target was not held through the cycle"
    STRAY_RISK = "The risk to friends and civilians is over the limit"
    HOLDING_FIRE = "Holding fire"

    NOT_ADJACENT = "It must be adjacent"
    NOT_CARRIED = "The unit is not carrying that"
    IN_OTHER_HANDS = "Someone is holding it; seize it with a punch"
    TOO_HEAVY = "Too heavy to carry"
    HANDS_FULL = "A unit holds one thing to throw at a time"
    NO_NEED = "There is no need for that"
