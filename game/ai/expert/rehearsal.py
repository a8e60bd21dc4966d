"""Plays the rest of a turn on the real engine: our plans against one guess at the enemy's."""

from game.ai.expert.accounts import Accountant, Accounts
from game.ai.expert.guesses import Guess
from game.ai.side_orders import Plans
from game.battle.battle import Battle
from game.model.events import Attacked, Damaged, Lobbed, Resonated
from game.model.orders import SetPlan

_REFUSED = -1000.0
"""The points for a plan that the battle refuses."""


def rehearse(accountant: Accountant, guess: Guess, plans: Plans) -> Accounts:
    """What the turn would gain and cost the team."""
    battle = Battle(guess.battle.scenario, guess.battle.seed, start=guess.battle.snapshot())
    battle.is_watched = False
    accounts = Accounts()
    for id, plan in plans.items():
        unit = accountant.view.units[id]
        if plan != unit.plan and battle.order(unit.side, SetPlan(id, plan)):
            accounts.add(id, _REFUSED)
    turn = battle.clock.turn
    while battle.clock.turn == turn:
        moment = len(battle.journal)
        events = battle.advance().events
        if any(isinstance(event, Attacked | Damaged | Lobbed | Resonated) for event in events):
            accountant.count_phase(accounts, battle.view_at(moment, None), events)
    accountant.count_ending(accounts, battle.view(None))
    return accounts
