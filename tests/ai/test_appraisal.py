from game.ai.appraisal import Appraisal
from game.ai.difficulty import DIFFICULTIES
from game.ai.situation import Situation
from game.battle.battle import Battle
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.model.edits import SetVitals


def test_a_declared_attack_on_a_unit_that_has_since_fallen_is_worth_nothing():
    battle = Battle(load_scenario(find("mirror")), seed=1)
    attacker, *_, target = battle.view(None).units.values()
    battle.edit(SetVitals(target.id, ip=0))
    view = battle.view(None)
    appraisal = Appraisal(Situation(view, DIFFICULTIES["normal"], attacker.side))
    assert appraisal.damage_value(view.unit(target.id), 0) == 0
