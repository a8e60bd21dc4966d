"""The choices that the menus offer."""

from game.base.hexes import disc
from game.catalogue import DEED_SPECS
from game.model.edits import SetCondition
from game.model.events import Acted
from game.model.orders import SetPlan
from game.planning.draft import Draft
from game.planning.errands import deeds_on_the_way
from game.planning.pointing import Pointing, Tool, proposal_at, proposals_at
from game.planning.proposal import Proposal
from tests.support.clicks import AUTO
from tests.support.skirmish import Skirmish, at, fire, lying, put


def test_every_choice_in_the_menu_is_one_that_the_battle_takes():
    units = put("cc", 5, pu=90), put("cc", 6, ip=50, pu=5), put("skitter", 9), put("cc", 4, 7, ip=0), put("soldier", 3)
    battle = Skirmish.of(*units, items=[lying("battery", 5, 7)], cells={at(7, 3): "wall"}, rules="advanced")
    view = battle.view("commandos")
    labels = set()
    for unit in (1, 5):
        for to in disc(at(6), 3):
            for proposal in proposals_at(view, view.units[unit], Pointing(to, AUTO)):
                assert Draft(view).give(SetPlan(unit, proposal.plan)) is None, proposal.label
                labels.add(proposal.label.split()[0])
    assert labels >= {"Move", "Leap", "Laser", "Grenade", "Follow", "Keep", "Use", "Pick", "Carry", "Pass", "Repair"}


def test_every_deed_is_on_offer_somewhere_and_is_then_done():
    skills = {"310": 99, "330": 99, "460": 99}
    adept = {"units": {"adept": {"like": "cc", "skills": skills, "neural": 19, "burrows": 5}}}
    adept["units"]["adept"]["augments"] = [{"id": "repair_kit"}]
    for flaw in ("control_yoke", "cortex_bomb"):
        adept["units"][flaw] = {"like": "cc", "augments": [{"id": flaw}]}
    units = (
        put("adept", 5, pu=90, items=("case", "mine", "engine_block")),
        put("cc", 6, ip=50, pu=30),
        put("skitter", 20),
        put("civilian", 5, 9),
        put("soldier", 5, 6, ip=0),
        put("control_yoke", 8, 8, side="aliens"),
        put("cortex_bomb", 3, 7, side="aliens"),
        put("horse", 5, 4),
    )
    options = {
        "items": [lying("battery", 4)],
        "cells": {at(6, 4): "door", at(5, 6): "open_door"},
        "data": adept,
        "rules": "advanced",
        "switches": ["positions", "augments", "wounds", "loads"],
    }

    def smoky():
        battle = Skirmish.of(*units, put("soldier", 5, 14, side="commandos"), **options)
        soldier = battle.scene.standing[-1]
        battle.script(attack=[(9, 9)]).plan(soldier.id, fire("smoke_grenade", at=at(5, 2)))
        battle.through(10)
        return battle

    view = smoky().view("commandos")
    done = set()
    offers = {each.plan.actions[0].TAG: each.plan for each in deeds_on_the_way(view, view.units[1])}
    for plan in offers.values():
        battle = smoky()
        assert battle.order("commandos", SetPlan(1, plan)) is None
        done |= {event.deed for event in battle.through(10) if isinstance(event, Acted)}
    rider = Skirmish.of(put("cc", 5), put("horse", 5))
    (getting_out, *_) = deeds_on_the_way(rider.view("commandos"), rider.unit(1))
    assert rider.order("commandos", SetPlan(1, getting_out.plan)) is None
    done |= {event.deed for event in rider.through(10) if isinstance(event, Acted)}
    in_the_tests_of_strain = {"cut_link", "talk_down", "take_jazz"}
    assert done == set(DEED_SPECS) - in_the_tests_of_strain


def test_a_fleeing_unit_is_offered_no_attack_and_is_told_why():
    battle = Skirmish.of(put("soldier", 5), put("stalker", 9))
    battle.edit(SetCondition(1, "fleeing", True))
    view = battle.view("commandos")
    assert proposal_at(view, view.units[1], Pointing(at(9), Tool())) == Proposal("Soldier 1 is fleeing")
    assert not any(each.acts for each in proposals_at(view, view.units[1], Pointing(at(9), Tool())))
