"""Shooting from above is easier and clears low cover. Shooting far is harder, but for beams and sound."""

from game.model.definitions import Delivery, Weapon, centimetres
from game.model.scene import Scene
from game.rules.combat.placement import Numbers, Placement, PlacementRule, placement_of
from game.rules.combat.shot import Shot

_HARDER_WITH_RANGE = (Delivery.BULLET, Delivery.THROWN, Delivery.SPRAYED)


def over_low_cover(scene: Scene, shot: Shot) -> Shot:
    """A shot from above loses its target's cover, unless the target stands in something taller than itself."""
    target = shot.target
    if not (shot.cover and target and _is_above(scene, placement_of(scene, shot.attacker, target))):
        return shot
    terrain = scene.board.terrain(target.at)
    return shot._replace(cover=terrain.cover and centimetres(terrain.height) > target.height)


def _is_above(scene: Scene, placement: Placement) -> Numbers:
    return placement.rise >= centimetres(scene.game_data.rulings.high_ground)


def _height_bonus(scene: Scene, weapon: Weapon, range: int, placement: Placement) -> Numbers:
    if weapon.delivery is Delivery.LOBBED:
        return 0
    return scene.game_data.rulings.high_ground_bonus * _is_above(scene, placement)  # A mask, for an array of hexes.


def _range_penalty(scene: Scene, weapon: Weapon, range: int, placement: Placement) -> Numbers:
    if weapon.delivery not in _HARDER_WITH_RANGE:
        return 0
    penalty = scene.game_data.rulings.range_penalty
    past_one_third = placement.gap > max(1, range / 3)  # Masks, for an array of hexes.
    past_two_thirds = placement.gap > max(1, 2 * range / 3)
    return -penalty * past_one_third - penalty * past_two_thirds


HEIGHT = PlacementRule("From above", "positions", _height_bonus)
RANGE = PlacementRule("Range", "positions", _range_penalty)
