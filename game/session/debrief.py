"""What each unit did in a battle and how kind the dice were, worked out from its events."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from components.identity import Awaited, Departed
from components.vitals import Fallen
from game.base.hexes import distance
from game.model import events
from game.model.events import Event, Result
from game.model.record import Report
from game.model.scene import View
from game.model.unit import Unit
from game.rules.objectives import subjects


@dataclass
class Tally:
    """One unit's record. `chances` are the odds of its rolls to hit; `harm` is damage to friends and civilians."""

    chances: list[float] = field(default_factory=list)
    hits: int = 0
    strays: int = 0
    dealt: int = 0
    harm: int = 0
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
        steps = ((0.05, "Very unlucky"), (0.25, "Unlucky"), (0.75, "Fair dice"), (0.95, "Lucky"))
        return next((word for limit, word in steps if self.rank < limit), "Very lucky") if self.shots else "No shots"


def luck_of(tallies: Iterable[Tally]) -> Luck:
    """The luck of some units together, from the exact distribution of their number of hits."""
    tallies = list(tallies)
    chances = [chance for tally in tallies for chance in tally.chances]
    hits = sum(tally.hits for tally in tallies)
    odds = [1.0] + [0.0] * hits
    for chance in chances:
        odds = [same * (1 - chance) + fewer * chance for same, fewer in zip(odds, [0.0, *odds], strict=False)]
    return Luck(len(chances), hits, sum(chances), sum(odds) - odds[hits] / 2)


def tally_up(happened: Iterable[Event], end: View) -> defaultdict[int | None, Tally]:
    """Each unit's record, by id. `end` is the GM's view of the last moment."""
    tallies: defaultdict[int | None, Tally] = defaultdict(Tally)

    def is_foe(by: int | None, victim: int) -> bool:
        unit = end.unit(by)
        other = end.unit(victim)
        return bool(unit and other and end.hostile(unit, other))

    for event in happened:
        match event:
            case events.Attacked(faces=faces, structure=False) if faces:
                tally = tallies[event.unit]
                tally.chances.append(event.chance)
                tally.hits += event.result is Result.HIT
                tally.strays += event.result is Result.STRAY
            case events.Damaged():
                tallies[event.unit].taken += event.amount
                if is_foe(event.by, event.unit):
                    tallies[event.by].dealt += event.amount
                else:
                    tallies[event.by].harm += event.amount
            case events.Fell():
                tallies[event.by].felled += is_foe(event.by, event.unit)
            case events.Stepped() | events.Leapt():
                tallies[event.unit].hexes += distance(event.origin, event.to)
            case events.PowerChanged(pu=pu) if pu < 0:
                tallies[event.unit].pu -= pu
    return tallies


def deciding_fall(reports: Sequence[Report], end: View) -> str:
    """Who fell to what, if that is how an objective failed; else nothing."""
    last = reports[-1].events if reports and end.outcome and end.outcome.reason == "failed" else ()
    goal = end.settings.objectives[end.outcome.objective or 0] if last and end.outcome else None
    concerned = {thing.id for thing in subjects(end, goal)} if goal else set()
    fall = next((each for each in reversed(last) if isinstance(each, events.Fell) and each.unit in concerned), None)
    if fall is None or (killer := end.unit(fall.by)) is None:
        return ""
    weapon = next((each.weapon for each in last if isinstance(each, events.Attacked) and each.unit == killer.id), "")
    means = f"{'stray ' * fall.stray}{end.game_data.weapons[weapon].name.lower() if weapon else 'attack'}"
    return f"{end.units[fall.unit].name} fell to {killer.name}'s {means} in phase {reports[-1].clock.phase}."


def took_part(end: View, side: str) -> Sequence[Unit]:
    """The units that fought for a side, or with "" the civilians. Waves that never came are left out."""
    return [unit for unit in end.units.values() if unit.identity.side == side and Awaited not in unit]


def fate_of(unit: Unit) -> str:
    """How a unit ended the battle."""
    if Fallen in unit:
        return "Dead" if unit.dead else "Carried out" if Departed in unit else "Down"
    return "Got away" if Departed in unit else f"{unit.ip} IP left"
