"""Situations and questions that the tests of several rules share."""

from itertools import pairwise

from components.movement import Progress
from game.base.ids import BATTLE
from game.base.scripted_dice import ScriptedDice
from game.battle.scenes import scene_of
from game.model.edits import SetCondition, SetVitals
from game.model.scenario import Zone
from game.rules.combat.attack import line_up
from game.rules.deeds import deed_refusal, possible_deeds
from game.rules.movement.allowance import after_step
from game.rules.movement.terrain import step_cost
from game.world import World
from tests.support.skirmish import Skirmish, at, fire, put

CALM = {"rulings": {"civilian_fright": 0}}
"""Data in which civilians stand still."""
SCREEN = {at(q, r): "building" for q in (10, 11) for r in range(16)}
"""Buildings from edge to edge of the default board, so that neither part of it sees the other."""
HOME = Zone("home", (at(1), at(0)))
FAR = put("skitter", 30, 14)
"""An enemy that only keeps its side in the fight."""


def shot(battle, attack, target=2, unit=1):
    """The shot that a unit would make at another unit, given by id, or at a hex; or else the refusal."""
    return line_up(battle.scene, battle.unit(unit), attack, battle.unit(target) if isinstance(target, int) else target)


def lasered(target, *switches, data=None, act=None, **script):
    """A battle in which commando 1 has just fired at unit 2, whose type is `target`."""
    battle = Skirmish.of(put("cc", 2), put(target, 12, side="red"), switches=switches, data=data)
    battle.plan(1, act or fire("laser", 2)).script(**script).through(1)
    return battle


def trained(sr, style="occidental"):
    """Data in which a CC has a total unarmed SR of `sr`."""
    return {"units": {"cc": {"skills": {"220": sr - 9}, "style": style}}}


def fight(*units, objectives=(), **options):
    """A battle that can be won and lost, with the zone `HOME`."""
    return Skirmish.of(*units, mode="solo", objectives=tuple(objectives), zones=[HOME], **options)


def kill(battle, *units):
    """Fells some units, and runs the phase that takes note of it."""
    for unit in units:
        battle.edit(SetVitals(unit, ip=0))
    battle.advance()


def progress_along(board, gait, path=None):
    """The progress after each step along a strip, for as long as the steps are allowed."""
    progress = Progress()
    steps = []
    for a, b in pairwise(path or board.grid):
        progress = after_step(gait, progress, step_cost(board, gait, a, b))
        if progress is None:
            break
        steps.append(progress)
    return steps


def world_of(*units, systems=(), dice=None, **options):
    """The world of a battle at its first Command phase, for calling one system's functions directly."""
    battle = Skirmish.of(*units, **options)
    state = battle.snapshot()
    return World(scene_of(battle.scenario, state), state.things[BATTLE], dice or ScriptedDice(), systems)


def refusal_of(battle, deed, unit=1):
    """Why a unit cannot do a deed now, or None if it can."""
    return deed_refusal(battle.scene, battle.unit(unit), deed)


def offered(battle, kind, phase=5, unit=1):
    """The deeds of one kind that a unit's menu offers for a phase."""
    view = battle.view(battle.unit(unit).side)
    return [deed for deed in possible_deeds(view, view.units[unit], phase) if isinstance(deed, kind)]


def afflicted(battle, unit, *conditions):
    """The battle, once the GM has put a unit under some conditions."""
    for condition in conditions:
        battle.edit(SetCondition(unit, condition, on=True))
    return battle
