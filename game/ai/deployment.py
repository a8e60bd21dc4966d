"""Where to start: at the front of the deployment zone, a little apart."""

from collections.abc import Iterator

from components.movement import Position
from game.ai.appraisal import Appraisal
from game.ai.assignment import Assignment
from game.base.hexes import Hex, distance
from game.model.orders import Deploy
from game.model.scene import View
from game.model.unit import Unit, gap
from game.rules.declaring import deploy_refusal
from game.rules.movement.gait import gait_of_type
from game.rules.movement.pathfinding import distance_field

_APART = 2


def deploy(appraisal: Appraisal, units: list[Unit], assignments: dict[int, Assignment]) -> Iterator[Deploy]:
    """Puts each unit with a goal as near it as the zone allows. The others stay where the scenario has them."""
    view = appraisal.view
    for unit in units:
        assignment = assignments[unit.id]
        if assignment.goal and assignment.pull and unit.id not in appraisal.situation.wards:
            to = _best_start(view, unit, assignment)
            if to != unit.at:
                view = view.supposing([unit.having(Position(to))])
                yield Deploy(unit.id, to)


def _best_start(view: View, unit: Unit, assignment: Assignment) -> Hex:
    board = view.board
    zone = view.hexes_of(view.settings.sides[unit.side].deploy)
    field = distance_field(board, gait_of_type(unit.type, board), assignment.goal)
    friends = [other for other in view.standing if other.id != unit.id and view.team_of(other) == view.team_of(unit)]

    def unfitness(at: Hex) -> tuple[float, int]:
        crowded = any(gap(other, at) < _APART + unit.radius for other in friends)
        return max(field.item(board.index(at)), assignment.within) + _APART * crowded, distance(at, unit.at)

    return next((at for at in sorted(zone, key=unfitness) if not deploy_refusal(view, unit, at)), unit.at)
