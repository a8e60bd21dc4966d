"""A card for each unit that takes the side's orders."""

from collections.abc import Callable

from components.vitals import Integrity, Power
from game.draw.palette import ACCENT, CARD, DANGER, FAINT, HEALTH, LINE, MUTED, PANEL, POWER, TEXT, Colour, mix
from game.draw.token_style import token_of
from game.draw.tokens import badge, portrait
from game.model.scene import View
from game.model.unit import Unit
from game.planning.unit_status import Status
from game.text.descriptions import state_words, wound_words
from game.ui.widgets import Box, Ui

FULL = 108
SLIM = 50
GAP = 6
_TONES: dict[str, Colour] = {"busy": ACCENT, "idle": POWER, "quiet": MUTED, "harmed": DANGER}


def draw_squad(
    ui: Ui, box: Box, view: View, units: list[Unit], selected: int | None, status_of: Callable[[Unit], Status]
) -> Unit | None:
    """Draws the cards, slim ones where full ones would not fit, and returns the unit whose card was clicked."""
    ui.heading(box.cut_top(22, 4), view.settings.title_of(view.side) if view.side else "Units")
    heights = [SLIM if unit.type.civilian or not unit.standing else FULL for unit in units]
    if sum(heights) + GAP * (len(units) - 1) > box.h:
        heights = [SLIM] * len(units)
    clicked = None
    with ui.scroll(box, f"squad {view.side}") as column:
        for number, (unit, height) in enumerate(zip(units, heights, strict=True), 1):
            card = column.cut_top(height, GAP * (number < len(units)))
            if unit.id == selected and ui.memory.get("shown card") != (view.side, selected):
                ui.memory["shown card"] = view.side, selected
                ui.reveal(card)
            key = str(number) if number < 10 else ""
            if ui.shows(card):
                used = _draw_card(ui, card, view, unit, key, unit.id == selected, status_of(unit))
            else:
                used = bool(key) and ui.pressed(key)
            clicked = unit if used else clicked
    return clicked


def _draw_card(ui: Ui, box: Box, view: View, unit: Unit, key: str, selected: bool, status: Status) -> bool:
    wounds = wound_words(view, unit)
    states = "".join(f" {words}." for words in (*wounds, *state_words(view, unit)))
    touch = ui.area(box, unit.name, tip=f"Select {unit.name}. {status.words}.{states}", key=key, kind="button")
    fill = mix(CARD, ACCENT, 0.08) if selected else mix(CARD, TEXT, 0.05) if touch.hovered else CARD
    ui.plate(box, fill if unit.standing else PANEL, ACCENT if selected else LINE, 8)
    token = token_of(view, unit)
    full = box.h > SLIM
    inner = box.inset(10, 8) if full else box.inset(7, 5)
    head = inner.cut_top(38, 4) if full else inner
    face = head.cut_left(38 if full else 32, 8 if full else 6)
    ui.picture(face, portrait(token, round(face.w * ui.scale)))
    line = head.cut_top(21 if full else 17)
    ui.text(line.cut_right(10, 2), key, 12, FAINT, align="right")
    marks = head if full else line
    badges = list(dict.fromkeys([*token.badges, *["maimed"] * (bool(wounds) and not full)]))
    for name in badges[: 4 if full and not wounds else 2]:
        ui.picture(marks.cut_right(17), badge(name, round(16 * ui.scale)))
    ui.text(line, unit.name, 15 if full else 13, TEXT if unit.standing else MUTED, bold=True)
    gauges = _gauges(unit)
    if full:
        if wounds:
            worst = wounds[0] + f" +{len(wounds) - 1}" * (len(wounds) > 1)
            ui.text(head, worst if ui.text_width(worst, 12) <= head.w else "Wounded", 12, DANGER)
        else:
            ui.text(head, unit.type.rank or unit.type.name, 12, MUTED)
        for label, left, most, colour in gauges:
            row = inner.cut_top(17)
            ui.text(row.cut_left(22), label, 11, MUTED, bold=True)
            ui.text(row.cut_right(54 if most < 1000 else 66, 4), f"{left}/{most}", 12, align="right")
            ui.bar(row.centred(row.w, 7), left / max(1, most), colour)
        head = inner.cut_bottom(15)
    elif unit.standing:
        for bar, (_, left, most, colour) in zip(head.cut_top(7, 1).columns(len(gauges), 4), gauges, strict=True):
            ui.bar(bar.centred(bar.w, 4), left / max(1, most), colour)
    words = status.words
    while ui.text_width(words, 12) > head.w and " · " in words:
        words = words.rpartition(" · ")[0] + " …"
    ui.text(head, words, 12, _TONES[status.tone])
    return touch.clicked


def _gauges(unit: Unit) -> list[tuple[str, int, int, Colour]]:
    gauges = [("IP", unit.ip, unit[Integrity].full, HEALTH if 4 * unit.ip > unit[Integrity].full else DANGER)]
    if power := unit.get(Power):
        gauges.append(("PU", power.pu, power.full, POWER))
    return gauges
