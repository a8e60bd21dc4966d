"""Hit locations: a body's parts, where a hit lands, and what it does there."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from components.vitals import Integrity, Maimed, Wounds
from game.model.definitions import Part, UnitType
from game.model.scenario import Switch
from game.model.scene import Scene
from game.model.unit import Unit

Loss = Literal["disabled", "paralysed", "destroyed", "severed"]


class PartState(NamedTuple):
    """A part as a diagram shows it. `ip` is what is left before it is out of use."""

    ip: int
    full: int
    state: Literal["whole", "disabled", "destroyed"]


@dataclass(frozen=True, slots=True)
class Injury:
    """How one hit divides between a part and the trunk, and what becomes of the part."""

    to_part: int
    to_trunk: int
    loss: Loss | None = None


def parts_of(scene: Scene, unit: Unit) -> dict[str, Part]:
    """The parts of a unit's body, by name."""
    return scene.game_data.bodies[unit.type.body]


def trunk_of(scene: Scene, unit: Unit) -> str:
    """The name of the part that keeps a unit standing."""
    return limbs(scene, unit, "trunk")[0]


def limbs(scene: Scene, unit: Unit, role: str) -> list[str]:
    """The names of a unit's parts of one role, lost or not."""
    return [name for name, part in parts_of(scene, unit).items() if part.role == role]


def lost_parts(unit: Unit) -> tuple[str, ...]:
    """The parts that are out of use, for now or for good."""
    maimed = unit.get(Maimed)
    return maimed.disabled + maimed.destroyed if maimed else ()


def shared_out(unit_type: UnitType, body: dict[str, Part]) -> tuple[int, dict[str, int]]:
    """With hit locations: the trunk's IP, and each other part's."""
    whole = unit_type.ip * 3 // 2
    parts = {name: max(1, int(round(whole * part.share, 6))) for name, part in body.items() if part.role != "trunk"}
    return max(1, whole - sum(parts.values())), parts


def parts_on(scene: Scene, unit: Unit, face: int) -> list[str]:
    """The parts that a face of the location d10 may strike."""
    return [name for name, part in parts_of(scene, unit).items() if face in part.faces]


def location_chances(scene: Scene, unit: Unit) -> dict[str, float]:
    """The chance that a hit's location roll gives each part."""
    chances = dict.fromkeys(parts_of(scene, unit), 0.0)
    for face in range(1, 11):
        for name in (struck := parts_on(scene, unit, face)):
            chances[name] += 0.1 / len(struck)
    return chances


def hidden_by_cover(scene: Scene, unit: Unit, part: str) -> bool:
    """Whether cover hides this part."""
    return parts_of(scene, unit)[part].role == "leg"


def callable_parts(scene: Scene, unit: Unit, cover: bool) -> list[str]:
    """The parts of a unit that an attacker may name."""
    if Switch.HIT_LOCATIONS not in scene.settings.rules:
        return []
    gone = unit.or_blank(Maimed).destroyed
    return [
        name
        for name in parts_of(scene, unit)
        if name not in gone and not (cover and hidden_by_cover(scene, unit, name))
    ]


def injury(scene: Scene, unit: Unit, part: str, damage: int, called: bool = False) -> Injury:
    """What `damage` does on one part. A hit on a destroyed part goes to the trunk."""
    wounds = unit.get(Wounds)
    maimed = unit.or_blank(Maimed)
    if wounds is None or part not in wounds.full or part in maimed.destroyed:
        return Injury(0, damage)
    full = wounds.full[part]
    before = wounds.taken.get(part, 0)
    destroyed_at, holds = (2 * full, 3 * full) if Switch.PART_CONDITION in scene.settings.rules else (full, full)
    taken = min(damage, holds - before)
    loss: Loss | None = None
    if called and 2 * damage >= full:
        loss = "severed"
    elif before + taken >= destroyed_at:
        loss = "destroyed"
    elif before + taken >= full and part not in maimed.disabled:
        loss = "disabled"
    return Injury(taken, damage - taken, loss)


def part_states(scene: Scene, unit: Unit) -> dict[str, PartState]:
    """Each part's IP and state. Without hit locations, every part shows the unit's own IP."""
    wounds = unit.get(Wounds)
    maimed = unit.or_blank(Maimed)
    whole = unit[Integrity]
    states = {}
    for name in parts_of(scene, unit):
        ip = whole.ip
        full = whole.full
        if wounds and name in wounds.full:
            full = wounds.full[name]
            ip = max(0, full - wounds.taken.get(name, 0))
        if name in maimed.destroyed:
            states[name] = PartState(0, full, "destroyed")
        else:
            states[name] = PartState(ip, full, "disabled" if name in maimed.disabled else "whole")
    return states
