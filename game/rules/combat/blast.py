"""Grenades and mortars: where a blast reaches, and the attack that each victim takes."""

from dataclasses import replace

from game.base.dice import check_chance
from game.base.hexes import DIRECTIONS, Hex, disc
from game.model.definitions import Weapon
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.combat.attack import Shot, in_cover, shot_at
from game.rules.sight.line_of_sight import sees, sees_body

BURST_HEIGHT = 100
"""Centimetres above the surface."""


def blast_radius(scene: Scene, weapon: Weapon) -> int:
    """In hexes; 0 is the hex that it lands in alone."""
    return int(weapon.blast // scene.board.metres_per_hex)


def blast_hexes(scene: Scene, weapon: Weapon, at: Hex) -> list[Hex]:
    """The hexes within a blast and in sight of its centre."""
    board = scene.board
    near = (each for each in disc(at, blast_radius(scene, weapon)) if each in board)
    return [each for each in near if sees(board, at, BURST_HEIGHT, each, BURST_HEIGHT)]


def scattered_to(scene: Scene, at: Hex, direction: int) -> Hex:
    """Where a clean miss lands, stopping at the edge of the map."""
    places = (at.plus(DIRECTIONS[direction], away) for away in range(scene.game_data.rulings.scatter, -1, -1))
    return next(place for place in places if place in scene.board)


def landings(scene: Scene, shot: Shot) -> list[tuple[Hex, float]]:
    """Where a lobbed shot may come down, each with its chance."""
    miss = check_chance(shot.cr)
    return [(shot.at, 1 - miss), *((scattered_to(scene, shot.at, side), miss / 6) for side in range(6))]


def blast_shots(scene: Scene, shot: Shot, at: Hex | None = None, structures: bool = True) -> list[Shot]:
    """The attack on each unit and structure when a lobbed shot comes down at `at`, by default where it is aimed."""
    board = scene.board
    centre = shot.at if at is None else at
    radius = blast_radius(scene, shot.weapon)
    if shot.weapon.damage == "none" and not shot.weapon.stuns:
        return []
    victims: list[Unit | Hex] = [
        unit
        for unit in scene.standing
        if gap(unit, centre) <= radius and sees_body(board, centre, BURST_HEIGHT, unit.at, unit.radius, unit.height)
    ]
    if structures:
        victims += [each for each in blast_hexes(scene, shot.weapon, centre) if board.terrain(each).ip]
    return [
        replace(
            shot_at(scene, shot.attacker, shot.act, victim),
            origin=centre,
            cr=0,
            cover=isinstance(victim, Unit) and in_cover(scene, centre, BURST_HEIGHT, victim),
            blast=True,
        )
        for victim in victims
    ]
