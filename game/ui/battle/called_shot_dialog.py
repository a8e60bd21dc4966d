"""The dialog in which a player picks the body part that an attack is aimed at."""

from collections.abc import Callable

from components.actions import Attack
from game.draw.body_diagram import draw_body, part_at
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.called_shots import called_shots
from game.ordering.unit_facts import part_looks
from game.ui.battle.shortcuts import digit_key
from game.ui.dialogs import Dialog
from game.ui.widgets import Box, Touch, Ui

ROW_HEIGHT = 30
ROW_GAP = 4


class CalledShotDialog(Dialog):
    """Shows the target's body, and the odds of hitting each part. It calls `on_choice` with the part that is picked."""

    title = "Call the shot"

    def __init__(
        self, scene: View, attacker: Unit, attack: Attack, target: Unit, on_choice: Callable[[str], object]
    ) -> None:
        self._scene = scene
        self._target = target
        self._on_choice = on_choice
        self._shots = called_shots(scene, attacker, attack, target)
        self._parts = [shot.part for shot in self._shots]
        self._cursor = self._parts.index(attack.called) if attack.called in self._parts else 0
        """The index of the part that the arrow keys are on."""
        self.size = 700, max(380, 110 + (ROW_HEIGHT + ROW_GAP) * len(self._parts))

    def body(self, ui: Ui, box: Box) -> None:
        diagram = box.cut_left(260, 20)
        looks = part_looks(self._scene, self._target)
        diagram_touch = ui.area(diagram, "body")
        hovered = part_at(ui.px(diagram), looks, ui.pointer_px)
        chosen = hovered if diagram_touch.clicked and hovered in self._parts else None
        self._cursor = ui.index_after_arrows(self._cursor, len(self._parts))
        at_cursor = self._parts[self._cursor]
        if ui.pressed("enter"):
            chosen = at_cursor
        with ui.scroll(box, "parts") as column:
            for index, part in enumerate(self._parts):
                touch = self._draw_row(ui, column.cut_top(ROW_HEIGHT, ROW_GAP), index)
                if touch.hovered:
                    hovered = part
                if touch.clicked:
                    chosen = part
        draw_body(ui.surface, ui.px(diagram), looks, hovered or at_cursor)
        if chosen is not None:
            ui.window.close(self)
            self._on_choice(chosen)

    def _draw_row(self, ui: Ui, row: Box, index: int) -> Touch:
        """Draws one part as a button, with the chance of hitting it and the mean damage."""
        shot = self._shots[index]
        touch = ui.area(row, shot.label, tip=shot.tip, key=digit_key(index), kind="button")
        ui.paint_button(row, touch, selected=index == self._cursor)
        ui.pair(row.inset(10, 0), shot.words, shot.odds)
        return touch
