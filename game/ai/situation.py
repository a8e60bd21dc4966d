"""What the computer reads from a side's view: its friends, its enemies, the objectives and the time left."""

from dataclasses import field

from components.battlefield import ObjectiveProgress
from components.capabilities import LeadsCivilians
from components.conditions import Condition
from components.duty import Duty
from game.ai.difficulty import Difficulty
from game.base.caches import cached_property
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.model.scenario import Objective
from game.model.scene import View
from game.model.unit import Item, Unit, footprint_at
from game.rules.guesses import unit_from_ghost
from game.rules.objectives import subjects
from game.rules.sight.unit_sight import sees_hex

_TURNS_ASSUMED_UNMOVED = 1
"""For this many turns, an enemy that has left sight is assumed to be where it was last seen."""
_TURNS_PLANNED_WITHOUT_LIMIT = 8
"""The turns assumed to be left at a GM's table, where a battle has no turn limit."""


@dataclass
class Enemy:
    """An enemy unit that is in sight, or was a moment ago."""

    unit: Unit
    in_sight: bool
    predicted_places: dict[int, Hex] = field(default_factory=dict)
    """Where it is expected to be at the start of each phase. Empty unless the computer looks ahead."""


class Situation:
    """What one call of the computer knows, and what the units that it has planned so far are going to do."""

    def __init__(self, view: View, difficulty: Difficulty, side: str) -> None:
        settings = view.settings
        self.view = view
        self.board = view.board
        self.difficulty = difficulty
        self.side = side
        self.team = settings.team_of(side)
        self.next_phase = max(1, view.clock.phase)
        """The first phase in which a unit can still move or act."""
        if settings.mode == "table":
            self.turns_left = _TURNS_PLANNED_WITHOUT_LIMIT
        else:
            self.turns_left = max(1, settings.turn_limit - view.clock.turn + 1)
        self.friends = [unit for unit in view.standing if view.team_of(unit) == self.team]
        """The standing units of the whole team."""
        self.squad = [unit for unit in self.friends if unit.side == side and _is_at_hand(unit)]
        """The friends that can take this side's orders, but for those who wait, guard or patrol."""
        self.remembered = {ghost.unit: unit_from_ghost(view, ghost) for ghost in view.ghosts}
        """Units that are out of sight, placed where they were last seen and assumed to be unhurt."""
        self.turn_last_seen = {ghost.unit: ghost.turn for ghost in view.ghosts}
        self.view_with_remembered = view.with_units(self.remembered.values()) if self.remembered else view
        self._subjects: dict[object, list[Unit | Item]] = {}

        self.planned_ends: dict[UnitId, Hex] = {}
        """Where each friend that already has a route will end the turn."""
        self.types_being_tuned: set[str] = set()
        """The unit types whose resonance a friend has already been told to find."""
        self.survival_chances: dict[UnitId, float] = {}
        """For each enemy that friends have chosen as a target, its chance of surviving their shots."""

    @cached_property
    def enemies(self) -> list[Enemy]:
        """The enemies to plan against: those in sight, and then those that have only just left it."""
        enemies = [Enemy(unit, in_sight=True) for unit in self.view.standing if self._is_worth_fighting(unit)]
        for unit in self.remembered.values():
            turns_unseen = self.view.clock.turn - self.turn_last_seen[unit.id]
            if turns_unseen <= _TURNS_ASSUMED_UNMOVED and self._opposes_squad(unit):
                enemies.append(Enemy(unit, in_sight=False))
        return enemies

    def enemies_of(self, unit: Unit) -> list[Unit]:
        """The units of `enemies` that are hostile to one unit."""
        return [enemy.unit for enemy in self.enemies if self.view.hostile(unit, enemy.unit)]

    def visible_enemies_of(self, unit: Unit) -> list[Unit]:
        """The units of `enemies` that are hostile to one unit, and in its team's sight."""
        return [enemy.unit for enemy in self.enemies if enemy.in_sight and self.view.hostile(unit, enemy.unit)]

    def hexes_to_avoid(self, unit: Unit) -> frozenset[Hex]:
        """The hexes where other units stand or, for friends that already have a route, where they will stop."""
        taken: set[Hex] = set()
        for other in self.view.standing:
            if other.id != unit.id and other.vehicle is None:
                taken.update(footprint_at(self.planned_ends.get(other.id) or other.at, other.radius))
        return frozenset(taken.difference(unit.footprint))

    def team_sees(self, at: Hex) -> bool:
        """True if any friend can see a hex."""
        return not self.view.settings.fog or any(sees_hex(self.view, unit, at) for unit in self.friends)

    def deployment_zone(self, side: str) -> tuple[Hex, ...]:
        """The hexes in which a side deploys; none if it has no such zone."""
        return self.view.hexes_of(self.view.settings.sides[side].deploy)

    def objectives(self, *kinds: str, own: bool) -> list[tuple[Objective, ObjectiveProgress]]:
        """The open objectives of these kinds: all of the team's `own`, or else those that its enemies must meet."""
        return [pair for pair in self._open_objectives[own] if pair[0].kind in kinds]

    @cached_property
    def _open_objectives(self) -> dict[bool, list[tuple[Objective, ObjectiveProgress]]]:
        """The open objectives that count, by whether they are the team's own."""
        settings = self.view.settings
        by_owner: dict[bool, list[tuple[Objective, ObjectiveProgress]]] = {True: [], False: []}
        for objective, progress in zip(settings.objectives, self.view.objective_progress, strict=True):
            ours = settings.team_of(objective.side) == self.team
            if progress.state == "open" and (ours or not objective.optional):
                by_owner[ours].append((objective, progress))
        return by_owner

    def objective_zones(self, *kinds: str, own: bool) -> list[tuple[Hex, ...]]:
        """The zones of those `objectives` that have one."""
        zones = (self.view.hexes_of(objective.zone) for objective, _ in self.objectives(*kinds, own=own))
        return [zone for zone in zones if zone]

    def subjects_of(self, objective: Objective) -> list[Unit | Item]:
        """The units and items that an objective is about, as far as the team sees or remembers them."""
        key = (objective.kind, objective.who, objective.side)
        if key not in self._subjects:
            self._subjects[key] = subjects(self.view_with_remembered, objective)
        return self._subjects[key]

    @cached_property
    def protected_ids(self) -> set[UnitId]:
        """The units, other than commandos, whose loss would cost the team the battle."""
        protected = set()
        for objective, _ in self.objectives("escort", "survive", "casualties", own=True):
            for thing in self.subjects_of(objective):
                if isinstance(thing, Unit) and LeadsCivilians not in thing and not objective.optional:
                    protected.add(thing.id)
        return protected

    @cached_property
    def protected_units(self) -> list[Unit]:
        """The standing units of `protected_ids`, seen or remembered."""
        return [unit for unit in self.view_with_remembered.standing if unit.id in self.protected_ids]

    @cached_property
    def units_not_to_hit(self) -> list[Unit]:
        """The standing units in view that `must_not_be_hit`."""
        return [unit for unit in self.view.standing if self.must_not_be_hit(unit)]

    def must_not_be_hit(self, unit: Unit) -> bool:
        """True for a civilian, and for a unit that the team must protect."""
        return unit.type.civilian or unit.id in self.protected_ids

    def _is_worth_fighting(self, other: Unit) -> bool:
        """True for an enemy that can be attacked, unless it is a vehicle that is plainly empty and decides nothing."""
        if other.enclosed or not self._opposes_squad(other):
            return False
        if Condition.DRIVERLESS not in other.conditions or other.type.closed:
            return True
        objectives = [*self.objectives("destroy", own=True), *self.objectives("escort", "escape", "survive", own=False)]
        return any(other in self.subjects_of(objective) for objective, _ in objectives)

    def _opposes_squad(self, other: Unit) -> bool:
        """True if a unit is of another team, and hostile to any unit of the squad."""
        return self.view.team_of(other) != self.team and any(self.view.hostile(unit, other) for unit in self.squad)


def _is_at_hand(unit: Unit) -> bool:
    return unit.working and not unit.out_of_control and Duty not in unit
