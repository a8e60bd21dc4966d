"""The screen on which a tour is set up: its theatre, difficulty, squad and rules."""

from collections.abc import Callable

from game.base.seeds import fresh_seed
from game.campaign.war.country import theatre_for
from game.campaign.war.opening import new_war
from game.campaign.war.optional_rules import OPTIONAL_RULES
from game.campaign.war.session import WarSession
from game.catalogue import SWITCHES
from game.draw.palette import MUTED
from game.draw.theatre.marks import Place
from game.files.commandos import SavedCommando
from game.model.war import LARGEST_ROSTER, Difficulty, War
from game.ui import destinations
from game.ui.barracks.record import draw_portrait
from game.ui.screen import Screen
from game.ui.war.country_map import CountryMap, MapContents
from game.ui.widgets import Box, Ui

_LEVELS: dict[Difficulty, str] = {"easy": "Easy", "normal": "Normal", "hard": "Hard"}
_AIM = "Destroy the three hives, and then the ship. You lose when no base can serve as Primary, or no commando is left."


class NewTour(Screen):
    """Gives the tour that it makes to `on_created`."""

    def __init__(self, on_created: Callable[[WarSession], object]) -> None:
        self.on_created = on_created
        self.level: Difficulty = "normal"
        self.picked: list[SavedCommando] = []
        self.advanced = False
        self.rules = dict.fromkeys(OPTIONAL_RULES, True)
        self.one_save = False
        self._draw_another_theatre()

    def frame(self, ui: Ui) -> None:
        body, _, back = ui.page("New tour")
        if back:
            ui.window.close(self)
        panel = body.cut_right(420)
        ui.fill(panel)
        panel = panel.inset(16, 14)
        start = panel.cut_bottom(44, 10)
        with ui.scroll(panel, "choices") as column:
            self._draw_choices(ui, column)
            self._draw_rules(ui, column)
        foot = body.cut_bottom(84).inset(20, 14)
        place = foot.cut_right(190, 24).centred(190, 36)
        if ui.button(place, "Another theatre", key="space", icon="dice", tip="Make another country to defend."):
            self._draw_another_theatre()
        ui.paragraph(foot.centred(foot.w, 44), _AIM, 15, MUTED)
        self.map.frame(ui, body, MapContents(self.places))
        if ui.button(
            start, "Begin the tour", key="enter", cap=True, style="primary", size=16, tip="Go to the theatre."
        ):
            session = WarSession.create(self._new_war())
            ui.window.close(self)
            self.on_created(session)

    def _new_war(self) -> War:
        characters = [each.character for each in self.picked]
        rules = [rule for rule, is_on in self.rules.items() if is_on]
        return new_war(characters, self.seed, self.level, rules, advanced=self.advanced, single_save=self.one_save)

    def _draw_another_theatre(self) -> None:
        self.seed = fresh_seed()
        theatre = theatre_for(self.seed)
        self.map = CountryMap.of_theatre(theatre)
        self.places = [Place(site.at, site.kind, site.name) for site in theatre.sites]

    def _draw_choices(self, ui: Ui, column: Box) -> None:
        ui.heading(column.cut_top(22, 4), "Difficulty")
        tip = "How many the aliens are, and how well they fight."
        self.level = ui.choice(column.cut_top(34, 8), _LEVELS, self.level, key="d", tip=tip)
        tip = "No mission can be taken back, and only the latest save of a battle counts."
        label = "One save, which cannot be rewound"
        self.one_save = ui.toggle(column.cut_top(30, 14), label, self.one_save, key="o", tip=tip)
        ui.heading(column.cut_top(22, 4), "Squad")
        row = column.cut_top(38, 14)
        note = "Ready-made recruits fill the roster. The tour takes copies."
        if ui.button(row.cut_right(100, 8), "Choose…", key="c", cap=True, tip=f"Take your own commandos. {note}"):
            ui.window.go_to(destinations.PickCommandos(self._pick, self.picked, LARGEST_ROSTER, note=note))
        for each in self.picked:
            face = row.cut_left(36, 2)
            draw_portrait(ui, face, each.character)
            ui.tip(face, each.character.name)
        if not self.picked:
            ui.text(row, "Ready-made recruits", colour=MUTED)

    def _pick(self, picked: list[SavedCommando]) -> None:
        self.picked = picked

    def _draw_rules(self, ui: Ui, column: Box) -> None:
        ui.heading(column.cut_top(22, 4), "Rules")
        tip = "Play every battle with hit locations, special effects and the rest."
        self.advanced = ui.toggle(column.cut_top(30, 6), "Advanced rules", self.advanced, key="a", tip=tip)
        ui.text(column.cut_top(24, 2), "The tour brings these in one at a time:", 13, MUTED)
        for number, rule in enumerate(OPTIONAL_RULES, 1):
            module = SWITCHES[rule]
            row = column.cut_top(max(30, ui.paragraph_height(module.summary, column.w - 126, 12)), 6)
            switch = row.cut_left(126).cut_top(20)
            self.rules[rule] = ui.toggle(switch, module.name, self.rules[rule], key=str(number), tip=module.summary)
            ui.paragraph(row, module.summary, 12, MUTED)
