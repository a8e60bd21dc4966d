"""Orders that can be taken back."""

from components.plan import Plan, Program
from game.model.orders import Deploy, Refusal, SetPlan
from game.planning.draft import Draft
from tests.support.skirmish import Skirmish, at, put, walk


def test_a_draft_undoes_and_redoes_and_hands_in_only_what_changed():
    view = Skirmish.of(put("cc", 5), put("cc", 5, 8)).view("commandos")
    draft = Draft(view)
    walking = Plan(steps=walk(5, 7))
    guarded = Plan(programs=(Program.DAMPING,))
    draft.give(SetPlan(1, walking))
    draft.give(SetPlan(2, guarded))
    assert draft.give(SetPlan(1, guarded), Deploy(2, at(1))) is Refusal.NOT_DEPLOYING
    assert draft.undo() == 2
    assert draft.orders == [SetPlan(1, walking)]
    draft.redo()
    draft.give(SetPlan(1, Plan()))
    assert draft.orders == [SetPlan(2, guarded)]
