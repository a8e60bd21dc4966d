from components.plan import Plan
from game.files.saves.storage import list_saves
from game.model.events import Attacked
from tests.support.gm_table import Gm, events_of, gm_in_battle
from tests.support.skirmish import at


def test_the_computer_declares_before_the_run_and_only_for_its_own():
    gm = gm_in_battle()
    gm.press("ctrl+d")
    gm.choose("Computer", "Aliens: computer, normal")
    gm.wait()
    assert gm.named("trooper").plan.actions and gm.named("cc").plan == Plan()
    assert gm.sees("Spike gun")
    gm.click("turn")
    gm.run()
    assert {event.unit for event in events_of(gm, Attacked)} == {2}


def test_the_gms_change_to_the_computers_plan_stands_until_it_is_handed_over_again():
    gm = gm_in_battle()
    gm.choose("Computer", "Aliens: computer, normal")
    gm.wait()
    gm.press("2", "x")
    gm.drag_from("cc", at(4, 7))
    gm.wait()
    gm.menu("Save and leave")
    gm = Gm(list_saves()[0].path)
    gm.wait()
    assert gm.named("trooper").plan == Plan()
    gm.choose("Computer", "Aliens: computer, easy")
    gm.wait()
    assert gm.named("trooper").plan.actions
