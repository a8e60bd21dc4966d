"""The `strain` switch."""

import pytest

from components.cybernetics import ControlYoke
from components.strain import Stress, Wear
from game.ai.player import decide
from game.base.dice import D10X
from game.model.edits import SetCondition, SetFigure, SetVitals
from game.model.events import Afflicted, Attacked, Checked
from game.model.orders import Refusal, SetPlan
from game.planning.forecast import forecast
from game.planning.pointing import Pointing, Tool, proposals_at
from game.rules.checks import modified_score
from game.rules.combat.attack import shot_at
from game.rules.deeds import deed_chance, deed_cost, deed_refusal
from game.rules.strain import RESIST_RAGE, chance_of_episode, strain_score
from game.rules.unit_states import extra_notes
from systems.optional.psychogenics import Calm, Hold
from systems.optional.strain.remedies import TakeJazz, TalkDown
from systems.optional.strain.thralls import CutLink
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, put, walk

HITS = (9, 9)
STEADY = [PASSES] * 9


def battle_of(*others, switches=(), **borg):
    """Unit 1 is a commando with Index 3 and a dose of Jazz, and unit 2 is a Skitter."""
    data = {"units": {"borg": {"like": "cc", "borg_index": 3, "wear": {"jazz": 1}, **borg}}}
    return Skirmish.of(put("borg", 5), put("skitter", 20), *others, data=data, switches=["strain", *switches])


def under(condition, *others, **options):
    battle = battle_of(*others, **options).script(resist_cybershock=STEADY)
    battle.edit(SetCondition(1, condition, on=True))
    return battle


def test_at_index_0_there_is_no_check_and_nothing_on_the_card():
    battle = battle_of(borg_index=0, wear={"jazz": 0})
    battle.plan(1, fire("laser", 2)).through(10)
    assert not battle.seen(Checked, purpose=RESIST_RAGE)
    assert extra_notes(battle.scene, battle.unit(1)) == []


def test_the_check_is_harder_with_index_wounds_and_jazz_and_easier_with_mental():
    def score(battle):
        return strain_score(battle.scene, battle.unit(1), RESIST_RAGE)

    hurt = battle_of()
    hurt.edit(SetVitals(1, ip=115))
    battles = [battle_of(), battle_of(borg_index=5), battle_of(mental=20), hurt, under("on_jazz")]
    assert list(map(score, battles)) == [80, 60, 90, 70, 70]


def test_the_card_gives_the_share_of_throws_that_bring_on_a_rage():
    options = {"borg_index": 6, "wear": {"days_unserviced": 1}}
    rages = 0
    for faces in D10X:
        battle = battle_of(**options).script(resist_rage=[faces])
        battle.plan(1, fire("laser", 2)).through(1)
        rages += "berserk" in battle.unit(1).conditions
    view = battle_of(**options).view("commandos")
    assert f"Strain: rage {rages}%" in extra_notes(view, view.units[1])[0]
    assert rages == 24


def test_a_mental_enhancement_helps_and_routine_maintenance_hinders():
    def chance(*ids):
        battle = battle_of(switches=["augments"], augments=[{"id": id, "level": 2} for id in ids], borg_index=5.5)
        return chance_of_episode(battle.scene, battle.unit(1), RESIST_RAGE)

    plain = battle_of(borg_index=6)
    assert chance("mental_enhancement") < chance_of_episode(plain.scene, plain.unit(1), RESIST_RAGE)
    assert chance("routine_maintenance") > chance()


def test_each_wound_brings_a_check():
    battle = battle_of(put("trooper", 12)).script(attack=[HITS, HITS], resist_rage=STEADY)
    battle.plan(3, fire("spike_gun", 1), fire("spike_gun", 1, cycle=2)).through(9)
    assert len(battle.seen(Checked, purpose=RESIST_RAGE)) == 3


def test_a_berserker_takes_no_orders_kills_its_foe_and_turns_on_the_nearest():
    battle = battle_of(put("cc", 2)).script(attack=[(1, 2), HITS], resist_cybershock=STEADY)
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2)).through(10)
    assert battle.try_plan(1) is Refusal.OUT_OF_CONTROL
    battle.through(1)
    assert [event.target for event in battle.seen(Attacked, unit=1)] == [2, 2, 3]


@pytest.mark.parametrize("condition", ["stunned", "held"])
def test_a_rage_ends_when_it_is_subdued(condition):
    battle = under("berserk")
    battle.through(2)
    battle.edit(SetCondition(1, condition, on=True))
    battle.through(3)
    assert "berserk" not in battle.unit(1).conditions
    assert battle.unit(1).plan.relative_move is None


@pytest.mark.parametrize(("faces", "is_calm"), [((6, 6), True), ((4, 10), False)])
def test_talking_down_a_rage_needs_a_check(faces, is_calm):
    battle = under("berserk", put("cc", 4)).script(talk_down=[faces])
    battle.plan(3, TalkDown(5, target=1)).through(5)
    assert ("berserk" not in battle.unit(1).conditions) == is_calm


def test_calm_ends_a_rage_and_powers_are_harder_by_the_index():
    battle = under("berserk", put("engineer", 4), switches=["psychogenics"]).script(calm=[PASSES])
    assert deed_cost(battle.scene, battle.unit(3), Hold(5, target=2)).check == 35
    assert deed_cost(battle.scene, battle.unit(3), Hold(5, target=1)).check == 20
    battle.plan(3, Calm(5, amount=1)).through(5)
    assert battle.only(Checked, purpose="calm").score == 20
    assert "berserk" not in battle.unit(1).conditions


def test_the_menu_offers_to_talk_to_a_berserker_or_stun_it_and_the_computer_talks():
    battle = under("berserk", put("cc", 4))
    view = battle.view("commandos")
    labels = " ".join(each.label for each in proposals_at(view, view.units[3], Pointing(at(5), Tool())))
    assert "Talk Commando" in labels
    assert "Electrostat at" in labels
    (order,) = decide(view, "normal", 0)
    assert TalkDown(5, target=1) in order.plan.actions


def test_a_death_wish_comes_as_a_comrade_falls():
    battle = battle_of(put("soldier", 7), put("trooper", 14)).script(attack=[HITS])
    battle.plan(4, fire("spike_gun", 3)).through(2)
    assert battle.unit(1).conditions == {"death_wish"}


def test_a_death_wish_gives_no_ground_as_the_forecast_shows_until_a_comrade_talks():
    battle = under("death_wish", put("cc", 5, 6)).plan(1, steps=walk(5, 1))
    assert forecast(battle.view("commandos"), battle.unit(1)).end == at(5)
    battle.plan(3, TalkDown(10, target=1)).through(10)
    assert battle.unit(1).at == at(5)
    battle.plan(1, steps=walk(5, 1)).through(10)
    assert battle.unit(1).at == at(1)


def test_a_death_wish_takes_no_cover():
    battle = Skirmish.of(put("cc", 5), put("thrall", 12), switches=["strain"], cells={at(11): "barricade"})
    assert shot_at(battle.scene, battle.unit(1), fire("laser"), battle.unit(2)).cover
    battle.edit(SetCondition(2, "death_wish", on=True))
    assert not shot_at(battle.scene, battle.unit(1), fire("laser"), battle.unit(2)).cover


@pytest.mark.parametrize(("faces", "phases"), [(FAILS, 7), ((9, 10), 4)])
def test_cybershock_freezes_for_seven_phases_or_fewer_and_only_once(faces, phases):
    battle = battle_of().script(resist_rage=STEADY, resist_cybershock=[faces])
    battle.plan(1, fire("laser", 2, cycle=2), fire("punch", 2)).through(10)
    battle.through(phases - 1)
    assert not battle.unit(1).working
    battle.through(phases)
    assert battle.unit(1).working
    battle.through(10)
    battle.through(10)
    assert battle.only(Afflicted, condition="cybershock").phases == phases


def test_jazz_takes_a_dose_and_prevents_cybershock():
    battle = battle_of().script(resist_rage=STEADY)
    battle.plan(1, TakeJazz(5), fire("laser", 2, cycle=2)).through(10)
    assert (battle.unit(1).conditions, battle.unit(1)[Wear].jazz) == ({"on_jazz"}, 0)


def test_an_overlay_takes_over_for_ten_phases_and_spares_friends():
    augments = [{"id": "brain_implant"}, {"id": "overlay", "skills": [230]}]
    battle = battle_of(put("cc", 4), switches=["augments"], augments=augments, borg_index=0)
    battle.script(resist_rage=STEADY, resist_cybershock=STEADY, attack=[HITS])
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2)).through(10)
    assert battle.try_plan(1) is Refusal.OUT_OF_CONTROL
    battle.through(1)
    assert battle.unit(1).takes_orders
    assert not battle.seen(Attacked, target=3)


def test_the_gm_sets_wear_and_it_comes_off_every_check():
    battle = battle_of()
    for figure, value in {"days_unserviced": 4, "breakdown": 6, "craves_jazz": True}.items():
        assert battle.edit(SetFigure(1, f"wear.{figure}", value)) is None
    assert modified_score(battle.scene, battle.unit(1), "repair", 50) == 29
    assert not battle_of(wear={"shut_down": True}).unit(1).working


def test_a_thrall_is_freed_from_beside_it_and_more_easily_when_stunned():
    battle = Skirmish.of(put("cc", 9), put("thrall", 6), put("engineer", 5), switches=["strain"])
    deed = CutLink(5, target=2)
    assert deed_refusal(battle.scene, battle.unit(1), deed) is Refusal.NOT_ADJACENT
    assert deed in decide(battle.view("commandos"), "normal", 0, [3])[0].plan.actions
    view = battle.view("commandos")
    offers = proposals_at(view, view.units[1], Pointing(at(6), Tool()))
    assert next(each for each in offers if "Cut the link" in each.label).plan.relative_move.unit == 2
    awake = deed_chance(battle.view("commandos"), battle.unit(3), deed)
    battle.edit(SetCondition(2, "stunned", on=True))
    assert deed_chance(battle.view("commandos"), battle.unit(3), deed) > awake
    battle.script(cut_link=[(9, 9)]).plan(3, deed).through(5)
    freed = battle.unit(2)
    assert (freed.side, freed.takes_orders, ControlYoke in freed) == ("commandos", True, False)


def test_a_thrall_that_comes_the_other_way_is_met_and_not_passed():
    battle = Skirmish.of(put("thrall", 15, 4), put("engineer", 5), switches=["strain"]).script(cut_link=[PASSES])
    view = battle.view("commandos")
    offers = proposals_at(view, view.units[2], Pointing(at(15, 4), Tool()))
    battle.order("commandos", SetPlan(2, next(each for each in offers if "Cut the link" in each.label).plan))
    battle.plan(1, steps=walk(15, 7, 4)).through(10)
    assert battle.unit(1).side == "commandos"


def test_whom_a_borg_would_turn_on_is_its_own_sides_secret():
    battle = battle_of()
    battle.plan(1, fire("laser", 2)).through(1)
    assert battle.view("commandos").units[1][Stress].foe == 2
    assert Stress not in battle.view("aliens").units[1]
