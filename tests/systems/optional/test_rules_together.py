"""Where the six optional rules meet floors and vehicles."""

from components.cybernetics import Fitting
from components.plan import Plan, Step
from components.riding import Aboard
from game.model.edits import SetAugments, SetCondition
from game.model.orders import SetPlan
from game.rules.deeds import deed_refusal
from game.rules.riding import driver_of
from systems.optional.augments.senses import senses_keenly
from systems.optional.strain.rage import victim_of
from systems.optional.strain.remedies import TalkDown
from tests.support.networks import Raid, do
from tests.support.skirmish import Skirmish, at, put, walk
from tests.systems.optional.test_augments import fight
from tests.systems.test_buildings import corridor


def two_floors(condition, *units, **options):
    """Columns 0 to 4 are one floor, and 5 to 9 another. Unit 1 is under a condition."""
    battle = corridor(
        "." * 10, *units, floors=dict.fromkeys(range(5, 10), 1), switches=["strain"], fog=False, **options
    )
    assert battle.edit(SetCondition(1, condition, on=True)) is None
    return battle


def test_nobody_is_talked_down_through_a_floor():
    battle = two_floors("berserk", ("cc", 4), ("cc", 5), ("cc", 2))
    assert deed_refusal(battle.scene, battle.unit(2), TalkDown(5, target=1))
    assert deed_refusal(battle.scene, battle.unit(3), TalkDown(5, target=1)) is None


def test_a_berserker_turns_on_its_own_floor_first():
    battle = two_floors("berserk", ("cc", 4), ("cc", 5), ("cc", 0))
    assert victim_of(battle.scene, battle.unit(1)).id == 3


def test_a_death_wish_faces_the_enemy_on_its_own_floor():
    battle = two_floors("death_wish", ("cc", 4), ("soldier", 5, {"side": "aliens"}), ("soldier", 0, {"side": "aliens"}))
    battle.plan(1, steps=walk(4, 2, 0)).through(4)
    assert battle.unit(1).at == at(2, 0)


def test_a_death_wish_does_not_leave_its_enemy_by_the_stairs():
    battle = two_floors("death_wish", ("cc", 0), ("soldier", 4, {"side": "aliens"}), links=[((0, 0), (6, 0))])
    battle.plan(1, steps=(Step(at(6, 0)),)).through(4)
    assert battle.unit(1).at == at(0, 0)


def test_a_berserker_does_not_drive_to_its_sides_orders():
    battle = Skirmish.of(put("jeep", 5), put("cc", 5), put("cc", 5), switches=["strain"])
    assert driver_of(battle.scene, battle.unit(1)).id == 2
    battle.edit(SetCondition(2, "berserk", on=True))
    assert driver_of(battle.scene, battle.unit(1)).id == 3


def test_a_disguised_rider_looks_like_a_soldier_who_rides():
    battle = fight(["false_skin"], put("jeep", 2), put("skitter", 20))
    seen = battle.view("aliens").units[1]
    assert (seen.identity.type, seen.get(Aboard)) == ("soldier", battle.unit(1)[Aboard])


def test_nobody_sees_through_a_disguise_or_senses_a_rider_inside_a_truck():
    battle = fight(["false_skin"], put("truck", 2), put("cc", 4, side="aliens"))
    assert battle.edit(SetAugments(3, (Fitting("senses"),))) is None
    battle.through(2)
    assert "disguised" in battle.unit(1).conditions
    assert not senses_keenly(battle.scene, battle.unit(3), battle.unit(1))


def test_nobody_jacks_in_from_inside_a_truck():
    raid = Raid.on(units=[put("truck", 3)])
    assert raid.unit(1).enclosed
    raid.order("commandos", SetPlan(1, Plan(hack=(do("jack_in", "entry"),))))
    assert not raid.wait(1).unit(1).jacked_in
