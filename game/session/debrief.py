"""What each unit did in a finished battle and how kind the dice were, worked out from its events."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import field, replace

from components.gm import Replaced
from components.identity import Awaited, Departed, Escorted
from components.vitals import Fallen
from game.base.hexes import distance
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.model import events
from game.model.event_kinds import Event
from game.model.events import Result
from game.model.record import Report
from game.model.scenario import HUMAN
from game.model.scene import View
from game.model.unit import Unit
from game.rules.numbering import give_number
from game.rules.objectives import subjects
from game.session.match import Match
from systems.abilities.burrowing import Underground
from systems.optional.cyberspace.events import TakenOver

_LUCK_BELOW_RANK = ((0.05, "Very unlucky"), (0.25, "Unlucky"), (0.75, "Fair dice"), (0.95, "Lucky"))


@dataclass
class UnitRecord:
    """What one unit did and suffered."""

    chances: list[float] = field(default_factory=list)
    """The chance of each of its rolls to hit a unit."""
    hits: int = 0
    strays: int = 0
    dealt: int = 0
    """Damage to enemies."""
    friendly_damage: int = 0
    """Damage to friends and civilians."""
    taken: int = 0
    felled: int = 0
    hexes: int = 0
    pu: int = 0


@dataclass(frozen=True)
class Luck:
    """Hits against the odds. `rank` is the share of reruns that would have hit less, ties counting half."""

    shots: int
    hits: int
    expected: float
    rank: float

    @property
    def verdict(self) -> str:
        """The luck in words."""
        if not self.shots:
            return "No shots"
        return next((words for limit, words in _LUCK_BELOW_RANK if self.rank < limit), "Very lucky")


class Debrief:
    """The results of a match. They show every side's secrets, so the battle must be over."""

    def __init__(self, match: Match) -> None:
        assert match.outcome, "the battle is not over"
        battle = match.battle
        self.outcome = match.outcome
        self.scenario = battle.scenario
        self.seed = battle.seed
        self.end = _with_numbers_as_met(battle.view(None), match)
        """The GM's view of the last moment."""
        self.last_turn = max(1, battle.reports[-1].clock.turn) if battle.reports else 1
        self.records = unit_records((event for report in battle.reports for event in report.events), self.end)
        self.deciding_fall = _deciding_fall(battle.reports[-1], self.end) if battle.reports else ""
        """Who fell to what, if that is how an objective failed; or else ""."""
        self.forces: dict[str, list[Unit]] = {}
        """By side, with "" for the civilians, the units that took part. Waves that never came are left out."""
        self.luck: dict[str, Luck] = {}
        for side in (*self.end.settings.sides, ""):
            units = [unit for unit in self.end.units.values() if _force_of(unit) == side and _took_part(unit)]
            if units:
                self.forces[side] = units
            if units and side:
                self.luck[side] = luck_of([self.records[unit.id] for unit in units])


def _took_part(unit: Unit) -> bool:
    """False for a unit that never arrived, or that another has replaced. One that is underground is awaited too."""
    return (Awaited not in unit or Underground in unit) and Replaced not in unit


def _force_of(unit: Unit) -> str:
    """The side that a unit is listed under: the last that it fought for, or "" if it began with none."""
    return unit.side if unit.identity.side else ""


def luck_of(records: Sequence[UnitRecord]) -> Luck:
    """The luck of some units together, from the exact distribution of their number of hits."""
    chances = [chance for record in records for chance in record.chances]
    hits = sum(record.hits for record in records)
    chance_of_count = [1.0] + [0.0] * hits  # Of each number of hits, up to the number that there were.
    for chance in chances:
        with_one_fewer = [0.0, *chance_of_count[:-1]]
        chance_of_count = [
            same * (1 - chance) + fewer * chance for same, fewer in zip(chance_of_count, with_one_fewer, strict=True)
        ]
    rank = sum(chance_of_count) - chance_of_count[hits] / 2
    return Luck(len(chances), hits, sum(chances), rank)


def unit_records(happened: Iterable[Event], end: View) -> defaultdict[UnitId | None, UnitRecord]:
    """Each unit's record, by id. `end` is the GM's view of the last moment."""
    records: defaultdict[UnitId | None, UnitRecord] = defaultdict(UnitRecord)
    happened = list(happened)
    turncoats = [end.units[event.unit] for event in happened if isinstance(event, TakenOver)]
    sides_then = end.with_units(unit.having(Escorted(unit.identity.side)) for unit in turncoats)
    for event in happened:
        match event:
            case TakenOver():
                sides_then = sides_then.with_units([end.units[event.unit].having(Escorted(event.side))])
            case events.Attacked(faces=faces, structure=False) if faces:
                record = records[event.unit]
                record.chances.append(event.chance)
                if event.result is Result.HIT:
                    record.hits += 1
                elif event.result is Result.STRAY:
                    record.strays += 1
            case events.Damaged():
                records[event.unit].taken += event.amount
                if _are_enemies(sides_then, event.by, event.unit):
                    records[event.by].dealt += event.amount
                else:
                    records[event.by].friendly_damage += event.amount
            case events.Fell() if _are_enemies(sides_then, event.by, event.unit):
                records[event.by].felled += 1
            case events.Stepped() | events.Leapt():
                records[event.unit].hexes += distance(event.origin, event.to)
            case events.PowerChanged(pu=pu) if pu < 0:
                records[event.unit].pu -= pu
    return records


def fate_of(unit: Unit) -> str:
    """How a unit ended the battle."""
    if unit.dead:
        return "Wrecked" if unit.type.is_vehicle and not unit.type.animal else "Dead"
    if unit.dying:
        return "Saved" if Departed in unit else "Badly wounded"
    if Fallen in unit:
        return "Carried out" if Departed in unit else "Down"
    return "Got away" if Departed in unit else f"{unit.ip} IP left"


def _are_enemies(view: View, first: UnitId | None, second: UnitId) -> bool:
    unit = view.unit(first)
    other = view.unit(second)
    return unit is not None and other is not None and view.hostile(unit, other)


def _with_numbers_as_met(end: View, match: Match) -> View:
    """The last moment with each enemy under the number that the log gave it, if all the people are on one team."""
    teams = {end.settings.team_of(side) for side, player in match.seating.players.items() if player == HUMAN}
    if len(teams) != 1:
        return end
    (team,) = teams
    enemies = [unit for unit in end.units.values() if end.team_of(unit) != team and not unit.type.civilian]
    numbers = dict(end.knowledge[team].numbers)
    if not numbers:
        return end
    for unit in enemies:
        if unit.id not in numbers:
            give_number(end, team, unit, numbers)
    return end.with_units(unit.having(replace(unit.identity, number=numbers[unit.id] or 1)) for unit in enemies)


def _deciding_fall(last: Report, end: View) -> str:
    """A sentence on who fell to what in the `last` report, if that made an objective fail; or else ""."""
    if end.outcome is None or end.outcome.reason != "failed":
        return ""
    objective = end.settings.objectives[end.outcome.objective or 0]
    concerned = {thing.id for thing in subjects(end, objective)}
    falls = [event for event in last.events if isinstance(event, events.Fell) and event.unit in concerned]
    killer = end.unit(falls[-1].by) if falls else None
    if killer is None:
        return ""
    fall = falls[-1]
    attacks = [event for event in last.events if isinstance(event, events.Attacked) and event.unit == killer.id]
    means = end.game_data.weapons[attacks[0].weapon].name.lower() if attacks else "attack"
    if fall.stray:
        means = f"stray {means}"
    return f"{end.units[fall.unit].name} fell to {killer.name}'s {means} in phase {last.clock.phase}."
