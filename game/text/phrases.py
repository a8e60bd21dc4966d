"""The log's phrases. Those of deeds and of optional rules come from their own specs and modules."""

from components.battlefield import Clock
from components.conditions import Condition
from game.catalogue import ALL_MODULES, DEED_SPECS
from game.model import events
from game.model.clock import COMMAND, PHASES_A_TURN
from game.model.definitions import GameData
from game.model.event_kinds import Event
from game.model.presentation import CheckWording, ConditionWording, EventWording
from game.model.scenario import Objective
from game.text import numbers

_CORE_EVENTS: dict[type[Event], EventWording] = {
    events.Damaged: EventWording("{unit} takes {amount}", "hit", "attacks"),
    events.Died: EventWording("{unit} dies", "fall", "wounds"),
    events.Rose: EventWording("{unit} is back on their feet", "news", "repair"),
    events.Resonated: EventWording(
        "{unit} finds the resonance of {target}", "status", "sonics", detail="Damage starts next cycle"
    ),
    events.Shoved: EventWording("{unit} is sent flying", "move", "unarmed-combat"),
    events.Blocked: EventWording("{unit} finds the way blocked", "quiet", "movement"),
    events.Arrived: EventWording("{unit} arrives", "news", "objectives"),
    events.Left: EventWording("{unit} leaves the map", "news", "objectives"),
}
EVENTS = _CORE_EVENTS | {kind: wording for module in ALL_MODULES for kind, wording in module.events.items()}
"""The events whose lines need only their fields filled in."""

_CORE_CONDITIONS: dict[str, ConditionWording] = {
    Condition.STUNNED: ConditionWording("is stunned", "is no longer stunned", badge="stunned"),
    Condition.UNCONSCIOUS: ConditionWording("faints", "comes round", badge="unconscious"),
    Condition.INERT: ConditionWording("is out of power", "wakes", badge="inert"),
    Condition.BLIND: ConditionWording("is blind", "can see again", badge="blind"),
    Condition.FLEEING: ConditionWording("flees", "stops fleeing", badge="fleeing"),
    Condition.MADMAC_DOWN: ConditionWording("loses MadMac", "has MadMac back", badge="madmac_down"),
    Condition.POWERLESS: ConditionWording("loses power", "has power back", badge="powerless"),
    Condition.GRAPPLED: ConditionWording("is grappled", "is free", badge="held"),
    Condition.PINNED: ConditionWording("is pinned", "is free", badge="held"),
    Condition.CRAWLING: ConditionWording("can only crawl", "can walk again", badge="held"),
    Condition.DRIVERLESS: ConditionWording("has no driver", "has a driver", badge="driverless"),
    Condition.HELD: ConditionWording("is held in place", "can move again", badge="held"),
}
CONDITIONS = _CORE_CONDITIONS | {id: each for module in ALL_MODULES for id, each in module.conditions.items()}

_CHECKS = {
    "initiative": CheckWording("initiative", "initiative", routine=True),
    "weapon skill": CheckWording("weapon skill", "skills", routine=True),
    "personal movement": CheckWording("Personal Movement", "skills", routine=True),
    "contest": CheckWording("contest", "objects"),
    "resist stun": CheckWording("Neural", "conditions"),
    "recovery": CheckWording("recovery", "conditions"),
    **{id: CheckWording(id.replace("_", " "), spec.wording.topic) for id, spec in DEED_SPECS.items()},
    **{purpose: each for module in ALL_MODULES for purpose, each in module.checks.items()},
}

POWER_NEWS = {
    "impact": "draws {} PU from the impact",
    "recharge": "recharges",
    "special effect": "loses {} PU",
}
"""The changes of power that no other line tells of, by their reason."""

OUTCOME_REASONS = {
    "objectives": "Objective met: {}",
    "failed": "Objective failed: {}",
    "wiped_out": "The losing side has nobody left who can fight",
    "conceded": "The other side conceded",
    "time": "Time ran out",
    "points": "Time ran out, so points decide, and then IP left",
}

_PROGRESS = {
    "destroy": "{} destroyed",
    "hold": "score {}",
    "escort": "{} safe",
    "retrieve": "{} brought in",
    "survive": "{} still standing",
    "escape": "{} away",
    "casualties": "{} lost",
    "hack": "{} hacked",
}
"""How far each kind of objective has got."""

_OBJECTIVES = {
    "destroy": ("Destroy {some}", "enemy"),
    "hold": ("Hold {zone}", ""),
    "escort": ("Bring {some} to {zone}", "civilian"),
    "retrieve": ("Carry {some} to {zone}", "item"),
    "survive": ("Keep {least} alive to the end", "unit"),
    "escape": ("Get {some} out by {zone}", "unit"),
    "casualties": ("Losing {least} loses the battle", "civilian"),
    "hack": ("Hack {who}", ""),
}
"""Each kind's text, and what it is about if it does not say."""


def words(id: str) -> str:
    """An id such as "left_arm" as words."""
    return id.replace("_", " ")


def phase_name(clock: Clock) -> str:
    """The phase of a moment, as a heading."""
    return "Command phase" if clock.phase == COMMAND else f"Phase {clock.phase}"


def turn_and_phase(clock: Clock) -> str:
    """A moment of the battle, as a heading."""
    return f"Turn {clock.turn} · {phase_name(clock)}"


def duration(phases: int) -> str:
    """How long a condition may last, in turns if it is a whole number of them."""
    count, unit = (phases, "phase") if phases % PHASES_A_TURN else (phases // PHASES_A_TURN, "turn")
    return f"For up to {count} {unit}" if count == 1 else f"For up to {count} {unit}s"


def default_objective_text(objective: Objective) -> str:
    """The text of an objective whose author gave it none."""
    text, natural_subject = _OBJECTIVES[objective.kind]
    who = words(objective.who) or natural_subject
    some = f"{objective.count} × {who}" if objective.count else f"every {who}"
    return text.format(who=who, some=some, least=f"{objective.count or 1} × {who}", zone=words(objective.zone))


def progress_text(objective: Objective, done: int, game_data: GameData) -> str:
    """How far an objective has got. Losses say who was lost, since they are seldom the side's own."""
    if objective.kind != "casualties":
        return _PROGRESS[objective.kind].format(done)
    who = objective.who or "civilian"
    lost = (
        numbers.count(done, game_data.units[who].name.lower()) if who in game_data.units else f"{done} × {words(who)}"
    )
    return _PROGRESS[objective.kind].format(lost)


def check_wording(purpose: str) -> CheckWording:
    """How the log words a check. Those that are not listed are unarmed specials and escapes."""
    return _CHECKS.get(purpose) or CheckWording(purpose, "unarmed-combat")


def fill_deed_phrase(phrase: str, target: str, item: str, on_itself: bool) -> str:
    """One of a DeedWording's phrases, with the names put in."""
    return phrase.format(target=target, item=item, on_target="" if on_itself else f" on {target}")


DOOR_VERBS = {
    "open": ("opens", "opened"),
    "shut": ("shuts", "shut"),
    "locked": ("locks", "locked"),
    "unlocked": ("unlocks", "unlocked"),
    "broken": ("breaks down", "broken down"),
}
"""What is done to a door: as a unit does it, and as it is done by nobody in view."""
