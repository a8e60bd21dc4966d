"""Makes the checks and free rolls that a GM calls for. They change nothing but the log."""

import math

from components.gm import RollsCalled
from game.base.dice import Faces, Occasion, d10x
from game.base.ids import BATTLE
from game.model.edits import MOST_DICE, MOST_SIDES, CallCheck, RollDice
from game.model.events.gm_rolls import CheckCalled, DiceRolled
from game.model.orders import Refusal
from game.rules.stats import check_score, stat_scores
from game.world import World

_BAD_DICE = Refusal("Those dice cannot be thrown")


def call_check(world: World, call: CallCheck) -> Refusal | None:
    """Has a unit make a check, or says why not."""
    unit = world.scene.unit(call.unit)
    if unit is None or (isinstance(call.subject, str) and call.subject not in stat_scores(unit)):
        return Refusal.UNKNOWN
    faces = _faces(world, 2, 10, call.faces)
    if faces is None:
        return _BAD_DICE
    score = check_score(world.scene, unit, call.subject) + call.modifier
    world.emit(CheckCalled(call.title, faces, call.modifier, call.secret, unit.id, score, d10x(faces) <= score))
    return None


def roll_dice(world: World, roll: RollDice) -> Refusal | None:
    """Makes a free roll, or says why not."""
    faces = _faces(world, roll.count, roll.sides, roll.faces)
    if faces is None:
        return _BAD_DICE
    total = (math.prod(faces) if roll.multiplied else sum(faces)) + roll.modifier
    world.emit(DiceRolled(roll.title, faces, roll.modifier, roll.secret, roll.sides, roll.multiplied, total))
    return None


def _faces(world: World, count: int, sides: int, real_faces: Faces) -> Faces | None:
    """The real dice if there are any, or else the battle's. None if there can be no such roll."""
    if not (0 < count <= MOST_DICE and 1 < sides <= MOST_SIDES):
        return None
    if real_faces:
        return real_faces if len(real_faces) == count and all(0 < face <= sides for face in real_faces) else None
    so_far = world.battle.get_or_default(RollsCalled).dice
    world.set(BATTLE, RollsCalled(so_far + count))
    occasions = (Occasion(0, 0, BATTLE, "the GM's", number) for number in range(so_far, so_far + count))
    return tuple(world.dice.roll(occasion, sides, 1)[0] for occasion in occasions)
