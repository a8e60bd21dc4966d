"""The two things that a table can do when its map has been edited: start afresh, or carry on."""

from copy import deepcopy

from game.base.seeds import fresh_seed
from game.battle.battle import Battle
from game.gm.carrying_on import can_carry_on, carried_on
from game.gm.fog_and_hiding import fog_like
from game.gm.gm_session import GmSession
from game.model.scenario import Scenario


class MapChange:
    """An edited scenario, offered to a table. If it `has_set_up`, it was given what had been added at the table."""

    def __init__(self, table: GmSession, edited: Scenario, *, has_set_up: bool) -> None:
        self._table = table
        self._edited = edited
        self._carried: Battle | None = None
        if table.has_history and can_carry_on(table.battle, edited):
            self._carried = carried_on(table.battle, edited, has_set_up=has_set_up)

    @property
    def can_carry_on(self) -> bool:
        """True if there is a battle so far, and it fits on the edited map."""
        return self._carried is not None

    @property
    def keeps_log(self) -> bool:
        """True if carrying on keeps all that has happened, because it would have gone the same way on this map."""
        journal = self._table.battle.journal
        return self._carried is not None and self._carried.journal[: len(journal)] == journal

    def start_afresh(self) -> GmSession:
        """A new table at the edited scenario's set-up, with the old one's fog and choices."""
        return self._with_old_fog(self._new_table())

    def carry_on(self) -> GmSession:
        """The battle as it stands, on the edited map: at the same table if that `keeps_log`, or else at a new one."""
        assert self._carried
        old = self._table
        if self.keeps_log:
            old.carry_on(self._carried)
            return old
        table = self._new_table()
        table.match.seating.players = dict(old.players)
        table.pause = old.pause
        table.carry_on(self._carried)
        return self._with_old_fog(table)

    def _new_table(self) -> GmSession:
        return GmSession.begin(self._edited, fresh_seed(), deepcopy(self._table.match.seating.table))

    def _with_old_fog(self, table: GmSession) -> GmSession:
        table.edit(*fog_like(self._table.view, table.view))
        return table
