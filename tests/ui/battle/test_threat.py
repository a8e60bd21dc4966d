"""What the battle screen shows of the enemy's threat, and what the player can do with it."""

from components.plan import Plan
from game.draw import overlays
from game.model.orders import SetPlan
from game.model.scenario import Objective
from systems.abilities.burrowing import Burrow
from tests.support.battle_screens import drill
from tests.support.skirmish import at, put

VEGA = put("cc", 5, name="Vega")
ANA = put("civilian", 10, 9, side="commandos", name="Ana")
KEEP_HER_ALIVE = {"mode": "solo", "objectives": (Objective("commandos", "casualties", text="Keep Ana alive"),)}
QUESTION = "This plan risks the mission"


def settled(*units, **options):
    player = drill(*units, **options)
    player.settle()
    return player


def test_a_card_says_when_its_unit_can_be_killed():
    player = settled(put("cc", 5, name="Vega", ip=80), put("cc", 5, 7), put("trooper", 25))
    assert [text for text in player.texts() if text.startswith("Can be killed")] == ["Can be killed this turn: 18%"]
    assert player.sees("No orders yet")


def test_a_civilians_card_and_route_warn_of_a_skitter():
    player = settled(VEGA, ANA, put("skitter", 13, 9))
    assert player.sees("Can be killed: 53%")
    player.press("2")
    player.settle()
    assert "Skitter's mandibles: 73% for 15" in player.hover("Phase 5")
    assert "could be hit" not in player.hover("Phase 4")


def test_the_track_follows_the_route_under_the_pointer():
    player = settled(VEGA, put("skitter", 29))
    assert not player.sees("−5")
    player.point_at(at(14))
    player.settle()
    assert player.sees("−5")


def test_an_enemys_card_has_each_weapons_odds_against_the_selected_unit():
    player = settled(VEGA, put("trooper", 25))
    player.point_at("trooper")
    player.settle()
    for words in ("Could hit Vega this turn", "Spike gun · 30 m · phases 2, 7", "43% for 40", "Bite · 1 m"):
        assert player.sees(words)


def test_one_key_shades_the_map_for_the_turn_or_the_rehearsed_phase():
    player = settled(VEGA, put("trooper", 25))
    plain = player.still()
    player.press("shift+t")
    assert player.still() != plain
    assert player.sees("Danger to Vega this turn")
    player.point_at(at(8))
    assert player.sees("danger: 34 IP")
    player.press("alt+3")
    player.settle()
    assert player.sees("No known danger to Vega in phase 3")
    player.press("escape", "shift+t")
    player.move((-9, -9))
    assert not player.sees("Danger to")


def test_the_key_to_the_shading_names_the_enemy_under_the_pointer():
    player = settled(VEGA, put("trooper", 12), put("trooper", 15), mode="solo")
    player.press("shift+t")
    player.point_at(at(15))
    player.settle()
    assert "Danger to Vega from Trooper 2 this turn" in player.texts()


def test_dragging_an_enemy_rehearses_against_a_guess_and_gives_no_order():
    player = settled(VEGA, put("skitter", 15))
    camera = player.camera.state
    player.drag(player.pixel("skitter"), player.pixel(at(12)), player.pixel(at(7)))
    assert player.camera.state == camera
    assert not player.orders.draft.can_undo
    assert player.named("skitter").at == at(7)
    player.press("v")
    player.click_on("skitter")
    assert [each.shot.pu for each in player.orders.ordered.action_previews] == [10, 2]
    assert ("microwave", 12) in [term[:2] for term in player.orders.ordered.budget.power]
    player.press("escape")
    assert player.named("skitter").at == at(15)


def test_an_enemy_cannot_be_dragged_beyond_its_reach_and_a_guess_is_not_run():
    player = settled(VEGA, put("trooper", 22))
    player.drag(player.pixel("trooper"), player.pixel(at(9)))
    assert player.named("trooper").at == at(22)
    player.drag(player.pixel("trooper"), player.pixel(at(17)))
    assert player.named("trooper").at == at(17)
    player.run()
    assert player.named("trooper").at == at(22)


def test_run_asks_once_a_turn_if_the_plan_risks_the_mission():
    player = drill(VEGA, ANA, put("skitter", 13, 9), pause="phase", **KEEP_HER_ALIVE)
    player.press("space")
    assert player.sees(QUESTION)
    assert player.sees("Ana can be killed this turn: 53%")
    player.press("escape")
    assert player.orders.view.clock.phase == 0
    player.press("space", "enter")
    player.skip()
    player.step(1)
    player.press("space")
    assert not player.sees(QUESTION)


def test_run_does_not_ask_about_a_loss_that_the_mission_can_bear():
    objectives = (Objective("commandos", "casualties", count=2),)
    player = drill(VEGA, ANA, put("skitter", 13, 9), mode="solo", objectives=objectives)
    player.press("space")
    assert not player.sees(QUESTION)
    assert player.orders is None


def test_a_civilian_who_takes_no_orders_has_the_warning_under_the_pointer():
    player = settled(VEGA, put("civilian", 10, 9), put("skitter", 13, 9))
    assert not player.sees("Can be killed")
    player.point_at("civilian")
    player.settle()
    assert player.sees("Can be killed this turn: 53%")


def test_a_routes_labels_leave_its_phase_numbers_clear(monkeypatch):
    def record_boxes(name):
        draw = getattr(overlays, name)
        boxes = []
        monkeypatch.setattr(overlays, name, lambda *arguments: boxes.append(draw(*arguments)) or boxes[-1])
        return boxes

    player = settled(put("cc", 5, 3), put("trooper", 25))
    player.point_at(at(5, 11))
    player.settle()
    pips = record_boxes("draw_pip")
    labels = record_boxes("draw_pill")
    player.window.redraw()
    player.step()
    assert pips
    assert labels
    assert not [label for label in labels if label.collidelist(pips) >= 0]


def test_the_card_the_route_and_run_warn_of_a_live_cable_and_run_asks_only_once():
    player = settled(VEGA, put("trooper", 30), cells={at(7, 6): "live_cable"}, switches=("positions",), pause="phase")
    assert player.sees("By a live cable: stun")
    assert "Live cable, if shot" in player.hover("Phase 2")
    player.press("space")
    assert player.sees("Vega will be by a live cable. Trooper could set it off in phase 2")
    assert player.sees("% risk of a stun.")
    player.press("enter")
    player.skip()
    player.step(1)
    player.press("space")
    assert not player.sees("Run anyway")


def test_a_tremor_stops_a_lone_players_turn_and_is_warned_of_until_the_unit_is_sent_away():
    player = drill(VEGA, put("burrower", 20), pause="turn", mode="solo")
    player.match.battle.order("aliens", SetPlan(2, Plan((Burrow(5, at=at(5)),))))
    player.run()
    player.settle()
    assert player.orders.view.clock.phase == 6
    assert player.sees("By a tremor: 50 damage")
    player.press("space")
    assert player.sees("Vega will be by a tremor. It bursts in phase 10: 100% risk of 50 damage.")
    player.press("escape")
    player.click_on(at(8))
    player.press("space")
    assert not player.sees("Run anyway")


def test_under_wounds_a_human_is_left_dying_and_not_killed():
    player = settled(put("soldier", 5), put("trooper", 15), switches=["wounds"])
    assert player.sees("Can be left dying")
    assert not player.sees("Can be killed")


def test_nobody_is_asked_to_move_a_unit_that_cannot_move():
    data = {"units": {"post": {"like": "cc", "speed": 0}}}
    player = drill(put("post", 5), put("cc", 2, 9), put("burrower", 20), pause="turn", mode="solo", data=data)
    player.match.battle.order("aliens", SetPlan(3, Plan((Burrow(5, at=at(5)),))))
    player.run()
    player.settle()
    assert player.sees("By a tremor")
    player.press("space")
    assert not player.sees("Run anyway")


def test_a_large_figure_of_harm_does_not_overprint_the_name_of_its_phase():
    player = drill(put("cc", 8), put("stalker", 12), put("stalker", 4), put("stalker", 8, 9))
    player.settle()
    assert max(len(mark.label) for mark in player.ui.marks if mark.label.startswith("−")) >= len("−100")
    assert not player.faults()
