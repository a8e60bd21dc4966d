"""Runs a tour of duty, saving it at every step. A mission is awarded once, whatever interrupts it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

from game.base.faults import BadInputError, Fault
from game.campaign.tour_missions import make_itinerary, mission_seed, scenario_for, squad_side
from game.files.handbook import handbook
from game.files.saves.storage import autosave_path, read_save
from game.files.sharing import locked, stamp_of
from game.files.tours import load_tour, new_tour_path, save_tour
from game.model.character import Character
from game.model.scenario import HUMAN
from game.model.tour import SMALLEST_SQUAD, Mission, SquadMember, Tour
from game.rules.characters.carry_over import with_full_ip_and_pu
from game.rules.characters.merging import merged
from game.rules.characters.mission_results import member_type_id, tour_after_mission
from game.rules.characters.random_builds import recruit_from
from game.session.match import Match
from game.session.service import with_battle_entered

_FILLER_BUILDS = (0, 1, 3)
"""For each place in a squad that is too small, the index of the ready-made build that fills it."""


class TourSession:
    """An open tour and its file. Each change starts from what the file holds, and counts only once it is written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = stamp_of(path)
        self.tour = load_tour(path)

    @classmethod
    def create(cls, characters: Sequence[Character], seed: int) -> "TourSession":
        """Saves a new tour with repaired and recharged copies of `characters`, adding recruits if they are too few."""
        book = handbook()
        dice = Random(seed)
        squad = [with_full_ip_and_pu(character) for character in characters]
        for build in _FILLER_BUILDS[len(squad) : SMALLEST_SQUAD]:
            squad.append(recruit_from(book, book.builds[build], squad, dice))
        members = tuple(SquadMember(character) for character in squad)
        tour = Tour(f"{squad[0].name}’s squad", seed, members, make_itinerary(dice))
        with locked("tours"):
            path = new_tour_path(tour)
            save_tour(tour, path)
        return cls(path)

    @property
    def slot(self) -> str:
        """The autosave slot of the present mission's battle."""
        return f"tour-{self.tour.seed}-{len(self.tour.log) + 1}"

    def refresh(self) -> None:
        """Reads the tour again, if another window has written it."""
        stamp = stamp_of(self.path)
        if stamp and stamp != self._stamp:
            self._stamp = stamp
            self.tour = load_tour(self.path)

    def change(self, **changes: object) -> None:
        """Sets some of the tour's fields, and saves it."""
        with locked("tours"):
            self._save(replace(load_tour(self.path), **changes))  # type: ignore[arg-type]

    def replace_character(self, index: int, character: Character) -> None:
        """Replaces the character of the squad member at `index`, as after training. Points won meanwhile are kept."""
        with locked("tours"):
            tour = load_tour(self.path)
            squad = list(tour.squad)
            both = merged(self.tour.squad[index].character, character, squad[index].character)
            if both is None:
                problem = "has been trained in another window since this was opened"
                raise BadInputError(Fault("", character.name, problem, "Go back to the base to see the new record."))
            squad[index] = replace(squad[index], character=both)
            self._save(replace(tour, squad=tuple(squad)))

    def extend(self) -> None:
        """Adds another round of missions to the itinerary, and saves the tour."""
        more_missions = make_itinerary(Random(mission_seed(self.tour)))
        self._change_unless_moved_on(itinerary=self.tour.itinerary + more_missions)

    def launch(self, mission: Mission, player: str = HUMAN) -> Match:
        """Marks a mission as underway, and returns its match with `player` commanding the squad."""
        scenario = scenario_for(self.tour, mission)
        match = Match.begin(scenario, mission_seed(self.tour), {squad_side(scenario): player})
        match.seating.tour_mission = self.slot
        self._change_unless_moved_on(underway=mission)
        return match

    def resume(self) -> Match:
        """Returns the match of the mission underway as it was last saved, or from its start if it never was."""
        assert self.tour.underway
        saved = autosave_path(self.slot)
        return Match.resume(read_save(saved)) if saved.exists() else self.launch(self.tour.underway)

    def is_underway(self, match: Match) -> bool:
        """True if `match` is the battle of the mission that is underway."""
        return bool(self.tour.underway) and match.seating.tour_mission == self.slot

    def record_result(self, match: Match) -> bool:
        """If `match` is the finished battle of the mission underway, saves its result and award and returns True."""
        with locked("tours"):
            self.tour = load_tour(self.path)
            if not (self.is_underway(match) and match.battle.outcome):
                return False
            battle = match.battle
            saved = autosave_path(self.slot)
            tour = _with_service_entered(self.tour, match)
            self._save(tour_after_mission(handbook(), tour, battle.view(None), squad_side(battle.scenario)))
        with suppress(OSError):
            saved.unlink()
        return True

    def _change_unless_moved_on(self, **changes: object) -> None:
        """Like `change`, for a step that was chosen from the tour as shown, and is wrong for any other."""
        with locked("tours"):
            shown = self.tour
            self.tour = load_tour(self.path)
            if self.tour != shown:
                raise BadInputError(Fault("", shown.name, "has moved on in another window", "Look again, and choose."))
            self._save(replace(shown, **changes))  # type: ignore[arg-type]

    def _save(self, tour: Tour) -> None:
        """Writes `tour` to the file and, only if that succeeds, makes it the session's tour."""
        save_tour(tour, self.path)
        self.tour = load_tour(self.path)


def _with_service_entered(tour: Tour, match: Match) -> Tour:
    """A copy of `tour` with a finished mission in the service record of each member who was sent on it."""
    assert match.outcome
    units = {unit.identity.type: unit for unit in match.battle.view(None).units.values()}
    squad = []
    for index, member in enumerate(tour.squad):
        unit = units.get(member_type_id(index))
        if unit and not member.missing:
            character = with_battle_entered(member.character, match, unit, match.outcome.winners)
            member = replace(member, character=character)
        squad.append(member)
    return replace(tour, squad=tuple(squad))
