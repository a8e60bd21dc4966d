"""What the table needs of a tool, and the layout that the tools share in the bottom panel."""

from typing import Protocol

from game.draw.palette import MUTED, Colour
from game.ui.battle.floor_plan import FloorPlan
from game.ui.gm.tool_context import ToolContext
from game.ui.keys import Key
from game.ui.widgets import Box, Ui


class TableTool(Protocol):
    """One of the GM's tools. The four attributes describe its button in the tool bar."""

    label: str
    icon: str
    key: Key
    tip: str

    def frame(self, ui: Ui, floor: FloorPlan, context: ToolContext) -> None:
        """Draws the map and the panels, and acts on the input. The log gets whatever is left of `floor.side`."""


def second_row(floor: FloorPlan) -> Box:
    """The place for a second row of controls, below `floor.bar`."""
    return Box(floor.sums.x, floor.sums.y + 12, floor.sums.w, 32)


def draw_hint(ui: Ui, floor: FloorPlan, hint: str, colour: Colour = MUTED) -> None:
    """Draws a line of advice at the foot of the bottom panel."""
    ui.text(floor.track.cut_bottom(22), hint, 13, colour)
