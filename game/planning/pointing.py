"""What pointing at a hex means, for the tool in hand."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from components.actions import Action, Attack, Deed, OnHex
from components.capabilities import Repairable
from game.base.hexes import Hex
from game.model.clock import cycle_of
from game.model.definitions import Delivery
from game.model.scene import View
from game.model.unit import Item, Unit
from game.planning.action_edits import BOTH, upcoming_actions, with_actions_changed
from game.planning.attacks import declaring_refusal, propose_attack, propose_best_attack, ready_weapons
from game.planning.errands import errands_to, propose_deed
from game.planning.proposal import Proposal
from game.planning.routes.offers import follow_offer, keep_away_offer, leap_to, ways_to
from game.rules.combat.attack import shot_at
from game.rules.combat.odds import odds_of
from game.rules.combat.unarmed import specials_of
from game.rules.combat.weapons import is_unarmed
from game.rules.movement.gait import gait_of
from game.text.labels import label_of_id
from game.text.numbers import percent


@dataclass(frozen=True)
class Tool:
    """What the next click is for. With "auto", what is under the pointer decides."""

    mode: Literal["auto", "move", "leap", "follow", "keep_away", "weapon", "deed"] = "auto"
    weapon: str = ""
    deed: Action | None = None
    """A deed that lacks only its hex."""


@dataclass(frozen=True)
class Pointing:
    """A hex that is pointed at. `onward` adds to the route; `phase` is the one being rehearsed."""

    at: Hex
    tool: Tool
    onward: bool = False
    phase: int | None = None

    @property
    def cycles(self) -> tuple[int, ...]:
        """The cycles that an attack is for."""
        return BOTH if self.phase is None else (cycle_of(self.phase),)


def to_select(view: View, unit: Unit | None, pointing: Pointing) -> Unit | None:
    """The unit of the squad that a click would select, if that is all that it would do."""
    other = view.occupants.get(pointing.at)
    if other is None or other not in view.squad:
        return None
    if unit is None or other.id == unit.id or not unit.working:
        return other
    meant = pointing.onward or pointing.tool.mode in ("follow", "keep_away") or view.hostile(unit, other)
    return None if meant else other


def proposal_at(view: View, unit: Unit, pointing: Pointing) -> Proposal | None:
    """What a click would order, or why it cannot."""
    at = pointing.at
    tool = pointing.tool
    other = view.occupants.get(at)
    other = None if other is None or other.id == unit.id else other
    if tool.mode == "leap":
        return leap_to(view, unit, at)
    if isinstance(tool.deed, OnHex) and isinstance(deed := replace(tool.deed, at=at), Deed):
        return propose_deed(view, unit, deed)
    if tool.mode in ("follow", "keep_away") and other is None:
        return Proposal("Point at a unit")
    if other and tool.mode == "keep_away":
        return keep_away_offer(unit, other, other.name)
    if tool.mode == "weapon" and (target := _target(view, unit, tool.weapon, at)) is not None:
        return propose_attack(view, unit, tool.weapon, target, pointing.cycles)
    if other and tool.mode == "auto" and view.hostile(unit, other):
        if unit.type.civilian:
            return keep_away_offer(unit, other, other.name)
        return propose_best_attack(view, unit, other, pointing.cycles)
    if other:
        return follow_offer(unit, other, other.name)
    things = _things_at(view, at) if tool.mode != "move" and not (pointing.onward or unit.type.civilian) else []
    offers = errands_to(view, unit, things[0]) if things else []
    return next(iter(offers or ways_to(view, unit, at, pointing.onward)), None)


def proposals_at(view: View, unit: Unit, pointing: Pointing) -> list[Proposal]:
    """Everything that the unit could be told to do about a hex."""
    at = pointing.at
    offers = []
    other = view.occupants.get(at)
    for weapon in ready_weapons(view, unit):
        target = _target(view, unit, weapon, at)
        if target is not None and not declaring_refusal(view, unit, weapon):
            offer = propose_attack(view, unit, weapon, target, pointing.cycles)
            offers.append(replace(offer, label=offer.label + _stakes(view, unit, weapon, target)))
            offers += _specials(view, unit, weapon, target, offer)
    if other is None:
        offers = [*ways_to(view, unit, at, pointing.onward), *offers]
        offers += [leap_to(view, unit, at)] if gait_of(view, unit).leap_long else []
    elif other.id != unit.id:
        offers += [follow_offer(unit, other, other.name), keep_away_offer(unit, other, other.name)]
    friends = [other] if other and other.id != unit.id and other.side == unit.side else []
    for thing in () if unit.type.civilian else (*_things_at(view, at), *friends):
        offers += errands_to(view, unit, thing)
    return list({offer.plan: offer for offer in offers if offer.plan}.values())


def _specials(view: View, unit: Unit, weapon: str, target: Unit | Hex, plain: Proposal) -> list[Proposal]:
    """A plain unarmed attack, made as each special that would work on its target."""
    if not (plain.plan and isinstance(target, Unit) and is_unarmed(view.game_data.weapons[weapon])):
        return []
    blows = [act for act in upcoming_actions(view, plain.plan) if isinstance(act, Attack) and act.weapon == weapon]
    offers = []
    for special in specials_of(view, unit, target):
        odds = odds_of(view, shot_at(view, unit, replace(blows[0], special=special), target))
        plan = with_actions_changed(plain.plan, (act.phase for act in blows), partial(replace, special=special))
        offers.append(
            replace(plain, label=f"{label_of_id(special)} {target.name} · {percent(odds.special)}", plan=plan)
        )
    return offers


def _stakes(view: View, unit: Unit, weapon: str, target: Unit | Hex) -> str:
    """A weapon's odds and cost on a target, for comparing it with the others."""
    shot = shot_at(view, unit, Attack(view.game_data.weapons[weapon].phase, weapon=weapon), target)
    odds = odds_of(view, shot)
    cost = f" · {shot.pu} PU" if shot.pu else ""
    if shot.weapon.delivery is Delivery.LOBBED:
        return cost
    if shot.weapon.stuns:
        return f" · {percent(odds.stun)} to stun{cost}"
    return f" · {percent(odds.lands)} {f'for {odds.mean_hit:.0f}' if shot.damage_multiplier else 'to tune in'}{cost}"


def _target(view: View, unit: Unit, weapon: str, at: Hex) -> Unit | Hex | None:
    """What a weapon would be pointed at in a hex: an enemy, a structure or, if it is lobbed, the ground."""
    other = view.occupants.get(at)
    if other and view.hostile(unit, other):
        return other
    lobbed = view.game_data.weapons[weapon].delivery is Delivery.LOBBED
    return at if lobbed or (other is None and view.board.terrain(at).ip) else None


def _things_at(view: View, at: Hex) -> list[Item | Unit]:
    """The items that lie in a hex, and any commando who is down there."""
    down = (unit for unit in view.units.values() if unit.place == at and Repairable in unit and not unit.standing)
    return [*(item for item in view.items.values() if item.place == at and not item.type.power_source), *down]
