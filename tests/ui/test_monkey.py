"""No input on any screen raises an error. SCALEZERO_PLAYOUTS sets how many seeds are played."""

import os
import random
from dataclasses import replace

import pytest

from components.conditions import Condition
from game.battle.battle import Battle
from game.campaign.war.opening import new_war
from game.campaign.war.session import WarSession
from game.catalogue import SWITCHES
from game.files.commandos import enlist
from game.files.handbook import handbook
from game.files.saves.storage import autosave_path, write_save
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.model.edits import Conceal, SetCondition, SetVitals
from game.model.seating import Seating
from game.model.war import MissionReport
from game.session.match import Match
from game.ui import destinations
from game.ui.destinations import Page
from game.ui.menu.main_menu import MainMenu
from game.ui.war.battle_report import BattleReport
from game.ui.war.new_tour import NewTour
from game.ui.war.war_screen import WarScreen
from tests.support.battle_screens import Player
from tests.support.campaigns import campaign_with
from tests.support.chaos import chaos_battle, give_random_orders
from tests.support.driver import Driver
from tests.support.editor import Editing, write_field
from tests.support.gm_table import Gm
from tests.support.monkey import Monkey, fence_in
from tests.support.networks import Raid, busy_network, do, network_scenario
from tests.support.skirmish import at, put
from tests.support.triggers import prepared_with_a_message

SEEDS = range(int(os.environ.get("SCALEZERO_PLAYOUTS", "1")))
IS_LONG_RUN = len(SEEDS) > 1
"""A run with more seeds also gives each more inputs, and ends its first seed by pressing every key."""
STATES = (*Condition, "down", "hurt", "drained", "hidden")


def put_in_state(battle, unit, state):
    edits = {
        "down": SetVitals(unit.id, ip=0),
        "hurt": SetVitals(unit.id, ip=1),
        "drained": SetVitals(unit.id, pu=2),
        "hidden": Conceal(unit.id, hidden=True),
    }
    battle.edit(edits.get(state) or SetCondition(unit.id, state, on=True))


def random_battle(seed, mode):
    return Battle(chaos_battle(seed, rules="advanced").scenario.with_settings(mode=mode), seed)


def match_in_disorder(seed, people, phases=11, mode="solo"):
    """A random battle after a turn of random orders, with half of its units in some odd state."""
    dice = random.Random(seed)
    battle = random_battle(seed, mode)
    for _ in range(phases):
        give_random_orders(battle, dice)
        battle.advance()
    for unit in battle.view(None).standing[1:]:
        if dice.random() < 0.5:
            put_in_state(battle, unit, dice.choice(STATES))
    players = {side: "human" if side in people else "easy" for side in battle.scenario.settings.sides}
    match = Match(battle, Seating(players))
    match.take_up(len(battle.reports))
    return match


def with_a_berserker(seed, folder):
    match = Match.begin(load_scenario(find("short-fuse")), seed)
    match.battle.edit(SetCondition(4, "berserk", on=True))
    return Player(match)


def against_a_swarm(seed, folder):
    return Player.of(load_scenario(find("thirty-mouths")), seed)


def in_a_convoy(seed, folder):
    return Player.of(load_scenario(find("convoy")), seed)


def indoors(seed, folder):
    return Player.of(chaos_battle(seed, rules="advanced", indoors=True).scenario.with_settings(mode="solo"), seed)


def among_the_wounded(seed, folder):
    return Player.of(load_scenario(find("stretcher-party")), seed)


def from_menu(destination):
    user = Driver(MainMenu())
    user.window.go_to(destination)
    user.step()
    return user


def table(seed, folder):
    write_save(folder / "table.json", match_in_disorder(seed, ("commandos", "aliens", "red"), mode="table").record())
    return Gm(str(folder / "table.json"))


def table_with_players_window(seed, folder):
    gm = table(seed, folder)
    gm.press("ctrl+p")
    assert gm.window.others
    return gm


def plot_tool(seed, folder):
    gm = Gm("night-raid")
    gm.press("ctrl+7")
    return gm


def editor_tool(*inputs):
    """Opens Night Raid in the editor, presses a tool's key and clicks some labels."""

    def open_tool(seed, folder):
        gm = Editing(find("night-raid"))
        gm.press(inputs[0])
        for label in inputs[1:]:
            gm.click(label)
        return gm

    return open_tool


def table_dialog(key):
    def opened(seed, folder):
        gm = table(seed, folder)
        gm.press(key)
        assert gm.screen is not gm.table_screen
        return gm

    return opened


def hosting(seed, folder):
    player = Player(Match.begin(load_scenario(find("ferry-road")), seed, {"commandos": "human", "aliens": "human"}))
    player.click("Invite…")
    player.click("Open")
    return player


def tables_invite(*labels):
    def opened(seed, folder):
        gm = table_dialog("ctrl+i")(seed, folder)
        for label in labels:
            gm.click(label)
        return gm

    return opened


def barracks(seed, folder):
    enlist(replace(handbook().builds[0], name=f"Ada {len(list(folder.rglob('*.toml')))}"))
    return from_menu(Page.BARRACKS)


def augments(seed, folder):
    driver = barracks(seed, folder)
    driver.press("u")
    return driver


def tour(*keys):
    def open_tour(seed, folder):
        driver = Driver(MainMenu(), WarScreen(WarSession.create(new_war(handbook().builds[:2], seed))))
        driver.press(*keys)
        return driver

    return open_tour


def battle_report(seed, folder):
    war = new_war([], seed)
    war.log.append(MissionReport(war.alerts[0].mission, "won", {"Won": 2}, ("News.",), squad=(1, 2, 3)))
    screen = WarScreen(WarSession.create(war))
    return Driver(MainMenu(), screen, BattleReport(screen.spending))


def campaign(*keys, theatre=None):
    def opened(seed, folder):
        session = campaign_with("Ada", "Bea", theatre=theatre, ip=100)
        session.change("pin", lambda saved: setattr(saved.places[0], "scenario", "ferry-road"))
        gm = from_menu(destinations.Campaign(session.path))
        for key in keys:
            (gm.press if key.islower() else gm.click)(key)
        return gm

    return opened


def saves(seed, folder):
    write_save(autosave_path(), match_in_disorder(seed, ("commandos",), phases=1).record())
    return from_menu(Page.SAVES)


def debrief(seed, folder):
    match = match_in_disorder(seed, ("commandos",))
    for side in ("red", "aliens"):
        match.concede(side)
    return from_menu(destinations.Debrief(match))


def hacking(seed, folder):
    raid = Raid.on(*busy_network(at(9)).assets, units=[put("hacker", 5), put("trooper", 30)], seed=seed, mode="solo")
    match = Match(raid.hack(do("move", "hall")), Seating({"commandos": "human", "aliens": "easy"}))
    match.take_up(len(raid.reports))
    return Player(match)


def gms_networks(seed, folder):
    gm = Gm(network_scenario(*busy_network(at(9)).assets, units=[put("hacker", 5), put("trooper", 30)]))
    assert gm.session.edit(SetCondition(1, "jacked_in", True), SetCondition(2, "jacked_in", True)) is None
    gm.menu("Networks…")
    return gm


def gms_optional_rules(seed, folder):
    gm = Gm(network_scenario(*busy_network(at(9)).assets, switches=SWITCHES))
    assert gm.session.edit(SetCondition(1, "jacked_in", True)) is None
    gm.click("Optional rules…")
    return gm


def editors_networks(seed, folder):
    user = Editing(write_field(folder / "field.tmx"))
    for label in ("Scenario", "Networks", "Add a network"):
        user.click(label)
    return user


SCREENS = {
    "strain": (30, with_a_berserker),
    "mobs": (20, against_a_swarm),
    "convoy": (30, in_a_convoy),
    "indoors": (30, indoors),
    "wounded": (30, among_the_wounded),
    "battle": (90, lambda seed, folder: Player(match_in_disorder(seed, ("commandos",)))),
    "hotseat": (
        60,
        lambda seed, folder: Player(match_in_disorder(seed, ("commandos", "aliens", "red"), mode="hotseat")),
    ),
    "table": (80, table),
    "players' window": (30, table_with_players_window),
    "checks and dice": (25, table_dialog("ctrl+g")),
    "taking the party": (10, table_dialog("ctrl+j")),
    "hosting": (25, hosting),
    "choosing a network": (5, tables_invite()),
    "table's seats": (20, tables_invite("Open")),
    "sharing out": (10, tables_invite("Open", "Share out…")),
    "editor": (80, lambda seed, folder: Editing(write_field(folder / "field.tmx"))),
    "plot": (25, plot_tool),
    "rooms": (30, editor_tool("w")),
    "stairs": (15, editor_tool("w", "Stairs")),
    "props": (15, editor_tool("o")),
    "resize": (15, editor_tool("ctrl+f", "Resize the map…")),
    "trigger form": (30, editor_tool("g", "Alarm")),
    "note": (10, editor_tool("j", "The scenario")),
    "handout form": (10, editor_tool("j", "Scout's report")),
    "message": (5, lambda seed, folder: Player(Match.begin(prepared_with_a_message(), seed))),
    "hacking": (40, hacking),
    "GM's networks": (20, gms_networks),
    "GM's optional rules": (20, gms_optional_rules),
    "editor's networks": (25, editors_networks),
    "barracks": (40, barracks),
    "augments": (40, augments),
    "new tour": (8, lambda seed, folder: Driver(MainMenu(), NewTour(print))),
    "tour": (30, tour()),
    "tour's roster": (15, tour("o")),
    "tour's news": (5, tour("w", "enter", "space", "m")),
    "battle report": (5, battle_report),
    "tour's chronicle": (8, tour("c")),
    "campaigns": (15, lambda seed, folder: from_menu(Page.CAMPAIGNS)),
    "campaign": (20, campaign(theatre=1)),
    "campaign's roster": (15, campaign("o")),
    "age": (5, campaign("o", "Change", "Age…")),
    "campaign's base": (20, campaign("l")),
    "campaign's journal": (15, campaign("j")),
    "campaign's map": (10, campaign("Name and map")),
    "place": (15, campaign("e")),
    "award": (15, campaign("g")),
    "passing days": (10, campaign("i")),
    "ending a battle": (10, campaign("enter", "escape", "Save and leave")),
    "replay": (30, lambda seed, folder: from_menu(destinations.Replay(match_in_disorder(seed, ()).record()))),
    "debrief": (10, debrief),
    "menu": (15, lambda seed, folder: Driver(MainMenu())),
    "saves": (15, saves),
    "set-up": (25, lambda seed, folder: from_menu(destinations.Setup())),
    "versus": (25, lambda seed, folder: from_menu(Page.VERSUS)),
    "settings": (30, lambda seed, folder: from_menu(Page.SETTINGS)),
    "rulebook": (25, lambda seed, folder: from_menu(destinations.Rulebook())),
    "tutorial": (40, lambda seed, folder: from_menu(Page.TUTORIAL)),
}
"""For each screen, how many inputs it gets and what opens it."""


def play(monkey, inputs, seed):
    monkey.play(4 * inputs if IS_LONG_RUN else inputs)
    if IS_LONG_RUN and seed == 0:
        monkey.press_every_key()


@pytest.fixture(autouse=True)
def fenced_in(monkeypatch, tmp_path):
    fence_in(monkeypatch, tmp_path)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", SCREENS)
def test_random_input_raises_nothing(name, seed, tmp_path):
    inputs, open_screen = SCREENS[name]
    play(Monkey(lambda: open_screen(seed, tmp_path), f"{name} {seed}"), inputs, seed)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("state", STATES)
def test_a_unit_in_any_state_can_be_pointed_with_and_ordered(state, seed):
    def open_battle():
        battle = random_battle(seed, "solo")
        battle.advance()
        unit = battle.view("commandos").squad[0]
        put_in_state(battle, unit, state)
        sides = battle.scenario.settings.sides
        match = Match(battle, Seating(dict.fromkeys(sides, "easy") | {"commandos": "human"}))
        match.take_up(len(battle.reports))
        player = Player(match)
        player.orders.select(player.orders.view.units[unit.id])
        for near in battle.view(None).standing[1:3]:
            player.point_at(near.at)
        return player

    play(Monkey(open_battle, f"{state} {seed}"), 8, seed)
