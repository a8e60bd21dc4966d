"""Looks through many battles for a side that idles or shuffles for three turns: `python -m benchmarks.idling [N]`.

A side is still when it makes no attack, does no deed, and ends with no unit three hexes from where it began. That is a
fault unless waiting wins (it holds a zone, or time is on its side) and no Command phase left a fair shot unordered.
"""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from typing import NamedTuple

from components.actions import Attack
from game.base.hexes import distance
from game.base.ids import UnitId
from game.files.scenarios import load_scenario
from game.files.shipped import find, shipped_scenarios
from game.model.actions import target_of
from game.model.clock import COMMAND
from game.model.events import Acted, Attacked, Left, Lobbed, Resonated
from game.model.scenario import Scenario
from game.model.scene import View
from game.rules.combat.shot import Shot
from game.rules.combat.targeting import choose_shot, expected_harm
from game.rules.combat.weapons import weapons_of
from game.session.simulation import Trial, cores

TURNS = 3
MOVE = 3
FAIR_DAMAGE = 10
SPARE_PU = 20
SEED = 1987
LEVELS = ("normal", "normal", "easy", "hard")


class StillPeriod(NamedTuple):
    """Three turns in which a side was still, starting at `turn`. It is a `fault` if the side had no good reason."""

    scenario: str
    level: str
    battle: int
    side: str
    turn: int
    fault: bool


def still_periods_in(number: int) -> list[StillPeriod]:
    """Plays one battle. The scenarios take turns, and so do the levels."""
    scenarios = _scenarios()
    scenario = scenarios[number % len(scenarios)]
    level = LEVELS[number // len(scenarios) % len(LEVELS)]
    sides = scenario.settings.sides
    match = Trial(scenario, levels=dict.fromkeys(sides, level), seed=SEED).match(number)
    turns: list[tuple[dict[str, View], set[int | None]]] = []
    while not match.battle.outcome:
        if match.battle.clock.phase == COMMAND + 1:
            turns.append(({side: match.battle.view(side) for side in sides}, set()))
        deeds = (
            event for event in match.step().events if isinstance(event, Attacked | Lobbed | Acted | Resonated | Left)
        )
        if turns:
            turns[-1][1].update(event.unit for event in deeds)
    return [
        StillPeriod(scenario.settings.name, level, number, side, *period)
        for side in sides
        for period in _still_periods(turns, side)
    ]


def _still_periods(turns: list[tuple[dict[str, View], set[int | None]]], side: str) -> Iterator[tuple[int, bool]]:
    """The first turn of each of a side's still periods, and whether it was a fault."""
    for first in range(len(turns) - TURNS):
        views = [each[side] for each, _ in turns[first : first + TURNS + 1]]
        able = [unit for unit in views[0].squad if all(_is_at_work(view, unit.id) for view in views)]
        acted = any(unit.id in actors for _, actors in turns[first : first + TURNS] for unit in views[-1].squad)
        moved = any(distance(unit.at, views[-1].units[unit.id].at) >= MOVE for unit in able)
        has_fighter = any(not unit.type.civilian for unit in able)
        if has_fighter and not acted and not moved:
            yield first + 1, not _waiting_wins(views[-1]) or any(map(_has_fair_shot, views[:-1]))


def _is_at_work(view: View, id: UnitId) -> bool:
    """True if a unit is working, and has not changed sides."""
    return any(unit.id == id and unit.working for unit in view.squad)


def _waiting_wins(view: View) -> bool:
    """True if the side holds a zone that it must hold, wins on time, or has only to survive."""
    settings = view.settings
    team = view.settings.team_of(view.side or "")
    friends = {at for unit in view.standing if view.team_of(unit) == team for at in unit.footprint}
    own = [each for each in settings.objectives if settings.team_of(each.side) == team]
    holds = any(each.kind == "hold" and not friends.isdisjoint(view.hexes_of(each.zone)) for each in own)
    return holds or settings.team_of(settings.on_time) == team or any(each.kind == "survive" for each in own)


def _has_fair_shot(view: View) -> bool:
    """True if a unit with no target ordered has a shot that is worth taking and that it can afford."""
    shots = (
        choose_shot(view, unit, Attack(view.game_data.weapons[weapon].phase, weapon=weapon))
        for unit in view.squad
        for weapon in weapons_of(unit)
        if unit.working and not any(map(target_of, unit.plan.actions))
    )
    return any(
        isinstance(shot, Shot)
        and not _spares_target(shot)
        and expected_harm(view, shot) >= FAIR_DAMAGE
        and shot.attacker.pu >= (SPARE_PU + shot.pu if shot.pu else 0)
        for shot in shots
    )


def _spares_target(shot: Shot) -> bool:
    """True for a shot at a civilian by a unit whose temperament is to leave them alone."""
    return bool(shot.target and shot.target.type.civilian and not shot.attacker.type.temperament.hunts_civilians)


@cache
def _scenarios() -> list[Scenario]:
    scenarios = (load_scenario(find(name)) for name in shipped_scenarios())
    return [scenario for scenario in scenarios if scenario.settings.mode != "tutorial"]


def main(battles: int = 1000) -> int:
    """Prints every fault, and returns 1 if there is any."""
    with ProcessPoolExecutor(cores()) as pool:
        periods = [period for found in pool.map(still_periods_in, range(battles), chunksize=5) for period in found]
    faults = [period for period in periods if period.fault]
    for period in faults:
        print(f"{period.scenario}, battle {period.battle}, {period.level}: {period.side} idle from turn {period.turn}")
    idled, waited = ({period.battle for period in periods if period.fault == fault} for fault in (True, False))
    print(f"{battles} battles: a side idled in {len(idled)}, and waited with good reason in {len(waited)}.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:2])))
