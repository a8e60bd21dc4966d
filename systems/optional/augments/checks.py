"""What augments do to a unit's rolls: dice off a check, bonuses to one, and the lag of a link under a roof."""

from components.cybernetics import Augmented, RemoteOperated
from game.model.augment import Trait, die_sides
from game.model.definitions import Weapon
from game.model.modifiers import Modifier, Modifiers
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.augments.fitted import AUGMENTS, augments_of, with_trait
from game.rules.checks import ExtraDie

_INITIATIVE = "initiative"


def dice(scene: Scene, unit: Unit, purpose: str) -> list[ExtraDie]:
    """The die of each enhancement that bears on a check, and that of an uplink that is out of network."""
    if Augmented not in unit:
        return []
    extra_dice = []
    for augment, fitting in augments_of(scene, unit):
        if not (augment.die and purpose in augment.checks):
            continue
        extra_dice.append(ExtraDie(die_sides(fitting.level)))
        bad_signal = with_trait(scene, unit, Trait.OUT_OF_NETWORK)
        if augment.trait is Trait.METACORTEX and bad_signal and _is_under_roof(scene, unit):
            extra_dice.append(ExtraDie(die_sides(bad_signal.fitting.level), helps=False))
    return extra_dice


def bonuses(scene: Scene, unit: Unit, purpose: str) -> Modifiers:
    """What a unit's augments add to the score of a check."""
    if Augmented not in unit:
        return ()
    modifiers = []
    for fitted in augments_of(scene, unit):
        augment = fitted.augment
        if augment.check_bonus and purpose in augment.checks:
            modifiers.append(Modifier(augment.name, augment.check_bonus * fitted.fitting.level, AUGMENTS))
        if augment.trait is Trait.RADIO and purpose == _INITIATIVE and _has_comrade_on_the_air(scene, unit):
            modifiers.append(Modifier(augment.name, fitted.amount, AUGMENTS))
    return tuple(modifiers)


def lag(scene: Scene, attacker: Unit, weapon: Weapon, target: Unit | None) -> Modifiers:
    """The penalty to hit of a body that is run from far away, while it is under a roof."""
    if RemoteOperated not in attacker:
        return ()
    gear = with_trait(scene, attacker, Trait.REMOTE_GEAR)
    if gear and _is_under_roof(scene, attacker):
        return (Modifier("Lag under a roof", -gear.amount, AUGMENTS),)
    return ()


def _has_comrade_on_the_air(scene: Scene, unit: Unit) -> bool:
    comrades = (each for each in scene.standing if each.id != unit.id and scene.team_of(each) == scene.team_of(unit))
    return any(each.working and with_trait(scene, each, Trait.RADIO) for each in comrades)


def _is_under_roof(scene: Scene, unit: Unit) -> bool:
    return unit.place is not None and scene.board.ground(unit.at).ceiling > 0
