"""What an offer, a panel or a sum shows is what the battle then does."""

from components.actions import Special
from components.conditions import Condition
from components.plan import Step
from game.model.edits import SetCondition, SetVitals
from game.model.events import Acted, Attacked, Leapt, Lobbed
from game.model.orders import Refusal, SetPlan
from game.ordering.track_chips import chips_of
from game.planning.pointing import Pointing, Tool, proposals_at
from game.planning.squad_forecast import SquadForecast
from game.planning.turn_preview import TurnPreview
from game.rules.combat.attack import shot_at
from game.rules.combat.targeting import choose_shot
from game.text.numbers import percent
from systems.actions.pass_power import PassPower
from tests.support.clicks import click, offer
from tests.support.skirmish import Skirmish, at, fire, lying, put, walk


def menu(battle, to, unit=1):
    view = battle.view("commandos")
    return proposals_at(view, view.units[unit], Pointing(to, Tool()))


def choose(battle, to, words, unit=1):
    proposal = next(each for each in menu(battle, to, unit) if each.label.startswith(words))
    assert battle.order("commandos", SetPlan(unit, proposal.plan)) is None
    return proposal


def preview_of(battle, unit=1):
    view = battle.view("commandos")
    return TurnPreview(SquadForecast(view), view.units[unit], False, None)


def test_a_fallback_costs_no_more_than_the_shot_that_was_shown():
    for other_column, fires in ((20, False), (7, True)):
        battle = Skirmish.of(
            put("cc", 2), put("soldier", 9, side="aliens"), put("soldier", other_column, 6, "aliens"), seed=1
        )
        battle.plan(1, fire("microwave", 2))
        shown = preview_of(battle).budget.pu
        before = battle.unit(1).pu
        battle.edit(SetVitals(2, ip=0))
        assert preview_of(battle).budget.pu == shown
        battle.through(1)
        assert before - battle.unit(1).pu <= shown
        assert bool(battle.seen(Attacked)) == fires


def test_a_fallback_drops_a_called_shot():
    battle = Skirmish.of(
        put("cc", 2), put("soldier", 9, side="aliens"), put("soldier", 9, 8, "aliens"), rules="advanced"
    )
    attack = fire("laser", 2, called="head")
    assert choose_shot(battle.scene, battle.unit(1), attack).attack.called == "head"
    battle.edit(SetVitals(2, ip=0))
    shot = choose_shot(battle.scene, battle.unit(1), attack)
    assert (shot.target.id, shot.attack.called) == (3, "")


def test_a_grenade_lands_where_its_target_was_last_seen():
    data = {"units": {"soldier": {"weapons": ["grenade"]}}}
    woods = {at(q, r): "dense_woods" for q in range(13, 30) for r in range(16)}
    battle = Skirmish.of(put("soldier", 2, side="commandos"), put("skitter", 12), data=data, cells=woods, seed=1)
    battle.plan(1, fire("grenade", 2)).plan(2, steps=walk(12, 18)).through(3)
    (ghost,) = battle.view("commandos").ghosts
    (shown,) = preview_of(battle).action_previews
    assert shown.hindrance is None and shown.shot.at == ghost.at != battle.unit(2).at
    battle.through(4)
    assert len(battle.seen(Lobbed)) == 1


def test_a_kick_that_adds_no_damage_costs_nothing():
    battle = Skirmish.of(put("cc", 2), put("trooper", 5), rules="advanced")

    def extra_pu(weapon):
        plain, kicked = (shot_at(battle.scene, battle.unit(1), fire(weapon, kick=k), battle.unit(2)) for k in (0, 10))
        return kicked.pu - plain.pu

    assert (extra_pu("electrostat"), extra_pu("laser")) == (0, 10)


def test_the_menu_the_panel_and_the_track_quote_one_chance_for_a_grapple():
    data = {"units": {"cc": {"skills": {"220": 30}}}}
    cells = {at(4): "barricade"}
    battle = Skirmish.of(put("cc", 1), put("soldier", 5, side="aliens"), data=data, cells=cells)
    label = choose(battle, at(5), "Grapple").label
    preview = preview_of(battle)
    featured = preview.featured_action
    assert featured.shot.special is Special.GRAPPLE and featured.odds.special < featured.odds.lands
    chip = chips_of(battle.view("commandos"), preview)[featured.action.phase]
    assert label.rpartition(" · ")[2] == chip.note == percent(featured.odds.special)


def test_an_attack_that_delays_a_pick_up_moves_it_to_phase_10():
    data = {"units": {"cc": {"actions": 2}}}
    battle = Skirmish.of(put("cc", 2), put("trooper", 2, 12), items=[lying("case", 11)], data=data, seed=1)
    assert click(battle, at(11)).phase == 5
    click(battle, at(2, 12), Tool("weapon", "laser"))
    assert [action.phase for action in battle.unit(1).plan.actions] == [1, 6, 10]
    battle.through(10)
    assert battle.only(Acted).deed == "pick_up"


def test_a_leap_that_no_allowance_pays_for_is_refused():
    data = {"units": {"stalker": {"speed": 0.5}}}
    battle = Skirmish.of(put("stalker", 2), put("cc", 30), data=data)
    assert battle.try_plan(1, steps=(Step(at(8), leap=True),)) is Refusal.BAD_ROUTE
    battle.plan(1, steps=(Step(at(7), leap=True),)).through(10)
    assert battle.only(Leapt).to == at(7)


def test_a_hex_that_a_friend_has_claimed_says_so():
    battle = Skirmish.of(put("cc", 2), put("cc", 10, name="Vega"), put("trooper", 30))
    battle.plan(2, steps=walk(10, 7))
    assert offer(battle, at(7)).label.startswith("Vega is going there")


def test_repair_is_offered_from_afar_as_the_walk_to_the_patient():
    battle = Skirmish.of(put("cc", 2), put("cc", 8, name="Vega"), put("trooper", 30))
    battle.edit(SetVitals(2, ip=3, pu=10))
    assert choose(battle, at(8), "Repair Vega").plan.steps[-1].to == at(7)
    battle.through(10)
    assert choose(battle, at(8), "Repair Vega").action.TAG == "repair"


def test_an_errand_goes_to_where_the_friend_will_be_and_both_sums_agree_with_the_battle():
    battle = Skirmish.of(put("cc", 2), put("cc", 5), put("trooper", 35))
    battle.edit(SetVitals(2, pu=10))
    battle.plan(2, steps=walk(5, 10))
    choose(battle, at(5), "Pass power")
    shown = [preview_of(battle, unit).budget.final.pu for unit in (1, 2)]
    battle.through(10)
    assert battle.only(Acted).deed == "pass_power"
    assert shown == [battle.unit(1).pu, battle.unit(2).pu]


def test_the_sum_leaves_out_a_deed_whose_friend_will_have_gone():
    battle = Skirmish.of(put("cc", 2), put("cc", 3), put("trooper", 35))
    battle.edit(SetVitals(2, pu=10))
    battle.plan(1, PassPower(5, target=2))
    assert preview_of(battle).budget.pu == 2
    battle.plan(2, steps=walk(3, 9))
    assert preview_of(battle).budget.pu == 1


def test_a_fleeing_unit_is_offered_no_route():
    battle = Skirmish.of(put("cc", 2, name="Vega"), put("trooper", 12))
    battle.edit(SetCondition(1, Condition.FLEEING, on=True))
    for tool in (Tool(), Tool("leap")):
        assert offer(battle, at(4), tool).label == "Vega is fleeing"
