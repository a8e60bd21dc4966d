"""Works out, under today's rules, what an old save did not record about its past."""

from collections.abc import Iterable, Mapping

from components.battlefield import Clock, Intelligence
from components.movement import Position
from game.base.dice import Dice
from game.base.hexes import Hex
from game.base.ids import BATTLE, EntityId, UnitId
from game.base.quick_dataclass import dataclass
from game.battle.battle import Battle
from game.battle.play_through import played_through, unnumbered
from game.battle.scenes import scene_of
from game.model.clock import DEPLOYMENT
from game.model.events import Attacked, Moved, Sighted
from game.model.history import History
from game.model.record import Report, Snapshot
from game.model.scenario import Scenario
from game.model.unit import Unit
from game.rules.movement.moves import nearest_fit
from game.world import World
from systems.knowledge import look

MOST_PLAYED_ON_OPENING = 2000
"""Entities times phases: about ten turns of a shipped scenario."""
_SEARCH_RADIUS = 12
"""How many hexes from its guessed place a unit may be put, if it does not fit there."""


@dataclass(frozen=True)
class GuessedPlace:
    """A unit that the journal entry numbered `entry`, from 0, put on the map in a hex that nothing recorded."""

    entry: int
    unit: UnitId


def reconstruct(scenario: Scenario, seed: int, rebuilt: History, guesses: Iterable[GuessedPlace]) -> History:
    """Completes a history that was rebuilt from its events alone.

    If today's rules tell the same story, they give every moment exactly. If not, the rebuilt moments stay, with
    each team's sight and the guessed places worked out afresh. So they do in a battle that would be slow to play
    through, which is put off until someone goes back to one of them.
    """
    exact = None
    if len(rebuilt.latest.things) * len(rebuilt.reports) <= MOST_PLAYED_ON_OPENING:
        exact = played_through(Battle(scenario, seed, start=rebuilt.start), rebuilt)
    return exact or _with_fresh_sight(scenario, rebuilt, guesses)


def _with_fresh_sight(scenario: Scenario, rebuilt: History, guesses: Iterable[GuessedPlace]) -> History:
    """The history with what each team saw, and where each guessed unit stood, in every moment that is not exact."""
    guessed_units: dict[int, list[UnitId]] = {}
    for guess in guesses:
        guessed_units.setdefault(guess.entry, []).append(guess.unit)
    better_places: dict[EntityId, Hex] = {}
    result = History(rebuilt.start, rebuilt.start)
    for number, (before, change, after) in enumerate(rebuilt.steps()):
        if not change.exact:
            better_places = _places_still_guessed(better_places, before, after)
            for id in guessed_units.get(number, ()):
                better_places.update(_better_place(scenario, _with_places(after, better_places), id))
            after = _with_knowledge_of(_with_places(after, better_places), result.latest)
            if change.report is not None:
                after = _after_looking(scenario, after, change.report)
        result = result.extended(change.entry, change.report, after, change.rules_version, change.exact)
    return result


def _places_still_guessed(places: Mapping[EntityId, Hex], before: Snapshot, after: Snapshot) -> dict[EntityId, Hex]:
    """The better places of the units that have not moved since `before`, and of whatever they have just dropped."""
    still_guessed = {id: at for id, at in places.items() if after.things[id].place == before.things[id].place}
    for id, thing in before.things.items():
        carrier = thing.carrier
        if carrier is not None and carrier in places and after.things[id].place == before.things[carrier].place:
            still_guessed[id] = places[carrier]
    return still_guessed


def _better_place(scenario: Scenario, snapshot: Snapshot, id: UnitId) -> dict[EntityId, Hex]:
    """The nearest hex to its guessed place in which a unit fits, under its id; nothing if there is none."""
    unit = snapshot.things.get(id)
    if not isinstance(unit, Unit) or unit.place is None:
        return {}
    others = Snapshot({other: thing for other, thing in snapshot.things.items() if other != id}, snapshot.board)
    place = nearest_fit(scene_of(scenario, others), unit, unit.place, _SEARCH_RADIUS)
    return {} if place is None else {id: place}


def _with_places(snapshot: Snapshot, places: Mapping[EntityId, Hex]) -> Snapshot:
    moved = {id: snapshot.things[id].having(Position(at)) for id, at in places.items()}
    return Snapshot({**snapshot.things, **moved}, snapshot.board)


def _with_knowledge_of(snapshot: Snapshot, earlier: Snapshot) -> Snapshot:
    """A snapshot in which the teams know what they knew in an earlier one."""
    battle = snapshot.things[BATTLE].having(earlier.things[BATTLE][Intelligence])
    return Snapshot({**snapshot.things, BATTLE: battle}, snapshot.board)


def _after_looking(scenario: Scenario, snapshot: Snapshot, report: Report) -> Snapshot:
    """A snapshot in which the teams have looked about them. Each also sees whom its log says that it saw."""
    if snapshot.things[BATTLE][Clock] == DEPLOYMENT:
        return snapshot
    scene = scene_of(scenario, snapshot)
    world = World(scene, snapshot.things[BATTLE], Dice(0), systems=[])
    for team, events in report.witnessed.items():
        for event in events:
            if isinstance(event, Sighted | Moved):
                world.expose(event.unit, team)
            elif isinstance(event, Attacked) and event.unit is not None:
                target = scene.unit(event.target)
                if target is not None and scene.team_of(target) == team:
                    world.expose(event.unit, team)
    look(world)
    return unnumbered(world.snapshot())
