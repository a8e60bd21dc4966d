"""The dialog that adds columns and rows at the map's edges, or cuts them off."""

import pygame

from game.draw.ground.painter import MapArt, paint_thumbnail
from game.draw.palette import ACCENT, CARD, DANGER, INK, MUTED
from game.editor.resizing import resize_refusal, resized
from game.files.tmx.layout import MOST_HEXES
from game.files.tmx.resizing import Margins
from game.ui.dialogs import Dialog
from game.ui.editor import forms
from game.ui.editor.editor_state import EditorState
from game.ui.widgets import Box, Ui

THUMBNAIL_SIZE = 640, 480


class ResizeDialog(Dialog):
    """Shows the map inside its new edges, and resizes it as one edit."""

    title = "Resize the map"
    size = (760, 440)

    def __init__(self, state: EditorState, art: MapArt | None) -> None:
        self.state = state
        self.margins = Margins()
        self._refusal = ""
        self._thumbnail = paint_thumbnail(state.draft.board, THUMBNAIL_SIZE, art)

    def body(self, ui: Ui, box: Box) -> None:
        draft = self.state.draft
        refusal = self._refusal if any(self.margins) else "Add or cut off some hexes first."
        accepted = self.footer(ui, box, "Resize", tip="Everything on the map stays together.", disabled=refusal)
        self._options(ui, box.cut_left(250, 20))
        self._draw_preview(ui, box)
        if accepted and not self._refusal:
            self.state.session.change(resized(draft, self.margins), "Resize the map")
            self.state.selected_index = None
            ui.window.close(self)

    def _options(self, ui: Ui, box: Box) -> None:
        tip = "How many hexes to add at this edge. A number below 0 cuts them off."
        amounts = [
            forms.number_row(ui, box, edge.title(), amount, -MOST_HEXES, MOST_HEXES, step=2, tip=tip)
            for edge, amount in self.margins._asdict().items()
        ]
        if Margins(*amounts) != self.margins:
            self.margins = Margins(*amounts)
            self._refusal = resize_refusal(self.state.draft, self.margins)
            ui.window.redraw()
        box.cut_top(6)
        if self._refusal:
            ui.paragraph(box, self._refusal, 13, DANGER)
            return
        grid = self.margins.resized(self.state.draft.board.grid)
        ui.text(box.cut_top(26), f"{grid.columns} × {grid.rows} hexes", bold=True)
        ui.paragraph(box, "A number below 0 cuts hexes off. A change at the left or top renumbers them.", 13, MUTED)

    def _draw_preview(self, ui: Ui, box: Box) -> None:
        """Draws the map as it is, and the outline of what it would be."""
        ui.panel(box, INK)
        grid = self.state.draft.board.grid
        old = pygame.FRect((0, 0), grid.extent)
        column_width = old.w / grid.columns
        row_height = old.h / grid.rows
        new_grid = self.margins.resized(grid)
        corner = -self.margins.left * column_width, -self.margins.top * row_height
        new = pygame.FRect(corner, (max(0, new_grid.columns) * column_width, max(0, new_grid.rows) * row_height))
        both = old.union(new)
        room = ui.px(box.inset(12))
        scale = min(room.w / both.w, room.h / both.h)

        def on_screen(rect: pygame.FRect) -> pygame.Rect:
            left = room.centerx + (rect.x - both.centerx) * scale
            top = room.centery + (rect.y - both.centery) * scale
            return pygame.Rect(left, top, rect.w * scale, rect.h * scale)

        pygame.draw.rect(ui.surface, CARD, on_screen(new))
        ui.surface.blit(pygame.transform.smoothscale(self._thumbnail, on_screen(old).size), on_screen(old))
        pygame.draw.rect(ui.surface, DANGER if self._refusal else ACCENT, on_screen(new), round(2 * ui.scale))
