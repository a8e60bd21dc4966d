"""A side's view holds nothing that it cannot know."""

from dataclasses import replace

from components.battlefield import Outcome
from components.component import Component
from components.conditions import Affliction, Afflictions
from components.identity import Identity
from components.plan import Plan, Program, RelativeMove
from components.vitals import Armament, Power
from game.base.quick_dataclass import dataclass
from game.battle.battle import Battle
from game.battle.visibility.spectators import spectator_view
from game.battle.visibility.views import known_to, view_of
from game.model.edits import Conceal, PaintFog, UseRulesFog
from game.model.events import Attacked
from game.model.scenario import Label, Objective, Side, Zone
from game.text.narration import log_text
from tests.support.skirmish import Skirmish, at, fire, lying, put, scenario_of, walk
from tests.support.staging import FAR, SCREEN, fight, kill


def told(battle, side):
    """All that a side is ever shown. Its own battle's frames hold every view."""
    scenario = battle.scenario
    frames = [battle.frame(side, number) for number in range(len(battle.reports))]
    return frames, log_text(battle.side_reports(side), scenario.settings, scenario.game_data, scenario.board)


def behind_the_wall(variant):
    units = [put("cc", 2), put("cc", 8, 9, side="red", pu=200 - 90 * variant), put("cc", 20 + 3 * variant, side="red")]
    units += [put("trooper", 14, 9)] + [put("skitter", 4, 2, hidden=True), put("skitter", 25, 12)] * variant
    battle = Skirmish.of(*units, seed=5, cells=SCREEN)
    battle.plan(1, fire("laser", 2), fire("laser", 3, cycle=2, hold=True), relative_move=RelativeMove(3))
    if variant:
        battle.plan(2, fire("sonic", 4, hold=True), fire("punch", cycle=2, skip=True))
        battle.plan(3, fire("laser", 4, cycle=2), steps=walk(23, 18), programs=(Program.EMMER_NET,))
        battle.plan(4, fire("spike_gun", 3), fire("spike_gun", 3, cycle=2))
    battle.through(10)
    return battle


@dataclass(frozen=True)
class Grudge(Component):
    against: str = "everyone"


@dataclass(frozen=True)
class Banner(Component):
    PUBLIC = True


def test_two_worlds_that_differ_in_secrets_look_the_same():
    plain, secretive = behind_the_wall(0), behind_the_wall(1)
    assert told(plain, "commandos") == told(secretive, "commandos")
    assert told(plain, "red") != told(secretive, "red")
    assert secretive.seen(Attacked, unit=4)


def test_an_enemy_in_sight_shows_no_plan_or_power():
    battle = Skirmish.of(put("cc", 2), put("cc", 12, side="red")).plan(
        2, fire("laser", 1), programs=(Program.ULTRASPEED,)
    )
    enemy = battle.view("commandos").units[2]
    assert (enemy.plan, Power in enemy, enemy.ip) == (Plan(), False, 230)


def test_a_team_shares_sight_and_with_fog_off_only_orders_are_secret():
    sides = {"commandos": Side(team="us"), "red": Side(team="us"), "aliens": Side()}
    units = put("cc", 2), put("cc", 20, side="red"), put("skitter", 25)
    assert list(Skirmish.of(*units, cells=SCREEN, sides=sides).view("commandos").units) == [1, 2, 3]
    open_table = Skirmish.of(*units, cells=SCREEN, fog=False).plan(3, fire("mandibles"))
    assert open_table.view("commandos").units[3].plan == Plan()


def test_private_notes_and_hidden_units_stay_off_the_players_screen_whatever_the_fog():
    battle = Skirmish.of(
        put("cc", 2), put("skitter", 6), put("skitter", 25), cells=SCREEN, zones=[Zone("trap", (at(4),), True)]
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
    assert len(battle.frame_on_show("commandos", len(battle.reports) - 1).report.events) == 2
    battle.edit(UseRulesFog())
    assert list(battle.on_show("commandos").units) == [1]


def test_a_private_zone_is_known_only_to_those_who_need_it():
    zones = [Zone(name, (at(column),), private=True) for column, name in enumerate(("nest", "hill", "trap"))]
    sides, goal = {"commandos": Side(), "aliens": Side(deploy="nest")}, Objective("aliens", "hold", zone="hill")
    battle = Skirmish.of(put("cc", 9), zones=zones, sides=sides, objectives=(goal,))
    assert [list(battle.view(side).zones) for side in sides] == [["hill"], ["nest", "hill"]]


def test_a_new_component_is_secret_unless_its_class_says_that_it_is_public():
    battle = Skirmish.of(put("cc", 2), put("skitter", 6), items=[lying("case", 4)])
    state = battle.snapshot()
    marked = {id: state.things[id].having(Grudge(), Banner()) for id in (2, 3)}
    state = replace(state, things=state.things | marked)
    enemys, own, gms = (view_of(battle.scenario, state, side) for side in ("commandos", "aliens", None))
    assert [Grudge in view.units[2] for view in (enemys, own, gms)] == [False, True, True]
    assert [Grudge in view.items[3] for view in (enemys, own, gms)] == [False, False, True]
    assert Banner in enemys.units[2]
    assert Grudge not in spectator_view(own).units[2]


def test_an_enemy_shows_its_name_and_weapons_but_not_its_number_or_rounds():
    battle = Skirmish.of(put("cc", 2), put("soldier", 9, side="red", name="Ortiz", tag="leader"))
    battle.plan(2, fire("grenade", at=at(25))).through(4)
    enemy = battle.view("commandos").units[2]
    assert enemy.identity == Identity("soldier", "red", "Ortiz", tag="leader")
    assert (battle.unit(2)[Armament].fired, enemy[Armament]) == ({"grenade": 1}, Armament(enemy.type.weapons))


def test_a_side_reads_its_teams_briefings_and_the_public_labels_alone():
    sides = {
        "commandos": Side(team="us", briefing="Go"),
        "red": Side(team="us", briefing="Wait"),
        "aliens": Side(briefing="Eat"),
    }
    labels = Label("Bridge", at(3)), Label("Mines", at(4), private=True)
    battle = Battle(replace(scenario_of(put("cc", 2), sides=sides), labels=labels), 1)
    view = battle.view("commandos")
    assert (view.side, [side.briefing for side in view.settings.sides.values()]) == ("commandos", ["Go", "Wait", ""])
    assert (view.labels, battle.view(None).labels) == (labels[:1], labels)


def test_every_side_knows_the_outcome():
    battle = fight(put("cc", 2), FAR)
    kill(battle, 2)
    assert {battle.view(side).outcome for side in ("commandos", "aliens", None)} == {
        Outcome(("commandos",), "wiped_out")
    }


def test_painted_fog_shows_the_items_and_the_damage_in_its_hexes_and_no_others():
    items = lying("case", 20), lying("case", 3), lying("case", 21, hidden=True)
    battle = Skirmish.of(put("cc", 2), items=items, cells={at(2, 8): "wall", at(6): "wall"})
    battle.plan(1, fire("laser", at=at(2, 8)), fire("laser", at=at(6), cycle=2)).script(attack=[(5, 8)] * 2).through(6)
    battle.edit(PaintFog((at(20), at(21), at(6)), reveal=True))
    view = battle.on_show("commandos")
    assert ({id: item.at for id, item in view.items.items()}, view.damaged) == ({2: at(20)}, {at(6): 40})
    assert (view.revealed, battle.view("commandos").revealed) == ({at(20), at(21), at(6)}, None)


def test_a_condition_does_not_name_an_unseen_unit_that_caused_it():
    battle = Skirmish.of(put("cc", 2), put("stalker", 6), put("stalker", 7, hidden=True))
    whole = battle.view(None)

    def source_as_seen(source):
        held = whole.units[2].having(Afflictions((Affliction("held", source=source),)))
        return known_to(whole.with_units([held]), "commandos").units[2].afflictions[0].source

    assert (source_as_seen(1), source_as_seen(3)) == (1, None)
