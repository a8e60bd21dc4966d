"""What a unit's card says of its augments. Those that show in its figures or its weapons need no word."""

from components.cybernetics import Augmented
from game.model.augment import Trait, die_sides
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.augments.fitted import Fitted, augments_of
from game.rules.cybernetics import borg_index
from game.rules.disguise import DISGUISED
from systems.optional.augments import false_skin, flaws

_USED_WITH_CODES = (Trait.CONTROL_YOKE, Trait.CORTEX_BOMB, Trait.BEACON)
_ONLY_UNDER = {
    Trait.DECK: "cyberspace",
    Trait.FLATLINE: "cyberspace",
    Trait.BIOMONITOR: "wounds",
    Trait.OVERLAY: "strain",
    Trait.ROUTINE_MAINTENANCE: "strain",
}
"""The traits that do nothing unless another switch is on."""


def index_figure(scene: Scene, unit: Unit) -> str:
    """A unit's Borg Index, unless that is 0."""
    index = borg_index(unit)
    return f"Index {index:g}" if index else ""


def notes(scene: Scene, unit: Unit) -> list[str]:
    """A phrase for each augment that may bear on the fight, and for holding the codes to a known enemy's flaw."""
    phrases = [_phrase(scene, unit, fitted) for fitted in augments_of(scene, unit)]
    if flaws.holds_codes(unit) and _has_flawed_enemy(scene, unit):
        phrases.append("Holds the codes")
    return [phrase for phrase in phrases if phrase]


def _has_flawed_enemy(scene: Scene, unit: Unit) -> bool:
    enemies = [each for each in scene.standing if Augmented in each and scene.hostile(unit, each)]
    return any(fitted.augment.trait in _USED_WITH_CODES for each in enemies for fitted in augments_of(scene, each))


def _phrase(scene: Scene, unit: Unit, fitted: Fitted) -> str:
    augment = fitted.augment
    name = augment.name
    if augment.trait in _ONLY_UNDER and _ONLY_UNDER[augment.trait] not in scene.settings.rules:
        return ""
    match augment.trait:
        case Trait.CONTROL_YOKE:
            return f"{name}: {flaws.chance_to_obey(scene, unit):.0%} to obey, within {augment.range:g} m"
        case Trait.CORTEX_BOMB:
            return f"{name}: {flaws.chance_to_be_felled(scene, unit):.0%} to fall, within {augment.range:g} m"
        case Trait.FALSE_SKIN if DISGUISED in unit.conditions:
            return f"{name}: seen through within {false_skin.noticed_within(scene, unit):g} m"
        case Trait.FALSE_SKIN:
            return ""
        case Trait.SELF_REPAIR:
            return f"{name}: {fitted.amount} IP a turn"
    if augment.die:
        return f"{name} d{die_sides(fitted.fitting.level)}"
    return name if augment.trait or augment.checks else ""
