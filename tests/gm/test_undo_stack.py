from components.battlefield import Clock
from game.base.dice import Occasion
from game.gm.gm_session import GmSession
from game.model.edits import SetVitals, SupplyDice
from tests.support.skirmish import put, scenario_of


def new_session():
    return GmSession.begin(scenario_of(put("cc", 3), put("trooper", 9)), 1)


def run_one_phase(session, supplied=()):
    session.begin_run()
    session.run_phase(supplied)
    session.end_run()


def test_only_consecutive_edits_with_the_same_merge_key_become_one_step():
    session = new_session()
    session.edit(SetVitals(1, ip=100), merge_key="ip")
    session.edit(SetVitals(1, ip=90), merge_key="ip")
    session.edit(SetVitals(1, pu=5), merge_key="pu")
    session.edit(SetVitals(1, ip=80), merge_key="ip")
    assert session.battle.journal == [SetVitals(1, ip=90), SetVitals(1, pu=5), SetVitals(1, ip=80)]


def test_a_run_that_is_stopped_before_its_first_phase_leaves_nothing_to_undo():
    session = new_session()
    session.begin_run()
    session.end_run()
    assert not session.can_undo


def test_a_new_step_after_an_undo_leaves_nothing_to_redo():
    session = new_session()
    session.edit(SetVitals(1, ip=100))
    session.undo()
    assert session.can_redo
    session.edit(SetVitals(1, ip=50))
    assert not session.can_redo


def test_a_rewind_takes_back_the_dice_that_were_supplied_for_its_phase():
    session = new_session()
    run_one_phase(session)
    journal = list(session.battle.journal)
    run_one_phase(session, [SupplyDice(Occasion(1, 0, 1, "attack"), (4, 5))])
    assert any(isinstance(entry, SupplyDice) for entry in session.battle.journal)
    latest = session.rewind_points()[0]
    assert latest.clock == Clock(1, 0)
    session.rewind(latest)
    assert session.battle.journal == journal
