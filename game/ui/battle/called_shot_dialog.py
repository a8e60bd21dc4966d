"""The dialog in which a player picks the body part that an attack is aimed at."""

from collections.abc import Callable
from dataclasses import replace

from components.actions import Attack
from game.draw.body_diagram import draw_body, part_at
from game.model.scene import View
from game.model.unit import Unit
from game.rules.body import callable_parts, lost_parts, parts_of
from game.rules.combat.attack import shot_at
from game.rules.combat.odds import odds_of
from game.rules.combat.weapons import parts_holding, weapons_of
from game.text.labels import label_of_id
from game.text.numbers import percent
from game.ui.battle.shortcuts import digit_key
from game.ui.battle.unit_details import part_looks
from game.ui.dialogs import Dialog
from game.ui.widgets import Box, Touch, Ui

ANYWHERE = ""
"""Stands for the part of a shot that is not called."""
ROW_HEIGHT = 30
ROW_GAP = 4
TIPS_BY_ROLE = {
    "trunk": "When this is at 0, the target falls.",
    "head": "Half its IP in one called shot severs it, which kills a human and blinds anything else.",
    "arm": "Half its IP in one called shot severs it, and the weapons in it go too.",
    "leg": "Half its IP in one called shot severs it. Losing half its legs halves the target's speed.",
}


class CalledShotDialog(Dialog):
    """Shows the target's body, and the odds of hitting each part. It calls `on_choice` with the part that is picked."""

    title = "Call the shot"

    def __init__(
        self, scene: View, attacker: Unit, attack: Attack, target: Unit, on_choice: Callable[[str], object]
    ) -> None:
        self._scene = scene
        self._target = target
        self._on_choice = on_choice
        has_cover = shot_at(scene, attacker, attack, target).cover
        self._parts = [ANYWHERE, *callable_parts(scene, target, has_cover)]
        self._odds = {
            part: odds_of(scene, shot_at(scene, attacker, replace(attack, called=part), target)) for part in self._parts
        }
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
        part = self._parts[index]
        odds = self._odds[part]
        if part == ANYWHERE:
            label = "Anywhere"
            tip = "Let the dice place the hit."
        else:
            label = label_of_id(part)
            tip = TIPS_BY_ROLE[parts_of(self._scene, self._target)[part].role]
        touch = ui.area(row, label, tip=tip, key=digit_key(index), kind="button")
        ui.paint_button(row, touch, selected=index == self._cursor)
        held = self._weapons_in(part)
        words = f"{label} · {', '.join(held)}" if held else label
        ui.pair(row.inset(10, 0), words, f"{percent(odds.lands)} for {odds.mean_hit:.0f}")
        return touch

    def _weapons_in(self, part: str) -> list[str]:
        """The names of the target's weapons that it would lose with this part."""
        scene = self._scene
        target = self._target
        lost = set(lost_parts(target))
        held = [id for id in weapons_of(target) if set(parts_holding(scene, target, id)) - lost == {part}]
        return [scene.game_data.weapons[id].name.lower() for id in held]
