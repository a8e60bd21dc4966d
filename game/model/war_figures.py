"""The numbers of a war and a campaign that are this game's own. assets/data/war.toml explains each."""

from dataclasses import field
from typing import Literal

from game.base.quick_dataclass import dataclass
from game.model.definitions import Count, HandWritten, Positive
from game.model.war import Difficulty, PloyName

Effect = Literal[
    "weapon_skill",
    "dv",
    "ip_percent",
    "pu",
    "alert_turns",
    "captive_turns",
    "study_percent",
    "repair_percent",
    "power_saved_percent",
    "income_percent",
    "guards_fewer_percent",
    "care",
    "soldiers",
    "parts",
    "samples",
    "discoveries",
]


@dataclass(frozen=True)
class Benefit(HandWritten):
    """A support post, a kind of base or a discovery, and what it does for the Force."""

    name: str
    text: str
    effects: dict[Effect, int] = field(default_factory=dict)
    samples: Count = 0
    """What a discovery costs."""


@dataclass(frozen=True)
class Ploy(HandWritten):
    """Something that samples can be spent on, once the discovery that it `needs` has been made."""

    name: str
    text: str
    needs: str
    samples: Positive
    amount: Positive


@dataclass(frozen=True)
class ForceFigures(HandWritten):
    """What time, repairs and purchases cost."""

    pu_a_turn: Count
    camp_turns: Count
    base_stop_turns: Count
    ip_a_day: Positive
    ip_a_part: Positive
    repair_percent_without_parts: Positive
    study_hours_a_day: Positive
    failures_to_refuse: Positive
    takeover_days: Count
    posts_lost_with_primary: Count
    part_price: Count
    gear_price_a_point: Count
    upkeep_a_day: Count
    hours_to_a_medic: Count
    soldier_names: tuple[str, ...]


@dataclass(frozen=True)
class Level(HandWritten):
    """How strong the aliens are at one difficulty."""

    strength: float
    growth: float
    spread: Count
    escape_percent: Count


@dataclass(frozen=True)
class SetPiece(HandWritten):
    """Where a shipped scenario fits into a war."""

    biomes: tuple[str, ...]
    needs: str = ""


@dataclass(frozen=True)
class AlienFigures(HandWritten):
    """How the aliens move, and what fighting them brings."""

    lull_days: tuple[Positive, Positive]
    deadline_turns: tuple[Positive, Positive]
    spare_turns: Count
    regroup_turns: Count
    matching: float
    rescue_turns: Count
    leads: Positive
    ship_leads: Positive
    raid_strengths: tuple[float, ...]
    rescue_strength: float
    defence_strength: float
    hive_strength: float
    ship_strength: float
    share_aboard_ship: float
    hardening: float
    extra_spread: Count
    thrall_percent: Count
    set_piece_percent: Count
    set_piece_price: Positive
    set_piece_bursts: Count
    bursts_to_spread_faster: Positive
    driven_back: Positive
    recruit_percent: Count
    battle_credits: Count
    town_credits: Count
    town_parts: Count
    reward_parts: Count
    reward_samples: Count
    battles_a_rule: Positive
    starting_roster: Positive
    starting_credits: Count
    starting_parts: Count
    starting_soldiers: Count
    most_soldiers: Count
    soldiers_a_battle: Count


@dataclass(frozen=True)
class WarFigures(HandWritten):
    """All of assets/data/war.toml."""

    force: ForceFigures
    aliens: AlienFigures
    levels: dict[Difficulty, Level]
    goals: dict[str, float]
    bases: dict[str, Benefit]
    posts: dict[str, Benefit]
    discoveries: dict[str, Benefit]
    ploys: dict[PloyName, Ploy]
    set_pieces: dict[str, SetPiece]
