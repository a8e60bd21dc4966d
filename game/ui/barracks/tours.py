"""The list of the user's tours of duty, where one is started, continued or deleted."""

from functools import partial
from pathlib import Path

from game.base.faults import BadInputError
from game.base.folders import user_folder
from game.base.seeds import fresh_seed
from game.campaign.tour_missions import check_missions
from game.campaign.tour_session import TourSession
from game.draw.palette import DANGER, MUTED, POWER
from game.files.commandos import SavedCommando
from game.files.file_names import move_to_deleted
from game.files.handbook import handbook
from game.files.tours import load_tour, new_tour_path, save_tour, tour_paths
from game.model.tour import LARGEST_SQUAD, SMALLEST_SQUAD, Tour
from game.session.match import Match
from game.ui import destinations
from game.ui.barracks import shortcuts
from game.ui.barracks.picker import CommandoPicker
from game.ui.barracks.record import draw_portrait
from game.ui.barracks.tour_base import TourBase
from game.ui.dialogs import confirm
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui
from game.ui.widgets.controls import Style
from game.ui.window import Window

_ABOUT = (
    "Fight through every solo scenario, with patrols between. Each mission earns 2 to 6 points, "
    "to spend at base on stats, skills and equipment, and the points bring promotion. "
    "Whoever is left down on a lost field is missing until you go back for them."
)


class Tours(Screen):
    """Lists every tour, the latest first."""

    def __init__(self) -> None:
        self.tours: dict[Path, TourSession | BadInputError] | None = None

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
        for place, build in zip(box.cut_top(80, 8).centred(264, 80).columns(3, 12), handbook().builds, strict=False):
            draw_portrait(ui, place, build)
        ui.text(box.cut_top(40, 6), "One squad, mission after mission", 22, bold=True, align="centre")
        ui.paragraph(box, _ABOUT, 16, MUTED, align="centre")
        place = box.cut_top(100).centred(220, 44)
        tip = "Choose a squad and go to its base."
        style: Style = "plain" if tours else "primary"
        pressed = ui.button(place, "New tour", key=shortcuts.NEW_TOUR, cap=True, tip=tip, size=16, style=style)
        if pressed or (not tours and ui.pressed("enter")):
            note = f"Ready-made recruits make the squad up to {SMALLEST_SQUAD}. The tour takes copies."
            picker = CommandoPicker(partial(self._start_new_tour, ui.window), most=LARGEST_SQUAD, note=note)
            picker.title = "Choose the squad"
            ui.window.push(picker)
        for index, row in ui.rows(box, "tours", len(tours), 78, 8):
            path, session = tours[index]
            self._draw_tour(ui, row, path, session, is_latest=index == 0)

    def _draw_tour(self, ui: Ui, row: Box, path: Path, session: TourSession | BadInputError, is_latest: bool) -> None:
        ui.panel(row)
        row = row.inset(14, 12)
        name = session.tour.name if isinstance(session, TourSession) else path.name
        if ui.button(row.cut_right(36, 8).centred(36, 36), "Delete", icon="trash", tip="Delete this tour."):
            text = f"{name} will leave this list. Its file moves to {path.parent / 'deleted'}"
            ui.window.push(confirm("Delete this tour?", text, "Delete", partial(self._delete, path), danger=True))
        if isinstance(session, BadInputError):
            ui.paragraph(row, str(session), 13, DANGER)
            return
        place = row.cut_right(120, 12).centred(120, 36)
        tip = "Go to this squad's base."
        key = "enter" if is_latest else ""
        if ui.button(place, "Continue", key=key, tip=tip, style="primary" if is_latest else "plain"):
            self._go_to_base(ui.window, TourSession(path))
        for member in session.tour.squad:
            draw_portrait(ui, row.cut_left(38, 2), member.character, down=member.missing)
        row.cut_left(10)
        ui.text(row.cut_top(30), name, 17, bold=True)
        ui.text(row, _progress_text(session.tour), 13, POWER if session.tour.underway else MUTED)

    def _start_new_tour(self, window: Window, picked: list[SavedCommando]) -> None:
        self._go_to_base(window, TourSession.create([each.character for each in picked], fresh_seed()))

    def _go_to_base(self, window: Window, session: TourSession) -> None:
        window.replace(self, TourBase(session))

    def _delete(self, path: Path) -> None:
        move_to_deleted(path)
        self.tours = None


def base_of(path: Path) -> TourBase:
    """The base of the tour in a file. One from outside the user's folder is played as a copy, so that it is listed."""
    tour = load_tour(path)
    check_missions(tour, path)
    if path.resolve().parent == user_folder("tours").resolve():
        return TourBase(TourSession(path))
    for session in map(_session_or_error, tour_paths()):
        if isinstance(session, TourSession) and session.tour == tour:
            return TourBase(session)
    copy = new_tour_path(tour)
    save_tour(tour, copy)
    return TourBase(TourSession(copy))


def take_up(window: Window, match: Match) -> None:
    """Opens a saved battle of a tour over its base. One whose mission is over plays as a battle by itself."""
    for session in map(_session_or_error, tour_paths()):
        if isinstance(session, TourSession) and session.is_underway(match):
            base = TourBase(session)
            window.push(base)
            base.open_battle(window, match)
            return
    match.seating.tour_mission = ""
    window.toast("That mission of the tour is over, so this battle earns nothing.")
    window.go_to(destinations.Battle(match))


def _session_or_error(path: Path) -> TourSession | BadInputError:
    try:
        return TourSession(path)
    except BadInputError as error:
        return error


def _progress_text(tour: Tour) -> str:
    if tour.underway:
        state = f"Underway: {tour.underway.title}"
    elif tour.next_mission:
        state = f"Next: {tour.next_mission.title}"
    else:
        state = "The tour is over"
    return f"{tour.missions_finished} of {len(tour.itinerary)} missions · {state}"
