"""The log's phrases."""

from typing import Literal

from components.battlefield import Clock
from components.conditions import Condition
from components.plan import Deed
from game.model import events
from game.model.clock import COMMAND, PHASES_A_TURN
from game.model.scenario import Objective
from game.rules.deeds import POWER_SKILLS

Tone = Literal["hit", "miss", "stray", "fall", "move", "power", "status", "news", "quiet"]

PLAIN: dict[type, tuple[str, Tone, str]] = {
    events.Rose: ("is back on their feet", "news", "repair"),
    events.Split: ("splits in two", "news", "special-effects"),
    events.Shoved: ("is sent flying", "move", "unarmed-combat"),
    events.Blocked: ("finds the way blocked", "quiet", "movement"),
    events.Arrived: ("arrives", "news", "objectives"),
    events.Left: ("leaves the map", "news", "objectives"),
}
"""Events that need only a phrase after the unit's name, a tone and a topic."""

CONDITIONS = {
    Condition.STUNNED: ("is stunned", "is no longer stunned"),
    Condition.UNCONSCIOUS: ("faints", "comes round"),
    Condition.INERT: ("is out of power", "wakes"),
    Condition.BLIND: ("is blind", "can see again"),
    Condition.FLEEING: ("flees", "stops fleeing"),
    Condition.MADMAC_DOWN: ("loses MadMac", "has MadMac back"),
    Condition.POWERLESS: ("loses power", "has power back"),
    Condition.GRAPPLED: ("is grappled", "is free"),
    Condition.PINNED: ("is pinned", "is free"),
    Condition.HELD: ("is held in place", "can move again"),
    Condition.DEFLECTING: ("is shielded by Deflect", "is no longer shielded"),
}
"""As each begins, and as it ends."""

EFFECTS = {
    "flees": "panic",
    "faints": "a faint",
    "blinded": "blindness",
    "power_leak": "a power leak",
    "madmac_stumbles": "MadMac stumbles",
    "madmac_crashes": "MadMac crashes",
    "splits": "it divides",
    "power_flickers": "its power flickers",
    "power_dies": "its power dies",
    "weapon_fails": "a built-in weapon fails",
    "weapon_destroyed": "a weapon is destroyed",
    "stunned_briefly": "a stun",
    "stunned_long": "a long stun",
    "limb_lost": "a limb is lost",
    "damage_plus": "damage +20",
    "damage_doubled": "double damage",
}

DEEDS = {
    Deed.PICK_UP: "picks up {item}",
    Deed.DROP: "puts down {item}",
    Deed.HAND_OVER: "hands {item} to {target}",
    Deed.USE_BATTERY: "uses {item} on {target}",
    Deed.PASS_POWER: "passes power to {target}",
    Deed.REPAIR: "repairs {target}",
    Deed.CLEAR_SMOKE: "clears the smoke",
    Deed.SCAN: "scans",
    Deed.DEFLECT: "casts Deflect on {target}",
    Deed.HOLD: "casts Hold on {target}",
    Deed.CALM: "calms the civilians",
    Deed.CLAIRVOYANCE: "looks from afar",
}
DEED_AMOUNTS = {
    Deed.USE_BATTERY: "{} PU",
    Deed.PASS_POWER: "{} PU",
    Deed.REPAIR: "{} IP",
    Deed.CLEAR_SMOKE: "{} hexes",
    Deed.SCAN: "{} hexes round",
    **dict.fromkeys(POWER_SKILLS, "{} Psychons"),
}

POWER_NEWS = {
    "impact": "draws {} PU from the impact",
    "recharge": "recharges",
    "special effect": "loses {} PU",
}
"""The changes of power that no other line tells of."""

IDLE = ("NO_TARGET",)
"""Why an attack with no preferred target may be skipped without remark."""
ROUTINE_CHECKS = ("initiative", "weapon skill", "personal movement")
"""Checks that are told of only when they pass."""
CHECKS = {"resist stun": "Neural", "resist hold": "resistance", "personal movement": "Personal Movement"}

REASONS = {
    "objectives": "Objective met: {}",
    "failed": "Objective failed: {}",
    "wiped_out": "The losing side has nobody left who can fight",
    "conceded": "The other side conceded",
    "time": "Time ran out",
    "points": "Time ran out, so points decide, and then IP left",
}

PROGRESS = {
    "destroy": "{} destroyed",
    "hold": "score {}",
    "escort": "{} safe",
    "retrieve": "{} brought in",
    "survive": "{} still standing",
    "escape": "{} away",
    "casualties": "{} lost",
}

_OBJECTIVES = {
    "destroy": ("Destroy {some}", "enemy"),
    "hold": ("Hold {zone}", ""),
    "escort": ("Bring {some} to {zone}", "civilian"),
    "retrieve": ("Carry {some} to {zone}", "item"),
    "survive": ("Keep {least} alive to the end", "unit"),
    "escape": ("Get {some} out by {zone}", "unit"),
    "casualties": ("Losing {least} loses the battle", "civilian"),
}
_CHECK_TOPICS: dict[str, str] = {
    "initiative": "initiative",
    "final blow": "final-blow",
    "repair": "repair",
    "contest": "objects",
    "resist stun": "conditions",
    "recovery": "conditions",
    "weapon skill": "skills",
    "personal movement": "skills",
    "resist hold": "psychogenics",
    **{deed.value: "psychogenics" for deed in POWER_SKILLS},
}


def words(id: str) -> str:
    """An id as words."""
    return id.replace("_", " ")


def phase_name(clock: Clock) -> str:
    """The phase of a moment, as a heading."""
    return "Command phase" if clock.phase == COMMAND else f"Phase {clock.phase}"


def turn_and_phase(clock: Clock) -> str:
    """A moment of the battle, as a heading."""
    return f"Turn {clock.turn} · {phase_name(clock)}"


def duration(phases: int) -> str:
    """How long a condition may last."""
    count, unit = (phases, "phase") if phases % PHASES_A_TURN else (phases // PHASES_A_TURN, "turn")
    return f"For up to {count} {unit}{'s' * (count != 1)}"


def objective(goal: Objective) -> str:
    """An objective whose author gave it no text."""
    text, natural = _OBJECTIVES[goal.kind]
    who = words(goal.who) or natural
    some = f"{goal.count} × {who}" if goal.count else f"every {who}"
    return text.format(some=some, least=f"{goal.count or 1} × {who}", zone=words(goal.zone))


def check_topic(purpose: str) -> str:
    """The rulebook's topic for a check."""
    return _CHECK_TOPICS.get(purpose, "unarmed-combat")


def deed_topic(deed: Deed) -> str:
    """The rulebook's topic for a deed."""
    topics = {Deed.USE_BATTERY: "power", Deed.PASS_POWER: "power", Deed.REPAIR: "repair", Deed.CLEAR_SMOKE: "smoke"}
    return "psychogenics" if deed in POWER_SKILLS else "sight" if deed is Deed.SCAN else topics.get(deed, "objects")
