"""Forces a mission's result."""

from game.base.hexes import distance
from game.model.edits import Drag, Remove, SetVitals
from game.rules.objectives import subjects


def unit_named(match, name):
    return next(unit for unit in match.battle.view(None).units.values() if unit.name == name)


def down(match, *names):
    for name in names:
        assert match.battle.edit(SetVitals(unit_named(match, name).id, ip=0)) is None
    if any(unit_named(match, name).dead for name in names):
        finish(match)


def rout(match):
    """Takes every alien off the map, and puts whatever must be brought out where it belongs, which wins the mission."""
    for unit in list(match.battle.view(None).units.values()):
        if unit.type.kind == "alien":
            match.battle.edit(Remove(unit.id))
    view = match.battle.view(None)
    for objective in view.settings.objectives:
        if objective.kind in ("escort", "retrieve") and not objective.optional:
            zone = view.hexes_of(objective.zone)
            hexes = sorted(zone, key=lambda at: distance(at, zone[len(zone) // 2]))
            escort = next(unit for unit in view.standing if unit.type.kind == "cc")
            for thing in (escort, *subjects(view, objective)):
                any(match.battle.edit(Drag(thing.id, at)) is None for at in hexes)
    finish(match)


def finish(match):
    while not match.battle.outcome:
        match.step()
