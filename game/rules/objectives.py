"""How far each objective has got, and who leaves the map to meet one."""

from components.battlefield import ObjectiveProgress
from components.gm import Removed, Replaced
from components.identity import Departed, ItemIdentity
from components.vitals import Fallen, Life
from game.base.hexes import Hex
from game.model.scenario import Objective
from game.model.scene import Scene
from game.model.unit import Item, Unit
from game.rules.networks import is_hacked, node_behind


def subjects(scene: Scene, objective: Objective) -> list[Unit | Item]:
    """What an objective is about: whatever has its `who` as a tag, type or side, or else the natural choice.

    A hack is about the terminals.
    """
    who = objective.who
    if objective.kind == "hack":
        return [item for item in scene.items.values() if node_behind(item)]
    in_battle = [unit for unit in scene.units.values() if Replaced not in unit and Removed not in unit]
    if not who:
        return [unit for unit in in_battle if _is_natural_subject(scene, objective, unit)]
    units = [unit for unit in in_battle if _is_named_by(who, unit)]
    items = [item for item in scene.items.values() if who in (item[ItemIdentity].tag, item[ItemIdentity].type)]
    return [*units, *(item for item in items if Removed not in item)]


def _is_named_by(who: str, unit: Unit) -> bool:
    """True if a word is a unit's tag, type or side. A side's name does not take in its vehicles."""
    return who in (unit.identity.tag, unit.identity.type) or (who == unit.identity.side and not unit.type.is_vehicle)


def leaves_here(scene: Scene, unit: Unit) -> bool:
    """True if a unit leaves the map where it stands: an objective wants it out here, or it was told to leave."""
    if not unit.side or not unit.working:
        return False
    if unit.plan.leave and unit.at in scene.hexes_of(scene.settings.sides[unit.side].exit):
        return True
    for objective in scene.settings.objectives:
        if (
            objective.kind in ("escort", "escape")
            and scene.settings.team_of(objective.side) == scene.team_of(unit)
            and unit.at in scene.hexes_of(objective.zone)
            and any(subject.id == unit.id for subject in subjects(scene, objective))
        ):
            return True
    return False


def progress_of(
    scene: Scene, objective: Objective, before: ObjectiveProgress, cycle_ended: bool, time_up: bool
) -> ObjectiveProgress:
    """How far an objective has got now. Once it is met or failed, it stays so."""
    if before.state != "open":
        return before
    match objective.kind:
        case "hold":
            return _holding_progress(scene, objective, before, cycle_ended)
        case "hack":
            is_met = is_hacked(scene, objective.who, scene.settings.team_of(objective.side))
            return ObjectiveProgress(1, 1, "met") if is_met else ObjectiveProgress(0, 1)
        case "escort" | "escape" | "retrieve":
            return _delivery_progress(scene, objective)
    return _losses_progress(scene, objective, time_up)


def _holding_progress(
    scene: Scene, objective: Objective, before: ObjectiveProgress, cycle_ended: bool
) -> ObjectiveProgress:
    """A zone scores a point for each cycle that ends with it held."""
    done = before.done + 1 if cycle_ended and _is_held(scene, objective) else before.done
    needed = objective.count or 1
    return ObjectiveProgress(done, needed, "met" if done >= needed else "open")


def _losses_progress(scene: Scene, objective: Objective, time_up: bool) -> ObjectiveProgress:
    """The progress of an objective that counts the fallen: destroy, casualties or survive."""
    things = subjects(scene, objective)
    fallen = len([thing for thing in things if Fallen in thing])
    if objective.kind == "destroy":
        met = bool(things) and fallen >= (objective.count or len(things))
        return ObjectiveProgress(fallen, objective.count, "met" if met else "open")
    needed = objective.count or 1
    fallen -= len([thing for thing in things if isinstance(thing, Unit) and thing.dying])  # They may yet be saved.
    if objective.kind == "casualties":
        return ObjectiveProgress(fallen, needed, "failed" if fallen >= needed else "open")
    alive = len(things) - fallen
    if alive < needed:
        return ObjectiveProgress(alive, needed, "failed")
    return ObjectiveProgress(alive, needed, "met" if time_up else "open")


def _delivery_progress(scene: Scene, objective: Objective) -> ObjectiveProgress:
    """The progress of an objective that brings things to a zone. All but a retrieval must leave the map there."""
    things = subjects(scene, objective)
    needed = objective.count or len(things)
    must_leave = objective.kind != "retrieve"
    zone = scene.hexes_of(objective.zone)
    in_time = [thing for thing in things if not (must_leave and Life in thing and thing[Life].ended)]
    delivered = len([thing for thing in in_time if _whereabouts(scene, thing, must_leave) in zone])
    if delivered >= needed > 0:
        return ObjectiveProgress(delivered, needed, "met")
    dead = [thing for thing in things if must_leave and isinstance(thing, Unit) and thing.dead]
    return ObjectiveProgress(delivered, needed, "failed" if len(things) - len(dead) < needed else "open")


def _is_natural_subject(scene: Scene, objective: Objective, unit: Unit) -> bool:
    """With no `who`, an objective is about civilians, about enemy fighters or about the team's own, by its kind."""
    if objective.kind in ("escort", "casualties"):
        return unit.type.civilian
    if unit.type.civilian or unit.type.is_vehicle:
        return False
    own = scene.team_of(unit) == scene.settings.team_of(objective.side)
    return not own if objective.kind == "destroy" else own


def _is_held(scene: Scene, objective: Objective) -> bool:
    """True if the objective's team, and no other, has a working fighter in its zone."""
    inside = (scene.occupants[at] for at in scene.hexes_of(objective.zone) if at in scene.occupants)
    teams = {scene.team_of(unit) for unit in inside if unit.working and not unit.type.civilian}
    return teams == {scene.settings.team_of(objective.side)}


def _whereabouts(scene: Scene, thing: Unit | Item, must_leave: bool) -> Hex | None:
    """Where a thing, or whoever carries it, left the map. Unless it `must_leave`, where it is will do."""
    bearer = scene.unit(thing.carrier) or thing
    if departed := bearer.get(Departed):
        return departed.at
    return None if must_leave else bearer.place
