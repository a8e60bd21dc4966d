"""Repairs buy their own parts, and the years tell."""

from dataclasses import replace

import pytest

from game.base.hexes import Hex
from game.campaign.force.roster import as_fielded, enlist
from game.campaign.force.upkeep import pass_time
from game.files.handbook import handbook
from game.model.force import Base, Force
from game.rules.characters.building import untrained_character


@pytest.fixture
def force():
    force = Force(bases=[Base("primary", "Anvil", "primary", Hex(0, 0))], parts=1)
    enlist(force, replace(untrained_character(handbook(), "Ada"), ip=100))
    return force


@pytest.mark.parametrize(
    ("buys", "credits", "ip", "left"), [(True, 5000, 136, 4000), (True, 700, 126, 200), (False, 5000, 116, 5000)]
)
def test_repairs_buy_the_parts_that_the_stores_lack_and_the_credits_allow(force, buys, credits, ip, left):
    force.buys_parts = buys
    force.pay("Pay", credits)
    pass_time(force, 30)
    assert (force.roster[0].character.ip, force.credits, force.parts) == (ip, left, 0)


def test_daily_costs_take_two_lines_of_the_ledger(force):
    for _ in range(3):
        force.pay("Spare parts", -500)
        force.pay("Upkeep", -100)
    assert [(each.text, each.credits) for each in force.ledger] == [("Spare parts", -1500), ("Upkeep", -300)]


def test_a_commando_who_turns_forty_fights_with_less_and_keeps_its_record(force):
    ada = force.roster[0]
    ada.age = 39
    pass_time(force, 3649)
    assert (ada.age, as_fielded(ada).stats["neural"]) == (39, 10)
    pass_time(force, 1)
    assert (ada.age, as_fielded(ada).stats["neural"], ada.character.stats["neural"]) == (40, 9, 10)
