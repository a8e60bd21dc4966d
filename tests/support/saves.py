"""Saves to test with: those that release 1 wrote, and new ones of random battles."""

import gzip
import json
import random
import re
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.battle.battle import Battle
from game.cli import main
from game.files.saves.packing import MOST_UNPACKED_BYTES, unpack
from game.model.history import Record
from game.model.seating import Seating
from game.rules.combat.attack_roll import AttackRoll, distribution_of
from game.text.narration import log_text
from tests.support.chaos import give_random_orders

VERSION_1 = Path(__file__).parents[1] / "files" / "version_1"
OLD_SAVES = ("solo", "hotseat", "advanced", "repairs", "table", "own-art", "tutorial", "tour-battle")
REWORDED = {
    "advanced": {"MadMac stumbles": "none, as the hit fells it"},
    "repairs": {"skips the repair": 'skips "Repair"'},
    "table": {"skips the hold": 'skips "Hold"', "skips the pick up": 'skips "Pick up"'},
}
"""For each old save, the phrases of its log that the game words differently from release 1."""

CAVE_MAP = """<map version="1.8" orientation="hexagonal" width="6" height="6" tilewidth="56" tileheight="64"
 hexsidelength="32" staggeraxis="y" staggerindex="odd">
<imagelayer name="picture"><image source="cave.png"/></imagelayer>
<layer name="ground" width="6" height="6"><data encoding="base64" compression="zlib">eNpjYBhcAAAAkAAB</data></layer>
</map>"""
CAVE_SCENARIO = """map = "cave.tmx"
place = [{unit = "cc", at = "1,1"}, {unit = "stalker", at = "4,4"}]
units.stalker.art = "t.png"
"""


def write_cave(folder):
    """Writes a scenario whose map and alien have pictures of their own, and returns its path."""
    from PIL import Image

    folder.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (364, 304), "magenta").save(folder / "cave.png")
    Image.new("RGB", (16, 16), "cyan").save(folder / "t.png")
    (folder / "cave.tmx").write_text(CAVE_MAP)
    (folder / "cave.toml").write_text(CAVE_SCENARIO)
    return folder / "cave.toml"


def old_save(name, folder, campaign_folder="/home/ada/campaign"):
    """Unpacks one of release 1's saves into a folder. The files that it names are said to be in `campaign_folder`."""
    text = gzip.decompress((VERSION_1 / f"{name}.json.gz").read_bytes()).decode()
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.json"
    path.write_text(text.replace("/home/ada/campaign", Path(campaign_folder).as_posix()))
    return path


def shown_by_release_1(name):
    """What release 1 showed of one of its saves: the units and the items after each phase, and each side's log.

    The logs are put into today's words.
    """
    shown = json.loads(gzip.decompress((VERSION_1 / f"{name}.shown.json.gz").read_bytes()))
    for old, new in {" (0 m high)": "", **REWORDED.get(name, {})}.items():
        shown["logs"] = {side: log.replace(old, new) for side, log in shown["logs"].items()}
    return shown


def with_falls_apart(logs):
    """Each turn of each log, with its falls apart from the rest: release 1 told of them earlier in their phase."""
    turns = []
    for side in sorted(logs):
        for turn in logs[side].split("\n\n"):
            falls = sorted(line for line in turn.splitlines() if re.search(" is (killed|down)", line))
            turns.append((side, [line for line in turn.splitlines() if line not in falls], falls))
    return turns


def printed_history(path, capsys):
    """What `replay --history --json` prints, with only each unit's place, IP and PU."""
    capsys.readouterr()
    assert main(["replay", str(path), "--history", "--json"]) == 0
    phases = json.loads(capsys.readouterr().out)
    for phase in phases:
        phase["units"] = {id: {key: unit[key] for key in ("at", "ip", "pu")} for id, unit in phase["units"].items()}
    return phases


def logs_of(record):
    """Each side's log, and under "" the GM's."""
    battle = Battle.resume(record)
    scenario = record.scenario
    return {
        side or "": log_text(battle.side_reports(side), scenario.settings, scenario.game_data, scenario.board)
        for side in (None, *scenario.settings.sides)
    }


def play_randomly(battle, phases, seed=1):
    dice = random.Random(seed)
    for _ in range(phases):
        give_random_orders(battle, dice)
        battle.advance()
    return battle


def record_of(battle):
    seating = Seating(dict.fromkeys(battle.scenario.settings.sides, "human"))
    return Record(battle.scenario, battle.seed, battle.history, seating)


def unpacked(path):
    """A format-2 save's JSON, with its start and its history as plain JSON, which reads just the same."""
    document = json.loads(path.read_text())

    def values(chunk):
        return [json.loads(line) for line in unpack(chunk, MOST_UNPACKED_BYTES, "", "")]

    (document["start"],) = values(document["start"])
    document["history"] = [change for chunk in document["history"] for change in values(chunk)]
    return document


@contextmanager
def harder_hits():
    """Changes a rule: every hit does 5 more damage."""
    damage = AttackRoll.damage
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(AttackRoll, "damage", lambda roll, faces: damage(roll, faces) + 5)
        try:
            yield
        finally:
            distribution_of.cache_clear()
