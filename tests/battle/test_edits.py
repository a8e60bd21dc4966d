"""The GM's edits change the world, go in the journal, and replay."""

from dataclasses import replace

import pytest

from components.conditions import Condition
from components.cybernetics import Fitting
from components.gm import Adjusted, FollowingFog
from components.plan import Plan
from game.base.dice import Occasion
from game.battle.battle import Battle
from game.files.saves.storage import read_save, write_save
from game.model import edits
from game.model.events import Attacked, Damaged, Edited
from game.model.orders import Refusal
from game.model.scenario import ItemPlacement, Placement
from game.model.seating import Seating
from game.session.match import Match
from tests.support.networks import Raid
from tests.support.skirmish import Skirmish, at, fire, put

WALL = {at(q, r): "building" for q in (6, 7) for r in range(12)}


def test_real_dice_replace_the_seeded_ones_for_one_phase():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), seed=1).plan(1, fire("laser", 2))
    battle.through(0)
    roll = battle.upcoming_rolls()[0]
    assert (roll.occasion.purpose, battle.clock.phase, battle.unit(1).pu) == ("attack", 1, 199)
    battle.edit(edits.SupplyDice(roll.occasion, (7, 9)))
    battle.through(1)
    assert battle.only(Damaged).amount == 63


@pytest.mark.parametrize(("victim", "hurt"), [(3, [3]), (None, []), (4, [])])
def test_the_gm_chooses_a_strays_victim_but_its_dv_still_counts(victim, hurt):
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), put("soldier", 2, 12), put("stalker", 14))
    battle.plan(1, fire("laser", 2)).script(attack=[(4, 6)], stray=[1]).through(0)
    battle.edit(edits.ChooseVictim(1, victim))
    battle.through(1)
    assert [event.unit for event in battle.seen(Damaged)] == hurt


def test_an_overruled_plan_needs_no_sight_or_spare_action():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), cells=WALL)
    plan = Plan((fire("laser", 2), fire("punch", 2)))
    assert battle.try_plan(1, *plan.actions) is Refusal.TOO_MANY_ACTIONS
    assert battle.edit(edits.Overrule(1, plan)) is None
    battle.through(5)
    assert [event.weapon for event in battle.seen(Attacked)] == ["laser", "punch"]


@pytest.mark.parametrize(
    ("edit", "refusal"),
    [
        (edits.Drag(1, at(11)), Refusal.NO_ROOM),
        (edits.Drag(1, at(99)), Refusal.NO_ROOM),
        (edits.SetVitals(9, ip=1), Refusal.UNKNOWN),
        (edits.AddUnit(Placement("dragon", "aliens", at(20))), Refusal.UNKNOWN),
        (edits.Overrule(1, Plan((fire("bite"),))), Refusal.NO_SUCH_WEAPON),
    ],
)
def test_a_refused_edit_changes_nothing(edit, refusal):
    battle = Skirmish.of(put("cc", 2), put("trooper", 12))
    before = battle.snapshot(), len(battle.journal)
    assert battle.edit(edit) is refusal
    assert (battle.snapshot(), len(battle.journal)) == before


def test_every_edit_saves_replays_and_undoes(tmp_path):
    battle = Skirmish.of(
        put("cc", 2), put("trooper", 12), seed=4, cells={at(9, 1): "door"}, switches=["psychogenics", "augments"]
    )
    start = battle.snapshot()
    battle.define("hero", replace(battle.unit(1).type, name="Hero", ip=300))
    every_edit = [
        edits.Drag(1, at(4)),
        edits.SetVitals(1, ip=100, pu=50),
        edits.Adjust(2, Adjusted({"laser": 5}, to_hit=-10, label="Dusk")),
        edits.SetFigure(1, "psychons.left", 3),
        edits.SetAugments(1, (Fitting("radio"),)),
        edits.SetCondition(2, Condition.STUNNED, on=True),
        edits.SetDuration(2, Condition.STUNNED, phases=4),
        edits.AddUnit(Placement("hero", "commandos", at(2))),
        edits.AddItem(ItemPlacement("battery", at(3))),
        edits.Conceal(4, hidden=True),
        edits.Delegate(2, "easy"),
        edits.Remove(4),
        edits.Overrule(1, Plan((fire("laser", 2),))),
        edits.ChooseVictim(1, None),
        edits.SupplyDice(Occasion(1, 0, 1, "attack"), (1, 1)),
        edits.PaintFog((at(2),), reveal=True),
        edits.UseRulesFog(),
        edits.SetFollowingFog(FollowingFog(("commandos",))),
        edits.CallCheck(1, 211, "Personal tactics", secret=True),
        edits.RollDice(3, 6),
        edits.SetPicture(1, ""),
        edits.PartyArrives("The street", ()),
        edits.Ping(at(2)),
        edits.SetDoor(at(9, 1), "locked"),
    ]
    in_the_tests_of_networks_and_triggers = {
        edits.SetNetwork,
        edits.SetAvatar,
        edits.WakeUnit,
        edits.HoldTrigger,
        edits.FireTrigger,
    }
    assert {type(edit) for edit in every_edit} | in_the_tests_of_networks_and_triggers == set(edits.Edit.__args__)
    assert [battle.edit(edit) for edit in every_edit] == [None] * len(every_edit)
    assert (battle.unit(1).at, battle.unit(1).ip, battle.unit(1).pu, battle.unit(3).ip) == (at(4), 100, 50, 300)
    assert (len(battle.seen(Edited)), battle.seen(Edited, "commandos")) == (15, [])
    write_save(tmp_path / "table.json", Match(battle, Seating({"commandos": "human", "aliens": "human"})).record())
    loaded = Battle.resume(read_save(tmp_path / "table.json"))
    assert loaded.rerun().snapshot() == battle.snapshot()
    for _ in every_edit:
        loaded.undo()
    assert loaded.snapshot() == start


def test_edits_to_networks_save_replay_and_undo(tmp_path):
    battle = Raid.on(seed=4).hack()
    start = battle.snapshot()
    assert battle.edit(edits.SetNetwork(replace(battle.network, alarm=True))) is None
    assert battle.edit(edits.SetAvatar(1, replace(battle.avatar(), damage=9))) is None
    write_save(tmp_path / "table.json", Match(battle, Seating({"commandos": "human", "aliens": "human"})).record())
    loaded = Battle.resume(read_save(tmp_path / "table.json"))
    assert loaded.rerun().snapshot() == battle.snapshot() != start
    loaded.undo()
    loaded.undo()
    assert loaded.snapshot() == start


def test_the_gms_choice_of_victim_is_for_one_phase_alone():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), put("soldier", 2, 12))
    battle.plan(1, fire("laser", 2)).script(attack=[(4, 6)]).edit(edits.ChooseVictim(1, 3))
    battle.through(1)
    assert (battle.only(Attacked).result, battle.seen(Damaged)) == ("stray", [])
