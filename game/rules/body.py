"""A body's parts: where a hit lands, which parts are out of use, and how damage divides among them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from components.vitals import Integrity, Maimed
from game.base.quick_dataclass import dataclass
from game.model.definitions import Kind, Part, UnitType
from game.model.hooks import Hook
from game.model.scene import Scene
from game.model.unit import Unit

Loss = Literal["disabled", "paralysed", "destroyed", "severed"]
"""How a part goes out of use. The first two can be repaired."""

LOCATION_DIE = 10


class PartIp(NamedTuple):
    """The IP that a part has left before it is out of use, and those that it has when unhurt."""

    ip: int
    full: int


class PartState(NamedTuple):
    """A part as a diagram shows it."""

    ip: int
    full: int
    state: Literal["whole", "disabled", "destroyed"]


@dataclass(frozen=True, slots=True)
class Injury:
    """How one hit divides between a part and the trunk, and what becomes of the part."""

    to_part: int
    to_trunk: int
    loss: Loss | None = None


PART_IP = Hook[Callable[[Unit], dict[str, PartIp]]]("part IP")
"""Gives the IP of those of a unit's parts that have their own."""

INJURY = Hook[Callable[[Scene, Unit, str, int, bool], Injury]]("injury")
"""Divides a hit, given the victim, the part, the damage and whether the part was called. The first one decides."""

CALLABLE_PARTS = Hook[Callable[[Scene, Unit, bool], list[str]]]("callable parts")
"""Gives the parts of a unit that an attacker may name, given whether the unit has cover."""


def parts_of(scene: Scene, unit: Unit) -> dict[str, Part]:
    """The parts of a unit's body, by name."""
    return scene.game_data.bodies[unit.type.body]


def parts_with_role(scene: Scene, unit: Unit, role: str) -> list[str]:
    """The names of a unit's heads, arms, legs or trunk, whether or not they are still in use."""
    return [name for name, part in parts_of(scene, unit).items() if part.role == role]


def trunk_of(scene: Scene, unit: Unit) -> str:
    """The name of the part that keeps a unit standing."""
    return parts_with_role(scene, unit, "trunk")[0]


def lost_parts(unit: Unit) -> tuple[str, ...]:
    """The names of a unit's parts that are out of use, for now or for good."""
    maimed = unit.get(Maimed)
    return maimed.disabled + maimed.destroyed if maimed else ()


def ip_by_part(unit_type: UnitType, body: dict[str, Part]) -> dict[str, int]:
    """One and a half times a type's IP, shared out among the parts of its body. The trunk gets what is left."""
    whole = unit_type.ip * 3 // 2
    limbs = {name: max(1, int(round(whole * part.share, 6))) for name, part in body.items() if part.role != "trunk"}
    trunk = max(1, whole - sum(limbs.values()))
    return {name: limbs.get(name, trunk) for name in body}


def parts_struck_on(scene: Scene, unit: Unit, face: int) -> list[str]:
    """The parts that one face of the location die may strike."""
    return [name for name, part in parts_of(scene, unit).items() if face in part.faces]


def location_chances(scene: Scene, unit: Unit) -> dict[str, float]:
    """For each part, the chance that a hit's location roll gives it."""
    return dict(_location_chances(tuple([(name, part.faces) for name, part in parts_of(scene, unit).items()])))


@lru_cache(maxsize=64)
def _location_chances(faces_of_parts: tuple[tuple[str, tuple[int, ...]], ...]) -> dict[str, float]:
    chances = {name: 0.0 for name, _ in faces_of_parts}
    for face in range(1, LOCATION_DIE + 1):
        struck = [name for name, faces in faces_of_parts if face in faces]
        for name in struck:
            chances[name] += 1 / LOCATION_DIE / len(struck)
    return chances


def share_hidden_by_cover(scene: Scene, unit: Unit) -> float:
    """The share of hits on a unit that strike a part which cover hides."""
    return sum(chance for part, chance in location_chances(scene, unit).items() if hidden_by_cover(scene, unit, part))


def hidden_by_cover(scene: Scene, unit: Unit, part: str) -> bool:
    """True if this part is hidden when the unit has cover."""
    return parts_of(scene, unit)[part].role == "leg"


def dies_without(scene: Scene, unit: Unit, part: str) -> bool:
    """True if losing this part kills the unit outright."""
    return unit.type.kind is Kind.HUMAN and parts_of(scene, unit)[part].role == "head"


def callable_parts(scene: Scene, unit: Unit, cover: bool) -> list[str]:
    """The parts of a unit that an attacker may name. There are none unless a rule module allows it."""
    return [part for parts in scene.hooks[CALLABLE_PARTS] for part in parts(scene, unit, cover)]


def own_ip_of_parts(scene: Scene, unit: Unit) -> dict[str, PartIp]:
    """The IP of each part that has its own. None has, unless a rule module says so."""
    return {name: ip for part_ip in scene.hooks[PART_IP] for name, ip in part_ip(unit).items()}


def part_states(scene: Scene, unit: Unit) -> dict[str, PartState]:
    """Each part's IP and state. A part with no IP of its own shows the unit's."""
    maimed = unit.get_or_default(Maimed)
    own_ip = own_ip_of_parts(scene, unit)
    states = {}
    for name in parts_of(scene, unit):
        ip, full = own_ip.get(name, (unit.ip, unit[Integrity].full))
        if name in maimed.destroyed:
            states[name] = PartState(0, full, "destroyed")
        else:
            states[name] = PartState(ip, full, "disabled" if name in maimed.disabled else "whole")
    return states
