"""`scalezero list`: the shipped scenarios and maps."""

import json
from argparse import ArgumentParser, Namespace

from game.files.documents import read_toml
from game.files.shipped import find, shipped_maps, shipped_scenarios


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON value")


def run(args: Namespace) -> int:
    scenarios = shipped_scenarios()
    maps = shipped_maps()
    if args.json:
        print(json.dumps({"scenarios": scenarios, "maps": maps}))
        return 0
    print("Scenarios")
    for name in scenarios:
        print(f"  {name:{max(map(len, scenarios))}}  {read_toml(find(name)).get('summary', '')}")
    print(f"\nMaps\n  {', '.join(maps)}")
    return 0
