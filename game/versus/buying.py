"""The round of buying before a Versus match: whose turn it is, and the match that comes of it."""

from collections.abc import Sequence
from random import Random

from game.model.scenario import HUMAN, Scenario
from game.session.match import Match
from game.session.service import give_new_id
from game.versus.contest import with_forces
from game.versus.market import Force, Offer, random_force


class Buying:
    """Each person buys in turn, allies one after another. The computer has bought already."""

    def __init__(self, empty: Scenario, for_sale: Sequence[Offer], budget: int, seed: int) -> None:
        self.empty = empty
        self.for_sale = for_sale
        self.seed = seed
        settings = empty.settings
        self.forces = {side: Force(budget) for side in settings.sides}
        self.people = [name for name, side in settings.sides.items() if side.player == HUMAN]
        self.waiting = sorted(self.people, key=lambda side: settings.teams.index(settings.team_of(side)))
        """The people who have yet to finish. The first is buying now."""
        for side in settings.sides:
            if side not in self.people:
                self.forces[side] = random_force(for_sale, budget, Random(f"force {seed} {side}"))

    def begin_match(self, planning_seconds: int) -> Match:
        """The match between the forces. With 0 for `planning_seconds` there is no clock."""
        match = Match.begin(with_forces(self.empty, self.for_sale, list(self.forces.values()), self.seed), self.seed)
        match.seating.planning_seconds = planning_seconds
        give_new_id(match)
        return match
