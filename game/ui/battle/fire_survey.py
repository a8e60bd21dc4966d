"""The lines of fire from the hex under the pointer, worked out a few enemies at a time so that no frame is slow."""

from itertools import islice

from game.base.hexes import Hex
from game.base.ids import UnitId
from game.model.orders import Refusal
from game.model.scene import View
from game.planning.lines_of_fire import LinesOfFire, lines_of_fire_at
from game.text.numbers import count

ENEMIES_A_FRAME = 6


class FireSurvey:
    """The lines of fire between a unit, if it stood in a hex, and each enemy. `lines` has those found so far."""

    def __init__(self, view: View, unit_id: UnitId, at: Hex) -> None:
        self.lines: list[LinesOfFire] = []
        self.is_complete = False
        self._remaining = lines_of_fire_at(view, view.units[unit_id], at)

    def do_more(self) -> None:
        """Does one frame's share of the work."""
        found = list(islice(self._remaining, ENEMIES_A_FRAME))
        self.lines += found
        self.is_complete = len(found) < ENEMIES_A_FRAME

    def summary(self) -> str:
        """How many enemies the unit could shoot, and how many could shoot back. It is empty if none is known."""
        if not self.lines:
            return ""
        targets = [line for line in self.lines if line.can_shoot]
        threats = [line for line in self.lines if line.can_be_shot]
        targets_words = count(len(targets), "target") if targets else "no targets"
        if threats:
            cover = ", with cover" if all(line.has_cover for line in threats) else ""
            return f"{targets_words}, {len(threats)} can shoot back{cover}"
        why_not = targets[0].enemy_refusal if targets else None
        if why_not is None:
            return f"{targets_words}, none can shoot back"
        reason = "too far for it" if why_not is Refusal.OUT_OF_RANGE else "it has no clear line"
        return f"{targets_words}, none can shoot back ({reason})"
