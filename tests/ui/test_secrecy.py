"""Two battles that differ only in what is hidden from the commandos give their player exactly the same of everything.

Each test plays the same inputs on the real screens twice. A new secret goes in `scenario` or `alien_orders`. A new
panel or overlay needs nothing added here: every control is pointed at, and every key of the battle is pressed.
"""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from components.gm import Adjusted
from components.plan import Plan
from game.base.hexes import disc
from game.catalogue import with_switch
from game.gm.players_seat import PlayersSeat
from game.gm.table_fog import choose_fog
from game.model.board import Ground
from game.model.clock import COMMAND
from game.model.edits import Adjust, CallCheck, PaintFog, RollDice, SetFigure
from game.model.orders import SetPlan
from game.model.scenario import Handout, Label, Note, Placement, Preparation, Side, Zone
from game.model.triggers import Trigger
from game.rules.doors import door_at
from game.session.match import Match
from game.session.seat import Seat
from game.session.watchers import Spectator
from game.ui import keys
from game.ui.battle import shortcuts
from game.ui.menu.briefing import Briefing
from systems.triggers.causes import Enters, TurnComes
from systems.triggers.effects import BringOn, ShowMessage, Wake
from tests.support.battle_screens import Player
from tests.support.boards import board_of
from tests.support.driver import Driver
from tests.support.gm_table import Gm
from tests.support.networks import asset, network_scenario
from tests.support.onlooker import Onlooker, first_difference
from tests.support.skirmish import at, fire, put, scenario_of, walk

SEED = 1
MOST_FRAMES = 300
COMMANDO, SEEN_ENEMY, HOSTAGE, LURKER, GUARD = range(1, 6)
IMPOSTOR = 7
DOOR_OPENER = 12
RIDGE = {(column, row): "building" for column in (15, 16) for row in range(12)}
DOORS = {at(21, 2): "door"}
"""It is behind the ridge. In the other battle, a skitter opens it."""
POINTED_AT = [at(9), at(6, 3), at(7, 8), at(13), at(17), at(19), at(20, 7), at(1, 9)]
"""The enemy in sight, both places of the lurker, open ground, the places behind the ridge, and a truck."""
KEYS_THAT_LEAVE = {shortcuts.RUN, shortcuts.REWIND, shortcuts.SAVE, shortcuts.RULES}


def scenario(other, mode, fog=True):
    """One of the two battles. The `other` differs in all that the commandos cannot know."""
    word = "Tuesday" if other else "Friday"
    units = [
        put("cc", 3, note=word),
        put("cc", 9, side="aliens", pu=150 if other else 200, tag=word),
        put("civilian", 19, ip=1),
        put(
            "soldier",
            *((6, 3) if other else (7, 8)),
            side="aliens",
            hidden=True,
            name=word,
            duty="wait" if other else "",
        ),
        put("soldier", *((17, 5) if other else (20, 7)), side="aliens", hidden=not fog, ip=5 if other else None),
        put("skitter", *((2, 2) if other else (12, 9)), turn=4),  # That some wave is on its way is announced.
        put("impostor" if other else "soldier", 13, 10, side="aliens"),
    ]
    units += [put("truck", 1, 9, side="aliens"), put("soldier", 1, 9, side="aliens", name=word)]
    if other:
        units += [put("cc", 1, 9, side="aliens", items=("case",))]
        units += [put("skitter", 20, 2, hidden=not fog, items=("battery",)), put("skitter", 8, 2, turn=4)]
        units += [put("soldier", 1, 9, side="aliens")]  # It would swell a mob of the soldiers in view.
    impostor = {"like": "cc", "weapons": ["rifle"], "augments": [{"id": "false_skin"}], "wear": {"jazz": 3}}
    rules = {"switches": ["augments", "strain", "loads", "mobs"], "data": {"units": {"impostor": impostor}}}
    sides = {
        "commandos": Side(player="human", briefing="Find the hostage."),
        "aliens": Side(player="normal" if mode == "solo" else "human", exit="lair", briefing=f"Strike on {word}."),
    }
    lair = Zone("lair", (at(10, 1) if other else at(5, 10),), private=True)
    made = scenario_of(
        *units, board=board_of(RIDGE | DOORS, 26, 12), sides=sides, zones=[lair], mode=mode, fog=fog, **rules
    )
    made = made.with_settings(rules=with_switch(made.settings.rules, "wounds", on=not fog))  # The hostage is in view.
    trap = Trigger(word, Enters("commandos", "lair"), (Wake(word), ShowMessage(word), BringOn("skitter")))
    secret_message = Trigger("Orders", TurnComes(2 if other else 9), (ShowMessage(word, "aliens"),))
    reserves = (Placement("skitter", "aliens", at(4, 1), reserve=True),) if other else ()
    preparation = Preparation((trap, secret_message), reserves, (Handout(word, word),), (Note(word, at(4)),))
    return replace(made, labels=(Label(word, at(5), private=True),), preparation=preparation)


def reasons(other):
    """The GM's modifiers, with reasons that differ."""
    return [Adjust(unit, Adjusted(to_hit=2, label="Traitor" if other else "Lucky")) for unit in (COMMANDO, SEEN_ENEMY)]


def alien_orders(other, clock, fog=True):
    """The enemy in sight does the same in both battles. Out of sight, the other's guard shoots the hostage."""
    if clock.phase != COMMAND:
        return []
    if clock.turn > 1:  # These are never run, so even the plan of the enemy in sight is a secret.
        return [SetPlan(SEEN_ENEMY, Plan((fire("laser", COMMANDO),)) if other else Plan(steps=walk(9, 6)))]
    orders = [SetPlan(SEEN_ENEMY, Plan((fire("laser", COMMANDO),)))]
    if other:
        orders.append(SetPlan(LURKER, Plan(steps=walk(6, 8, 3))))
    if other and fog:
        orders.append(SetPlan(GUARD, Plan((fire("rifle", HOSTAGE), fire("rifle", HOSTAGE, cycle=2)))))
        orders.append(SetPlan(DOOR_OPENER, Plan(steps=walk(20, 22, 2))))
    return orders


def look_around(player):
    """Points at the enemy, at hexes and at every control, and opens the menu of each hex."""
    for target in POINTED_AT:
        player.point_at(target)
        player.step(1)
        player.click_on(target, button=3)
        close_dialogs(player)
    for mark in [mark for mark in player.ui.marks if mark.name and mark.kind != "map"]:
        player.move(mark.rect.center)
        player.step(1)


def press_every_key(player):
    """Holds down each of the battle's keys with the pointer on the enemy, and then points at open ground."""
    for binding in keys.BINDINGS.values():
        if binding.screen == shortcuts.RUN.screen and binding not in KEYS_THAT_LEAVE:
            player.point_at(POINTED_AT[0])
            player.press(binding.default, seconds=0.1)
            close_dialogs(player)
            player.point_at(POINTED_AT[3])


def close_dialogs(player):
    while player.screen is not player.battle_screen:
        player.window.close(player.screen)
    player.step()


def watch(player):
    """Lets what is being shown play to its end, and takes the seat that follows."""
    screen = player.battle_screen
    for _ in range(MOST_FRAMES):
        if screen.session.covered:
            player.press("enter")
            close_dialogs(player)
        elif screen.queue:
            player.step(0.1)
        else:
            return
    raise AssertionError(f"Still watching; the screen shows {player.texts()}")


def attack_and_run(player):
    player.step(1)  # Space is ignored just after a playback has ended.
    player.click_on(at(9))
    player.press("space")


def hand_in_for_the_aliens(player, other, fog):
    screen = player.battle_screen
    assert screen.session.seat.side == "aliens"
    assert screen.session.hand_in(alien_orders(other, player.match.battle.clock, fog)) is None
    screen.enter_stage()
    player.window.redraw()
    player.step()


def begin(other, mode, fog=True):
    match = Match.begin(scenario(other, mode, fog), SEED, pause="turn")
    for edit in reasons(other):
        match.battle.edit(edit)
    assert match.battle.edit(SetFigure(IMPOSTOR, "fatigue.hours_awake", 99.0 if other else 0.0)) is None
    if not fog:
        assert match.battle.edit(SetFigure(HOSTAGE, "constitution.full", 90 if other else 60)) is None
    return match


def solo(onlooker, other):
    match = begin(other, "solo")
    match.custom_players["aliens"] = SimpleNamespace(orders=lambda view: alien_orders(other, view.clock))
    Driver(Briefing(match.battle.scenario, ["commandos"], print)).settle()
    player = Player(match)
    watch(player)
    attack_and_run(player)
    watch(player)
    for order in alien_orders(other, match.battle.clock):
        assert match.battle.order("aliens", order) is None
    look_around(player)
    press_every_key(player)
    onlooker.read_out(Seat(match, "commandos"))
    return match.battle


def hotseat(onlooker, other, fog=True):
    """The commandos' player looks away, but still hears, while the aliens' player has the window."""
    match = begin(other, "hotseat", fog)
    onlooker.looks_at = lambda window: True
    Driver(Briefing(match.battle.scenario, match.people, print)).settle()
    player = Player(match)
    session = player.battle_screen.session
    onlooker.looks_at = lambda window: session.covered or session.watcher.side != "aliens"
    watch(player)
    attack_and_run(player)
    watch(player)
    hand_in_for_the_aliens(player, other, fog)
    watch(player)
    if not fog:
        onlooker.read_out(Spectator(match))
    if session.seat.side == "aliens":  # Whoever watches a turn first gives the first orders of the next.
        hand_in_for_the_aliens(player, other, fog)
        watch(player)
    assert session.seat.side == "commandos"
    look_around(player)
    onlooker.read_out(session.seat)
    return match.battle


def hotseat_without_fog(onlooker, other):
    return hotseat(onlooker, other, fog=False)


def players_window(onlooker, other, paint=(), fog="rules", secret_ground=None):
    """Only the players' window is looked at. The table's sounds are heard by everyone in the room."""
    onlooker.looks_at = lambda window: not window.is_main
    made = scenario(other, "table")
    gm = Gm(replace(made, board=made.board.changed(secret_ground or {})), seed=SEED)
    table = gm.session
    choose_fog(table, fog)
    players = gm.table_screen.players_screen
    table.edit(*reasons(other), *paint)
    table.pause = "turn"
    gm.press("ctrl+p")
    gm.run()
    assert table.order(SetPlan(COMMANDO, Plan((fire("laser", SEEN_ENEMY),)))) is None
    assert table.order(*alien_orders(other, table.view.clock)) is None
    gm.run(skip=False)
    gm.settle(until=lambda: not players.queue.playing)
    assert table.order(*alien_orders(other, table.view.clock)) is None
    table.edit(CallCheck(COMMANDO, "mental", "Mental", secret=True, faces=(9, 9) if other else (1, 1)))
    table.edit(RollDice(1, 6, title="Tuesday" if other else "Friday", secret=True), CallCheck(LURKER, 621, "Hiding"))
    for target in POINTED_AT:
        gm.point_at(target)
    onlooker.read_out(PlayersSeat(table))
    return table.battle


def painted_fog(onlooker, other):
    return players_window(onlooker, other, [PaintFog(tuple(disc(at(6), 5)), True)])


def following_fog(onlooker, other):
    """The ground behind the ridge differs too."""
    ground = {at(17, 1): Ground("wall"), at(18, 9): Ground("water"), at(20, 10): Ground(elevation=90)}
    return players_window(onlooker, other, fog="following", secret_ground=ground if other else None)


@pytest.mark.parametrize("play", [solo, hotseat, hotseat_without_fog, players_window, painted_fog, following_fog])
def test_hidden_facts_change_nothing_that_a_player_sees_hears_or_is_sent(play, monkeypatch):
    onlooker = Onlooker(monkeypatch)
    records = []
    for other in (False, True):
        battle = play(onlooker, other)
        assert battle.clock.turn == 2
        assert battle.view(None).units[HOSTAGE].dead == (other and battle.scenario.settings.fog)
        if play is not solo:
            assert (door_at(battle.view(None).board, at(21, 2)) == "open") == (other and battle.scenario.settings.fog)
        records.append(onlooker.take_record())
    assert {kind for kind, _ in records[0]} == {"pixels", "text", "sound", "json", "log", "export"}
    difference = first_difference(*records)
    assert not difference, difference


def test_the_unfound_part_of_a_network_changes_nothing_that_a_hacker_is_shown(monkeypatch):
    onlooker = Onlooker(monkeypatch)
    records = []
    for other in (False, True):
        secrets = [asset("ai", "store"), asset("data", "vault", size=9)] if other else [asset("sentry", "vault")]
        nodes = {"store": {"name": "Tuesday", "lock": 50}, "vault": {"hidden": False}} if other else {}
        match = Match.begin(network_scenario(*secrets, nodes=nodes, mode="solo"), SEED, {"commandos": "human"})
        match.custom_players["aliens"] = SimpleNamespace(orders=lambda view: [])
        player = Player(match)
        watch(player)
        player.step(1)
        player.click("Entry")
        player.press("space")
        watch(player)
        player.hover("Hall")
        player.press("shift+h")
        assert player.sees("Search for hidden nodes")
        onlooker.read_out(Seat(match, "commandos"))
        records.append(onlooker.take_record())
    difference = first_difference(*records)
    assert not difference, difference
