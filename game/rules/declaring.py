"""The Command phase: what may be declared, what may be changed later, and what carries over to the next turn."""

from collections.abc import Iterable

from components.actions import Action, Attack, Deed, WithAmount
from components.gm import Overruled
from components.plan import Plan, Program, Step
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.base.quick_dataclass import replace
from game.model.actions import hex_of, weapon_of
from game.model.clock import (
    COMMAND,
    CYCLES,
    DEED_PHASES,
    DEPLOYMENT,
    PHASES,
    PHASES_A_TURN,
    cycle_of,
    in_cycle,
    within_cycle,
)
from game.model.definitions import Delivery
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.attack_options import options_refusal
from game.rules.combat.targeting import blind_lob_hex
from game.rules.combat.unarmed import special_refusal
from game.rules.combat.weapons import is_unarmed, weapon_refusal, weapons_of
from game.rules.deeds import is_for_passengers, rules_of_deed
from game.rules.doors import board_known_to
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import fits, passable
from game.rules.networks import hack_refusal
from game.rules.programs import cuts_out, program_refusal, speed_multiplier


def actions_a_cycle(scene: Scene, unit: Unit) -> int:
    """How many actions a unit may declare in a cycle."""
    return unit.type.actions * speed_multiplier(scene, unit)


def actions_in(plan: Plan, cycle: int) -> list[Action]:
    """A plan's actions in one cycle, in order of phase."""
    actions = [action for action in plan.actions if cycle_of(action.phase) == cycle]
    return sorted(actions, key=lambda action: action.phase) if len(actions) > 1 else actions


def spare_actions(scene: Scene, unit: Unit, cycle: int) -> int:
    """The Actions that a unit has left undeclared in a cycle."""
    return actions_a_cycle(scene, unit) - len(actions_in(unit.plan, cycle))


def has_action_left(scene: Scene, unit: Unit) -> bool:
    """True if a unit can act again in this cycle. It may have lost the ultraspeed that its plan counted on."""
    cycle = cycle_of(scene.clock.phase)
    done = [phase for phase in unit.activity.done if cycle_of(phase) == cycle]
    return Overruled in unit or len(done) < actions_a_cycle(scene, unit)


def may_declare(scene: Scene, unit: Unit, cycle: int) -> bool:
    """True if a cycle's declarations can still be changed. `unit` must have the plan that is in force."""
    phase = scene.clock.phase
    if phase == COMMAND:
        return True
    if cycle == 1 or phase > in_cycle(1, 2):
        return False
    skipped_one = any(cycle_of(each) == 1 for each in unit.activity.skipped)
    return skipped_one or spare_actions(scene, unit, 1) > 0


def plan_refusal(scene: Scene, unit: Unit, plan: Plan) -> Refusal | None:
    """Why `plan` cannot replace a unit's present one, or None if it can.

    It reads nothing that the unit's side may not know, so a refusal gives no secret away.
    """
    if not unit.standing:
        return Refusal.OUT_OF_ACTION
    if unit.out_of_control:
        return Refusal.OUT_OF_CONTROL
    planned = unit.having(plan)
    return (
        _programs_refusal(scene, unit, plan)
        or malformed_refusal(scene, unit, plan)
        or _declarations_refusal(scene, unit, planned)
        or _new_actions_refusal(scene, unit, plan)
        or _route_refusal(scene, unit, planned)
        or hack_refusal(scene, unit, plan)
    )


def malformed_refusal(scene: Scene, unit: Unit, plan: Plan) -> Refusal | None:
    """What is wrong with a plan that not even a GM can overrule, or None if nothing is."""
    for action in plan.actions:
        if isinstance(action, Attack) and action.weapon not in unit.type.weapons:
            return Refusal.NO_SUCH_WEAPON
        if action.phase not in PHASES or _spends_less_than_nothing(action):
            return Refusal.WRONG_PHASE
    if len({action.phase for action in plan.actions}) < len(plan.actions):
        return Refusal.PHASE_TAKEN
    if any(at is not None and at not in scene.board for at in map(hex_of, plan.actions)):
        return Refusal.NO_TARGET
    return None if all(step.to in scene.board for step in plan.steps) else Refusal.BAD_ROUTE


def deploy_refusal(scene: Scene, unit: Unit, to: Hex) -> Refusal | None:
    """Why a unit cannot start the battle in a hex, or None if it can."""
    if scene.clock != DEPLOYMENT:
        return Refusal.NOT_DEPLOYING
    if not unit.standing:
        return Refusal.OUT_OF_ACTION
    if unit.vehicle is not None:
        return Refusal.ABOARD
    if to not in scene.hexes_of(scene.settings.sides[unit.side].deploy):
        return Refusal.OUTSIDE_ZONE
    return None if fits(scene, unit, to) else Refusal.NO_ROOM


def plan_for_next_turn(scene: Scene, unit: Unit) -> Plan:
    """The part of a unit's plan that still makes sense next turn. Of costly things, only attacks go on unasked."""
    plan = unit.plan
    if unit.jacked_in:
        return Plan(hack=plan.hack)
    attacks = Plan(tuple(_unskipped(action) for action in plan.actions if _worth_repeating(scene, unit, action)))
    actions = [action for cycle in CYCLES for action in actions_in(attacks, cycle)[: unit.type.actions]]

    relative_move = plan.relative_move
    if relative_move and _known_to_be_gone(scene, unit, relative_move.unit):
        relative_move = None
    waits_for_last_phase = bool(plan.steps) and plan.steps[0].not_before == PHASES_A_TURN
    waited_to_act = waits_for_last_phase and PHASES_A_TURN in unit.activity.done
    steps = tuple(Step(step.to, step.leap) for step in plan.steps) if unit.progress.used or waited_to_act else ()

    stopped = {Program.ULTRASPEED} if steps or relative_move else {Program.ULTRASPEED, Program.AUTOPILOT}
    programs = tuple(program for program in plan.programs if program not in stopped and not cuts_out(unit, program))
    buy = plan.buy and relative_move is not None
    return Plan(tuple(actions), steps, relative_move, buy, plan.leave, programs, hack=plan.hack)


def _unskipped(action: Action) -> Action:
    return replace(action, skip=False) if action.skip else action


def _spends_less_than_nothing(action: Action) -> bool:
    if isinstance(action, Attack):
        return action.kick < 0
    return isinstance(action, WithAmount) and action.amount < 0


def _declarations(actions: Iterable[Action]) -> list[tuple[int, str, str]]:
    """The part of each action that is fixed once its cycle begins."""
    return [(action.phase, action.TAG, weapon_of(action)) for action in actions]


def _programs_refusal(scene: Scene, unit: Unit, plan: Plan) -> Refusal | None:
    if scene.clock.phase != COMMAND and set(plan.programs) != set(unit.plan.programs):
        return Refusal.PROGRAMS_FIXED
    changed = (plan.programs, plan.reckless) != (unit.plan.programs, unit.plan.reckless)
    for program in plan.programs:
        is_new = program not in unit.plan.programs
        # What else is running, and the override, bear on whether ultraspeed will start.
        needs_checking = is_new or (program is Program.ULTRASPEED and changed and scene.clock.phase == COMMAND)
        if needs_checking and (refusal := program_refusal(scene, unit.having(plan), program)):
            return refusal
    return None


def _declarations_refusal(scene: Scene, unit: Unit, planned: Unit) -> Refusal | None:
    """Refuses a change to a cycle that is past declaring, and more actions than a cycle holds."""
    for cycle, too_late in ((1, Refusal.ALREADY_DECLARED), (2, Refusal.CANNOT_REDECLARE)):
        actions = actions_in(planned.plan, cycle)
        if scene.clock.phase != COMMAND:
            if _declarations(actions) == _declarations(actions_in(unit.plan, cycle)):
                continue
            if not may_declare(scene, unit, cycle):
                return too_late
        if len(actions) > actions_a_cycle(scene, planned):
            return Refusal.TOO_MANY_ACTIONS
    return None


def _new_actions_refusal(scene: Scene, unit: Unit, plan: Plan) -> Refusal | None:
    """Checks each action that the unit's present plan does not already have."""
    for action in plan.actions:
        if action in unit.plan.actions:
            continue
        if unit.type.civilian and not is_for_passengers(scene, action):
            return Refusal.MOVES_ONLY
        if isinstance(action, Attack) and (refusal := _attack_declaration_refusal(scene, unit, action)):
            return refusal
        if isinstance(action, Deed) and (refusal := _deed_declaration_refusal(scene, plan, action)):
            return refusal
    return None


def _deed_declaration_refusal(scene: Scene, plan: Plan, deed: Deed) -> Refusal | None:
    if deed.phase not in DEED_PHASES:
        return Refusal.WRONG_PHASE
    rules = rules_of_deed(scene, deed)
    if rules is None:
        return Refusal.SWITCH_OFF
    does_more = len(plan.actions) > 1 or plan.steps or plan.relative_move
    return Refusal.WHOLE_TURN if rules.whole_turn and (deed.phase != PHASES[-1] or does_more) else None


def _attack_declaration_refusal(scene: Scene, unit: Unit, attack: Attack) -> Refusal | None:
    weapon = scene.game_data.weapons[attack.weapon]
    if within_cycle(attack.phase) != weapon.phase:
        return Refusal.WRONG_PHASE
    if attack.weapon not in weapons_of(unit) and _declarations([attack])[0] not in _declarations(unit.plan.actions):
        return Refusal.NO_SUCH_WEAPON
    if refusal := options_refusal(scene, unit, attack):
        return refusal
    if attack.special:
        return special_refusal(scene, unit, attack.special, None) if is_unarmed(weapon) else Refusal.UNSKILLED
    return None


def _route_refusal(scene: Scene, unit: Unit, planned: Unit) -> Refusal | None:
    """Refuses a new route with a step or leap that the ground, as the unit's team knows it, does not allow."""
    if planned.plan.steps == unit.plan.steps:
        return None
    gait = gait_of(scene, planned)
    board = board_known_to(scene, scene.team_of(unit))
    at = unit.at
    for step in planned.plan.steps:
        if not passable(board, gait, at, step):
            return Refusal.BAD_ROUTE
        at = step.to
    return None


def _worth_repeating(scene: Scene, unit: Unit, action: Action) -> bool:
    """True for an attack that could be made again next turn, and that would not waste a grenade."""
    if not isinstance(action, Attack) or weapon_refusal(scene, unit, action.weapon):
        return False
    weapon = scene.game_data.weapons[action.weapon]
    if within_cycle(action.phase) != weapon.phase or _known_to_be_gone(scene, unit, action.target):
        return False
    if weapon.delivery is Delivery.LOBBED:
        return weapon.ammo is None and action.at is None and blind_lob_hex(scene, unit, action) is None
    return action.at is None or (action.at in scene.board and scene.board.terrain(action.at).ip > 0)


def _known_to_be_gone(scene: Scene, unit: Unit, other_id: UnitId | None) -> bool:
    """True if a unit's team sees that another has fallen or left, or has stopped looking out for it."""
    other = scene.unit(other_id)
    if other is not None and scene.knows_of(unit, other):
        return not other.standing
    knowledge = scene.knowledge.get(scene.team_of(unit))
    return other_id is not None and knowledge is not None and all(each.unit != other_id for each in knowledge.ghosts)
