"""The player of the tutorial's aliens, who do just what the lessons say that they will."""

from components.actions import Attack
from components.plan import Plan, RelativeMove
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.model.clock import COMMAND, in_cycle
from game.model.orders import Order, SetPlan
from game.model.scene import View
from game.model.unit import Unit

ALIENS = "aliens"
FINAL_TEST_TAG = "test"
"""The tag of the aliens of the last lesson."""


@dataclass(frozen=True)
class TutorialAliens:
    """Armed aliens stand and fire in both cycles. Those of the final test also close in on the `pupil`."""

    pupil: UnitId

    def orders(self, view: View) -> list[Order]:
        """A plan for each armed alien, in the Command phase."""
        if view.clock.phase != COMMAND:
            return []
        armed = [unit for unit in view.squad if unit.standing and unit.type.weapons]
        return [SetPlan(unit.id, self._plan(view, unit)) for unit in armed]

    def _plan(self, view: View, unit: Unit) -> Plan:
        weapon = unit.type.weapons[0]
        phase = view.game_data.weapons[weapon].phase
        attacks = tuple(Attack(in_cycle(phase, cycle), weapon=weapon) for cycle in (1, 2))
        pursuit = RelativeMove(self.pupil) if unit.identity.tag == FINAL_TEST_TAG else None
        return Plan(attacks, relative_move=pursuit)
