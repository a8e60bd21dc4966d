"""Puts a scenario's units and items into a new world."""

from components.battlefield import (
    BRIEFING_TURN,
    Clock,
    Clouds,
    Intelligence,
    Knowledge,
    ObjectiveProgress,
    Ruins,
    Scoreboard,
)
from components.capabilities import LeadsCivilians
from components.identity import Concealed
from components.networks import Networks
from game.base.ids import BATTLE, UnitId
from game.model.record import Snapshot
from game.model.scenario import Scenario
from game.model.unit import Thing
from game.rules import networks
from game.world import World
from systems.knowledge import ghost_of, learn
from systems.objectives import score_objectives
from systems.riding import add_units_and_riders
from systems.spawning import add_item


def empty_field(scenario: Scenario) -> Snapshot:
    """The battle before anything is on the map."""
    settings = scenario.settings
    scoreboard = Scoreboard(tuple(ObjectiveProgress() for _ in settings.objectives))
    intelligence = Intelligence({team: Knowledge() for team in settings.teams})
    battle = Thing(BATTLE, [Clock(), Clouds(), Ruins(), scoreboard, intelligence])
    if scenario.networks and networks.SWITCH in settings.rules:
        battle = battle.having(Networks(scenario.networks))
    return Snapshot({BATTLE: battle}, scenario.board)


def set_up(world: World, scenario: Scenario) -> None:
    """Places everything, and tells each team what it knows from its briefing. Nobody sees until deployment ends."""
    placements = dict(zip(add_units_and_riders(world, scenario.units), scenario.units, strict=True))
    for item in scenario.items:
        add_item(world, item)
    for team in scenario.settings.teams:
        _brief(world, team, known_to_all={id for id, place in placements.items() if place.known})
    score_objectives(world)


def _brief(world: World, team: str, known_to_all: set[UnitId]) -> None:
    """Tells a team where the items are, and the units that all know of. A team that can lead civilians knows theirs."""
    scene = world.scene
    leads_civilians = any(scene.team_of(unit) == team for unit in world.units_with(LeadsCivilians))
    ghosts = []
    for unit in scene.standing:
        known = unit.id in known_to_all or (leads_civilians and unit.type.civilian)
        if known and scene.team_of(unit) != team and Concealed not in unit and unit.vehicle is None:
            ghosts.append(ghost_of(unit, BRIEFING_TURN))
    items = {item.id: item.at for item in scene.items.values() if item.place is not None and Concealed not in item}
    learn(world, team, items=items, ghosts=tuple(ghosts))
