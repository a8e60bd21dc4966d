"""A side's view, read for a fight: who is where, what each of them is worth, and how long is left."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from math import inf

from components.battlefield import Ghost, ObjectiveProgress
from components.movement import Position
from components.vitals import Armament, Integrity
from game.ai.difficulty import Difficulty
from game.base.hexes import Hex, disc
from game.model.scenario import Objective
from game.model.scene import View
from game.model.unit import Item, Unit, gap
from game.rules.combat.weapons import range_of, weapons_of
from game.rules.movement.gait import gait_of_type
from game.rules.objectives import subjects
from game.rules.sight.unit_sight import sees_hex

FRESH_FOR = 1
"""Turns for which an enemy that has left sight is still reckoned with where it was."""
TABLE_TURNS = 8
"""The turns to plan for in a battle that has no end."""

_WARD = 300.0
_PRIZE = 150.0
_QUARRY = 50.0
_MENACE = 80.0


@dataclass
class Foe:
    """An enemy that is `seen`, or was a moment ago. `track` is where it is expected when each phase begins."""

    unit: Unit
    seen: bool
    track: dict[int, Hex] = field(default_factory=dict)


class Situation:
    """What one call of the computer knows and has settled so far."""

    def __init__(self, view: View, difficulty: Difficulty, side: str) -> None:
        settings = view.settings
        self.view = view
        self.board = view.board
        self.difficulty = difficulty
        self.side = side
        self.team = settings.team_of(side)
        self.phase = max(1, view.clock.phase)
        """The first phase in which anything more can happen."""
        self.turns_left = TABLE_TURNS if settings.mode == "table" else max(1, settings.turn_limit - view.clock.turn + 1)
        self.friends = [unit for unit in view.standing if view.team_of(unit) == self.team]
        self.squad = [unit for unit in self.friends if unit.side == side and unit.working]
        self.remembered = {ghost.unit: _as_unit(view, ghost) for ghost in view.ghosts}
        """Units out of sight, as they were last seen but unhurt."""
        self.seen_on = {ghost.unit: ghost.turn for ghost in view.ghosts}
        self.scene = view.supposing(self.remembered.values()) if self.remembered else view
        """The view with the remembered units in it."""
        self.ends: dict[int, Hex] = {}
        """Where each unit that has its orders will end the turn."""
        self.tuning: set[str] = set()
        """The types whose resonance someone has been told to find."""
        self.survival: dict[int, float] = {}
        """For each enemy that has been chosen as a target, its chance of outliving each of those shots."""

    @cached_property
    def foes(self) -> list[Foe]:
        """The enemies to plan against."""
        turn = self.view.clock.turn
        fresh = [unit for id, unit in self.remembered.items() if turn - self.seen_on[id] <= FRESH_FOR]
        seen = [Foe(unit, seen=True) for unit in self.view.standing if self.opposes(unit)]
        return seen + [Foe(unit, seen=False) for unit in fresh if self.opposes(unit)]

    def opposes(self, other: Unit) -> bool:
        """Whether a unit is an enemy of any of the squad."""
        return self.view.team_of(other) != self.team and any(self.view.hostile(unit, other) for unit in self.squad)

    def taken(self, unit: Unit) -> frozenset[Hex]:
        """The hexes to keep out of: where others stand or, if they have orders to move, where those will end."""
        others = (other for other in self.view.standing if other.id != unit.id)
        taken = {at for other in others for at in disc(self.ends.get(other.id, other.at), other.radius)}
        return frozenset(taken.difference(unit.footprint))

    def in_sight(self, at: Hex) -> bool:
        """Whether the team can see a hex."""
        return not self.view.settings.fog or any(sees_hex(self.view, unit, at) for unit in self.friends)

    def objectives(self, *kinds: str, own: bool) -> Iterator[tuple[Objective, ObjectiveProgress]]:
        """The open objectives of these kinds: the team's `own`, or else those that its enemies must meet."""
        settings = self.view.settings
        for objective, standing in zip(settings.objectives, self.view.objective_progress, strict=True):
            ours = settings.team_of(objective.side) == self.team
            if objective.kind in kinds and standing.state == "open" and ours == own and (own or not objective.optional):
                yield objective, standing

    def subjects_of(self, objective: Objective) -> list[Unit | Item]:
        """What an objective is about, as far as the team knows or remembers."""
        return subjects(self.scene, objective)

    @cached_property
    def wards(self) -> set[int]:
        """The units, commandos aside, whose loss would cost the team the battle."""
        return {
            thing.id
            for objective, _ in self.objectives("escort", "survive", "casualties", own=True)
            for thing in self.subjects_of(objective)
            if isinstance(thing, Unit) and not thing.is_cc and not objective.optional
        }

    @cached_property
    def stakes(self) -> dict[int, float]:
        """The points that the objectives add to the worth of each unit."""
        stakes = dict.fromkeys(self.wards, _WARD) | self._menaces()
        for objective, _ in self.objectives("destroy", own=True):
            quarries = (thing for thing in self.subjects_of(objective) if isinstance(thing, Unit))
            stakes |= {unit.id: stakes.get(unit.id, 0) + max(_QUARRY, unit[Integrity].full / 2) for unit in quarries}
        for objective, _ in self.objectives("escort", "escape", "survive", "casualties", "retrieve", own=False):
            for thing in self.subjects_of(objective):
                id = thing.carrier or thing.id
                stakes[id] = stakes.get(id, 0) + (_QUARRY if objective.kind in ("escape", "retrieve") else _PRIZE)
        return stakes

    def _menaces(self) -> dict[int, float]:
        """An enemy is worth more the sooner that it can strike, above all at a ward, or get away."""
        wards = [unit for unit in self.scene.standing if unit.id in self.wards]
        menaces = {}
        exits = [zone[0] for each, _ in self.objectives("escape", own=False) if (zone := self.view.hexes_of(each.zone))]
        for foe in (foe.unit for foe in self.foes if foe.unit.working):
            reach = max((range_of(self.view, foe, weapon) for weapon in weapons_of(foe)), default=0)
            pace = max(1, gait_of_type(foe.type, self.board).base)
            turns_and_points = (
                (min((gap(foe, ward) - reach for ward in wards), default=inf) / pace, _MENACE),
                (min(gap(foe, friend) - reach for friend in self.friends) / pace, _MENACE / 2),
                (min((gap(foe, at) for at in exits), default=inf) / pace - 1, _MENACE),
            )
            menaces[foe.id] = sum(points * min(1, max(0, 1 - turns / 2)) for turns, points in turns_and_points)
        return menaces


def _as_unit(view: View, ghost: Ghost) -> Unit:
    kind = view.game_data.units[ghost.identity.type]
    parts = [ghost.identity, Position(ghost.at), Integrity(kind.ip, kind.ip), Armament(kind.weapons)]
    return Unit(ghost.unit, parts, kind, view.board.metres_per_hex > 1)
