"""Converts a Basic character to Advanced: each stat and Field is tripled and divided among its aspects or Areas."""

from dataclasses import replace

from game.model.character import HIGHEST_SCORE, STAT_ASPECTS, STAT_GROUPS, Character, Handbook, Method
from game.rules.characters.derived_stats import ip_with_hit_locations
from game.rules.characters.limits import LEAST_STAT
from game.rules.characters.points import points_left

SCALE = Method.ADVANCED.scale


def convert_to_advanced(book: Handbook, basic: Character) -> Character:
    """The Advanced version of a Basic character, with the same rank and at least triple its unspent points."""
    skills = _area_ratings(book, basic)
    stats = _advanced_stats(basic, len(skills))
    advanced = replace(
        basic,
        method=Method.ADVANCED,
        stats=stats,
        skills=skills,
        earned=basic.earned * SCALE,
        reserve=basic.reserve * SCALE,
        ip=None if basic.ip is None else ip_with_hit_locations(basic.ip),
    )
    extra_points = max(0, points_left(book, basic) * SCALE - points_left(book, advanced))
    needs_exemption = extra_points > 0 or min(stats.values()) < LEAST_STAT
    return replace(advanced, converted=extra_points if needs_exemption else None)


def _area_ratings(book: Handbook, basic: Character) -> dict[int, int]:
    """Divides triple each Field's rating among its Areas. Odd points go first to Areas that are of use in a battle."""
    ratings = {}
    for field, rating in basic.skills.items():
        areas = sorted(book.areas(field), key=lambda area: not book.skills[area].fight)
        for area, points in zip(areas, _divide_evenly(rating * SCALE, len(areas)), strict=True):
            ratings[area] = min(1 + points, HIGHEST_SCORE)
    return dict(sorted(ratings.items()))


def _advanced_stats(basic: Character, area_count: int) -> dict[str, int]:
    """Gives each aspect its group's score, then moves Mental points to Capacity until it allows `area_count` Areas."""
    stats = {f"{group}_{aspect}": basic.stat(group) for group in STAT_GROUPS for aspect in STAT_ASPECTS}
    mental = basic.stat("mental")
    if area_count > mental:
        stats["mental_capacity"] = min(area_count, HIGHEST_SCORE)
        stats["mental_integrity"], stats["mental_recovery"] = _divide_evenly(mental * SCALE - area_count, 2)
    return stats


def _divide_evenly(points: int, share_count: int) -> list[int]:
    """Divides `points` into shares that differ by at most 1, the larger ones first. No share is less than 1."""
    share, remainder = divmod(points, share_count)
    shares = [share + 1] * remainder + [share] * (share_count - remainder)
    return [max(1, each) for each in shares]
