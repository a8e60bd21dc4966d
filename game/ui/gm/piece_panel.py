"""The Edit tool's side panel: a piece's name, and the fields that set a unit's IP, PU, DVs and attack modifier."""

from components.gm import Adjusted
from components.identity import Concealed
from components.vitals import Integrity, Power
from game.draw.palette import MUTED, POWER
from game.draw.token_style import item_art, token_of
from game.draw.tokens import item_picture, portrait
from game.model.definitions import Form
from game.model.edits import Adjust, SetVitals
from game.model.scene import View
from game.model.unit import Item, Unit
from game.rules.combat.defence import base_dv
from game.ui.editor import forms
from game.ui.gm.rule_state_dialog import RuleStateDialog, modules_with_state
from game.ui.gm.tool_context import Piece, ToolContext
from game.ui.widgets import Box, Ui

LARGEST_NUMBER = 9999
"""The highest DV, and the largest attack modifier either way, that the fields accept."""
_SHORT_FORM_NAMES = {Form.THERMAL: "Heat", Form.ELECTROMAGNETIC: "EM"}


def draw_piece_panel(ui: Ui, box: Box, context: ToolContext, piece: Piece) -> None:
    """Cuts the panel off the top of `box`, and makes an edit for any number that the GM changes."""
    _draw_heading(ui, box.cut_top(40, 8), context.view, piece)
    if isinstance(piece, Item):
        return
    ip = _points_field(ui, box, "IP", piece.ip, piece[Integrity].full)
    if ip != piece.ip:
        context.edit(ui, SetVitals(piece.id, ip=ip), merge_key=(piece.id, "ip"))
    if power := piece.get(Power):
        pu = _points_field(ui, box, "PU", piece.pu, power.full + power.pack)
        if pu != piece.pu:
            context.edit(ui, SetVitals(piece.id, pu=pu), merge_key=(piece.id, "pu"))
    adjusted = piece.get_or_default(Adjusted)
    dvs = _dv_fields(ui, box, piece)
    modifier, reason = _attack_modifier_fields(ui, box, adjusted)
    wanted = Adjusted(dvs, modifier, reason)
    if wanted != adjusted:
        context.edit(ui, Adjust(piece.id, wanted), merge_key=(piece.id, "adjusted"))
    if modules_with_state(context.view, piece):
        tip = "Set what the optional rules keep on this unit."
        if ui.button(box.cut_top(28, 4), "Optional rules…", size=13, tip=tip):
            ui.window.push(RuleStateDialog(context, piece))
    box.cut_top(6)


def _draw_heading(ui: Ui, box: Box, view: View, piece: Piece) -> None:
    picture_size = round(40 * ui.scale)
    if isinstance(piece, Item):
        picture = item_picture(item_art(piece), picture_size)
        subtitle = f"Item · {piece.type.mass:g} kg"
    else:
        picture = portrait(token_of(view, piece), picture_size)
        subtitle = view.settings.title_of(piece.side) if piece.side else "On nobody's side"
    ui.picture(box.cut_left(40, 8), picture)
    ui.text(box.cut_top(21), piece.name, 16, bold=True)
    if Concealed in piece:
        ui.text(box.cut_right(48, 4), "Hidden", 12, POWER, bold=True, align="right")
    ui.text(box, subtitle, 12, MUTED)


def _points_field(ui: Ui, box: Box, name: str, left: int, full: int) -> int:
    """Draws the field for IP or PU, and returns how many are now left. A typed negative number is taken off."""
    label = f"{name} of {full}"
    tip = "Type what is left, or -20 to take 20 off."
    row = forms.labelled_row(ui, box, label, box.w - forms.STEPPER_WIDTH)
    no_less = "" if left else "There is none left."
    entered = ui.stepper(row, label, left, -full, full, tip=tip, no_less=no_less)
    is_amount_to_take_off = entered < 0 and not ui.shift  # With Shift, the − button's big step can go below 0.
    if is_amount_to_take_off:
        return max(0, left + entered)
    return max(0, entered)


def _dv_fields(ui: Ui, box: Box, unit: Unit) -> dict[str, int]:
    """Draws a field for the DV against each attack form. Returns, by form, the DVs that the GM has now overridden."""
    old_overrides = unit.get_or_default(Adjusted).dv
    overrides = dict(old_overrides)
    ui.heading(box.cut_top(22, 2), "Defence values")
    for form, cell in forms.grid_cells(box, list(Form), 2, 28):
        name = _SHORT_FORM_NAMES.get(form, form.capitalize())
        dv = base_dv(unit, form)
        ui.text(cell.cut_left(46), name, 12, POWER if form in old_overrides else MUTED)
        entered = ui.stepper(cell.centred(cell.w, 24), f"{name} DV", dv, 0, LARGEST_NUMBER)
        if entered == dv:
            continue
        if entered == base_dv(unit.having(Adjusted()), form):
            overrides.pop(form.value, None)
        else:
            overrides[form.value] = entered
    box.cut_top(4)
    return overrides


def _attack_modifier_fields(ui: Ui, box: Box, adjusted: Adjusted) -> tuple[int, str]:
    """Draws the attack modifier and, unless that is 0, the reason for it. Returns both as the GM has changed them."""
    tip = "Added to each of its attack rolls, until you set it back to 0."
    modifier = forms.number_row(ui, box, "Attack modifier", adjusted.to_hit, -LARGEST_NUMBER, LARGEST_NUMBER, tip=tip)
    if not modifier:
        return 0, ""
    hint = "Why? Only your log shows this."
    return modifier, forms.text_field(ui, box.cut_top(30, 6), "Reason", adjusted.label, hint=hint, limit=30)
