"""The threat counts what known enemies could gain by attacking as a mob."""

import pytest

from game.base.dice import D10X
from game.model.events import Attacked, Result
from game.planning.threat.threats import Threats
from tests.planning.threat.test_threats import danger_of, outlook_of
from tests.support.skirmish import Skirmish, fire, put

SWARM = (2, 3, 4)


def beset(switches=("mobs",)):
    """Three Swarmlings are beside a hurt commando, and need a nip each to fell it. One cycle is left."""
    units = [put("cc", 5, ip=30), put("swarmling", 4), put("swarmling", 6), put("swarmling", 5, 4)]
    battle = Skirmish.of(*units, switches=switches)
    for id in SWARM:
        battle.plan(id, fire("nip", 1, cycle=2))
    battle.through(9)
    return battle


def test_the_threat_gives_the_share_of_throws_on_which_a_mob_hits_and_kills():
    outlook = outlook_of(beset().view("commandos"), 1)
    hits = 0
    falls = 0
    for faces in D10X:
        battle = beset().script(attack=[faces])
        battle.through(10)
        hits += battle.only(Attacked).result is Result.HIT
        falls += not battle.unit(1).standing
    assert [round(100 * attack.lands) for attack in outlook.attacks] == [hits] * 3
    assert round(100 * outlook.falls) == falls > 0
    assert outlook.damage == pytest.approx(30 * hits / 100)


def test_the_shading_counts_the_bonus_only_under_the_switch():
    def shading(battle):
        view = battle.view("commandos")
        return danger_of(Threats(view), view.units[1])[view.board.index(view.units[1].at)]

    assert shading(beset()) == pytest.approx(outlook_of(beset().view("commandos"), 1).damage)
    assert shading(beset()) > shading(beset(switches=()))


def test_like_enemies_that_cannot_come_in_time_add_nothing():
    def figures(*far_off):
        battle = Skirmish.of(put("cc", 5), put("swarmling", 4), put("swarmling", 6), *far_off, switches=["mobs"])
        battle.through(9)
        outlook = outlook_of(battle.view("commandos"), 1)
        return [attack.lands for attack in outlook.attacks], outlook.damage, len(battle.view("commandos").standing)

    lands, damage, _ = figures()
    assert figures(*(put("swarmling", 25, row) for row in (3, 4, 5))) == (lands, damage, 6)


def test_no_more_join_in_a_blow_than_there_are_hexes_within_its_reach():
    swarm = [put("swarmling", column, row) for column in range(6, 11) for row in range(3, 8)]
    battle = Skirmish.of(put("cc", 5), *swarm, switches=["mobs"])
    battle.through(5)
    outlook = outlook_of(battle.view("commandos"), 1)
    hexes_within_2_m = 18
    assert len(outlook.attacks) == len(swarm)
    assert outlook.damage == pytest.approx(hexes_within_2_m * outlook.attacks[0].damage)
