"""What terrain, weapons, items and units are. The values come from TOML; docs/data.md describes each key."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, ClassVar, Literal

from annotated_types import Ge, Interval

Count = Annotated[int, Interval(ge=0, le=1_000_000)]
Metres = Annotated[float, Interval(ge=0, le=100_000)]


class HandWritten:
    """A dataclass that people write in TOML, where an unknown key is an error."""

    __pydantic_config__: ClassVar[dict[str, object]] = {"extra": "forbid", "allow_inf_nan": False}


def centimetres(metres: float) -> int:
    """Metres as the whole centimetres that heights are worked in."""
    return round(metres * 100)


class Form(StrEnum):
    """The five attack forms, each with a defence value of its own."""

    LASER = "laser"
    IMPACT = "impact"
    THERMAL = "thermal"
    ELECTROMAGNETIC = "electromagnetic"
    SONIC = "sonic"


class Delivery(StrEnum):
    """How an attack gets there, which decides whether it strays and what can dodge it or shoot it down."""

    BEAM = "beam"
    BULLET = "bullet"
    THROWN = "thrown"
    LOBBED = "lobbed"
    SPRAYED = "sprayed"
    MELEE = "melee"
    SUSTAINED = "sustained"


class Smoke(StrEnum):
    """Humans and lasers cannot get through either kind; nobody sees through the radioactive kind."""

    PLAIN = "plain"
    RADIOACTIVE = "radioactive"


class Kind(StrEnum):
    """What a unit is made of."""

    CC = "cc"
    HUMAN = "human"
    ALIEN = "alien"


@dataclass(frozen=True)
class Terrain(HandWritten):
    """One kind of ground. With `ip` it is a structure, which collapses at 0."""

    name: str
    modifier: Annotated[int, Interval(ge=-50, le=50)] = 0
    height: Annotated[float, Interval(ge=0, le=1000)] = 0
    opacity: Annotated[int, Interval(ge=0, le=10)] = 0
    cover: bool = False
    solid: bool = False
    stairs: bool = False
    ip: Count = 0
    look: str = ""
    """The built-in art to draw it with, where that is not its id."""


@dataclass(frozen=True)
class Weapon(HandWritten):
    """One way to attack. `phase` counts within a cycle; a `range` of 0 reaches adjacent hexes only."""

    name: str
    phase: Annotated[int, Interval(ge=1, le=5)]
    form: Form
    delivery: Delivery
    range: Metres = 0
    damage: Count | Literal["d10x", "punch", "throw", "none"] = "d10x"
    pu: Count = 0
    pu_per_metre: Count = 0
    penalty: Count = 1
    attacks: Annotated[int, Interval(ge=1, le=20)] = 1
    ammo: Count | None = None
    blast: Annotated[float, Interval(ge=0, le=20)] = 0
    smoke: Smoke | None = None
    stuns: bool = False
    built_in: bool = False
    one_handed_range: Metres | None = None
    skill: int | None = None
    held_in: str | None = None
    """The body part whose loss takes this weapon; by default the unit's arms or appendages share them out."""
    key: str = ""
    """The key that picks it in the window, unless the player has bound another."""


@dataclass(frozen=True)
class ItemType(HandWritten):
    """A thing that lies on the map or is carried."""

    name: str
    mass: Annotated[float, Ge(0)] = 1
    throwable: bool = False
    charge: Count = 0
    power_source: bool = False
    mirror: bool = False
    art: str = ""


@dataclass(frozen=True)
class Defences(HandWritten):
    """A defence value for each attack form."""

    laser: Count
    impact: Count
    thermal: Count
    electromagnetic: Count
    sonic: Count

    def against(self, form: Form) -> int:
        """The DV that an attack of `form` must reach."""
        value: int = getattr(self, form)
        return value


@dataclass(frozen=True)
class Temperament(HandWritten):
    """How the computer plays a type. Each is a weight, where 1 is ordinary."""

    aggression: Annotated[float, Interval(ge=0, le=10)] = 1
    caution: Annotated[float, Interval(ge=0, le=10)] = 1
    hunts_civilians: Annotated[float, Interval(ge=0, le=10)] = 1


@dataclass(frozen=True)
class UnitType(HandWritten):
    """A kind of unit, or one player's commando. `mental`, `neural` and `physical` are Capacities in Advanced."""

    name: str
    kind: Kind
    ip: Annotated[int, Interval(ge=1, le=1_000_000)]
    dv: Defences
    mental: Count = 10
    neural: Count = 10
    physical: Count = 10
    speed: Annotated[float, Interval(ge=0, le=10)] = 1
    cr: Annotated[int, Interval(ge=0, le=100)] = 10
    actions: Annotated[int, Interval(ge=0, le=20)] = 1
    height: Annotated[float, Interval(ge=0.1, le=100)] = 1.7
    radius: Annotated[int, Interval(ge=0, le=2)] = 0
    mass: Count = 80
    """Kilograms, for whoever carries it when it has fallen."""
    pu: Count = 0
    weapons: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    body: str = "humanoid"
    skills: dict[int, Annotated[int, Interval(ge=1, le=200)]] = field(default_factory=dict)
    """The unit's own ratings by skill number, without MadMac's."""
    style: Literal["occidental", "oriental"] = "occidental"
    leap_high: Count | None = None
    leap_long: Count | None = None
    """Limits in metres for a leaper that pays no PU. A CC's come from its Physical."""
    climbs_anything: bool = False
    civilian: bool = False
    neural_integrity: Count | None = None
    neural_recovery: Count | None = None
    natural_physical: Count | None = None
    """Physical Integrity without what a commando's body adds."""
    rank: str = ""
    note: str = ""
    art: str = ""
    """The built-in art to draw it with, where that is not its id, or the path of a picture."""
    temperament: Temperament = field(default_factory=Temperament)


@dataclass(frozen=True)
class Part(HandWritten):
    """One part of a body. Parts that list the same d10 face share it evenly. The one with no `share` is the trunk."""

    role: Literal["head", "arm", "leg", "trunk"]
    faces: tuple[Annotated[int, Interval(ge=1, le=10)], ...]
    share: Annotated[float, Interval(ge=0, le=1)] = 0


@dataclass(frozen=True)
class Rulings(HandWritten):
    """The numbers that this game chose where the manual is silent; assets/data/rulings.toml explains each."""

    stray_limit_percent: Count
    stray_radius: Annotated[int, Interval(ge=0, le=20)]
    structure_dv: Count
    collapses_into: str
    highest_climb: Metres
    steepest_stairs: Annotated[int, Interval(ge=0, le=89)]
    autopilot_pu: Count
    sight_opacity: Annotated[int, Interval(ge=1, le=100)]
    smoke_height: Annotated[float, Interval(ge=0, le=1000)]
    smoke_turns: Count
    scatter: Annotated[int, Interval(ge=0, le=20)]
    weapon_skill_bonus: Count
    emmer_pu: Count
    emmer_dv: Count
    damping_pu: Count
    damping_dv: Count
    mirror_dv: Count
    clear_smoke_pu: Count
    scan_pu: Count
    scan_range: Metres
    after_leap_dv: Count
    least_escape: Count
    most_kick: Count
    blind_penalty: Count
    civilian_fright: Metres


@dataclass(frozen=True)
class GameData(HandWritten):
    """Every definition in force in a battle, by id."""

    terrain: dict[str, Terrain]
    weapons: dict[str, Weapon]
    items: dict[str, ItemType]
    units: dict[str, UnitType]
    bodies: dict[str, dict[str, Part]]
    rulings: Rulings
