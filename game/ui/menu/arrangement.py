"""The players' choices for one battle, and the panel in which they are made."""

from collections.abc import Iterator
from dataclasses import field, replace
from math import ceil

from game.base.quick_dataclass import dataclass
from game.base.seeds import SEEDS, fresh_seed
from game.catalogue import RULE_SETS, SWITCHES, with_rule_set, with_switch
from game.draw.palette import MUTED, POWER
from game.files.commandos import SavedCommando
from game.model.scenario import HUMAN, THINKING_LEVELS, Objective, RuleSet, Scenario, ScenarioSettings, commando_places
from game.ui import destinations
from game.ui.battle.shortcuts import digit_key
from game.ui.dialogs import Dialog
from game.ui.menu.briefing import Briefing, draw_side
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui
from game.ui.window import Window
from game.versus.evenness import points_by_side, uneven_warning

LARGEST_TYPED_SEED = 1000 * SEEDS
PLAYERS = {HUMAN: "A person"} | {level: f"Computer: {level}" for level in (*THINKING_LEVELS, "random")}


@dataclass
class Arrangement:
    """The choices made for one battle of the scenario `base`.

    `settings` start as the scenario's. `players` says who plays each side, and `picked` has the Barracks commandos
    that each side fields.
    """

    base: Scenario
    settings: ScenarioSettings
    players: dict[str, str]
    seed: int = field(default_factory=fresh_seed)
    picked: dict[str, list[SavedCommando]] = field(default_factory=dict)
    planning_seconds: int = 0
    """The time that a person has at each pause; 0 for no limit."""
    is_shipped: bool = False
    chosen_level: str = ""
    """The computer's level that the user last picked, or "" if they have picked none."""
    _cached_scenario: tuple[object, Scenario] | None = None
    _cached_warning: tuple[Scenario, str] | None = None

    @classmethod
    def of(cls, scenario: Scenario, hotseat: bool = False) -> "Arrangement":
        """The scenario as it was written or, for `hotseat`, with a person on every side."""
        players: dict[str, str] = {
            name: HUMAN if hotseat else side.player for name, side in scenario.settings.sides.items()
        }
        return cls(scenario, scenario.settings, players)

    @property
    def people(self) -> list[str]:
        """The sides that people play."""
        return [side for side, player in self.players.items() if player == HUMAN]

    def set_level(self, level: str) -> None:
        """Has every side that the computer plays be played at one level."""
        self.chosen_level = level
        self.players |= {side: level for side, player in self.players.items() if player != HUMAN}

    @property
    def refusal(self) -> str:
        """Why the battle cannot be fought like this, or ""."""
        if len(self.settings.teams) < min(2, len(self.players)):
            return "Every side is on one team. Put one on another."
        return ""

    @property
    def scenario(self) -> Scenario:
        """The scenario with every choice applied; the same object until a choice changes."""
        choices = self.settings, dict(self.picked)
        if not self._cached_scenario or self._cached_scenario[0] != choices:
            scenario = replace(self.base, settings=self.settings)
            if any(self.picked.values()):
                from game.campaign.own_commandos import with_commandos

                for side, picked in self.picked.items():
                    scenario = with_commandos(scenario, side, picked)
            self._cached_scenario = choices, scenario
        return self._cached_scenario[1]

    @property
    def warning(self) -> str:
        """A sentence that says how uneven the sides are, or "" if they are about even or meant to be as they are."""
        if self._is_as_tuned:
            return ""
        scenario = self.scenario
        if not self._cached_warning or self._cached_warning[0] is not scenario:
            self._cached_warning = scenario, uneven_warning(scenario.settings, points_by_side(scenario))
        return self._cached_warning[1]

    @property
    def _is_as_tuned(self) -> bool:
        """True for a shipped scenario against the computer, with its own forces, teams, rules and seats."""
        is_unchanged = self.settings == self.base.settings and not any(self.picked.values())
        return (
            self.is_shipped
            and is_unchanged
            and self.people == Arrangement.of(self.base).people
            and len(self.people) == 1
        )

    def brief(self, window: Window, leaving: Screen | None = None) -> None:
        """Shows the briefing, and then the battle. The screen `leaving` closes when the battle starts."""

        def start() -> None:
            from game.session.match import Match
            from game.session.service import give_new_id

            match = Match.begin(self.scenario.without_a_gm(), self.seed, dict(self.players))
            match.seating.planning_seconds = self.planning_seconds
            give_new_id(match)
            window.go_to(destinations.Battle(match))
            if leaving:
                window.close(leaving)

        window.push(Briefing(self.scenario, self.people, start))


def choose_player(ui: Ui, row: Box, settings: ScenarioSettings, side: str, player: str) -> str:
    """Draws a side's name and a dropdown of who plays it. Returns the chosen player."""
    place = row.cut_right(168, 8)
    draw_side(ui, row, settings, side)
    tip = "The computer sees only what its side sees. Its levels differ in judgement, not in bonuses."
    return ui.dropdown(place, f"Player of {side}", PLAYERS, player, tip=tip)


def choose_sides(ui: Ui, column: Box, chosen: Arrangement) -> None:
    """The controls for who plays each side, in which team and with which commandos."""
    ui.heading(column.cut_top(24, 4), "Sides")
    for side, player in chosen.players.items():
        chosen.players[side] = choose_player(ui, column.cut_top(32, 6), chosen.settings, side, player)
        if chosen.players[side] not in (player, HUMAN):
            chosen.chosen_level = chosen.players[side]
        can_choose_team = len(chosen.players) > 2
        places = len(commando_places(chosen.base, side))
        if can_choose_team or places:
            row = column.cut_top(28, 6)
            row.cut_left(26)
            if can_choose_team:
                _choose_team(ui, row.cut_left(104, 8), chosen, side)
            if places:
                taken = [each for other, picked in chosen.picked.items() if other != side for each in picked]
                choose_commandos(ui, row, chosen.picked, side, places, taken)
        column.cut_top(4)
    draw_warning(ui, column, chosen.warning)
    has_augments = any(each.character.augments for picked in chosen.picked.values() for each in picked)
    if has_augments and "augments" not in chosen.settings.rules:
        draw_warning(ui, column, "Their augments will not count. Turn on Augments, under Options.")


def draw_warning(ui: Ui, column: Box, text: str) -> None:
    """Cuts a warning off the top of `column`, unless `text` is empty."""
    if text:
        row = column.cut_top(ui.paragraph_height(text, column.w - 26, 13), 4)
        ui.icon(row.cut_left(18, 8).cut_top(18), "warning", POWER)
        ui.paragraph(row, text, 13, POWER)


def choose_commandos(
    ui: Ui, box: Box, picks: dict[str, list[SavedCommando]], side: str, most: int, taken: list[SavedCommando]
) -> None:
    """A button that names a side's Barracks commandos, and opens the picker."""
    names = ", ".join(each.character.name for each in picks.get(side, []))
    touch = ui.card(box, f"Commandos of {side}", tip="Field commandos of your own, from the Barracks.")
    inner = box.inset(8, 0)
    ui.icon(inner.cut_left(16, 6), "person", MUTED, 14)
    ui.text(inner, names or "Field your own…", 13)

    def remember(picked: list[SavedCommando]) -> None:
        picks[side] = picked

    if touch.clicked:
        ui.window.go_to(destinations.PickCommandos(remember, picks.get(side, ()), most, taken))


def choose_rules(ui: Ui, column: Box, chosen: Arrangement) -> None:
    """The controls for the rule set and its switches, the fog and the seed."""
    settings = chosen.settings
    column.cut_top(8)
    ui.heading(column.cut_top(24, 4), "Rules")
    row = column.cut_top(34, 8)
    tip = f"On now: {', '.join(SWITCHES[switch].name.lower() for switch in settings.rules.switches) or 'none'}."
    label = f"Options: {len(settings.rules.switches)} on"
    if ui.button(row.cut_right(118, 8), label, key="w", tip=f"Turn single rules on or off. {tip}"):
        ui.window.push(SwitchesDialog(chosen))
    rules = _choose_rule_set(ui, row, settings.rules)
    tip = "With fog, a side sees only what its units see. Without it, hotseat players watch each turn together."
    fog = ui.toggle(column.cut_top(30, 8), "Fog of war", settings.fog, key="f", tip=tip)
    if (rules, fog) != (settings.rules, settings.fog):
        chosen.settings = replace(settings, rules=rules, fog=fog)
    row = column.cut_top(32, 8)
    ui.text(row.cut_left(52), "Seed", colour=MUTED)
    if ui.button(row.cut_right(36, 6), "New seed", key="n", icon="dice", tip="Draw another seed."):
        chosen.seed = fresh_seed()
    tip = "The same seed and the same orders give the same battle."
    chosen.seed = ui.stepper(row, "Seed", chosen.seed, 0, max(chosen.seed, LARGEST_TYPED_SEED), tip=tip)


class SwitchesDialog(Dialog):
    """The dialog that turns each optional rule on or off."""

    title = "Optional rules"
    size = (1120, 600)

    def __init__(self, chosen: Arrangement) -> None:
        self.chosen = chosen

    def body(self, ui: Ui, box: Box) -> None:
        if ui.button(box.cut_bottom(36, 8).cut_right(104), "Done", key="enter", style="primary", tip="Keep these."):
            ui.window.close(self)
        rules = _choose_rule_set(ui, box.cut_top(34, 14).cut_left(260), self.chosen.settings.rules)
        cells = [cell for column in box.columns(2, 24) for cell in column.rows(ceil(len(SWITCHES) / 2), 4)]
        for number, (switch, module) in enumerate(SWITCHES.items(), 1):
            row = cells[number - 1]
            toggle_box = row.cut_left(170).cut_top(22)
            on = ui.toggle(toggle_box, module.name, switch in rules, key=digit_key(number), tip=module.summary)
            ui.paragraph(row, module.summary, 13, MUTED)
            if on != (switch in rules):
                rules = with_switch(rules, switch, on)
        if rules != self.chosen.settings.rules:
            self.chosen.settings = replace(self.chosen.settings, rules=rules)


def _choose_rule_set(ui: Ui, box: Box, rules: RuleSet) -> RuleSet:
    """The choice of Basic or Advanced rules. Returns `rules`, with their switches, unless the other is chosen."""
    tips = {"basic": "The core rules, with stray shots.", "advanced": "Adds the manual's six optional rules."}
    name = ui.choice(box, {name: name.capitalize() for name in RULE_SETS}, str(rules.name), key="r", tip=tips)
    return rules if name == rules.name else with_rule_set(rules, name)


def _choose_team(ui: Ui, box: Box, chosen: Arrangement, side: str) -> None:
    """A dropdown that moves a side to another team, of which there can be as many as there are sides."""
    settings = chosen.settings
    spare = [f"team_{number}" for number in range(len(settings.sides))]
    teams = [*chosen.base.settings.teams, *spare][: len(settings.sides)]
    labels = {team: f"Team {number}" for number, team in enumerate(teams, 1)}
    tip = "A team shares its sight and its victory."
    team = ui.dropdown(box, f"Team of {side}", labels, settings.team_of(side), tip=tip)
    if team != settings.team_of(side):
        settings = replace(settings, sides=settings.sides | {side: replace(settings.sides[side], team=team)})
        objectives = tuple(_objectives_after_regrouping(chosen.base.settings, settings))
        chosen.settings = replace(settings, objectives=objectives)


def _objectives_after_regrouping(written: ScenarioSettings, regrouped: ScenarioSettings) -> Iterator[Objective]:
    """Each team takes the objectives that its first side's team had in the scenario as written."""
    for team in regrouped.teams:
        members = [side for side in regrouped.sides if regrouped.team_of(side) == team]
        for objective in written.objectives:
            if written.team_of(objective.side) == written.team_of(members[0]):
                yield objective if objective.side in members else replace(objective, side=members[0])
