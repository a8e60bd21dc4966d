"""The Command phase, reinforcements, and what one turn leaves to the next."""

from components.plan import Program, RelativeMove
from game.model.events import PowerChanged, ProgramSwitched, TurnBegan
from systems.actions.scan import Scan
from tests.support.skirmish import Skirmish, at, fire, put, walk
from tests.support.staging import fight


def test_a_wave_arrives_before_its_turns_orders_and_keeps_its_side_in_the_fight():
    battle = fight(put("cc", 2), put("skitter", 2, turn=3))
    battle.through(10)
    assert (battle.outcome, list(battle.view("commandos").units)) == (None, [1])
    battle.through(10)
    assert battle.clock.turn == 3
    assert battle.view("commandos").units[2].at != at(2)


def test_orders_that_still_make_sense_carry_over():
    battle = Skirmish.of(put("cc", 2), put("trooper", 40), put("cc", 2, 9), put("skitter", 9, 9, ip=1))
    battle.plan(1, fire("laser", 2), Scan(10), steps=walk(2, 30), programs=(Program.EMMER_NET,))
    battle.plan(3, fire("laser", 4), relative_move=RelativeMove(4), programs=(Program.ULTRASPEED,))
    battle.script(attack=[(1, 2), (9, 8)]).through(10)
    first, second = battle.unit(1).plan, battle.unit(3).plan
    assert (first.actions, first.steps, first.programs) == ((fire("laser", 2),), walk(11, 30), (Program.EMMER_NET,))
    assert (second.actions, second.relative_move, second.programs) == ((), None, ())


def test_the_command_phase_takes_upkeep_and_starts_each_program_that_can_still_be_paid_for():
    battle = Skirmish.of(put("cc", 2, pu=0), put("cc", 4, pu=22))
    battle.plan(2, programs=(Program.DAMPING, Program.ULTRASPEED, Program.AUTOPILOT), reckless=True)
    assert battle.through(0) == [
        TurnBegan(1),
        PowerChanged(2, -1, "upkeep"),
        PowerChanged(2, -5, "damping"),
        ProgramSwitched(2, Program.DAMPING, on=True),
        PowerChanged(2, -1, "autopilot"),
        ProgramSwitched(2, Program.AUTOPILOT, on=True),
    ]
