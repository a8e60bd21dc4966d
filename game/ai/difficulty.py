"""What each level of the computer thinks about. No level gets a bonus, or any knowledge that another lacks."""

from dataclasses import replace

from game.base.quick_dataclass import dataclass
from game.model.clock import PHASES_A_CYCLE

_START_OF_SECOND_CYCLE = PHASES_A_CYCLE + 1


@dataclass(frozen=True)
class Difficulty:
    """Which parts of the computer's reasoning one level uses. The defaults are the easy level."""

    replans_before: tuple[int, ...] = ()
    """The phases, besides the Command phase, before which it gives new orders."""
    uses_tactics: bool = False
    """It works out where to stand in each phase, ambushes, boosts shots, and plans again when an enemy appears."""
    focuses_fire: bool = False
    """It prefers targets that are hurt, or that its other units have chosen."""
    buys_movement: bool = False
    """It spends PU to move farther in a race, and on autopilot over rough ground."""
    enemies_weighed: int = 4
    """How many enemies each unit takes into account, which bounds its work in a crowd."""
    always_replans: bool = False
    """In mid-turn it makes a whole new plan, even for a unit that still has a good shot."""
    looks_ahead: bool = False
    """It predicts the enemy's coming turn and plans against that."""
    weighs_every_action: bool = False
    """It weighs those that seldom pay too: programs, specials, called shots, shared attacks, walls and rare deeds."""
    shelters_wounded: bool = False
    """A unit fears fire more, the less IP it has beside its fittest friend, so that the fit draw the shots."""
    commits_to_zone: bool = False
    """Where a zone must be held, a squad of commandos races there together, and none goes far for a battery."""
    rehearses: bool = False
    """It plans in several styles, plays each forward against guesses at the enemy's orders, and mixes the best."""
    fights_at_ultraspeed: bool = False
    """Every commando under fire that can afford ultraspeed runs it. This is one of those styles."""
    expects_ultraspeed: bool = False
    """It fears all the weapons of an enemy commando, and not just its best. Two of the expert's styles do."""
    stands_its_ground: bool = False
    """A unit that holds a zone, or sees an enemy in range, stays put. The expert guesses that an enemy might."""

    # The weights of its judgement.
    share_per_turn_stunned: float = 0.2
    """The share of a unit's value that each turn of stun is worth."""
    most_danger_share: float = 0.7
    """All that the enemy could do in a cycle counts for at most this share of a unit's own best shot."""
    next_turn_share: float = 0.7
    """How much the first cycle of the next turn counts, beside this turn."""
    holding_reward: float = 70.0
    """The points for ending a cycle in a zone that must be held."""


_NORMAL = Difficulty(replans_before=(_START_OF_SECOND_CYCLE,), uses_tactics=True, focuses_fire=True, buys_movement=True)

_HARD = replace(
    _NORMAL,
    enemies_weighed=6,
    always_replans=True,
    looks_ahead=True,
    weighs_every_action=True,
    shelters_wounded=True,
    share_per_turn_stunned=0.17,
    most_danger_share=0.4,
    next_turn_share=1.0,
    holding_reward=50.0,
)

DIFFICULTIES = {
    "easy": Difficulty(),
    "normal": _NORMAL,
    "hard": _HARD,
    "expert": replace(_HARD, commits_to_zone=True, rehearses=True, share_per_turn_stunned=0.13),
}
