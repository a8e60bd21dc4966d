"""The row of buttons above the GM's map: the tools, the declarations grid, and handing a side to the computer."""

from functools import partial

from game.model.clock import DEPLOYMENT
from game.model.scenario import HUMAN
from game.model.scene import View
from game.ui.gm import shortcuts
from game.ui.gm.labels import PLAYER_LABELS
from game.ui.gm.tool_context import ToolContext
from game.ui.gm.tools.add_tool import AddTool
from game.ui.gm.tools.edit_tool import EditTool
from game.ui.gm.tools.fog_tool import FogTool
from game.ui.gm.tools.measure_tool import MeasureTool
from game.ui.gm.tools.order_tool import OrderTool
from game.ui.gm.tools.players_tool import PlayersTool
from game.ui.gm.tools.plot_tool import PlotTool
from game.ui.gm.tools.tool import TableTool
from game.ui.widgets import Box, Item, Ui

TOOL_BAR_HEIGHT = 42
_GRID_ICON = "M3 5h18v14H3zM3 10h18M3 14.5h18M9 5v14"
_CHIP_ICON = "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4"


class ToolBar:
    """Holds the tools, and knows which one is in use."""

    def __init__(self) -> None:
        self.order_tool = OrderTool()
        self._edit_tool = EditTool()
        self._add_tool = AddTool()
        self._tools: list[TableTool] = [
            self.order_tool,
            self._edit_tool,
            self._add_tool,
            MeasureTool(),
            FogTool(),
            PlayersTool(),
            PlotTool(),
        ]
        self.tool: TableTool = self.order_tool
        """The tool in use."""
        self.shows_declarations = False

    @property
    def is_about_players(self) -> bool:
        """True if the tool in use is one of those that control what the players see."""
        return isinstance(self.tool, FogTool | PlayersTool)

    def choose_first_tool(self, view: View) -> None:
        """Chooses the tool that a GM needs first on a battle that has just been put on the table."""
        if view.clock != DEPLOYMENT:
            self.tool = self.order_tool
        elif view.units:
            self.tool = self._edit_tool
        else:
            self.tool = self._add_tool

    def leave_order_tool(self) -> None:
        """If the Orders tool is in use, changes to Edit. No orders can be given during set-up."""
        if self.tool is self.order_tool:
            self.tool = self._edit_tool

    def draw(self, ui: Ui, box: Box, context: ToolContext, *, is_playing: bool) -> None:
        """Draws the bar, and acts on its buttons. `is_playing` is True while phases are being played back."""
        ui.fill(box)
        ui.rule(box, "bottom")
        row = box.inset(6)
        can_give_orders = is_playing or not context.orders.deploying
        for tool in self._tools:
            disabled = "Begin the battle first." if tool is self.order_tool and not can_give_orders else ""
            self._draw_tool_button(ui, row, tool, disabled)
        _draw_computer_button(ui, row, context)
        self._draw_declarations_button(ui, row)

    def _draw_tool_button(self, ui: Ui, row: Box, tool: TableTool, disabled: str) -> None:
        if ui.button(
            row.cut_left(_button_width(ui, tool.label, tool.icon), 2),
            tool.label,
            icon=tool.icon,
            key=tool.key,
            tip=tool.tip,
            selected=tool is self.tool,
            style="quiet",
            disabled=disabled,
        ):
            self.tool = tool

    def _draw_declarations_button(self, ui: Ui, row: Box) -> None:
        if ui.button(
            row.cut_right(min(row.w, _button_width(ui, "Declarations", _GRID_ICON))),
            "Declarations",
            icon=_GRID_ICON,
            key=shortcuts.DECLARATIONS,
            tip="Everyone's turn, phase by phase, in one grid.",
            selected=self.shows_declarations,
            style="quiet",
        ):
            self.shows_declarations = not self.shows_declarations


def _button_width(ui: Ui, label: str, icon: str) -> float:
    """A little less than a button's usual width, so that all of them fit in the smallest window."""
    return ui.button_width(label, icon=icon) - 10


def _draw_computer_button(ui: Ui, row: Box, context: ToolContext) -> None:
    box = row.cut_right(_button_width(ui, "Computer", _CHIP_ICON), 2)
    tip = "Hand a side to the computer."
    is_in_use = any(player != HUMAN for player in context.session.players.values())
    if ui.button(box, "Computer", icon=_CHIP_ICON, key=shortcuts.COMPUTER, tip=tip, style="quiet", selected=is_in_use):
        ui.menu(box, _side_player_items(context))


def _side_player_items(context: ToolContext) -> list[Item]:
    """A menu line for each side and each player that it could be given to."""

    def give_side(side: str, player: str) -> None:
        context.session.set_side_player(side, player)
        context.reset_orders()

    items = []
    for side, present_player in context.session.players.items():
        for player in PLAYER_LABELS:
            who = "you" if player == HUMAN else f"computer, {player}"
            label = f"{context.view.settings.title_of(side)}: {who}"
            items.append(Item(label, partial(give_side, side, player), ticked=player == present_player))
    return items
