"""Takes a match through the lessons. Each sets its own stage, so nothing done in one can spoil the next."""

from collections.abc import Callable

from components.identity import ItemIdentity
from components.plan import Act, Plan, RelativeMove
from components.vitals import Integrity
from game.base.hexes import Hex, distance
from game.model.clock import COMMAND, in_cycle
from game.model.orders import AddItem, AddUnit, Drag, Remove, SetPlan, SetVitals
from game.model.scenario import ItemPlacement, Placement, Scenario, commando_places
from game.model.scene import View
from game.model.unit import Item, Unit
from game.rules.movement.moves import nearest_fit
from game.session.match import Match, Orders
from game.ui.tutorial.lessons import LESSONS, Lesson

PUPIL = "commandos"
ALIENS = "aliens"
PROP = "prop"
TEST = "test"
"""The tags of what a lesson brings on, and of the final test's aliens."""
ENOUGH_PU = 60
FRESH_PU = 120
NEAR_ENOUGH = 2
"""Hexes from a lesson's start beyond which the commando is carried there."""


class Course:
    """Its place is kept in the match's notes, so that a save takes it up again."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.notes = match.seating.notes
        self.places = {label.text: label.at for label in match.battle.scenario.labels if label.private}
        self._test = [place.at for place in match.battle.scenario.units if place.tag == TEST]

    @property
    def number(self) -> int:
        """The present lesson's place in LESSONS."""
        noted = self.notes.get("lesson", "")
        return min(int(noted), len(LESSONS) - 1) if noted.isdecimal() else 0

    @property
    def lesson(self) -> Lesson:
        """The present lesson."""
        return LESSONS[self.number]

    @property
    def since(self) -> int | None:
        """The number of the present lesson's first report; None until its stage is set."""
        noted = self.notes.get("since", "")
        return int(noted) if noted.isdecimal() and int(noted) <= len(self.match.battle.reports) else None

    @property
    def pupil(self) -> Unit:
        """The commando."""
        return next(unit for unit in self._table.units.values() if unit.is_cc)

    @property
    def passed(self) -> bool:
        """Whether the lesson's point has been made, or there is nothing left to make it with."""
        lesson = self.lesson
        pupil = self.pupil
        if not (lesson.ends_at or lesson.ends_on) or (lesson.ends_at and pupil.place != self.places[lesson.ends_at]):
            return False
        events = (event for report in self.match.battle.reports[self.since :] for event in report.events)
        if lesson.ends_on is None or any(isinstance(e, lesson.ends_on) and vars(e)["unit"] == pupil.id for e in events):
            return True
        return not any(isinstance(prop, Item) or (prop.standing and prop.side == ALIENS) for prop in self._props())

    def tend(self) -> None:
        """At a pause: puts a lost battle back, goes on to the next lesson, and patches the commando up."""
        battle = self.match.battle
        if battle.outcome and PUPIL not in (*battle.outcome.winners, *battle.conceded):
            self.match.take_up(self.since or 1)
            self.match.seating.rewound = False
        elif battle.outcome or battle.clock.phase != COMMAND or not self.match.waiting:
            return
        elif self.since is None:
            self.begin(self.number)
        elif self.passed:
            self.begin(self.number + 1)
        elif 2 * self.pupil.ip < self.pupil[Integrity].full or self.pupil.pu < min(self.lesson.pu or 30, 30) // 2:
            self._refit()

    def begin(self, number: int) -> None:
        """Sets the stage for a lesson. It must be a Command phase."""
        battle = self.match.battle
        lesson = LESSONS[number]
        self.notes["lesson"] = str(number)
        if not lesson.keeps_stage:
            battle.order(PUPIL, SetPlan(self.pupil.id, Plan()))
            for prop in self._props():
                if (prop.place, _type_of(prop)) not in self._cast(lesson) or (isinstance(prop, Unit) and prop.dead):
                    battle.edit(Remove(prop.id))
        start = self.places[lesson.starts_at]
        if distance(self.pupil.at, start) > NEAR_ENOUGH:
            battle.edit(Drag(self.pupil.id, nearest_fit(self._table, self.pupil, start, 4) or start))
        present = {(prop.place, _type_of(prop)) for prop in self._props()}
        for at, kind in (each for each in self._cast(lesson) if each not in present):
            if kind in self._table.game_data.items:
                battle.edit(AddItem(ItemPlacement(kind, at, tag=PROP)))
            else:
                side = "" if self._table.game_data.units[kind].civilian else ALIENS
                battle.edit(AddUnit(Placement(kind, side, at, tag=PROP)))
        waiting = (unit for unit in self._table.units.values() if unit.identity.tag == TEST)
        for unit, at in zip(waiting, self._test, strict=True) if lesson is LESSONS[-1] else ():
            battle.edit(Drag(unit.id, nearest_fit(self._table, unit, at, 6) or at))
        self._refit()
        self.notes["since"] = str(len(battle.reports))

    def thinking(self) -> Callable[[], Orders]:
        """The aliens' orders: guns stand and fire, and in the final test everything closes in."""
        view = self.match.battle.view(ALIENS)
        orders = Orders()
        for unit in view.standing if view.clock.phase == COMMAND else ():
            if unit.side == ALIENS and unit.type.weapons:
                weapon = unit.type.weapons[0]
                actions = tuple(
                    Act(in_cycle(view.game_data.weapons[weapon].phase, cycle), weapon=weapon) for cycle in (1, 2)
                )
                relative_move = RelativeMove(self.pupil.id) if unit.identity.tag == TEST else None
                orders.append((ALIENS, SetPlan(unit.id, Plan(actions, relative_move=relative_move))))
        return lambda: orders

    @property
    def _table(self) -> View:
        return self.match.battle.view(None)

    def _cast(self, lesson: Lesson) -> list[tuple[Hex, str]]:
        return [(self.places[place], kind) for kind, place in lesson.cast]

    def _props(self) -> list[Unit | Item]:
        """What the lessons have brought on that is still there."""
        units = (unit for unit in self._table.units.values() if unit.identity.tag == PROP and unit.place is not None)
        return [*units, *(item for item in self._table.items.values() if item.place or item.carrier)]

    def _refit(self) -> None:
        pupil = self.pupil
        pu = self.lesson.pu or (FRESH_PU if pupil.pu < ENOUGH_PU else pupil.pu)
        if (pupil.ip, pupil.pu) != (pupil[Integrity].full, pu):
            self.match.battle.edit(SetVitals(pupil.id, pupil[Integrity].full, pu))


def suits(scenario: Scenario) -> bool:
    """Whether a scenario has the sides and places that the lessons need, as an edited copy of ours may not."""
    places = {label.text for label in scenario.labels if label.private}
    needed = {place for lesson in LESSONS for place in (lesson.starts_at, *(place for _, place in lesson.cast))}
    needed |= {task.place for lesson in LESSONS for task in lesson.tasks if task.place}
    return needed <= places and ALIENS in scenario.settings.sides and bool(commando_places(scenario, PUPIL))


def _type_of(prop: Unit | Item) -> str:
    return prop.identity.type if isinstance(prop, Unit) else prop[ItemIdentity].type
