"""Declaring attacks, pointing them at something, and changing how they are made."""

from collections.abc import Sequence
from dataclasses import replace

from components.actions import Action, Attack, Deed
from components.identity import Carried
from components.movement import Position
from components.plan import Plan, RelativeMove
from game.base.hexes import Hex
from game.model.actions import weapon_of
from game.model.clock import PHASES, cycle_of, in_cycle
from game.model.definitions import Delivery
from game.model.orders import Refusal
from game.model.scene import View
from game.model.unit import Unit, gap
from game.planning.action_edits import BOTH, upcoming_actions, with_action, with_actions_changed, without_actions
from game.planning.forecast import budget
from game.planning.proposal import Proposal
from game.planning.routes.plan_edits import buy_only_to_arrive, buy_to_keep_arriving
from game.planning.weapon_choice import best_weapon
from game.rules.combat.attack import path_refusal
from game.rules.combat.weapons import range_of, weapon_refusal, weapons_of
from game.rules.declaring import actions_a_cycle, actions_in, may_declare
from game.rules.deeds import takes_whole_turn
from game.rules.movement.moves import may_move
from game.text.labels import target_name
from systems.actions.pick_up import PickUp


def after_fetching(view: View, unit: Unit, phase: int) -> View:
    """The view with the unit holding the items that it means to pick up before `phase`."""
    fetches = (act for act in upcoming_actions(view, unit.plan) if isinstance(act, PickUp) and not act.skip)
    items = (view.items.get(act.item) for act in fetches if act.item and act.phase < phase)
    held = {item.id: item.having(Carried(unit.id)) for item in items if item}
    return replace(view, items={**view.items, **held}) if held else view


def ready_weapons(view: View, unit: Unit) -> list[str]:
    """The weapons worth offering: those that work, and a throw if there will be something to throw."""
    later = after_fetching(view, unit, PHASES[-1])
    return [weapon for weapon in weapons_of(unit) if not weapon_refusal(later, unit, weapon)]


def declaring_refusal(view: View, unit: Unit, weapon: str) -> Refusal | None:
    """Why a weapon can be neither declared nor pointed at anything for the rest of the turn."""
    if may_declare(view, unit, 2) or any(weapon_of(act) == weapon for act in upcoming_actions(view, unit.plan)):
        return None
    return Refusal.CANNOT_REDECLARE if view.clock.phase > 5 else Refusal.ALREADY_DECLARED


def propose_attack(
    view: View, unit: Unit, weapon: str, target: Unit | Hex | None, cycles: Sequence[int] = BOTH
) -> Proposal:
    """One weapon at a unit or a hex, or with no target on overwatch. One that is out of range is carried closer."""
    name = view.game_data.weapons[weapon].name
    plan = unit.plan
    phases = []
    for cycle in _cycles_for(view, unit, weapon, cycles):
        phase = in_cycle(view.game_data.weapons[weapon].phase, cycle)
        present = unit.action_in(phase)
        if present and weapon_of(present) == weapon:
            plan = with_actions_changed(plan, [phase], lambda act: _pointed(act, target))
        else:
            plan = with_action(view, unit, plan, _pointed(Attack(phase, weapon=weapon), target))
        phases.append(phase)
    if not phases:
        return Proposal((declaring_refusal(view, unit, weapon) or Refusal.WRONG_PHASE).value)
    plan, closes = _closing(view, unit, plan, weapon, target)
    label = f"{name} on overwatch" if target is None else f"{name} at {target_name(view, target)}"
    label += " · pursuing" if closes else ""
    return Proposal(label, buy_to_keep_arriving(view, unit, plan), moves=closes, acts=True, phase=phases[0])


def propose_best_attack(view: View, unit: Unit, target: Unit, cycles: Sequence[int] = BOTH) -> Proposal:
    """The best weapon at a unit, with any free ones that spare Actions allow. Past declaring, a change of target."""
    stocked = after_fetching(view, unit, PHASES[-1]) if 2 in cycles else view
    weapon = best_weapon(stocked, unit, target) if may_declare(view, unit, 2) else None
    attacks = [
        act for act in upcoming_actions(view, unit.plan) if isinstance(act, Attack) and cycle_of(act.phase) in cycles
    ]
    if weapon is None and not attacks:
        armed = ready_weapons(view, unit) and not may_declare(view, unit, 2)
        return Proposal("No attack is left this turn" if armed else f"{unit.name} has nothing to attack it with")
    open_attacks = [
        act.phase for act in attacks if may_declare(view, unit, cycle_of(act.phase)) and act.weapon != weapon
    ]
    plan = without_actions(view, unit, open_attacks) if weapon else unit.plan
    plan = with_actions_changed(plan, (act.phase for act in attacks), lambda act: _pointed(act, target))
    first = propose_attack(view, unit.having(plan), weapon or attacks[0].weapon, target, cycles)
    if first.plan is None:
        return first
    return replace(first, plan=buy_to_keep_arriving(view, unit, _filled(view, unit, first.plan, target, cycles)))


def _cycles_for(view: View, unit: Unit, weapon_id: str, cycles: Sequence[int]) -> list[int]:
    """The cycles to use a weapon in. A deed keeps its cycle if it can, and what runs out is used once."""
    weapon = view.game_data.weapons[weapon_id]
    usable = []
    for cycle in cycles:
        phase = in_cycle(weapon.phase, cycle)
        present = unit.action_in(phase)
        if phase >= view.clock.phase and (
            may_declare(view, unit, cycle) or (present and weapon_of(present) == weapon_id)
        ):
            usable.append(cycle)
    busy = {
        cycle_of(act.phase) for act in unit.plan.actions if isinstance(act, Deed) and not takes_whole_turn(view, act)
    }
    usable = [cycle for cycle in usable if cycle not in busy or actions_a_cycle(view, unit) > 1] or usable
    if weapon_refusal(view, unit, weapon_id) is Refusal.NOTHING_TO_THROW:
        return usable[-1:]
    return usable[:1] if weapon.damage == "throw" or (weapon.ammo and weapon.delivery is Delivery.LOBBED) else usable


def _pointed(act: Action, target: Unit | Hex | None) -> Action:
    """A called shot or a special is for one target, and goes with it."""
    assert isinstance(act, Attack)
    who, at = (target.id, None) if isinstance(target, Unit) else (None, target)
    same = (who, at) == (act.target, act.at)
    return replace(act, skip=False) if same else replace(act, target=who, at=at, skip=False, called="", special=None)


def _closing(view: View, unit: Unit, plan: Plan, weapon: str, target: Unit | Hex | None) -> tuple[Plan, bool]:
    """The plan with the pursuit that an attack needs, if it needs one, in place of any earlier pursuit."""
    if (
        plan.relative_move
        and plan.relative_move.mode == "pursue"
        and len({weapon_of(act) for act in upcoming_actions(view, plan)}) == 1
    ):
        plan = replace(plan, relative_move=None, buy=plan.buy and bool(plan.steps))
    if not isinstance(target, Unit) or not may_move(unit):
        return plan, False
    reach = range_of(view, unit, weapon)
    arrives = bool(plan.steps) and gap(unit.having(Position(plan.steps[-1].to)), target) <= reach
    melee = view.game_data.weapons[weapon].delivery is Delivery.MELEE
    if not melee and (plan.steps or plan.relative_move or gap(unit, target) <= reach):
        return plan, False
    pursuit = replace(plan, steps=plan.steps if arrives else (), relative_move=RelativeMove(target.id, "pursue", reach))
    return buy_only_to_arrive(view, unit, pursuit), True


def _filled(view: View, unit: Unit, plan: Plan, target: Unit, cycles: Sequence[int]) -> Plan:
    for weapon_id in ready_weapons(view, unit):
        weapon = view.game_data.weapons[weapon_id]
        if weapon.pu or weapon.pu_per_metre or weapon.ammo or weapon.damage in ("throw", "none"):
            continue
        for cycle in cycles:
            act = Attack(in_cycle(weapon.phase, cycle), weapon=weapon_id, target=target.id)
            planned = unit.having(plan)
            spare = may_declare(view, unit, cycle) and len(actions_in(plan, cycle)) < actions_a_cycle(view, planned)
            if spare and not planned.action_in(act.phase):
                there = unit.having(Position(budget(view, planned).phases[act.phase].at))
                plan = plan if path_refusal(view, there, act, target) else with_action(view, unit, plan, act)
    return plan
