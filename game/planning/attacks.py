"""Proposes attacks: which weapon to declare, in which cycles, at what, and whether to close in first."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from components.actions import Action, Attack, Deed
from components.identity import Carried
from components.movement import Position
from components.plan import Plan, RelativeMove
from game.base.hexes import Hex
from game.model.actions import weapon_of
from game.model.clock import CYCLES, PHASES, cycle_of, in_cycle
from game.model.definitions import Delivery, Weapon
from game.model.orders import Refusal
from game.model.scene import View
from game.model.unit import Unit, gap
from game.planning.action_edits import (
    upcoming_actions,
    upcoming_attacks,
    upcoming_phases_of,
    with_action,
    with_actions_changed,
    without_actions,
)
from game.planning.enclosure import stays_enclosed
from game.planning.errands import with_late_deed_put_off
from game.planning.forecast import budget
from game.planning.proposal import Proposal
from game.planning.routes.plan_edits import buy_only_to_arrive, buy_to_keep_arriving
from game.planning.weapon_choice import best_weapon
from game.rules.combat.attack import path_refusal
from game.rules.combat.weapons import range_of, weapon_refusal, weapons_of
from game.rules.declaring import actions_a_cycle, may_declare, spare_actions
from game.rules.deeds import takes_whole_turn
from game.rules.movement.moves import may_move
from game.text.labels import target_name, why_takes_no_orders
from systems.actions.pick_up import PickUp


def ready_weapons(view: View, unit: Unit) -> list[str]:
    """The ids of the weapons worth offering: those that work, and a throw if there will be something to throw."""
    after_pick_ups = _view_after_pick_ups(view, unit)
    return [weapon_id for weapon_id in weapons_of(unit) if not weapon_refusal(after_pick_ups, unit, weapon_id)]


def declaring_refusal(view: View, unit: Unit, weapon_id: str) -> Refusal | None:
    """Why it is too late to use a weapon this turn. None if it can still be declared, or is already in the plan."""
    if may_declare(view, unit, cycle=2) or upcoming_phases_of(view, unit.plan, weapon_id):
        return None
    return Refusal.CANNOT_REDECLARE if cycle_of(view.clock.phase) == 2 else Refusal.ALREADY_DECLARED


def propose_attack(
    view: View, unit: Unit, weapon_id: str, target: Unit | Hex | None, cycles: Sequence[int] = CYCLES
) -> Proposal:
    """Proposes to use one weapon on a unit or a hex, or with no target on overwatch. A unit out of range is pursued."""
    if why_not := _why_makes_no_attack(unit):
        return Proposal(why_not)
    weapon = view.game_data.weapons[weapon_id]
    phases = [in_cycle(weapon.phase, cycle) for cycle in _cycles_to_use(view, unit, weapon_id, cycles)]
    if not phases:
        refusal = declaring_refusal(view, unit, weapon_id) or Refusal.WRONG_PHASE
        return Proposal(refusal.value)

    plan = unit.plan
    for phase in phases:
        if _has_declared(unit, weapon_id, phase):
            plan = with_actions_changed(plan, [phase], partial(_with_target, target=target))
        else:
            plan = with_action(view, unit, plan, _with_target(Attack(phase, weapon_id), target))
    plan = _without_old_pursuit(view, plan)
    label = f"{weapon.name} on overwatch" if target is None else f"{weapon.name} at {target_name(view, target)}"
    pursuit = _with_pursuit(view, unit, plan, weapon_id, target) if isinstance(target, Unit) else None
    if pursuit:
        plan = pursuit
        label += " · pursuing"
    plan = with_late_deed_put_off(view, unit, buy_to_keep_arriving(view, unit, plan))
    return Proposal(label, plan, moves=pursuit is not None, acts=True, phase=phases[0])


def propose_best_attack(view: View, unit: Unit, target: Unit, cycles: Sequence[int] = CYCLES) -> Proposal:
    """Proposes to attack a unit with the best weapon for it, and with free weapons too if there are Actions to spare.

    Once it is too late to declare, it proposes to turn the attacks that are already declared on that unit.
    """
    if why_not := _why_makes_no_attack(unit):
        return Proposal(why_not)
    can_declare = may_declare(view, unit, cycle=2)
    best = None
    if can_declare:
        best = best_weapon(_view_after_pick_ups(view, unit) if 2 in cycles else view, unit, target)
    attacks = upcoming_attacks(view, unit.plan, cycles)
    if best is None and not attacks:
        if ready_weapons(view, unit) and not can_declare:
            return Proposal("No attack is left this turn")
        return Proposal(f"{unit.name} has nothing to attack it with")

    plan = unit.plan
    if best:
        other_phases = [attack.phase for attack in attacks if attack.weapon != best]
        plan = without_actions(
            view, unit, [phase for phase in other_phases if may_declare(view, unit, cycle_of(phase))]
        )
    plan = with_actions_changed(plan, [attack.phase for attack in attacks], partial(_with_target, target=target))
    proposal = propose_attack(view, unit.having(plan), best or attacks[0].weapon, target, cycles)
    if proposal.plan is None:
        return proposal
    plan = _with_free_attacks(view, unit, proposal.plan, target, cycles)
    return replace(proposal, plan=with_late_deed_put_off(view, unit, buy_to_keep_arriving(view, unit, plan)))


def _why_makes_no_attack(unit: Unit) -> str:
    """Why a unit can be given no attack at all, or "" if it can. One that means to get out may attack afterwards."""
    if stays_enclosed(unit):
        return f"{unit.name} cannot attack from inside a closed vehicle"
    return why_takes_no_orders(unit)


def _view_after_pick_ups(view: View, unit: Unit) -> View:
    """The view with a unit holding each item or vehicle that it plans to pick up before the turn's last phase."""
    picked_up = {}
    for action in upcoming_actions(view, unit.plan):
        if not isinstance(action, PickUp) or action.skip or action.phase == PHASES[-1]:
            continue
        if action.item and (item := view.items.get(action.item)):
            picked_up[item.id] = item.having(Carried(unit.id))
        elif (other := view.unit(action.item)) and other.type.is_vehicle:
            view = view.with_units([other.having(Carried(unit.id))])
    return replace(view, items={**view.items, **picked_up}) if picked_up else view


def _has_declared(unit: Unit, weapon_id: str, phase: int) -> bool:
    """True if a unit's plan already uses a weapon in a phase."""
    attack = unit.attack_in(phase)
    return attack is not None and attack.weapon == weapon_id


def _cycles_to_use(view: View, unit: Unit, weapon_id: str, cycles: Sequence[int]) -> list[int]:
    """Those of `cycles` in which to use a weapon.

    A cycle whose one Action goes on a deed is left alone, unless there is no other. A throw or a grenade is used once.
    """
    weapon = view.game_data.weapons[weapon_id]
    usable = []
    for cycle in cycles:
        phase = in_cycle(weapon.phase, cycle)
        if phase >= view.clock.phase and (may_declare(view, unit, cycle) or _has_declared(unit, weapon_id, phase)):
            usable.append(cycle)

    deeds = [action for action in unit.plan.actions if isinstance(action, Deed) and not takes_whole_turn(view, action)]
    if deeds and actions_a_cycle(view, unit) <= 1:
        cycles_of_deeds = {cycle_of(deed.phase) for deed in deeds}
        usable = [cycle for cycle in usable if cycle not in cycles_of_deeds] or usable

    if weapon_refusal(view, unit, weapon_id) is Refusal.NOTHING_TO_THROW:
        return usable[-1:]  # It must pick something up first.
    is_used_up = weapon.damage == "throw" or (weapon.ammo and weapon.delivery is Delivery.LOBBED)
    return usable[:1] if is_used_up else usable


def _with_target(attack: Action, target: Unit | Hex | None) -> Attack:
    """An attack aimed at `target`, and not skipped. A change of target drops any called shot or special."""
    assert isinstance(attack, Attack)
    target_id = target.id if isinstance(target, Unit) else None
    at = None if isinstance(target, Unit) else target
    if target_id == attack.target and at == attack.at:
        return replace(attack, skip=False)
    return replace(attack, target=target_id, at=at, skip=False, called="", special=None)


def _without_old_pursuit(view: View, plan: Plan) -> Plan:
    """`plan` without its pursuit, unless it also has a deed or a second weapon that may still need it."""
    if not plan.relative_move or plan.relative_move.mode != "pursue":
        return plan
    kinds_of_action = {weapon_of(action) for action in upcoming_actions(view, plan)}
    if len(kinds_of_action) != 1:
        return plan
    return replace(plan, relative_move=None, buy=plan.buy and bool(plan.steps))


def _with_pursuit(view: View, unit: Unit, plan: Plan, weapon_id: str, target: Unit) -> Plan | None:
    """`plan` with a pursuit that brings a weapon into range of its target, or None if there is to be no pursuit.

    A melee weapon always pursues. Any other does so only if it is out of range and the unit has no move planned.
    """
    if not may_move(unit):
        return None
    weapon_range = range_of(view, unit, weapon_id)
    is_melee = view.game_data.weapons[weapon_id].delivery is Delivery.MELEE
    if not is_melee and (plan.steps or plan.relative_move or gap(unit, target) <= weapon_range):
        return None
    route_ends_in_range = plan.steps and gap(unit.having(Position(plan.steps[-1].to)), target) <= weapon_range
    steps = plan.steps if route_ends_in_range else ()
    pursuit = RelativeMove(target.id, "pursue", weapon_range)
    return buy_only_to_arrive(view, unit, replace(plan, steps=steps, relative_move=pursuit))


def _with_free_attacks(view: View, unit: Unit, plan: Plan, target: Unit, cycles: Sequence[int]) -> Plan:
    """`plan` with its spare Actions spent on weapons that cost nothing, wherever they would reach the target."""
    for weapon_id in ready_weapons(view, unit):
        weapon = view.game_data.weapons[weapon_id]
        if not _does_damage_for_free(weapon):
            continue
        for cycle in cycles:
            phase = in_cycle(weapon.phase, cycle)
            planned = unit.having(plan)
            has_spare_action = may_declare(view, unit, cycle) and spare_actions(view, planned, cycle) > 0
            if not has_spare_action or planned.action_in(phase):
                continue
            attack = Attack(phase, weapon_id, target=target.id)
            unit_then = unit.having(Position(budget(view, planned).phases[phase].at))
            if not path_refusal(view, unit_then, attack, target):
                plan = with_action(view, unit, plan, attack)
    return plan


def _does_damage_for_free(weapon: Weapon) -> bool:
    """True if a weapon does damage, and uses no power, no rounds and nothing to throw."""
    return not (weapon.pu or weapon.pu_per_metre or weapon.ammo or weapon.damage in ("throw", "none"))
