"""Orders given through the window, with the mouse and the keys."""

from dataclasses import replace

from components.actions import Special
from components.plan import Plan, Program, RelativeMove
from game.base.hexes import distance
from game.model.events import Acted, Attacked, Leapt, Lobbed, StructureDamaged
from game.ui.battle.panel_cache import clear_panel_cache
from game.ui.rulebook.screen import Rulebook
from tests.support.battle_screens import drill, happened
from tests.support.skirmish import at, fire, lying, put

SQUAD = [put("cc", 5, row, name=name) for row, name in ((3, "Ash"), (5, "Birch"), (7, "Cole"))]
VEGA = put("cc", 5, name="Vega")


def test_three_commandos_move_and_fire_in_eight_inputs_and_do_it_again_in_two():
    player = drill(*SQUAD, put("teleborg", 24, 6))
    for row in (3, 5, 7):
        player.click_on("teleborg")
        player.click_on(at(9, row))
    player.finish_turn()
    assert player.inputs == 8
    assert [unit.at for unit in player.orders.squad] == [at(9, 3), at(9, 5), at(9, 7)]
    assert len(happened(player.match, Attacked)) == 6
    player.finish_turn()
    assert (player.inputs, len(happened(player.match, Attacked))) == (10, 12)


def test_hovering_shows_the_plan_without_giving_it_and_undo_takes_it_back():
    player = drill(VEGA, put("trooper", 20), put("civilian", 21, 7, name="Ana"))
    player.point_at("trooper")
    for words in ("Laser at Trooper", "48%", "Stray 25%", "A stray shot could hit", "Ana", "Spike gun", "Laser it."):
        assert player.sees(words), words
    assert player.plan == Plan()
    assert player.faults_at_every_size() == []
    player.click_on("trooper")
    assert player.plan.actions == (fire("laser", 2), fire("laser", 2, cycle=2))
    player.press("ctrl+z")
    assert player.plan == Plan()
    player.press("ctrl+y")
    player.click("Laser defence")
    assert isinstance(player.screen, Rulebook)


def test_leaps_waypoints_overwatch_and_structures():
    player = drill(VEGA, cells={at(9, 2): "wall"})
    player.click_on(at(7))
    player.press("j")
    player.click_on(at(10))
    player.click_on(at(11), holding="shift")
    player.press("l")
    assert player.sees("overwatch")
    player.click_on(at(9, 2))
    player.finish_turn()
    assert [(each.origin, each.to) for each in happened(player.match, Leapt)] == [(at(7), at(10))]
    assert player.orders.unit.at == at(11)
    assert [each.at for each in happened(player.match, Attacked) if each.structure] == [at(9, 2)] * 2
    assert {each.at for each in happened(player.match, StructureDamaged)} <= {at(9, 2)}


def test_following_keeping_away_and_the_menu_of_a_right_click():
    player = drill(*SQUAD[:2], put("skitter", 14))
    player.click_on("Birch", holding="shift")
    assert player.plan.relative_move == RelativeMove(2, "follow")
    player.click_on("Birch")
    player.click_on("skitter", button=3)
    player.click("Keep 10 hexes from Skitter")
    assert (player.orders.unit.name, player.plan.relative_move) == ("Birch", RelativeMove(3, "keep_away", 10))


def test_a_whole_group_can_be_sent_to_one_place():
    player = drill(*(put("soldier", 5, row, side="commandos") for row in (3, 5, 7)), put("cc", 3))
    player.click_on(at(11), button=3)
    player.click("Send every soldier here")
    player.finish_turn()
    assert sorted(distance(unit.at, at(11)) for unit in player.orders.squad) == [0, 1, 1, 8]


def test_boosts_called_shots_and_standing_instructions():
    player = drill(VEGA, put("trooper", 20), put("civilian", 21, 7), rules="advanced")
    player.click_on("trooper")
    player.press("a", ".", ".", ",", "i")
    player.click("Hold fire")
    assert player.faults_at_every_size() == []
    player.press("b")
    assert player.faults() == []
    player.click("Head")
    wanted = fire("laser", 2, aim=True, kick=5, called="head", hold=True)
    assert player.plan.actions == (wanted, replace(wanted, phase=6))
    player.press("h")
    player.finish_turn()
    assert [each.called for each in happened(player.match, Attacked)] == ["head"]


def test_specials_and_a_shared_sonic_beam():
    player = drill(*SQUAD[:2], put("stalker", 7))
    player.press("p")
    player.click_on("stalker")
    player.press("1", "b")
    player.click("Grapple")
    assert {attack.special for attack in player.plan.actions} == {Special.GRAPPLE}
    player.press("n", "b")
    player.click("Share with Birch")
    player.finish_turn()
    assert {(each.weapon, each.partner is not None) for each in happened(player.match, Attacked)} == {("sonic", True)}


def test_a_grenade_goes_to_any_hex():
    player = drill(put("soldier", 5, side="commandos"), put("skitter", 15))
    player.press("g")
    player.point_at(at(14))
    assert player.sees("lands true") and player.sees("Skitter")
    player.click_on(at(14))
    player.run()
    assert [each.weapon for each in happened(player.match, Lobbed)] == ["grenade"]


def test_programs_and_deeds_are_behind_one_menu():
    player = drill(put("cc", 5, pu=100), put("cc", 6, name="Low", pu=30), items=[lying("battery", 4)])
    assert not {"Scan", "Ultraspeed", "Throw"} & set(player.labels())
    player.press("u", "d")
    assert player.faults() == []
    player.click("Override the cut-out")
    player.press("d")
    player.click("Pass power to Low")
    assert (player.plan.programs, player.plan.reckless) == ((Program.ULTRASPEED,), True)
    player.press("2")
    player.click_on(at(4))
    player.run()
    assert [(each.deed, each.amount) for each in happened(player.match, Acted)] == [
        ("pass_power", 1),
        ("use_battery", 60),
    ]


def test_psychogenics_can_be_aimed_at_a_hex():
    seer = {"units": {"seer": {"like": "cc", "name": "Seer", "skills": {"460": 99}}}}
    player = drill(put("seer", 5), data=seer, rules="advanced")
    player.press("d")
    player.click("Clairvoyance…")
    player.click_on(at(15))
    assert player.sees("Psychons")
    player.click("Psychons -")
    assert player.plan.actions[0].amount == 9
    player.run()
    assert [(each.deed, each.at) for each in happened(player.match, Acted)] == [("clairvoyance", at(15))]


def test_suggested_orders_are_one_step_to_undo():
    player = drill(*SQUAD, put("trooper", 20), mode="solo")
    player.press("shift+s")
    assert all(unit.plan.actions for unit in player.orders.squad)
    player.press("ctrl+z")
    assert player.orders.draft.orders == []


def test_every_button_has_a_tooltip_and_a_key_and_a_refused_key_says_why():
    player = drill(VEGA, put("trooper", 20), rules="advanced")
    player.click_on("trooper")
    for mark in [mark for mark in player.ui.marks if mark.kind == "button"]:
        player.move(mark.rect.center)
        assert player.ui.tooltip and player.ui.tooltip.text and player.ui.tooltip.chord, mark.label
    player.run()
    player.press("v")
    assert player.sees("Cycle 2 can be redeclared only")


def test_a_large_squad_scrolls_and_nothing_is_clipped():
    squad = [put("cc", 5 + number % 3, 2 + number // 3, name=f"Trooper-Sergeant {number}") for number in range(24)]
    player = drill(*squad)
    player.press("shift+tab")
    assert player.sees("Trooper-Sergeant 23")
    assert player.faults_at_every_size() == []


def test_a_click_lands_on_its_hex_at_any_scale():
    player = drill(VEGA)
    player.resize((2560, 1440), 200)
    player.wheel(2, player.pixel(at(8)))
    player.click_on(at(8, 6))
    assert player.plan.steps[-1].to == at(8, 6)


def test_new_marks_go_on_the_kept_ground_and_leave_no_trace_of_the_old(monkeypatch):
    player = drill(*SQUAD, put("trooper", 20))
    map_view = player.battle_screen.order_map.map
    first = player.still()
    player.window.redraw()
    player.step()
    monkeypatch.setattr(map_view.layer, "draw", None)
    player.press("shift+t")
    assert player.still() != first
    player.press("shift+t")
    assert player.still() == first


def test_panels_that_take_turns_all_catch_up_with_the_pointer():
    player = drill(*SQUAD, put("trooper", 20))
    player.point_at("trooper")
    expected = player.still()
    for column in range(6, 12):
        player.move(player.pixel(at(column)))
    assert player.still() != expected
    player.point_at("trooper")
    assert player.still() == expected


def test_a_key_does_not_draw_the_pieces_twice(monkeypatch):
    player = drill(*SQUAD, put("trooper", 20))
    player.settle()
    frames = []
    monkeypatch.setattr("game.ui.battle.order_map.draw_scene", lambda *_: frames.append(player.ui.has_key_or_click))
    player.press("tab")
    assert frames
    assert not any(frames)


def test_a_kept_panel_is_never_stale():
    player = drill(*SQUAD, put("trooper", 20))
    for give_input in (
        lambda: player.point_at("trooper"),
        lambda: player.click_on(at(9)),
        lambda: player.press("l", "tab"),
        player.run,
    ):
        for _ in range(4):
            player.window.redraw()
            player.step()
        give_input()
        shown = player.still()
        clear_panel_cache(player.ui)
        player.window.redraw()
        assert player.still() == shown


def test_ultraspeed_on_low_power_is_refused_until_its_warning_is_overridden():
    player = drill(put("cc", 5, pu=28))
    player.press("u")
    assert player.plan == Plan()
    player.press("d")
    player.click("Ultraspeed: override the warning")
    assert player.plan == Plan(programs=(Program.ULTRASPEED,), reckless=True)
    player.press("u")
    assert player.plan == Plan()


def test_a_rifle_has_aim_and_no_kick():
    player = drill(VEGA, put("trooper", 20), rules="advanced", data={"units": {"cc": {"weapons": ["rifle"]}}})
    player.click_on("trooper")
    player.click("Aim +5")
    assert player.plan.actions[0].aim
    assert "More kick" not in player.labels()
