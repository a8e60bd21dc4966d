"""A tour's base: the missions so far, the one to come, and the squad with its points to spend."""

from functools import partial

from game.base.faults import BadInputError
from game.campaign.tour_missions import rescue_mission, scenario_for, squad_side
from game.campaign.tour_session import TourSession
from game.draw.palette import ACCENT, CARD, DANGER, FAINT, HEALTH, MUTED, PANEL, POWER, TEXT, Colour, mix
from game.files.commandos import enlist, roster, save_commando
from game.files.handbook import handbook
from game.model.character import Character
from game.model.scenario import Scenario
from game.model.tour import EnemyLevel, Mission, MissionReport, MissionResult, SquadMember, Tour
from game.rules.characters.building import CharacterBuilder
from game.rules.characters.points import points_left, total_points
from game.rules.characters.ranks import next_promotion, rank_of
from game.session.match import Match
from game.text import commando_record
from game.ui import destinations
from game.ui.barracks import shortcuts
from game.ui.barracks.builder import BuilderScreen
from game.ui.barracks.record import draw_portrait, print_sheet
from game.ui.dialogs import Answer, Question, confirm
from game.ui.menu.briefing import conditions_text, draw_objectives
from game.ui.menu.preview import MapPreview, preview_height
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui
from game.ui.window import Window

LEVELS: dict[EnemyLevel, str] = {"easy": "Easy", "normal": "Normal", "hard": "Hard"}
RESULTS: dict[MissionResult, tuple[str, Colour]] = {
    "won": ("check", HEALTH),
    "drawn": ("minus", POWER),
    "lost": ("close", DANGER),
}


class Base(Screen):
    """Between missions. The squad is always repaired and recharged here."""

    def __init__(self, duty: TourSession) -> None:
        self.duty = duty
        self.book = handbook()
        self.preview = MapPreview()
        self.rescuing = True
        self._unsettled: Match | None = None
        self._briefed: tuple[Tour, Mission, Scenario | BadInputError] | None = None

    @property
    def mission(self) -> Mission | None:
        """What the squad would set out on now."""
        tour = self.duty.tour
        rescue = tour.may_rescue and (self.rescuing or not tour.next_mission)
        return tour.underway or (rescue_mission(tour) if rescue else tour.next_mission)

    def frame(self, ui: Ui) -> None:
        tour = self.duty.tour
        body, bar, back = ui.page(tour.name, f"Base · {tour.missions_finished} of {len(tour.itinerary)} missions over")
        if back:
            ui.window.close(self)
        self._terms(ui, bar)
        left = body.cut_left(250)
        right = body.cut_right(340)
        for side in (left, right):
            ui.fill(side)
        self._itinerary(ui, left.inset(12))
        self._squad(ui, right.inset(14, 12))
        body = body.inset(max(20, (body.w - 1000) / 2), 16)
        if tour.log and not tour.underway:
            _draw_debrief(ui, body, tour.log[-1])
        if mission := self.mission:
            self._briefing(ui, body, mission)
        else:
            self._homecoming(ui, body)

    def fight(self, window: Window, match: Match) -> None:
        """Opens a mission's battle over the base."""
        window.go_to(destinations.Battle(match, self.duty.slot, partial(self._finish, window)))

    def _finish(self, window: Window, match: Match) -> None:
        window.go_to(destinations.Debrief(match, on_continue=window.redraw))
        self._unsettled = match  # If the award cannot be written, resuming tries again.
        self.duty.record_result(match)
        self._unsettled = None
        self.rescuing = True

    def _terms(self, ui: Ui, bar: Box) -> None:
        tour = self.duty.tour
        fixed = self._away()
        tip = "How well the aliens are played in a scenario, and how many meet a patrol."
        level = ui.choice(bar.cut_right(220, 16), LEVELS, tour.level, tip=tip, key="alt+d", disabled=fixed)
        tip = "Play every mission with boosts, hit locations, special effects and psychogenics."
        advanced = ui.toggle(bar.cut_right(150), "Advanced rules", tour.advanced, tip=tip, key="alt+a", disabled=fixed)
        if (level, advanced) != (tour.level, tour.advanced):
            self.duty.change(level=level, advanced=advanced)
            ui.window.redraw()

    def _away(self) -> str:
        return "The squad is out on a mission." if self.duty.tour.underway else ""

    def _itinerary(self, ui: Ui, box: Box) -> None:
        tour = self.duty.tour
        now = self.mission
        ui.heading(box.cut_top(26).inset(6, 0), "Missions")
        ahead = [*([now] if now and now.rescue else []), *tour.itinerary[tour.missions_finished :]]
        count = len(tour.log) + len(ahead)
        over = len(tour.log)
        for index, row in ui.rows(box, "missions", count, 34, 2, show=min(over + 1, count - 1)):
            if index == over:
                ui.plate(row, mix(PANEL, ACCENT, 0.2), ACCENT)
            mark = row.cut_left(32)
            if index < over:
                debrief = tour.log[index]
                ui.tip(row, "\n".join((f"{debrief.result.title()}. {_reasons(debrief)}", *debrief.news)))
                ui.icon(mark, *RESULTS[debrief.result])
                ui.text(row.cut_right(32).inset(4, 0), f"+{debrief.points}", 13, MUTED, align="right")
                ui.text(row, debrief.mission.title)
            else:
                ui.plate(mark.centred(8, 8), ACCENT if index == over else None, None if index == over else FAINT, 4)
                ui.text(row, ahead[index - over].title, colour=TEXT if index == over else MUTED, bold=index == over)

    def _briefing(self, ui: Ui, box: Box, mission: Mission) -> None:
        tour = self.duty.tour
        scenario = self._scenario(mission)
        self._orders(ui, box.cut_bottom(44, 14), mission)
        head = box.cut_top(20)
        ui.heading(head.cut_left(150), "Mission underway" if tour.underway else "Next mission", ACCENT)
        ui.text(box.cut_top(36, 6), mission.title, 26, bold=True)
        if isinstance(scenario, BadInputError):
            return ui.paragraph(box, str(scenario), colour=DANGER)
        ui.text(head, conditions_text(scenario), 12, MUTED, align="right")
        story = scenario.settings.briefing or scenario.settings.summary
        words = ui.paragraph_height(story, box.w - 12) + 28 * len(scenario.settings.objectives) + 24
        with ui.scroll(box, f"briefing {len(tour.log)} {mission.title}") as column:
            height = preview_height(scenario, column.w, max(210, box.h - words))
            self.preview.draw(ui, column.cut_top(height, 12), scenario, squad_side(scenario))
            draw_objectives(ui, column, scenario.settings, squad_side(scenario))
            column.cut_top(4)
            return ui.paragraph(column, story, colour=MUTED)

    def _scenario(self, mission: Mission) -> Scenario | BadInputError:
        tour = self.duty.tour
        if not self._briefed or self._briefed[:2] != (tour, mission):
            try:
                self._briefed = tour, mission, scenario_for(tour, mission)
            except BadInputError as error:
                self._briefed = tour, mission, error
        return self._briefed[2]

    def _orders(self, ui: Ui, row: Box, mission: Mission) -> None:
        tour = self.duty.tour
        window = ui.window
        label = "Resume the mission" if tour.underway else "Start the mission"
        tip = "The tour saves itself as you play."
        if _main_button(ui, row.cut_right(230, 8), label, tip):
            self._set_out(window, mission)
        if tour.may_rescue and tour.next_mission and not tour.underway:
            options = {True: "Rescue first", False: "Carry on without"}
            tip = "One rescue may be tried between two missions. Stock commandos stand in for the missing."
            chosen = ui.choice(row.cut_left(280).inset(0, 4), options, self.rescuing, tip=tip, key=shortcuts.RESCUE)
            self.rescuing = chosen

    def _set_out(self, window: Window, mission: Mission) -> None:
        def start() -> None:
            self.fight(window, self.duty.launch(mission))

        try:
            match = self._unsettled or (self.duty.resume() if self.duty.tour.underway else None)
        except BadInputError as error:
            text = f"{error}\n\nThe mission can be played again from its start. Nothing else of the tour is lost."
            window.push(confirm("The saved battle cannot be opened", text, "Start it again", start))
        else:
            self.fight(window, match or self.duty.launch(mission))

    def _homecoming(self, ui: Ui, box: Box) -> None:
        tour = self.duty.tour
        box = box.centred(480, 230)
        won = sum(each.result == "won" for each in tour.log)
        points = sum(each.points for each in tour.log)
        ui.text(box.cut_top(44, 6), "The tour is over", 30, bold=True, align="centre")
        missing = (
            f"Still missing: {', '.join(each.name for each in tour.missing)}."
            if tour.missing
            else "Everyone came home."
        )
        ui.paragraph(box, f"{won} of {len(tour.log)} missions won, for {points} points. {missing}", 16, align="centre")
        box.cut_top(10)
        ui.paragraph(box, "Sign on again to keep climbing the ranks, at any difficulty.", 14, MUTED, align="centre")
        place = box.cut_bottom(44).centred(230, 44)
        tip = "Take this squad through another round of missions."
        if _main_button(ui, place, "Sign on again", tip):
            self.duty.extend()

    def _squad(self, ui: Ui, box: Box) -> None:
        tip = "Save the squad as it stands to the Barracks, to field it elsewhere."
        if ui.button(box.cut_bottom(34, 10), "Copy to the Barracks", key=shortcuts.SEND_HOME, cap=True, tip=tip):
            self._send_home(ui.window)
        head = box.cut_top(26)
        ui.tip(head, "Every mission starts at full IP, with as much power as that mission allows.")
        ui.text(head.cut_right(200), "" if self._away() else "Repaired and recharged", 12, HEALTH, align="right")
        ui.heading(head, "Squad")
        for number, member in enumerate(self.duty.tour.squad):
            self._member(ui, box.cut_top(132, 8), number, member)

    def _member(self, ui: Ui, box: Box, number: int, member: SquadMember) -> None:
        character = member.character
        book = self.book
        ui.plate(box, CARD, DANGER if member.missing else None, 8)
        box = box.inset(12, 10)
        head = box.cut_top(54, 2)
        draw_portrait(ui, head.cut_left(46, 10), character, down=member.missing)
        ui.text(head.cut_top(20), character.name, 15, bold=True)
        ui.text(head.cut_top(17), rank_of(book, character).name, 12, MUTED)
        status = "Missing in action" if member.missing else commando_record.summary(book, character)
        ui.text(head, status, 12, DANGER if member.missing else MUTED)
        _draw_promotion(ui, box.cut_top(20, 6), character)
        if ui.button(box.cut_right(70, 6), "Sheet", tip=f"Save {character.name}’s record sheet as a PDF."):
            print_sheet(ui, character)
        left = points_left(book, character)
        absent = f"{character.name} is missing." if member.missing else self._away()
        label = f"Spend {left} point{'s' * (left != 1)}" if left else "Record"
        tip = "Stats, skills and equipment."
        if ui.button(box, label, key=str(number + 1), cap=True, tip=tip, disabled=absent, selected=left > 0):
            builder = CharacterBuilder(book, character, before_training=character)
            ui.window.push(
                BuilderScreen(
                    "Spend points" if left else "Record", builder, partial(self.duty.replace_character, number)
                )
            )

    def _send_home(self, window: Window) -> None:
        squad = [member.character for member in self.duty.tour.squad if not member.missing]
        at_home = roster()[0]
        changed = [character for character in squad if character not in (each.character for each in at_home)]
        namesakes = {each.character.name: each.path for each in at_home if each.character not in squad}
        clashes = [character.name for character in changed if character.name in namesakes]

        def copy(replacing: bool) -> None:
            for character in changed:
                if replacing and character.name in namesakes:
                    save_commando(character, namesakes.pop(character.name))
                else:
                    enlist(character)
            window.toast(f"In the Barracks: {', '.join(character.name for character in squad) or 'nobody'}.")

        if not clashes:
            return copy(False)
        answers = [Answer("Cancel", key="escape"), Answer("Keep both", partial(copy, False), key="k")]
        answers.append(Answer("Replace", partial(copy, True), "danger", "y"))
        text = f"The Barracks already has a different record for {', '.join(clashes)}."
        return window.push(Question("Replace the earlier records?", text, answers))


def _reasons(debrief: MissionReport) -> str:
    return " · ".join(f"{reason} +{points}" for reason, points in debrief.award.items())


def _draw_debrief(ui: Ui, column: Box, debrief: MissionReport) -> None:
    """The last mission's award and news, cut off the top of `column`."""
    (icon, colour) = RESULTS[debrief.result]
    news = " ".join(debrief.news)
    box = column.cut_top(62 + (ui.paragraph_height(news, column.w - 64, 13) if news else 0), 14)
    ui.plate(box, mix(PANEL, colour, 0.08), mix(PANEL, colour, 0.45), 8)
    box = box.inset(12, 10)
    ui.icon(box.cut_left(28, 12).cut_top(42), icon, colour, 24)
    ui.text(box.cut_top(22), f"{debrief.mission.title}: {debrief.result}, for {debrief.points} points", 16, bold=True)
    ui.tip(box, "Each commando who took part earns this. An Advanced character earns triple.")
    ui.text(box.cut_top(20), _reasons(debrief), 13, MUTED)
    if news:
        ui.paragraph(box, news, 13, POWER)


def _draw_promotion(ui: Ui, row: Box, character: Character) -> None:
    book = handbook()
    scale = character.method.scale
    if ahead := next_promotion(book, character):
        earned = total_points(character) - rank_of(book, character).points * scale
        ui.text(row.cut_right(170, 8), f"{ahead[1]} to {ahead[0].name}", 12, MUTED, align="right")
        ui.bar(row.centred(row.w, 6), earned / (earned + ahead[1]), ACCENT)


def _main_button(ui: Ui, box: Box, label: str, tip: str) -> bool:
    pressed = ui.button(box, label, key=shortcuts.SET_OUT, cap=True, tip=tip, style="primary", size=16)
    return pressed or ui.pressed("enter")
