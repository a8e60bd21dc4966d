"""What the expert supposes about the enemy: where the unseen ones are, and what orders they might all be given."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from components.movement import Position
from game.ai.appraisal import Appraisal
from game.ai.difficulty import DIFFICULTIES, Difficulty
from game.ai.look_ahead import places_on, predict_enemy_moves
from game.ai.side_orders import Plans, planned
from game.ai.situation import Situation
from game.base.hexes import Hex, ring
from game.base.ids import UnitId
from game.battle.battle import Battle
from game.model.orders import SetPlan
from game.model.scene import View
from game.model.unit import Unit
from game.rules.movement.moves import fits
from game.rules.rooms import every_room

_MOVING_WELL = DIFFICULTIES["hard"]
_STANDING_AND_FIRING = replace(DIFFICULTIES["normal"], stands_its_ground=True, fights_at_ultraspeed=True)
_ENEMY_STYLES = ((_MOVING_WELL, 1 / 3), (_STANDING_AND_FIRING, 2 / 3))
"""The ways in which the enemy might play, and how much each counts."""
NUMBER_OF_GUESSES = len(_ENEMY_STYLES)
_FARTHEST_HIDING_PLACE = 4
"""An enemy that has gone from where it was last seen is supposed to be within this many hexes of there."""

Places = dict[UnitId, dict[int, Hex]]
"""For each enemy, its hex at the start of each phase."""


class Guess(NamedTuple):
    """One way that the rest of the turn could go for the enemy."""

    battle: Battle
    """A battle made from our view, with dice of its own, in which the enemy's orders have been given."""
    places: Places
    """Where those orders take the enemies that follow a route. Only the first guess, that they move well, has them."""
    weight: float
    """How much it counts. The weights of all the guesses add up to 1."""


def guesses_at(situation: Situation, dice: Random) -> list[Guess]:
    """A guess for each of the enemy's styles, seeded by `dice`. There are none if no enemy has a place."""
    seeds = [dice.getrandbits(32) for _ in _ENEMY_STYLES]
    unordered = Battle.from_view(_supposed_view(situation), seeds[0])
    known = (enemy.unit for enemy in situation.enemies if enemy.unit.id in unordered.snapshot().things)
    sides = list(dict.fromkeys(unit.side for unit in known if unit.side))
    if not sides:
        return []
    views = [_with_real_mode(unordered.view(side), situation) for side in sides]
    guesses: list[Guess] = []
    for seed, (style, weight) in zip(seeds, _ENEMY_STYLES, strict=True):
        battle = Battle(unordered.scenario, seed, start=unordered.snapshot())
        places: Places = {}
        for their_view in views:
            for id, plan in _plans_in(their_view, style).items():
                unit = their_view.units[id]
                battle.order(unit.side, SetPlan(id, plan))
                if style is _MOVING_WELL and plan.relative_move is None:
                    places[id] = places_on(their_view, unit, plan)
        guesses.append(Guess(battle, places, weight))
    return guesses


def _supposed_view(situation: Situation) -> View:
    """The side's view, remembering only the enemies that have just left it, each in a hex that it cannot see.

    It is played as a GM's table is, which never ends. Otherwise the fall of the last enemy in view would win it.
    Every room counts as seen into, which spares the rehearsals from looking.
    """
    view = situation.view
    just_left = {enemy.unit.id: enemy.unit for enemy in situation.enemies if not enemy.in_sight}
    ghosts = []
    with_placed = view
    for ghost in view.ghosts:
        enemy = just_left.get(ghost.unit)
        if enemy and (at := _hiding_place(situation, with_placed, enemy)):
            ghosts.append(replace(ghost, at=at))
            with_placed = with_placed.with_units([enemy.having(Position(at))])
    rooms = view.board.derived(every_room)
    knowledge = {team: replace(known, rooms_seen=rooms) for team, known in view.knowledge.items()}
    return view.changed(ghosts=tuple(ghosts), knowledge=knowledge, settings=replace(view.settings, mode="table"))


def _with_real_mode(their_view: View, situation: Situation) -> View:
    """An enemy's view with the real battle's mode put back, so that its plans heed the turn limit."""
    return their_view.changed(settings=replace(their_view.settings, mode=situation.view.settings.mode))


def _hiding_place(situation: Situation, view: View, enemy: Unit) -> Hex | None:
    """The nearest hex to an enemy's last known one that has room for it in `view`, and that the team cannot see."""
    board = situation.board
    for away in range(_FARTHEST_HIDING_PLACE + 1):
        for at in ring(enemy.at, away):
            is_level = at in board and abs(board.surface_at(at) - board.surface_at(enemy.at)) <= enemy.height
            if is_level and not situation.team_sees(at) and fits(view, enemy, at):
                return at
    return None


def _plans_in(their_view: View, style: Difficulty) -> Plans:
    """The plans that an enemy side would make in one style."""
    assert their_view.side is not None
    situation = Situation(their_view, style, their_view.side)
    if not situation.squad:
        return {}
    if style.looks_ahead:
        predict_enemy_moves(situation)
    return planned(Appraisal(situation), situation.squad)
