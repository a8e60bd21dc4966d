"""Random battles in which every unit tries anything at all, lawful or not."""

import random
from dataclasses import replace

from components.actions import Attack, Special
from components.capabilities import HasBattery
from components.cybernetics import Deck
from components.plan import Plan, Program, RelativeMove, Step
from game.base.hexes import disc
from game.battle.battle import Battle
from game.model.orders import SetPlan
from game.model.scenario import ItemPlacement
from game.rules.body import parts_of
from game.rules.deeds import possible_deeds
from game.rules.movement.gait import gait_of
from game.rules.movement.pathfinding import find_path
from tests.support.boards import random_board
from tests.support.networks import busy_network, random_hack
from tests.support.plans import random_building
from tests.support.skirmish import scenario_of

ADEPT = {
    "like": "cc",
    "actions": 2,
    "neural": 40,
    "style": "oriental",
    "skills": {"110": 30, "220": 40, "235": 20, "300": 50, "460": 50, "562": 60},
    "weapons": ["laser", "sonic", "electrostat", "punch", "throw", "grenade", "flamer"],
    "items": ["mirror_shield", "battery"],
}
ADEPTS_AUGMENTS = [
    {"id": "raise_physical", "level": 10},
    {"id": "neural_enhancement", "level": 2},
    {"id": "metacortex", "level": 3},
    *({"id": id} for id in ("senses", "repair_kit", "finger_blades", "stunner", "radio", "legs", "control_yoke")),
]
STOCK_AUGMENTS = [
    {"id": "raise_neural", "level": 10},
    *({"id": id} for id in ("false_skin", "self_repair", "gun_mount", "remote_gear", "radio")),
]
FLAWS = ("cortex_bomb", "beacon", "control_yoke")
ROSTER = (
    "cc",
    "adept",
    "cc",
    "adept",
    "soldier",
    "civilian",
    "skitter",
    "trooper",
    "mirrorback",
    "stalker",
    "bulwark",
    "teleborg",
)


def chaos_battle(seed, switches=(), rules="basic", roster=ROSTER, indoors=False):
    """Every kind of unit and item, close together on rough ground, with two sides of commandos."""
    dice = random.Random(seed)
    hazards = ("fuel_drum", "live_cable") * 3 if "positions" in switches else ()
    scale = 10 if seed % 5 == 4 else 1
    board = random_board(seed, 22, 20, clutter=0.12, hills=seed % 2, metres_per_hex=scale, more_terrains=hazards)
    if indoors:
        board = random_building(seed, 22, 20, clutter=1)
    middle = disc(board.grid.hex_at(11, 10), 7)
    units = [(unit, "red" if n in (2, 3) else None, dice.choice(middle), {}) for n, unit in enumerate(roster)]
    items = [
        ItemPlacement(item, dice.choice(middle)) for item in ("battery", "boulder", "boulder", "generator", "case")
    ]
    data = {"units": {"adept": ADEPT, "teleborg": {"ip": 300}}}
    if "positions" in switches:
        data["units"]["cc"] = {"items": ["mine", "mine"], "skills": {"211": 40, "621": 60}}
    if "augments" in switches:
        data["units"]["adept"] = ADEPT | {"augments": ADEPTS_AUGMENTS}
        data["units"].setdefault("cc", {})["augments"] = [*STOCK_AUGMENTS, {"id": FLAWS[seed % len(FLAWS)]}]
    if "strain" in switches:
        data["units"]["adept"] = data["units"]["adept"] | {"borg_index": 1, "wear": {"jazz": 1, "days_unserviced": 4}}
        data["units"]["soldier"] = {"borg_index": 6, "ip": 200, "yoke": True}
        data["units"]["trooper"] = {"borg_index": 6}
    if "cyberspace" in switches:
        data["units"]["adept"] = data["units"]["adept"] | {
            "deck": True,
            "mental": 14,
            "skills": ADEPT["skills"] | {"510": 35},
        }
        items += [ItemPlacement("terminal", where, tag="entry") for unit, _, where, _ in units if unit == "adept"]
    scenario = scenario_of(*units, board=board, items=items, data=data, switches=switches, rules=rules)
    if "cyberspace" in switches:
        scenario = replace(scenario, networks=(busy_network(middle[0]),))
    return Battle(scenario, seed)


def give_random_orders(battle, dice):
    """Each side gives some of its units a new plan, made from its own view."""
    for side in battle.scenario.settings.sides:
        view = battle.view(side)
        for unit in view.squad:
            if view.networks and Deck in unit and unit.takes_orders and dice.random() < 0.6:
                battle.order(side, SetPlan(unit.id, random_hack(view, unit, dice)))
            elif unit.working and dice.random() < (0.9 if view.clock.phase == 0 else 0.1):
                for _ in range(4):
                    if battle.order(side, SetPlan(unit.id, _random_plan(view, unit, dice))) is None:
                        break


def _random_plan(view, unit, dice):
    other, place = dice.choice(view.standing), dice.choice([at for at in disc(unit.at, 7) if at in view.board])
    steps = tuple(map(Step, find_path(view.board, gait_of(view, unit), unit.at, place)))
    moves = dice.choice(
        [
            {},
            {"steps": steps},
            {"steps": (Step(place, leap=True),)},
            {"relative_move": RelativeMove(other.id)},
            {
                "relative_move": RelativeMove(
                    other.id, dice.choice(["pursue", "follow", "keep_away"]), dice.randint(1, 6)
                )
            },
        ]
    )
    if view.clock.phase:
        return Plan(unit.plan.actions, programs=unit.plan.programs, buy=dice.random() < 0.5, **moves)
    actions = [_random_act(view, unit, dice, cycle) for cycle in (0, 5) for _ in range(unit.type.actions)]
    programs = tuple(program for program in Program if (HasBattery in unit) and dice.random() < 0.15)
    return Plan(
        tuple({act.phase: act for act in actions if act}.values()), programs=programs, buy=dice.random() < 0.5, **moves
    )


def _random_act(view, unit, dice, later):
    rules, deeds = view.settings.rules, possible_deeds(view, unit, 5 + later)
    if deeds and dice.random() < 0.25:
        deed = dice.choice(sorted({act.TAG for act in deeds}))
        return dice.choice([act for act in deeds if deed == act.TAG])
    if not unit.type.weapons:
        return None
    weapon_id, target = dice.choice(unit.type.weapons), dice.choice(view.standing)
    weapon = view.game_data.weapons[weapon_id]
    boosted = "boosts" in rules and weapon.built_in and (HasBattery in unit) and dice.random() < 0.4
    return Attack(
        weapon.phase + later,
        weapon_id,
        target=target.id if dice.random() < 0.5 else None,
        at=target.at if weapon.blast and dice.random() < 0.5 else None,
        stray_limit=dice.choice([None, 100]),
        aim=boosted,
        kick=10 * boosted,
        called=dice.choice(list(parts_of(view, target))) if "hit_locations" in rules and dice.random() < 0.2 else "",
        special=dice.choice(list(Special)) if weapon.damage == "punch" and dice.random() < 0.5 else None,
        partner=dice.choice(view.squad).id,
    )
