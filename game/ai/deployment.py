"""Where to start: at the front of the deployment zone, a little apart."""

from collections.abc import Iterator

from components.movement import Position
from game.ai.appraisal import Appraisal
from game.ai.duty import Duty
from game.base.hexes import Hex, distance
from game.model.orders import Deploy
from game.model.scene import View
from game.model.unit import Unit, gap
from game.rules.declaring import deploy_refusal
from game.rules.gait import gait_of_type
from game.rules.pathfinding import distance_field

_APART = 2


def deploy(appraisal: Appraisal, units: list[Unit], duties: dict[int, Duty]) -> Iterator[Deploy]:
    """Puts each unit with a goal as near it as the zone allows. The others stay where the scenario has them."""
    view = appraisal.view
    for unit in units:
        duty = duties[unit.id]
        if duty.goal and duty.pull and unit.id not in appraisal.situation.wards:
            to = _best_start(view, unit, duty)
            if to != unit.at:
                view = view.supposing([unit.having(Position(to))])
                yield Deploy(unit.id, to)


def _best_start(view: View, unit: Unit, duty: Duty) -> Hex:
    board, zone = view.board, view.hexes_of(view.terms.sides[unit.side].deploy)
    field = distance_field(board, gait_of_type(unit.type, board), duty.goal)
    friends = [other for other in view.standing if other.id != unit.id and view.team_of(other) == view.team_of(unit)]

    def unfitness(at: Hex) -> tuple[float, int]:
        crowded = any(gap(other, at) < _APART + unit.radius for other in friends)
        return max(field.item(board.index(at)), duty.within) + _APART * crowded, distance(at, unit.at)

    return next((at for at in sorted(zone, key=unfitness) if not deploy_refusal(view, unit, at)), unit.at)
