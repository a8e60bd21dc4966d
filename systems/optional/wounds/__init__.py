"""Wounds: humans and animals bleed, faint and can be saved, hurt limbs are weaker, and every check teaches."""

from components.vitals import Fallen, Life
from components.wounds import Constitution, Practice
from game.model.events import Died, Fell
from game.model.figures import Figure
from game.model.presentation import ConditionWording, EventWording
from game.rules.checks import CHECK_MODIFIERS
from game.rules.combat.attack import TO_HIT
from game.rules.combat.weapons import ARM_SHARE
from game.rules.deeds import DEED_NOTES
from game.rules.disclosure import SHOWN_TO_TEAM
from game.rules.movement.gait import ADJUST_GAIT
from game.rules.unit_states import UNIT_STATES
from systems.blow import DamageStep
from systems.optional.wounds import bleeding, evacuation, first_aid, limbs, practice, showing
from systems.rule_module import PhaseStep, RuleModule

_FIGURES = (
    Figure("Constitution", Constitution, "left", tip="What it has left to bleed. It dies at 0."),
    Figure("Full Constitution", Constitution, "full", least=1, tip="What it has when unhurt."),
    Figure("Damage beyond its IP", Constitution, "other_damage", tip="It bleeds from this, and from the IP it lacks."),
    Figure("Damage dressed", Constitution, "dressed", tip="This much of its damage does not bleed."),
    Figure("Open wounds", Constitution, "open_wounds", tip="Each adds to both ratings in every untreated turn."),
    Figure("Shock rating", Constitution, "shock", tip="It comes off Constitution in the roll against shock."),
    Figure("Infection rating", Constitution, "infection", tip="The same, for the roll after the battle."),
    Figure("Rolls to wake", Constitution, "fainted", tip="While unconscious, it rolls its Constitution each turn."),
    Figure(
        "Checks made",
        Practice,
        "checks",
        if_missing=Practice(),
        entries=practice.possible_tallies,
        tip="Each is a point to learn with, after the battle.",
    ),
    Figure("Dead", Life, "ended", only_if=lambda unit: Fallen in unit, tip="Off, it is only dying."),
)

MODULE = RuleModule(
    id="wounds",
    name="Wounds",
    summary="People bleed, and at 0 IP are dying: first aid or a way out can save them.",
    set_up=bleeding.set_up,
    hooks=(
        TO_HIT.add(bleeding.shock_to_hit),
        CHECK_MODIFIERS.add(bleeding.shock_on_checks),
        ARM_SHARE.add(limbs.arm_share),
        ADJUST_GAIT.add(limbs.limp),
        UNIT_STATES.add(showing.states),
        UNIT_STATES.add(limbs.states),
        SHOWN_TO_TEAM.add(showing.shown_to_team),
        DEED_NOTES.add(showing.deed_note),
    ),
    damage_stages={DamageStep.LAST_CHANCE: bleeding.note_wound},
    systems={
        PhaseStep.COMMAND: bleeding.revive_the_raised,
        PhaseStep.LEAVING: evacuation.hand_over_the_carried,
        PhaseStep.BURSTS: bleeding.bleed,
        PhaseStep.END_OF_TURN: practice.tally_checks,
    },
    actions=(first_aid.SPEC,),
    conditions={bleeding.IN_SHOCK: ConditionWording("goes into shock", "is out of shock", badge="shock")},
    figures=_FIGURES,
    events={
        bleeding.Bled: EventWording("{unit} loses {lost} Constitution", "quiet", "wounds", detail="{left} left"),
        bleeding.Endured: EventWording(
            "{unit} rolls {face} on a d100",
            "quiet",
            "wounds",
            detail="{awake_on} or less to be conscious, and {steady_on} or less to keep off shock",
        ),
        evacuation.CarriedOut: EventWording("{bearer} brings {unit} to safety", "news", "wounds"),
    },
    shows_in=lambda event: isinstance(event, Died) or (isinstance(event, Fell) and event.dying),
)
