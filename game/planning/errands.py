"""The deeds on offer to a unit: those that it could do along its route, and those that it could walk up to do."""

from dataclasses import replace

from components.actions import Deed
from game.model.actions import item_of, target_of
from game.model.clock import COMMAND, DEED_PHASES, cycle_of
from game.model.scene import View
from game.model.unit import Item, Unit
from game.planning.action_edits import with_action
from game.planning.forecast import budget
from game.planning.proposal import Proposal
from game.planning.routes.offers import way_beside
from game.planning.routes.plan_edits import buy_to_keep_arriving, without_move
from game.rules.declaring import may_declare
from game.rules.deeds import deed_refusal, possible_deeds, takes_whole_turn
from game.text.labels import cost_words, deed_words


def deeds_on_the_way(view: View, unit: Unit, cycle: int | None = None) -> list[Proposal]:
    """Each deed that a unit could do where its plan takes it: in the first phase that it could, or in `cycle`."""
    ahead = budget(view, unit)
    found: dict[object, Proposal] = {}
    for phase in DEED_PHASES:
        if not may_declare(view, unit, cycle_of(phase)) or cycle not in (None, cycle_of(phase)):
            continue
        there = ahead.unit_in(phase)
        could_stay_all_turn = view.clock.phase == COMMAND and there.at == unit.at
        for deed in possible_deeds(view.with_units([there]), there, phase):
            key = (deed.TAG, target_of(deed), item_of(deed))
            if key not in found and (could_stay_all_turn or not takes_whole_turn(view, deed)):
                found[key] = propose_deed(view, unit, deed)
    return list(found.values())


def errands_to(view: View, unit: Unit, thing: Item | Unit) -> list[Proposal]:
    """Each deed that concerns a thing, with the walk to it. If it is too far for this turn, only the walk."""
    way = way_beside(view, unit, thing.at, thing.radius)
    if way.plan is None:
        return [way]
    offers = []
    for offer in deeds_on_the_way(view, unit.having(way.plan)):
        deed = unit.having(offer.plan).action_in(offer.phase) if offer.plan and offer.phase else None
        if deed and thing.id in (item_of(deed), target_of(deed)):
            offers.append(replace(offer, moves=way.moves))
    if not offers and way.moves:
        return [replace(way, label=f"Go to {thing.name} · {way.label.partition(' · ')[2] or way.label}")]
    return offers


def propose_deed(view: View, unit: Unit, deed: Deed) -> Proposal:
    """A unit's plan with one deed added. A deed that takes the whole turn replaces everything else."""
    whole_turn = takes_whole_turn(view, deed)
    if whole_turn:
        plan = replace(without_move(unit.plan), actions=(deed,))
    else:
        plan = buy_to_keep_arriving(view, unit, with_action(view, unit, unit.plan, deed))
    there = budget(view, unit.having(plan)).unit_in(deed.phase)
    scene = view.with_units([there])
    if refusal := deed_refusal(scene, there, deed):
        return Proposal(refusal.value)
    notes = [deed_words(view, unit, deed), f"phase {deed.phase}", cost_words(scene, there, deed)]
    return Proposal(" · ".join(filter(None, notes)), plan, moves=whole_turn, acts=True, phase=deed.phase)
