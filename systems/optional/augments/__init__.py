"""Augments in a battle. What they cost, and what a body can take, is in game/rules/augments."""

from game.model.events import SelfRepaired
from game.model.figures import Figure
from game.rules.augments.fitted import AUGMENTS
from game.rules.checks import CHECK_DICE, CHECK_MODIFIERS
from game.rules.combat.attack import TO_HIT
from game.rules.deeds import DEED_DANGERS
from game.rules.disguise import DISGUISED
from game.rules.unit_figures import UNIT_FIGURE
from game.rules.unit_states import UNIT_STATES, Notes
from game.world import World
from systems.optional.augments import card, checks, false_skin, fitting, flaws, repairs, senses
from systems.rule_module import PhaseStep, RuleModule


def _before_anyone_looks(world: World) -> None:
    false_skin.unmask(world)
    senses.find_the_hidden(world)
    flaws.track_beacons(world)


MODULE = RuleModule(
    id=AUGMENTS,
    name="Augments",
    summary="Commandos fight with the augments and flaws that they have had fitted.",
    set_up=fitting.set_up,
    hooks=(
        CHECK_DICE.add(checks.dice),
        CHECK_MODIFIERS.add(checks.bonuses),
        TO_HIT.add(checks.lag),
        TO_HIT.add(flaws.pain),
        DEED_DANGERS.add(flaws.dangers),
        UNIT_FIGURE.add(card.index_figure),
        UNIT_STATES.add(Notes(card.notes)),
    ),
    actions=(repairs.KIT_REPAIR, flaws.COMMAND_YOKE, flaws.SET_OFF_BOMB),
    systems={PhaseStep.BURSTS: repairs.repair_selves, PhaseStep.REINFORCEMENTS: _before_anyone_looks},
    conditions={DISGUISED: false_skin.WORDING, flaws.IN_PAIN: flaws.PAIN_WORDING},
    checks=flaws.CHECKS,
    events={SelfRepaired: repairs.WORDING},
    figures=(
        Figure(
            "Holds the codes",
            flaws.Codes,
            "held",
            if_missing=flaws.Codes(held=False),
            tip="It can use an enemy's control yoke, cortex bomb or beacon.",
        ),
    ),
)
