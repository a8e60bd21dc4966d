"""Converts a Basic character to Advanced: each stat and Field is tripled and shared out."""

from dataclasses import replace

from game.model.character import ASPECTS, GROUPS, HIGHEST_SCORE, Character, Handbook, Method
from game.rules.characters.points import LEAST_STAT, points_left


def converted(book: Handbook, basic: Character) -> Character:
    """`basic` as an Advanced character, with its rank and triple its unspent points. Shares start out even."""
    scale = Method.ADVANCED.scale
    skills = {}
    for field, rating in basic.skills.items():
        areas = sorted(book.areas(field), key=lambda area: not book.skills[area].fight)
        for area, points in zip(areas, _shares(rating * scale, len(areas)), strict=True):
            skills[area] = min(1 + points, HIGHEST_SCORE)
    stats = {f"{group}_{aspect}": basic.stat(group) for group in GROUPS for aspect in ASPECTS}
    if len(skills) > basic.stat("mental"):
        rest = _shares(basic.stat("mental") * scale - len(skills), 2)
        stats |= dict(zip(Method.ADVANCED.stats, (min(len(skills), HIGHEST_SCORE), *rest), strict=False))
    advanced = replace(
        basic,
        method=Method.ADVANCED,
        stats=stats,
        skills=dict(sorted(skills.items())),
        earned=basic.earned * scale,
        reserve=basic.reserve * scale,
        ip=None if basic.ip is None else basic.ip * 3 // 2,
    )
    gift = max(0, points_left(book, basic) * scale - points_left(book, advanced))
    return replace(advanced, converted=gift if gift or min(stats.values()) < LEAST_STAT else None)


def _shares(points: int, ways: int) -> list[int]:
    """`points` dealt out one at a time, with at least 1 in each share."""
    return [max(1, points // ways + (way < points % ways)) for way in range(ways)]
