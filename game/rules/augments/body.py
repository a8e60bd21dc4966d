"""A body and the augments that are fitted to it: its natural scores, its Borg Index and its limit."""

import math
from dataclasses import replace
from functools import cached_property

from components.cybernetics import HIGHEST_BORG_INDEX, Fitting
from game.base.quick_dataclass import dataclass
from game.model.augment import Augment
from game.model.augmented_type import augmented_type
from game.model.definitions import GameData, UnitType

POINTS_AN_INDEX = 6
"""So many points of natural Mental and Neural together bear 1 of Borg Index."""


@dataclass(frozen=True)
class Body:
    """A unit type with its natural figures, and some augments. One that is not `limited` may go up to Index 6."""

    game_data: GameData
    natural: UnitType
    fittings: tuple[Fitting, ...]
    limited: bool = True

    @classmethod
    def of(cls, game_data: GameData, unit_type: UnitType, limited: bool = True) -> "Body":
        """The body of a unit type, with the augments that the type comes with."""
        return cls(game_data, unit_type, unit_type.augments, limited)

    @cached_property
    def augmented(self) -> UnitType:
        """Its figures with every augment."""
        return augmented_type(self.game_data, self.natural, self.fittings)

    @property
    def index(self) -> float:
        """Its Borg Index: its type's own, and the load of each augment."""
        return round(self.natural.borg_index + sum(map(self.load_of, self.fittings)), 2)

    @property
    def index_limit(self) -> float:
        """The highest Borg Index that it can bear."""
        if not self.limited:
            return HIGHEST_BORG_INDEX
        points = self.natural_score("mental") + self.natural_score("neural")
        return min(HIGHEST_BORG_INDEX, points / POINTS_AN_INDEX)

    def augment_of(self, fitting: Fitting) -> Augment:
        """A fitting's entry in the catalogue."""
        return self.game_data.augments[fitting.id]

    def load_of(self, fitting: Fitting) -> float:
        """What a fitting adds to the Borg Index."""
        if fitting.biological:
            return 0
        augment = self.augment_of(fitting)
        return augment.load * math.ceil(fitting.level / augment.levels_a_load)

    def natural_score(self, stat: str) -> int:
        """A stat with what biological augments add. A commando's Physical is without what its cyborg body adds."""
        score: int = getattr(self.natural, stat)
        if stat == "physical" and self.natural.natural_physical is not None:
            score = self.natural.natural_physical
        return score + self._points_added(stat, biological=True)

    def artificial_points(self, stat: str) -> int:
        """What artificial augments add to a stat."""
        return self._points_added(stat, biological=False)

    def in_place_of(self, fitting: Fitting) -> Fitting | None:
        """The fitted augment that `fitting` would replace, if there is one."""
        return next((each for each in self.fittings if self.place_of(each) == self.place_of(fitting)), None)

    def place_of(self, fitting: Fitting) -> tuple[object, ...]:
        """What no two fittings may share. A stat can be raised both ways, and a kind of module can hold two Fields."""
        augment = self.augment_of(fitting)
        if augment.pricing == "stat":
            return fitting.id, fitting.biological
        if augment.holds and not augment.trait:
            return fitting.id, *sorted({skill // 10 for skill in fitting.skills})
        return (fitting.id,)

    def with_fitted(self, fitting: Fitting) -> "Body":
        """A copy with an augment added, or put in place of another version of itself. It may break a limit."""
        old = self.in_place_of(fitting)
        if old is None:
            return replace(self, fittings=(*self.fittings, fitting))
        return replace(self, fittings=tuple(fitting if each == old else each for each in self.fittings))

    def without(self, fitting: Fitting) -> "Body":
        """A copy with an augment taken out. It may break a limit."""
        return replace(self, fittings=tuple(each for each in self.fittings if each != fitting))

    def _points_added(self, stat: str, biological: bool) -> int:
        points = 0
        for fitting in self.fittings:
            raises = {str(name): each for name, each in self.augment_of(fitting).raises.items()}
            if fitting.biological == biological:
                points += raises.get(stat, 0) * fitting.level
        return points
