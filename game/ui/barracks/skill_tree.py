"""The builder's skill tree, with a stepper on each skill that can be bought."""

from functools import partial

from game.draw.palette import ACCENT, CARD, FAINT, MUTED, PANEL, POWER, TEXT, mix
from game.model.character import Method, is_category, is_field
from game.rules.characters.building import needs_base, with_skill
from game.rules.characters.points import CATEGORY_DISCOUNT, FIELD_DISCOUNT
from game.text.commando_record import SkillEntry, skill_entry
from game.ui.barracks import shortcuts
from game.ui.barracks.point_spending import PointSpender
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


def _category_and_field_of(number: int) -> tuple[int, int]:
    """The numbers of the groups above a skill: Area 241 is in Category 200 and Field 240."""
    return number // 100 * 100, number // 10 * 10


def _indent_of(number: int) -> int:
    if is_category(number):
        return 0
    return 10 if is_field(number) else 20


class SkillTree:
    """Shows the Fields in Basic, and the Areas under them in Advanced."""

    def __init__(self, spender: PointSpender) -> None:
        self.spender = spender
        self.builder = spender.builder
        self.book = spender.builder.book
        self.filter = "fight"
        self.query = ""
        self._ever_trained: set[int] = set()
        """A skill stays here when its points are taken back, so that its row does not vanish under the pointer."""

    def frame(self, ui: Ui, box: Box) -> None:
        """Draws the filters and the tree."""
        top = box.cut_top(32, 10)
        self.filter = ui.choice(top.cut_left(270, 10), FILTERS, self.filter, tip=_FILTER_TIPS, key="alt+f")
        tip = "Searches the whole tree, by name or number."
        self.query = ui.field(top, "Find a skill", self.query, hint="Find a skill", tip=tip, key=shortcuts.FIND)
        ui.paragraph(box, _LEGEND, 12, MUTED)
        box.cut_top(6)
        head = box.cut_top(20, 2).inset(8, 0)
        head.cut_right(12)
        for title, width in (("Check", 48), ("Total", 48), ("Own rating", 100)):
            ui.text(head.cut_right(width), title, 12, MUTED, align="centre")
        ui.heading(head, "Skills")
        shown = self._skills_to_show()
        with ui.scroll(box, f"skills {self.filter} {self.query}") as column:
            column.w = box.w - 12
            for number in shown:
                self._draw_row(ui, column, number)
            if not shown:
                empty = "No skill matches that." if self.query else "No skill is trained yet."
                ui.text(column.cut_top(60), empty, colour=MUTED, align="centre")

    def _skills_to_show(self) -> list[int]:
        """The skills that pass the filter, with the Fields and Categories above them."""
        character = self.builder.character
        self._ever_trained |= set(character.skills)
        numbers = set()
        for number in self.book.buyable_skills(character.method):
            if self._passes_filter(number):
                numbers |= {number, *_category_and_field_of(number)}
        return sorted(numbers)

    def _passes_filter(self, number: int) -> bool:
        """True if a skill matches the search or, with no search, the chosen filter."""
        if query := self.query.strip().casefold():
            family = (*_category_and_field_of(number), *self.book.areas(number))
            return any(query in f"{each} {self.book.skills[each].name}".casefold() for each in family)
        fights = self.filter == "fight" and bool(self.book.skills[number].fight)
        return self.filter == "all" or fights or number in self._ever_trained

    def _draw_row(self, ui: Ui, column: Box, number: int) -> None:
        """Draws one skill, cut off the top of `column`. In Advanced, a Field or a Category is a group of Areas."""
        character = self.builder.character
        is_advanced = character.method is Method.ADVANCED
        if is_category(number) and not is_advanced:
            ui.text(column.cut_top(28).inset(8, 0), self.book.skills[number].name, 13, ACCENT, bold=True)
            return
        entry = skill_entry(self.book, character, number)
        is_group = is_advanced and (is_category(number) or is_field(number))
        indent = _indent_of(number) if is_advanced else 0
        effect = "" if is_group else entry.fight or "No effect in a fight."
        width = column.w - indent - 50 - _NUMBERS_WIDTH
        row = column.cut_top(34 if is_group else 32 + ui.paragraph_height(effect, width, 12), 3)
        row.cut_left(indent)
        if not ui.shows(row.inset(0, -80)):
            return
        if not is_group:
            ui.plate(row, mix(CARD, ACCENT, 0.1) if entry.own > 1 else mix(PANEL, CARD, 0.7))
        row = row.inset(8, 0)
        self._draw_ratings(ui, row.cut_right(_NUMBERS_WIDTH - 4, 4), entry, is_group)
        words = row if is_group else row.inset(0, 5)
        name_height = words.h if is_group else 20
        ui.text(words.cut_left(34).cut_top(name_height), str(number), 12, FAINT)
        name_line = words.cut_top(name_height)
        if self.builder.study_hours_a_day and needs_base(entry.own, entry.own + 1):
            tag = name_line.cut_right(76)
            ui.text(tag, "Needs study", 12, POWER, align="right")
            ui.tip(tag, "The next point counts only after study at the Primary. Stats count at once.")
        ui.text(name_line, entry.name, 14, ACCENT if is_category(number) else TEXT, bold=is_group)
        if effect:
            ui.paragraph(words, effect, 12, MUTED if entry.fight else FAINT)

    def _draw_ratings(self, ui: Ui, box: Box, entry: SkillEntry, is_group: bool) -> None:
        """Draws a skill's stepper, beside its total and its chance or, for a group, its discount."""
        box = box.centred(box.w, 26)
        tip = "It starts at 1, and each point spent adds 1."
        aside = box.cut_right(96)
        if is_group:
            kind = "Category" if is_category(entry.number) else "Field"
            discount = CATEGORY_DISCOUNT if is_category(entry.number) else FIELD_DISCOUNT
            area_count = len(self.book.areas(entry.number))
            tip = f"Raises all {area_count} Areas of this {kind} together, at {discount}% off."
            ui.text(aside, f"all, {discount}% off", 12, MUTED, align="centre")
            ui.tip(aside, tip)
        else:
            madmac = f" MadMac adds {entry.total - entry.own}." if entry.total > entry.own else ""
            ui.tip(aside, f"A check passes on d10x of {entry.total} or less.{madmac}")
            ui.text(aside.cut_right(48), entry.check, 13, MUTED, align="centre")
            ui.text(aside, str(entry.total), 14, ACCENT if madmac else TEXT, bold=True, align="centre")
        with_rating = partial(with_skill, self.book, self.builder.character, entry.number)
        self.spender.stepper(ui, box, entry.name, entry.own, with_rating, tip)
