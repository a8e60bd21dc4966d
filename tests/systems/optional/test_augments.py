import random
from itertools import product

import pytest

from components.cybernetics import Augmented, Biomonitor, ControlYoke, Deck, Fitting, Metacortex
from components.plan import Step
from components.vitals import Armament, Integrity
from components.wounds import Practice
from game.base.dice import D10X
from game.battle.battle import Battle
from game.catalogue import SWITCHES
from game.files.saves.storage import read_save, write_save
from game.model.board import Ground
from game.model.edits import SetAugments, SetFigure
from game.model.events import Acted, Attacked, Checked, Damaged, SelfRepaired
from game.model.modifiers import total
from game.model.orders import Refusal
from game.model.unit import gap
from game.rules.aftermath.learning import points_earned
from game.rules.checks import chance_to_pass
from game.rules.combat.attack import shot_at
from game.rules.cybernetics import borg_index
from game.rules.deeds import possible_deeds
from game.rules.unit_figures import extra_figures
from game.rules.unit_states import extra_notes
from game.session.players import ComputerPlayer
from systems.optional.augments.flaws import CommandYoke, SetOffBomb
from systems.optional.augments.repairs import KitRepair
from tests.battle.test_playouts import check_phase
from tests.support.boards import board_of
from tests.support.chaos import chaos_battle, give_random_orders
from tests.support.saves import logs_of, record_of
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, put, walk

ROOFED = {(column, row): Ground("flat", ceiling=300) for column in range(10) for row in range(10)}


def fight(augments, *others, switches=("augments",), borg=None, skills=None, **options):
    """Unit 1 is a commando in column 2, with `augments`: each an id, or an id and a level."""
    fittings = [{"id": each} if isinstance(each, str) else {"id": each[0], "level": each[1]} for each in augments]
    data = {"units": {"borg": {"like": "cc", "augments": fittings, "skills": skills or {}}}}
    return Skirmish.of(put("borg", 2, **borg or {}), *others, data=data, switches=switches, **options)


def with_computers_orders(battle, side):
    for order in ComputerPlayer(seed=1).orders(battle.view(side)):
        assert battle.order(side, order) is None
    return battle


def test_with_the_switch_off_a_unit_is_its_natural_self_and_nothing_shows():
    battle = fight([("raise_neural", 10), "gun_mount", "false_skin", "beacon"], switches=())
    unit = battle.unit(1)
    assert unit.components.keys() == Skirmish.of(put("cc", 2)).unit(1).components.keys()
    assert (unit.type.actions, "arm_gun" in unit[Armament].weapons) == (1, False)
    assert extra_figures(battle.scene, unit) == extra_notes(battle.scene, unit) == []
    assert battle.edit(SetAugments(1, ())) is Refusal.SWITCH_OFF


def test_a_type_may_come_with_an_index_a_deck_and_a_yoke_under_any_rules():
    data = {"units": {"thrall": {"like": "cc", "borg_index": 3, "deck": True, "yoke": True}}}
    unit = Skirmish.of(put("thrall", 2, side="aliens"), data=data).unit(1)
    assert (borg_index(unit), Deck in unit, unit[ControlYoke].master) == (3, True, "aliens")


@pytest.mark.parametrize("rules", ["basic", "advanced"])
def test_a_unit_starts_with_its_augmented_figures_and_its_enemies_see_them(rules):
    augments = [("raise_physical", 10), ("armour", 5), "brain_implant", "deck", ("metacortex", 2), "biomonitor"]
    battle = fight(augments, put("trooper", 9), rules=rules)
    unit = battle.view("aliens").units[1]
    born_strong = Skirmish.of(put("cc", 2), rules=rules, data={"units": {"cc": {"ip": 250}}}).unit(1)
    assert (unit[Integrity], unit.type.dv.laser) == (born_strong[Integrity], 25)
    assert (borg_index(unit), unit[Metacortex].sides, Deck in unit, Biomonitor in unit) == (3, 4, True, True)
    assert extra_notes(battle.scene, unit) == ["Metacortex d4"]


@pytest.mark.parametrize(
    ("augment", "weapon", "damage"),
    [("finger_blades", "finger_blades", [15, 15]), ("forearm_blade", "forearm_blade", [30])],
)
def test_blades_cut(augment, weapon, damage):
    battle = fight([augment], put("trooper", 3)).script(attack=[(9, 8), (9, 8)])
    battle.plan(1, fire(weapon, 2)).through(5)
    assert [event.amount for event in battle.seen(Damaged, unit=2)] == damage


def test_a_palm_stunner_stuns():
    battle = fight(["stunner"], put("soldier", 3, side="aliens")).script(attack=[(9, 8)], resist_stun=[FAILS])
    battle.plan(1, fire("palm_stunner", 2)).through(3)
    assert "stunned" in battle.unit(2).conditions


@pytest.mark.parametrize(
    ("augments", "purpose", "dice"),
    [
        ([("neural_enhancement", 2)], "resist stun", [4]),
        (["physical_enhancement", ("arm_enhancement", 2)], "grapple", [2, 4]),
        ([("arm_enhancement", 2)], "kick", []),
        (["mental_enhancement"], "hold", [2]),
        ([("metacortex", 2), "out_of_network"], "repair", [4, 2]),
    ],
)
def test_the_odds_shown_for_a_check_are_those_of_every_throw_of_its_dice(augments, purpose, dice):
    battle = fight(augments, board=board_of(ROOFED, 10, 10))
    passes = []
    for faces, *extra in product(D10X, *(range(1, sides + 1) for sides in dice)):
        battle.script(**{purpose: [faces], f"{purpose} die": [(face,) for face in extra]})
        passes.append(battle._world.check(1, purpose, 10).passed)
    shown = chance_to_pass(battle.view("commandos"), battle.unit(1), purpose, 10)
    assert shown == pytest.approx(sum(passes) / len(passes))
    assert (shown > 0.27) == bool(dice)


def test_a_roof_spoils_a_bad_uplink_and_a_remote_bodys_aim():
    odds = []
    modifiers = []
    for cells in ({}, ROOFED):
        augments = ["metacortex", ("out_of_network", 3), "remote_gear"]
        battle = fight(augments, put("trooper", 6), board=board_of(cells, 12, 10))
        odds.append(chance_to_pass(battle.scene, battle.unit(1), "repair", 10))
        shot = shot_at(battle.scene, battle.unit(1), fire("laser"), battle.unit(2))
        modifiers.append(total(shot.situation))
    assert odds[0] > 0.27 > odds[1]
    assert modifiers == [0, -5]


@pytest.mark.parametrize(("augment", "chance"), [("radio", 0.27), ("nanobots", 0.65), ("remote_gear", 1)])
def test_resisting_a_stun(augment, chance):
    battle = fight([augment])
    assert chance_to_pass(battle.scene, battle.unit(1), "resist stun", 10) == pytest.approx(chance)


def test_a_radio_needs_another():
    battles = [fight(["radio"], comrade) for comrade in (put("cc", 4), put("borg", 4, side="aliens"), put("borg", 4))]
    assert [chance_to_pass(each.scene, each.unit(1), "initiative", 10) for each in battles] == [0.27, 0.27, 0.53]


def test_self_repair_restores_ip_each_turn_up_to_full_and_raises_nobody():
    battle = fight([("self_repair", 2)], put("borg", 5, ip=0), borg={"ip": 215})
    for _ in range(3):
        battle.through(10)
    assert [event.amount for event in battle.seen(SelfRepaired)] == [10, 5]
    assert (battle.unit(1).ip, battle.unit(2).ip) == (230, 0)
    assert "repairs itself" in logs_of(record_of(battle))[""]


def test_the_computer_raises_a_comrade_with_a_kit():
    battle = fight(["repair_kit"], put("cc", 3, ip=0), put("cc", 4), skills={"562": 50})
    assert not [deed for deed in possible_deeds(battle.scene, battle.unit(3), 10) if isinstance(deed, KitRepair)]
    with_computers_orders(battle, "commandos").through(10)
    assert battle.only(Checked, purpose="kit_repair").score == 100
    assert (battle.only(Acted, deed="kit_repair").amount, battle.unit(2).ip) == (60, 60)


@pytest.mark.parametrize(("augment", "seen"), [("senses", {2}), ("radio", set())])
def test_keen_senses_find_the_hidden_within_range(augment, seen):
    battle = fight([augment], put("trooper", 17, hidden=True), put("trooper", 18, hidden=True))
    battle.through(2)
    assert battle.view("commandos").units.keys() - {1} == seen


@pytest.mark.parametrize("rules", ["basic", "advanced"])
def test_the_enemy_cannot_tell_a_false_skin_from_a_soldier(rules):
    disguised = fight(["false_skin", "legs"], put("trooper", 20), skills={"110": 99}, rules=rules, seed=1)
    soldier = Skirmish.of(put("soldier", 2), put("trooper", 20), switches=["augments"], rules=rules, seed=1)
    for battle in (disguised, soldier):
        battle.through(10)
    assert disguised.seen(Checked, "commandos", unit=1)
    for told in (lambda view: view.units, lambda view: view.knowledge):
        assert told(disguised.view("aliens")) == told(soldier.view("aliens"))
    assert disguised.side_reports("aliens") == soldier.side_reports("aliens")
    assert disguised.view("commandos").units[1].identity.type == "borg"


@pytest.mark.parametrize(
    ("plans", "is_unmasked"),
    [
        ({1: ((), walk(2, 6))}, False),
        ({1: ((), walk(2, 7))}, True),
        ({1: ((fire("laser", 2),), ())}, True),
        ({2: ((fire("spike_gun", 1),), ())}, True),
        ({1: ((), (Step(at(2, 9), leap=True),))}, True),
    ],
)
def test_what_gives_a_false_skin_away(plans, is_unmasked):
    battle = fight(["false_skin", "radio"], put("trooper", 12), seed=1)
    assert extra_notes(battle.scene, battle.unit(1))[0] == "False skin: seen through within 4 m"
    for id, (actions, steps) in plans.items():
        battle.plan(id, *actions, steps=steps)
    battle.through(10)
    view = battle.view("aliens")
    types = {view.units[1].identity.type, view.knowledge["aliens"].ghosts[0].identity.type}
    assert types == {"borg" if is_unmasked else "soldier"}


@pytest.mark.parametrize(("roll", "conditions"), [(FAILS, {"in_pain", "stunned"}), (PASSES, {"in_pain"})])
def test_a_yoke_hurts_and_may_halt(roll, conditions):
    battle = fight(["control_yoke"], put("trooper", 12)).script(resist_yoke=[roll])
    battle.plan(2, CommandYoke(5, target=1)).through(5)
    assert battle.unit(1).conditions == conditions
    shot = shot_at(battle.scene, battle.unit(1), fire("laser"), battle.unit(2))
    assert total(shot.situation) == -10
    assert extra_notes(battle.scene, battle.unit(1)) == ["Control yoke: 73% to obey, within 10 m"]


def test_only_a_near_enemy_with_the_codes_can_use_a_flaw_and_a_gm_can_hand_them_out():
    battle = fight(["control_yoke"], put("trooper", 14), put("skitter", 4), put("cc", 3), put("trooper", 9, 3))

    def commanders():
        units = battle.scene.units.values()
        return [unit.id for unit in units if CommandYoke(5, target=1) in possible_deeds(battle.scene, unit, 5)]

    assert commanders() == [5]
    assert battle.edit(SetFigure(3, "codes.held", True)) is None
    assert commanders() == [3, 5]


@pytest.mark.parametrize(("roll", "ip"), [(FAILS, 0), (PASSES, 115)])
def test_the_computer_sets_off_a_bomb_and_it_goes_off_once(roll, ip):
    battle = fight(["cortex_bomb"], put("trooper", 4)).script(cortex_bomb=[roll])
    planned = with_computers_orders(battle, "aliens").unit(2).plan.actions
    assert any(isinstance(action, SetOffBomb) for action in planned)
    battle.plan(2, SetOffBomb(5, target=1), SetOffBomb(10, target=1)).through(10)
    assert (battle.unit(1).ip, len(battle.seen(Acted))) == (ip, 1)


@pytest.mark.parametrize(("enemy", "is_tracked"), [("trooper", True), ("skitter", False)])
def test_a_beacon_is_tracked_through_walls_by_whoever_holds_the_codes(enemy, is_tracked):
    battle = fight(["beacon"], put(enemy, 12), cells={(7, row): "building" for row in range(16)})
    battle.through(3)
    assert (1 in battle.view("aliens").units) == is_tracked
    assert 2 not in battle.view("commandos").units


def test_a_gm_refits_a_unit_in_mid_battle_and_that_is_saved(tmp_path):
    battle = fight(["gun_mount", "brain_implant", "deck"], put("trooper", 9), borg={"ip": 115}, seed=1)
    battle.plan(1, fire("arm_gun", 2), fire("arm_gun", 2, cycle=2)).through(3)
    assert battle.only(Attacked).weapon == "arm_gun"
    assert battle.edit(SetAugments(1, (Fitting("deck"),))).value == "Deck needs the Brain implant."
    assert battle.edit(SetAugments(1, (Fitting("raise_physical", 10), Fitting("forearm_blade")))) is None
    battle.through(10)
    unit = battle.unit(1)
    assert (unit[Integrity], borg_index(unit), Deck in unit) == (Integrity(125, 250), 1, False)
    assert unit[Armament].weapons[-2:] == ("throw", "forearm_blade")
    write_save(tmp_path / "save.json", record_of(battle))
    assert Battle.resume(read_save(tmp_path / "save.json")).view(None).units[1].type == unit.type
    assert battle.rerun().reports == battle.reports


@pytest.mark.parametrize(("seed", "switches"), [(0, ["augments"]), (1, SWITCHES), (2, SWITCHES)])
def test_a_random_battle_is_saved_whole_and_replays(seed, switches, tmp_path):
    battle = chaos_battle(seed, switches)
    dice = random.Random(seed)
    battle.advance()
    assert Augmented in battle.view(None).units[1]
    while battle.clock.turn <= 2:
        give_random_orders(battle, dice)
        before = battle.view(None)
        check_phase(before, battle.advance().events, battle.view(None))
    for side in battle.scenario.settings.sides:
        with_computers_orders(battle, side)
    record = record_of(battle)
    write_save(tmp_path / "save.json", record)
    assert read_save(tmp_path / "save.json") == record
    assert battle.rerun().reports == battle.reports


def test_the_computer_keeps_a_bomb_away_from_whoever_holds_the_codes():
    gaps = {}
    for flaw in ("beacon", "cortex_bomb"):
        battle = fight([flaw, "forearm_blade"], put("trooper", 5, ip=60), seed=1)
        with_computers_orders(battle, "commandos").through(5)
        gaps[flaw] = gap(battle.unit(1), battle.unit(2))
    assert gaps["beacon"] <= 3 < gaps["cortex_bomb"]


def test_the_computer_commands_a_yoked_enemy():
    battle = fight(["control_yoke"], put("trooper", 9), seed=1)
    with_computers_orders(battle, "aliens").through(10)
    assert battle.seen(Acted, deed="command_yoke")


def test_a_module_halves_what_is_learned_in_its_field():
    practised = fight([]).unit(1).having(Practice({"weapon skill": 6, "grapple": 2, "repair": 3}))
    with_module = practised.having(Augmented((Fitting("speciality_module", skills=(235,)),)))
    assert (points_earned(practised), points_earned(with_module)) == ({200: 8, 500: 3}, {200: 5, 500: 3})
