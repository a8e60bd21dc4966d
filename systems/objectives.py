"""As a phase ends: who leaves the map, how the objectives stand, and whether the battle is over."""

from components.battlefield import Outcome, Scoreboard
from components.identity import Awaited, Departed
from components.movement import Position
from components.plan import Plan
from game.base.ids import BATTLE
from game.model.clock import COMMAND, DEED_PHASES, PHASES_A_TURN
from game.model.events import Ended, Left, ObjectiveChanged
from game.rules.objectives import beaten_teams, leaves_here, outcome_of, progress_of
from game.world import World
from systems.line_of_sight import forget
from systems.objects import drop_everything


def leave(world: World) -> None:
    """Takes off the map whoever has reached their exit."""
    scene = world.scene
    for unit in scene.standing if scene.zones and scene.clock.phase != COMMAND else ():
        if leaves_here(scene, unit):
            world.drop(unit.id, Position, Plan)
            world.set(unit.id, Departed(unit.at))
            world.emit(Left(unit.id))


def run(world: World) -> None:
    """Judges the battle at the end of a phase."""
    clock = world.clock
    settings = world.scenario.settings
    time_up = clock.phase == PHASES_A_TURN and clock.turn >= settings.turn_limit
    judge(world, cycle_ended=clock.phase in DEED_PHASES, time_up=time_up)


def judge(world: World, cycle_ended: bool = False, time_up: bool = False, decides: bool = True) -> None:
    """Updates the standings and sets the outcome, if there is one. A table battle goes on until the GM stops."""
    scene = world.scene
    before = world.battle[Scoreboard]
    pairs = list(zip(scene.settings.objectives, before.objectives, strict=True))
    now = tuple(progress_of(scene, objective, was, cycle_ended, time_up) for objective, was in pairs)
    for number, (was, standing) in enumerate(zip(before.objectives, now, strict=True)):
        if (standing.done, standing.state) != (was.done, was.state) and scene.clock.turn:
            world.emit(ObjectiveChanged(number, standing.done, standing.state))
    if now != before.objectives:
        world.change(BATTLE, Scoreboard, objectives=now)
    if not decides or scene.settings.mode == "table" or Outcome in world.battle:
        return
    if outcome := outcome_of(scene, now, before.conceded, time_up):
        world.set(BATTLE, outcome)
        world.emit(Ended(outcome))
    elif len(scene.settings.sides) > 2:
        beaten = [team for team, why in beaten_teams(scene, now, before.conceded).items() if why.reason != "wiped_out"]
        for unit in scene.units.values():
            if (unit.standing or Awaited in unit) and (unit.side in before.conceded or scene.team_of(unit) in beaten):
                withdraw(world, unit.id)
                forget(world, unit.id)


def withdraw(world: World, unit: int) -> None:
    """Takes a unit out of the battle where it stands, leaving its load."""
    if world.unit(unit).standing:
        world.emit(Left(unit))
    drop_everything(world, unit)
    world.drop(unit, Position, Plan, Awaited)
