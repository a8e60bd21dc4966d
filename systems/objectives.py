"""As a phase ends: who leaves the map, how the objectives stand, and whether the battle is over."""

from components.battlefield import Outcome, Scoreboard
from components.conditions import Afflictions, Condition
from components.gm import Removed, Replaced
from components.identity import Awaited, Carried, Departed, Escorted, Identity
from components.movement import Position
from components.networks import Networks
from components.plan import Plan
from components.vitals import Fallen, Life
from game.base.ids import BATTLE, UnitId
from game.base.quick_dataclass import replace
from game.model.clock import COMMAND, DEED_PHASES, PHASES_A_TURN
from game.model.events import Ended, Left, ObjectiveChanged, WalkOutBegan
from game.rules.objectives import leaves_here, progress_of
from game.rules.outcome import beaten_teams, outcome_of, team_walking_out
from game.world import Presence, World
from systems.carrying import drop_everything
from systems.knowledge import forget

_BEARS_ON_OBJECTIVES = (
    Presence,
    Fallen,
    Life,
    Afflictions,
    Carried,
    Escorted,
    Awaited,
    Identity,
    Replaced,
    Removed,
    Scoreboard,
    Outcome,
    Networks,
)


def leave_by_exits(world: World) -> None:
    """Takes off the map whoever has reached their exit."""
    scene = world.scene
    if not scene.zones or scene.clock.phase == COMMAND:
        return
    for unit in world.standing_with():
        if leaves_here(scene, unit):
            world.drop(unit.id, Position, Plan)
            world.set(unit.id, Departed(unit.at))
            world.emit(Left(unit.id))


def judge_phase(world: World) -> None:
    """Scores and judges the battle at the end of a cycle, or of a phase that changed anything that counts."""
    clock = world.clock
    cycle_ended = clock.phase in DEED_PHASES
    has_changed = world.has_changed("objectives", _BEARS_ON_OBJECTIVES)
    if _has_move_that_counts(world) or has_changed or cycle_ended:
        time_up = clock.phase == PHASES_A_TURN and clock.turn >= world.scene.settings.turn_limit
        judge(world, cycle_ended, time_up)


def _has_move_that_counts(world: World) -> bool:
    """True if anyone has moved, and that could meet a retrieval or bring an inert unit to a source of power."""
    if not world.has_changed("moves", [Position]):
        return False
    if any(objective.kind == "retrieve" for objective in world.settings.objectives):
        return True
    return any(Condition.INERT in unit.conditions for unit in world.standing_with(Afflictions))


def judge(world: World, cycle_ended: bool = False, time_up: bool = False) -> None:
    """Scores the objectives, and ends the battle if it is decided. A GM's battle goes on until the GM stops."""
    score_objectives(world, cycle_ended, time_up)
    scene = world.scene
    if scene.settings.mode == "table" or Outcome in world.battle:
        return
    if outcome := outcome_of(scene, world.battle[Scoreboard], time_up):
        world.set(BATTLE, outcome)
        world.emit(Ended(outcome))
        return
    _note_walk_out(world)
    if len(scene.settings.sides) > 2:
        _withdraw_the_beaten(world)


def _note_walk_out(world: World) -> None:
    """Keeps the scoreboard's word on who is walking out, and tells everyone when that begins."""
    scoreboard = world.battle[Scoreboard]
    team = team_walking_out(world.scene, scoreboard)
    if team != scoreboard.walking_out:
        world.set(BATTLE, replace(scoreboard, walking_out=team))
        if team:
            world.emit(WalkOutBegan())


def score_objectives(world: World, cycle_ended: bool = False, time_up: bool = False) -> None:
    """Updates the progress of every objective."""
    scene = world.scene
    scoreboard = world.battle[Scoreboard]
    progress = []
    for number, (objective, before) in enumerate(zip(scene.settings.objectives, scoreboard.objectives, strict=True)):
        now = progress_of(scene, objective, before, cycle_ended, time_up)
        if (now.done, now.state) != (before.done, before.state) and scene.clock.turn:
            world.emit(ObjectiveChanged(number, now.done, now.state))
        progress.append(now)
    if tuple(progress) != scoreboard.objectives:
        world.set(BATTLE, replace(scoreboard, objectives=tuple(progress)))


def withdraw(world: World, unit: UnitId) -> None:
    """Takes a unit out of the battle where it stands, leaving its load behind."""
    if world.unit(unit).standing:
        world.emit(Left(unit))
    drop_everything(world, unit)
    world.drop(unit, Position, Plan, Awaited)


def _withdraw_the_beaten(world: World) -> None:
    """Takes out the sides that have conceded or failed, while the others fight on."""
    scene = world.scene
    scoreboard = world.battle[Scoreboard]
    beaten = [team for team, why in beaten_teams(scene, scoreboard).items() if why.reason != "wiped_out"]
    for unit in scene.units.values():
        if (unit.standing or Awaited in unit) and (unit.side in scoreboard.conceded or scene.team_of(unit) in beaten):
            withdraw(world, unit.id)
            forget(world, unit.id)
