"""Quick Skirmish: choose the country, the mission and the difficulty, and fight on a new map."""

from dataclasses import replace
from functools import partial

from game.base.seeds import fresh_seed
from game.files.commando_references import commando_type_id
from game.files.commandos import SavedCommando
from game.files.game_data import shipped_data
from game.files.handbook import handbook
from game.mapgen.generator import BIOMES
from game.mapgen.goals import GOALS
from game.mapgen.skirmish import DIFFICULTIES, make_skirmish
from game.rules.characters.carry_over import recruit_of
from game.ui.menu.arrangement import Arrangement, choose_commandos, choose_rules
from game.ui.menu.preview import MapPreview
from game.ui.menu.setup import draw_scenario, start_panel
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui

LARGEST_SQUAD = 6
MAP_WIDTH_TO_HEIGHT = 1.68


class QuickSkirmish(Screen):
    """Sets up a battle on a generated map. The seed decides the map and the enemy as well as the dice."""

    def __init__(self) -> None:
        seed = fresh_seed()
        self.biome = list(BIOMES)[seed % len(BIOMES)]
        self.goal = next(iter(GOALS))
        self.difficulty = "normal"
        self.picked: dict[str, list[SavedCommando]] = {}
        self.preview = MapPreview()
        self.chosen = self._make_battle(seed)

    def frame(self, ui: Ui) -> None:
        body, _, back = ui.page("Quick Skirmish", "A new map, and an enemy matched to your squad")
        if back:
            ui.window.close(self)
        self._remake_if_changed()
        with ui.scroll(start_panel(ui, body, self, self.chosen), "choices") as column:
            self._draw_choices(ui, column)
            choose_rules(ui, column, self.chosen)
        width = min(body.w - 40, (body.h - 240) * MAP_WIDTH_TO_HEIGHT)
        draw_scenario(ui, body.centred(width, body.h - 40), self.chosen, self.preview)

    def _draw_choices(self, ui: Ui, column: Box) -> None:
        ui.heading(column.cut_top(24, 4), "Battle")
        line = partial(ui.labelled_row, column)
        biomes = {biome: biome.replace("_", " ").capitalize() for biome in BIOMES}
        self.biome = ui.dropdown(line("Country"), "Country", biomes, self.biome, key="c", tip="The kind of map.")

        titles = {key: goal.title for key, goal in GOALS.items()}
        self.goal = ui.dropdown(line("Mission"), "Mission", titles, self.goal, key="m", tip="What the squad must do.")
        levels = {level: level.capitalize() for level in DIFFICULTIES}
        tip = "How strong the aliens are, beside your squad."
        self.difficulty = ui.choice(line("Difficulty"), levels, self.difficulty, key="d", tip=tip)
        choose_commandos(ui, line("Squad"), self.picked, "commandos", LARGEST_SQUAD, [])
        if ui.button(line(""), "Another map", key="space", icon="dice", tip="Make a new map and a new enemy."):
            self.chosen.seed = fresh_seed()

    def _current_choices(self, seed: int) -> tuple[object, ...]:
        """Everything that the generated scenario depends on."""
        return self.biome, self.goal, self.difficulty, seed, dict(self.picked)

    def _remake_if_changed(self) -> None:
        """Generates the battle again if a choice has changed, keeping the chosen rules and fog."""
        old = self.chosen
        if self._current_choices(old.seed) != self._made_from:
            self.chosen = self._make_battle(old.seed)
            self.chosen.settings = replace(self.chosen.settings, rules=old.settings.rules, fog=old.settings.fog)

    def _make_battle(self, seed: int) -> Arrangement:
        self._made_from = self._current_choices(seed)
        recruits = {
            commando_type_id(each): recruit_of(handbook(), each.character) for each in self.picked.get("commandos", [])
        }
        scenario = make_skirmish(shipped_data(), self.biome, self.goal, self.difficulty, seed, recruits)
        return replace(Arrangement.of(scenario), seed=seed)
