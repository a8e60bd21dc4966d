"""Grenades and mortars: where a blast reaches, and the attack that each victim takes."""

from game.base.dice import check_chance
from game.base.hexes import DIRECTIONS, Hex, disc
from game.model.definitions import Weapon
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.combat.attack import in_cover, shot_at
from game.rules.combat.lobbing import lob_gets_there
from game.rules.combat.shot import Shot
from game.rules.sight.ceilings import height_to_look_at
from game.rules.sight.line_of_sight import sees, sees_body

BURST_HEIGHT = 100
"""How far above the surface a blast goes off, in centimetres."""


def blast_radius(scene: Scene, weapon: Weapon) -> int:
    """A blast's radius in hexes. 0 is the hex that it lands in alone."""
    return int(weapon.blast // scene.board.metres_per_hex)


def blast_hexes(scene: Scene, weapon: Weapon, at: Hex) -> list[Hex]:
    """The hexes within a blast and in sight of its centre."""
    board = scene.board
    near = (each for each in disc(at, blast_radius(scene, weapon)) if each in board)
    return [
        each for each in near if sees(board, at, BURST_HEIGHT, each, height_to_look_at(board, at, each, BURST_HEIGHT))
    ]


def scattered_to(scene: Scene, at: Hex, direction: int) -> Hex:
    """Where a lob aimed at `at` lands on a clean miss. It stops short of the map's edge, or a room's."""
    places = (at.plus(DIRECTIONS[direction], away) for away in range(scene.game_data.rulings.scatter, -1, -1))
    return next(place for place in places if place in scene.board and lob_gets_there(scene.board, at, place))


def landings(scene: Scene, shot: Shot) -> list[tuple[Hex, float]]:
    """Each hex in which a lobbed shot may come down, with its chance. The hex that it is aimed at comes first."""
    miss = check_chance(shot.cr)
    scattered = [(scattered_to(scene, shot.at, way), miss / len(DIRECTIONS)) for way in range(len(DIRECTIONS))]
    return [(shot.at, 1 - miss), *scattered]


def blast_shots(scene: Scene, shot: Shot, at: Hex | None = None, structures: bool = True) -> list[Shot]:
    """The attack on each unit and structure when a lobbed shot comes down at `at`, by default where it is aimed."""
    if shot.weapon.damage == "none" and not shot.weapon.stuns:
        return []
    board = scene.board
    centre = shot.at if at is None else at
    radius = blast_radius(scene, shot.weapon)
    victims: list[Unit | Hex] = [
        unit
        for unit in scene.standing
        if gap(unit, centre) <= radius
        and not unit.enclosed
        and sees_body(board, centre, BURST_HEIGHT, unit.at, unit.radius, unit.height)
    ]
    if structures:
        victims += [each for each in blast_hexes(scene, shot.weapon, centre) if board.terrain(each).ip]
    return [blast_shot(scene, shot, centre, victim) for victim in victims]


def blast_shot(scene: Scene, lob: Shot, centre: Hex, victim: Unit | Hex) -> Shot:
    """A blast's attack on one victim. It has no clean miss, and cover counts from the blast's centre."""
    shot = shot_at(scene, lob.attacker, lob.attack, victim, in_the_open=True)
    cover = isinstance(victim, Unit) and in_cover(scene, centre, BURST_HEIGHT, victim)
    return shot._replace(origin=centre, cr=0, cover=cover, blast=True)
