"""Quick Skirmish: choose the country, the mission and the difficulty, and fight on a new map."""

from dataclasses import replace

from game.base.seeds import fresh_seed
from game.campaign.own_commandos import commando_type_id
from game.draw.palette import MUTED
from game.files.commandos import Enlisted
from game.files.game_data import shipped_data
from game.files.handbook import handbook
from game.mapgen.generator import BIOMES
from game.mapgen.skirmish import DIFFICULTIES, GOALS, make_skirmish
from game.rules.characters.carry_over import recruit_of
from game.ui.menu.arrangement import Arrangement, choose_commandos, choose_rules
from game.ui.menu.preview import MapPreview
from game.ui.menu.setup import arranging_panel, show_scenario
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui

LARGEST_SQUAD = 6


class QuickSkirmish(Screen):
    """The seed makes the map and the enemy as well as the dice."""

    def __init__(self) -> None:
        seed = fresh_seed()
        self.biome = list(BIOMES)[seed % len(BIOMES)]
        self.goal = next(iter(GOALS))
        self.difficulty = "normal"
        self.picked: dict[str, list[Enlisted]] = {}
        self.preview = MapPreview()
        self.chosen = self._arranged(seed)

    def frame(self, ui: Ui) -> None:
        body, _, back = ui.page("Quick Skirmish", "A new map, and an enemy matched to your squad")
        if back:
            ui.window.close(self)
        self._refresh()
        with ui.scroll(arranging_panel(ui, body, self, self.chosen), "choices") as column:
            self._choices(ui, column)
            choose_rules(ui, column, self.chosen)
        show_scenario(ui, body.centred(min(body.w - 40, (body.h - 240) * 1.68), body.h - 40), self.chosen, self.preview)

    def _choices(self, ui: Ui, column: Box) -> None:
        ui.heading(column.cut_top(24, 4), "Battle")

        def line(label: str) -> Box:
            row = column.cut_top(34, 8)
            ui.text(row.cut_left(84), label, colour=MUTED)
            return row

        biomes = {biome: biome.replace("_", " ").capitalize() for biome in BIOMES}
        self.biome = ui.dropdown(line("Country"), "Country", biomes, self.biome, key="c", tip="The kind of map.")
        tips = {key: goal.briefing for key, goal in GOALS.items()}
        self.goal = ui.choice(line("Mission"), {key: GOALS[key].title for key in GOALS}, self.goal, key="m", tip=tips)
        levels = {level: level.capitalize() for level in DIFFICULTIES}
        tip = "How strong the aliens are, beside your squad."
        self.difficulty = ui.choice(line("Difficulty"), levels, self.difficulty, key="d", tip=tip)
        choose_commandos(ui, line("Squad"), self.picked, "commandos", LARGEST_SQUAD, [])
        if ui.button(line(""), "Another map", key="space", icon="dice", tip="Make a new map and a new enemy."):
            self.chosen.seed = fresh_seed()

    def _recipe(self, seed: int) -> tuple[object, ...]:
        return self.biome, self.goal, self.difficulty, seed, dict(self.picked)

    def _refresh(self) -> None:
        old = self.chosen
        if self._recipe(old.seed) != self._made_from:
            self.chosen = self._arranged(old.seed)
            self.chosen.settings = replace(self.chosen.settings, rules=old.settings.rules, fog=old.settings.fog)

    def _arranged(self, seed: int) -> Arrangement:
        self._made_from = self._recipe(seed)
        recruits = {
            commando_type_id(each): recruit_of(handbook(), each.character) for each in self.picked.get("commandos", [])
        }
        scenario = make_skirmish(shipped_data(), self.biome, self.goal, self.difficulty, seed, recruits)
        return replace(Arrangement.of(scenario), seed=seed)
