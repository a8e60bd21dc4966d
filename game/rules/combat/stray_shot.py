"""The path of a stray shot: who it may pick, the chance that it hits each, and where it ends if it hits nobody."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from components.identity import Concealed
from components.movement import Position
from components.vitals import Stature
from game.base.hexes import ORIGIN, Axial, Hex, disc, distance, line_offsets, lines
from game.base.ids import UnitId
from game.model.modifiers import total
from game.model.scene import Scene
from game.model.unit import Unit, gap, ride_together
from game.rules.combat.attack import path_refusal
from game.rules.combat.attack_roll import distribution_of
from game.rules.combat.defence import defence_modifiers
from game.rules.combat.placement import Numbers
from game.rules.combat.shot import Shot
from game.rules.combat.weapons import range_of
from game.rules.sight.ceilings import Ceilings
from game.rules.unit_index import index_of_standing

PICKING_DIE = 10
"""The faces of the die that picks a unit from a group."""
_NEGLIGIBLE = 1e-12
_FEW_UNITS = 40
"""Up to so many units are quicker tried one by one than together in NumPy."""


class Candidate(NamedTuple):
    """A unit that a stray may hit, and the faces of its group's die that pick it."""

    unit: Unit
    faces: range


def line_of_fire(scene: Scene, shot: Shot) -> list[list[Hex]]:
    """Both lines from the shooter, carried on past the target to the end of the weapon's range."""
    return lines(shot.origin, shot.at, _flight_length(scene, shot))


def stray_groups(scene: Scene, shot: Shot) -> list[list[Candidate]]:
    """The groups that a stray tries in turn: those round the target, then each cluster along the line of fire."""
    radius = scene.game_data.rulings.stray_radius
    target = shot.target or shot.at
    waiting = sorted(_units_in_danger(scene, shot), key=lambda unit: (gap(shot.attacker, unit), unit.id))
    groups: list[list[Candidate]] = []
    cluster = [unit for unit in waiting if gap(unit, target) <= radius]
    while waiting:
        if not cluster:
            cluster = [unit for unit in waiting if gap(unit, waiting[0]) <= radius]
        groups += _deal_faces(sorted(cluster, key=lambda unit: (gap(unit, target), unit.id)))
        grouped = {unit.id for unit in cluster}
        waiting = [unit for unit in waiting if unit.id not in grouped]
        cluster = []
    return groups


def stray_dv(scene: Scene, shot: Shot, unit: Unit | None) -> int:
    """The attack total that a stray needs to hurt a unit that it picks or, with None, a structure."""
    return total(defence_modifiers(scene, unit, shot.weapon, shot.attacker))


def stray_risks(scene: Scene, shot: Shot) -> dict[UnitId, float]:
    """For each unit that a stray could hit, the chance that this shot does."""
    stray_totals = distribution_of(shot.roll).stray_totals
    groups = stray_groups(scene, shot) if stray_totals else []
    dvs = {unit.id: stray_dv(scene, shot, unit) for group in groups for unit, _ in group}
    risks: dict[UnitId, float] = {}
    for stray_total, still_flying in stray_totals:
        for group in groups:
            stopped_here = 0.0
            for unit, faces in group:
                if stray_total >= dvs[unit.id]:
                    chance = still_flying * len(faces) / PICKING_DIE
                    risks[unit.id] = risks.get(unit.id, 0) + chance
                    stopped_here += chance
            still_flying -= stopped_here
    return {unit: chance for unit, chance in risks.items() if chance > _NEGLIGIBLE}


def stray_zone(scene: Scene, shot: Shot) -> set[Hex]:
    """The hexes in which a unit of the shooter's own height could be hit by a stray."""
    if not shot.strays:
        return set()
    shooter = shot.attacker
    target_hexes = shot.target.footprint if shot.target else (shot.at,)
    target_radius = shot.target.radius if shot.target else 0
    round_target = disc(shot.at, scene.game_data.rulings.stray_radius + target_radius)
    along_line = {near for line in line_of_fire(scene, shot) for at in line for near in disc(at, 1)}
    zone = {*round_target, *(at for at in along_line if gap(shooter, at) > 1)}
    zone.difference_update(shooter.footprint, target_hexes)
    return {at for at in zone if at in scene.board and _could_reach(scene, shot, at)}


def stray_end(scene: Scene, shot: Shot) -> tuple[Hex, bool]:
    """Where a stray that hits nobody ends, and whether that is because it struck a structure.

    It carries on along the line of sight, rising or falling, until it meets the ground, a structure or a ceiling.
    """
    board = scene.board
    to_target = distance(shot.origin, shot.at)
    eye = board.surface_at(shot.origin) + shot.attacker.height
    mark = board.surface_at(shot.at) + shot.target.height if shot.target else board.top_at(shot.at)

    def height_at(at: Hex) -> float:
        return eye + (mark - eye) * distance(shot.origin, at) / to_target

    def from_target_to_edge(offsets: tuple[Axial, ...]) -> list[Hex]:
        hexes = (Hex(shot.origin.q + dq, shot.origin.r + dr) for dq, dr in offsets[to_target - 1 :])
        return list(takewhile(board.__contains__, hexes))

    def past_a_ceiling(onward: list[Hex]) -> Hex | None:
        if not (board.has_ceilings and onward):
            return None
        levels = (round(height_at(at)) for at in (onward[0], onward[-1]))
        index = board.derived(Ceilings).first_past(list(map(board.index, onward)), *levels)
        return None if index is None else board.hex_of(index)

    lines_flown = list(map(from_target_to_edge, line_offsets(shot.at.minus(shot.origin), _flight_length(scene, shot))))
    past_ceilings = list(map(past_a_ceiling, lines_flown))

    def stops_at(at: Hex) -> bool:
        terrain = board.terrain(at)
        is_fence = terrain.barrier and not terrain.opacity
        return height_at(at) < (board.top_at(at) if terrain.ip and not is_fence else board.surface_at(at))

    def flies_on_to(at: Hex) -> bool:
        return board.same_floor(shot.origin, at) and at not in past_ceilings

    beyond_target = [list(takewhile(flies_on_to, line[1:])) for line in lines_flown]
    stops = [at for line in beyond_target for at in line if stops_at(at)]
    if stops:
        end = min(stops, key=lambda at: distance(shot.origin, at))
        return end, board.terrain(end).ip > 0 and height_at(end) >= board.ground(end).elevation
    longest = max(beyond_target, key=len)
    return longest[-1] if longest else shot.at, False


def _flight_length(scene: Scene, shot: Shot) -> int:
    """The length of the line of fire: the weapon's range, or enough to cross the map."""
    grid = scene.board.grid
    shooter = shot.attacker
    return min(range_of(scene, shooter, shot.attack.weapon) + shooter.radius, grid.columns + grid.rows)


def _units_in_danger(scene: Scene, shot: Shot) -> Iterator[Unit]:
    """The units near the target or the line of fire that the shooter knows of and could have hit."""
    shooter = shot.attacker
    target = shot.target or shot.at
    radius = scene.game_data.rulings.stray_radius
    nearby = _units_nearby(scene, shot)
    beside_line = _ids_beside_line(scene, shot, nearby)
    for unit in nearby:
        if unit.id == shooter.id or (shot.target and unit.id == shot.target.id):
            continue
        if gap(unit, target) > radius and not (unit.id in beside_line and gap(shooter, unit) > 1):
            continue
        if unit.enclosed or ride_together(shooter, unit):
            continue
        concealed = Concealed in unit and scene.team_of(unit) != scene.team_of(shooter)
        if scene.knows_of(shooter, unit) and not concealed and not path_refusal(scene, shooter, shot.attack, unit):
            yield unit


def _units_nearby(scene: Scene, shot: Shot) -> Sequence[Unit]:
    """The standing units. Of a crowd, it leaves out those who are far from both the target and the line of fire."""
    if len(scene.standing) <= _FEW_UNITS:
        return scene.standing
    index = scene.derived(index_of_standing)
    gaps = index.gaps_to(shot.at, shot.target.radius if shot.target else 0)
    by_line = _is_near_true_line(shot, index.q, index.r, index.radius)
    return index.where(by_line | (gaps <= scene.game_data.rulings.stray_radius))


def _is_near_true_line(shot: Shot, q: Numbers, r: Numbers, radius: Numbers) -> Numbers:
    """False if a unit cannot be beside the line of fire, each hex of which is within 1 of the true line."""
    origin = shot.origin
    aim_q = shot.at.q - origin.q
    aim_r = shot.at.r - origin.r
    off_line = aim_q * (r - origin.r) - aim_r * (q - origin.q)
    return abs(off_line) <= (radius + 2) * distance(origin, shot.at)


def _ids_beside_line(scene: Scene, shot: Shot, units: Sequence[Unit]) -> set[UnitId]:
    """The ids of those of some units that have any hex within 1 of the line of fire."""
    origin = shot.origin
    aim = shot.at.minus(origin)
    near_true_line = [unit for unit in units if _is_near_true_line(shot, *unit.at, unit.radius)]
    farthest = max((distance(origin, unit.at) + unit.radius + 1 for unit in near_true_line), default=0)
    both_lines = line_offsets(aim, min(_flight_length(scene, shot), farthest))
    return {unit.id for unit in near_true_line if _is_beside(both_lines, unit.at.minus(origin), unit.radius + 1)}


def _is_beside(both_lines: tuple[tuple[Axial, ...], ...], place: Hex, margin: int) -> bool:
    """True if a hex of either of two lines from the origin is within `margin` of a place."""
    away = distance(ORIGIN, place)
    nearest = max(0, away - margin - 1)  # Hex number i of a line is i + 1 hexes from its origin.
    return any(distance(at, place) <= margin for line in both_lines for at in line[nearest : away + margin])


def _deal_faces(units: list[Unit]) -> Iterator[list[Candidate]]:
    """Deals out the faces of the picking die, more to larger units. Those that do not fit form the next group."""
    group: list[Candidate] = []
    face = 1
    for unit in units:
        if face + unit.radius > PICKING_DIE:
            yield group
            group = []
            face = 1
        group.append(Candidate(unit, range(face, face + unit.radius + 1)))
        face += unit.radius + 1
    yield group


def _could_reach(scene: Scene, shot: Shot, at: Hex) -> bool:
    """True if the shot would get to a unit of the shooter's own height that stood in a hex."""
    twin = shot.attacker.having(Position(at), Stature(0))
    return not path_refusal(scene, shot.attacker, shot.attack, twin)
