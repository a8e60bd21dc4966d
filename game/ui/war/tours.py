"""The list of the user's tours of duty, where one is started, continued or deleted."""

from functools import partial
from pathlib import Path

from game.base.faults import BadInputError
from game.campaign.force.calendar import day_of
from game.campaign.war.session import WarSession
from game.campaign.war.storage import tour_paths
from game.draw.palette import DANGER, MUTED, POWER
from game.draw.theatre.marks import place_picture
from game.files.file_names import move_to_deleted
from game.model.war import War
from game.session.match import Match
from game.text.numbers import count
from game.ui import destinations
from game.ui.barracks.record import draw_portrait
from game.ui.dialogs import confirm
from game.ui.screen import Screen
from game.ui.war import shortcuts
from game.ui.war.chronicle_page import ENDINGS
from game.ui.war.new_tour import NewTour
from game.ui.war.war_screen import WarScreen
from game.ui.widgets import Box, Ui
from game.ui.widgets.controls import Style
from game.ui.window import Window

_ABOUT = (
    "A ship has landed, and its hives are spreading. Alerts come faster than one squad can answer them, "
    "and what you leave undone is lost. Wounds, deaths, points and rank all last."
)
_PICTURES = ("primary", "town", "hive", "ship")


class Tours(Screen):
    """Lists every tour, the latest first."""

    def __init__(self) -> None:
        self.tours: dict[Path, WarSession | BadInputError] | None = None

    def dropped(self, ui: Ui, path: Path) -> bool:
        ui.window.go_to(destinations.File(path))
        ui.window.close(self)
        return True

    def frame(self, ui: Ui) -> None:
        if self.tours is None:
            self.tours = {path: _session_or_error(path) for path in tour_paths()}
        tours = list(self.tours.items())
        body, _, back = ui.page("Tour of duty")
        if back:
            ui.window.close(self)
        box = body.centred(720, min(body.h - 48, 320 + 86 * len(tours)))
        for place, name in zip(box.cut_top(96, 4).centred(420, 96).columns(4, 12), _PICTURES, strict=True):
            ui.picture(place, place_picture(name, ui.px(place).h))
        ui.text(box.cut_top(40, 6), "A war that you can win or lose", 22, bold=True, align="centre")
        ui.paragraph(box, _ABOUT, 16, MUTED, align="centre")
        place = box.cut_top(100).centred(220, 44)
        tip = "Choose a difficulty, a squad and the rules."
        style: Style = "plain" if tours else "primary"
        pressed = ui.button(place, "New tour", key=shortcuts.NEW_TOUR, cap=True, tip=tip, size=16, style=style)
        if pressed or (not tours and ui.pressed("enter")):
            ui.window.push(NewTour(partial(self._open, ui.window)))
        for index, row in ui.rows(box, "tours", len(tours), 78, 8):
            path, session = tours[index]
            self._draw_tour(ui, row, path, session, is_latest=index == 0)

    def _draw_tour(self, ui: Ui, row: Box, path: Path, session: WarSession | BadInputError, is_latest: bool) -> None:
        ui.panel(row)
        row = row.inset(14, 12)
        name = session.war.name if isinstance(session, WarSession) else path.name
        if ui.button(row.cut_right(36, 8).centred(36, 36), "Delete", icon="trash", tip="Delete this tour."):
            text = f"{name} will leave this list. Its file moves to {path.parent / 'deleted'}"
            ui.window.push(confirm("Delete this tour?", text, "Delete", partial(self._delete, path), danger=True))
        if isinstance(session, BadInputError):
            ui.paragraph(row, str(session), 13, DANGER)
            return
        place = row.cut_right(120, 12).centred(120, 36)
        tip = "Carry on with this tour."
        key = "enter" if is_latest else ""
        if ui.button(place, "Continue", key=key, tip=tip, style="primary" if is_latest else "plain"):
            self._open(ui.window, WarSession(path))
        for member in session.war.force.serving:
            draw_portrait(ui, row.cut_right(32, 2), member.character)
        ui.text(row.cut_top(30), name, 17, bold=True)
        ui.text(row, _progress_text(session.war), 13, POWER if session.war.underway else MUTED)

    def _open(self, window: Window, session: WarSession) -> None:
        window.replace(self, WarScreen(session))

    def _delete(self, path: Path) -> None:
        move_to_deleted(path)
        self.tours = None


def screen_of_tour(path: Path) -> WarScreen:
    """The screen of the tour in a file."""
    return WarScreen(WarSession.in_user_folder(path))


def take_up(window: Window, match: Match) -> None:
    """Opens a saved battle of a tour over its theatre. One whose mission is over plays as a battle by itself."""
    for session in WarSession.readable():
        if session.is_underway(match):
            screen = WarScreen(session)
            window.push(screen)
            screen.open_battle(window, session.take_up(match))
            return
    match.seating.tour_mission = ""
    window.toast("That mission of the tour is over, so this battle earns nothing.")
    window.go_to(destinations.Battle(match))


def _session_or_error(path: Path) -> WarSession | BadInputError:
    try:
        return WarSession(path)
    except BadInputError as error:
        return error


def _progress_text(war: War) -> str:
    if war.underway:
        return f"Underway: {war.underway.mission.title}"
    state = ENDINGS[war.ending][0] if war.ending else war.level.capitalize()
    return f"{state} · Day {day_of(war.force.time)} · {count(len(war.log), 'battle')}"
