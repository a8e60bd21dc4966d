"""Where units start the battle: at the edge of the deployment zone that is nearest their goal, a little apart."""

from collections.abc import Iterator

from components.movement import Position
from game.ai.assignment import Assignment
from game.ai.situation import Situation
from game.base.hexes import Hex, distance
from game.base.ids import UnitId
from game.model.orders import Deploy
from game.model.scene import View
from game.model.unit import Unit, gap
from game.rules.declaring import deploy_refusal
from game.rules.movement.gait import gait_of_type
from game.rules.movement.pathfinding import distance_field
from game.rules.riding import with_riders

_SPACING = 2
"""The distance in hexes that friends try to keep from each other."""
_CROWDING_PENALTY = 2
"""A hex that is nearer a friend than that counts as this many steps farther from the goal."""


def deployment_orders(
    situation: Situation, units: list[Unit], assignments: dict[UnitId, Assignment]
) -> Iterator[Deploy]:
    """Puts each unit that has a goal as near it as the zone allows. The others stay where the scenario put them."""
    view = situation.view
    for unit in units:
        assignment = assignments[unit.id]
        if assignment.goal and assignment.step_value and unit.id not in situation.protected_ids:
            to = _best_start(view, unit, assignment, situation.deployment_zone(unit.side))
            if to != unit.at:
                view = view.with_units(with_riders(view, unit.having(Position(to))))
                yield Deploy(unit.id, to)


def _best_start(view: View, unit: Unit, assignment: Assignment, zone: tuple[Hex, ...]) -> Hex:
    """The lawful hex of the zone with the shortest walk to the goal; of equals, the nearest to where the unit is."""
    board = view.board
    steps_to_goal = distance_field(board, gait_of_type(unit.type, board), assignment.goal)
    friends = [other for other in view.standing if other.id != unit.id and view.team_of(other) == view.team_of(unit)]

    def rank(at: Hex) -> tuple[float, int]:
        steps = max(steps_to_goal.item(board.index(at)), assignment.within)
        if any(gap(other, at) < _SPACING + unit.radius for other in friends):
            steps += _CROWDING_PENALTY
        return steps, distance(at, unit.at)

    return next((at for at in sorted(zone, key=rank) if not deploy_refusal(view, unit, at)), unit.at)
