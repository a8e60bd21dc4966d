"""Runs a tour of duty, saving it at every step. A mission is awarded once, whatever interrupts it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

from game.campaign.tour_missions import itinerary, mission_seed, own_side, scenario_for
from game.files.handbook import handbook
from game.files.saves.storage import autosave_path, read_save
from game.files.tours import load_tour, new_tour_path, save_tour
from game.model.character import Character
from game.model.scenario import HUMAN
from game.model.tour import SMALLEST_SQUAD, Member, Mission, Tour
from game.rules.characters.building import fresh_name
from game.rules.characters.figures import restored
from game.rules.characters.missions import settled
from game.session.match import Match

_FILLERS = (0, 1, 3)
"""The ready-made builds that make up a short squad."""


class TourSession:
    """A tour and its file. Each change starts from the file, and holds only once it is written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.tour = load_tour(path)

    @classmethod
    def sign_on(cls, characters: Sequence[Character], seed: int) -> "TourSession":
        """Starts a tour with copies of `characters`, repaired and recharged, and recruits to make up the squad."""
        book = handbook()
        dice = Random(seed)
        squad = list(map(restored, characters))
        for build in _FILLERS[len(squad) : SMALLEST_SQUAD]:
            squad.append(replace(book.builds[build], name=fresh_name(book, squad, dice)))
        tour = Tour(f"{squad[0].name}’s squad", seed, tuple(map(Member, squad)), itinerary(dice))
        save_tour(tour, path := new_tour_path(tour))
        return cls(path)

    @property
    def slot(self) -> str:
        """The autosave slot of the present mission's battle."""
        return f"tour-{self.tour.seed}-{len(self.tour.log) + 1}"

    def change(self, **changes: object) -> None:
        """Changes some of the tour's fields."""
        self._keep(replace(load_tour(self.path), **changes))  # type: ignore[arg-type]

    def train(self, number: int, character: Character) -> None:
        """Puts a member back in the squad with points spent."""
        squad = list(self.tour.squad)
        squad[number] = replace(squad[number], character=character)
        self.change(squad=tuple(squad))

    def extend(self) -> None:
        """Signs the same squad on for another round of missions."""
        self.change(itinerary=self.tour.itinerary + itinerary(Random(mission_seed(self.tour))))

    def launch(self, mission: Mission, player: str = HUMAN) -> Match:
        """The start of a mission, which is underway from now on."""
        scenario = scenario_for(self.tour, mission)
        match = Match.begin(scenario, mission_seed(self.tour), {own_side(scenario): player})
        match.seating.notes |= {"tour": self.path.name, "mission": self.slot}
        self.change(underway=mission)
        return match

    def resume(self) -> Match:
        """The mission underway, as it was last saved, or from its start if it never was."""
        assert self.tour.underway
        saved = autosave_path(self.slot)
        return Match.resume(read_save(saved)) if saved.exists() else self.launch(self.tour.underway)

    def owns(self, match: Match) -> bool:
        """Whether a match is the mission that is underway."""
        return bool(self.tour.underway) and match.seating.notes.get("mission") == self.slot

    def settle(self, match: Match) -> bool:
        """Awards the mission underway if `match` is its finished battle, and says whether it did."""
        self.tour = load_tour(self.path)
        if not (self.owns(match) and match.battle.outcome):
            return False
        battle = match.battle
        saved = autosave_path(self.slot)
        self._keep(settled(handbook(), self.tour, battle.view(None), own_side(battle.scenario)))
        with suppress(OSError):
            saved.unlink()
        return True

    def _keep(self, tour: Tour) -> None:
        save_tour(tour, self.path)
        self.tour = tour
