"""What everyone may see when the players of all sides watch one screen together."""

from collections.abc import Container
from dataclasses import replace

from components.identity import Concealed
from game.base.ids import UnitId
from game.battle.visibility.event_fields import public_part
from game.battle.visibility.views import outside_of
from game.model.event_kinds import Audience, Event, UnitEvent
from game.model.record import SideReport
from game.model.scene import View


def spectator_view(view: View) -> View:
    """A side's view without its hidden units, and with every other unit as other teams see it."""
    present = (unit for unit in view.units.values() if unit.place is not None and Concealed not in unit)
    return view.changed(side=None, knowledge={}, units={unit.id: outside_of(unit) for unit in present})


def spectator_report(report: SideReport, hidden: Container[UnitId] = ()) -> SideReport:
    """A side's report without what only its own team learns, nor what its `hidden` units did."""
    shared = (public_part(event) for event in report.events if not _is_secret(event, hidden))
    return replace(report, events=tuple(event for event in shared if event))


def _is_secret(event: Event, hidden: Container[UnitId]) -> bool:
    if not isinstance(event, UnitEvent):
        return False
    return event.unit in hidden or event.AUDIENCE in (Audience.NOBODY, Audience.OWN_TEAM)
