"""The deeds on offer: where the unit's route takes it anyway, or by going up to something."""

from dataclasses import replace

from components.movement import Position
from components.plan import Act, Deed, Plan
from game.model.clock import COMMAND, DEED_PHASES, cycle_of
from game.model.scene import View
from game.model.unit import Item, Unit
from game.planning.attacks import declared
from game.planning.forecast import forecast
from game.planning.labels import deed_words, price_words
from game.planning.proposal import Proposal
from game.planning.routes.offers import way_beside
from game.planning.routes.plan_edits import buy_to_keep_arriving, without_move
from game.rules.declaring import may_declare
from game.rules.deeds import deed_preview, deed_refusal, possible_deeds


def deeds_on_the_way(view: View, unit: Unit, cycle: int | None = None) -> list[Proposal]:
    """Each deed that the unit could do where its plan takes it, in the first phase that it could, or in `cycle`."""
    ahead = forecast(view, unit)
    found = {}
    for phase in _open_phases(view, unit):
        if cycle in (None, cycle_of(phase)):
            there = unit.having(Position(ahead.phases[phase].at))
            for act in possible_deeds(view.supposing([there]), there, phase):
                stays = act.deed is not Deed.REPAIR or (view.clock.phase == COMMAND and there.at == unit.at)
                if stays and (key := (act.deed, act.target, act.item)) not in found:
                    found[key] = doing(view, unit, act)
    return list(found.values())


def errands_to(view: View, unit: Unit, thing: Item | Unit) -> list[Proposal]:
    """Each deed that concerns a thing, with the walk to it. One that is too far for this turn is only the walk."""
    way = way_beside(view, unit, thing.at, thing.radius)
    if way.plan is None:
        return [way]
    going = unit.having(way.plan)
    offers = []
    for offer in deeds_on_the_way(view, going):
        act = going.having(offer.plan).action_in(offer.phase or 0)
        if act and thing.id in (act.item, act.target):
            offers.append(replace(offer, moves=way.moves))
    if not offers and way.moves:
        return [replace(way, label=f"Go to {thing.name} · {way.label.partition(' · ')[2] or way.label}")]
    return offers


def doing(view: View, unit: Unit, act: Act) -> Proposal:
    """One deed. A repair takes the place of everything else."""
    if act.deed is Deed.REPAIR:
        plan = replace(without_move(unit.plan), actions=(act,))
    else:
        plan = buy_to_keep_arriving(view, unit, declared(view, unit, unit.plan, act))
    there = _where(view, unit, plan, act.phase)
    scene = view.supposing([there])
    if refusal := deed_refusal(scene, there, act):
        return Proposal(refusal.value)
    notes = [deed_words(view, unit, act), f"phase {act.phase}", price_words(deed_preview(scene, there, act))]
    return Proposal(" · ".join(filter(None, notes)), plan, act.deed is Deed.REPAIR, acts=True, phase=act.phase)


def _open_phases(view: View, unit: Unit) -> list[int]:
    return [phase for phase in DEED_PHASES if may_declare(view, unit, cycle_of(phase))]


def _where(view: View, unit: Unit, plan: Plan, phase: int) -> Unit:
    planned = unit.having(plan)
    return planned.having(Position(forecast(view, planned).phases[phase].at))
