"""The theatre's map beside the alerts, between the calendar and the commandos who can be sent."""

from collections.abc import Callable
from dataclasses import replace

from game.campaign.force.calendar import TURNS_A_DAY, time_text
from game.campaign.force.roster import can_walk
from game.campaign.war.alerts import leads_needed
from game.campaign.war.clock import ENDINGS
from game.campaign.war.consequences import threat_text
from game.campaign.war.country import home_of, route_between
from game.campaign.war.session import WarSession
from game.draw.palette import FAINT, MUTED
from game.model.war import Alert, War
from game.session.match import Match
from game.text.numbers import count
from game.ui import sound
from game.ui.dialogs import confirm
from game.ui.keys import Key
from game.ui.war import shortcuts
from game.ui.war.alert_cards import ALERT_COLOURS, draw_alert, facts_that_fit
from game.ui.war.calendar_panel import CALENDAR_STRIP_HEIGHT, Due, draw_calendar_strip
from game.ui.war.country_map import CountryMap
from game.ui.war.member_status import card_of
from game.ui.war.mission_choice import MissionChoice
from game.ui.war.news_strip import draw_news
from game.ui.war.ploy_buttons import draw_ploys
from game.ui.war.quick_spending import SPEND_FOR_ALL_WIDTH, QuickSpending
from game.ui.war.roster_panel import ROSTER_HEIGHT, draw_roster
from game.ui.war.time_lapse import TimeLapse
from game.ui.war.war_map import blight_of, contents_during, contents_for, land_text
from game.ui.widgets import Box, Ui
from game.ui.widgets.controls import Style
from game.ui.window import Window

PANEL_WIDTH = 450
LAND_NOTE_WIDTH = 230


class TheatrePage:
    """Asks which alert to answer and who goes. `fight` opens a new battle or, given None, the one that is underway."""

    def __init__(
        self, session: WarSession, spending: QuickSpending, fight: Callable[[Window, Match | None], object]
    ) -> None:
        self.session = session
        self.spending = spending
        self.fight = fight
        self.map = CountryMap.of_theatre(session.theatre)
        self.choice = MissionChoice(session.war)
        """While the clock runs, this still holds the war as it was before."""
        self.lapse: TimeLapse | None = None
        self._battle_ahead: Match | None = None
        self._pointed_at: Alert | None = None
        """The alert whose card is under the pointer."""
        self._news = slice(0, 0)
        """The part of the chronicle that was written while the clock last ran."""

    def draw(self, ui: Ui, body: Box) -> None:
        """Draws the page, and acts on one input."""
        if not self.lapse and self.choice.war is not self.session.war:
            earlier = self.choice
            self.choice = MissionChoice(self.session.war)
            self.choice.keep_from(earlier)
        panel = body.cut_right(PANEL_WIDTH)
        ui.fill(panel)
        ui.rule(panel, "left")
        self._draw_squad(ui, body.cut_bottom(ROSTER_HEIGHT + 10).inset(5))
        self._draw_calendar(ui, body.cut_top(CALENDAR_STRIP_HEIGHT + 6).inset(12, 3))
        self._draw_map(ui, body)
        self._draw_panel(ui, panel.inset(8, 8))

    def run_clock(self, ui: Ui, skip: bool) -> None:
        """Moves the running clock on by one frame or, to `skip`, to its end."""
        if self.lapse and (self.lapse.run(ui) or skip):
            self._end_lapse(ui.window)

    def forget_news(self) -> None:
        """Stops showing what happened while the clock last ran."""
        self._news = slice(0, 0)

    @property
    def _now(self) -> int:
        """The Travel Turn that is on show."""
        return int(self.lapse.day * TURNS_A_DAY) if self.lapse else self.choice.war.force.time

    def _draw_squad(self, ui: Ui, box: Box) -> None:
        """Draws a card for each living commando. While an alert is chosen, using one sends it or leaves it behind."""
        force = self.choice.war.force
        members = [member for member in force.roster if member.status in ("serving", "missing")]
        going = self.choice.squad
        if self.lapse or self.choice.war.underway:
            going = self.session.war.force.squad
        cards = []
        for number, member in enumerate(members, 1):
            tip = f"Send {member.name}, or leave them behind." if self.choice.alert and can_walk(member) else ""
            cards.append(card_of(force, member)._replace(chosen=member.id in going, tip=tip, key=f"shift+{number}"))
        clicked = draw_roster(ui, box, cards)
        if clicked is not None and self._is_choosing:
            self.choice.send_or_leave(members[clicked])
            ui.window.redraw()

    @property
    def _is_choosing(self) -> bool:
        return not self.lapse and not self.choice.war.underway

    def _draw_map(self, ui: Ui, box: Box) -> None:
        """Draws the map, under a line with the news and the land that is pointed at."""
        line = box.cut_top(34).inset(5, 4)
        if not self.lapse and self.spending.can_spend(self.session.war.force.serving):
            self.spending.draw_for_all(ui, line.cut_right(SPEND_FOR_ALL_WIDTH, 8))
        land_note = line.cut_right(0 if self.map.hovered is None else LAND_NOTE_WIDTH, 8)
        entries = self.session.war.force.chronicle[self._news]
        news = [entry for entry in entries if entry.kind != "alert" and entry.time <= self._now]
        draw_news(ui, line, self.session.war, news)
        if self.lapse:
            walkers = self.session.war.force.squad or self.choice.war.force.squad
            contents = contents_during(self.choice, self.lapse, walkers)
        else:
            contents = contents_for(self.choice)
            if self._pointed_at and self._pointed_at in self.choice.alerts:
                threatened = blight_of(self.choice.war_if_left(self._pointed_at), self.session.theatre)
                contents = replace(contents, threatened=threatened - contents.blight)
        touch = self.map.frame(ui, box, contents)
        at = self.map.hovered
        if at is not None and land_note.w:
            ui.text(land_note, land_text(self.session.theatre.lands[at]), 12, MUTED, align="right")
        others_here = [alert for alert in self.choice.alerts if alert.at == at and alert != self.choice.alert]
        if touch.clicked and others_here:
            self._choose(ui, others_here[0])

    def _draw_calendar(self, ui: Ui, box: Box) -> None:
        war = self.choice.war
        day = self.lapse.day if self.lapse else war.force.time / TURNS_A_DAY
        draw_calendar_strip(ui, box, day, self._deadlines(), _aim_text(war))

    def _draw_panel(self, ui: Ui, box: Box) -> None:
        war = self.choice.war
        self._draw_buttons(ui, box)
        with ui.scroll(box, "alerts") as column:
            if war.underway:
                ui.heading(column.cut_top(24), "Underway")
                ui.paragraph(column, war.underway.mission.title, 20, bold=True)
                return
            self._draw_alerts(ui, column, box)

    def _draw_alerts(self, ui: Ui, column: Box, room: Box) -> None:
        """Draws the cards down `column`, of which `room` can be seen without scrolling."""
        choice = self.choice
        facts = facts_that_fit(ui, room, [(alert, choice.facts_of(alert)) for alert in choice.alerts], choice.alert)
        pointed_at = None
        for number, alert in enumerate(choice.alerts, 1):
            if self.lapse and alert.deadline is not None and alert.deadline < self._now:
                continue
            shown = facts[alert.id]
            tip = "\n".join(f"{fact.label}: {fact.text}" for fact in choice.facts_of(alert) if fact not in shown)
            touch = draw_alert(ui, column, alert, str(number), self._now, shown, alert == choice.alert, tip)
            if touch.hovered:
                pointed_at = alert
            if touch.clicked or (alert.kind == "rescue" and ui.pressed(shortcuts.RESCUE)):
                self._choose(ui, alert)
        if pointed_at != self._pointed_at:
            self._pointed_at = pointed_at
            ui.window.redraw()
        if choice.war.ending:
            ui.paragraph(column, ENDINGS[choice.war.ending], 16)
        elif not choice.alerts:
            _draw_lull(ui, column, choice.war)

    def _deadlines(self) -> list[Due]:
        return [
            Due(
                alert.deadline / TURNS_A_DAY,
                f"{alert.mission.title}: arrive by {time_text(alert.deadline)}.",
                ALERT_COLOURS[alert.kind],
                str(number),
            )
            for number, alert in enumerate(self.choice.alerts, 1)
            if alert.deadline is not None and alert.deadline >= self._now
        ]

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        """Cuts the buttons off the bottom of `box`. Enter works whichever is lit."""
        choice = self.choice
        row = box.cut_bottom(38, 6)
        if self.lapse:
            ui.text(row, "Any key skips", 13, FAINT, align="centre")
        elif choice.war.underway:
            if _button(ui, row, "Resume the battle", shortcuts.SET_OUT, "The tour saves itself as you play.", lit=True):
                self.fight(ui.window, None)
        elif not choice.war.ending:
            if choice.alert:
                draw_ploys(ui, box, self.session, choice.alert, choice.squad)
                self._draw_stop_switch(ui, row.cut_left(180, 8), choice.alert)
                tip = "March to the chosen alert with the commandos who are ticked."
                place = row.cut_right(136, 8)
                if _button(ui, place, "Set out", shortcuts.SET_OUT, tip, choice.is_worth_going, choice.trip.refusal):
                    self._set_out(choice.alert)
            tip = "Go home to the Primary, and let time run until something needs you."
            if _button(ui, row, "Wait", shortcuts.WAIT, tip, lit=not choice.is_worth_going):
                self._ask_or_wait(ui.window)

    def _draw_stop_switch(self, ui: Ui, box: Box, alert: Alert) -> None:
        stop = self.choice.trip.stop
        label = f"Recharge at {stop.name}" if stop else "Recharge at a base"
        tip = "A stop on the way takes longer, but the squad arrives with more power."
        stops = self.choice.stops_at_base[alert.id]
        if ui.toggle(box, label, stops, key=shortcuts.STOP_AT_BASE, tip=tip) != stops:
            self.choice.set_stop(not stops)
            ui.window.redraw()

    def _choose(self, ui: Ui, alert: Alert) -> None:
        if self._is_choosing:
            self.choice.alert = alert
            ui.window.redraw()

    def _set_out(self, alert: Alert) -> None:
        choice = self.choice
        trip = choice.trip
        self._battle_ahead = self.session.send(alert.id, choice.squad, choice.stops_at_base[alert.id])
        path = trip.marches[0].route + (trip.marches[-1].route[1:] if trip.stop else ())
        self._start_lapse(TimeLapse(choice.war.force.time, trip.arrival, path))

    def _ask_or_wait(self, window: Window) -> None:
        """Asks first if waiting gives up an alert that could still be reached."""
        choice = self.choice
        if alerts := choice.lost_by_waiting():
            text = "\n".join(f"{alert.mission.title}: {threat_text(choice.war, alert)}" for alert in alerts)
            window.push(confirm("Leave these unanswered?", text, "Leave them", self._wait))
        else:
            self._wait()

    def _wait(self) -> None:
        before = self.choice.war
        self.session.wait()
        after = self.session.war.force
        start = before.force.squad_at or home_of(before)
        path = (start, *route_between(before, start, home_of(before)))
        home_at = max((after.member(member_id).back_at for member_id in before.force.squad), default=None)
        self._start_lapse(TimeLapse(before.force.time, after.time, path, home_at))

    def _start_lapse(self, lapse: TimeLapse) -> None:
        self.lapse = lapse
        self._news = slice(len(self.choice.war.force.chronicle), len(self.session.war.force.chronicle))

    def _end_lapse(self, window: Window) -> None:
        self.lapse = None
        window.double_presses.note_new_page()
        window.redraw()
        if match := self._battle_ahead:
            self._battle_ahead = None
            self.fight(window, match)
        elif self.session.war.alerts:
            sound.play("alert", window.settings.volume / 100)


def _button(ui: Ui, box: Box, label: str, key: Key, tip: str, lit: bool, refusal: str = "") -> bool:
    """A button with its key on show. If it is `lit`, Enter works it too."""
    style: Style = "primary" if lit else "plain"
    used = ui.button(box, label, key=key, cap=True, tip=tip, disabled=refusal, style=style, size=16)
    return used or (lit and ui.pressed("enter"))


def _draw_lull(ui: Ui, column: Box, war: War) -> None:
    """Says that nothing needs the player, and how near each hive is to being open to an assault."""
    ui.text(column.cut_top(30), "All quiet", 18, bold=True)
    ui.paragraph(column, "Repairs and study go on by themselves while you wait.", 14, MUTED)
    ui.heading(column.cut_top(44).moved(0, 10), "Leads for an assault")
    for hive in war.active_hives:
        ui.pair(column.cut_top(24), hive.name, f"{hive.leads} of {leads_needed(hive)}")


def _aim_text(war: War) -> str:
    """What is left to destroy."""
    hives = [hive for hive in war.active_hives if not hive.ship]
    if hives:
        return f"{count(len(hives), 'hive')} left"
    return "Only the ship is left" if war.active_hives else ""
