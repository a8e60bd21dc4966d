"""The screen on which a commando is built, edited or trained."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from game.draw.palette import ACCENT, INK, MUTED, TEXT
from game.files.commandos import enlist
from game.files.handbook import handbook
from game.model.appearance import Appearance, random_appearance, whole_appearance
from game.model.character import LONGEST_NAME, STAT_ASPECTS, STAT_GROUPS, Character, Method, stat_name
from game.rules.characters import points
from game.rules.characters.building import CharacterBuilder, untrained_character, with_equipment, with_stat
from game.rules.characters.carry_over import capped_at_full
from game.rules.characters.conversion import convert_to_advanced
from game.rules.characters.random_builds import random_build, spend_at_random, unused_name
from game.text import service_record
from game.text.numbers import count
from game.ui.barracks import shortcuts
from game.ui.barracks.appearance_dialog import AppearanceDialog
from game.ui.barracks.builder_summary import draw_summary
from game.ui.barracks.point_spending import PointSpender
from game.ui.barracks.record import draw_portrait
from game.ui.barracks.skill_tree import SkillTree
from game.ui.dialogs import Answer, Question
from game.ui.screen import Screen
from game.ui.widgets import Box, Item, Ui

MOST_POINTS = 9999
LONGEST_NOTES = 4000
_PENCIL = "M4 20L5 15L16 4L20 8L9 19Z"
_STAT_USES = {
    "mental": "How many Fields it can learn.",
    "neural": "Each full 10 is 1 Speed and 1 Action.",
    "physical": "IP, punch, leaps and throws.",
    "mental_capacity": "How many Areas it can learn.",
    "mental_integrity": "How fast it trains.",
    "mental_recovery": "Recovery from mental harm. No effect in a fight.",
    "neural_capacity": "Speed, Actions and Psychons.",
    "neural_integrity": "Endurance, and resisting a stun.",
    "neural_recovery": "Rest, and waking from a stun.",
    "physical_capacity": "Punch, leaps and throws.",
    "physical_integrity": "IP, and surviving a final blow.",
    "physical_recovery": "Healing. No effect in a fight.",
}
_METHOD_TIPS = {
    Method.BASIC: "60 points, on three stats and whole Fields of skill. From Advanced, this starts afresh.",
    Method.ADVANCED: "180 points, on nine stats and single Areas. From Basic, this converts: everything is tripled.",
}


class BuilderScreen(Screen):
    """Edits the `builder`'s character and gives the result to `save`. It stays open if that raises.

    A builder that has `before_training` only spends new points: the method and what was learned before are fixed.
    `spend_for_me` spends those that are left when the user asks; without it, they are spent at random.
    """

    def __init__(
        self,
        title: str,
        builder: CharacterBuilder,
        save: Callable[[Character], object],
        spend_for_me: Callable[[CharacterBuilder], object] | None = None,
    ) -> None:
        self.spend_for_me = spend_for_me or (lambda builder: spend_at_random(builder, self.random))
        self.title = title
        self.builder = builder
        self.save = save
        self.book = handbook()
        self.spender = PointSpender(builder)
        self.skill_tree = SkillTree(self.spender)
        self.name = builder.character.name
        self.notes = builder.character.notes
        self.opened_as = builder.character
        self.random = Random()
        self._save_next_frame = False

    @property
    def result(self) -> Character:
        """The commando as it would be saved."""
        name = self.name.strip() or self.opened_as.name
        character = self.builder.character
        if name != self.opened_as.name:  # A new name must not bring a new face.
            character = replace(character, appearance=self.look)
        return capped_at_full(self.book, replace(character, name=name, notes=self.notes))

    @property
    def look(self) -> Appearance:
        """The commando's whole appearance, whatever name is being typed."""
        return whole_appearance(self.opened_as.name, self.builder.character.appearance)

    @property
    def changed(self) -> bool:
        """True if leaving now would lose anything."""
        return self.result != capped_at_full(self.book, self.opened_as)

    def frame(self, ui: Ui) -> None:
        body, bar, back = ui.page(self.title)
        body = body.inset(max(0, (body.w - 1600) / 2), 0)
        left = body.cut_left(364)
        right = body.cut_right(316)
        for side in (left, right):
            ui.fill(side)
        with ui.scroll(left.inset(16), "person") as column:
            self._draw_left_panel(ui, column)
        self.skill_tree.frame(ui, body.inset(16))
        draw_summary(ui, right.inset(16), self.builder, self.spender.stopped_by)
        self._draw_toolbar(ui, bar)
        if back and self._may_leave(ui, lambda: None):
            ui.window.close(self)

    def may_quit(self, ui: Ui) -> bool:
        return self._may_leave(ui, ui.window.quit)

    def rescue(self) -> Path | None:
        return enlist(self.result).path if self.changed else None

    def _may_leave(self, ui: Ui, after_leaving: Callable[[], object]) -> bool:
        """True if nothing would be lost. Otherwise asks; Save or Discard then closes and calls `after_leaving`."""

        def leave(saving: bool) -> None:
            if saving:
                self.save(self.result)
            ui.window.close(self)
            after_leaving()

        if not self.changed:
            return True
        answers = [
            Answer("Discard", partial(leave, False), "danger", "d"),
            Answer("Keep editing", key="escape"),
            Answer("Save", partial(leave, True), "primary", "enter"),
        ]
        ui.window.push(Question("Save the changes?", f"{self.result.name} has changes that are not saved.", answers))
        return False

    def _draw_toolbar(self, ui: Ui, bar: Box) -> None:
        builder = self.builder
        refusal = "" if self.name.strip() else "Give this commando a name first."
        tip = "Save and go back. Points left over are kept for later."
        if ui.button(bar.cut_right(96, 8), "Save", key=shortcuts.SAVE, tip=tip, disabled=refusal, style="primary"):
            ui.focus = ""  # So that the next frame takes in any number that is still being typed.
            self._save_next_frame = True
            ui.window.redraw()
        elif self._save_next_frame:
            self._save_next_frame = False
            self.save(self.result)
            ui.window.close(self)
        refusal = "" if builder.undo_stack else "Nothing has changed."
        tip = "Take back the last change."
        if ui.button(bar.cut_right(92, 8), "Undo", key=shortcuts.UNDO, icon="undo", tip=tip, disabled=refusal):
            builder.undo()
            self.spender.stopped_by = ""
        if builder.before_training:
            refusal = "" if points.points_left(self.book, builder.character) else "There are no points left."
            tip = "Spend the points that are left. Undo takes that back."
            if ui.button(
                bar.cut_right(140), "Spend for me", key=shortcuts.RANDOM, icon="dice", tip=tip, disabled=refusal
            ):
                self.spend_for_me(builder)
            return
        method = builder.character.method
        tip = "Roll up a legal build. Undo brings this one back."
        if ui.button(bar.cut_right(110, 8), "Random", key=shortcuts.RANDOM, icon="dice", tip=tip):
            self._start_from(ui, random_build(self.book, self.name, method, self.random))
        place = bar.cut_right(130)
        tip = "Start from a finished build. Undo brings this one back."
        if ui.button(place, "Ready-made", key=shortcuts.READY_MADE, icon="down", tip=tip):
            builds = [build for build in self.book.builds if build.method is method]
            ui.menu(place, [Item(each.name, partial(self._start_from, ui, each), note=each.notes) for each in builds])

    def _start_from(self, ui: Ui, build: Character) -> None:
        """Replaces the build, keeping the look, the record, the augments, the points earned and the IP and PU left."""
        character = self.builder.character
        build = replace(build, earned=character.earned, ip=character.ip, pu=character.pu, augments=character.augments)
        build = replace(build, campaigns=character.campaigns)
        self.spender.change_to(ui, replace(build, appearance=character.appearance, service=character.service))

    def _draw_face(self, ui: Ui, box: Box) -> None:
        """Draws the commando's face, as the button that opens the choice of its parts."""

        def keep(appearance: Appearance) -> None:
            if appearance != self.look:
                self.spender.change_to(ui, replace(self.builder.character, appearance=appearance))

        tip = "Choose the face, colour and emblem."
        touch = ui.area(box, "Face", tip=tip, key=shortcuts.APPEARANCE, focusable=True, kind="button")
        draw_portrait(ui, box, replace(self.builder.character, appearance=self.look))
        corner = box.copy().cut_bottom(22).cut_left(22)
        ui.plate(corner, ACCENT if touch.hovered else INK, ACCENT, 11)
        ui.icon(corner, _PENCIL, INK if touch.hovered else TEXT, 13)
        ui.focus_ring(box, touch, 12)
        if touch.clicked:
            ui.window.push(AppearanceDialog(self.result.name, self.look, keep))

    def _draw_left_panel(self, ui: Ui, column: Box) -> None:
        """Draws the face, the name, the method, the stats, the equipment and the notes."""
        head = column.cut_top(74, 8)
        face = head.cut_left(74, 10)
        place = head.cut_top(34, 8)
        self.name = ui.field(place, "Name", self.name, hint="Name", tip="The commando's name.", limit=LONGEST_NAME)
        if not self.builder.before_training:
            self._choose_method(ui, head)
        else:
            ui.text(head, service_record.totals_text(self.opened_as.service), 12, MUTED)
        self._draw_face(ui, face)
        self._draw_stats(ui, column)
        self._draw_equipment(ui, column)
        if not self.builder.before_training:
            self._draw_existing_character_options(ui, column)
        place = column.cut_top(max(52, min(160, ui.box.h - 670)))
        hint = "Notes: history, habits"
        limit = max(LONGEST_NOTES, len(self.notes))
        self.notes = ui.field(place, "Notes", self.notes, hint=hint, multiline=True, limit=limit)

    def _choose_method(self, ui: Ui, box: Box) -> None:
        character = self.builder.character
        has_career = character.method is Method.ADVANCED and character.earned > 0
        refusal = "A commando with a career cannot go back to Basic." if has_career else ""
        labels = {method: method.title() for method in Method}
        method = ui.choice(box, labels, character.method, tip=_METHOD_TIPS, disabled=refusal)
        if method is character.method:
            return
        if method is Method.ADVANCED:
            self.spender.change_to(ui, convert_to_advanced(self.book, character))
            outcome = "Converted: each stat and Field is tripled and shared out"
        else:
            untrained = untrained_character(self.book, character.name)
            untrained = replace(untrained, campaigns=character.campaigns)
            untrained = replace(untrained, appearance=character.appearance, service=character.service)
            if not self.spender.change_to(ui, replace(untrained, augments=character.augments)):
                return
            outcome = "Started afresh"
        ui.window.toast(f"{outcome}. Undo brings the {character.method.title()} build back.")

    def _draw_stats(self, ui: Ui, column: Box) -> None:
        method = self.builder.character.method
        head = column.cut_top(24)
        ui.heading(head.cut_left(58), "Stats")
        if method is Method.ADVANCED:
            for box, aspect in zip(head.columns(3, 4), STAT_ASPECTS, strict=True):
                ui.text(box, aspect.title(), 12, MUTED, align="centre")
        for index, group in enumerate(STAT_GROUPS):
            if method is Method.BASIC:
                row = column.cut_top(38, 2)
                boxes = [row.cut_right(100, 6).centred(100, 28)]
                ui.text(row.cut_top(20), group.title(), bold=True)
                ui.text(row, _STAT_USES[group], 12, MUTED)
            else:
                row = column.cut_top(26, 5)
                ui.text(row.cut_left(58), group.title(), 13, bold=True)
                boxes = row.columns(3, 4)
            for box, key in zip(boxes, method.stats[index * method.scale :], strict=False):
                character = self.builder.character
                with_score = partial(with_stat, character, key)
                self.spender.stepper(ui, box, stat_name(key), character.stats[key], with_score, _STAT_USES[key])

    def _draw_equipment(self, ui: Ui, column: Box) -> None:
        ui.heading(column.cut_top(28).moved(0, 2), "Equipment")
        for key, item in self.book.equipment.items():
            character = self.builder.character
            row = column.cut_top(26)
            price = points.equipment_price(self.book, character.method, key)
            owned = key in character.equipment
            ui.text(row.cut_right(70), count(price, "point"), 13, MUTED, align="right")
            wanted = with_equipment(character, key, not owned)
            refusal = self.builder.refusal(wanted)
            if ui.toggle(row, item.name, owned, tip=item.fight, disabled=refusal) != owned:
                self.spender.change_to(ui, wanted)
        column.cut_top(8)

    def _draw_existing_character_options(self, ui: Ui, column: Box) -> None:
        """Draws the controls for entering a character that has been played already."""
        ui.heading(column.cut_top(24), "An existing character")
        character = self.builder.character
        toggled = replace(character, typed_in=not character.typed_in, reserve=0)
        tip = "For a GM: enter a character as it stands, with no point limits."
        refusal = self.builder.refusal(toggled)
        place = column.cut_top(26, 4)
        typed_in = ui.toggle(place, "Type it in, without limits", character.typed_in, tip=tip, disabled=refusal)
        if typed_in != character.typed_in:
            self.spender.change_to(ui, toggled)

        def points_row(label: str, value: int, with_value: Callable[[int], Character], tip: str) -> None:
            row = column.cut_top(26, 4)
            self.spender.stepper(ui, row.cut_right(116), label, value, with_value, tip, (0, MOST_POINTS))
            ui.text(row, label)

        tip = "All that it has been awarded, spent or not. This sets its rank."
        points_row("Points earned in play", character.earned, lambda value: replace(character, earned=value), tip)
        if character.typed_in:
            tip = "What it has saved to spend later."
            points_row("Points in reserve", character.reserve, lambda value: replace(character, reserve=value), tip)
        column.cut_top(6)


def builder_for_new_commando(save: Callable[[Character], object], taken: list[Character]) -> BuilderScreen:
    """The builder on an untrained recruit, with a look of its own and a name that none of `taken` has."""
    book = handbook()
    recruit = untrained_character(book, unused_name(book, taken, Random()))
    recruit = replace(recruit, appearance=random_appearance(Random(), [each.look for each in taken]))
    return BuilderScreen("New commando", CharacterBuilder(book, recruit), save)
