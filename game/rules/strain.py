"""The strain check, and what neglect and craving take off every check."""

from components.cybernetics import Overlay, RemoteOperated
from components.strain import Wear
from components.vitals import Integrity
from game.model.modifiers import Modifier, Modifiers, nonzero
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.checks import chance_to_pass
from game.rules.cybernetics import borg_index

STRAIN = "strain"
RESIST_RAGE = "resist rage"
RESIST_DEATH_WISH = "resist death wish"
RESIST_CYBERSHOCK = "resist cybershock"
RESIST_OVERLAY = "resist overlay"
STRAIN_CHECKS = (RESIST_RAGE, RESIST_DEATH_WISH, RESIST_CYBERSHOCK, RESIST_OVERLAY)

DEATH_WISH = "death_wish"
ON_JAZZ = "on_jazz"
_DAYS_A_FURTHER_STEP = 3
_WOUND_LEVELS = 4


def feels_strain(unit: Unit) -> bool:
    """True if a unit makes strain checks: it has an Index, and its mind is in its body."""
    return borg_index(unit) > 0 and RemoteOperated not in unit


def is_badly_hurt(unit: Unit) -> bool:
    """True if a unit has no more than half of its IP."""
    return 2 * unit.ip <= unit[Integrity].full


def can_go_into_cybershock(unit: Unit) -> bool:
    """False for a unit that is on Jazz, or has been in cybershock within 12 hours."""
    return ON_JAZZ not in unit.conditions and not unit.get_or_default(Wear).hours_to_next_shock


def strain_score(scene: Scene, unit: Unit, purpose: str) -> int:
    """The score of one of a unit's `STRAIN_CHECKS`, before whatever modifies all of its checks."""
    rulings = scene.game_data.rulings
    full = unit[Integrity].full
    wound_level = _WOUND_LEVELS * (full - unit.ip) // full
    score = rulings.strain_score + unit.type.mental - round(rulings.strain_an_index * borg_index(unit))
    score -= rulings.strain_step * wound_level
    if purpose == RESIST_RAGE and ON_JAZZ in unit.conditions:
        score -= rulings.jazz_rage
    if purpose == RESIST_OVERLAY:
        score -= rulings.overlay_strain
    return score


def chance_of_episode(scene: Scene, unit: Unit, purpose: str) -> float:
    """The chance that a unit would fail one of its `STRAIN_CHECKS`, were it to make it now."""
    if not feels_strain(unit) or (purpose == RESIST_CYBERSHOCK and not can_go_into_cybershock(unit)):
        return 0
    return 1 - chance_to_pass(scene, unit, purpose, strain_score(scene, unit, purpose))


def steps_of_neglect(days_unserviced: int, *, badly_hurt: bool = False) -> int:
    """The steps that missed services cost: one at once, and one more for each three days after. Hurt doubles them."""
    if not days_unserviced:
        return 0
    steps = 1 + (days_unserviced - 1) // _DAYS_A_FURTHER_STEP
    return 2 * steps if badly_hurt else steps


def wear_modifiers(scene: Scene, unit: Unit, purpose: str = "") -> Modifiers:
    """What missed services, a breakdown and cravings take off each of a unit's checks."""
    wear = unit.get(Wear)
    if wear is None:
        return ()
    step = scene.game_data.rulings.strain_step
    neglect = steps_of_neglect(wear.days_unserviced, badly_hurt=is_badly_hurt(unit))
    modifiers = [Modifier("Missed service", -step * neglect, STRAIN), Modifier("Breakdown", -wear.breakdown, STRAIN)]
    if wear.craves_jazz and ON_JAZZ not in unit.conditions:
        modifiers.append(Modifier("Craves Jazz", -step, STRAIN))
    if wear.craves_overlay and Overlay not in unit:
        modifiers.append(Modifier("Craves its overlay", -step, STRAIN))
    return nonzero(*modifiers)
