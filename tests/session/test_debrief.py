from dataclasses import replace

import pytest

from game.base.folders import MAPS
from game.base.hexes import Hex
from game.battle.battle import Battle
from game.files.scenarios import load_scenario
from game.model.edits import SetNetwork
from game.model.events import Attacked, Damaged, Fell, Leapt, PowerChanged, Result, Stepped
from game.session.debrief import UnitRecord, luck_of, unit_records
from systems.optional.cyberspace.events import TakenOver
from tests.support.networks import Raid, asset
from tests.support.skirmish import put


@pytest.mark.parametrize(
    ("chances", "hits", "rank", "verdict"),
    [
        ([0.5, 0.5], 1, 0.5, "Fair dice"),
        ([0.5, 0.5], 2, 0.875, "Lucky"),
        ([0.9, 0.2], 0, 0.04, "Very unlucky"),
        ([0.9, 0.2], 1, 0.45, "Fair dice"),
        ([], 0, 0.5, "No shots"),
    ],
)
def test_luck_is_the_exact_share_of_reruns_that_do_worse(chances, hits, rank, verdict):
    luck = luck_of([UnitRecord(chances[:1], hits), UnitRecord(chances[1:])])
    assert (luck.rank, luck.expected, luck.verdict) == (pytest.approx(rank), sum(chances), verdict)


def test_a_record_tells_enemies_from_bystanders_and_units_from_walls():
    end = Battle(load_scenario(MAPS / "ferry-road.toml"), 0).view(None)
    cc, alien, civilian = (
        next(unit.id for unit in end.standing if unit.identity.side == side) for side in ("commandos", "aliens", "")
    )
    here = Hex(0, 0)
    happened = [
        Attacked(cc, "laser", here, alien, here, Result.HIT, (7, 8), chance=0.48),
        Damaged(alien, 56, (), cc),
        Fell(alien, cc),
        Attacked(cc, "laser", here, alien, here, Result.STRAY, (4, 5), chance=0.25),
        Damaged(civilian, 20, (), cc, stray=True),
        Fell(civilian, cc, stray=True),
        Attacked(cc, "laser", here, None, here, Result.HIT, (9, 9), chance=0.73, structure=True),
        Damaged(cc, 40, (), alien),
        PowerChanged(cc, -15, "attack"),
        PowerChanged(cc, 4, "impact"),
        Stepped(cc, here, Hex(1, 0)),
        Leapt(cc, Hex(1, 0), Hex(5, 0), 0, 4),
    ]
    assert unit_records(happened, end)[cc] == UnitRecord(
        [0.48, 0.25], 1, 1, dealt=56, friendly_damage=20, taken=40, felled=1, hexes=5, pu=15
    )


def test_a_hit_is_friendly_fire_only_by_the_sides_as_they_stood_then():
    raid = Raid.on(asset("turret", who="skitter"), units=[put("skitter", 30), put("trooper", 34)])
    raid.edit(SetNetwork(raid.network.having(replace(raid.network.asset("turret"), holder="commandos"))))
    happened = [Damaged(1, 30, (), 2), Fell(1, 2), raid.only(TakenOver), Damaged(3, 12, (), 2), Damaged(1, 5, (), 2)]
    assert unit_records(happened, raid.scene)[2] == UnitRecord(dealt=42, friendly_damage=5, felled=1)
