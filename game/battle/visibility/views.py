"""Builds each side's view. A foreign unit shows only the components whose classes say that they are public."""

from collections.abc import Container
from dataclasses import fields, replace

from components.battlefield import Ghost, Knowledge, Outcome, Scoreboard
from components.conditions import Affliction, Afflictions
from components.gm import Adjusted, FollowingFog, PaintedFog
from components.identity import Buried, Carried, Concealed, ItemIdentity
from components.movement import Position
from components.vitals import Armament
from game.base.ids import BATTLE, EntityId, UnitId
from game.battle.scenes import scene_of
from game.battle.visibility.disguises import as_it_seems
from game.battle.visibility.messages import messages_to
from game.battle.visibility.table_fog import through_paint, without_covered_marks
from game.battle.visibility.waves import waves_against
from game.model.record import Snapshot
from game.model.scenario import Scenario, Zone
from game.model.scene import Scene, View
from game.model.unit import Item, Thing, Unit, public_identity
from game.rules.disclosure import with_disclosures
from game.rules.doors import board_as_known
from game.rules.networks import networks_known_to

_SCENE_FIELDS = [field.name for field in fields(Scene)]


def view_of(scenario: Scenario, snapshot: Snapshot, side: str | None, on_show: bool = False) -> View:
    """What `side` knows or, with None, the GM's view of everything.

    A view that is `on_show` at a GM's table follows any fog that the GM has chosen, in place of the rules' fog.
    """
    return view_of_scene(scenario, scene_of(scenario, snapshot), snapshot.things[BATTLE], side, on_show)


def view_of_scene(scenario: Scenario, scene: Scene, battle: Thing, side: str | None, on_show: bool = False) -> View:
    """The same as `view_of`, given a moment's scene with nothing hidden, and the entity that stands for its battle."""
    has_gms_fog = on_show or side is None
    painted = battle.get(PaintedFog) if has_gms_fog else None
    whole = View(
        **{name: getattr(scene, name) for name in _SCENE_FIELDS},
        side=side,
        ghosts=(),
        labels=scenario.labels,
        objective_progress=battle[Scoreboard].objectives,
        outcome=battle.get(Outcome),
        revealed=painted.revealed if painted else None,
        following_fog=battle.get(FollowingFog) if has_gms_fog else None,
        walking_out=battle[Scoreboard].walking_out,
        messages=messages_to(scenario, battle, side),
    )
    if side is None:
        return whole
    team = scenario.settings.team_of(side)
    return without_covered_marks(known_to(through_paint(whole, team), team))


def outside_of(unit: Unit, number: int, in_view: Container[UnitId]) -> Unit:
    """A unit as other teams see it. They see its weapons, but not how many rounds it has fired."""
    armament = unit[Armament]
    public = [component for component in unit.components.values() if component.PUBLIC]
    in_part = (public_identity(unit.identity, number), Armament(armament.weapons, armament.failed))
    afflictions = Afflictions(tuple(_without_unseen_source(each, in_view) for each in unit.afflictions))
    return unit.having_only([*public, *in_part, afflictions])


def _without_unseen_source(affliction: Affliction, in_view: Container[UnitId]) -> Affliction:
    """A condition that does not name the unit that caused it, unless that unit is in view."""
    if affliction.source is None or affliction.source in in_view:
        return affliction
    return replace(affliction, source=None)


def _without_reason(unit: Unit) -> Unit:
    """A unit without the GM's reason for its modifier, which no player is told."""
    adjusted = unit.get(Adjusted)
    return unit.having(Adjusted(adjusted.dv, adjusted.to_hit)) if adjusted and adjusted.label else unit


def known_to(whole: View, team: str) -> View:
    """The part of the GM's view that a team knows. Each field is named, so that a new one cannot slip through."""
    known = whole.knowledge[team]
    own = {unit.id for unit in whole.units.values() if whole.team_of(unit) == team}
    in_view = own.union(known.seen)
    units = {}
    for unit in whole.units.values():
        if unit.id in own:
            units[unit.id] = _without_reason(unit)
        elif unit.id in in_view:
            seeming = as_it_seems(whole, _without_reason(unit))
            outside = outside_of(seeming, known.numbers.get(unit.id, 0), in_view)
            units[unit.id] = with_disclosures(whole, team, seeming, outside)
    items = _items_known(whole, team, known, units)
    return View(
        settings=whole.settings.known_to(team),
        game_data=whole.game_data,
        hooks=whole.hooks,
        board=board_as_known(whole.board, known.doors),
        clock=whole.clock,
        units=units,
        items=items,
        clouds=whole.clouds,
        damaged=dict(known.damaged),
        knowledge={team: known},
        zones=_zones_known_to(whole, team),
        side=whole.side,
        ghosts=tuple(_numbered(ghost, known) for ghost in known.ghosts if ghost.unit not in units),
        labels=tuple(label for label in whole.labels if not label.private),
        objective_progress=whole.objective_progress,
        outcome=whole.outcome,
        revealed=whole.revealed,
        lit=whole.lit,
        waves=waves_against(whole, team),
        walking_out=whole.walking_out,
        messages=whole.messages,
        networks=networks_known_to(whole, team, items.values()),
    )


def _numbered(ghost: Ghost, known: Knowledge) -> Ghost:
    """A last sighting, with the team's number for its unit."""
    number = known.numbers.get(ghost.unit)
    return replace(ghost, identity=public_identity(ghost.identity, number)) if number else ghost


def _zones_known_to(whole: View, team: str) -> dict[str, Zone]:
    """A private zone is shown all the same to those who must use it, and to everyone if an objective names it."""
    settings = whole.settings
    needed = {objective.zone for objective in settings.objectives}
    for name, side in settings.sides.items():
        if settings.team_of(name) == team:
            needed.update((side.deploy, side.exit))
    return {name: Zone(name, zone.hexes) for name, zone in whole.zones.items() if name in needed or not zone.private}


def _items_known(whole: View, team: str, known: Knowledge, units: dict[UnitId, Unit]) -> dict[EntityId, Item]:
    """The items that `units` carry openly, those that the team has buried, and the rest as last seen."""
    items = {}
    for item in whole.items.values():
        if item.carrier in units and Concealed not in item:
            items[item.id] = item.having_only([item[ItemIdentity], item[Carried]])
        elif Buried in item and not whole.is_buried_from(item, team):
            items[item.id] = item
        elif item.id in known.items:
            items[item.id] = item.having_only([item[ItemIdentity], Position(known.items[item.id])])
    return items
