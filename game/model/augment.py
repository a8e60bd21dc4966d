"""An entry in the catalogue of augments. Each field is a TOML key, described in docs/data.md."""

from dataclasses import field
from enum import StrEnum
from typing import Annotated, ClassVar, Literal

from components.cybernetics import HIGHEST_BORG_INDEX
from game.base.limits import Interval
from game.base.quick_dataclass import dataclass

Credits = Annotated[int, Interval(ge=0, le=100_000_000)]
Bonus = Annotated[int, Interval(ge=0, le=1000)]
Stat = Literal["mental", "neural", "physical"]
FormName = Literal["laser", "impact", "thermal", "electromagnetic", "sonic"]


class Trait(StrEnum):
    """What an augment does that takes a rule of its own, and cannot be said with figures."""

    DECK = "deck"
    FLATLINE = "flatline"
    OVERLAY = "overlay"
    METACORTEX = "metacortex"
    BIOMONITOR = "biomonitor"
    RADIO = "radio"
    SENSES = "senses"
    SELF_REPAIR = "self_repair"
    REPAIR_KIT = "repair_kit"
    FALSE_SKIN = "false_skin"
    REMOTE_GEAR = "remote_gear"
    CONTROL_YOKE = "control_yoke"
    CORTEX_BOMB = "cortex_bomb"
    BEACON = "beacon"
    OUT_OF_NETWORK = "out_of_network"
    ROUTINE_MAINTENANCE = "routine_maintenance"


@dataclass(frozen=True)
class Augment:
    """Something that can be fitted to a body: its price, what it needs, and what it does at each level."""

    __pydantic_config__: ClassVar[dict[str, object]] = {"extra": "forbid", "allow_inf_nan": False}

    name: str
    group: str
    """The heading that it is listed under."""
    text: str
    """What it does, for players. `{level}`, `{die}`, `{amount}`, `{range}` and `{skills}` are filled in."""
    price: Credits = 0
    """For each level, unless `pricing` says otherwise. A flaw's price is its rebate."""
    pricing: Literal["level", "stat", "armour", "index"] = "level"
    price_by_index: Credits = 0
    """Under `index` pricing, what each full 2 of the body's Borg Index adds."""
    levels: Annotated[int, Interval(ge=1, le=99)] = 1
    free_levels: Bonus = 0
    """How many steps cheaper it is than its level."""
    load: Annotated[float, Interval(ge=0, le=HIGHEST_BORG_INDEX)] = 0
    levels_a_load: Annotated[int, Interval(ge=1, le=99)] = 99
    """The load is counted once for each so many levels, or part of so many."""
    made: Literal["artificial", "biological", "either"] = "artificial"
    flaw: bool = False
    needs: str = ""
    """The id of an augment that must be fitted too."""
    no_higher: bool = False
    """True if its level cannot pass that of the augment that it `needs`."""
    ports: Bonus = 0
    """How many modules it can hold."""
    holds: Literal["", "field", "areas"] = ""
    """The skills that it holds, if it is a module. A module takes a port."""
    raises: dict[Stat, Bonus] = field(default_factory=dict)
    dv: dict[FormName, Bonus] = field(default_factory=dict)
    speed: Annotated[float, Interval(ge=0, le=5)] = 0
    weapons: tuple[str, ...] = ()
    skills: tuple[int, ...] = ()
    """The skills that it helps, if it is no module."""
    skill_rating: Bonus = 0
    """A rating that takes the place of a lower one."""
    skill_bonus: Bonus = 0
    checks: tuple[str, ...] = ()
    """The purposes of the checks that its `die` or its `check_bonus` bears on."""
    die: bool = False
    """True if its level is a die: 1 is a d2, 2 is a d4 and so on."""
    check_bonus: Bonus = 0
    trait: Trait | None = None
    amount: Bonus = 0
    """How strong its trait is, for each level."""
    range: Annotated[float, Interval(ge=0, le=1000)] = 0
    """How far its trait reaches, in metres."""
    versus_percent: Annotated[int, Interval(ge=-50, le=1000)] = 0
    """What each level adds to a unit's price in points, for what the unit's figures do not show."""


def die_sides(level: int) -> int:
    """The sides of the die that a level stands for."""
    return 2 * level
