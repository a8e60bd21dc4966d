"""The Plot tool: the GM's triggers, notes and handouts, and the units that wait, guard or patrol."""

from functools import partial

from components.duty import Duty
from game.base.hexes import Hex
from game.draw.overlays import draw_hex, draw_pill, label_size
from game.draw.palette import CARD, DANGER, FAINT, HEALTH, LINE, MUTED, PANEL, POWER, TEXT, Colour, mix
from game.draw.preparation_marks import TRIGGER_ZONE, draw_note_pin, draw_patrol_route
from game.draw.regions import draw_region
from game.gm.notes import Pin, notes_at_table, write_note
from game.model.edits import FireTrigger, HoldTrigger, WakeUnit
from game.model.scenario import Handout
from game.model.trigger_state import TriggerStates
from game.model.triggers import Sort, Trigger, values_of_sort
from game.text.triggers import DUTY_NAMES, first_words, trigger_words
from game.ui.battle.floor_plan import FloorPlan
from game.ui.dialogs import Answer
from game.ui.gm import shortcuts
from game.ui.gm.tool_context import ToolContext
from game.ui.gm.tools.tool import draw_hint, second_row
from game.ui.handouts import NoteDialog
from game.ui.keys import Key
from game.ui.widgets import Box, Item, Ui

HINT = "Click a hex or a unit to read or write its note. Right-click a unit that waits, guards or patrols to wake it."
_LOG_HEIGHT = 150
"""What the list of triggers leaves of the right-hand column."""
_WIDEST_HANDOUT_BUTTON = 170


class PlotTool:
    """Lists the triggers beside the map, and the handouts under it. The map shows notes and patrol routes."""

    label = "Plot"
    icon = "book"
    tip = "Triggers, notes and handouts."
    key: Key = shortcuts.PLOT

    def __init__(self) -> None:
        self._pointed_at: Trigger | None = None

    def frame(self, ui: Ui, floor: FloorPlan, context: ToolContext) -> None:
        touch = context.handle_pointer(ui, floor.map, drags_pieces=False)
        at = context.map.hovered
        if at is not None and touch.clicked:
            _open_note(ui, context, _pin_at(context, at))
        elif at is not None and touch.right_clicked:
            ui.menu(None, _hex_menu(ui, context, at))
        self._pointed_at = None
        self._draw_triggers(ui, floor.side, context)
        with context.drawing_map(ui, floor.map):
            self._draw_ground_marks(ui, context)
        context.draw_hover_info(ui, floor.map)
        context.draw_cards_and_minimap(ui, floor)
        _draw_note_buttons(ui, floor.bar, context)
        _draw_handout_buttons(ui, second_row(floor), context)
        draw_hint(ui, floor, HINT)

    def _draw_ground_marks(self, ui: Ui, context: ToolContext) -> None:
        """Draws the patrols' routes, the reserves' places, and the zones and doors of the trigger under the pointer."""
        view = context.view
        camera = context.map.camera
        for unit in view.standing:
            if Duty in unit and (route := unit[Duty].route):
                draw_patrol_route(ui.surface, camera, route[-1], route[:-1])
        if trigger := self._pointed_at:
            for clause in (trigger.when, *trigger.then):
                for zone in values_of_sort(clause, Sort.ZONE):
                    draw_region(ui.surface, camera, view.hexes_of(zone), TRIGGER_ZONE)
                for at in values_of_sort(clause, Sort.DOOR, Sort.HEX):
                    draw_hex(ui.surface, camera, at, POWER, fill=0.4)
        brought_on = context.session.trigger_states.brought_on
        for place in view.preparation.reserves:
            if place not in brought_on:
                label = f"Reserve: {place.name or view.game_data.units[place.unit].name}"
                draw_pill(ui.surface, label, camera.centre(place.at), label_size(camera), POWER)

    def _draw_triggers(self, ui: Ui, side: Box, context: ToolContext) -> None:
        """Cuts a card for each trigger off the top of `side`. Those that have fired come last."""
        triggers = context.view.preparation.triggers
        if not triggers:
            return
        states = context.session.trigger_states
        ui.heading(side.cut_top(24), "Triggers")
        height = min(side.h - _LOG_HEIGHT, max(1, ui.scroll_of("triggers").height))
        with ui.scroll(side.cut_top(height, 6), "triggers") as column:
            for trigger in sorted(triggers, key=lambda trigger: trigger.name in states.fired):
                self._draw_trigger(ui, column, context, trigger, states)
        if min(side.h + height + 6 - _LOG_HEIGHT, ui.scroll_of("triggers").height) != height:
            ui.window.redraw()

    def _draw_trigger(self, ui: Ui, column: Box, context: ToolContext, trigger: Trigger, states: TriggerStates) -> None:
        has_fired = trigger.name in states.fired
        words = trigger_words(trigger, context.view.board.grid)
        body_height = 0 if has_fired else ui.paragraph_height(words, column.w - 16, 12) + 32
        card = column.cut_top(32 + body_height, 6)
        if ui.over(card):
            self._pointed_at = trigger
        ui.plate(card, mix(PANEL, CARD, 0.6), LINE, 8)
        inner = card.inset(8, 5)
        head = inner.cut_top(22)
        state, colour = _state_words(trigger, states)
        ui.text(head.cut_right(ui.text_width(state, 12), 6), state, 12, colour)
        ui.text(head, trigger.name, colour=MUTED if has_fired else TEXT, bold=True)
        if has_fired:
            return
        hold_button, fire_button = inner.cut_bottom(28).inset(0, 1).columns(2, 6)
        ui.paragraph(inner, words, 12, MUTED)
        is_held = trigger.name in states.held
        tip = "Let it fire by itself." if is_held else "Keep it from firing by itself."
        if ui.button(hold_button, "Arm" if is_held else "Hold", tip=tip):
            context.edit(ui, HoldTrigger(trigger.name, not is_held))
        if ui.button(fire_button, "Fire now", tip="Do what it does, at once."):
            context.edit(ui, FireTrigger(trigger.name))


def _state_words(trigger: Trigger, states: TriggerStates) -> tuple[str, Colour]:
    if trigger.name in states.fired:
        return "Fired", FAINT
    if trigger.name in states.due:
        return "Held, and due", DANGER
    return ("Held", POWER) if trigger.name in states.held else ("Armed", HEALTH)


def draw_note_pins(ui: Ui, box: Box, context: ToolContext) -> None:
    """Marks each note on the GM's map, in any tool. Pointing at one shows how it starts."""
    with ui.clipped(box):
        for pin, text in notes_at_table(context.session).items():
            at = _place_of(context, pin)
            if at is None:
                continue
            draw_note_pin(ui.surface, context.map.camera, at, beside_unit=at in context.view.occupants)
            if at == context.map.hovered:
                ui.tip(Box(*ui.pointer, 0, 0).inset(-12), first_words(text, 400))


def _pin_at(context: ToolContext, at: Hex) -> Pin:
    """What a click is about: the unit in a hex, unless only the hex has a note."""
    occupant = context.view.occupants.get(at)
    notes = notes_at_table(context.session)
    return occupant.id if occupant and (occupant.id in notes or at not in notes) else at


def _place_of(context: ToolContext, pin: Pin) -> Hex | None:
    if isinstance(pin, Hex):
        return pin
    unit = context.view.unit(pin)
    return unit.place if unit else None


def _pin_name(context: ToolContext, pin: Pin) -> str:
    if isinstance(pin, Hex):
        return f"hex {context.view.board.grid.name_of(pin)}"
    if pin is None:
        return "the scenario"
    unit = context.view.unit(pin)
    return unit.name if unit else "a unit that has gone"


def _open_note(ui: Ui, context: ToolContext, pin: Pin) -> None:
    session = context.session

    def show_to_players() -> None:
        _show(ui, context, Handout("", notes_at_table(session).get(pin, "")))

    text = notes_at_table(session).get(pin, "")
    show = Answer("Show it to the players", show_to_players)
    ui.window.push(NoteDialog(f"Note on {_pin_name(context, pin)}", text, partial(write_note, session, pin), show))


def _hex_menu(ui: Ui, context: ToolContext, at: Hex) -> list[Item]:
    items = [Item("Note on this hex", partial(_open_note, ui, context, at))]
    if unit := context.view.occupants.get(at):
        items.append(Item(f"Note on {unit.name}", partial(_open_note, ui, context, unit.id)))
        if Duty in unit:
            wake = partial(context.edit, ui, WakeUnit(unit.id))
            items.append(Item(f"Wake {unit.name}", wake, note=DUTY_NAMES[unit[Duty].kind]))
    return items


def _draw_note_buttons(ui: Ui, row: Box, context: ToolContext) -> None:
    notes = notes_at_table(context.session)
    ui.text(row.cut_left(80), "Notes", colour=MUTED)
    if ui.button(row.cut_left(150, 6), "On the scenario", key="n", cap=True, tip="Read or write it."):
        _open_note(ui, context, None)
    place = row.cut_left(130, 12)
    pinned = [pin for pin in notes if pin is not None]
    if ui.button(place, f"Pinned ({len(pinned)})", tip="List them.", disabled="" if pinned else "Click the map."):
        labels = {pin: f"{_pin_name(context, pin)}: {first_words(notes[pin])}" for pin in pinned}
        ui.menu(place, [Item(label, partial(_open_note, ui, context, pin)) for pin, label in labels.items()])
    ui.text(row, first_words(notes.get(None, ""), 80), 13, MUTED)


def _draw_handout_buttons(ui: Ui, row: Box, context: ToolContext) -> None:
    """Draws a button for each handout that fits, and a menu of any others."""
    board = context.players_screen.handouts
    ui.text(row.cut_left(80), "Handouts", colour=MUTED)
    disabled = "" if board.shown else "Nothing is on show."
    tip = "Take what is on show off the players' window."
    if ui.button(row.cut_right(110, 6), "Put away", key="x", cap=True, tip=tip, disabled=disabled):
        board.shown = ()
    more = row.cut_right(80, 6)
    waiting = list(context.view.preparation.handouts)
    if not waiting:
        ui.text(row, "None. Add them with the Notes tool in Build, or show a note.", 13, FAINT)
    while waiting and row.w >= _WIDEST_HANDOUT_BUTTON:
        handout = waiting.pop(0)
        place = row.cut_left(min(_WIDEST_HANDOUT_BUTTON, ui.button_width(handout.title)), 6)
        is_shown = board.shown == (handout,)
        if ui.button(place, handout.title, selected=is_shown, tip="Show it in the players' window, or put it away."):
            if is_shown:
                board.shown = ()
            else:
                _show(ui, context, handout)
    if waiting and ui.button(more, "More…", tip="The other handouts."):
        ui.menu(more, [Item(each.title, partial(_show, ui, context, each)) for each in waiting])


def _show(ui: Ui, context: ToolContext, handout: Handout) -> None:
    """Shows a handout in the players' window, which is opened if it is closed."""
    screen = context.players_screen
    if screen.window is None:
        screen.open_window(ui.window)
    screen.handouts.follow(screen.view)
    screen.handouts.shown = (handout,)
    if screen.curtain_is_drawn:
        ui.window.toast("The players will see it when you lift the curtain.")
