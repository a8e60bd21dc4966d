"""What a click on a hex would order, and every other order that concerns that hex."""

from dataclasses import replace
from functools import partial
from typing import Literal

from components.actions import Action, Attack, Deed, OnHex
from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass
from game.model.actions import target_of
from game.model.clock import CYCLES, cycle_of
from game.model.definitions import Delivery
from game.model.scene import View
from game.model.unit import Item, Unit, ride_together
from game.planning.action_edits import upcoming_phases_of, with_actions_changed
from game.planning.attacks import declaring_refusal, propose_attack, propose_best_attack, ready_weapons
from game.planning.errands import deeds_on_the_way, errands_to, errands_to_door, propose_deed, ways_keeping_load
from game.planning.proposal import Proposal
from game.planning.riding import boarding_offer, click_boards, getting_out_offer, next_aboard, would_board
from game.planning.routes.offers import follow_offer, keep_away_offer, leap_to, why_takes_no_route
from game.planning.squad_forecast import squad_forecast_of
from game.planning.stairs import ways_through_links
from game.rules.combat.attack import shot_at
from game.rules.combat.bursts import hazards
from game.rules.combat.odds import odds_of
from game.rules.combat.shot import Shot
from game.rules.combat.unarmed import specials_of
from game.rules.combat.weapons import is_unarmed
from game.rules.cybernetics import is_enthralled
from game.rules.doors import door_at
from game.rules.movement.gait import gait_of
from game.rules.riding import riders_of
from game.text.labels import label_of_id
from game.text.numbers import percent


@dataclass(frozen=True)
class Tool:
    """The kind of order that the next click gives. With "auto", that depends on what is under the pointer."""

    mode: Literal["auto", "move", "leap", "follow", "keep_away", "weapon", "deed"] = "auto"
    weapon: str = ""
    """In the mode "weapon", the id of the weapon to aim."""
    deed: Action | None = None
    """In the mode "deed", a deed that lacks only its hex."""


@dataclass(frozen=True)
class Pointing:
    """A hex under the pointer, with all else that decides what a click on it does."""

    at: Hex
    tool: Tool
    onward: bool = False
    """True if Shift is held, so that a move is added to the route and does not replace it."""
    phase: int | None = None
    """The phase that is being rehearsed, if any is."""


def cycles_to_order(rehearsed_phase: int | None) -> tuple[int, ...]:
    """The cycles that a new attack is for: that of the phase that is being rehearsed, or else both."""
    return CYCLES if rehearsed_phase is None else (cycle_of(rehearsed_phase),)


def unit_to_select(view: View, selected: Unit | None, pointing: Pointing) -> Unit | None:
    """The unit of the squad that a click would select. None if the click would give an order, or do nothing."""
    occupant = view.occupants.get(pointing.at)
    if occupant is None or occupant not in view.squad:
        return None
    if selected is None or occupant.id == selected.id or ride_together(selected, occupant) or not selected.working:
        return next_aboard(view, selected, occupant)
    if pointing.tool.mode == "auto" and click_boards(view, selected, occupant):
        return None
    gives_an_order = (
        pointing.onward or pointing.tool.mode in ("follow", "keep_away") or view.hostile(selected, occupant)
    )
    return None if gives_an_order else occupant


def proposal_at(view: View, unit: Unit, pointing: Pointing) -> Proposal | None:
    """What a click would order a unit to do, or why it cannot. None if the click would do nothing."""
    at = pointing.at
    tool = pointing.tool
    if tool.mode == "leap":
        return leap_to(view, unit, at)
    if isinstance(tool.deed, OnHex):
        deed = replace(tool.deed, at=at)
        if isinstance(deed, Deed):
            return propose_deed(view, unit, deed)
    if tool.mode == "weapon" and (target := _target_in(view, unit, tool.weapon, at)) is not None:
        return propose_attack(view, unit, tool.weapon, target, cycles_to_order(pointing.phase))

    occupant = view.occupants.get(at)
    if occupant and occupant.id != unit.id:
        return _proposal_at_unit(view, unit, occupant, pointing)
    if tool.mode in ("follow", "keep_away"):
        return Proposal("Point at a unit")
    if unit.vehicle is not None and at not in hazards(view):
        return getting_out_offer(view, unit, at)
    only_moves = tool.mode == "move" or pointing.onward or unit.type.civilian
    if at in hazards(view) and not only_moves and (weapon_id := _weapon_for_hazard(view, unit)):
        return propose_attack(view, unit, weapon_id, at, cycles_to_order(pointing.phase))
    if door_at(view.board, at) == "locked" and not only_moves and (opening := errands_to_door(view, unit, at)):
        return opening[0]
    is_plain_click = tool.mode != "move" and not pointing.onward
    if is_plain_click and not _things_to_handle(view, at) and (through := ways_through_links(view, unit, at, False)):
        return through[0]
    things = [] if only_moves else _things_to_handle(view, at)
    errands = errands_to(view, unit, things[0]) if things else []
    return next(iter(errands or ways_keeping_load(view, unit, at, pointing.onward)), None)


def proposals_at(view: View, unit: Unit, pointing: Pointing) -> list[Proposal]:
    """Every order about a hex that a unit could be given, with no two that lead to the same plan."""
    at = pointing.at
    occupant = view.occupants.get(at)
    things = _things_to_handle(view, at)
    proposals = _attack_proposals(view, unit, pointing)
    if unit.vehicle is not None:
        proposals.append(getting_out_offer(view, unit, at))
    elif occupant is None:
        proposals = [*ways_keeping_load(view, unit, at, pointing.onward), *errands_to_door(view, unit, at), *proposals]
        if gait_of(view, unit).leap_long:
            proposals.append(leap_to(view, unit, at))
    elif occupant.id != unit.id:
        proposals.append(follow_offer(unit, occupant, occupant.name))
        proposals.append(keep_away_offer(unit, occupant))
        if occupant.side == unit.side or not occupant.working or is_enthralled(occupant):
            things.append(occupant)
        else:
            deeds = deeds_on_the_way(view, unit)
            proposals += [each for each in deeds if each.action and target_of(each.action) == occupant.id]
        if would_board(view, unit, occupant):
            proposals.insert(0, boarding_offer(view, unit, occupant))
    if unit.vehicle is None:
        proposals = [*ways_through_links(view, unit, at, pointing.onward), *proposals]
    if not unit.type.civilian:
        for thing in things:
            proposals += errands_to(view, unit, thing)
    by_plan = {proposal.plan: proposal for proposal in proposals if proposal.plan}
    return list(by_plan.values())


def _proposal_at_unit(view: View, unit: Unit, other: Unit, pointing: Pointing) -> Proposal:
    """What a click on another unit orders: to board it, to attack it, to keep away from it or to follow it."""
    mode = pointing.tool.mode
    if mode == "auto" and not pointing.onward and click_boards(view, unit, other):
        return boarding_offer(view, unit, other)
    is_plain_click_on_enemy = mode == "auto" and view.hostile(unit, other)
    if mode == "keep_away" or (is_plain_click_on_enemy and unit.type.civilian):
        return keep_away_offer(unit, other)
    if is_plain_click_on_enemy:
        return propose_best_attack(view, unit, other, cycles_to_order(pointing.phase))
    if unit.vehicle is not None:
        return Proposal(why_takes_no_route(unit))
    return follow_offer(unit, other, other.name)


def _weapon_for_hazard(view: View, unit: Unit) -> str | None:
    """The weapon with which a plain click shoots a fuel drum or the like: the first beam or gun that does damage."""
    for weapon_id in ready_weapons(view, unit):
        weapon = view.game_data.weapons[weapon_id]
        if weapon.delivery in (Delivery.BEAM, Delivery.BULLET) and weapon.damage != "none":
            return weapon_id
    return None


def _attack_proposals(view: View, unit: Unit, pointing: Pointing) -> list[Proposal]:
    """An attack on what is in a hex with each weapon and each unarmed special, and the best on each rider."""
    proposals = []
    for weapon_id in ready_weapons(view, unit):
        target = _target_in(view, unit, weapon_id, pointing.at)
        if target is None or declaring_refusal(view, unit, weapon_id):
            continue
        plain = propose_attack(view, unit, weapon_id, target, cycles_to_order(pointing.phase))
        label = " · ".join([plain.label, *_odds_and_cost(view, _planned_shot(view, unit, plain, weapon_id, target))])
        proposals.append(replace(plain, label=label))
        if isinstance(target, Unit) and is_unarmed(view.game_data.weapons[weapon_id]):
            proposals += _special_proposals(view, unit, weapon_id, target, plain)
    if occupant := view.occupants.get(pointing.at):
        riders = [rider for rider in riders_of(view, occupant) if rider in view.enemies_of(unit)]
        proposals += [propose_best_attack(view, unit, rider, cycles_to_order(pointing.phase)) for rider in riders]
    return proposals


def _special_proposals(view: View, unit: Unit, weapon_id: str, target: Unit, plain: Proposal) -> list[Proposal]:
    """A copy of a `plain` unarmed attack for each special that would work on its target."""
    if plain.plan is None:
        return []
    phases = upcoming_phases_of(view, plain.plan, weapon_id)
    proposals = []
    for special in specials_of(view, unit, target):
        proposal = replace(plain, plan=with_actions_changed(plain.plan, phases, partial(replace, special=special)))
        odds = odds_of(view, _planned_shot(view, unit, proposal, weapon_id, target))
        proposals.append(replace(proposal, label=f"{label_of_id(special)} {target.name} · {percent(odds.succeeds)}"))
    return proposals


def _planned_shot(view: View, unit: Unit, proposal: Proposal, weapon_id: str, target: Unit | Hex) -> Shot:
    """The first shot that a proposal will take as ordered, which is the one that the panel explains.

    If it will take none, this is the shot as it would be from where the unit stands.
    """
    if proposal.plan and (proposal.plan.steps or proposal.plan.relative_move):
        for preview in squad_forecast_of(view).action_previews(unit.having(proposal.plan)):
            shot = None if preview.hindrance else preview.shot
            if shot and shot.attack.weapon == weapon_id and preview.action.phase >= (proposal.phase or 0):
                return shot
    attack = proposal.action
    if not isinstance(attack, Attack):
        attack = Attack(view.game_data.weapons[weapon_id].phase, weapon_id)
    return shot_at(view, unit, attack, target)


def _odds_and_cost(view: View, shot: Shot) -> list[str]:
    """Phrases for comparing a weapon with the others: its odds on a target, unless it is lobbed, and any cost."""
    cost = [f"{shot.pu} PU"] if shot.pu else []
    if shot.weapon.delivery is Delivery.LOBBED:
        return cost
    odds = odds_of(view, shot)
    if shot.special:
        return [f"{percent(odds.succeeds)} to {shot.special}", *cost]
    if shot.weapon.stuns:
        return [f"{percent(odds.stun)} to stun", *cost]
    if shot.damage_multiplier:
        return [f"{percent(odds.lands)} for {odds.mean_hit:.0f}", *cost]
    return [f"{percent(odds.lands)} to tune in", *cost]


def _target_in(view: View, unit: Unit, weapon_id: str, at: Hex) -> Unit | Hex | None:
    """What a weapon could be aimed at in a hex: an enemy, a structure or, if the weapon is lobbed, the ground."""
    occupant = view.occupants.get(at)
    if occupant and (view.hostile(unit, occupant) or (occupant.type.is_vehicle and not occupant.side)):
        return occupant
    if occupant and occupant.out_of_control and occupant.id != unit.id:
        return occupant
    if view.game_data.weapons[weapon_id].delivery is Delivery.LOBBED:
        return at
    return at if occupant is None and view.board.terrain(at).ip else None


def _things_to_handle(view: View, at: Hex) -> list[Item | Unit]:
    """The items that lie in a hex, power sources aside, and anyone who is down or dying there."""
    items = [item for item in view.items.values() if item.place == at and not item.type.power_source]
    down = [unit for unit in view.units.values() if unit.place == at and not (unit.standing or unit.dead)]
    return [*items, *down]
