"""Makes a whole scenario: a generated map, a goal, and aliens matched to the squad and the difficulty."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

from game.catalogue import RULE_SETS
from game.mapgen.enemy_force import choose_enemy_force
from game.mapgen.generator import generate
from game.mapgen.start_positions import StartPositions
from game.model.battle_map import BattleMap
from game.model.definitions import GameData
from game.model.scenario import Objective, Placement, Recruit, Scenario, ScenarioSettings, Side, Zone, with_recruits

MAP_SIZE = 44, 30
TURN_LIMIT = 15
START_PU = 160
STOCK_SQUAD_NAMES = ("Vega", "Okoro", "Lindqvist")
DIFFICULTIES = {"easy": 0.7, "normal": 1.05, "hard": 1.25}
"""The aliens' strength at each difficulty, where the squad's is 1."""
ARRIVAL_DELAYS = {"easy": 1, "normal": 0, "hard": -1}
"""The turns added at each difficulty to the arrival of aliens that are not there from the start."""


class Goal(NamedTuple):
    """A kind of skirmish."""

    title: str
    briefing: str
    enemy_strength: float
    """Multiplies the aliens' strength, because some goals ask for more than winning the fight."""
    objectives: tuple[Objective, ...]
    arrival_turns: tuple[int, ...] = (1,)
    """The aliens are shared out among these turns."""
    civilians: int = 0


GOALS = {
    "sweep": Goal(
        "Sweep",
        "A brood has come down here, and the district cannot be reopened until it is gone. Find every one of them.",
        enemy_strength=1,
        objectives=(Objective("commandos", "destroy", text="Destroy every alien"),),
    ),
    "hold": Goal(
        "Hold",
        "The aliens want the middle of this ground for a nest. A side scores a point for each cycle that ends with "
        "only its own units there.",
        enemy_strength=0.88,
        objectives=tuple(Objective(side, "hold", zone="centre", count=8) for side in ("commandos", "aliens")),
    ),
    "rescue": Goal(
        "Rescue",
        "Four people are hiding near the middle of the map, and the aliens are on their way. Step alongside each, "
        "then walk them back to where you came in.",
        enemy_strength=0.95,
        objectives=(
            Objective("commandos", "escort", "civilian", "commandos", 2, "Bring two civilians back to your start"),
        ),
        arrival_turns=(2, 3),
        civilians=4,
    ),
}


def make_skirmish(
    game_data: GameData,
    biome: str,
    goal: str,
    difficulty: str,
    seed: int,
    recruits: Mapping[str, Recruit] | None = None,
) -> Scenario:
    """Makes a scenario for `recruits`, or for three stock CCs if there are none. The same arguments repeat it."""
    battle_map = generate(biome, *MAP_SIZE, seed, game_data)
    dice = Random(f"skirmish {seed}")
    if recruits:
        squad = [recruit.type for recruit in recruits.values()]
    else:
        squad = [game_data.units["cc"]] * len(STOCK_SQUAD_NAMES)
    aliens = choose_enemy_force(game_data, squad, DIFFICULTIES[difficulty] * GOALS[goal].enemy_strength, dice)

    positions = StartPositions(battle_map, dice)
    units = []
    for _, name in zip(squad, cycle(STOCK_SQUAD_NAMES)):
        units.append(Placement("cc", "commandos", positions.take_in_zone("commandos"), name, pu=START_PU))
    for alien, turn in zip(aliens, cycle(_arrival_turns(goal, difficulty))):
        at = positions.take_in_zone("aliens", game_data.units[alien].radius)
        units.append(Placement(alien, "aliens", at, turn=turn))
    for _ in range(GOALS[goal].civilians):
        units.append(Placement("civilian", "", positions.take_hiding_place()))

    settings = _settings(biome, goal, difficulty, _scouting_report(game_data, aliens))
    scenario = Scenario(settings, battle_map.board, game_data, tuple(units), zones=_zones(battle_map, goal))
    return with_recruits(scenario, "commandos", recruits or {})


def _arrival_turns(goal: str, difficulty: str) -> list[int]:
    """The turns on which the aliens arrive. The difficulty moves all but those who are there from the start."""
    delay = ARRIVAL_DELAYS[difficulty]
    return [max(1, turn + delay) if turn > 1 else turn for turn in GOALS[goal].arrival_turns]


def _settings(biome: str, goal: str, difficulty: str, scouting_report: str) -> ScenarioSettings:
    """The skirmish's title, sides, objectives and briefing."""
    details = GOALS[goal]
    return ScenarioSettings(
        rules=RULE_SETS["basic"],
        name="skirmish",
        title=f"{biome.replace('_', ' ').title()} {details.title}",
        sides={
            "commandos": Side(player="human", deploy="commandos", exit="commandos" if goal == "rescue" else ""),
            "aliens": Side(player="easy" if difficulty == "easy" else "normal"),
        },
        objectives=details.objectives,
        turn_limit=TURN_LIMIT,
        on_time="" if goal == "hold" else "aliens",
        summary=details.briefing,
        briefing=f"{details.briefing}\n\n{scouting_report}",
    )


def _zones(battle_map: BattleMap, goal: str) -> tuple[Zone, ...]:
    """The map's three zones. Players are not shown the aliens' zone, nor the centre in a sweep."""
    return (
        Zone("commandos", battle_map.zone("commandos")),
        Zone("aliens", battle_map.zone("aliens"), private=True),
        Zone("centre", battle_map.zone("centre"), private=goal == "sweep"),
    )


def _scouting_report(game_data: GameData, aliens: Sequence[str]) -> str:
    """Lines for the briefing that count the aliens and describe each type."""
    lines = [f"Scouts counted {len(aliens)} of them."]
    for key in dict.fromkeys(aliens):
        alien = game_data.units[key]
        lines.append(f"{alien.name}: {alien.note}")
    return "\n".join(lines)
