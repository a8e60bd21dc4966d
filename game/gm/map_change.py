"""The GM's two choices once the map has been edited: start afresh, or carry the battle on."""

from copy import deepcopy

from game.base.hex_set import NO_HEXES
from game.base.seeds import fresh_seed
from game.battle.battle import Battle
from game.gm.carrying_on import battle_on_edited_map, has_same_hexes
from game.gm.fog_and_hiding import edits_to_copy_fog
from game.gm.gm_session import GmSession
from game.gm.notes import notes_after_editing
from game.model.edits import PaintFog
from game.model.scenario import Scenario


class MapChange:
    """An edited scenario that the GM has yet to accept. Nothing changes until `start_afresh` or `carry_on` is called.

    `includes_set_up` is True if the units and items that the GM added during set-up were copied into `edited`.
    `is_shifted` is True if resizing has renumbered the hexes, which it can do without changing the map's size.
    """

    def __init__(
        self, session: GmSession, edited: Scenario, *, includes_set_up: bool, is_shifted: bool = False
    ) -> None:
        self._has_same_hexes = has_same_hexes(session.battle, edited) and not is_shifted
        self._session = session
        self._edited = edited
        self._came_from_editor = includes_set_up
        self._moved_battle: Battle | None = None
        """The battle so far on the edited map; None if it has not begun or does not fit."""
        if session.has_history and self._has_same_hexes:
            self._moved_battle = battle_on_edited_map(session.battle, edited, includes_set_up=includes_set_up)

    @property
    def can_carry_on(self) -> bool:
        """True if there is a battle so far, and it fits on the edited map."""
        return self._moved_battle is not None

    @property
    def keeps_log(self) -> bool:
        """True if carrying on keeps all that has happened, because it would have gone the same way on this map."""
        journal = self._session.battle.journal
        return self._moved_battle is not None and self._moved_battle.journal[: len(journal)] == journal

    def start_afresh(self, *, is_another_map: bool = False) -> GmSession:
        """Returns a new session at the edited scenario's set-up, with the old one's fog and table settings.

        On another map, or one that was resized, painted fog covers everything: its holes were made for the old one.
        """
        session = self._new_session()
        session.stops = ()  # The party that came here is in the old battle, and can leave only from there.
        session.party_battle_id = ""
        old = self._session
        self._hand_notes_to(session, same_units=False)
        if not is_another_map and self._has_same_hexes:
            self._copy_fog_to(session)
        elif old.view.revealed is not None:
            session.edit(PaintFog(NO_HEXES, True))
        return session

    def carry_on(self) -> GmSession:
        """Moves the battle to the edited map. Returns the same session if that `keeps_log`, or else a new one."""
        assert self._moved_battle
        old = self._session
        if self.keeps_log:
            self._hand_notes_to(old, same_units=True)
            old.replace_battle(self._moved_battle)
            return old
        session = self._new_session()
        session.match.seating.players = dict(old.players)
        session.match.seating.battle_id = old.match.seating.battle_id
        session.pause = old.pause
        self._hand_notes_to(session, same_units=True)
        session.commando_files.update(old.commando_files)
        session.replace_battle(self._moved_battle)
        self._copy_fog_to(session)
        return session

    def _new_session(self) -> GmSession:
        state = deepcopy(self._session.match.seating.table)
        if state and self._edited.board != self._session.battle.scenario.board:
            state.painting = None  # Its holes could give away new ground.
        return GmSession.begin(self._edited, fresh_seed(), state)

    def _hand_notes_to(self, session: GmSession, *, same_units: bool) -> None:
        """Lets the editor's notes take the place of the table's, which it was given when it opened."""
        state = session.match.seating.table
        if state and self._came_from_editor:
            state.notes = notes_after_editing(self._session, self._edited, same_units=same_units)

    def _copy_fog_to(self, session: GmSession) -> None:
        session.edit(*edits_to_copy_fog(self._session.view, session.view))
