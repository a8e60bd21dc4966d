"""Makes a whole scenario: a generated map, a goal, and aliens matched to the squad and the difficulty."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from random import Random

from game.base.hexes import Hex
from game.catalogue import RULE_SETS, with_switch
from game.mapgen.enemy_force import armed_aliens, choose_enemy_force
from game.mapgen.generator import generate
from game.mapgen.goals import GOALS
from game.mapgen.start_positions import StartPositions
from game.model.battle_map import BattleMap
from game.model.board import Board, Ground
from game.model.definitions import GameData
from game.model.scenario import (
    ItemPlacement,
    Placement,
    Recruit,
    Scenario,
    ScenarioSettings,
    Side,
    Zone,
    with_recruits,
)
from game.rules.prices import total_price
from game.text.numbers import count

MAP_SIZE = 44, 30
START_PU = 160
SHIPPED_SQUAD = {"Vega": "marksman", "Okoro": "brawler", "Lindqvist": "engineer"}
"""The type of each member of the squad that fights when the player brings none."""
FUEL_DRUMS = 4
DIFFICULTIES = {"easy": 0.7, "normal": 1.05, "hard": 1.25}
"""The aliens' strength at each difficulty, where the squad's is 1."""
ARRIVAL_DELAYS = {"easy": 1, "normal": 0, "hard": -1}
"""The turns added at each difficulty to the arrival of aliens that are not there from the start."""


def make_skirmish(
    game_data: GameData,
    biome: str,
    goal: str,
    difficulty: str,
    seed: int,
    recruits: Mapping[str, Recruit] | None = None,
) -> Scenario:
    """Makes a scenario for `recruits`, or for the shipped squad if there are none. The same arguments repeat it."""
    details = GOALS[goal]
    battle_map = generate(biome, *MAP_SIZE, seed, game_data)
    dice = Random(f"skirmish {seed}")
    if recruits:
        squad = [recruit.type for recruit in recruits.values()]
    else:
        squad = [game_data.units[type_id] for type_id in SHIPPED_SQUAD.values()]
    spent = total_price(game_data, [game_data.units[id] for id in details.fixed_aliens])
    ratio = DIFFICULTIES[difficulty] * details.enemy_strength - spent / total_price(game_data, squad)
    aliens = choose_enemy_force(game_data, squad, ratio, dice)
    if details.target_types.intersection(aliens):
        others = dict.fromkeys(armed_aliens(game_data).keys() - details.target_types, 1)
        aliens = choose_enemy_force(game_data, squad, ratio, dice, others)
    scenario = skirmish_on(battle_map, game_data, goal, difficulty, dice, len(squad), aliens)
    scenario = scenario.with_settings(title=f"{biome.replace('_', ' ').title()} {details.title}")
    return with_recruits(scenario, "commandos", recruits or {})


def skirmish_on(
    battle_map: BattleMap,
    game_data: GameData,
    goal: str,
    difficulty: str,
    dice: Random,
    squad_size: int,
    aliens: Sequence[str],
    allies: Sequence[str] = (),
) -> Scenario:
    """A skirmish for shipped commandos. `aliens` and `allies` are the type ids of the units beyond the goal's own."""
    details = GOALS[goal]
    positions = StartPositions(battle_map, dice)
    units = []
    for _, (name, type_id) in zip(range(squad_size), cycle(SHIPPED_SQUAD.items())):
        units.append(Placement(type_id, "commandos", positions.take_in_zone("commandos"), name, pu=START_PU))
    for ally in allies:
        units.append(Placement(ally, "commandos", positions.take_in_zone("commandos")))
    for extra in details.units:
        for _ in range(extra.number):
            at = positions.take_in_zone(extra.zone, game_data.units[extra.type].radius)
            units.append(Placement(extra.type, extra.side, at, tag=extra.tag, known=bool(extra.tag)))
    for alien, turn in zip(aliens, cycle(_arrival_turns(goal, difficulty))):
        at = positions.take_in_zone("aliens", game_data.units[alien].radius)
        units.append(Placement(alien, "aliens", at, turn=turn))
    for _ in range(details.hiding_civilians):
        units.append(Placement("civilian", "", positions.take_hiding_place()))
    items = []
    for extra in details.items:
        for _ in range(extra.number):
            items.append(ItemPlacement(extra.type, positions.take_in_zone(extra.zone), tag=extra.tag))

    settings = _settings(goal, difficulty, _scouting_report(game_data, [*details.fixed_aliens, *aliens]))
    board = _with_fuel_drums(battle_map.board, positions.take_open_ground(FUEL_DRUMS))
    return Scenario(settings, board, game_data, tuple(units), tuple(items), _zones(battle_map, goal))


def _with_fuel_drums(board: Board, hexes: Sequence[Hex]) -> Board:
    return board.changed({at: Ground("fuel_drum", elevation=board.ground(at).elevation) for at in hexes})


def _arrival_turns(goal: str, difficulty: str) -> list[int]:
    """The turns on which the aliens arrive. The difficulty moves all but those who are there from the start."""
    delay = ARRIVAL_DELAYS[difficulty]
    return [max(1, turn + delay) if turn > 1 else turn for turn in GOALS[goal].arrival_turns]


def _settings(goal: str, difficulty: str, scouting_report: str) -> ScenarioSettings:
    """The skirmish's title, sides, objectives and briefing."""
    details = GOALS[goal]
    return ScenarioSettings(
        rules=with_switch(RULE_SETS["basic"], "positions", on=True),
        name="skirmish",
        title=details.title,
        sides={
            "commandos": Side(player="human", deploy="commandos", exit=details.exit),
            "aliens": Side(player="easy" if difficulty == "easy" else "normal"),
        },
        objectives=details.objectives,
        turn_limit=details.turn_limit,
        on_time=details.on_time,
        summary=details.briefing,
        briefing=f"{details.briefing}\n\n{scouting_report}",
    )


def _zones(battle_map: BattleMap, goal: str) -> tuple[Zone, ...]:
    """The map's three zones. Players are shown their own, and any other that the goal is about."""
    details = GOALS[goal]
    shown = {"commandos", *(objective.zone for objective in details.objectives)}
    if details.hiding_civilians or details.items:
        shown.add("centre")
    return tuple(
        Zone(name, battle_map.zone(name), private=name not in shown) for name in ("commandos", "aliens", "centre")
    )


def _scouting_report(game_data: GameData, aliens: Sequence[str]) -> str:
    """Lines for the briefing that count the aliens and describe each type."""
    lines = [f"Scouts counted {count(len(aliens), 'alien')}."]
    for key in dict.fromkeys(aliens):
        alien = game_data.units[key]
        lines.append(f"{alien.name}: {alien.note}")
    return "\n".join(lines)
