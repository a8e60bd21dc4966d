"""Strain: the price of a high Borg Index. What happens between battles is in game/rules/aftermath/upkeep.py."""

from dataclasses import asdict

from components.component import Component
from components.conditions import Affliction, Afflictions, Condition
from components.cybernetics import RoutineMaintenance
from components.strain import StartingWear, Wear
from game.model.presentation import CheckWording
from game.model.scenario import Placement
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.checks import CHECK_DICE, CHECK_MODIFIERS, RESISTS_POWERS, ExtraDie
from game.rules.combat.attack import ADJUST_SHOT
from game.rules.cybernetics import borg_index
from game.rules.strain import STRAIN, STRAIN_CHECKS, wear_modifiers
from game.rules.unit_figures import UNIT_FIGURE
from game.rules.unit_states import UNIT_STATES, Notes
from systems.optional.augments.card import index_figure
from systems.optional.strain import death_wish, episodes, rage, remedies, showing, thralls
from systems.rule_module import PhaseStep, RuleModule


def _set_up(scene: Scene, unit: Unit, placement: Placement) -> list[Component]:
    if unit.type.wear == StartingWear():
        return []
    wear = Wear(**asdict(unit.type.wear))
    if wear.shut_down:
        return [wear, Afflictions((*unit.afflictions, Affliction(Condition.CYBERSHOCK.value)))]
    return [wear]


def _die_of_flaw(scene: Scene, unit: Unit, purpose: str) -> list[ExtraDie]:
    """A body that needs routine maintenance adds that flaw's die to each strain roll."""
    if RoutineMaintenance in unit and purpose in STRAIN_CHECKS:
        return [ExtraDie(unit[RoutineMaintenance].sides, helps=False)]
    return []


def _resistance_to_powers(scene: Scene, unit: Unit) -> int:
    return round(scene.game_data.rulings.strain_step * borg_index(unit))


MODULE = RuleModule(
    id=STRAIN,
    name="Strain",
    summary="A borg with a high Index may go berserk, court death or freeze, and a Thrall can be freed.",
    set_up=_set_up,
    hooks=(
        CHECK_MODIFIERS.add(wear_modifiers),
        CHECK_DICE.add(_die_of_flaw),
        RESISTS_POWERS.add(_resistance_to_powers),
        ADJUST_SHOT.add(death_wish.without_cover),
        UNIT_FIGURE.add(index_figure),
        UNIT_STATES.add(Notes(showing.notes)),
    ),
    actions=(remedies.TALK_DOWN, remedies.TAKE_JAZZ, thralls.CUT_LINK),
    systems={
        PhaseStep.STRUGGLES: death_wish.hold_ground,
        PhaseStep.REINFORCEMENTS: episodes.check_strain,
        PhaseStep.END_OF_TURN: rage.steer,
    },
    conditions=showing.CONDITIONS,
    checks={purpose: CheckWording(f"strain ({purpose.removeprefix('resist ')})", STRAIN) for purpose in STRAIN_CHECKS},
    events={death_wish.HeldGround: death_wish.WORDING},
    figures=showing.FIGURES,
    shows_in=showing.is_episode,
)
