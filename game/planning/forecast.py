"""What a plan will do, phase by phase, if nothing gets in its way."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from components.battlefield import Clock
from components.movement import Position, Progress
from components.plan import Act, Deed, Running, Step
from game.base.hexes import Hex
from game.model.clock import COMMAND, PHASES
from game.model.modifiers import Modifier, Modifiers, total
from game.model.scene import Scene, View
from game.model.unit import Unit
from game.rules.combat.attack import Shot, shot_at
from game.rules.combat.targeting import choose_shot
from game.rules.deeds import deed_preview
from game.rules.movement.allowance import allowance_parts
from game.rules.movement.gait import gait_of, penalty_of
from game.rules.movement.moves import Move, follows_route, may_move, relative_steps, try_move
from game.rules.programs import UPKEEP, program_cost, programs_of


class PhaseForecast(NamedTuple):
    """One phase: the hex that the unit starts it in, and its action or its moves."""

    at: Hex
    act: Act | None
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Forecast:
    """The rest of a unit's turn, supposing that every action not marked `skip` is done and no unit blocks it."""

    phases: dict[int, PhaseForecast]
    end: Hex
    progress: Progress
    left: tuple[Step, ...]
    """The steps that do not fit in this turn."""
    allowance: Modifiers
    power: Modifiers
    """The PU still to be spent, as positive numbers."""
    free_steps: int
    """How many more steps would fit in the phases after the route ends."""
    free_phases: tuple[int, ...]
    """The phases after the route ends that have neither an action nor a move, and so could hold a leap."""

    @property
    def pu(self) -> int:
        """All the PU still to be spent."""
        return total(self.power)

    @property
    def moves(self) -> list[Move]:
        """Every move, in order."""
        return [move for phase in self.phases.values() for move in phase.moves]


def forecast(scene: Scene, unit: Unit) -> Forecast:
    """Plays a unit's plan forward from now to the end of the turn."""
    gait = gait_of(scene, unit)
    plan = unit.plan
    board = scene.board
    power: Counter[str] = Counter()
    if scene.clock.phase == COMMAND and unit.is_cc and unit.working:
        power["upkeep"] = UPKEEP
        power.update({program.replace("_", " "): program_cost(scene, program) for program in plan.programs})
    steps = _route(scene, unit)
    at = unit.at
    progress = unit.progress
    phases = {}
    room: dict[int, int] = {}
    for phase in PHASES[max(scene.clock.phase, 1) - 1 :]:
        start = at
        act = unit.action_in(phase)
        moves: list[Move] = []
        if act and act.skip:
            gait = replace(gait, penalty=gait.penalty - penalty_of(scene, act))
        elif act:
            power[_label(scene, act)] += _price(scene, unit.having(Position(at)), act)
            phases[phase] = PhaseForecast(start, act, ())
            continue
        while steps and len(moves) < gait.step_cap and steps[0].not_before <= phase and not (moves and steps[0].leap):
            move = try_move(board, gait, at, progress, steps[0], max(0, unit.pu - power.total()), plan.buy)
            if move is None:
                break
            power["leap"] += move.leap.pu if move.leap else 0
            power["bought movement"] += move.progress.bought - progress.bought
            at = move.to
            progress = move.progress
            steps = steps[1:]
            moves.append(move)
            if move.leap:
                break
        phases[phase] = PhaseForecast(start, act, tuple(moves))
        if not steps and may_move(unit):
            room[phase] = 0 if moves and moves[0].leap else gait.step_cap - len(moves)
    spending = tuple(Modifier(label, pu, "power") for label, pu in power.items() if pu)
    idle = tuple(phase for phase in room if not phases[phase].moves)
    return Forecast(phases, at, progress, steps, allowance_parts(gait, progress), spending, sum(room.values()), idle)


def rehearse(view: View, phase: int) -> View:
    """The view with the squad where its plans will have taken it when `phase` begins; past 10, at the turn's end."""
    if phase <= view.clock.phase:
        return view
    moved = []
    for unit in view.squad:
        if unit.standing:
            ahead = forecast(view, unit)
            at = ahead.phases[phase].at if phase in ahead.phases else ahead.end
            moved.append(unit.having(Position(at), Running(programs_of(view, unit))))
    return replace(view.supposing(moved), clock=Clock(view.clock.turn, min(phase, PHASES[-1])))


def _route(scene: Scene, unit: Unit) -> tuple[Step, ...]:
    """A unit's own steps, and then those that its shadow would add from their end."""
    if not may_move(unit):
        return ()
    if not follows_route(unit):
        return relative_steps(scene, unit)
    steps = unit.plan.steps
    return steps + relative_steps(scene, unit.having(Position(steps[-1].to))) if unit.plan.relative_move else steps


def _label(scene: Scene, act: Act) -> str:
    return scene.game_data.weapons[act.weapon].name.lower() if act.deed is Deed.ATTACK else act.deed.replace("_", " ")


def _price(scene: Scene, unit: Unit, act: Act) -> int:
    if not unit.is_cc:
        return 0
    if act.deed is not Deed.ATTACK:
        return deed_preview(scene, unit, act).pu
    preferred = scene.unit(act.target)
    if preferred and preferred.standing:
        return shot_at(scene, unit, act, preferred).pu
    if scene.game_data.weapons[act.weapon].pu_per_metre and isinstance(shot := choose_shot(scene, unit, act), Shot):
        return shot.pu
    return shot_at(scene, unit, act, unit.at).pu
