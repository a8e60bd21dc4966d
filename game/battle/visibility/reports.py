"""A report as one side may read it: the events that its team witnessed, and the names of what they mention."""

from collections.abc import Mapping
from itertools import groupby

from game.base.ids import UnitId
from game.battle.visibility.event_fields import ids_in
from game.model.event_kinds import Event
from game.model.events import Ended, ObjectiveAdded, ObjectiveChanged, Sighted
from game.model.record import Report, SideReport
from game.model.scene import Scene
from game.model.unit import public_identity
from game.rules.disguise import apparent_identity


def report_for(scene: Scene, report: Report, side: str | None) -> SideReport:
    """A side's part of a report or, with None, all of it. `scene` is any that holds every unit and item named."""
    return report_for_team(scene, report, None if side is None else scene.settings.team_of(side))


def report_for_team(scene: Scene, report: Report, team: str | None) -> SideReport:
    """A team's part of a report or, with None, all of it."""
    numbers = {} if team is None else scene.knowledge[team].numbers
    events = report.events if team is None else _with_sightings_in_order(report.witnessed[team], numbers)
    cast = {}
    props = {}
    for id in sorted({id for event in events for id in ids_in(event)}):
        if unit := scene.unit(id):
            own = team is None or team == scene.settings.team_of(unit.identity.side)
            cast[unit.id] = unit.identity if own else public_identity(apparent_identity(unit), numbers.get(unit.id, 0))
        elif id in scene.items:
            props[id] = scene.items[id].name
    names_an_objective = any(isinstance(event, ObjectiveAdded | ObjectiveChanged | Ended) for event in events)
    objectives = scene.settings.objectives if names_an_objective else ()
    return SideReport(report.clock, events, cast, props, whole=team is None, objectives=objectives)


def _with_sightings_in_order(events: tuple[Event, ...], numbers: Mapping[UnitId, int]) -> tuple[Event, ...]:
    """Some events, with the enemies that came into view together in the order of a team's `numbers` for them."""
    ordered: list[Event] = []
    for _, group in groupby(events, type):
        ordered += sorted(group, key=lambda event: numbers.get(event.unit, 0) if isinstance(event, Sighted) else 0)
    return tuple(ordered)
