"""What the battle screen must always show, and what must never be covered."""

from dataclasses import replace

from game.draw import overlays
from game.draw.draw_list import draw_list_of
from game.draw.palette import HEALTH
from game.draw.scene import placed_labels
from game.files.settings import load_settings
from game.model.events import Attacked
from game.model.scenario import Label
from game.ui.battle.hover_info import draw_hover_info
from game.ui.battle.log_panel import USEFUL_HEIGHT
from game.ui.screen import Screen
from game.ui.tutorial.screen import COACH_HEIGHT
from game.ui.widgets import Box
from systems.optional.hit_locations import Wounds
from tests.support.battle_screens import Player, drill, happened, shipped
from tests.support.driver import Driver
from tests.support.skirmish import Skirmish, at, lying, put, scenario_of

VEGA = put("cc", 5, name="Vega")


def rect_of(player, label):
    return next(mark.rect for mark in player.window.stack[-1][1].marks if mark.label == label)


def test_the_log_keeps_its_room_under_the_longest_shot_and_can_fill_the_column():
    crowd = [put("civilian", 21 + step, 5 + step % 2) for step in range(3)]
    player = drill(VEGA, put("trooper", 18), *crowd, rules="advanced")
    player.click_on("trooper")
    shared = rect_of(player, "scroll log commandos")
    assert shared.height >= USEFUL_HEIGHT - 24 and rect_of(player, "Skip").bottom < shared.top
    player.click("Log")
    assert rect_of(player, "scroll log commandos").height > 450
    player.press("shift+l")
    assert rect_of(player, "scroll log commandos") == shared


def test_a_click_throws_what_will_have_been_picked_up_and_shows_that_throws_odds():
    player = drill(VEGA, put("teleborg", 24), items=[lying("engine_block", 6)])
    player.click_on(at(6))
    player.point_at("teleborg")
    shown = player.orders.preview.featured_action
    assert (shown.action.weapon, shown.action.phase, shown.hindrance) == ("throw", 8, None)
    player.click_on("teleborg")
    player.run()
    assert player.orders.preview.featured_action.odds.lands == shown.odds.lands
    player.run()
    assert [event.weapon for event in happened(player.match, Attacked)] == ["throw"]


def test_the_shot_panel_is_about_the_weapon_in_hand_among_several():
    player = drill(VEGA, put("teleborg", 24))
    player.press("u")
    player.click_on("teleborg")
    for key, weapon in (("l", "laser"), ("n", "sonic"), ("l", "laser")):
        player.press(key)
        player.point_at("teleborg")
        assert player.orders.preview.featured_action.action.weapon == weapon


def test_a_fallbacks_odds_are_headed_with_its_name():
    wall = {at(8, row): "wall" for row in range(4, 7)}
    player = drill(VEGA, put("mirrorback", 12), put("skitter", 5, 10), cells=wall, fog=False)
    player.press("l")
    player.click_on("mirrorback")
    assert player.sees("Laser at Skitter") and player.sees("In place of Mirrorback")


def test_a_limb_wound_is_on_the_card():
    player = drill(VEGA, put("cc", 5, 8, name="Okoro"), rules="advanced")
    view = player.orders.view
    full = view.units[2][Wounds].full
    player.orders.start_draft(view.with_units([view.units[2].having(Wounds(full, {"left_leg": 24}))]))
    player.move((640, 5))
    assert player.sees(f"Left leg {full['left_leg'] - 24}/{full['left_leg']}")


def test_suggest_stays_in_sight_however_many_weapons_there_are():
    player = drill(VEGA, put("cc", 5, 8), put("trooper", 20), items=[lying("engine_block", 6)])
    player.click_on(at(6))
    assert {"Suggest", "For all"} <= set(player.labels())
    player.click("For all")
    assert all(unit.plan.actions for unit in player.orders.squad)


def test_planning_opens_on_the_selected_unit_and_a_moving_map_takes_no_click():
    player = Player.of(shipped("scrapyard"))
    player.run()
    moving = player.battle_screen.order_map.map
    player.settle(until=lambda: not moving.gliding)
    assert player.camera.shows(player.orders.unit.at)
    before = player.orders.view
    moving.show(player.named("teleborg").at, centred=True)
    player.click(player.camera.viewport.center)
    assert player.orders.view is before


def test_the_tutorial_holds_its_camera_after_the_opening_and_its_toasts_clear_the_lesson():
    player = Player.of(shipped("tutorial"))
    player.step()
    opening = player.camera.state
    player.skip()
    player.settle()
    assert player.camera.state == opening
    player.press("space")
    assert min(mark.rect.top for mark in player.window.overlay.marks) > 48 + COACH_HEIGHT


def test_names_on_the_map_are_said_once_and_never_lie_on_a_neighbour():
    stage = draw_list_of(Player.of(shipped("ferry_road")).match.battle.view("commandos"))
    assert [words.upper() for _, words, _ in stage.labels].count("FERRY") == 1
    assert {"Ana?", "Tomas?"} <= {figure.token.caption for figure in stage.ghosts.values()}
    pair = Skirmish.of(put("cc", 5, 5, name="Above"), put("cc", 5, 6, name="Below")).view("commandos")
    assert [figure.token.caption for figure in draw_list_of(pair).units.values()] == ["", "Below"]


def test_the_arrows_and_enter_call_a_shot_and_the_speed_is_remembered():
    player = drill(VEGA, put("trooper", 20), rules="advanced")
    player.click_on("trooper")
    player.press("b", "down", "enter")
    assert player.plan.actions[0].called
    player.press("space", "shift+f")
    assert load_settings().battle_speed == 2


def test_the_hover_card_covers_neither_the_squad_nor_the_line_of_fire():
    player = drill(put("cc", 3, 2), put("cc", 0, 13), put("teleborg", 30, 7))
    player.press("home")
    player.point_at("teleborg")
    on_map = (mark for mark in player.window.stack[-1][1].marks if player.camera.viewport.contains(mark.rect))
    card = next(mark.rect for mark in on_map if mark.label == "Heat").inflate(230, 100)
    shooter, other, target = (player.camera.centre(unit.at) for unit in player.orders.view.standing)
    assert not card.collidepoint(other) and not card.clipline(shooter, target)


def test_an_enemys_card_picks_out_a_defence_that_the_squad_can_attack():
    player = drill(VEGA, put("stalker", 20), fog=False)
    player.point_at("stalker")
    ui = player.window.stack[-1][1]
    labels = {mark.label: mark.rect for mark in ui.marks if player.camera.viewport.contains(mark.rect)}

    def is_picked_out(form):
        return any(
            ui.surface.get_at((x, y))[:3] == HEALTH
            for x in range(labels[form].centerx - 12, labels[form].centerx + 12)
            for y in range(labels[form].top - 22, labels[form].top)
        )

    assert is_picked_out("EM") and not is_picked_out("Heat")


def test_only_the_nearest_of_many_enemies_that_can_fire_back_has_the_words(monkeypatch):
    player = drill(VEGA, *(put("soldier", 14 + 2 * number, 3 + number, side="aliens") for number in range(3)))
    written = []
    monkeypatch.setattr(overlays, "draw_pill", lambda surface, words, *rest: written.append(words))
    player.point_at(at(8))
    player.settle()
    written.clear()
    player.window.redraw()
    player.step()
    assert (written.count("Both can fire"), written.count("!")) == (1, 2)


def test_a_long_description_of_a_hex_takes_two_lines_and_loses_nothing():
    view = drill(VEGA, put("skitter", 34), cells={at(8): "building"}, switches=("positions",)).orders.view

    class Strip(Screen):
        def frame(self, ui):
            draw_hover_info(ui, Box(0, 0, 600, 500), view, at(8), more="1 target, none can shoot back (too far for it)")

    reader = Driver(Strip())
    assert reader.texts()[-1] == "1 target, none can shoot back (too far for it)"
    assert not reader.faults()


def test_the_label_of_a_threat_keeps_clear_of_the_name_of_a_place(monkeypatch):
    drawn = {}
    draw_pill = overlays.draw_pill

    def note_pill(surface, words, *rest, **options):
        drawn[words] = draw_pill(surface, words, *rest, **options)
        return drawn[words]

    def threat_and_places(*labels):
        scenario = replace(scenario_of(VEGA, put("trooper", 18)), labels=labels)
        player = Player.of(scenario, 1, {"commandos": "human"})
        player.settle()
        threat = next(box for words, box in drawn.items() if "spike gun" in words)
        return player, threat, [box for _, box in placed_labels(player.camera, draw_list_of(player.orders.view))]

    monkeypatch.setattr(overlays, "draw_pill", note_pill)
    player, usual_place, _ = threat_and_places()
    under_it = player.camera.hex_under((usual_place.right - 20, usual_place.centery))
    _, threat, (place,) = threat_and_places(Label("The Anchor Inn", under_it))
    assert usual_place.colliderect(place) and not threat.colliderect(place)
