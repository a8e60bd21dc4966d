"""The Players tool: opens the players' window, and sets whose view it has, where it looks and at what size."""

from game.draw.camera import Camera
from game.draw.palette import INK, MUTED, POWER
from game.gm.gm_session import GmSession
from game.ui.battle.floor_plan import FloorPlan
from game.ui.gm import shortcuts
from game.ui.gm.players_screen import CameraMode, PlayersScreen
from game.ui.gm.players_thumbnail import draw_players_thumbnail
from game.ui.gm.screen_size_dialog import ScreenSizeDialog
from game.ui.gm.tool_context import ToolContext
from game.ui.gm.tools.tool import draw_hint, second_row
from game.ui.keys import Key
from game.ui.widgets import LEFT, Box, Ui

HINT = "Click or drag on the map to move their view. Put the window on the TV, then make it full screen."
_CAMERA_MODE_LABELS: dict[CameraMode, str] = {
    "follows_action": "Follows the action",
    "follows_gm": "Follows my view",
    "still": "Stays put",
}


class PlayersTool:
    """A rectangle on the GM's map marks what the players' window shows. A click or a drag moves it."""

    label = "Players"
    icon = "M3 4h18v12H3zM8 20h8M12 16v4"
    tip = "A second window for the players, on a TV or projector."
    key: Key = shortcuts.PLAYERS

    def frame(self, ui: Ui, floor: FloorPlan, context: ToolContext) -> None:
        screen = context.players_screen
        gm_camera = context.map.camera
        touch = context.handle_pointer(ui, floor.map, drags_pieces=False, left_pans=screen.window is None)
        if touch.held == LEFT and screen.window:
            screen.map.camera.look_at(gm_camera.to_plane(ui.pointer_px))
            if screen.camera_mode == "follows_gm":
                screen.camera_mode = "still"
        with context.drawing_map(ui, floor.map):
            if screen.window:
                _draw_players_rectangle(ui, context.map.camera, screen.map.camera)
        context.draw_hover_info(ui, floor.map)
        context.draw_cards_and_minimap(ui, floor)
        _draw_window_controls(ui, floor.bar, screen)
        _draw_side_choice(ui, floor.bar, context.session)
        row = second_row(floor)
        _draw_camera_controls(ui, row, screen)
        _draw_true_size_controls(ui, row, screen)
        draw_hint(ui, floor, HINT)
        draw_players_thumbnail(ui, floor.side, screen)
        _draw_overlay_switches(ui, floor.side, screen)


def _draw_players_rectangle(ui: Ui, gm_camera: Camera, players_camera: Camera) -> None:
    """Outlines, on the GM's map, the part that is in the players' window."""
    viewport = players_camera.viewport
    left, top = ui.logical(gm_camera.to_screen(players_camera.to_plane(viewport.topleft)))
    right, bottom = ui.logical(gm_camera.to_screen(players_camera.to_plane(viewport.bottomright)))
    rectangle = Box(left, top, right - left, bottom - top)
    for inset, colour in ((-1, INK), (0, POWER), (1, POWER), (2, INK)):
        ui.plate(rectangle.inset(inset), None, colour, radius=2)


def _refusal_if_closed(screen: PlayersScreen) -> str:
    """The reason to disable a control that needs the players' window, or "" if that is open."""
    return "" if screen.window else "Open the players' window first."


def _draw_window_controls(ui: Ui, row: Box, screen: PlayersScreen) -> None:
    window = screen.window
    disabled = _refusal_if_closed(screen)
    label = "Close the window" if window else "Open the window"
    tip = "It shows only what the players may see."
    if ui.button(row.cut_left(150, 6), label, key=shortcuts.WINDOW, style="plain" if window else "primary", tip=tip):
        screen.toggle_window(ui.window)
    is_full = window is not None and window.is_full_screen
    tip = "Fill the display that their window is on."
    if ui.button(row.cut_left(130, 6), "Full screen", key="f", cap=True, selected=is_full, tip=tip, disabled=disabled):
        assert window
        window.set_full_screen(not is_full)
    tip = "Blank their window while you get something ready."
    if ui.button(row.cut_left(96, 24), "Curtain", key=shortcuts.CURTAIN, selected=screen.curtain_is_drawn, tip=tip):
        screen.curtain_is_drawn = not screen.curtain_is_drawn


def _draw_side_choice(ui: Ui, row: Box, session: GmSession) -> None:
    settings = session.view.settings
    ui.text(row.cut_left(72), "They play", colour=MUTED)
    sides = {side: settings.title_of(side) for side in settings.sides}
    tip = "The side whose view is shown."
    chosen = ui.dropdown(row.cut_left(190), "They play", sides, session.shown_side, tip=tip, key="s")
    if chosen != session.shown_side:
        session.shown_side = chosen


def _draw_camera_controls(ui: Ui, row: Box, screen: PlayersScreen) -> None:
    camera = screen.map.camera
    tip = "How their view moves. With miniatures on the screen, let it stay put."
    screen.camera_mode = ui.choice(row.cut_left(388, 24), _CAMERA_MODE_LABELS, screen.camera_mode, tip=tip, key="c")
    disabled = _refusal_if_closed(screen)
    if not disabled and (screen.is_true_size or screen.camera_mode == "follows_gm"):
        disabled = "Their zoom is set by true size or by your view."
    for label, icon, key, steps in (("Zoom out", "minus", ",", -1), ("Zoom in", "plus", ".", 1)):
        tip = f"{label}, for the players."
        if ui.button(row.cut_left(34, 4), label, icon=icon, key=key, tip=tip, disabled=disabled):
            camera.zoom(steps)
    if ui.button(row.cut_left(104, 24), "Whole map", key="w", tip="Fit the map to their window.", disabled=disabled):
        camera.fit()


def _draw_true_size_controls(ui: Ui, row: Box, screen: PlayersScreen) -> None:
    disabled = _refusal_if_closed(screen)
    tip = "Hexes one inch across, for miniatures."
    is_wanted = ui.toggle(row.cut_left(112, 4), "True size", screen.is_true_size, tip=tip, key="t", disabled=disabled)
    if not is_wanted:
        screen.is_true_size = False
    elif not ui.window.settings.table_pixels_per_inch:
        ui.window.push(ScreenSizeDialog(ui.window, screen))
    elif not screen.is_true_size:
        screen.use_true_size()
    if ui.button(row.cut_left(160), "Measure the screen…", key="m", tip="Say how large it is.", disabled=disabled):
        ui.window.push(ScreenSizeDialog(ui.window, screen))


def _draw_overlay_switches(ui: Ui, box: Box, screen: PlayersScreen) -> None:
    """Cuts off the top of `box` the switches for what is drawn with the players' map."""
    tip = "The clock, the squad's IP and PU, and the last lines of their log."
    screen.shows_captions = ui.toggle(box.cut_top(28), "Clock, squad and news", screen.shows_captions, tip=tip, key="n")
    tip = "The reach, route, odds and track of a unit of theirs that you are ordering, from what they know."
    screen.shows_orders = ui.toggle(box.cut_top(28), "Their orders", screen.shows_orders, tip=tip, key="o")
    row = box.cut_top(28, 8)
    screen.shows_hex_numbers = ui.toggle(row, "Hex numbers", screen.shows_hex_numbers, tip="COL,ROW.", key="h")
