"""Which events a team learns of, and with what left out."""

from game.model.events import Attacked, Damaged
from game.model.orders import PaintFog
from tests.support.skirmish import PASSES, Skirmish, at, fire, put
from tests.support.staging import SCREEN


def test_initiative_does_not_tell_of_an_unseen_attack():
    logs = []
    for actions in ((), (fire("laser", 4),)):
        units = put("cc", 2), put("skitter", 6), put("cc", 20, side="red"), put("skitter", 25)
        battle = (
            Skirmish.of(*units, cells=SCREEN).plan(1, fire("laser", 2)).plan(3, *actions).script(initiative=[PASSES])
        )
        battle.through(1)
        logs.append(battle.side_reports("commandos"))
    assert logs[0] == logs[1]


def test_a_blind_lob_does_not_tell_its_thrower_whom_it_hit():
    battle = Skirmish.of(put("cc", 2), put("bulwark", 20), cells=SCREEN).plan(2, fire("spore_mortar", at=at(2)))
    battle.script(attack=[(8, 9)]).through(4)
    assert battle.seen(Damaged, "commandos")
    assert battle.seen(Damaged, "aliens") == battle.seen(Attacked, "aliens") == []


def test_an_attacker_stays_under_painted_fog():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12)).plan(2, fire("spike_gun", 1))
    battle.edit(PaintFog((at(2),), reveal=True))
    battle.through(2)
    shown = battle.frame_on_show("commandos", len(battle.reports) - 1).account
    assert (list(shown.cast), shown.events[-1].origin) == ([1], None)
