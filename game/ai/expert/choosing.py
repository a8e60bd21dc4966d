"""The expert's search: rehearse each candidate, try mixing them unit by unit, and draw one of the best."""

from math import exp
from random import Random
from typing import NamedTuple

from game.ai.appraisal import Appraisal
from game.ai.assigning import assign_squad
from game.ai.expert.accounts import Accountant, Accounts
from game.ai.expert.candidates import candidate_plans
from game.ai.expert.guesses import NUMBER_OF_GUESSES, Guess, guesses_at
from game.ai.expert.rehearsal import rehearse
from game.ai.look_ahead import predict_enemy_moves
from game.ai.side_orders import Plans, planned
from game.model.unit import Unit

_MOST_UNIT_TURNS = 280
"""The work that one decision may take: the rehearsals, times the units in each."""
_MOST_TRIES = 15
_FEWEST_TRIES = 3
"""A battle so large that fewer plans than this could be tried is played as the hard level plays it."""
_SHARE_FOR_STYLES = 0.6
"""At most this share of the tries goes on whole styles, and the rest on mixtures of them."""
_LEAST_PROMISE = -10.0
"""A unit's other plan is worth a try unless its own account is worse by more points than this."""
_SPREAD_OF_THE_DRAW = 2.5
"""In the final draw, plans that score this many points less are about a third as likely."""


class _Tried(NamedTuple):
    """Plans for all the units, and their accounts averaged over the guesses."""

    plans: Plans
    accounts: Accounts


def rehearsed_plans(appraisal: Appraisal, units: list[Unit], seed: int) -> Plans:
    """A plan for each of some units of the squad. The same view and seed always give the same plans."""
    situation = appraisal.situation
    clock = situation.view.clock
    dice = Random(f"{seed} {situation.side} {clock.turn} {clock.phase}")
    units_in_play = len(situation.view_with_remembered.standing)
    tries = min(_MOST_TRIES, _MOST_UNIT_TURNS // (NUMBER_OF_GUESSES * units_in_play))
    guesses = guesses_at(situation, dice) if tries >= _FEWEST_TRIES and situation.enemies else []
    if not guesses:
        predict_enemy_moves(situation)
        return planned(appraisal, units)

    assignments = assign_squad(appraisal)
    candidates = candidate_plans(situation, units, assignments, guesses[0].places, round(tries * _SHARE_FOR_STYLES))
    if len(candidates) == 1:
        return candidates[0]
    accountant = Accountant(appraisal, assignments, guesses[0].battle.view(None))
    styles = [_try(accountant, guesses, plans) for plans in candidates]
    tried = list(styles)
    while len(tried) < tries and (mixture := _next_mixture(styles, tried)):
        tried.append(_try(accountant, guesses, mixture))
    best = max(each.accounts.total for each in tried)
    weights = [exp((each.accounts.total - best) / _SPREAD_OF_THE_DRAW) for each in tried]
    return dice.choices(tried, weights)[0].plans


def _try(accountant: Accountant, guesses: list[Guess], plans: Plans) -> _Tried:
    """Rehearses some plans against every guess, and takes the weighted mean."""
    mean = Accounts()
    for guess in guesses:
        accounts = rehearse(accountant, guess, plans)
        mean.total += accounts.total * guess.weight
        for id, points in accounts.by_unit.items():
            mean.by_unit[id] += points * guess.weight
    return _Tried(plans, mean)


def _next_mixture(styles: list[_Tried], tried: list[_Tried]) -> Plans | None:
    """The best plans so far, with some units' taken from other styles. None if nothing untried is promising.

    First every unit takes the plan that did best on its own account. After that, one unit at a time does.
    """
    best = max(tried, key=lambda each: each.accounts.total)
    swaps = []
    for style in styles:
        for id, plan in style.plans.items():
            promise = style.accounts.by_unit[id] - best.accounts.by_unit[id]
            if plan != best.plans[id] and promise > _LEAST_PROMISE:
                swaps.append((promise, id, plan))
    swaps.sort(key=lambda swap: -swap[0])
    mixtures = [best.plans | {id: plan} for _, id, plan in swaps]
    if len(tried) == len(styles):
        mixtures.insert(0, best.plans | {id: plan for promise, id, plan in reversed(swaps) if promise > 0})
    return next((plans for plans in mixtures if all(plans != each.plans for each in tried)), None)
