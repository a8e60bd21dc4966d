"""A tour's base: the missions so far, the one to come, and the squad with its points to spend."""

from functools import partial

from game.base.faults import BadInputError
from game.campaign.tour_missions import rescue_mission, scenario_for, squad_side
from game.campaign.tour_session import TourSession
from game.draw.palette import ACCENT, DANGER, MUTED
from game.files.handbook import handbook
from game.model.scenario import Scenario
from game.model.tour import EnemyLevel, Mission, Tour
from game.session.match import Match
from game.ui import destinations
from game.ui.barracks import shortcuts
from game.ui.barracks.tour_missions_panel import draw_mission_list, draw_mission_report
from game.ui.barracks.tour_squad_panel import away_refusal, draw_squad
from game.ui.dialogs import confirm
from game.ui.menu.briefing import conditions_text, draw_objectives
from game.ui.menu.preview import MapPreview, preview_height
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui
from game.ui.window import Window

LEVELS: dict[EnemyLevel, str] = {"easy": "Easy", "normal": "Normal", "hard": "Hard"}


class TourBase(Screen):
    """The screen between a tour's missions. The squad is always repaired and recharged here."""

    def __init__(self, session: TourSession) -> None:
        self.session = session
        self.book = handbook()
        self.preview = MapPreview()
        self.rescue_first = True
        self._unrecorded_match: Match | None = None
        self._cached_scenario: tuple[Tour, Mission, Scenario | BadInputError] | None = None

    @property
    def mission(self) -> Mission | None:
        """The mission that is underway or would be started now; None once the tour is over."""
        tour = self.session.tour
        if tour.underway:
            return tour.underway
        if tour.may_rescue and (self.rescue_first or not tour.next_mission):
            return rescue_mission(tour)
        return tour.next_mission

    def frame(self, ui: Ui) -> None:
        if ui.live:
            self.session.refresh()
        tour = self.session.tour
        body, bar, back = ui.page(tour.name, f"Base · {tour.missions_finished} of {len(tour.itinerary)} missions over")
        if back:
            ui.window.close(self)
        self._draw_tour_options(ui, bar)
        left = body.cut_left(250)
        right = body.cut_right(340)
        for side in (left, right):
            ui.fill(side)
        draw_mission_list(ui, left.inset(12), self.session.tour, self.mission)
        draw_squad(ui, right.inset(14, 12), self.session)
        body = body.inset(max(20, (body.w - 1000) / 2), 16)
        if tour.log and not tour.underway:
            draw_mission_report(ui, body, tour.log[-1])
        if mission := self.mission:
            self._draw_briefing(ui, body, mission)
        else:
            self._draw_end_of_tour(ui, body)

    def open_battle(self, window: Window, match: Match) -> None:
        """Opens a mission's battle over the base."""
        window.go_to(destinations.Battle(match, self.session.slot, partial(self._on_battle_end, window)))

    def _on_battle_end(self, window: Window, match: Match) -> None:
        """Shows the debrief, and records the result in the tour."""
        window.go_to(destinations.Debrief(match, on_continue=window.redraw))
        self._unrecorded_match = match  # If the award cannot be written, resuming tries again.
        self.session.record_result(match)
        self._unrecorded_match = None
        self.rescue_first = True

    def _draw_tour_options(self, ui: Ui, bar: Box) -> None:
        tour = self.session.tour
        refusal = away_refusal(tour)
        tip = "How well the aliens are played in a scenario, and how many meet a patrol."
        level = ui.choice(bar.cut_right(220, 16), LEVELS, tour.level, tip=tip, key="alt+d", disabled=refusal)
        tip = "Play every mission under the Advanced rules, with hit locations, special effects and the rest."
        advanced = ui.toggle(
            bar.cut_right(150), "Advanced rules", tour.advanced, tip=tip, key="alt+a", disabled=refusal
        )
        if (level, advanced) != (tour.level, tour.advanced):
            self.session.change(level=level, advanced=advanced)
            ui.window.redraw()

    def _draw_briefing(self, ui: Ui, box: Box, mission: Mission) -> None:
        tour = self.session.tour
        scenario = self._scenario_or_error(mission)
        self._draw_mission_buttons(ui, box.cut_bottom(44, 14), mission)
        head = box.cut_top(20)
        ui.heading(head.cut_left(150), "Mission underway" if tour.underway else "Next mission", ACCENT)
        ui.text(box.cut_top(36, 6), mission.title, 26, bold=True)
        if isinstance(scenario, BadInputError):
            ui.paragraph(box, str(scenario), colour=DANGER)
            return
        ui.text(head, conditions_text(scenario), 12, MUTED, align="right")
        story = scenario.settings.briefing or scenario.settings.summary
        text_height = ui.paragraph_height(story, box.w - 12) + 28 * len(scenario.settings.objectives) + 24
        with ui.scroll(box, f"briefing {len(tour.log)} {mission.title}") as column:
            height = preview_height(scenario, column.w, max(210, box.h - text_height))
            self.preview.draw(ui, column.cut_top(height, 12), scenario, squad_side(scenario))
            draw_objectives(ui, column, scenario.settings, squad_side(scenario))
            column.cut_top(4)
            ui.paragraph(column, story, colour=MUTED)

    def _scenario_or_error(self, mission: Mission) -> Scenario | BadInputError:
        """A mission's scenario, or why it cannot be made. It is kept until the tour or the mission changes."""
        tour = self.session.tour
        if not self._cached_scenario or self._cached_scenario[:2] != (tour, mission):
            try:
                self._cached_scenario = tour, mission, scenario_for(tour, mission)
            except BadInputError as error:
                self._cached_scenario = tour, mission, error
        return self._cached_scenario[2]

    def _draw_mission_buttons(self, ui: Ui, row: Box, mission: Mission) -> None:
        tour = self.session.tour
        window = ui.window
        label = "Resume the mission" if tour.underway else "Start the mission"
        tip = "The tour saves itself as you play."
        if _main_button(ui, row.cut_right(230, 8), label, tip):
            self._start_or_resume(window, mission)
        if tour.may_rescue and tour.next_mission and not tour.underway:
            options = {True: "Rescue first", False: "Carry on without"}
            tip = "One rescue may be tried between two missions. Stock commandos stand in for the missing."
            chosen = ui.choice(row.cut_left(280).inset(0, 4), options, self.rescue_first, tip=tip, key=shortcuts.RESCUE)
            self.rescue_first = chosen

    def _start_or_resume(self, window: Window, mission: Mission) -> None:
        """Opens a mission's battle. If its save cannot be read, offers to start it again."""

        def start() -> None:
            self.open_battle(window, self.session.launch(mission))

        match = self._unrecorded_match
        try:
            if not match and self.session.tour.underway:
                match = self.session.resume()
        except BadInputError as error:
            text = f"{error}\n\nThe mission can be played again from its start. Nothing else of the tour is lost."
            window.push(confirm("The saved battle cannot be opened", text, "Start it again", start))
        else:
            self.open_battle(window, match or self.session.launch(mission))

    def _draw_end_of_tour(self, ui: Ui, box: Box) -> None:
        tour = self.session.tour
        box = box.centred(480, 230)
        won = sum(1 for report in tour.log if report.result == "won")
        points = sum(report.points for report in tour.log)
        ui.text(box.cut_top(44, 6), "The tour is over", 30, bold=True, align="centre")
        missing_names = ", ".join(each.name for each in tour.missing)
        missing = f"Still missing: {missing_names}." if tour.missing else "Everyone came home."
        ui.paragraph(box, f"{won} of {len(tour.log)} missions won, for {points} points. {missing}", 16, align="centre")
        box.cut_top(10)
        ui.paragraph(box, "Sign on again to keep climbing the ranks, at any difficulty.", 14, MUTED, align="centre")
        place = box.cut_bottom(44).centred(230, 44)
        tip = "Take this squad through another round of missions."
        if _main_button(ui, place, "Sign on again", tip):
            self.session.extend()


def _main_button(ui: Ui, box: Box, label: str, tip: str) -> bool:
    """The page's primary button, which Enter also works. Returns True when it is used."""
    pressed = ui.button(box, label, key=shortcuts.START_MISSION, cap=True, tip=tip, style="primary", size=16)
    return pressed or ui.pressed("enter")
