"""What the table's tools share: the battle, the map, the selection, and what the pointer can always do."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Protocol

from components.identity import Concealed
from game.base.hexes import Hex
from game.base.ids import EntityId
from game.draw import overlays
from game.draw.palette import DANGER, WHITE
from game.draw.scene import draw_scene
from game.draw.token_style import item_art, token_of
from game.draw.tokens import draw_item, draw_token
from game.gm.gm_session import GmSession
from game.model.orders import Conceal, Drag, Edit, Ping, Remove
from game.model.scene import View
from game.model.unit import Item, Unit
from game.rules.movement.moves import fits
from game.ui.battle.feedback import play_sound, show_refusal
from game.ui.battle.floor_plan import FloorPlan
from game.ui.battle.hover_info import draw_hover_info
from game.ui.battle.squad_panel import draw_squad
from game.ui.gm import shortcuts
from game.ui.gm.gm_order_state import GmOrderState
from game.ui.gm.players_screen import PlayersScreen
from game.ui.gm.table_map import TableMap
from game.ui.keys import Key
from game.ui.widgets import LEFT, Box, Touch, Ui
from game.ui.widgets import Item as Line

Piece = Unit | Item


class Tool(Protocol):
    """One way of working at the table. It cuts what it needs off `floor.side`, and the log has the rest."""

    label: str
    icon: str
    key: Key
    tip: str

    def frame(self, ui: Ui, floor: FloorPlan, context: "ToolContext") -> None:
        """Draws the map and the panels, and acts on the input."""


class ToolContext:
    """The GM's place."""

    def __init__(self, table: GmSession, players: PlayersScreen) -> None:
        self.table = table
        self.players = players
        self.map = TableMap(table.view)
        self.desk = GmOrderState(table)
        self.picked: EntityId | None = self.desk.selected
        """The unit or item to edit, which need not be one that takes orders."""
        self.carried: Piece | None = None
        """What is being dragged."""
        self._pressed: Piece | None = None
        self._grip = Hex(0, 0)

    @property
    def view(self) -> View:
        """The GM's view."""
        return self.table.view

    def edit(self, ui: Ui, *edits: Edit, adjusting: Hashable = None) -> bool:
        """Makes edits as one step to undo, or says why not."""
        if refusal := self.table.edit(*edits, adjusting=adjusting):
            show_refusal(ui, refusal.value)
        self.desk.catch_up()
        ui.window.redraw()
        return refusal is None

    def ping(self, ui: Ui, at: Hex) -> None:
        """Draws the players' eyes to a hex."""
        self.table.ping(Ping(at))
        self.map.ping(at, ui.window.now)
        play_sound(ui, "ping")

    def pick(self, piece: Piece, *, show: bool = False) -> None:
        """Selects a unit or an item, for orders too if it takes them."""
        self.picked = piece.id
        if isinstance(piece, Unit) and piece.side and piece.working:
            self.desk.select(piece, show=False)
        if show and piece.place is not None:
            self.map.show(piece.at)

    def pieces_at(self, at: Hex | None) -> list[Piece]:
        """All that is in a hex, from the top down."""
        if at is None:
            return []
        view = self.view
        fallen = (unit for unit in view.units.values() if unit.place == at and not unit.standing)
        lying: list[Piece] = [*(item for item in view.items.values() if item.place == at), *fallen]
        return [view.occupants[at], *lying] if at in view.occupants else lying

    def point(self, ui: Ui, box: Box, *, drags: bool = True, left_pans: bool = True) -> Touch:
        """Steers the camera, pings, and `drags` pieces. Returns what is left for the tool."""
        touch = self.map.steer(ui, box, self.view, left_pans=left_pans and self._pressed is None)
        at = self.map.hovered
        self.carried = None
        if ui.ctrl and LEFT in (touch.pressed, touch.held, touch.released):
            if touch.clicked and at is not None:
                self.ping(ui, at)
            return Touch(touch.name)
        if drags and touch.pressed == LEFT and at is not None and (pieces := self.pieces_at(at)):
            self._pressed = next((piece for piece in pieces if piece.id == self.picked), pieces[0])
            self._grip = at.minus(self._pressed.at)
        piece = self._pressed
        if touch.held != LEFT:
            self._pressed = None
        if piece is None or not touch.dragged:
            return touch
        if touch.held == LEFT:
            self.carried = piece
        elif (
            at is not None
            and at.minus(self._grip) != piece.place
            and self.edit(ui, Drag(piece.id, at.minus(self._grip)))
        ):
            self.pick(self.view.thing(piece.id) or piece)
        return Touch(touch.name)

    @contextmanager
    def on_the_ground(self, ui: Ui, box: Box, selected: int | None = None) -> Iterator[None]:
        """Draws the map. What the caller draws lies on the ground, under the units."""
        with ui.clipped(box):
            self.map.draw_ground(ui, self.view)
            yield
            draw_scene(ui.surface, self.map.camera, self.view, selected, self.map.layer.busy)
            if self.carried and (at := self.map.hovered) is not None:
                self.draw_ghost(ui, self.carried, at.minus(self._grip))

    def draw_ghost(self, ui: Ui, piece: Piece, at: Hex) -> None:
        """Shows where a piece would be put, crossed out if there is no room."""
        camera = self.map.camera
        view = self.view
        overlays.draw_hex(ui.surface, camera, at, WHITE)
        if isinstance(piece, Item):
            draw_item(ui.surface, camera, camera.centre(at), item_art(piece), 0.7)
            return
        draw_token(ui.surface, camera, camera.centre(at), token_of(view, piece)._replace(ghost=True, badges=()))
        if at not in view.board or (piece.ip and not fits(view, piece, at)):
            overlays.draw_cross(ui.surface, camera, camera.centre(at), DANGER)

    def describe_hex(self, ui: Ui, box: Box, *, with_card: bool = False) -> None:
        """Says what is under the pointer."""
        if (at := self.map.hovered) is not None:
            there = self.view.occupants.get(at)
            from_whom = self.picked if with_card and not self.carried else there.id if there else None
            draw_hover_info(ui, box, self.view, at, from_whom)

    def draw_roster(self, ui: Ui, floor: FloorPlan) -> None:
        """The units' cards and the minimap."""
        self.map.minimap(ui, floor.minimap, self.view)
        if unit := draw_squad(ui, floor.squad, self.view, self.desk.squad, self.picked, self.desk.status):
            self.pick(unit, show=True)

    def deeds_on(self, ui: Ui, piece: Piece) -> list[Line]:
        """Hiding or revealing a piece, and removing it."""
        hidden = Concealed in piece
        hide = partial(self.edit, ui, Conceal(piece.id, not hidden))
        remove = partial(self.edit, ui, Remove(piece.id))
        return [
            Line("Reveal" if hidden else "Hide", hide, "Other teams never see what is hidden.", shortcuts.HIDE),
            Line("Remove", remove, "Take it off the map.", shortcuts.REMOVE),
        ]
