"""The grid that shows every unit's turn: a row for each unit and a column for each phase."""

from dataclasses import replace
from functools import partial

from components.actions import Attack
from components.plan import Plan
from game.draw.palette import ACCENT, CARD, FAINT, MUTED, PANEL, TEXT, Colour, mix
from game.draw.token_style import token_of
from game.draw.tokens import portrait
from game.model.actions import weapon_of
from game.model.clock import PHASE_NAMES, PHASES, within_cycle
from game.model.scene import View
from game.model.unit import Unit
from game.planning.action_edits import with_actions_changed, without_actions
from game.planning.attacks import ready_weapons
from game.planning.view_cache import ViewCache
from game.text.labels import action_name
from game.ui.battle.track import phase_words
from game.ui.gm.declaration_cells import Cell, DeclarationCells
from game.ui.gm.gm_order_state import GmOrderState, listed_units
from game.ui.widgets import Box, Item, Ui

HEADER_HEIGHT = 26
ROW_HEIGHT = 24
NAME_WIDTH = 124
SCROLL_BAR_WIDTH = 12
LARGEST_SHARE_OF_MAP = 0.45
"""The most of the map's height that the grid takes. With more units than fit, it scrolls."""


class DeclarationsGrid:
    """Call `cut_from` before the map is drawn, to make room, and `draw` after it."""

    def __init__(self) -> None:
        self._cells = ViewCache(DeclarationCells, size=2)
        self._row_count = 6

    def cut_from(self, map_box: Box, view: View | None) -> Box:
        """Cuts the grid's box off the bottom of the map's. With None for `view`, it keeps the height that it had."""
        if view is not None:
            self._row_count = len(_standing_units(view))
        most_rows = int((map_box.h * LARGEST_SHARE_OF_MAP - HEADER_HEIGHT) // ROW_HEIGHT)
        rows = max(1, min(self._row_count, most_rows))
        return map_box.cut_bottom(HEADER_HEIGHT + 8 + ROW_HEIGHT * rows)

    def draw(self, ui: Ui, box: Box, view: View, present_phase: int, orders: GmOrderState | None) -> Unit | None:
        """Draws the grid, and returns the unit that was clicked. With `orders`, a click on a cell offers changes."""
        ui.fill(box)
        ui.rule(box)
        box = box.inset(8, 4)
        units = _standing_units(view)
        header = box.cut_top(HEADER_HEIGHT)
        if len(units) * ROW_HEIGHT > box.h:
            header.w -= SCROLL_BAR_WIDTH
        _draw_header(ui, header, present_phase)
        selected_id = orders.selected if orders else None
        selected_index = next((index for index, unit in enumerate(units) if unit.id == selected_id), None)
        clicked = None
        for index, row in ui.rows(box, "declarations", len(units), ROW_HEIGHT - 2, 2, show=selected_index):
            unit = units[index]
            if _draw_name(ui, row.cut_left(NAME_WIDTH), view, unit, index == selected_index):
                clicked = unit
            cells = self._cells(view).of(unit)
            for phase, cell_box in zip(PHASES, row.columns(len(PHASES), 2), strict=True):
                label = f"{unit.name}, phase {phase}"
                was_clicked = _draw_cell(ui, cell_box, label, cells.get(phase), _empty_colour(phase, present_phase))
                if was_clicked and orders:
                    clicked = unit
                    _offer_changes(ui, cell_box, orders, unit, phase, present_phase)
        return clicked


def _standing_units(view: View) -> list[Unit]:
    return [unit for unit in listed_units(view) if unit.standing]


def _is_marked(phase: int, present_phase: int) -> bool:
    """True for the column that is highlighted: the present phase's, or phase 1's during the command phase."""
    return phase == max(1, present_phase)


def _draw_header(ui: Ui, row: Box, present_phase: int) -> None:
    ui.heading(row.cut_left(NAME_WIDTH), "Declarations")
    for phase, box in zip(PHASES, row.columns(len(PHASES), 2), strict=True):
        is_marked = _is_marked(phase, present_phase)
        if is_marked:
            colour = ACCENT
        elif phase < present_phase:
            colour = FAINT
        else:
            colour = MUTED
        ui.text(box, f"{phase} {PHASE_NAMES[within_cycle(phase) - 1]}", 12, colour, bold=is_marked, align="centre")
        ui.tip(box, phase_words(phase))


def _draw_name(ui: Ui, box: Box, view: View, unit: Unit, is_selected: bool) -> bool:
    """Draws the portrait and name at the start of a row. True if they were clicked."""
    touch = ui.card(box.inset(1, 0), f"Row of {unit.name}", is_selected, quiet=True)
    ui.picture(box.cut_left(28), portrait(token_of(view, unit), round(18 * ui.scale)))
    ui.text(box, unit.name, 12, TEXT if unit.working else MUTED)
    return bool(touch)


def _empty_colour(phase: int, present_phase: int) -> Colour:
    """The colour of a cell in which a unit does nothing."""
    if _is_marked(phase, present_phase):
        return mix(CARD, ACCENT, 0.12)
    if phase < present_phase:
        return mix(PANEL, CARD, 0.4)
    return CARD


def _draw_cell(ui: Ui, box: Box, label: str, cell: Cell | None, empty_colour: Colour) -> bool:
    """Draws one cell. True if it was clicked."""
    touch = ui.area(box, label, tip=cell.tip if cell else "")
    fill = mix(PANEL, cell.colour, 0.22) if cell else empty_colour
    ui.plate(box, fill, MUTED if touch.hovered else None, radius=4)
    if cell:
        fits_in_bold = ui.text_width(cell.words, 12, bold=True) <= box.w
        ui.text(box, cell.words, 12 if fits_in_bold else 11, cell.colour, bold=fits_in_bold, align="centre")
    return touch.clicked


def _offer_changes(ui: Ui, box: Box, orders: GmOrderState, unit: Unit, phase: int, present_phase: int) -> None:
    """Opens a menu of the changes to a unit's action in a phase, if that is still to come and there are any."""
    if phase < present_phase or unit.type.civilian or not unit.working:
        return
    plans = _changed_plans(orders.view, unit, phase)
    if plans:
        ui.menu(box, [Item(label, partial(orders.give_plan, ui, plan)) for label, plan in plans.items()])


def _changed_plans(view: View, unit: Unit, phase: int) -> dict[str, Plan]:
    """By menu label, the unit's plan with another action in `phase`. Some may be refused, but the GM can overrule."""
    present = unit.action_in(phase)
    plans = {}
    for weapon_id in ready_weapons(view, unit):
        weapon = view.game_data.weapons[weapon_id]
        is_declared = present is not None and weapon_of(present) == weapon_id
        if weapon.phase == within_cycle(phase) and not is_declared:
            plans[f"Declare {weapon.name}"] = _with_attack(unit.plan, phase, weapon_id)
    if present and present.skip:
        plans["Do it after all"] = with_actions_changed(unit.plan, [phase], lambda action: replace(action, skip=False))
    elif present:
        plans[f"Cancel {action_name(view, present)}"] = without_actions(view, unit, [phase])
    return plans


def _with_attack(plan: Plan, phase: int, weapon_id: str) -> Plan:
    """`plan` with an attack as its action in `phase`. The target is that of its first attack that has one."""
    targets = [action.target for action in plan.actions if isinstance(action, Attack) and action.target is not None]
    actions = [action for action in plan.actions if action.phase != phase]
    actions.append(Attack(phase, weapon=weapon_id, target=targets[0] if targets else None))
    return replace(plan, actions=tuple(sorted(actions, key=lambda action: action.phase)))
