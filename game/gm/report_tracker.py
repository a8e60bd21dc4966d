"""Finds out which of a battle's reports an undo or a rewind has taken back."""

from game.gm.gm_session import GmSession


class ReportTracker:
    """Remembers the reports that one reader, such as a log, has seen, and compares them with the battle's."""

    def __init__(self, session: GmSession) -> None:
        self._session = session
        self._seen = list(session.battle.reports)

    def count_unchanged(self) -> int:
        """How many reports, from the first on, are the same as at the last call."""
        reports = self._session.battle.reports
        unchanged = min(len(self._seen), len(reports))
        while unchanged and self._seen[unchanged - 1] is not reports[unchanged - 1]:
            unchanged -= 1
        self._seen[unchanged:] = reports[unchanged:]
        return unchanged
