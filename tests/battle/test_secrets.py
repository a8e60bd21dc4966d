"""A side's view and log hold nothing that it cannot know."""

from components.plan import Plan, Program, RelativeMove
from components.vitals import Power
from game.model.events import Attacked, Damaged, Stepped
from game.model.orders import Conceal, PaintFog, UseRulesFog
from game.model.scenario import Objective, Side, Zone
from game.text.narration import log_text
from systems.actions.pick_up import PickUp
from tests.support.skirmish import PASSES, Skirmish, at, fire, lying, put, walk

WALL = {at(q, r): "building" for q in (10, 11) for r in range(16)}


def told(battle, side):
    """All that a side is ever shown. Its own battle's frames hold every view."""
    scenario = battle.scenario
    frames = [battle.frame(side, number) for number in range(len(battle.reports))]
    return frames, log_text(battle.side_reports(side), scenario.settings, scenario.game_data, scenario.board)


def behind_the_wall(variant):
    units = [put("cc", 2), put("cc", 8, 9, side="red", pu=200 - 90 * variant), put("cc", 20 + 3 * variant, side="red")]
    units += [put("trooper", 14, 9)] + [put("skitter", 4, 2, hidden=True), put("skitter", 25, 12)] * variant
    battle = Skirmish.of(*units, seed=5, cells=WALL)
    battle.plan(1, fire("laser", 2), fire("laser", 3, cycle=2, hold=True), relative_move=RelativeMove(3))
    if variant:
        battle.plan(2, fire("sonic", 4, hold=True), fire("punch", cycle=2, skip=True))
        battle.plan(3, fire("laser", 4, cycle=2), steps=walk(23, 18), programs=(Program.EMMER_NET,))
        battle.plan(4, fire("spike_gun", 3), fire("spike_gun", 3, cycle=2))
    battle.through(10)
    return battle


def test_two_worlds_that_differ_in_secrets_look_the_same():
    plain, secretive = behind_the_wall(0), behind_the_wall(1)
    assert told(plain, "commandos") == told(secretive, "commandos")
    assert told(plain, "red") != told(secretive, "red")
    assert secretive.seen(Attacked, unit=4)


def test_initiative_does_not_tell_of_an_unseen_attack():
    logs = []
    for actions in ((), (fire("laser", 4),)):
        units = put("cc", 2), put("skitter", 6), put("cc", 20, side="red"), put("skitter", 25)
        battle = Skirmish.of(*units, cells=WALL).plan(1, fire("laser", 2)).plan(3, *actions).script(initiative=[PASSES])
        battle.through(1)
        logs.append(battle.side_reports("commandos"))
    assert logs[0] == logs[1]


def test_an_enemy_in_sight_shows_no_plan_or_power():
    battle = Skirmish.of(put("cc", 2), put("cc", 12, side="red")).plan(
        2, fire("laser", 1), programs=(Program.ULTRASPEED,)
    )
    enemy = battle.view("commandos").units[2]
    assert (enemy.plan, Power in enemy, enemy.ip) == (Plan(), False, 230)


def test_an_enemy_is_remembered_where_it_was_last_seen():
    cells = {at(q, r): "dense_woods" for q in range(13, 30) for r in range(16)}
    battle = Skirmish.of(put("cc", 2), put("soldier", 12, side="red"), cells=cells).plan(2, steps=walk(12, 20))
    battle.through(10)
    view = battle.view("commandos")
    assert (list(view.units), [(ghost.unit, ghost.at) for ghost in view.ghosts]) == ([1], [(2, at(14))])
    assert [event.to for event in battle.seen(Stepped, "commandos")] == [at(13), at(14)]


def test_an_attacker_gives_its_hex_away_to_its_targets_side_for_that_phase():
    battle = Skirmish.of(put("cc", 2), put("bulwark", 20), cells=WALL).plan(2, fire("spore_mortar", at=at(2)))
    battle.through(4)
    assert battle.view("commandos").units[2].at == at(20)
    battle.through(5)
    assert [ghost.at for ghost in battle.view("commandos").ghosts] == [at(20)]


def test_a_blind_lob_does_not_tell_its_thrower_whom_it_hit():
    battle = Skirmish.of(put("cc", 2), put("bulwark", 20), cells=WALL).plan(2, fire("spore_mortar", at=at(2)))
    battle.script(attack=[(8, 9)]).through(4)
    assert battle.seen(Damaged, "commandos")
    assert battle.seen(Damaged, "aliens") == battle.seen(Attacked, "aliens") == []


def test_an_item_taken_out_of_sight_is_still_remembered():
    battle = Skirmish.of(put("cc", 2), put("cc", 20, side="red"), cells=WALL, items=[lying("case", 21)])
    battle.plan(2, PickUp(5, item=3)).through(5)
    assert (battle.view("commandos").items[3].at, battle.view("red").items[3].carrier) == (at(21), 2)


def test_a_team_shares_sight_and_with_fog_off_only_orders_are_secret():
    sides = {"commandos": Side(team="us"), "red": Side(team="us"), "aliens": Side()}
    units = put("cc", 2), put("cc", 20, side="red"), put("skitter", 25)
    assert list(Skirmish.of(*units, cells=WALL, sides=sides).view("commandos").units) == [1, 2, 3]
    open_table = Skirmish.of(*units, cells=WALL, fog=False).plan(3, fire("mandibles"))
    assert open_table.view("commandos").units[3].plan == Plan()


def test_private_notes_and_hidden_units_stay_off_the_players_screen_whatever_the_fog():
    battle = Skirmish.of(
        put("cc", 2), put("skitter", 6), put("skitter", 25), cells=WALL, zones=[Zone("trap", (at(4),), True)]
    )
    battle.edit(Conceal(2, hidden=True))
    assert (
        list(battle.on_show("commandos").units),
        battle.view("commandos").ghosts,
        battle.view("commandos").zones,
    ) == ([1], (), {})
    battle.edit(PaintFog((at(6), at(25), at(24), at(23)), reveal=True))
    assert (list(battle.on_show("commandos").units), list(battle.view("commandos").units)) == ([1, 3], [1])
    battle.plan(3, steps=walk(25, 23)).through(1)
    assert len(battle.frame_on_show("commandos", len(battle.reports) - 1).account.events) == 2
    battle.edit(UseRulesFog())
    assert list(battle.on_show("commandos").units) == [1]


def test_an_attacker_stays_under_painted_fog():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12)).plan(2, fire("spike_gun", 1))
    battle.edit(PaintFog((at(2),), reveal=True))
    battle.through(2)
    shown = battle.frame_on_show("commandos", len(battle.reports) - 1).account
    assert (list(shown.cast), shown.events[-1].origin) == ([1], None)


def test_a_private_zone_is_known_only_to_those_who_need_it():
    zones = [Zone(name, (at(column),), private=True) for column, name in enumerate(("nest", "hill", "trap"))]
    sides, goal = {"commandos": Side(), "aliens": Side(deploy="nest")}, Objective("aliens", "hold", zone="hill")
    battle = Skirmish.of(put("cc", 9), zones=zones, sides=sides, objectives=(goal,))
    assert [list(battle.view(side).zones) for side in sides] == [["hill"], ["nest", "hill"]]


def test_a_carried_body_is_in_view_with_its_bearer():
    battle = Skirmish.of(put("cc", 2), put("skitter", 3, ip=0), put("cc", 9, side="red"))
    battle.plan(1, PickUp(5, item=2)).through(5)
    assert [battle.view(side).units[2].carrier for side in ("commandos", "red")] == [1, 1]
