"""The wording of a commando's service record, shared by the screen, the terminal and the PDF."""

from game.model.service import Service, ServiceEntry, kills_by_type
from game.text.numbers import count

RECENT_MISSIONS = 5
NO_BATTLES = "No battles yet"


def totals(service: Service) -> dict[str, int]:
    """The battles, wins, kills and times down in a whole record."""
    return {
        "battles": len(service),
        "wins": len([entry for entry in service if entry.result == "won"]),
        "kills": sum(number for _, number in kills_by_type(service)),
        "down": sum(entry.down for entry in service),
    }


def totals_text(service: Service) -> str:
    """A line such as "7 battles · 5 won · 12 kills · down twice"."""
    if not service:
        return NO_BATTLES
    total = totals(service)
    parts = [count(total["battles"], "battle"), f"{total['wins']} won", count(total["kills"], "kill")]
    return " · ".join([*parts, _down_text(total["down"])])


def kills_text(service: Service) -> str:
    """A line such as "Skitter 9 · Stalker 3", or "" if there are no kills."""
    return " · ".join(f"{name} {number}" for name, number in kills_by_type(service))


def recent(service: Service) -> list[ServiceEntry]:
    """The last few battles, the latest first."""
    return list(reversed(service[-RECENT_MISSIONS:]))


def recent_text(service: Service) -> str:
    """A line such as "Rooftops (lost) · Ferry Road (won)", the latest first."""
    return " · ".join(f"{entry.mission} ({entry.result})" for entry in recent(service))


def deeds_text(entry: ServiceEntry) -> str:
    """What a commando did in one battle, such as "3 kills, down once"."""
    kills = count(sum(entry.kills.values()), "kill")
    return f"{kills}, {_down_text(entry.down)}" if entry.down else kills


def _down_text(times: int) -> str:
    return {0: "never down", 1: "down once", 2: "down twice"}.get(times, f"down {times} times")
