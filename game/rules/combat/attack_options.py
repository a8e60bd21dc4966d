"""The optional parameters of an attack, such as boosts and called shots. Each needs a rule module to allow it."""

from collections.abc import Callable, Iterable

from components.actions import Attack
from game.base.quick_dataclass import dataclass
from game.model.hooks import Hook
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit

OPTIONAL_PARAMETERS = ("aim", "kick", "called")
"""The fields of Attack that mean nothing under the core rules."""


def _never_refused(scene: Scene, unit: Unit, attack: Attack) -> None:
    return None


def _no_variants(scene: Scene, unit: Unit, attack: Attack) -> Iterable[Attack]:
    return ()


@dataclass(frozen=True)
class AttackOption:
    """A module's leave to use some of an attack's optional parameters."""

    parameters: tuple[str, ...]
    refusal: Callable[[Scene, Unit, Attack], Refusal | None] = _never_refused
    """Why an attack that sets any of the parameters cannot be declared."""
    variants: Callable[[Scene, Unit, Attack], Iterable[Attack]] = _no_variants
    """The ways of setting them on a plain attack that the computer should weigh."""


ATTACK_OPTIONS = Hook[AttackOption]("attack options")


def options_refusal(scene: Scene, unit: Unit, attack: Attack) -> Refusal | None:
    """Why an attack's optional parameters cannot be declared, or None if they can."""
    used = {name for name in OPTIONAL_PARAMETERS if getattr(attack, name)}
    if not used:
        return None
    options = [option for option in scene.hooks[ATTACK_OPTIONS] if used.intersection(option.parameters)]
    if used.difference(*(option.parameters for option in options)):
        return Refusal.SWITCH_OFF
    for option in options:
        if refusal := option.refusal(scene, unit, attack):
            return refusal
    return None


def attack_variants(scene: Scene, unit: Unit, attack: Attack) -> list[Attack]:
    """The lawful ways to make a plain attack with options that the computer should weigh."""
    variants = (variant for option in scene.hooks[ATTACK_OPTIONS] for variant in option.variants(scene, unit, attack))
    return [variant for variant in variants if not options_refusal(scene, unit, variant)]
