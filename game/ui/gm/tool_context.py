"""What all of the GM's tools work on: the session, the map and the selection, with dragging and pinging."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import partial

from components.identity import Concealed
from game.base.hexes import Hex
from game.base.ids import EntityId
from game.draw import overlays
from game.draw.palette import DANGER, WHITE
from game.draw.scene import draw_scene
from game.draw.token_style import item_art, token_of
from game.draw.tokens import draw_item, draw_token
from game.gm.gm_session import GmSession
from game.model.edits import Conceal, Drag, Edit, Ping, Remove
from game.model.scene import View
from game.model.unit import Item, Unit
from game.rules.riding import can_be_put, riders_of
from game.ui.battle.floor_plan import FloorPlan
from game.ui.battle.hover_info import draw_hover_info
from game.ui.battle.panel_cache import draw_cached
from game.ui.battle.squad_panel import draw_squad
from game.ui.gm import shortcuts
from game.ui.gm.checks_dialog import RollChoices
from game.ui.gm.gm_order_state import GmOrderState
from game.ui.gm.players_screen import PlayersScreen
from game.ui.gm.table_map import TableMap
from game.ui.widgets import LEFT, Box, Touch, Ui
from game.ui.widgets import Item as MenuItem

Piece = Unit | Item
"""Anything that the GM can select, drag, hide or remove."""


class ToolContext:
    """The state that lasts from one tool to the next, and the drawing and input that the tools have in common."""

    def __init__(self, session: GmSession, players_screen: PlayersScreen) -> None:
        self.session = session
        self.players_screen = players_screen
        self.map = TableMap(session.view)
        self.orders = GmOrderState(session)
        self.selected_id: EntityId | None = self.orders.selected
        """The unit or item to edit. Unlike `orders.selected`, it need not be a unit that can take orders."""
        self.roll_choices = RollChoices()
        self.rule_tab = ""
        """The id of the rule whose tab was last open under Optional rules."""
        self.dragged: Piece | None = None
        """The piece that is being dragged in this frame."""
        self._pressed: Piece | None = None
        """The piece on which the left button went down, until the button is let go."""
        self._grab_offset = Hex(0, 0)
        """From that piece's centre to the hex that was pressed. They differ for a large unit."""

    @property
    def view(self) -> View:
        """The GM's view."""
        return self.session.view

    def reset_orders(self) -> None:
        """Starts the giving of orders afresh, with the same unit selected."""
        self.orders = GmOrderState(self.session, self.orders.selected)

    def edit(self, ui: Ui, *edits: Edit, merge_key: Hashable = None) -> bool:
        """Makes edits as `GmSession.edit` does, and returns True. If one is refused, tells the GM why."""
        refusal = self.session.edit(*edits, merge_key=merge_key)
        if refusal:
            ui.show_refusal(refusal.value)
        self.orders.refresh()
        ui.window.redraw()
        return refusal is None

    def ping(self, ui: Ui, at: Hex) -> None:
        """Flashes rings round a hex, in both windows."""
        self.session.ping(Ping(at))
        self.map.start_ping(at, ui.window.now)
        ui.play_sound("ping")

    def select(self, piece: Piece, *, show: bool = False) -> None:
        """Selects a piece to edit, and to order if it takes orders. With `show`, the map brings it into the picture."""
        self.selected_id = piece.id
        if isinstance(piece, Unit) and piece.side and piece.takes_orders:
            self.orders.select(piece, show=False)
        if show and piece.place is not None:
            self.map.show(piece.at)

    def pieces_at(self, at: Hex) -> list[Piece]:
        """All that is in a hex: the unit that stands there and its riders, then items, then fallen units."""
        view = self.view
        pieces: list[Piece] = []
        if at in view.occupants:
            pieces += [view.occupants[at], *filter(lambda rider: rider.standing, riders_of(view, view.occupants[at]))]
        pieces += [item for item in view.items.values() if item.place == at]
        pieces += [unit for unit in view.units.values() if unit.place == at and not unit.standing]
        return pieces

    def hide_and_remove_items(self, ui: Ui, piece: Piece) -> list[MenuItem]:
        """Two menu lines for a piece: one that hides or reveals it, and one that removes it."""
        is_hidden = Concealed in piece
        toggle_hidden = partial(self.edit, ui, Conceal(piece.id, not is_hidden))
        remove = partial(self.edit, ui, Remove(piece.id))
        label = "Reveal" if is_hidden else "Hide"
        return [
            MenuItem(label, toggle_hidden, "Other teams never see what is hidden.", shortcuts.HIDE),
            MenuItem("Remove", remove, "Take it off the map.", shortcuts.REMOVE),
        ]

    def handle_pointer(self, ui: Ui, box: Box, *, drags_pieces: bool = True, left_pans: bool = True) -> Touch:
        """Steers the camera, pings on a Ctrl-click and drags pieces. Returns the input, or none if it was used up."""
        touch = self.map.steer(ui, box, self.view, left_pans=left_pans and self._pressed is None)
        no_input = Touch(touch.name)
        at = self.map.hovered
        self.dragged = None
        if ui.ctrl and LEFT in (touch.pressed, touch.held, touch.released):
            if touch.clicked and at is not None:
                self.ping(ui, at)
            return no_input
        if drags_pieces and touch.pressed == LEFT and at is not None:
            self._grab_piece_at(at)
        piece = self._pressed
        if touch.held != LEFT:
            self._pressed = None
        if piece is None or not touch.dragged:
            return touch
        if touch.held == LEFT:
            self.dragged = piece
        elif at is not None:
            self._drop(ui, piece, at.minus(self._grab_offset))
        return no_input

    @contextmanager
    def drawing_map(self, ui: Ui, box: Box, selected: int | None = None) -> Iterator[None]:
        """Draws the map and its pieces. What is drawn inside the `with` block goes over the ground and under them."""
        with ui.clipped(box):
            self.map.draw_ground(ui, self.view)
            yield
            if not ui.has_key_or_click:
                draw_scene(ui.surface, self.map.camera, self.view, selected, self.map.layer.busy)
            if self.dragged and self.map.hovered is not None:
                self.draw_ghost(ui, self.dragged, self.map.hovered.minus(self._grab_offset), self.view)

    def draw_ghost(self, ui: Ui, piece: Piece, at: Hex, view: View) -> None:
        """Draws a faint copy of a piece where it would be put, crossed out if `view` has no room."""
        camera = self.map.camera
        centre = camera.centre(at)
        overlays.draw_hex(ui.surface, camera, at, WHITE)
        if isinstance(piece, Item):
            draw_item(ui.surface, camera, centre, item_art(piece), opacity=0.7)
            return
        draw_token(ui.surface, camera, centre, token_of(view, piece)._replace(ghost=True, badges=()))
        needs_room = piece.ip != 0
        if at not in view.board or (needs_room and not can_be_put(view, piece, at)):
            overlays.draw_cross(ui.surface, camera, centre, DANGER)

    def draw_hover_info(self, ui: Ui, box: Box, *, with_unit_card: bool = False) -> None:
        """Describes the hex under the pointer. `with_unit_card` adds a card for any unselected unit in it."""
        at = self.map.hovered
        if at is None:
            return
        # `draw_hover_info` gives no card to the unit that it is told is selected.
        if with_unit_card and not self.dragged:
            selected_id = self.selected_id
        else:
            occupant = self.view.occupants.get(at)
            selected_id = occupant.id if occupant else None
        draw_hover_info(ui, box, self.view, at, selected_id)

    def draw_cards_and_minimap(self, ui: Ui, floor: FloorPlan) -> None:
        """Draws the left-hand column, and selects a unit whose card is clicked."""
        self.map.minimap(ui, floor.minimap, self.view)
        depends = (self.view, self.orders, self.selected_id, dict(self.session.players))
        draw_cached(ui, "table squad", floor.squad, depends, partial(self._draw_cards, ui))

    def _draw_cards(self, ui: Ui, box: Box) -> None:
        if unit := draw_squad(ui, box, self.view, self.orders.squad, self.selected_id, self.orders.status):
            self.select(unit, show=True)

    def _grab_piece_at(self, at: Hex) -> None:
        """Gets ready to drag the selected piece if that is in the hex, or else the topmost one there."""
        if pieces := self.pieces_at(at):
            self._pressed = next((piece for piece in pieces if piece.id == self.selected_id), pieces[0])
            self._grab_offset = at.minus(self._pressed.at)

    def _drop(self, ui: Ui, piece: Piece, destination: Hex) -> None:
        """Moves a dragged piece, and selects it unless the move is refused."""
        if destination != piece.place and self.edit(ui, Drag(piece.id, destination)):
            self.select(self.view.thing(piece.id) or piece)
