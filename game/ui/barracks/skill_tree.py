"""The builder's skill tree, with a stepper on each skill that can be bought."""

from functools import partial

from game.draw.palette import ACCENT, CARD, FAINT, MUTED, PANEL, TEXT, mix
from game.model.character import Method, is_category, is_field
from game.rules.characters.building import with_skill
from game.rules.characters.points import CATEGORY_DISCOUNT, FIELD_DISCOUNT
from game.text.commando_record import SkillEntry, skill_entry
from game.ui.barracks import shortcuts
from game.ui.barracks.spending import Spending
from game.ui.widgets import Box, Ui

FILTERS = {"fight": "For fighting", "trained": "Trained", "all": "All"}
_FILTER_TIPS = {
    "fight": "The skills that do something in this game's battles, and any that are trained.",
    "trained": "The skills that this commando has spent points on.",
    "all": "The whole skill tree.",
}
_LEGEND = (
    "Points buy the own rating. The total adds what MadMac, the onboard computer, knows. "
    "Check is the chance of passing a roll against the total."
)
_NUMBERS_WIDTH = 200


class SkillTree:
    """Shows the Fields in Basic, and the Areas under them in Advanced."""

    def __init__(self, spending: Spending) -> None:
        self.spending = spending
        self.builder = spending.builder
        self.book = spending.builder.book
        self.filter = "fight"
        self.sought = ""
        self._touched: set[int] = set()

    def frame(self, ui: Ui, box: Box) -> None:
        """Draws the filters and the tree."""
        top = box.cut_top(32, 10)
        self.filter = ui.choice(top.cut_left(270, 10), FILTERS, self.filter, tip=_FILTER_TIPS, key="alt+f")
        tip = "Searches the whole tree, by name or number."
        self.sought = ui.field(top, "Find a skill", self.sought, hint="Find a skill", tip=tip, key=shortcuts.FIND)
        ui.paragraph(box, _LEGEND, 12, MUTED)
        box.cut_top(6)
        head = box.cut_top(20, 2).inset(8, 0)
        head.cut_right(12)
        for title, width in (("Check", 48), ("Total", 48), ("Own rating", 100)):
            ui.text(head.cut_right(width), title, 12, MUTED, align="centre")
        ui.heading(head, "Skills")
        shown = self._shown()
        with ui.scroll(box, f"skills {self.filter} {self.sought}") as column:
            column.w = box.w - 12
            for number in shown:
                self._row(ui, column, number)
            if not shown:
                empty = "No skill matches that." if self.sought else "No skill is trained yet."
                ui.text(column.cut_top(60), empty, colour=MUTED, align="centre")

    def _shown(self) -> list[int]:
        """The skills that pass the filter, with the Fields and Categories above them."""
        character = self.builder.character
        self._touched |= set(character.skills)
        leaves = [number for number in self.book.buyable_skills(character.method) if self._passes(number)]
        return sorted({above for number in leaves for above in (number, number // 10 * 10, number // 100 * 100)})

    def _passes(self, number: int) -> bool:
        if sought := self.sought.strip().casefold():
            family = (number // 100 * 100, number // 10 * 10, *self.book.areas(number))
            return any(sought in f"{each} {self.book.skills[each].name}".casefold() for each in family)
        fights = self.filter == "fight" and bool(self.book.skills[number].fight)
        return self.filter == "all" or fights or number in self._touched

    def _row(self, ui: Ui, column: Box, number: int) -> None:
        character = self.builder.character
        advanced = character.method is Method.ADVANCED
        if is_category(number) and not advanced:
            ui.text(column.cut_top(28).inset(8, 0), self.book.skills[number].name, 13, ACCENT, bold=True)
            return
        entry = skill_entry(self.book, character, number)
        group = advanced and number % 10 == 0
        indent = 0 if is_category(number) or not advanced else 10 if is_field(number) else 20
        says = "" if group else entry.fight or "No effect in a fight."
        width = column.w - indent - 50 - _NUMBERS_WIDTH
        row = column.cut_top(34 if group else 32 + ui.paragraph_height(says, width, 12), 3)
        row.cut_left(indent)
        if not ui.shows(row.inset(0, -80)):
            return
        if not group:
            ui.plate(row, mix(CARD, ACCENT, 0.1) if entry.own > 1 else mix(PANEL, CARD, 0.7))
        row = row.inset(8, 0)
        self._numbers(ui, row.cut_right(_NUMBERS_WIDTH - 4, 4), entry, group)
        words = row if group else row.inset(0, 5)
        ui.text(words.cut_left(34).cut_top(words.h if group else 20), str(number), 12, FAINT)
        ui.text(words.cut_top(words.h if group else 20), entry.name, 14, ACCENT if is_category(number) else TEXT, group)
        if says:
            ui.paragraph(words, says, 12, MUTED if entry.fight else FAINT)

    def _numbers(self, ui: Ui, box: Box, entry: SkillEntry, group: bool) -> None:
        box = box.centred(box.w, 26)
        tip = "It starts at 1, and each point spent adds 1."
        aside = box.cut_right(96)
        if group:
            kind, off = ("Category", CATEGORY_DISCOUNT) if is_category(entry.number) else ("Field", FIELD_DISCOUNT)
            tip = f"Raises all {len(self.book.areas(entry.number))} Areas of this {kind} together, at {off}% off."
            ui.text(aside, f"all, {off}% off", 12, MUTED, align="centre")
            ui.tip(aside, tip)
        else:
            madmac = f" MadMac adds {entry.total - entry.own}." * (entry.total > entry.own)
            ui.tip(aside, f"A check passes on d10x of {entry.total} or less.{madmac}")
            ui.text(aside.cut_right(48), entry.check, 13, MUTED, align="centre")
            ui.text(aside, str(entry.total), 14, ACCENT if madmac else TEXT, True, "centre")
        changed = partial(with_skill, self.book, self.builder.character, entry.number)
        self.spending.stepper(ui, box, entry.name, entry.own, changed, tip)
