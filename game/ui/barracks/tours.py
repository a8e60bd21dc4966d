"""The list of the user's tours of duty, and the way into one."""

from functools import partial
from pathlib import Path

from game.base.faults import BadInputError
from game.base.seeds import fresh_seed
from game.campaign.tour_session import TourSession
from game.draw.palette import DANGER, MUTED, POWER
from game.files.commandos import SavedCommando
from game.files.file_names import move_to_deleted
from game.files.handbook import handbook
from game.files.tours import tour_paths
from game.model.tour import LARGEST_SQUAD, SMALLEST_SQUAD, Tour
from game.session.match import Match
from game.ui import destinations
from game.ui.barracks import shortcuts
from game.ui.barracks.base import Base
from game.ui.barracks.picker import CommandoPicker
from game.ui.barracks.record import draw_portrait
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
    """Every tour, the latest first."""

    def __init__(self) -> None:
        self.tours: dict[Path, TourSession | BadInputError] | None = None

    def frame(self, ui: Ui) -> None:
        if self.tours is None:
            self.tours = {path: _opened(path) for path in tour_paths()}
        tours = list(self.tours.items())
        body, _, back = ui.page("Tour of duty")
        if back:
            ui.window.close(self)
        box = body.centred(720, min(body.h - 48, 320 + 86 * len(tours)))
        for place in box.cut_top(80, 8).centred(264, 80).columns(3, 12):
            draw_portrait(ui, place, handbook().builds[0])
        ui.text(box.cut_top(40, 6), "One squad, mission after mission", 22, bold=True, align="centre")
        ui.paragraph(box, _ABOUT, 16, MUTED, align="centre")
        place = box.cut_top(100).centred(220, 44)
        tip = "Choose a squad and go to its base."
        style: Style = "plain" if tours else "primary"
        pressed = ui.button(place, "New tour", key=shortcuts.NEW_TOUR, cap=True, tip=tip, size=16, style=style)
        if pressed or (not tours and ui.pressed("enter")):
            note = f"Ready-made recruits make the squad up to {SMALLEST_SQUAD}. The tour takes copies."
            picker = CommandoPicker(partial(self._sign_on, ui.window), most=LARGEST_SQUAD, note=note)
            picker.title = "Choose the squad"
            ui.window.push(picker)
        for index, row in ui.rows(box, "tours", len(tours), 78, 8):
            self._row(ui, row, *tours[index], latest=index == 0)

    def _row(self, ui: Ui, row: Box, path: Path, duty: TourSession | BadInputError, latest: bool) -> None:
        ui.panel(row)
        row = row.inset(14, 12)
        name = duty.tour.name if isinstance(duty, TourSession) else path.name
        if ui.button(row.cut_right(36, 8).centred(36, 36), "Delete", icon="trash", tip="Delete this tour."):
            text = f"{name} will leave this list. Its file moves to {path.parent / 'deleted'}"
            ui.window.push(confirm("Delete this tour?", text, "Delete", partial(self._delete, path), danger=True))
        if isinstance(duty, BadInputError):
            ui.paragraph(row, str(duty), 13, DANGER)
            return
        place = row.cut_right(120, 12).centred(120, 36)
        tip = "Go to this squad's base."
        if ui.button(place, "Continue", key="enter" * latest, tip=tip, style="primary" if latest else "plain"):
            self._enter(ui.window, TourSession(path))
        for member in duty.tour.squad:
            draw_portrait(ui, row.cut_left(38, 2), member.character, down=member.missing)
        row.cut_left(10)
        ui.text(row.cut_top(30), name, 17, bold=True)
        ui.text(row, _progress(duty.tour), 13, POWER if duty.tour.underway else MUTED)

    def _sign_on(self, window: Window, picked: list[SavedCommando]) -> None:
        self._enter(window, TourSession.create([each.character for each in picked], fresh_seed()))

    def _enter(self, window: Window, duty: TourSession) -> None:
        window.replace(self, Base(duty))

    def _delete(self, path: Path) -> None:
        move_to_deleted(path)
        self.tours = None


def take_up(window: Window, match: Match) -> None:
    """Opens a saved battle of a tour over its base. One whose mission is over plays as a battle by itself."""
    for duty in map(_opened, tour_paths()):
        if isinstance(duty, TourSession) and duty.is_underway(match):
            window.push(base := Base(duty))
            return base.fight(window, match)
    match.seating.notes.clear()
    window.toast("That mission of the tour is over, so this battle earns nothing.")
    return window.go_to(destinations.Battle(match))


def _opened(path: Path) -> TourSession | BadInputError:
    try:
        return TourSession(path)
    except BadInputError as error:
        return error


def _progress(tour: Tour) -> str:
    mission = tour.underway or tour.next_mission
    now = "The tour is over" if not mission else f"{'Underway' if tour.underway else 'Next'}: {mission.title}"
    return f"{tour.missions_finished} of {len(tour.itinerary)} missions · {now}"
