"""Small battles with triggers."""

from dataclasses import replace

from game.base.scripted_dice import ScriptedDice
from game.model.scenario import Preparation
from game.model.triggers import Trigger
from tests.support.skirmish import Skirmish, scenario_of


def prepared(*units, triggers=(), handouts=(), notes=(), **options):
    """A scenario with `triggers`, each a When followed by its Thens. They are named T1, T2 and so on."""
    scenario = scenario_of(*units, **options)
    named = tuple(Trigger(f"T{number}", when, tuple(then)) for number, (when, *then) in enumerate(triggers, 1))
    reserves = tuple(place for place in scenario.units if place.reserve)
    return replace(
        scenario,
        units=tuple(place for place in scenario.units if not place.reserve),
        preparation=Preparation(named, reserves, tuple(handouts), tuple(notes)),
    )


def skirmish_with(*units, **options):
    """A `prepared` battle at its first Command phase, with scripted dice."""
    battle = Skirmish(prepared(*units, **options), 0, ScriptedDice())
    battle.advance()
    return battle
