"""The orders that a side can give, and the reasons for which an order or a GM's edit may be refused."""

from enum import Enum

from components.plan import Plan
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.base.tagged import Tagged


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
