"""The Command phase: what may be declared, what may be changed later, and what carries over to the next turn."""

from collections.abc import Iterable
from dataclasses import replace

from components.gm import Overruled
from components.plan import Act, Deed, Plan, Program, Step
from game.base.hexes import Hex
from game.model.clock import COMMAND, DEED_PHASES, DEPLOYMENT, PHASES, PHASES_A_CYCLE, cycle_of, within_cycle
from game.model.definitions import Delivery
from game.model.orders import Refusal
from game.model.scenario import Switch
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.attack_roll import KICK_STEP
from game.rules.combat.unarmed import special_refusal
from game.rules.combat.weapons import is_unarmed, weapon_refusal, weapons_of
from game.rules.deeds import POWER_SKILLS
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import fits, passable
from game.rules.programs import haste, program_refusal


def actions_of(scene: Scene, unit: Unit) -> int:
    """How many actions a unit may declare in a cycle."""
    return unit.type.actions * haste(scene, unit)


def actions_in(plan: Plan, cycle: int) -> list[Act]:
    """A cycle's actions, in order of phase."""
    return sorted((act for act in plan.actions if cycle_of(act.phase) == cycle), key=lambda act: act.phase)


def spare_actions(scene: Scene, unit: Unit, cycle: int) -> int:
    """The Actions that a unit has left undeclared in a cycle."""
    return actions_of(scene, unit) - len(actions_in(unit.plan, cycle))


def has_action_left(scene: Scene, unit: Unit) -> bool:
    """Whether a unit can act again in this cycle; it may have lost the ultraspeed that its plan counted on."""
    done = sum(cycle_of(phase) == cycle_of(scene.clock.phase) for phase in unit.activity.done)
    return Overruled in unit or done < actions_of(scene, unit)


def may_declare(scene: Scene, unit: Unit, cycle: int) -> bool:
    """Whether a cycle's declarations can still be changed. `unit` has the plan that is in force."""
    phase = scene.clock.phase
    if phase == COMMAND or cycle == 1:
        return phase == COMMAND
    skipped = any(cycle_of(each) == 1 for each in unit.activity.skipped)
    return phase <= PHASES_A_CYCLE + 1 and (skipped or spare_actions(scene, unit, 1) > 0)


def plan_refusal(scene: Scene, unit: Unit, plan: Plan) -> Refusal | None:
    """Why `plan` cannot replace a unit's present one. It reads nothing that the unit's side may not know."""
    if not unit.standing:
        return Refusal.OUT_OF_ACTION
    if refusal := _program_refusal(scene, unit, plan) or malformed(scene, unit, plan):
        return refusal
    planned = unit.having(plan)
    for cycle, locked in ((1, Refusal.ALREADY_DECLARED), (2, Refusal.CANNOT_REDECLARE)):
        actions = actions_in(plan, cycle)
        changed = _declared(actions) != _declared(actions_in(unit.plan, cycle))
        if changed and not may_declare(scene, unit, cycle):
            return locked
        if (changed or scene.clock.phase == COMMAND) and len(actions) > actions_of(scene, planned):
            return Refusal.TOO_MANY_ACTIONS
    for act in plan.actions:
        if act not in unit.plan.actions and (refusal := _act_refusal(scene, unit, plan, act)):
            return refusal
    return None if plan.steps == unit.plan.steps else _route_refusal(scene, planned, plan.steps)


def malformed(scene: Scene, unit: Unit, plan: Plan) -> Refusal | None:
    """What is wrong with a plan that not even a GM can overrule."""
    for act in plan.actions:
        if act.deed is Deed.ATTACK and act.weapon not in unit.type.weapons:
            return Refusal.NO_SUCH_WEAPON
        if act.phase not in PHASES or min(act.kick, act.amount) < 0:
            return Refusal.WRONG_PHASE
    if len({act.phase for act in plan.actions}) < len(plan.actions):
        return Refusal.PHASE_TAKEN
    if any(act.at is not None and act.at not in scene.board for act in plan.actions):
        return Refusal.NO_TARGET
    return None if all(step.to in scene.board for step in plan.steps) else Refusal.BAD_ROUTE


def deploy_refusal(scene: Scene, unit: Unit, to: Hex) -> Refusal | None:
    """Why a unit cannot start in a hex."""
    if scene.clock != DEPLOYMENT:
        return Refusal.NOT_DEPLOYING
    if not unit.standing:
        return Refusal.OUT_OF_ACTION
    if to not in scene.hexes_of(scene.settings.sides[unit.side].deploy):
        return Refusal.OUTSIDE_ZONE
    return None if fits(scene, unit, to) else Refusal.NO_ROOM


def carried_over(scene: Scene, unit: Unit) -> Plan:
    """The part of a plan that still makes sense next turn. Nothing costly goes on by itself but aimed attacks."""
    plan = unit.plan
    attacks = [replace(act, skip=False) for act in plan.actions if _worth_repeating(scene, unit, act)]
    kept = [act for cycle in (1, 2) for act in actions_in(Plan(tuple(attacks)), cycle)[: unit.type.actions]]
    relative_move = (
        plan.relative_move if plan.relative_move and not _known_gone(scene, unit, plan.relative_move.unit) else None
    )
    steps = tuple(Step(step.to, step.leap) for step in plan.steps) if unit.progress.used else ()
    dropped = {Program.ULTRASPEED} if steps or relative_move else {Program.ULTRASPEED, Program.AUTOPILOT}
    programs = tuple(program for program in plan.programs if program not in dropped)
    return Plan(tuple(kept), steps, relative_move, plan.buy and relative_move is not None, plan.leave, programs)


def _declared(actions: Iterable[Act]) -> list[tuple[int, Deed, str]]:
    return [(act.phase, act.deed, act.weapon) for act in actions]


def _program_refusal(scene: Scene, unit: Unit, plan: Plan) -> Refusal | None:
    if scene.clock.phase != COMMAND and set(plan.programs) != set(unit.plan.programs):
        return Refusal.PROGRAMS_FIXED
    refusals = (program_refusal(scene, unit, each) for each in plan.programs if each not in unit.plan.programs)
    return next(filter(None, refusals), None)


def _act_refusal(scene: Scene, unit: Unit, plan: Plan, act: Act) -> Refusal | None:
    rules = scene.settings.rules
    if unit.type.civilian:
        return Refusal.MOVES_ONLY
    if act.deed is not Deed.ATTACK:
        if act.phase not in DEED_PHASES:
            return Refusal.WRONG_PHASE
        if act.deed is Deed.REPAIR and (
            act.phase != PHASES[-1] or len(plan.actions) > 1 or plan.steps or plan.relative_move
        ):
            return Refusal.WHOLE_TURN
        return Refusal.SWITCH_OFF if act.deed in POWER_SKILLS and Switch.PSYCHOGENICS not in rules else None
    weapon = scene.game_data.weapons[act.weapon]
    if within_cycle(act.phase) != weapon.phase:
        return Refusal.WRONG_PHASE
    if act.weapon not in weapons_of(unit) and _declared([act])[0] not in _declared(unit.plan.actions):
        return Refusal.NO_SUCH_WEAPON
    if ((act.aim or act.kick) and Switch.BOOSTS not in rules) or (act.called and Switch.HIT_LOCATIONS not in rules):
        return Refusal.SWITCH_OFF
    lawful_kick = act.kick in range(0, scene.game_data.rulings.most_kick + 1, KICK_STEP)
    if (act.aim or act.kick) and not (weapon.built_in and unit.is_cc and lawful_kick):
        return Refusal.BAD_BOOST
    if act.special:
        return special_refusal(scene, unit, act.special, None) if is_unarmed(weapon) else Refusal.UNSKILLED
    return None


def _route_refusal(scene: Scene, unit: Unit, steps: tuple[Step, ...]) -> Refusal | None:
    gait = gait_of(scene, unit)
    starts = (unit.at, *(step.to for step in steps))
    lawful = all(passable(scene.board, gait, at, step) for at, step in zip(starts, steps, strict=False))
    return None if lawful else Refusal.BAD_ROUTE


def _worth_repeating(scene: Scene, unit: Unit, act: Act) -> bool:
    if act.deed is not Deed.ATTACK or weapon_refusal(scene, unit, act.weapon):
        return False
    weapon = scene.game_data.weapons[act.weapon]
    if within_cycle(act.phase) != weapon.phase or _known_gone(scene, unit, act.target):
        return False
    if weapon.delivery is Delivery.LOBBED:
        return weapon.ammo is None and act.at is None
    return act.at is None or (act.at in scene.board and scene.board.terrain(act.at).ip > 0)


def _known_gone(scene: Scene, unit: Unit, other_id: int | None) -> bool:
    """Whether a unit's team knows another to be fallen or off the map: it sees so, or no longer looks out for it."""
    other = scene.unit(other_id)
    known = scene.knowledge.get(scene.team_of(unit))
    if other is not None and scene.knows_of(unit, other):
        return not other.standing
    return other_id is not None and known is not None and all(ghost.unit != other_id for ghost in known.ghosts)
