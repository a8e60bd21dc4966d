"""An open war and its file: all that a screen may do to one. A mission is awarded once, whatever interrupts it.

To show a war, read `session.war`, with the help of `wording`, `consequences.threat_text`, `trips.plan_trip`,
`orders.suggested_squad` and the modules of game/campaign/force. A choice that is refused raises a BadInputError.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

from game.base.faults import BadInputError, Fault
from game.base.folders import user_folder
from game.campaign.force import education
from game.campaign.force.bases import is_at_primary
from game.campaign.war import orders, ploys, spending
from game.campaign.war.battle_report import report_of
from game.campaign.war.country import theatre_of
from game.campaign.war.missions import begin_match, slot_of
from game.campaign.war.results import apply_report
from game.campaign.war.storage import WarFile, checksum_of, load_war_file, new_tour_path, save_war_file, tour_paths
from game.campaign.war.waiting import wait_for_a_choice
from game.files.saves.storage import autosave_path, read_save
from game.files.sharing import locked, stamp_of
from game.mapgen.theatre import Theatre
from game.model.character import Character
from game.model.force import Entry, Force
from game.model.scenario import HUMAN
from game.model.war import PloyName, War
from game.session.match import Match


class WarSession:
    """Each change starts from what the file holds, and counts only once it is written. `war` is then a new object."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = stamp_of(path)
        self._file = load_war_file(path)

    @classmethod
    def create(cls, war: War) -> "WarSession":
        """Saves a war, such as one from `opening.new_war`, in the user's folder."""
        with locked("tours"):
            path = new_tour_path(war)
            save_war_file(WarFile(war), path)
        return cls(path)

    @classmethod
    def in_user_folder(cls, path: Path) -> "WarSession":
        """Opens any tour's file. One from outside the user's folder is played as a copy, which is made only once."""
        session = cls(path)
        if path.resolve().parent == user_folder("tours").resolve():
            return session
        return next((own for own in cls.readable() if own._carries_on(session)), None) or cls.create(session.war)

    @classmethod
    def readable(cls) -> Iterator["WarSession"]:
        """The user's wars that can be read, the latest played first."""
        for path in tour_paths():
            with suppress(BadInputError):
                yield cls(path)

    @property
    def war(self) -> War:
        """The war as it was last read or written. Do not change it."""
        return self._file.war

    @property
    def theatre(self) -> Theatre:
        """The war's map."""
        return theatre_of(self.war)

    @property
    def slot(self) -> str:
        """The autosave slot of the present mission's battle."""
        return slot_of(self.war)

    def refresh(self) -> None:
        """Reads the war again, if another window has written it."""
        stamp = stamp_of(self.path)
        if stamp and stamp != self._stamp:
            self._stamp = stamp
            self._file = load_war_file(self.path)

    def wait(self) -> list[Entry]:
        """Sends the squad home and lets time run until something needs the player. Returns what happened."""
        known = len(self.war.force.chronicle)
        with self._choosing() as war:
            wait_for_a_choice(war)
        return self.war.force.chronicle[known:]

    def send(self, alert_id: int, member_ids: Sequence[int], via_base: bool = False, player: str = HUMAN) -> Match:
        """Marches a squad to an alert, and returns its battle."""
        with self._choosing(can_be_taken_back=True) as war:
            orders.send_squad(war, war.alert(alert_id), member_ids, via_base)
            war.battle_mark = checksum_of(war)
            return begin_match(war, player)

    def resume(self) -> Match:
        """The battle of the mission underway as it was last saved, or from its start if it never was."""
        saved = autosave_path(self.slot)
        return Match.resume(read_save(saved)) if saved.exists() else self.restart()

    def restart(self) -> Match:
        """The battle of the mission underway from its start, for when its save cannot be read."""
        return begin_match(self.war)

    def is_underway(self, match: Match) -> bool:
        """True if `match` is the battle of the mission that is underway."""
        return bool(self.war.underway) and match.seating.tour_mission == self.slot

    def take_up(self, match: Match) -> Match:
        """The battle to play when a save of the mission underway is opened. With a single save, it is the latest."""
        return self.resume() if self.war.single_save and autosave_path(self.slot).exists() else match

    def record_result(self, match: Match) -> bool:
        """If `match` is the finished battle of the mission underway, saves its result and award and returns True.

        What came of it is then in `war.log[-1]`.
        """
        with locked("tours"):
            self._file = load_war_file(self.path)
            if not (self.is_underway(match) and match.outcome):
                return False
            saved = autosave_path(self.slot)
            changed = deepcopy(self._file)
            apply_report(changed.war, report_of(changed.war, match))
            self._save(changed)
        with suppress(OSError):
            saved.unlink()
        return True

    @property
    def can_rewind(self) -> bool:
        """True if the war can go back to just before a squad was last sent."""
        return self._file.earlier is not None

    def rewind(self) -> None:
        """Goes back to just before a squad was last sent. No save of the battle that followed will count."""
        with locked("tours"):
            self._check_unchanged()
            if self._file.earlier is None:
                return
            saved = autosave_path(self.slot)
            self._save(WarFile(replace(self._file.earlier, rewinds=self.war.rewinds + 1)))
        with suppress(OSError):
            saved.unlink()

    def train(self, member_id: int, trained: Character) -> None:
        """Saves a commando whose points have been spent, or whose name or look has changed. Augments are kept."""
        shown = self.war.force.member(member_id).character
        self.refresh()  # Points that another window has won meanwhile are kept.
        with self._choosing() as war:
            member = war.force.member(member_id)
            both = education.with_changes_since(shown, replace(trained, augments=shown.augments), member)
            if both.equipment != member.character.equipment and not is_at_primary(war.force, member):
                raise BadInputError(Fault("", member.name, "is not at the Primary", "Equipment is issued only there."))
            education.train(war.force, member, both)

    def spend_for(self, member_ids: Sequence[int]) -> None:
        """Spends some commandos' points, and credits on their augments, as a careful commander would."""
        with self._choosing() as war:
            spending.spend_for(war, [war.force.member(id) for id in member_ids])

    def change_force(self, change: Callable[[Force], object]) -> None:
        """Applies one of the functions of game/campaign/force, such as a purchase."""
        with self._choosing() as war:
            change(war.force)

    def discover(self, discovery: str) -> None:
        """Spends samples on one of the Xenospecialist's discoveries."""
        with self._choosing() as war:
            orders.discover(war, discovery)

    def use_ploy(self, name: PloyName, alert_id: int, member_ids: Sequence[int]) -> None:
        """Spends samples on a ploy for an alert and the squad that would answer it."""
        with self._choosing() as war:
            ploys.use_ploy(war, name, alert_id, member_ids)

    def _carries_on(self, other: "WarSession") -> bool:
        """True if this is the same war as another file's, or that war as it has been played on since."""
        if self.war == other.war:
            return True
        story = other.war.force.chronicle
        has_same_story = self.war.seed == other.war.seed and self.war.force.chronicle[: len(story)] == story
        return has_same_story and self.path.stat().st_mtime_ns >= other.path.stat().st_mtime_ns

    @contextmanager
    def _choosing(self, can_be_taken_back: bool = False) -> Iterator[War]:
        """Gives a copy of the war to change between battles, and saves it unless the change raises an error."""
        with locked("tours"):
            self._check_unchanged()
            if self.war.underway:
                raise BadInputError(Fault("", self.war.name, "has a mission underway", "Finish it first."))
            if self.war.ending:
                raise BadInputError(Fault("", self.war.name, "has ended its war", "Start a new tour."))
            keeps_earlier = can_be_taken_back and not self.war.single_save
            changed = WarFile(deepcopy(self.war), self.war if keeps_earlier else self._file.earlier)
            yield changed.war
            self._save(changed)

    def _check_unchanged(self) -> None:
        """Refuses a choice that was made from the war as shown, if another window has changed it since."""
        shown = self.war
        self._file = load_war_file(self.path)
        if self.war != shown:
            raise BadInputError(Fault("", shown.name, "has moved on in another window", "Look again, and choose."))

    def _save(self, content: WarFile) -> None:
        """Writes the file and, only if that succeeds, makes what it holds the session's war."""
        self._file = save_war_file(content, self.path)
        self._stamp = stamp_of(self.path)
