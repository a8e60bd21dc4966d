"""How weight and tiredness slow a unit: the pure half of the `loads` switch."""

from components.loads import Fatigue
from game.model.definitions import Rulings, UnitType
from game.model.scenario import RuleSet
from game.model.scene import Scene
from game.model.unit import Unit

HEAVING = "heaving"
"""The condition of a unit whose limits of weight are doubled."""
HEAVE_FACTOR = 2
HOURS_A_DAY = 24
HOURS_A_TRAVEL_TURN = 2.4
_EP_PER_NEURAL_INTEGRITY = 10


def efficiency(weight_ratio: float, time_ratio: float) -> float:
    """The share of its ability that a unit keeps, given its load and its time as multiples of their limits."""
    return 1 / (max(1, weight_ratio) * max(1, time_ratio))


def easy_load(rulings: Rulings, unit_type: UnitType) -> float:
    """The kilograms that a type carries at no cost: its Throw figure or a share of its mass, whichever is more."""
    return max(1, unit_type.physical, unit_type.mass * rulings.easy_load_percent / 100)


def easy_load_now(scene: Scene, unit: Unit) -> float:
    """A unit's easy load, which is doubled while it heaves."""
    easy = easy_load(scene.game_data.rulings, unit.type)
    return easy * HEAVE_FACTOR if HEAVING in unit.conditions else easy


def mass_carried(scene: Scene, unit: Unit) -> float:
    """The kilograms of all that a unit carries."""
    return sum([thing.type.mass for thing in scene.load_of(unit)])


def rest_of(unit_type: UnitType) -> int:
    """A type's Rest: its days without sleep under Basic, and under Advanced the EP that 2.4 hours' sleep restores."""
    score = unit_type.neural if unit_type.neural_recovery is None else unit_type.neural_recovery
    return max(1, score // 10)


def endurance_of(unit_type: UnitType) -> int:
    """A type's endurance points (EP)."""
    score = unit_type.neural if unit_type.neural_integrity is None else unit_type.neural_integrity
    return _EP_PER_NEURAL_INTEGRITY * max(1, score)


def time_ratio(rules: RuleSet, unit_type: UnitType, fatigue: Fatigue) -> float:
    """How long a unit has kept going, as a multiple of its limit: its Rest under Basic, and its EP under Advanced."""
    if rules.name == "advanced":
        return fatigue.ep_spent / endurance_of(unit_type)
    return fatigue.hours_awake / (HOURS_A_DAY * rest_of(unit_type))


def efficiency_of(scene: Scene, unit: Unit, added_mass: float = 0) -> float:
    """A unit's efficiency, from 0 to 1, as it is or with more or less to carry."""
    weight_ratio = (mass_carried(scene, unit) + added_mass) / easy_load_now(scene, unit)
    return efficiency(weight_ratio, time_ratio(scene.settings.rules, unit.type, unit.get_or_default(Fatigue)))


def after_waking_hours(rulings: Rulings, fatigue: Fatigue, hours: float) -> Fatigue:
    """A unit's fatigue after some more hours on its feet."""
    ep = rulings.ep_a_travel_turn * hours / HOURS_A_TRAVEL_TURN
    return Fatigue(fatigue.hours_awake + hours, fatigue.ep_spent + ep)


def after_effort(fatigue: Fatigue, effort: int) -> Fatigue:
    """A unit's fatigue after hard work, each point of which counts as an hour awake, or as 1 EP."""
    return Fatigue(fatigue.hours_awake + effort, fatigue.ep_spent + effort)


def after_sleep(rulings: Rulings, unit_type: UnitType, fatigue: Fatigue, hours: float) -> Fatigue:
    """A unit's fatigue after some hours' sleep. Under Basic, a full night makes up for all the days of its Rest."""
    rest = rest_of(unit_type)
    hours_made_up = HOURS_A_DAY * rest * hours / rulings.night_hours
    ep_regained = rest * hours / HOURS_A_TRAVEL_TURN
    return Fatigue(max(0.0, fatigue.hours_awake - hours_made_up), max(0.0, fatigue.ep_spent - ep_regained))
