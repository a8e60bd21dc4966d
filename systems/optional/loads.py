"""Loads: a unit that carries too much, or has kept going too long, moves and checks at a share of its ability."""

from components.actions import Deed
from components.component import Component
from components.loads import Fatigue, LoggedEfficiency
from game.base.quick_dataclass import dataclass
from game.model.clock import PHASES_A_TURN
from game.model.definitions import Kind
from game.model.event_kinds import Audience, UnitEvent
from game.model.events import Acted
from game.model.figures import Figure
from game.model.gait import Gait
from game.model.orders import Refusal
from game.model.presentation import CheckWording, ConditionWording, DeedAnimation, DeedWording, EventWording
from game.model.scenario import Placement
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.checks import CHECK_SHARE
from game.rules.combat.attack import SURROUNDINGS_COUNT
from game.rules.deeds import DEED_NOTES, Cost, nothing_unless_offered
from game.rules.handling import CARRY_FACTOR, is_beside
from game.rules.loads import (
    HEAVE_FACTOR,
    HEAVING,
    after_effort,
    after_waking_hours,
    easy_load,
    easy_load_now,
    efficiency,
    efficiency_of,
    endurance_of,
    mass_carried,
    time_ratio,
)
from game.rules.movement.gait import ADJUST_GAIT, HEXES_A_TURN_AT_SPEED_1, slowed
from game.rules.strength import carry_limit
from game.rules.unit_states import UNIT_STATES, UnitState
from game.world import World
from systems.actions.drop import Drop
from systems.actions.hand_over import HandOver
from systems.actions.pick_up import PickUp
from systems.conditions import afflict
from systems.rule_module import ActionSpec, PhaseStep, RuleModule

_WORTH_OF_A_HEX = 5
"""The computer's points for each hex of movement that a heave wins back."""

_NOTHING_HEAVY = Refusal("It has nothing heavy to carry")
_HEAVING_ALREADY = Refusal("It is heaving already")


@dataclass(frozen=True)
class Heave(Deed):
    """Check Physical, to double the unit's limits of weight for a while."""

    TAG = "heave"


@dataclass(frozen=True)
class EfficiencyChanged(UnitEvent):
    """The unit's efficiency rose or fell to `percent`. It carries `mass` kilograms, where `easy` would cost nothing."""

    TAG = "efficiency_changed"
    AUDIENCE = Audience.OWN_TEAM

    percent: int
    mass: int
    easy: int


def _set_up(scene: Scene, unit: Unit, placement: Placement) -> list[Component]:
    """Commandos, humans and animals tire, and have been awake for as long as the scenario or their type says."""
    rulings = scene.game_data.rulings
    if unit.type.kind not in (Kind.CC, Kind.HUMAN) and not unit.type.animal:
        return []
    least = after_waking_hours(rulings, Fatigue(), rulings.hours_awake)
    return [Fatigue(max(least.hours_awake, unit.type.hours_awake), max(least.ep_spent, unit.type.ep_spent))]


def _is_overloaded(scene: Scene, unit: Unit) -> bool:
    """True if a unit carries more than its easy load, leaving any heave aside."""
    return mass_carried(scene, unit) > easy_load(scene.game_data.rulings, unit.type)


def _is_hampered(scene: Scene, unit: Unit) -> bool:
    return efficiency_of(scene, unit) != 1


def _slow(scene: Scene, unit: Unit, gait: Gait) -> Gait:
    share = efficiency_of(scene, unit)
    if share == 1:
        return gait
    return slowed(gait, share, "Load" if _is_overloaded(scene, unit) else "Tiredness", "loads")


def _carry_factor(unit: Unit) -> int:
    return HEAVE_FACTOR if HEAVING in unit.conditions else 1


def _tire(world: World) -> None:
    """As a turn ends, tires whoever has moved in it and is overloaded."""
    if world.clock.phase != PHASES_A_TURN:
        return
    for unit in world.standing_with(Fatigue):
        if unit.progress.used and _is_overloaded(world.scene, unit):
            world.set(unit.id, after_effort(unit[Fatigue], world.scene.game_data.rulings.laden_turn_effort))


def _log_changes(world: World) -> None:
    """Tells each unit's team when its efficiency changes."""
    scene = world.scene
    for unit in world.standing_with():
        percent = round(100 * efficiency_of(scene, unit))
        if percent != unit.get_or_default(LoggedEfficiency).percent:
            mass = round(mass_carried(scene, unit))
            world.set(unit.id, LoggedEfficiency(percent))
            world.emit(EfficiencyChanged(unit.id, percent, mass, round(easy_load_now(scene, unit))))


def _states(scene: Scene, unit: Unit) -> list[UnitState]:
    """A slowed unit's efficiency, with each reason for it."""
    share = efficiency_of(scene, unit) if unit.standing else 1
    if share == 1:
        return []
    reasons = []
    mass = mass_carried(scene, unit)
    if mass > easy_load_now(scene, unit):
        reasons.append(f"{mass:,.0f} kg where {easy_load_now(scene, unit):,.0f} is easy")
    fatigue = unit.get_or_default(Fatigue)
    if time_ratio(scene.settings.rules, unit.type, fatigue) > 1:
        spent = f"{fatigue.ep_spent:.0f} of {endurance_of(unit.type)} EP spent"
        reasons.append(spent if scene.settings.rules.name == "advanced" else f"{fatigue.hours_awake:.0f} hours awake")
    return [UnitState(f"Works at {share:.0%}: {', '.join(reasons)}", "laden")]


def _deed_note(scene: Scene, unit: Unit, deed: Deed) -> str:
    """The efficiency that a deed would leave its unit with, or whoever it hands something to, if that changes."""
    if isinstance(deed, Heave):
        weight_ratio = mass_carried(scene, unit) / (HEAVE_FACTOR * easy_load(scene.game_data.rulings, unit.type))
        fatigue = after_effort(unit.get_or_default(Fatigue), scene.game_data.rulings.heave_effort)
        return f"then works at {efficiency(weight_ratio, time_ratio(scene.settings.rules, unit.type, fatigue)):.0%}"
    thing = scene.thing(deed.item) if isinstance(deed, PickUp | Drop | HandOver) else None
    if thing is None:
        return ""
    bearer = scene.unit(deed.target) if isinstance(deed, HandOver) else unit
    if bearer is None:
        return ""
    share = efficiency_of(scene, bearer, -thing.type.mass if isinstance(deed, Drop) else thing.type.mass)
    if share == efficiency_of(scene, bearer):
        return ""
    return f"then works at {share:.0%}" if bearer is unit else f"{bearer.name} then works at {share:.0%}"


def _refusal(scene: Scene, unit: Unit, deed: Heave) -> Refusal | None:
    if HEAVING in unit.conditions:
        return _HEAVING_ALREADY
    return None if _is_overloaded(scene, unit) or _could_lift_more(scene, unit) else _NOTHING_HEAVY


def _could_lift_more(scene: Scene, unit: Unit) -> bool:
    """True if something lies beside a unit that it could pick up only with a heave."""
    limit = carry_limit(unit.type.physical)
    load = mass_carried(scene, unit)
    heavy = (thing for thing in scene.things() if limit < load + thing.type.mass <= HEAVE_FACTOR * limit)
    return any(is_beside(scene, unit, thing) and not (isinstance(thing, Unit) and thing.working) for thing in heavy)


def _cost(scene: Scene, unit: Unit, deed: Heave) -> Cost:
    return Cost(check=unit.type.physical)


def _offers(scene: Scene, unit: Unit, phase: int) -> list[Heave]:
    return [] if _refusal(scene, unit, Heave(phase)) else [Heave(phase)]


def _worth(scene: Scene, unit: Unit, deed: Heave) -> float:
    """A heave is worth the movement that it wins back, to a unit that is on its way somewhere."""
    if not (unit.plan.steps or unit.progress.used):
        return 0
    share = efficiency_of(scene, unit)
    gained = efficiency_of(scene, unit, added_mass=-mass_carried(scene, unit) / HEAVE_FACTOR) - share
    hexes_a_turn = gained * unit.type.speed * HEXES_A_TURN_AT_SPEED_1
    return _WORTH_OF_A_HEX * hexes_a_turn * scene.game_data.rulings.heave_turns


def _effect(world: World, unit: Unit, deed: Heave) -> None:
    rulings = world.scene.game_data.rulings
    passed = world.check(unit.id, deed.TAG, unit.type.physical).passed
    world.emit(Acted(unit.id, deed.TAG, success=passed))
    if passed:
        afflict(world, unit.id, HEAVING, rulings.heave_turns * PHASES_A_TURN)
    if Fatigue in unit:
        world.set(unit.id, after_effort(unit[Fatigue], rulings.heave_effort))


_HEAVE = ActionSpec(
    action=Heave,
    refusal=_refusal,
    cost=_cost,
    offers=_offers,
    most_worth=nothing_unless_offered(_offers),
    worth=_worth,
    effect=_effect,
    wording=DeedWording(
        name="Heave",
        order="Heave the load",
        log="heaves",
        note="A Physical check. On a pass, it can carry twice as much for a few turns. It is tiring either way.",
        topic="loads",
    ),
    animation=DeedAnimation("badge", sound="status", badge="heaving"),
)

MODULE = RuleModule(
    id="loads",
    name="Loads",
    summary="Heavy loads and lack of sleep slow a unit, and spoil its checks.",
    set_up=_set_up,
    hooks=(
        ADJUST_GAIT.add(_slow),
        CHECK_SHARE.add(efficiency_of),
        SURROUNDINGS_COUNT.add(_is_hampered),
        CARRY_FACTOR.add(_carry_factor),
        UNIT_STATES.add(_states),
        DEED_NOTES.add(_deed_note),
    ),
    systems={PhaseStep.BURSTS: _tire, PhaseStep.OBJECTIVES: _log_changes},
    actions=(_HEAVE,),
    conditions={HEAVING: ConditionWording("can carry twice as much", "feels the full weight again", badge="heaving")},
    figures=(
        Figure("Hours awake", Fatigue, "hours_awake", step=1.0, tip="Under Basic, its limit is its Rest in days."),
        Figure("EP spent", Fatigue, "ep_spent", step=1.0, tip="Under Advanced, its limit is ten times its Neural."),
    ),
    checks={Heave.TAG: CheckWording("Physical", "loads")},
    events={
        EfficiencyChanged: EventWording(
            "{unit} works at {percent}%", "status", "loads", detail="Carrying {mass} kg, where {easy} is easy"
        )
    },
)
