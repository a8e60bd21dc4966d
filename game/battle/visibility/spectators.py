"""What everyone may see when the players of all sides watch a battle without fog on one screen.

The spectators are treated as one more team, which has no units and sees whatever is not hidden.
"""

from components.battlefield import Knowledge
from components.identity import Concealed
from game.battle.visibility.reports import report_for_team
from game.battle.visibility.views import known_to
from game.battle.visibility.witnessing import witnessed
from game.model.record import Report, SideReport
from game.model.scene import View
from game.rules.doors import changed_doors
from game.rules.riding import is_hidden_aboard

_SPECTATORS = "(spectators)"


def spectator_view(whole: View) -> View:
    """The part of the GM's view that is no side's secret."""
    return known_to(_with_spectators(whole), _SPECTATORS)


def spectator_report(report: Report, before: View, after: View) -> SideReport:
    """The part of a report that is no side's secret, given the GM's views before and after it."""
    events = witnessed(report.events, _with_spectators(before), _with_spectators(after), _SPECTATORS)
    return report_for_team(_with_spectators(after), Report(report.clock, (), {_SPECTATORS: events}), _SPECTATORS)


def _with_spectators(whole: View) -> View:
    """The GM's view, with the spectators' knowledge in place of the teams'."""
    on_map = [unit for unit in whole.units.values() if unit.place is not None]
    known = Knowledge(
        seen=tuple(unit.id for unit in on_map if Concealed not in unit and not is_hidden_aboard(whole, unit)),
        items={item.id: item.at for item in whole.items.values() if item.place is not None and Concealed not in item},
        damaged=tuple(whole.damaged.items()),
        doors=whole.board.derived(changed_doors),
    )
    return whole.changed(knowledge={_SPECTATORS: known}, revealed=None)
