import pytest

from game.battle.verification import verify
from game.model.edits import SetCondition, SetDuration
from game.model.orders import Refusal
from tests.support.gm_table import Gm
from tests.support.skirmish import Skirmish, put, scenario_of


@pytest.mark.parametrize("set_after", [0, 3, 10])
def test_a_status_lasts_for_just_the_phases_that_were_set(set_after):
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), switches=["strain"])
    for phase in range(1, set_after + 1):
        battle.through(phase)
    for edit in (SetCondition(1, "cybershock", True), SetDuration(1, "cybershock", 9), SetDuration(1, "cybershock", 2)):
        assert battle.edit(edit) is None
    battle.through(set_after % 10 + 1)
    assert "cybershock" in battle.unit(1).conditions
    battle.through(set_after % 10 + 2)
    assert "cybershock" not in battle.unit(1).conditions


def test_a_status_that_it_lacks_or_an_unfit_length_is_refused():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12))
    battle.edit(SetCondition(1, "blind", True))
    for condition, phases in (("stunned", 3), ("blind", 0), ("blind", 10**9)):
        assert battle.edit(SetDuration(1, condition, phases)) is Refusal.UNKNOWN


def test_a_gm_times_a_rules_status_and_a_core_one_and_can_undo_it():
    gm = Gm(scenario_of(put("cc", 3), put("trooper", 9), switches=["strain"]))
    gm.press("ctrl+2")
    gm.click_on("cc")
    assert "How long…" not in gm.labels()
    gm.click("Optional rules…")
    gm.click("Cybershock")
    gm.set_number("Phases of Cybershock", 7)
    assert gm.faults() == []
    gm.click("Done")
    gm.click("Stunned")
    assert gm.faults() == []
    gm.click("How long…")
    gm.click("Phases of Stunned +", times=3)
    assert gm.faults() == []
    gm.click("Done")
    assert [each.until for each in gm.named("cc").afflictions] == [7, 3]
    assert verify(gm.session.record()).difference is None
    gm.press("ctrl+z")
    assert [each.until for each in gm.named("cc").afflictions] == [7, None]
