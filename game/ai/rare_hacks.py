"""The operations in a network that seldom pay: locking a door on the enemy, mending early and handing data over."""

from collections.abc import Iterator
from dataclasses import replace

from components.networks import Asset, Operation, Verb
from game.base.hexes import Hex
from game.model.scene import View
from game.model.unit import Unit
from game.planning.hacking import hack_forecast
from game.rules.doors import door_at
from game.rules.guesses import unit_from_ghost
from game.rules.movement.gait import gait_of_type
from game.rules.movement.pathfinding import find_path
from game.rules.objectives import subjects
from systems.optional.cyberspace.figures import FULL_SPEED
from systems.optional.cyberspace.hacker import Hacker, hacker_of


def doors_to_lock(view: View, hacker: Hacker) -> Iterator[Asset]:
    """The network's doors that an enemy must pass to reach a hacker, and that its own team has no need to pass."""
    unit = hacker.unit
    for door in hacker.network.assets:
        if door.kind != "door" or door.at is None or door_at(view.board, door.at) not in ("open", "shut"):
            continue
        known = (*view.standing, *(unit_from_ghost(view, ghost) for ghost in view.ghosts))
        # A bigger unit breaks any door that it walks into.
        enemies = [other.at for other in known if view.hostile(other, unit) and not other.radius]
        if _lies_between(view, unit, door.at, enemies) and not _lies_between(view, unit, door.at, _needed(view, unit)):
            yield door


def _needed(view: View, unit: Unit) -> list[Hex]:
    """The places to which a unit's team must keep a way: where its units are, and what its objectives name."""
    team = view.team_of(unit)
    places = [other.at for other in view.standing if view.team_of(other) == team]
    for objective in view.settings.objectives:
        if view.settings.team_of(objective.side) == team:
            places += view.hexes_of(objective.zone)[:1]
            places += [thing.at for thing in subjects(view, objective) if thing.place is not None]
    return places


def _lies_between(view: View, unit: Unit, door: Hex, places: list[Hex]) -> bool:
    """True if a unit's shortest walk to any of some places goes through a door."""
    gait = gait_of_type(unit.type, view.board)
    return any(door in find_path(view.board, gait, unit.at, place) for place in places)


def with_quicker_operations(view: View, unit: Unit) -> Unit:
    """A unit that is jacked in, with its operations changed if mending or handing over gets them done sooner."""
    hacker = hacker_of(view, unit)
    if hacker is None or hacker.speed == FULL_SPEED or hacker.guards_of(hacker.here):
        return unit
    operations = unit.plan.hack
    mend = Operation(Verb.MEND)
    if mend not in operations and _phases_saved_by_mending(view, hacker) > 0:
        return unit.having(replace(unit.plan, hack=(mend, *operations)))
    handing = (Operation(Verb.HAND_OVER, data.id) for data in hacker.data if _is_quicker_with_mate(hacker, data))
    return unit.having(replace(unit.plan, hack=(*handing, *operations)))


def _phases_saved_by_mending(view: View, hacker: Hacker) -> float:
    """The phases that a hacker can expect to save on its operations by mending first, less those of the mending."""
    check = hacker.check_for(Operation(Verb.MEND))
    if check is None or not hacker.avatar.damage:
        return 0
    phases = sum(len(each.phases) for each in hack_forecast(view, hacker.unit).operations)
    saved = phases * (1 - hacker.speed / hacker.changed(damage=0).speed)
    return check.chance * saved - hacker.effort_for(Operation(Verb.MEND)) / hacker.speed


def _is_quicker_with_mate(hacker: Hacker, data: Asset) -> bool:
    """True if the mate who would be handed some data could carry it at twice the hacker's speed or more."""
    mate = next((each for each in hacker.mates if each.has_room_for(data)), None)
    return mate is not None and mate.changed(carrying=(*mate.avatar.carrying, data.id)).speed >= 2 * hacker.speed
