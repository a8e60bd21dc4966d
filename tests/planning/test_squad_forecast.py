"""The odds and the warnings that come of playing a squad's plans forward."""

from game.model.events import Attacked
from game.planning.squad_forecast import SquadForecast
from tests.support.skirmish import Skirmish, at, fire, put, walk


def test_the_odds_on_show_are_those_that_are_rolled_against():
    cells = {at(19, row): "barricade" for row in range(16)}
    battle = Skirmish.of(put("cc", 5), put("stalker", 20), cells=cells, rules="advanced")
    battle.plan(1, fire("laser", 2, aim=True), fire("laser", 2, cycle=2), steps=walk(5, 12))
    view = battle.view("commandos")
    previews = SquadForecast(view).action_previews(view.units[1])
    battle.through(10)
    shown = [(each.unit.at, each.odds.hit) for each in previews]
    assert shown == [(each.origin, each.chance) for each in battle.seen(Attacked)]
