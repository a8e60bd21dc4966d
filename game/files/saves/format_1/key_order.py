"""Recovers the order of a format-1 save's sides and body parts, if another program has sorted its keys."""

from game.files.game_data import shipped_data
from game.files.migrations import Document
from game.files.saves.format_1.timeline import JournalItem


def recover_key_order(save: Document, journal: list[JournalItem]) -> Document:
    """Format 2's `key_order` for a format-1 save."""
    sides = list(save["terms"]["sides"])
    if next(iter(save["terms"])) == "name":
        return {"sides": sides}
    bodies = {}
    for name, parts in shipped_data().bodies.items():
        if save["tables"]["bodies"].get(name, {}).keys() == parts.keys():
            bodies[name] = list(parts)
    return {"sides": _likely_side_order(save, journal), "bodies": bodies}


def _likely_side_order(save: Document, journal: list[JournalItem]) -> list[str]:
    """The sides in the order of their first units, corrected wherever the log shows the order of their teams."""
    sides = save["terms"]["sides"]
    placed = [placement["side"] for placement in save["units"] if placement["side"] in sides]
    order = list(dict.fromkeys([*placed, *sides]))
    first_side_of: dict[str, str] = {}
    for side in order:
        first_side_of.setdefault(sides[side].get("team") or side, side)
    for item in journal:
        teams = dict.fromkeys(event["team"] for event in item.events if event["is"] == "sighted")
        logged_sides = [first_side_of[team] for team in teams]
        places = sorted(order.index(side) for side in logged_sides)
        for place, side in zip(places, logged_sides, strict=True):
            order[place] = side
    return order
