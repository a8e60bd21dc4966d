"""Selecting, dragging and changing any unit or item."""

from dataclasses import replace
from functools import partial

from components.capabilities import HasBattery, RunsPrograms
from components.conditions import Condition
from components.gm import Adjusted
from components.identity import Awaited, Concealed
from components.vitals import Integrity, Power
from game.draw import overlays
from game.draw.palette import ACCENT, MUTED, POWER, WHITE
from game.draw.token_style import item_art, token_of
from game.draw.tokens import item_picture, portrait
from game.model.definitions import Form
from game.model.orders import Adjust, Drag, SetCondition, SetVitals
from game.model.scenario import HUMAN
from game.model.unit import Item, Unit
from game.rules.combat.defence import base_dv
from game.text.labels import label_of_id
from game.ui.battle.floor_plan import FloorPlan
from game.ui.editor import forms
from game.ui.gm import shortcuts
from game.ui.gm.tool_context import Piece, ToolContext
from game.ui.keys import Key
from game.ui.widgets import Box, Ui
from game.ui.widgets import Item as Line

PLAYERS = {HUMAN: "You", "easy": "Computer: easy", "normal": "Computer: normal", "hard": "Computer: hard"}
HINT = "Click a unit or an item to change it, and drag it to move it. Ctrl-click pings a hex for the players."
SET_UP = "Drag everyone into place, add whoever is missing, and begin. Until then, no side sees another."
_STATUSES = (
    Condition.STUNNED,
    Condition.UNCONSCIOUS,
    Condition.BLIND,
    Condition.FLEEING,
    Condition.HELD,
    Condition.POWERLESS,
)
_FORMS = {Form.THERMAL: "Heat", Form.ELECTROMAGNETIC: "EM"}
MOST = 9999


class EditTool:
    """Everything that it does is an edit in the journal."""

    label = "Edit"
    icon = "sliders"
    tip = "Drag, hide or remove units and items, and set IP, PU, DVs and statuses."
    key: Key = shortcuts.EDIT

    def frame(self, ui: Ui, floor: FloorPlan, context: ToolContext) -> None:
        self._point(ui, floor.map, context)
        piece = context.view.thing(context.picked)
        piece = piece if piece and (piece.place is not None or piece.carrier or Awaited in piece) else None
        with context.on_the_ground(ui, floor.map, context.picked):
            if isinstance(piece, Item) and piece.place is not None:
                overlays.draw_hex(ui.surface, context.map.camera, piece.at, WHITE, 0.3)
        context.describe_hex(ui, floor.map, with_card=True)
        context.draw_roster(ui, floor)
        waiting = piece and Awaited in piece
        hint = f"Click an empty hex to bring {piece.name} on now." if piece and waiting else HINT
        hint = SET_UP if context.desk.deploying and not waiting else hint
        ui.text(floor.track.cut_bottom(22), hint, 13, MUTED if hint == HINT else ACCENT)
        if piece is None:
            ui.text(floor.bar, "Nothing is selected.", 15, MUTED)
            return
        _draw_deeds(ui, floor.bar, context, piece)
        if isinstance(piece, Unit):
            _draw_statuses(ui, Box(floor.sums.x, floor.sums.y + 12, floor.sums.w, 32), context, piece)
        _draw_sheet(ui, floor.side, context, piece)

    def _point(self, ui: Ui, box: Box, context: ToolContext) -> None:
        touch = context.point(ui, box)
        at = context.map.hovered
        pieces = context.pieces_at(at)
        picked = context.view.thing(context.picked)
        if at is None:
            return
        if touch.clicked and pieces:
            context.pick(pieces[(pieces.index(picked) + 1) % len(pieces) if picked in pieces else 0])
        elif touch.clicked and picked and Awaited in picked:
            context.edit(ui, Drag(picked.id, at))
        elif touch.clicked:
            context.picked = None
        elif touch.right_clicked:
            lines = [Line("Ping this hex", partial(context.ping, ui, at), note="Ctrl-click")]
            if picked and picked not in pieces:
                lines.append(Line(f"Put {picked.name} here", partial(context.edit, ui, Drag(picked.id, at))))
            for piece in pieces:
                lines += [replace(it, label=f"{it.label} {piece.name}", key="") for it in context.deeds_on(ui, piece)]
            ui.menu(None, lines)


def _draw_deeds(ui: Ui, row: Box, context: ToolContext, piece: Piece) -> None:
    for line in context.deeds_on(ui, piece):
        if ui.button(row.cut_left(130, 6), line.label, key=line.key, cap=True, tip=line.tip):
            line.act()
    if not isinstance(piece, Unit):
        return
    if piece.side:
        row.cut_left(18)
        ui.text(row.cut_left(72), "Played by", colour=MUTED)
        was = context.table.player_of(piece)
        tip = "Who gives this unit its orders."
        player = ui.dropdown(row.cut_left(180, 24), "Played by", PLAYERS, was, tip=tip)
        if player != was:
            context.table.delegate(piece, player)
            ui.window.redraw()
    if load := context.view.load_of(piece):
        place = row.cut_left(130)
        if (
            ui.button(place, "Put down…", tip="Put something that it carries on the ground.")
            and piece.place is not None
        ):
            ui.menu(place, [Line(each.name, partial(context.edit, ui, Drag(each.id, piece.at))) for each in load])


def _draw_statuses(ui: Ui, row: Box, context: ToolContext, unit: Unit) -> None:
    offered = list(_STATUSES)
    if RunsPrograms in unit:
        offered.append(Condition.MADMAC_DOWN)
    if HasBattery in unit:
        offered.append(Condition.INERT)
    for condition in dict.fromkeys((*offered, *sorted(unit.conditions))):
        label = label_of_id(condition)
        on = condition in unit.conditions
        tip = "Lift this status." if on else "Give it this status, until you lift it."
        if ui.button(row.cut_left(ui.button_width(label, size=13) - 6, 5), label, selected=on, size=13, tip=tip):
            context.edit(ui, SetCondition(unit.id, condition, not on))


def _draw_sheet(ui: Ui, side: Box, context: ToolContext, piece: Piece) -> None:
    view = context.view
    size = round(40 * ui.scale)
    head = side.cut_top(40, 8)
    picture = portrait(token_of(view, piece), size) if isinstance(piece, Unit) else item_picture(item_art(piece), size)
    ui.picture(head.cut_left(40, 8), picture)
    ui.text(head.cut_top(21), piece.name, 16, bold=True)
    if Concealed in piece:
        ui.text(head.cut_right(48, 4), "Hidden", 12, POWER, bold=True, align="right")
    if isinstance(piece, Item):
        ui.text(head, f"Item · {piece.type.mass:g} kg", 12, MUTED)
        return
    ui.text(head, view.settings.title_of(piece.side) if piece.side else "On nobody's side", 12, MUTED)
    full = piece[Integrity].full
    power = piece.get(Power)
    if (ip := _gauge(ui, side, "IP", piece.ip, full)) != piece.ip:
        context.edit(ui, SetVitals(piece.id, ip=ip), adjusting=(piece.id, "ip"))
    if power and (pu := _gauge(ui, side, "PU", power.pu, power.full)) != power.pu:
        context.edit(ui, SetVitals(piece.id, pu=pu), adjusting=(piece.id, "pu"))
    adjusted = _adjusted(ui, side, piece)
    if adjusted != piece.get_or_default(Adjusted):
        context.edit(ui, Adjust(piece.id, adjusted), adjusting=(piece.id, "adjusted"))
    side.cut_top(6)


def _gauge(ui: Ui, side: Box, name: str, left: int, full: int) -> int:
    """A number that is typed with a minus sign is taken off."""
    label = f"{name} of {full}"
    tip = "Type what is left, or -20 to take 20 off."
    box = forms.labelled_row(ui, side, label, side.w - 124)
    empty = "" if left else "There is none left."
    wanted = ui.stepper(box, label, left, -full, full, tip=tip, no_less=empty)
    return max(0, left + wanted if wanted < 0 and not ui.shift else wanted)


def _adjusted(ui: Ui, side: Box, unit: Unit) -> Adjusted:
    """The DVs and the modifier, as the GM leaves them."""
    was = unit.get_or_default(Adjusted)
    dvs = dict(was.dv)
    plain = unit.having(Adjusted())
    ui.heading(side.cut_top(22, 2), "Defence values")
    for form, cell in forms.grid_cells(side, list(Form), 2, 28):
        name = _FORMS.get(form, form.capitalize())
        dv = base_dv(unit, form)
        ui.text(cell.cut_left(46), name, 12, POWER if form in was.dv else MUTED)
        if (wanted := ui.stepper(cell.centred(cell.w, 24), f"{name} DV", dv, 0, MOST)) != dv:
            dvs[form.value] = wanted
            if wanted == base_dv(plain, form):
                del dvs[form.value]
    side.cut_top(4)
    tip = "Added to each of its attack rolls, until you set it back to 0."
    to_hit = forms.number_row(ui, side, "Attack modifier", was.to_hit, -MOST, MOST, tip=tip)
    label = was.label
    hint = "Why? The log shows this."
    label = forms.text_field(ui, side.cut_top(30, 6), "Reason", label, hint=hint, limit=30) if to_hit else ""
    return Adjusted(dvs, to_hit, label)
