"""`scalezero odds`: the exact odds of a d10x weapon."""

import json
from argparse import ArgumentParser, Namespace

from game.base.faults import BadInputError, Fault
from game.base.folders import ASSETS
from game.files.documents import read_toml
from game.rules.combat.attack_roll import AIM_BONUS, CALLED_SHOT, KICK_STEP, AttackRoll, spread


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--dv", type=int, required=True, metavar="N", help="the target's defence value")
    parser.add_argument("--cr", type=int, default=10, metavar="N", help="the attacker's combat rating (default 10)")
    parser.add_argument("--aim", action="store_true", help="run the aiming program")
    parser.add_argument("--kick", type=int, default=0, metavar="N", help="PU spent on extra damage")
    parser.add_argument("--called", action="store_true", help="call a body part")
    parser.add_argument("--json", action="store_true", help="print one JSON value")


def run(args: Namespace) -> int:
    kicks = range(0, read_toml(ASSETS / "data" / "rulings.toml")["rulings"]["most_kick"] + 1, KICK_STEP)
    checks = (
        ("--dv", args.dv, args.dv >= 0, "Give 0 or more."),
        ("--cr", args.cr, 0 <= args.cr <= 100, "Give 0 to 100."),
        ("--kick", args.kick, args.kick in kicks, f"Give one of {', '.join(map(str, kicks))}."),
    )
    if faults := [
        Fault("odds", option, f"cannot be {value}", fix) for option, value, sound, fix in checks if not sound
    ]:
        raise BadInputError(*faults)
    aim = AIM_BONUS * args.aim + CALLED_SHOT * args.called
    odds = spread(AttackRoll(args.cr, args.dv, aim=aim, bonus=args.kick, strays=not args.called))
    if args.json:
        print(json.dumps({"miss": odds.miss, "stray": odds.stray, "hit": odds.hit, "mean_damage": odds.mean_damage}))
    else:
        print(f"Hit {odds.hit:.0%}, stray {odds.stray:.0%}, miss {odds.miss:.0%}")
        print(f"Mean damage {odds.mean_damage:.2f} a shot, misses included")
    return 0
