"""`scalezero odds`: the exact odds of a d10x weapon."""

import json
from argparse import ArgumentParser, Namespace

from game.base.faults import BadInputError, Fault
from game.base.folders import ASSETS
from game.files.documents import read_toml
from game.rules.combat.attack_roll import AttackRoll, distribution_of
from systems.optional.boosts import AIM_BONUS, KICK_STEP
from systems.optional.hit_locations import CALLED_SHOT

_HIGHEST_RATING = 100


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the command's options."""
    parser.add_argument("--dv", type=int, required=True, metavar="N", help="the target's defence value")
    parser.add_argument("--cr", type=int, default=10, metavar="N", help="the attacker's combat rating (default 10)")
    parser.add_argument("--aim", action="store_true", help="run the aiming program")
    parser.add_argument("--kick", type=int, default=0, metavar="N", help="PU spent on extra damage")
    parser.add_argument("--called", action="store_true", help="call a body part")
    parser.add_argument("--json", action="store_true", help="print one JSON value")


def run(args: Namespace) -> int:
    """Prints the chances of a hit, a stray and a miss, and the mean damage."""
    _check_options(args)
    aim = 0
    if args.aim:
        aim += AIM_BONUS
    if args.called:
        aim += CALLED_SHOT
    odds = distribution_of(AttackRoll(args.cr, args.dv, aim=aim, bonus=args.kick, strays=not args.called))
    if args.json:
        print(json.dumps({"miss": odds.miss, "stray": odds.stray, "hit": odds.hit, "mean_damage": odds.mean_damage}))
    else:
        print(f"Hit {odds.hit:.0%}, stray {odds.stray:.0%}, miss {odds.miss:.0%}")
        print(f"Mean damage {odds.mean_damage:.2f} a shot, misses included")
    return 0


def _check_options(args: Namespace) -> None:
    """Raises a fault for each number that is out of range."""
    rulings = read_toml(ASSETS / "data" / "rulings.toml")["rulings"]
    kicks = range(0, rulings["most_kick"] + 1, KICK_STEP)
    faults = []
    if args.dv < 0:
        faults.append(Fault("odds", "--dv", f"cannot be {args.dv}", "Give 0 or more."))
    if not 0 <= args.cr <= _HIGHEST_RATING:
        faults.append(Fault("odds", "--cr", f"cannot be {args.cr}", f"Give 0 to {_HIGHEST_RATING}."))
    if args.kick not in kicks:
        faults.append(Fault("odds", "--kick", f"cannot be {args.kick}", f"Give one of {', '.join(map(str, kicks))}."))
    if faults:
        raise BadInputError(*faults)
