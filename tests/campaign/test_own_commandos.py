from dataclasses import replace

import pytest

from game.campaign.own_commandos import with_commandos
from game.catalogue import RULE_SETS
from game.files.commando_references import commandos_in_battle
from game.files.commandos import enlist, load_commando, save_commando
from game.files.handbook import handbook
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.gm.commandos import save_from_battle
from game.model.edits import SetVitals
from game.session.match import Match
from tests.support.tours import unit_named

BOOK = handbook()
ADA = replace(BOOK.builds[0], name="Ada")
BO = replace(BOOK.builds[-1], name="Bo")


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_gm_carries_ip_and_pu_from_one_fight_to_the_next(rules):
    ada = enlist(ADA)
    bo = enlist(BO)
    scenario = load_scenario(find("mirror")).with_settings(rules=RULE_SETS[rules])
    first, second = scenario.settings.sides
    match = Match.begin(with_commandos(with_commandos(scenario, first, [ada]), second, [bo]), 1)
    half = unit_named(match, "Ada").ip // 2
    match.battle.edit(SetVitals(unit_named(match, "Ada").id, ip=half, pu=33))
    save_commando(replace(BO, name="Somebody else"), bo.path)
    assert save_from_battle(commandos_in_battle(match.battle.view(None)), match, None) == [
        f"Ada: {115 if rules == 'basic' else 114} of 230 IP, 33 of 200 PU"
    ]
    again = Match.begin(with_commandos(scenario, first, [replace(ada, character=load_commando(ada.path))]), 2)
    assert (unit_named(again, "Ada").ip, unit_named(again, "Ada").pu) == (half, 33)
