"""A battle made to order: a generated map, and aliens matched to the squad and the difficulty."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

from game.base.hexes import Hex, disc, distance
from game.mapgen import generate
from game.model.battle_map import BattleMap
from game.model.definitions import Delivery, GameData, Kind, UnitType, Weapon
from game.model.scenario import Objective, Placement, Recruit, Scenario, ScenarioSettings, Side, Zone, fielding
from game.rules.combat.attack_roll import AttackRoll, spread
from game.rules.movement.terrain_table import footing
from game.rules.sight.line_of_sight import sees

SIZE = 44, 30
START_PU = 160
SQUAD = ("Vega", "Okoro", "Lindqvist")
LONG_RANGE = 20  # Metres at which a weapon is of use throughout a fight.
LARGEST_SHARE = 0.7  # Of the aliens' whole strength, for one of them.
MOST_ALIENS = 24
HIDING_RADIUS = 8
EYE = 200  # Centimetres.
DIFFICULTIES = {"easy": 0.7, "normal": 1.05, "hard": 1.25}  # The aliens' strength, where the squad's is 1.
WAVE_DELAYS = {"easy": 1, "normal": 0, "hard": -1}  # Turns, for aliens that are not there from the start.


class Goal(NamedTuple):
    """A kind of mission. `weight` scales the aliens' strength, since some goals ask more than winning the fight."""

    title: str
    briefing: str
    weight: float
    objectives: tuple[Objective, ...]
    waves: tuple[int, ...] = (1,)  # The turns on which the aliens arrive, dealt out among them.
    civilians: int = 0


GOALS = {
    "sweep": Goal(
        "Sweep",
        "A brood has come down here, and the district cannot be reopened until it is gone. Find every one of them.",
        1,
        (Objective("commandos", "destroy", text="Destroy every alien"),),
    ),
    "hold": Goal(
        "Hold",
        "The aliens want the middle of this ground for a nest. A side scores a point for each cycle that ends with "
        "only its own units there.",
        0.88,
        tuple(Objective(side, "hold", zone="centre", count=8) for side in ("commandos", "aliens")),
    ),
    "rescue": Goal(
        "Rescue",
        "Four people are hiding near the middle of the map, and the aliens are on their way. Step alongside each, "
        "then walk them back to where you came in.",
        0.95,
        (Objective("commandos", "escort", "civilian", "commandos", 2, "Bring two civilians back to your start"),),
        waves=(2, 3),
        civilians=4,
    ),
}


def skirmish(
    game_data: GameData,
    biome: str,
    goal: str,
    difficulty: str,
    seed: int,
    recruits: Mapping[str, Recruit] | None = None,
) -> Scenario:
    """The same arguments give the same scenario. With no `recruits`, three stock CCs go."""
    ground = generate(biome, *SIZE, seed, game_data)
    mission = GOALS[goal]
    random = Random(f"skirmish {seed}")
    squad = [recruit.type for recruit in recruits.values()] if recruits else [game_data.units["cc"]] * len(SQUAD)
    aliens = enemy_force(game_data, squad, DIFFICULTIES[difficulty] * mission.weight, random)
    places = _Places(ground, random)
    units = [
        Placement("cc", "commandos", places.near("commandos"), SQUAD[number % len(SQUAD)], pu=START_PU)
        for number in range(len(squad))
    ]
    waves = [max(1, turn + WAVE_DELAYS[difficulty] * (turn > 1)) for turn in mission.waves]
    units += [
        Placement(key, "aliens", places.near("aliens", game_data.units[key].radius), turn=turn)
        for key, turn in zip(aliens, cycle(waves))
    ]
    units += [Placement("civilian", "", places.hideout()) for _ in range(mission.civilians)]
    settings = ScenarioSettings(
        name="skirmish",
        title=f"{biome.replace('_', ' ').title()} {mission.title}",
        sides={
            "commandos": Side(player="human", deploy="commandos", exit="commandos" if goal == "rescue" else ""),
            "aliens": Side(player="easy" if difficulty == "easy" else "normal"),
        },
        objectives=mission.objectives,
        turn_limit=15,
        on_time="" if goal == "hold" else "aliens",
        summary=mission.briefing,
        briefing=f"{mission.briefing}\n\n{_report(game_data, aliens)}",
    )
    names = ("commandos", "aliens", "centre")
    zones = tuple(
        Zone(name, ground.zone(name), name == "aliens" or (name, goal) == ("centre", "sweep")) for name in names
    )
    return fielding(Scenario(settings, ground.board, game_data, tuple(units), zones=zones), "commandos", recruits or {})


def enemy_force(game_data: GameData, squad: Sequence[UnitType], weight: float, random: Random) -> list[str]:
    """The types of some aliens, of up to three kinds, whose strength comes nearest to `weight` times the squad's."""
    stock = game_data.units["cc"]
    aliens = {key: each for key, each in game_data.units.items() if each.kind is Kind.ALIEN}
    worth = {key: strength(game_data, each, stock) for key, each in aliens.items()}
    wanted = weight * sum(_squad_worth(game_data, member, list(aliens.values())) for member in squad)
    fitting = [key for key in aliens if 0 < worth[key] <= wanted * LARGEST_SHARE] or [min(worth, key=worth.__getitem__)]

    def muster() -> list[str]:
        kinds = random.sample(fitting, min(3, len(fitting)))
        force = list[str]()
        while len(force) < MOST_ALIENS and sum(map(worth.__getitem__, force)) < wanted * 0.95:
            force.append(kinds[len(force)] if len(force) < len(kinds) else random.choice(kinds))
        return force

    best = min((muster() for _ in range(6)), key=lambda force: abs(sum(map(worth.__getitem__, force)) - wanted))
    return sorted(best, key=lambda key: (-aliens[key].radius, key))


def strength(game_data: GameData, unit: UnitType, foe: UnitType) -> float:
    """What a unit is worth against `foe`, where an equal is 1: the root of how much sooner it would win a duel."""
    return math.sqrt(_firepower(game_data, unit, foe) * unit.ip / max(1, _firepower(game_data, foe, unit) * foe.ip))


def _squad_worth(game_data: GameData, member: UnitType, aliens: Sequence[UnitType]) -> float:
    """A commando's worth in stock CCs, over all the kinds of alien."""
    stock = game_data.units["cc"]
    return sum(
        strength(game_data, member, each) / max(1e-6, strength(game_data, stock, each)) for each in aliens
    ) / len(aliens)


def _firepower(game_data: GameData, unit: UnitType, foe: UnitType) -> float:
    """The mean damage of a cycle's best attacks. A short weapon counts for less, unless its bearer is fast."""

    def damage(weapon: Weapon) -> float:
        if weapon.damage == "none" or weapon.delivery is Delivery.THROWN:
            return 0
        fixed = unit.physical // 10 if weapon.damage == "punch" else weapon.damage
        stakes = AttackRoll(unit.cr, foe.dv.against(weapon.form), fixed=fixed if isinstance(fixed, int) else None)
        reach = min(1, 0.15 * unit.speed + weapon.range / LONG_RANGE)
        return spread(stakes).mean_damage * weapon.attacks * reach

    return sum(sorted((damage(game_data.weapons[key]) for key in unit.weapons), reverse=True)[: unit.actions])


def _report(game_data: GameData, aliens: Sequence[str]) -> str:
    kinds = (game_data.units[key] for key in dict.fromkeys(aliens))
    return "\n".join([f"Scouts counted {len(aliens)} of them.", *(f"{kind.name}: {kind.note}" for kind in kinds)])


class _Places:
    """Deals out starting hexes, with room to stand and a gap between units."""

    def __init__(self, ground: BattleMap, random: Random) -> None:
        self.ground = ground
        self.random = random
        self.taken: set[Hex] = set()

    def near(self, zone: str, radius: int = 0) -> Hex:
        """A free hex in a zone, or as near to it as there is one."""
        board = self.ground.board
        room = footing(board, radius)
        at = next(
            at
            for at in self._candidates(zone)
            if room[board.index(at)] and not board.terrain(at).solid and self.taken.isdisjoint(disc(at, radius))
        )
        self.taken.update(disc(at, radius + 1))
        return at

    def hideout(self) -> Hex:
        """A hex near the centre, apart from the other hideouts, that as little as can be of the aliens' zone sees."""
        board = self.ground.board
        centre = self.ground.zone("centre")
        around = disc(centre[len(centre) // 2], HIDING_RADIUS)
        free = [at for at in around if at in board and at not in self.taken and not board.terrain(at).solid]
        lookouts = self.ground.zone("aliens")[::7]

        def exposure(at: Hex) -> float:
            return sum(sees(board, eye, EYE, at, EYE) for eye in lookouts) + self.random.random()

        at = min(free, key=exposure)
        self.taken.update(disc(at, 3))
        return at

    def _candidates(self, zone: str) -> Iterator[Hex]:
        hexes = self.ground.zone(zone)
        middle = hexes[len(hexes) // 2]
        yield from sorted(hexes, key=lambda at: abs(distance(at, middle) - 2) + 3 * self.random.random())
        yield from sorted(self.ground.board.grid, key=lambda at: distance(at, middle))
