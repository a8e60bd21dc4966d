"""What everyone may see when the players of all sides watch one screen together."""

from collections.abc import Container
from dataclasses import replace

from components.identity import Concealed
from game.battle.visibility.views import outside_of
from game.battle.visibility.witnessing import overheard
from game.model.events import Event, PrivateEvent, Sighted, UnitEvent
from game.model.record import SideReport
from game.model.scene import View


def spectator_view(view: View) -> View:
    """A side's view without its hidden units, and with every other unit as other teams see it."""
    present = (unit for unit in view.units.values() if unit.place is not None and Concealed not in unit)
    return replace(view, side=None, knowledge={}, units={unit.id: outside_of(unit) for unit in present})


def spectator_report(report: SideReport, hidden: Container[int] = ()) -> SideReport:
    """A side's report without what only its own team learns, nor what its `hidden` units did."""

    def secret(event: Event) -> bool:
        return isinstance(event, PrivateEvent | Sighted) or (isinstance(event, UnitEvent) and event.unit in hidden)

    return replace(report, events=tuple(map(overheard, (event for event in report.events if not secret(event)))))
