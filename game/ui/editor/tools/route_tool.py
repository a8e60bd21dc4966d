"""Draws the selected unit's patrol route. It has no button: the unit's card starts it, over any other tool."""

from game.base.hexes import Hex
from game.draw.overlays import draw_hex
from game.draw.palette import POWER
from game.editor.patrol_routes import duty_of, route_of, with_route
from game.editor.placement import unit_radius
from game.model.gait import Gait
from game.rules.movement.terrain import can_stand
from game.ui.editor.tools.tool import Tool
from game.ui.widgets import Touch, Ui


class RouteTool(Tool):
    """Each click adds a point to the route, and a right click takes the last one off."""

    hint = "Click each point of the route · right-click takes one back · Enter when done"

    def is_available(self) -> bool:
        """True while a patrol is selected, and its route is being drawn."""
        unit = self.state.selected_piece
        return unit is not None and duty_of(unit) == "patrol" and self.state.routing_index == self.state.selected_index

    def handle_mouse(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        state = self.state
        unit = state.selected_piece
        assert unit
        board = state.draft.board
        route = route_of(unit, board.grid)
        if ui.pressed("enter") or ui.pressed("escape") or (touch.clicked and at == unit.hexes[0] and route):
            state.routing_index = None
        elif touch.right_clicked:
            state.replace_selected(with_route(unit, route[:-1], board.grid), "Route")
        elif touch.clicked and at is not None and at not in (unit.hexes[0], *route[-1:]):
            if can_stand(board, Gait(radius=unit_radius(state.draft, state.draft.type_of(unit))), at):
                state.replace_selected(with_route(unit, (*route, at), board.grid), "Route")
            else:
                ui.window.toast("It cannot stand there.")

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        if at is not None:
            draw_hex(ui.surface, self.state.camera, at, POWER)
