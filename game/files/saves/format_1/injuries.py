"""Format 1's arithmetic for IP. Its events gave the damage of each hit, but not the IP that were left."""

from math import ceil

from game.files.migrations import Document
from game.files.saves.format_1.entities import Entities

_HELD_WITH_PART_CONDITION = 3
"""With the `part_condition` switch, a part absorbed this many times its IP."""


def set_ip(world: Entities, id: int, ip: int) -> None:
    """Sets a unit's IP, within 0 and full."""
    world.set(id, "integrity", ip=max(0, min(world[id]["integrity"]["full"], ip)))


def take_damage(world: Entities, event: Document, survives_final_blow: bool) -> None:
    """Applies a `damaged` event: a limb absorbs what it can, and a survivor of the final blow is left on 1 IP."""
    id = event["unit"]
    absorbed = _absorb(world, id, event["part"], event["amount"])
    if survives_final_blow:
        set_ip(world, id, 1)
    else:
        set_ip(world, id, world[id]["integrity"]["ip"] - event["amount"] + absorbed)


def _absorb(world: Entities, id: int, part: str, damage: int) -> int:
    """Puts on a part as much of some damage as it holds, and returns how much that was."""
    full = world.value(id, "wounds", "full", {})
    if part not in full or part in world.value(id, "maimed", "destroyed", []):
        return 0
    holds = full[part]
    if "part_condition" in world.settings["rules"]["switches"]:
        holds *= _HELD_WITH_PART_CONDITION
    taken = world[id]["wounds"]["taken"]
    absorbed: int = min(damage, holds - taken.get(part, 0))
    if absorbed:
        world.set(id, "wounds", taken=taken | {part: taken.get(part, 0) + absorbed})
    return absorbed


def repair(world: Entities, event: Document) -> None:
    """Applies a repair: its IP go to the part that it brought back, or else the trunk, or else the worst part."""
    id = event["target"]
    mended = event["detail"]
    disabled = world.value(id, "maimed", "disabled", [])
    if mended and disabled:
        world.set(id, "maimed", disabled=disabled[1:])
    elif mended:
        world.set(id, "armament", failed=world[id]["armament"]["failed"][1:])
    integrity = world[id]["integrity"]
    taken = world.value(id, "wounds", "taken", {})
    part = mended if mended in taken else max(taken, key=taken.get, default="")
    if part and (part == mended or integrity["ip"] == integrity["full"]):
        world.set(id, "wounds", taken=taken | {part: max(0, taken[part] - event["amount"])})
    else:
        set_ip(world, id, integrity["ip"] + event["amount"])


def halve(world: Entities, id: int) -> None:
    """Leaves an alien that splits with half of its IP."""
    integrity = world[id]["integrity"]
    world.set(id, "integrity", ip=integrity["ip"] // 2, full=ceil(integrity["full"] / 2))


def starting_ip(type_ip: int, part_ips: dict[str, int] | None, placed_ip: int | None) -> tuple[int, int]:
    """The IP and full IP of a unit that the GM added. With hit locations, its trunk has what its parts do not."""
    full = type_ip
    if part_ips is not None:
        full = max(1, type_ip * 3 // 2 - sum(part_ips.values()))
    if placed_ip is None:
        return full, full
    return min(full, ceil(placed_ip * full / type_ip)), full
