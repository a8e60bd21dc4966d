"""The screen on which a commando is built, edited or trained."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from game.draw.palette import ACCENT, CARD, HEALTH, MUTED, POWER, TEXT
from game.files.commandos import enlist
from game.files.handbook import handbook
from game.model.character import LONGEST_NAME, STAT_ASPECTS, STAT_GROUPS, Character, Method, stat_name
from game.rules.characters import limits, points
from game.rules.characters.building import CharacterBuilder, untrained_character, with_equipment, with_stat
from game.rules.characters.carry_over import capped_at_full
from game.rules.characters.conversion import convert_to_advanced
from game.rules.characters.random_builds import random_build, spend_at_random, unused_name
from game.text import commando_record
from game.ui.barracks import shortcuts
from game.ui.barracks.record import draw_details, draw_tiles
from game.ui.barracks.skill_tree import SkillTree
from game.ui.barracks.spending import Spending
from game.ui.dialogs import Answer, Question
from game.ui.screen import Screen
from game.ui.widgets import Box, Item, Ui

MOST_POINTS = 9999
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

_FIGURES = (
    "A roll of CR or less is a clean miss, so lower is better. No battle uses Heal, Rest or Train. "
    "Point at any figure for more."
)


class BuilderScreen(Screen):
    """Hands the result to `save`, and stays open if that raises. A builder with `since` only trains."""

    def __init__(self, title: str, builder: CharacterBuilder, save: Callable[[Character], object]) -> None:
        self.title = title
        self.builder = builder
        self.save = save
        self.book = handbook()
        self.spending = Spending(builder)
        self.tree = SkillTree(self.spending)
        self.name = builder.character.name
        self.notes = builder.character.notes
        self.opened_as = builder.character
        self.dice = Random()
        self._saving = False

    @property
    def result(self) -> Character:
        """The commando as it would be saved."""
        name = self.name.strip() or self.opened_as.name
        return capped_at_full(self.book, replace(self.builder.character, name=name, notes=self.notes))

    @property
    def changed(self) -> bool:
        """Whether leaving now would lose anything."""
        return self.result != capped_at_full(self.book, self.opened_as)

    def frame(self, ui: Ui) -> None:
        body, bar, back = ui.page(self.title)
        body = body.inset(max(0, (body.w - 1600) / 2), 0)
        left = body.cut_left(364)
        right = body.cut_right(316)
        for side in (left, right):
            ui.fill(side)
        with ui.scroll(left.inset(16), "person") as column:
            self._person(ui, column)
        self.tree.frame(ui, body.inset(16))
        self._outcome(ui, right.inset(16))
        self._bar(ui, bar)
        if back and self._may_leave(ui, lambda: None):
            ui.window.close(self)

    def may_quit(self, ui: Ui) -> bool:
        return self._may_leave(ui, ui.window.quit)

    def rescue(self) -> Path | None:
        return enlist(self.result).path if self.changed else None

    def _may_leave(self, ui: Ui, then: Callable[[], object]) -> bool:
        """True if nothing would be lost. Otherwise asks, and on an answer closes and goes on to `then`."""

        def leave(saving: bool) -> None:
            if saving:
                self.save(self.result)
            ui.window.close(self)
            then()

        if not self.changed:
            return True
        answers = [
            Answer("Discard", partial(leave, False), "danger", "d"),
            Answer("Keep editing", key="escape"),
            Answer("Save", partial(leave, True), "primary", "enter"),
        ]
        ui.window.push(Question("Save the changes?", f"{self.result.name} has changes that are not saved.", answers))
        return False

    def _bar(self, ui: Ui, bar: Box) -> None:
        builder = self.builder
        nameless = "" if self.name.strip() else "Give this commando a name first."
        tip = "Save and go back. Points left over are kept for later."
        if ui.button(bar.cut_right(96, 8), "Save", key=shortcuts.SAVE, tip=tip, disabled=nameless, style="primary"):
            ui.focus, self._saving = "", True  # The next frame takes in a number that is still being typed.
            ui.window.redraw()
        elif self._saving:
            self._saving = False
            self.save(self.result)
            ui.window.close(self)
        nothing = "" if builder.undo_stack else "Nothing has changed."
        tip = "Take back the last change."
        if ui.button(bar.cut_right(92, 8), "Undo", key=shortcuts.UNDO, icon="undo", tip=tip, disabled=nothing):
            builder.undo()
            self.spending.stopped_by = ""
        if builder.before_training:
            none = "" if points.points_left(self.book, builder.character) else "There are no points left."
            tip = "Spend the points left on its stats and the skills that it has."
            if ui.button(bar.cut_right(140), "Spend for me", key=shortcuts.RANDOM, icon="dice", tip=tip, disabled=none):
                spend_at_random(builder, self.dice)
            return
        method = builder.character.method
        tip = "Roll up a legal build. Undo brings this one back."
        if ui.button(bar.cut_right(110, 8), "Random", key=shortcuts.RANDOM, icon="dice", tip=tip):
            self._start_from(ui, random_build(self.book, self.name, method, self.dice))
        place = bar.cut_right(130)
        tip = "Start from a finished build. Undo brings this one back."
        if ui.button(place, "Ready-made", key=shortcuts.READY_MADE, icon="down", tip=tip):
            builds = [build for build in self.book.builds if build.method is method]
            ui.menu(place, [Item(each.name, partial(self._start_from, ui, each), note=each.notes) for each in builds])

    def _start_from(self, ui: Ui, build: Character) -> None:
        now = self.builder.character
        self.spending.become(ui, replace(build, earned=now.earned, ip=now.ip, pu=now.pu))

    def _person(self, ui: Ui, column: Box) -> None:
        place = column.cut_top(34, 8)
        self.name = ui.field(place, "Name", self.name, hint="Name", tip="The commando's name.", limit=LONGEST_NAME)
        if not self.builder.before_training:
            self._method(ui, column.cut_top(32, 8))
        self._stats(ui, column)
        self._equipment(ui, column)
        if not self.builder.before_training:
            self._service(ui, column)
        place = column.cut_top(max(52, min(160, ui.box.h - 670)))
        hint = "Notes: looks, history, habits"
        self.notes = ui.field(place, "Notes", self.notes, hint=hint, multiline=True, limit=max(4000, len(self.notes)))

    def _method(self, ui: Ui, box: Box) -> None:
        now = self.builder.character
        settled = "A commando with a career cannot go back to Basic." * (
            now.method is Method.ADVANCED and now.earned > 0
        )
        method = ui.choice(box, {each: each.title() for each in Method}, now.method, tip=_METHOD_TIPS, disabled=settled)
        if method is now.method:
            return
        self.spending.become(
            ui,
            convert_to_advanced(self.book, now)
            if method is Method.ADVANCED
            else untrained_character(self.book, now.name),
        )
        done = (
            "Converted: each stat and Field is tripled and shared out"
            if now.method is Method.BASIC
            else "Started afresh"
        )
        ui.window.toast(f"{done}. Undo brings the {now.method.title()} build back.")

    def _stats(self, ui: Ui, column: Box) -> None:
        method = self.builder.character.method
        head = column.cut_top(24)
        ui.heading(head.cut_left(58), "Stats")
        for box, aspect in zip(head.columns(3, 4), STAT_ASPECTS, strict=True) if method is Method.ADVANCED else ():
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
                now = self.builder.character
                changed = partial(with_stat, now, key)
                self.spending.stepper(ui, box, stat_name(key), now.stats[key], changed, _STAT_USES[key])

    def _equipment(self, ui: Ui, column: Box) -> None:
        ui.heading(column.cut_top(28).moved(0, 2), "Equipment")
        for key, each in self.book.equipment.items():
            now = self.builder.character
            row = column.cut_top(26)
            price = points.equipment_price(self.book, now.method, key)
            owned = key in now.equipment
            ui.text(row.cut_right(70), f"{price} point{'s' * (price != 1)}", 13, MUTED, align="right")
            wanted = with_equipment(now, key, not owned)
            if ui.toggle(row, each.name, owned, tip=each.fight, disabled=self.builder.refusal(wanted)) != owned:
                self.spending.become(ui, wanted)
        column.cut_top(8)

    def _service(self, ui: Ui, column: Box) -> None:
        ui.heading(column.cut_top(24), "An existing character")
        now = self.builder.character
        wanted = replace(now, typed_in=not now.typed_in, reserve=0)
        tip = "For a GM: enter a character as it stands, with no point limits."
        refusal = self.builder.refusal(wanted)
        if (
            ui.toggle(column.cut_top(26, 4), "Type it in, without limits", now.typed_in, tip=tip, disabled=refusal)
            != now.typed_in
        ):
            self.spending.become(ui, wanted)
        counts = [
            ("earned", "Points earned in play", "All that it has been awarded, spent or not. This sets its rank.")
        ]
        counts += [("reserve", "Points in reserve", "What it has saved to spend later.")] * now.typed_in
        for key, label, tip in counts:
            row = column.cut_top(26, 4)
            changed = partial(_with_count, now, key)
            self.spending.stepper(ui, row.cut_right(116), label, getattr(now, key), changed, tip, (0, MOST_POINTS))
            ui.text(row, label)
        column.cut_top(6)

    def _outcome(self, ui: Ui, box: Box) -> None:
        now = self.builder.character
        self._budget(ui, box.cut_top(144, 12), now)
        tiles = [tile for row in box.cut_top(136, 12).rows(2, 8) for tile in row.columns(3, 8)]
        draw_tiles(ui, tiles, now, self.builder.before_training)
        draw_details(ui, box, now)
        box.cut_top(6)
        ui.paragraph(box, _FIGURES, 12, MUTED)
        ui.rule(box.cut_top(16).moved(0, 8))
        ui.text(box.cut_top(22), commando_record.rank_and_method(self.book, now), bold=True)
        ui.paragraph(box, commando_record.points_and_promotion(self.book, now).replace(" · ", "\n"), 13, MUTED)
        box.cut_top(12)
        if self.spending.stopped_by:
            ui.paragraph(box, self.spending.stopped_by, 14, POWER, bold=True)
        elif now.typed_in and (broken := limits.broken_limits(self.book, replace(now, typed_in=False))):
            ui.paragraph(box, f"Beyond the limits, as typed: {' '.join(each.rule for each in broken)}", 12, MUTED)

    def _budget(self, ui: Ui, box: Box, now: Character) -> None:
        ui.plate(box, CARD, radius=8)
        box = box.inset(14, 10)
        left = points.points_left(self.book, now)
        head = box.cut_top(44, 2)
        head.cut_left(ui.text(head, str(left), 34, ACCENT if left else HEALTH, bold=True) + 8)
        ui.text(head.moved(0, 5), f"point{'s' * (left != 1)} {'in reserve' if now.typed_in else 'left'}", 15)
        on_stats = sum(now.stats.values())
        (least, most) = limits.stat_total_range(now)
        allowed = limits.max_skill_count(now)
        gauges = (
            (f"On stats ({least} to {most})", on_stats, most),
            (f"{now.method.skill_word}s (at most {allowed})", len(now.skills), allowed),
        )
        for label, used, limit in gauges:
            full = used >= limit and not now.typed_in
            ui.pair(box.cut_top(22, 2), label, str(used), POWER if full else TEXT, 13)
            ui.bar(box.cut_top(6, 8), used / max(1, limit), POWER if full else ACCENT)


def _with_count(character: Character, key: str, count: int) -> Character:
    return replace(character, earned=count) if key == "earned" else replace(character, reserve=count)


def new_commando(save: Callable[[Character], object], taken: list[Character]) -> BuilderScreen:
    """The builder on an untrained recruit, with a name that none of `taken` has."""
    book = handbook()
    return BuilderScreen(
        "New commando", CharacterBuilder(book, untrained_character(book, unused_name(book, taken, Random()))), save
    )
