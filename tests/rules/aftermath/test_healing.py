import pytest

from game.files.game_data import shipped_data
from game.rules.aftermath.healing import Care, casualties_in, damage_after, days_to_heal, revival_chance, stat_after
from systems.optional.wounds.first_aid import FirstAid
from tests.support.skirmish import PASSES, Skirmish, put

RULINGS = shipped_data().rulings
SOLDIER = shipped_data().units["soldier"]


def test_revival_starts_at_80_percent_and_loses_20_an_hour():
    assert [revival_chance(hours) for hours in (0, 0.9, 1, 2, 3, 4, 9)] == [0.8, 0.8, 0.6, 0.4, 0.2, 0, 0]


def test_better_care_heals_sooner_and_infection_later():
    assert [days_to_heal(RULINGS, SOLDIER, 30, care) for care in Care] == [15, 10, 6, 4, 2]
    assert days_to_heal(RULINGS, SOLDIER, 30, Care.FIRST_AID, infected=True) == 20


@pytest.mark.parametrize("care", Care)
def test_the_damage_is_gone_on_the_day_that_was_promised(care):
    days = days_to_heal(RULINGS, SOLDIER, 47, care)
    assert damage_after(RULINGS, SOLDIER, 47, days - 1, care) > 0 == damage_after(RULINGS, SOLDIER, 47, days, care)


def test_a_stat_comes_back_at_1_to_10_percent_a_day():
    assert [stat_after(50, 100, 1, comfort) for comfort in (0, 1)] == [51, 60]
    assert stat_after(50, 100, 30, 1) == 100


def test_the_end_of_a_battle_gives_each_casualty():
    units = (put("cc", 3, ip=5), put("soldier", 4, ip=0), put("soldier", 9, ip=0), put("soldier", 12))
    battle = Skirmish.of(*units, switches=["wounds"]).script(first_aid=[PASSES])
    battle.plan(1, FirstAid(5, target=2)).through(10)
    casualties = casualties_in(battle.scene)
    assert list(casualties) == [2, 3]
    treated, left = casualties.values()
    assert (treated.damage, treated.constitution_lost, treated.infection_chance, treated.dying) == (30, 0, 0, True)
    assert (left.constitution_lost, left.can_be_revived) == (3, True)
    assert left.infection_chance == pytest.approx(0.39)
