"""Turns a snapshot of a battle into the scene that the rules look at."""

from components.battlefield import Clock, Clouds, Intelligence, Ruins
from components.networks import Networks
from game.base.ids import BATTLE
from game.catalogue import hooks_of
from game.model.record import Snapshot
from game.model.scenario import Scenario
from game.model.scene import Scene
from game.model.trigger_state import AddedObjectives
from game.model.unit import Item, Unit


def scene_of(scenario: Scenario, snapshot: Snapshot) -> Scene:
    """The scene of a snapshot, with nothing hidden."""
    things = snapshot.things.values()
    battle = snapshot.things[BATTLE]
    settings = scenario.settings
    if added := battle.get(AddedObjectives):
        settings = settings.with_objectives_added(added.objectives)
    return Scene(
        settings=settings,
        game_data=scenario.game_data,
        hooks=hooks_of(scenario.settings.rules),
        board=snapshot.board,
        clock=battle[Clock],
        units={thing.id: thing for thing in things if type(thing) is Unit},
        items={thing.id: thing for thing in things if type(thing) is Item},
        clouds=battle[Clouds].clouds,
        damaged=dict(battle[Ruins].damaged),
        knowledge=battle[Intelligence].teams,
        zones={zone.name: zone for zone in scenario.zones},
        preparation=scenario.preparation,
        networks=battle.get_or_default(Networks).networks,
    )
