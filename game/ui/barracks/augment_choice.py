"""The middle of the Augments screen: one augment, its options, what it would cost and change, and why not."""

from collections.abc import Callable
from dataclasses import replace

from components.cybernetics import MOST_SKILLS_IN_A_MODULE, Fitting
from game.draw.palette import CARD, DANGER, HEALTH, MUTED, POWER, TEXT, Colour
from game.files.handbook import handbook
from game.model.augment import Augment
from game.model.character import Method
from game.rules.augments import costs
from game.rules.augments.body import Body
from game.rules.augments.limits import index_text
from game.rules.skills import SkillId
from game.text import augments as words
from game.text.commando_record import WEAPON_COLUMNS, weapon_row
from game.ui.barracks import shortcuts
from game.ui.widgets import Box, Ui

ROW_HEIGHT = 32
LINE_HEIGHT = 22
LABEL_WIDTH = 70
MOST_LEVELS_AS_BUTTONS = 3
_VERSIONS = {False: "Artificial", True: "Biological"}
_VERSION_TIPS = {False: "Adds to the Borg Index.", True: "Four times the price, and no load. It counts as natural."}


def usual_fitting(body: Body, id: str) -> Fitting:
    """An augment as the body has it or, if it has none, at its lowest level."""
    fitted = next((each for each in body.fittings if each.id == id), None)
    if fitted:
        return fitted
    augment = body.game_data.augments[id]
    skills = _skills_held(augment, SkillId.UNARMED_COMBAT.value)
    return Fitting(id, biological=augment.made == "biological", skills=skills)


def choose_options(ui: Ui, column: Box, augment: Augment, fitting: Fitting) -> Fitting:
    """Draws an augment's name, its effect and the controls for its options. Returns the fitting as they leave it."""
    ui.text(column.cut_top(36, 2), augment.name, 24, bold=True)
    ui.paragraph(column.cut_top(62, 6), words.effect_text(augment, fitting, handbook().skills), 15, MUTED)
    if augment.levels > 1:
        fitting = replace(fitting, level=_choose_level(ui, _row(ui, column, "Level"), augment, fitting.level))
    if augment.made == "either":
        biological = ui.choice(_row(ui, column, "Version"), _VERSIONS, fitting.biological, tip=_VERSION_TIPS)
        fitting = replace(fitting, biological=biological)
    if augment.holds:
        field = fitting.skills[0] // 10 * 10
        chosen = ui.dropdown(_row(ui, column, "Field"), "Field", _fields(), field, tip="The skill that it holds.")
        if chosen != field:
            fitting = replace(fitting, skills=_skills_held(augment, chosen))
    return fitting


def draw_outcome(ui: Ui, column: Box, body: Body, fitting: Fitting) -> None:
    """Draws a fitting's price and load, and each figure that it would change or, if it is fitted, has changed."""
    before = body.without(fitting)
    after = body.with_fitted(fitting)
    augment = body.augment_of(fitting)
    price, load, index = column.cut_top(68, 14).columns(3, 8)
    _draw_tile(ui, price, f"{costs.price_of(after, fitting):,}", "Rebate" if augment.flaw else "Credits", POWER)
    _draw_tile(ui, load, f"{after.load_of(fitting):g}", "Load", TEXT)
    index_colour = DANGER if after.index > after.index_limit else TEXT
    _draw_tile(ui, index, f"{after.index:g} of {index_text(after.index_limit)}", "Borg Index with it", index_colour)
    with ui.scroll(column, "changes") as lines:
        changes = words.changes(before, after, handbook().skills)
        if changes:
            ui.heading(lines.cut_top(24), "What it changes")
        for change in changes:
            ui.pair(lines.cut_top(LINE_HEIGHT), change.label, f"{change.after}  (was {change.before})", HEALTH)
        for weapon_id in augment.weapons:
            name, *cells = weapon_row(body.game_data.weapons[weapon_id], after.augmented, punch=0)
            ui.heading(lines.cut_top(24), name)
            for label, cell in zip(WEAPON_COLUMNS[1:], cells, strict=True):
                ui.pair(lines.cut_top(LINE_HEIGHT), label, cell)
        if not changes and fitting.skills:
            ui.paragraph(lines, "This would change nothing: its own rating is as high already.", colour=POWER)


def fit_or_remove(ui: Ui, column: Box, body: Body, fitting: Fitting, refusal_of: Callable[[Body], str]) -> Body:
    """Draws Fit and Remove at the foot of `column`, with any reason why not. Returns the body as they leave it."""
    fitted = body.in_place_of(fitting)
    with_it = body.with_fitted(fitting)
    row = column.cut_bottom(40, 8)
    refusal = refusal_of(with_it)
    if refusal:
        reason = column.cut_bottom(ui.paragraph_height(refusal, column.w), 8)
        ui.paragraph(reason, refusal, colour=DANGER)
    if fitted == fitting:
        refusal = "It is fitted already."
    label = "Fit" if fitted in (None, fitting) else "Change"
    tip = "Fit it as it is shown here."
    if ui.button(row.cut_left(150, 8), label, key=shortcuts.FIT, cap=True, tip=tip, disabled=refusal, style="primary"):
        return with_it
    if fitted is None:
        return body
    without_it = body.without(fitted)
    refusal = refusal_of(without_it)
    if ui.button(row.cut_left(150), "Remove", key=shortcuts.REMOVE, cap=True, tip="Take it out.", disabled=refusal):
        return without_it
    return body


def _row(ui: Ui, column: Box, label: str) -> Box:
    """Cuts a labelled row off the top of `column`, and returns the room for its control."""
    row = column.cut_top(ROW_HEIGHT, 10)
    ui.text(row.cut_left(LABEL_WIDTH), label, colour=MUTED)
    return row.cut_left(min(row.w, 300))


def _choose_level(ui: Ui, row: Box, augment: Augment, level: int) -> int:
    if augment.levels > MOST_LEVELS_AS_BUTTONS:
        level = ui.stepper(row.cut_left(112, 14), "Level", level, 1, augment.levels)
        return round(ui.slider(row, "Level slider", level, 1, augment.levels, 1, tip="A higher level costs more."))
    labels = {each: words.level_text(augment, each) for each in range(1, augment.levels + 1)}
    return ui.choice(row, labels, level, tip="A higher level costs more.")


def _fields() -> dict[int, str]:
    """Each Field's name, with those that are of use in a battle first."""
    book = handbook()
    fields = sorted(book.buyable_skills(Method.BASIC), key=lambda field: not book.skills[field].fight)
    return {field: book.skills[field].name for field in fields}


def _skills_held(augment: Augment, field: int) -> tuple[int, ...]:
    """What a module for a Field holds: the Field, or as many Areas as it can, those of use in a battle first."""
    if augment.holds != "areas":
        return (field,) if augment.holds else ()
    book = handbook()
    areas = sorted(book.areas(field), key=lambda area: not book.skills[area].fight)
    return tuple(sorted(areas[:MOST_SKILLS_IN_A_MODULE]))


def _draw_tile(ui: Ui, box: Box, figure: str, label: str, colour: Colour) -> None:
    ui.plate(box, CARD, radius=8)
    lines = box.centred(box.w, 46)
    ui.text(lines.cut_top(30), figure, 22, colour, bold=True, align="centre")
    ui.text(lines, label, 12, MUTED, align="centre")
