"""The body parts that an attack could be aimed at, with the odds of each."""

from dataclasses import replace
from typing import NamedTuple

from components.actions import Attack
from game.model.scene import View
from game.model.unit import Unit
from game.rules.body import callable_parts, lost_parts, parts_of
from game.rules.combat.attack import shot_at
from game.rules.combat.odds import odds_of
from game.rules.combat.weapons import parts_holding, weapons_of
from game.text.labels import label_of_id
from game.text.numbers import percent

ANYWHERE = ""
"""Stands for the part of a shot that is not called."""
TIPS_BY_ROLE = {
    "trunk": "When this is at 0, the target falls.",
    "head": "Half its IP in one called shot severs it, which kills a human and blinds anything else.",
    "arm": "Half its IP in one called shot severs it, and the weapons in it go too.",
    "leg": "Half its IP in one called shot severs it. Losing half its legs halves the target's speed.",
}


class CalledShot(NamedTuple):
    """An attack on one part. `words` is its `label` with any weapons that the part holds."""

    part: str
    label: str
    words: str
    odds: str
    tip: str


def called_shots(scene: View, attacker: Unit, attack: Attack, target: Unit) -> list[CalledShot]:
    """The shot that is not called, and then one for each part of the target that could be."""
    has_cover = shot_at(scene, attacker, attack, target).cover
    shots = []
    for part in [ANYWHERE, *callable_parts(scene, target, has_cover)]:
        odds = odds_of(scene, shot_at(scene, attacker, replace(attack, called=part), target))
        label = "Anywhere"
        tip = "Let the dice place the hit."
        if part != ANYWHERE:
            label = label_of_id(part)
            tip = TIPS_BY_ROLE[parts_of(scene, target)[part].role]
        held = _weapons_in(scene, target, part)
        words = f"{label} · {', '.join(held)}" if held else label
        shots.append(CalledShot(part, label, words, f"{percent(odds.lands)} for {odds.mean_hit:.0f}", tip))
    return shots


def _weapons_in(scene: View, target: Unit, part: str) -> list[str]:
    """The names of the target's weapons that it would lose with this part."""
    lost = set(lost_parts(target))
    held = [id for id in weapons_of(target) if set(parts_holding(scene, target, id)) - lost == {part}]
    return [scene.game_data.weapons[id].name.lower() for id in held]
