"""Takes a match through the lessons. Each sets up its own units, so nothing done in one can spoil the next."""

from components.identity import ItemIdentity
from components.plan import Plan
from components.vitals import Integrity
from game.base.hexes import Hex, distance
from game.model.clock import COMMAND
from game.model.edits import AddItem, AddUnit, Drag, Remove, SetVitals
from game.model.orders import SetPlan
from game.model.scenario import ItemPlacement, Placement, commando_places
from game.model.scene import View
from game.model.seating import TutorialProgress
from game.model.unit import Item, Unit
from game.rules.movement.moves import nearest_fit
from game.session.match import Match
from game.tutorial.aliens import ALIENS, FINAL_TEST_TAG, TutorialAliens
from game.tutorial.lessons import LESSONS, Lesson

PUPIL = "commandos"
"""The side that the person plays."""
PROP_TAG = "prop"
"""The tag of the units and items that a lesson brings on."""
ENOUGH_PU = 60
FRESH_PU = 120
"""A lesson that does not set the commando's PU gives it this much if it has less than ENOUGH_PU."""
LOW_PU = 15
"""Below this, the commando is recharged in the middle of a lesson."""
NEAR_ENOUGH = 2
"""Hexes from a lesson's start beyond which the commando is carried there."""
PUPIL_ROOM = 4
ALIEN_ROOM = 6
"""How many hexes from its place the commando, or an alien of the final test, may be put if the place is taken."""


class Course:
    """A match's progress through the lessons. That is kept in the match's seating, so a save takes it up again."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._progress = match.seating.tutorial or TutorialProgress()
        match.seating.tutorial = self._progress
        scenario = match.battle.scenario
        self.places = {label.text: label.at for label in scenario.labels if label.private}
        """The hexes that the lessons name."""
        self._final_test_places = [place.at for place in scenario.units if place.tag == FINAL_TEST_TAG]
        match.custom_players[ALIENS] = TutorialAliens(self._pupil.id)

    @property
    def number(self) -> int:
        """The present lesson's place in LESSONS."""
        return max(0, min(self._progress.lesson, len(LESSONS) - 1))

    @property
    def first_report(self) -> int | None:
        """The number of the present lesson's first report; None until the lesson has been set up."""
        number = self._progress.first_report
        return number if number is not None and 0 <= number <= len(self._match.battle.reports) else None

    @property
    def lesson(self) -> Lesson:
        """The present lesson."""
        return LESSONS[self.number]

    @property
    def is_last_lesson(self) -> bool:
        """True during the final test."""
        return self.lesson is LESSONS[-1]

    def review(self) -> None:
        """At a pause: takes a lost battle back, goes on to the next lesson, or repairs and recharges the commando."""
        match = self._match
        battle = match.battle
        if battle.outcome:
            if PUPIL not in (*battle.outcome.winners, *battle.conceded):
                match.take_up(self.first_report or 1)
                match.seating.rewound = False
            return
        if battle.clock.phase != COMMAND or not match.waiting:
            return
        if self.first_report is None:
            self.begin(self.number)
        elif self._is_passed():
            self.begin(self.number + 1)
        elif self._is_pupil_worn_out():
            self._refit_pupil()

    def begin(self, number: int) -> None:
        """Sets up a lesson. It must be a Command phase."""
        self._progress.lesson = number
        if not self.lesson.keeps_props:
            self._match.battle.order(PUPIL, SetPlan(self._pupil.id, Plan()))
            self._remove_old_props()
        start = self.places[self.lesson.starts_at]
        if distance(self._pupil.at, start) > NEAR_ENOUGH:
            self._put(self._pupil, start, PUPIL_ROOM)
        self._add_new_props()
        if self.is_last_lesson:
            aliens = [unit for unit in self._gm_view.units.values() if unit.identity.tag == FINAL_TEST_TAG]
            for alien, at in zip(aliens, self._final_test_places, strict=True):
                self._put(alien, at, ALIEN_ROOM)
        self._refit_pupil()
        self._progress.first_report = len(self._match.battle.reports)

    @property
    def _gm_view(self) -> View:
        return self._match.battle.view(None)

    @property
    def _pupil(self) -> Unit:
        """The commando."""
        return next(unit for unit in self._gm_view.units.values() if unit.type.kind == "cc")

    def _is_passed(self) -> bool:
        """True if the lesson's point has been made, or there is nothing left to make it with."""
        lesson = self.lesson
        pupil = self._pupil
        if lesson.ends_at and pupil.place != self.places[lesson.ends_at]:
            return False
        if lesson.ends_on is None:
            return bool(lesson.ends_at)
        for report in self._match.battle.reports[self.first_report :]:
            if any(isinstance(event, lesson.ends_on) and event.unit == pupil.id for event in report.events):
                return True
        return not any(isinstance(prop, Item) or (prop.standing and prop.side == ALIENS) for prop in self._props())

    def _is_pupil_worn_out(self) -> bool:
        """True below half its IP, or on low power. In a lesson that drains it, low is half of what it was left."""
        pupil = self._pupil
        low_pu = min(LOW_PU, self.lesson.pu // 2) if self.lesson.pu else LOW_PU
        return pupil.ip < pupil[Integrity].full / 2 or pupil.pu < low_pu

    def _refit_pupil(self) -> None:
        """Gives the commando its full IP, and the PU that the lesson needs."""
        pupil = self._pupil
        ip = pupil[Integrity].full
        pu = self.lesson.pu or (FRESH_PU if pupil.pu < ENOUGH_PU else pupil.pu)
        if (pupil.ip, pupil.pu) != (ip, pu):
            self._match.battle.edit(SetVitals(pupil.id, ip, pu))

    def _put(self, unit: Unit, at: Hex, room: int) -> None:
        """Moves a unit to a hex, or to the nearest within `room` hexes in which it fits."""
        self._match.battle.edit(Drag(unit.id, nearest_fit(self._gm_view, unit, at, room) or at))

    def _props(self) -> list[Unit | Item]:
        """What the lessons have brought on that is still there."""
        view = self._gm_view
        units = [unit for unit in view.units.values() if unit.identity.tag == PROP_TAG and unit.place is not None]
        items = [item for item in view.items.values() if item.place or item.carrier]
        return [*units, *items]

    def _wanted_props(self) -> list[tuple[str, Hex]]:
        """The type and hex of each unit or item that the present lesson needs."""
        return [(kind, self.places[place]) for kind, place in self.lesson.props]

    def _remove_old_props(self) -> None:
        for prop in self._props():
            is_dead = isinstance(prop, Unit) and prop.dead
            if is_dead or (_type_of(prop), prop.place) not in self._wanted_props():
                self._match.battle.edit(Remove(prop.id))

    def _add_new_props(self) -> None:
        game_data = self._gm_view.game_data
        present = {(_type_of(prop), prop.place) for prop in self._props()}
        for kind, at in self._wanted_props():
            if (kind, at) in present:
                continue
            if kind in game_data.items:
                self._match.battle.edit(AddItem(ItemPlacement(kind, at, tag=PROP_TAG)))
            else:
                side = "" if game_data.units[kind].civilian else ALIENS
                self._match.battle.edit(AddUnit(Placement(kind, side, at, tag=PROP_TAG)))


def is_tutorial(match: Match) -> bool:
    """True if a match is a tutorial with the sides and places that the lessons need, as an edited copy may not be."""
    scenario = match.battle.scenario
    if scenario.settings.mode != "tutorial" or match.people != [PUPIL] or ALIENS not in scenario.settings.sides:
        return False
    places = {label.text for label in scenario.labels if label.private}
    return all(lesson.places <= places for lesson in LESSONS) and bool(commando_places(scenario, PUPIL))


def _type_of(prop: Unit | Item) -> str:
    return prop.identity.type if isinstance(prop, Unit) else prop[ItemIdentity].type
