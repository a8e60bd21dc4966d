"""The definitions of terrain, weapons, items and unit types. Each field is a TOML key, described in docs/data.md."""

from collections.abc import Iterable
from dataclasses import field, replace
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal

from components.cybernetics import HIGHEST_BORG_INDEX, Fitting
from components.strain import MOST_COUNTED, StartingWear
from game.base.limits import Interval
from game.base.quick_dataclass import dataclass
from game.model.appearance import Appearance
from game.model.augment import Augment

MOST_SEATS = 50
Count = Annotated[int, Interval(ge=0, le=1_000_000)]
Positive = Annotated[int, Interval(ge=1, le=1_000_000)]
Metres = Annotated[float, Interval(ge=0, le=100_000)]


class HandWritten:
    """The base of a dataclass that people write in TOML. An unknown key, an infinity or a NaN in it is an error."""

    __pydantic_config__: ClassVar[dict[str, object]] = {"extra": "forbid", "allow_inf_nan": False}


def centimetres(metres: float) -> int:
    """Converts metres to whole centimetres, the unit in which the rules compare heights."""
    return round(metres * 100)


class Form(StrEnum):
    """The five attack forms, each with a defence value of its own."""

    LASER = "laser"
    IMPACT = "impact"
    THERMAL = "thermal"
    ELECTROMAGNETIC = "electromagnetic"
    SONIC = "sonic"


class Delivery(StrEnum):
    """How an attack reaches its target, which decides whether it strays and what can dodge it or shoot it down."""

    BEAM = "beam"
    BULLET = "bullet"
    THROWN = "thrown"
    LOBBED = "lobbed"
    SPRAYED = "sprayed"
    MELEE = "melee"
    SUSTAINED = "sustained"


class Smoke(StrEnum):
    """The kinds of smoke. Both stop lasers and human sight, and the radioactive kind stops everyone's sight."""

    PLAIN = "plain"
    RADIOACTIVE = "radioactive"


class Kind(StrEnum):
    """The kinds of unit: a cyborg commando (CC), a human, an alien, or a vehicle or mount."""

    CC = "cc"
    HUMAN = "human"
    ALIEN = "alien"
    VEHICLE = "vehicle"


@dataclass(frozen=True)
class Terrain(HandWritten):
    """One kind of ground. With `ip` it is a structure, which collapses at 0."""

    name: str
    modifier: Annotated[int, Interval(ge=-50, le=50)] = 0
    """What it adds to the movement allowance of a unit that crosses it."""
    height: Annotated[float, Interval(ge=0, le=1000)] = 0
    opacity: Annotated[int, Interval(ge=0, le=10)] = 0
    """How much it hides. A line of sight stops when its hexes add up to the ruling `sight_opacity`."""
    cover: bool = False
    solid: bool = False
    stairs: bool = False
    ip: Count = 0
    bursts: str = ""
    """The id of a weapon that goes off when the structure falls, under the `positions` switch."""
    look: str = ""
    """The built-in art to draw it with, where that is not its id."""
    door: Literal["shut", "locked", "open", "broken"] | None = None
    """Makes it a door, which starts in this state. Its height and opacity are those that it has when shut."""
    key: str = "key"
    """The id of the item that unlocks a door."""
    lock: Count = 0
    """What is taken from the score of a check to open a door when it is locked."""
    barrier: bool = False
    """True if no unit can walk into it or stand in it, as with a fence."""
    window: bool = False
    """True for a barrier that cannot be leapt either."""
    collapses_into: str = ""
    """The terrain that it leaves when it is destroyed, where that is not the ruling of the same name."""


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
    """The hexes of movement allowance that each use costs."""
    attacks: Annotated[int, Interval(ge=1, le=20)] = 1
    """The attack rolls in one action."""
    ammo: Count | None = None
    """How many rounds it starts with. None is no limit."""
    blast: Annotated[float, Interval(ge=0, le=20)] = 0
    """A lobbed weapon's radius, in metres."""
    smoke: Smoke | None = None
    stuns: bool = False
    built_in: bool = False
    """True if it is part of the body, so that it can be boosted and can fail, but cannot be taken away."""
    natural: bool = False
    """True for a part of the body, such as claws, which cannot be disarmed."""
    one_handed_range: Metres | None = None
    """Its range for a unit that has lost an arm."""
    spotted_range: Metres = 0
    """Its range at whatever a friendly spotter has in sight."""
    run_up: Metres = 0
    """For a ram: how far its vehicle must have come in the cycle, or else its fixed damage is halved."""
    skill: int | None = None
    """The number of the skill whose check may add to its attacks."""
    held_in: str | None = None
    """The body part whose loss takes this weapon. Weapons that name none are shared out among the unit's arms."""
    key: str = ""
    """The key that picks it in the window, unless the player has bound another."""


@dataclass(frozen=True)
class ItemType(HandWritten):
    """A kind of thing that lies on the map or is carried."""

    name: str
    mass: Annotated[float, Interval(ge=0)] = 1
    throwable: bool = False
    charge: Count = 0
    """The PU that it holds, if it is a battery."""
    power_source: bool = False
    """True if a commando at rest beside it recharges."""
    mirror: bool = False
    bursts: str = ""
    """The id of the weapon with which it attacks, if it is a mine."""
    warns: bool = False
    """True if it is no mine, but the mark of a burst to come."""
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
    """How the computer plays a unit type. Each field is a weight, where 1 is ordinary."""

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
    """An attack roll of this or less is a clean miss."""
    actions: Annotated[int, Interval(ge=0, le=20)] = 1
    """How many actions it may declare in a cycle."""
    height: Annotated[float, Interval(ge=0.1, le=100)] = 1.7
    radius: Annotated[int, Interval(ge=0, le=2)] = 0
    """0, 1 or 2, for a unit that covers 1, 7 or 19 hexes."""
    mass: Count = 80
    """Its mass in kilograms, which decides who can carry it when it has fallen."""
    pu: Count = 0
    weapons: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    body: str = "humanoid"
    """The id of its table of body parts."""
    skills: dict[int, Annotated[int, Interval(ge=1, le=200)]] = field(default_factory=dict)
    """The unit's own ratings by skill number, without MadMac's."""
    style: Literal["occidental", "oriental"] = "occidental"
    leap_high: Count | None = None
    leap_long: Count | None = None
    """The highest and longest leaps, in metres, of a unit that leaps for no PU. A CC's come from its Physical."""
    climbs_anything: bool = False
    lays: str = ""
    """The id of a unit type, one of which it adds each turn."""
    ward: Count = 0
    ward_range: Annotated[float, Interval(ge=0, le=50)] = 4
    """What it adds to every DV of the aliens of its team within so many metres."""
    burrows: Metres = 0
    """How far it can go underground in one cycle."""
    spots: bool = False
    """True if its team's weapons reach their `spotted_range` at whatever it sees."""
    crosses: tuple[str, ...] = ()
    """The ids of the only terrains that it can enter. With none, it can enter any."""
    seats: Annotated[int, Interval(ge=1, le=MOST_SEATS)] = 1
    """How many a vehicle carries, its driver included."""
    closed: bool = False
    """True if a vehicle's riders can neither be seen, be attacked nor attack."""
    driving_skill: Annotated[int, Interval(ge=100, le=999)] | None = None
    driving_dv: Count = 10
    """The number of the skill for a vehicle's driving check, and what a pass adds to every DV while it moves."""
    civilian: bool = False
    neural_integrity: Count | None = None
    neural_recovery: Count | None = None
    """The scores for resisting a stun and for waking from one, where they are not `neural`."""
    mental_integrity: Count | None = None
    mental_recovery: Count | None = None
    physical_recovery: Count | None = None
    """The scores for a GM's checks, where they are not `mental` or `physical`."""
    natural_physical: Count | None = None
    """Its Physical Integrity without what a commando's body adds. It is the score of the final blow's check."""
    borg_index: Annotated[float, Interval(ge=0, le=HIGHEST_BORG_INDEX)] = 0
    """The Borg Index that it has before any augment."""
    deck: bool = False
    """True if it comes with a deck, with which to enter a network."""
    yoke: bool = False
    """True if it comes with a control yoke, whose codes its own side holds."""
    augments: tuple[Fitting, ...] = ()
    """What it comes fitted with, under the `augments` switch. Its other figures are its natural ones."""
    holds_codes: bool = False
    """True if it can use its enemies' flaws, as any CC can."""
    fractional_speed: bool = False
    """True if each point of Neural that an augment adds is a tenth of Speed, as for an Advanced character."""
    animal: bool = False
    """True for a mount or any other beast that bleeds and tires, though it is not of the kind `human`."""
    constitution: Annotated[int, Interval(ge=1, le=9999)] | None = None
    """Under the `wounds` switch, the Constitution that it starts with, where that does not come from its Physical."""
    wear: StartingWear = field(default_factory=StartingWear)
    """Under the `strain` switch, its Jazz, its missed services and its cravings."""
    hours_awake: Annotated[float, Interval(ge=0, le=MOST_COUNTED)] = 0
    ep_spent: Annotated[float, Interval(ge=0, le=MOST_COUNTED)] = 0
    """Under the `loads` switch, how tired it is when a battle begins."""
    rank: str = ""
    note: str = ""
    art: str = ""
    """The built-in art to draw it with, where that is not its id, or the path of a picture."""
    temperament: Temperament = field(default_factory=Temperament)
    appearance: Appearance = field(default_factory=Appearance)
    """A commando's face, colour and emblem. Whatever is left out comes from the name of each unit."""

    @property
    def is_vehicle(self) -> bool:
        """True for a vehicle or a mount."""
        return self.kind is Kind.VEHICLE

    @property
    def can_ride(self) -> bool:
        """True for a commando or a human that fits in one hex."""
        return self.kind in (Kind.CC, Kind.HUMAN) and not self.radius


@dataclass(frozen=True)
class Part(HandWritten):
    """One part of a body. Parts that list the same d10 face share it evenly. The one with no `share` is the trunk."""

    role: Literal["head", "arm", "leg", "trunk"]
    faces: tuple[Annotated[int, Interval(ge=1, le=10)], ...]
    """The faces of the hit-location die that strike it."""
    share: Annotated[float, Interval(ge=0, le=1)] = 0
    """The share of the unit's IP that it has."""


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
    crawl_percent: Count
    blind_penalty: Count
    civilian_fright: Metres
    most_laid: Annotated[int, Interval(ge=0, le=100)]
    strain_score: Count
    strain_an_index: Count
    strain_step: Count
    jazz_rage: Count
    overlay_strain: Count
    talk_down_score: Count
    still_thrall_bonus: Count
    addiction_score: Count
    withdrawal_days: Count
    breakdown_score: Count
    breakdown_an_overhaul: Count
    overhaul_price: Count
    mob_step: Positive
    most_mob_bonus: Count
    base_constitution: Count
    bleeding_percent: Count
    shock_rating: Count
    infection_rating: Count
    shock_penalty: Count
    first_aid_score: Count
    healing_percent: tuple[Positive, Positive, Positive, Positive, Positive]
    infected_healing_percent: Positive
    decline_from_age: Count
    age_class_years: Positive
    bodily_decline_percent: Count
    mental_decline_percent: Count
    experience_a_rating: Positive
    easy_load_percent: Count
    heave_turns: Count
    heave_effort: Count
    laden_turn_effort: Count
    hours_awake: Annotated[int, Interval(ge=0, le=1000)]
    ep_a_travel_turn: Count
    night_hours: Positive
    surprise_bonus: Count
    high_ground: Annotated[float, Interval(ge=0.01, le=1000)]
    high_ground_bonus: Count
    crossfire_degrees: Annotated[int, Interval(ge=0, le=180)]
    crossfire_bonus: Count
    range_penalty: Count
    hidden_beyond: Metres
    burst_bonus: Count


@dataclass(frozen=True)
class GameData(HandWritten):
    """Every definition in force in a battle, by id."""

    terrain: dict[str, Terrain]
    weapons: dict[str, Weapon]
    items: dict[str, ItemType]
    units: dict[str, UnitType]
    bodies: dict[str, dict[str, Part]]
    rulings: Rulings
    augments: dict[str, Augment]

    def with_remains(self, terrain_ids: Iterable[str]) -> list[str]:
        """The ids of some terrains, and of all that they collapse into."""
        ids = list(terrain_ids)
        for id in ids:
            remains = self.terrain[id].collapses_into
            if remains and remains not in ids:
                ids.append(remains)
        return ids

    def with_more(self, other: "GameData") -> "GameData":
        """These tables, with the units, weapons, items, bodies and augments that only the other tables have.

        Of the others' terrains, it takes those that their units name, without which no save would open.
        """
        named = [id for unit in other.units.values() for id in unit.crosses]
        tables: dict[str, Any] = {"terrain": self.terrain.copy()}
        for id in other.with_remains(named):
            tables["terrain"].setdefault(id, other.terrain[id])
        for name in ("weapons", "items", "units", "bodies", "augments"):
            own = getattr(self, name)
            tables[name] = own | {id: entry for id, entry in getattr(other, name).items() if id not in own}
        return replace(self, **tables)


def displaced_id(id: str) -> str:
    """The id under which a shipped entry is kept when a user's own has taken its usual one."""
    return f"standard_{id}"
