from game.model.scenario import Objective
from game.model.seating import Seating
from game.session.match import Match
from game.ui.battle.screen import BattleScreen
from game.ui.menu.debrief import DebriefScreen
from game.ui.menu.main_menu import MainMenu
from tests.support.driver import Driver
from tests.support.skirmish import Skirmish, fire, put


def test_a_defeat_says_what_decided_it_and_offers_the_turn_again():
    units = put("cc", 2), put("civilian", 3, name="Ana"), put("trooper", 20)
    battle = Skirmish.of(*units, mode="solo", objectives=(Objective("commandos", "casualties"),))
    battle.plan(3, fire("spike_gun", 2)).script(attack=[(7, 8)]).through(2)
    user = Driver(MainMenu())
    user.open(DebriefScreen(match := Match(battle, Seating({"commandos": "human", "aliens": "easy"}))))
    assert user.sees("Ana fell to Trooper 1's spike gun in phase 2.")
    assert user.faults_at_every_size() == []
    user.press("ctrl+r")
    assert isinstance(user.screen, BattleScreen)
    assert (match.battle.outcome, match.battle.clock.phase, match.seating.rewound) == (None, 0, True)
