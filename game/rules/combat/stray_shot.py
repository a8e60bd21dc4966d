"""Stray shots: who one may pick, the chance that it hits each of them, and where it ends if it hits nobody."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from components.identity import Concealed
from components.movement import Position
from components.vitals import Stature
from game.base.hexes import Hex, disc, distance, lines
from game.model.modifiers import total
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.combat.attack import Shot, path_refusal
from game.rules.combat.attack_roll import spread
from game.rules.combat.defence import defence
from game.rules.combat.weapons import range_of

DIE = 10


class Member(NamedTuple):
    """A unit in a group, and the faces of the group's d10 that pick it."""

    unit: Unit
    faces: range


def line_of_fire(scene: Scene, shot: Shot) -> list[list[Hex]]:
    """Both lines from the shooter, carried on past the target to the end of its range or of the map."""
    return lines(shot.origin, shot.at, _flight(scene, shot))


def stray_groups(scene: Scene, shot: Shot) -> list[list[Member]]:
    """The groups that a stray tries in turn."""
    spread_by = scene.game_data.rulings.stray_radius
    target = shot.target or shot.at
    waiting = sorted(_candidates(scene, shot), key=lambda unit: (gap(shot.attacker, unit), unit.id))
    groups: list[list[Member]] = []
    near = [unit for unit in waiting if gap(unit, target) <= spread_by]
    while waiting:
        near = near or [unit for unit in waiting if gap(unit, waiting[0]) <= spread_by]
        groups += _dealt(sorted(near, key=lambda unit: (gap(unit, target), unit.id)))
        waiting = [unit for unit in waiting if all(unit is not each for each in near)]
        near = []
    return groups


def stray_dv(scene: Scene, shot: Shot, unit: Unit) -> int:
    """The total that a stray needs to hurt a unit that it picks."""
    return total(defence(scene, unit, shot.weapon, shot.attacker))


def stray_risks(scene: Scene, shot: Shot) -> dict[int, float]:
    """For each unit that a stray could hit, the chance that this shot does."""
    totals = spread(shot.stakes).stray_totals
    if not totals:
        return {}
    groups = [[(member, stray_dv(scene, shot, member.unit)) for member in group] for group in stray_groups(scene, shot)]
    risks: dict[int, float] = {}
    for stray_total, flying in totals if groups else ():
        for group in groups:
            hits = {member.unit.id: flying * len(member.faces) / DIE for member, dv in group if stray_total >= dv}
            for unit, chance in hits.items():
                risks[unit] = risks.get(unit, 0) + chance
            flying -= sum(hits.values())
    return {unit: chance for unit, chance in risks.items() if chance > 1e-12}


def stray_zone(scene: Scene, shot: Shot) -> set[Hex]:
    """The hexes where a unit of the shooter's own height would be a candidate."""
    if not shot.strays:
        return set()
    shooter = shot.attacker
    target = shot.target or shot.at
    around = disc(shot.at, scene.game_data.rulings.stray_radius + (shot.target.radius if shot.target else 0))
    beside = {near for line in line_of_fire(scene, shot) for at in line for near in disc(at, 1)}
    zone = {*around, *(at for at in beside if gap(shooter, at) > 1)}
    taken = {*shooter.footprint, *(target.footprint if isinstance(target, Unit) else [target])}
    return {at for at in zone - taken if at in scene.board and _could_reach(scene, shot, at)}


def stray_end(scene: Scene, shot: Shot) -> tuple[Hex, bool]:
    """Where a stray that hits nobody ends, and whether that is the first structure beyond the target."""
    board = scene.board
    beyond = distance(shot.origin, shot.at)
    flown = [list(takewhile(board.__contains__, line[beyond:])) for line in line_of_fire(scene, shot)]
    struck = [at for line in flown for at in line if board.terrain(at).ip]
    if struck:
        return min(struck, key=lambda at: distance(shot.origin, at)), True
    return (max(flown, key=len) or [shot.at])[-1], False


def _flight(scene: Scene, shot: Shot) -> int:
    """The length of the line of fire."""
    grid = scene.board.grid
    shooter = shot.attacker
    return min(range_of(scene, shooter, shot.act.weapon) + shooter.radius, grid.columns + grid.rows)


def _candidates(scene: Scene, shot: Shot) -> Iterator[Unit]:
    shooter = shot.attacker
    target = shot.target or shot.at
    flight = _flight(scene, shot)
    for unit in scene.standing:
        if unit.id == shooter.id or (shot.target and unit.id == shot.target.id):
            continue
        in_danger = gap(unit, target) <= scene.game_data.rulings.stray_radius or (
            _beside(shot, flight, unit) and gap(shooter, unit) > 1
        )
        if not in_danger:
            continue
        hidden = not scene.knows_of(shooter, unit) or (
            Concealed in unit and scene.team_of(unit) != scene.team_of(shooter)
        )
        if not hidden and not path_refusal(scene, shooter, shot.act, unit):
            yield unit


def _beside(shot: Shot, flight: int, unit: Unit) -> bool:
    """Whether any hex of a unit is within 1 of the line of fire. Sample i of a line is i hexes from the origin."""
    origin = shot.origin
    margin = unit.radius + 1
    aim = shot.at.minus(origin)
    place = unit.at.minus(origin)
    if abs(aim.q * place.r - aim.r * place.q) > (margin + 1) * distance(origin, shot.at):
        return False  # It is too far from the true line, which every sample is within a hex of.
    away = distance(origin, unit.at)
    so_far = lines(origin, shot.at, min(flight, away + margin))
    return any(distance(at, unit.at) <= margin for line in so_far for at in line[max(0, away - margin - 1) :])


def _dealt(members: list[Unit]) -> Iterator[list[Member]]:
    """Deals out the faces of a d10; members that do not fit form the next group."""
    group: list[Member] = []
    face = 1
    for unit in members:
        if face + unit.radius > DIE:
            yield group
            group = []
            face = 1
        group.append(Member(unit, range(face, face + unit.radius + 1)))
        face += unit.radius + 1
    yield group


def _could_reach(scene: Scene, shot: Shot, at: Hex) -> bool:
    twin = shot.attacker.having(Position(at), Stature(0))
    return not path_refusal(scene, shot.attacker, shot.act, twin)
