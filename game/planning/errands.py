"""The deeds on offer to a unit: those that it could do along its route, and those that it could walk up to do."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from components.actions import Deed
from components.movement import Position, Progress
from components.plan import Activity, Plan, RelativeMove
from game.base.hexes import Hex
from game.model.actions import item_of, target_of
from game.model.clock import COMMAND, DEED_PHASES, PHASES_A_TURN, cycle_of
from game.model.scene import View
from game.model.unit import Item, Unit
from game.planning.action_edits import upcoming_actions, with_action
from game.planning.forecast import budget
from game.planning.proposal import Proposal
from game.planning.routes.offers import way_beside, ways_to
from game.planning.routes.plan_edits import buy_to_keep_arriving, without_move
from game.planning.squad_forecast import squad_forecast_of
from game.rules.cybernetics import is_enthralled
from game.rules.declaring import may_declare, spare_actions
from game.rules.deeds import deed_notes, deed_refusal, possible_deeds, rules_of_deed, takes_whole_turn
from game.rules.doors import door_at
from game.text.labels import cost_words, deed_words
from systems.actions.open_door import OpenDoor
from systems.actions.pick_up import PickUp
from systems.actions.shut_door import ShutDoor


def deeds_on_the_way(view: View, unit: Unit, cycle: int | None = None) -> list[Proposal]:
    """Each deed that a unit could do where its plan takes it: in the first phase that it could, or in `cycle`."""
    ahead = budget(view, unit)
    found: dict[object, Proposal] = {}
    for phase in DEED_PHASES:
        if not may_declare(view, unit, cycle_of(phase)) or cycle not in (None, cycle_of(phase)):
            continue
        there = ahead.unit_in(phase)
        could_stay_all_turn = view.clock.phase == COMMAND and there.at == unit.at
        for deed in possible_deeds(_scene_in(view, there, phase), there, phase):
            key = (deed.TAG, target_of(deed), item_of(deed))
            if key not in found and (could_stay_all_turn or not takes_whole_turn(view, deed)):
                found[key] = propose_deed(view, unit, deed)
    return list(found.values())


def errands_to(view: View, unit: Unit, thing: Item | Unit) -> list[Proposal]:
    """Each deed that concerns a thing, with the walk to it. If it is too far for this turn, only the walk.

    A friend is met where its own plan leaves it.
    """
    if isinstance(thing, Unit) and thing.standing:
        thing = squad_forecast_of(view).scene(PHASES_A_TURN + 1).units[thing.id]
    way = way_beside(view, unit, thing.at, thing.radius)
    if way.plan is None:
        return [way]
    if isinstance(thing, Unit) and (thing.out_of_control or (thing.working and is_enthralled(thing))):
        # It will not wait, and a route to where it stands now could pass it on the way.
        way = replace(way, plan=replace(way.plan, steps=(), relative_move=RelativeMove(thing.id)))
    assert way.plan is not None
    offers = []
    for offer in _next_deeds(view, unit.having(way.plan), thing):
        deed = unit.having(offer.plan).action_in(offer.phase) if offer.plan and offer.phase else None
        if deed and thing.id in (item_of(deed), target_of(deed)):
            offers.append(replace(offer, moves=way.moves))
    if way.moves:
        offers += _walks_for_whole_turn_deeds(view, unit.having(way.plan), thing)
    if not offers and way.moves:
        return [replace(way, label=f"Go to {thing.name} · {way.label.partition(' · ')[2] or way.label}")]
    return offers


def errands_to_door(view: View, unit: Unit, at: Hex) -> list[Proposal]:
    """Opening or shutting the door in a hex, with the walk to it. If it is too far for this turn, only the walk."""
    if door_at(view.board, at) in (None, "broken") or unit.type.civilian:
        return []
    way = way_beside(view, unit, at, keep_out=True)
    if way.plan is None:
        return []
    there = unit.having(way.plan)
    ahead = budget(view, there)
    for phase in DEED_PHASES:
        if may_declare(view, there, cycle_of(phase)):
            then = ahead.unit_in(phase)
            for deed in possible_deeds(_scene_in(view, then, phase), then, phase):
                if isinstance(deed, OpenDoor | ShutDoor) and deed.at == at:
                    return [replace(propose_deed(view, there, deed), moves=way.moves)]
    return [replace(way, label=f"Go to the door · {way.label.partition(' · ')[2] or way.label}")] if way.moves else []


def ways_keeping_load(view: View, unit: Unit, to: Hex, onward: bool) -> Iterator[Proposal]:
    """The ways to a hex. A unit that is to pick something up first does that, and sets off afterwards."""
    lifts = [each for each in upcoming_actions(view, unit.plan) if isinstance(each, PickUp) and not each.skip]
    if not lifts or not _can_be_done(view, unit, lifts[-1]):
        return ways_to(view, unit, to, onward)
    phase = lifts[-1].phase
    steps = unit.plan.steps
    if not onward:
        steps = tuple(takewhile(lambda step: step.not_before < phase, steps))
    return ways_to(view, unit.having(unit.plan.with_steps(steps)), to, onward=True, not_before=phase)


def propose_deed(view: View, unit: Unit, deed: Deed) -> Proposal:
    """A unit's plan with one deed added. A deed that takes the whole turn replaces everything else."""
    whole_turn = takes_whole_turn(view, deed)
    if whole_turn:
        plan = replace(without_move(unit.plan), actions=(deed,))
    else:
        plan = buy_to_keep_arriving(view, unit, with_action(view, unit, unit.plan, deed))
    there = budget(view, unit.having(plan)).unit_in(deed.phase)
    scene = _scene_in(view, there, deed.phase)
    if refusal := deed_refusal(scene, there, deed):
        return Proposal(refusal.value)
    notes = [deed_words(view, unit, deed), f"phase {deed.phase}", cost_words(scene, there, deed)]
    notes += deed_notes(scene, there, deed)
    return Proposal(" · ".join(filter(None, notes)), plan, moves=whole_turn, acts=True, phase=deed.phase)


def with_late_deed_put_off(view: View, unit: Unit, plan: Plan) -> Plan:
    """`plan` with its deed of phase 5 moved to phase 10, if it can be done only then and there is room for it."""
    early, late = DEED_PHASES
    planned = unit.having(plan)
    deed = planned.action_in(early)
    if not isinstance(deed, Deed) or deed.skip or not may_declare(view, unit, cycle=1):
        return plan
    if planned.action_in(late) or spare_actions(view, planned, cycle=2) < 1 or _can_be_done(view, planned, deed):
        return plan
    later_deed = replace(deed, phase=late)
    later_plan = replace(plan, actions=(*(action for action in plan.actions if action is not deed), later_deed))
    return later_plan if _can_be_done(view, unit.having(later_plan), later_deed) else plan


def _next_deeds(view: View, unit: Unit, thing: Item | Unit) -> list[Proposal]:
    """The deeds on a unit's way. If it will do an urgent one to a thing in cycle 1, these follow that in cycle 2.

    A second try at the same deed then comes last.
    """
    early, late = DEED_PHASES
    first = unit.action_in(early)
    rules = rules_of_deed(view, first) if isinstance(first, Deed) and target_of(first) == thing.id else None
    if rules is None or not rules.urgent:
        return deeds_on_the_way(view, unit)

    def is_second_try(offer: Proposal) -> bool:
        return offer.plan is not None and type(unit.having(offer.plan).action_in(late)) is type(first)

    return sorted(deeds_on_the_way(view, unit, cycle=2), key=is_second_try)


def _can_be_done(view: View, unit: Unit, deed: Deed) -> bool:
    there = budget(view, unit).unit_in(deed.phase)
    return deed_refusal(_scene_in(view, there, deed.phase), there, deed) is None


def _scene_in(view: View, there: Unit, phase: int) -> View:
    """The view as a phase begins, with one unit as it is `there` and its friends where their plans take them."""
    return squad_forecast_of(view).scene(phase).with_units([there])


def _walks_for_whole_turn_deeds(view: View, unit: Unit, thing: Item | Unit) -> list[Proposal]:
    """A unit's walk to a thing, once for each deed that it could then spend a whole later turn on."""
    if not unit.plan.steps:
        return []
    there = unit.having(Position(unit.plan.steps[-1].to), Progress(), Activity())
    scene = _scene_in(view, there, PHASES_A_TURN + 1)
    return [
        Proposal(f"{deed_words(view, unit, deed)} · go there now; it takes a later turn", unit.plan, moves=True)
        for deed in possible_deeds(scene, there, PHASES_A_TURN)
        if takes_whole_turn(view, deed) and thing.id in (item_of(deed), target_of(deed))
    ]
