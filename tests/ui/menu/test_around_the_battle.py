from dataclasses import replace

import pygame
import pytest

from components.cybernetics import Fitting
from game.base.folders import MAPS, user_folder
from game.base.grid import Grid
from game.catalogue import SWITCHES
from game.cli import main
from game.draw import scene
from game.files.game_data import shipped_data
from game.files.saves.storage import autosave_path, list_saves, read_save, write_save
from game.files.scenarios import load_scenario
from game.files.tmx.writing import blank_board, write_map
from game.session.match import Match
from game.ui.app.game_window import GameWindow
from game.ui.battle.screen import BattleScreen
from game.ui.menu.briefing import Briefing
from game.ui.menu.debrief import DebriefScreen
from game.ui.menu.main_menu import MainMenu
from game.ui.menu.preview import MapPreview
from game.ui.menu.replay import ReplayScreen
from game.ui.menu.saves import SaveDialog
from game.ui.menu.setup import Setup, catalogue
from game.ui.screen import Screen
from tests.support.battle_screens import match_of, shipped
from tests.support.driver import Driver

ARENA = """
format = 1
title = "Arena"
map = "arena.tmx"
turn_limit = 3
on_time = "aliens"
[sides.commandos]
player = "human"
[sides.aliens]
player = "easy"
"""
UNITS = [("cc", "commandos", "1,2"), ("cc", "commandos", "1,4"), ("trooper", "aliens", "8,3")]


@pytest.fixture
def arena(tmp_path):
    write_map(tmp_path / "arena.tmx", blank_board(Grid(12, 8), shipped_data()))
    places = "".join(f'[[place]]\nunit = "{unit}"\nside = "{side}"\nat = "{at}"\n' for unit, side, at in UNITS)
    (tmp_path / "arena.toml").write_text(ARENA + places)
    return tmp_path / "arena.toml"


def fought(scenario, phases=999, people=("commandos",)):
    """A match that the computer has played for so long, handed to people afterwards."""
    match = Match.begin(scenario, 4, dict.fromkeys(scenario.settings.sides, "easy"))
    while len(match.battle.reports) < phases and not match.battle.outcome:
        match.step()
    match.seating.players |= dict.fromkeys(people, "human")
    match.take_up(len(match.battle.reports))
    return match


def begin(user):
    user.click("Start")
    user.click("Begin")
    return match_of(user.screen)


def test_the_menu_says_that_the_game_is_unofficial_and_why_continue_is_off():
    user = Driver(MainMenu())
    assert user.sees("unofficial")
    assert user.refusal("Continue") == "No battle is under way."
    user.click("Quit")
    assert not user.window.is_open


@pytest.mark.parametrize("label", ["Tutorial", "Tour of duty", "Barracks", "GM table"])
def test_the_menu_leads_to_the_rest_of_the_game(label):
    user = Driver(MainMenu())
    user.click(label)
    assert len(user.window.screens) > 1
    assert not user.sees("That did not work")


def test_every_choice_of_the_set_up_reaches_the_battle(arena):
    user = Driver(MainMenu())
    user.drop(arena)
    user.choose("Player of aliens", "Computer: hard")
    user.click("Fog of war")
    user.press("w")
    user.click("Part condition")
    user.click("Stray shots")
    user.click("Done")
    user.fill("Seed", "1987")
    match = begin(user)
    settings = match.battle.scenario.settings
    assert (match.seating.players, match.battle.seed) == ({"commandos": "human", "aliens": "hard"}, 1987)
    assert (settings.fog, settings.rules.switches) == (False, ("hit_locations", "part_condition"))
    assert [type(screen) for screen in user.window.screens] == [MainMenu, BattleScreen]


def test_a_commando_from_the_barracks_takes_the_field(arena):
    user = Driver(MainMenu(), Setup(path=arena))
    user.click("Commandos of commandos")
    user.click("Add a ready-made")
    user.press("down", "enter")
    user.click("Done")
    name = user.screen.chosen.picked["commandos"][0].character.name
    assert [unit.name for unit in begin(user).battle.view("commandos").squad].count(name) == 1


def test_teams_can_be_changed_but_not_all_joined():
    user = Driver(MainMenu(), Setup(hotseat=True, path=MAPS / "ice-station.toml"))
    *_, third, fourth = user.screen.chosen.settings.sides
    user.choose(f"Team of {third}", "Team 1")
    assert not user.refusal("Start")
    user.choose(f"Team of {fourth}", "Team 1")
    assert "one team" in user.refusal("Start")
    user.choose(f"Team of {fourth}", "Team 4")
    match = begin(user)
    settings = match.battle.scenario.settings
    assert (len(match.people), len(settings.teams)) == (4, 2)
    assert sorted(settings.team_of(objective.side) for objective in settings.objectives) == sorted(settings.teams)


def test_a_broken_scenario_of_the_users_is_listed_with_its_fault():
    user_folder("maps").mkdir(parents=True)
    (user_folder("maps") / "mine.toml").write_text("title = oops")
    user = Driver(MainMenu(), Setup())
    user.click("mine")
    assert user.sees("is not valid TOML")
    assert user.refusal("Start")


def test_a_preview_is_the_same_wherever_unseen_enemies_are(arena):
    class Previewing(Screen):
        def __init__(self, scenario, side):
            self.scenario, self.side, self.preview = scenario, side, MapPreview()

        def frame(self, ui):
            ui.fill(ui.box)
            self.preview.draw(ui, ui.box.centred(300, 200), self.scenario, self.side)

    def pixels(old, new, side):
        arena.write_text(text.replace(old, new))
        user = Driver(Previewing(load_scenario(arena), side))
        user.settle()
        return user.pixels()

    text = arena.read_text()
    assert pixels("", "", "commandos") == pixels("8,3", "9,5", "commandos") != pixels("1,2", "2,6", "commandos")
    assert pixels("", "", None) == pixels("1,2", "2,6", None)


def test_a_new_battle_never_overwrites_an_unfinished_one_and_continue_reuses_its_file(arena):
    user = Driver(MainMenu())
    for seed in "1", "2":
        user.drop(arena)
        user.fill("Seed", seed)
        begin(user)
        user.press("escape")
        user.click("Save and leave")
    user.click("Continue")
    assert match_of(user.screen).battle.seed == 2
    user.quit()
    assert sorted(read_save(save.path).seed for save in list_saves()) == [1, 2]


def test_a_named_save_loads_and_is_left_as_it_was(arena):
    match = fought(load_scenario(arena), 3)
    user = Driver(MainMenu(), SaveDialog(match.record()))
    user.type("Before: the ../rush?")
    user.press("enter")
    (save,) = list_saves()
    content = save.path.read_bytes()
    user.click("Load")
    user.press("enter")
    assert match_of(user.screen).battle.snapshot() == match.battle.snapshot()
    user.quit()
    assert (save.path.read_bytes(), len(list_saves())) == (content, 2)


def test_saving_under_a_taken_name_asks_first(arena):
    scenario, user = load_scenario(arena), Driver(MainMenu())
    for phases, name in (2, "Mine"), (3, "mine "):
        user.open(SaveDialog(fought(scenario, phases).record()))
        user.type(name)
        user.press("enter")
    (save,) = list_saves()
    assert len(read_save(save.path).reports) == 2
    user.click("Replace")
    assert len(read_save(save.path).reports) == 3


def test_a_save_that_cannot_be_written_says_so_and_keeps_the_dialog(arena):
    user_folder("saves").parent.mkdir(parents=True)
    user_folder("saves").write_text("a file where the folder should be")
    user = Driver(MainMenu(), dialog := SaveDialog(fought(load_scenario(arena), 2).record()))
    user.press("enter")
    assert user.sees("cannot be written")
    user.press("enter")
    assert user.screen is dialog


def test_a_damaged_save_is_listed_and_can_be_deleted():
    autosave_path().parent.mkdir(parents=True)
    autosave_path().write_text('{"scalezero_sa')
    user = Driver(MainMenu())
    assert user.refusal("Continue")
    user.click("Load")
    user.press("enter")
    assert user.sees("is not a whole save")
    user.press("enter", "delete", "y")
    assert user.sees("There are no battles here yet.")


def test_a_victory_is_ticked_off_and_leads_to_the_next_scenario():
    first, second, *_ = catalogue()
    match = Match.begin(load_scenario(first.path), 1)
    match.concede("aliens")
    user = Driver(MainMenu(), DebriefScreen(match))
    assert "Victory" in user.texts()
    assert not user.sees("rewound")
    user.click(f"Next: {second.title}")
    assert user.screen.path == Setup().path == second.path


def test_a_defeat_can_be_played_again_with_new_dice(arena):
    match = fought(load_scenario(arena), 2)
    match.concede("commandos")
    match.seating.rewound, match.battle.seed = True, -1
    user = Driver(MainMenu(), DebriefScreen(match))
    assert {"Defeat", "A turn was rewound"} <= set(user.texts())
    user.click("Play again")
    user.click("Begin")
    again = match_of(user.screen)
    assert (again.seating.players, again.seating.rewound) == (match.seating.players, False)
    assert again.battle.seed != -1


def test_a_replay_plays_steps_and_scrubs(arena):
    match = fought(load_scenario(arena))
    user = Driver(MainMenu(), replay := ReplayScreen(match.record()))
    start = replay.viewer.queue.view
    user.click("4×")
    user.press("space")
    user.settle()
    assert replay.viewer.queue.view.units == match.battle.view("commandos").units != start.units
    user.press(",")
    assert replay.viewer.position < len(match.battle.reports)
    user.drag("Timeline", (0, 0))
    assert replay.viewer.queue.view.units == start.units
    user.press("]", ".")
    assert user.sees("Turn 1")
    user.click("Everything")
    assert replay.viewer.queue.view.side is None


def test_play_is_taken_up_from_a_replay_as_a_new_rewound_battle(arena):
    match = fought(load_scenario(arena))
    write_save(autosave_path(), match.record())
    user = Driver(MainMenu())
    user.press("r", "enter", "]", ".", ".")
    position = user.screen.viewer.position
    user.click("Take up play from here")
    user.click("Play on")
    taken = match_of(user.screen)
    assert (taken.battle.reports, taken.seating.rewound) == (match.battle.reports[:position], True)
    assert (len(user.window.screens), len(list_saves())) == (2, 2)


def test_an_unfinished_battle_warns_before_it_shows_another_view(arena):
    user = Driver(MainMenu(), replay := ReplayScreen(fought(load_scenario(arena), 2).record()))
    user.press("v")
    assert user.sees("This battle is not over")
    user.press("enter", "escape")
    assert replay.viewer.queue.view.side == "commandos"
    user.click("Aliens")
    user.click("Show me")
    assert replay.viewer.queue.view.side == "aliens"


def test_an_unfinished_hotseat_replay_opens_on_nothing(arena):
    def opened(phases):
        return Driver(MainMenu(), ReplayScreen(fought(load_scenario(arena), phases, ("commandos", "aliens")).record()))

    early = opened(1).pixels()
    user = opened(3)
    assert user.pixels() == early
    user.click("Aliens")
    user.click("Commandos")
    assert user.sees("Look behind the fog?")


def test_every_scenario_fits_its_set_up_and_briefing():
    user = Driver(MainMenu(), setup := Setup())
    for entry in setup.entries:
        user.click(entry.title)
        assert user.faults() == [], entry.title
        user.press("enter")
        assert (type(user.screen), user.faults()) == (Briefing, []), entry.title
        user.press("escape")


@pytest.mark.parametrize(
    "keys", ["", "h", "h w", "h enter", "k", "l", "s", "f1", "r enter", "r enter t", "debrief", "save"]
)
def test_each_screen_fits_every_size_and_reads_in_greyscale(arena, keys):
    match = fought(load_scenario(arena))
    write_save(user_folder("saves") / "Arena.json", match.record())
    user = Driver(MainMenu())
    if keys in ("debrief", "save"):
        user.open(DebriefScreen(match) if keys == "debrief" else SaveDialog(match.record()))
    else:
        user.press(*keys.split())
    assert len(user.window.screens) == 1 + len(keys.split())
    assert not user.sees("That did not work")
    grey = pygame.surfarray.array_red(user.screenshot(grey=True))
    for mark in user.ui.marks:
        if mark.kind == "text" and mark.clip.contains(mark.rect) and any(map(str.isalpha, mark.label)):
            patch = grey[mark.rect.left : mark.rect.right, mark.rect.top : mark.rect.bottom]
            assert patch.max() - patch.min() >= 60, mark.label
    assert user.faults_at_every_size() == []


@pytest.fixture
def played(monkeypatch):
    """Runs `scalezero play` as far as its first frame, and returns the match."""

    def play(*words):
        matches = []
        monkeypatch.setattr(
            GameWindow, "run", lambda window: (matches.append(match_of(window.screens[-1])), window.destroy())
        )
        assert main(["play", *words]) == 0
        return matches[0]

    return play


def test_play_opens_the_first_scenario_or_the_one_named(played, arena):
    first = played()
    assert (first.battle.scenario.settings.name, first.people) == ("ferry-road", ["commandos"])
    named = played(str(arena), "--hotseat", "--seed", "0")
    assert (named.people, named.battle.seed) == (["commandos", "aliens"], 0)


def test_play_resumes_a_save_but_not_with_another_seed(played, arena, tmp_path, capsys):
    match = fought(load_scenario(arena), 3)
    write_save(tmp_path / "saved.json", match.record())
    assert played(str(tmp_path / "saved.json")).battle.snapshot() == match.battle.snapshot()
    assert main(["play", str(tmp_path / "saved.json"), "--seed", "9"]) == 2
    assert "this battle has the seed 4" in capsys.readouterr().err


def test_play_says_what_to_do_with_a_bare_map(arena, capsys):
    assert main(["play", str(arena.with_suffix(".tmx"))]) == 2
    assert "scalezero gm" in capsys.readouterr().err


def test_a_saves_name_is_listed_as_typed_and_continue_passes_over_it_once_the_battle_is_over():
    match = Match.begin(shipped("ferry_road"), 1)
    driver = Driver(MainMenu())
    driver.open(SaveDialog(match.record()))
    driver.fill("Name", "My first: save/1 %2F")
    driver.click("Save")
    assert not driver.refusal("Continue")
    driver.click("Load")
    assert "My first: save/1 %2F" in driver.texts()
    match.concede("commandos")
    write_save(autosave_path(), match.record())
    assert Driver(MainMenu()).refusal("Continue")


def test_every_optional_rule_fits_in_its_dialog(arena):
    user = Driver(MainMenu(), Setup(path=arena))
    user.press("w")
    assert not user.faults()
    last = list(SWITCHES.values())[-1]
    user.click(last.name)
    user.click("Done")
    assert last.id in user.screen.chosen.settings.rules


def test_the_set_up_warns_of_augments_that_will_not_count(arena):
    user = Driver(MainMenu(), Setup(path=arena))
    user.click("Commandos of commandos")
    user.click("Add a ready-made")
    user.press("down", "enter")
    user.click("Done")
    assert not user.sees("will not count")
    picked = user.screen.chosen.picked
    (saved,) = picked["commandos"]
    picked["commandos"] = [replace(saved, character=replace(saved.character, augments=(Fitting("armour"),)))]
    user.press("w")
    user.click("Done")
    assert user.sees("will not count")
    user.press("w")
    user.click("Augments")
    user.click("Done")
    assert not user.sees("will not count")


def test_the_computers_level_is_kept_from_one_scenario_to_the_next():
    user = Driver(Setup())
    user.choose("Player of aliens", "Computer: expert")
    for title in ("Market Day", "Rooftops"):
        user.click(title)
        assert user.screen.chosen.players == {"commandos": "human", "aliens": "expert"}


def test_the_computers_level_is_kept_for_the_next_time_that_the_game_is_opened():
    for _ in range(2):
        user = Driver(MainMenu())
        user.click("Play")
        level = user.screen.chosen.players["aliens"]
        user.choose("Player of aliens", "Computer: hard")
    assert level == "hard"


def test_the_preview_of_a_wide_map_names_its_places(monkeypatch):
    written = []
    outlined_text = scene.outlined_text
    monkeypatch.setattr(scene, "outlined_text", lambda *words: written.append(words[0]) or outlined_text(*words))
    Driver(Setup(path=MAPS / "outriders.toml")).step()
    assert {"Clinic", "Kennel"} <= set(written)
