"""Predicts the enemy's moves, by planning their turn for them from only what our side can see of them."""

from components.battlefield import Knowledge
from components.plan import Plan
from game.ai.appraisal import Appraisal
from game.ai.assigning import assign_squad
from game.ai.best_walk import END_OF_TURN
from game.ai.difficulty import DIFFICULTIES
from game.ai.situation import Situation
from game.ai.squad_planning import plan_units
from game.base.hexes import Hex
from game.model.scene import View
from game.model.unit import Unit, gap
from game.planning.forecast import budget
from game.rules.guesses import with_guessed_power

_MOST_PREDICTED = 16
"""How many enemies are predicted, nearest first, which bounds the work."""


def predict_enemy_moves(situation: Situation) -> None:
    """Fills in `predicted_places` for the enemies in sight, with the moves that the normal level would give them."""
    active = [enemy for enemy in situation.enemies if enemy.in_sight and enemy.unit.working and enemy.unit.side]
    active.sort(key=lambda enemy: min(gap(enemy.unit, unit) for unit in situation.squad))
    enemies = {enemy.unit.id: enemy for enemy in active[:_MOST_PREDICTED]}
    for side in dict.fromkeys(enemy.unit.side for enemy in enemies.values()):
        their_view = _guess_view_of(situation.view, side)
        their_situation = Situation(their_view, DIFFICULTIES["normal"], side)
        appraisal = Appraisal(their_situation)
        units = [unit for unit in their_situation.squad if unit.id in enemies]
        for unit, plan in plan_units(appraisal, units, assign_squad(appraisal, units)):
            if plan.relative_move is None:
                enemies[unit.id].predicted_places = places_on(their_view, unit, plan)


def places_on(view: View, unit: Unit, plan: Plan) -> dict[int, Hex]:
    """Where a plan would have a unit at the start of each phase, and at the end of the turn."""
    expected = budget(view, unit.having(plan))
    places = {phase: each.at for phase, each in expected.phases.items()}
    places[END_OF_TURN] = expected.end
    return places


def _guess_view_of(view: View, side: str) -> View:
    """A guess at another side's view: it sees every unit that we do, nobody has a plan, and batteries are half full."""
    team = view.settings.team_of(side)
    units = {id: with_guessed_power(unit.having(Plan())) for id, unit in view.units.items()}
    knowledge = Knowledge(seen=tuple(id for id, unit in units.items() if view.team_of(unit) != team))
    return view.changed(side=side, units=units, knowledge={team: knowledge}, ghosts=())
