"""Positions: our set of the situation modifiers that the manual leaves to the GM. Each has a file here."""

from game.rules.combat.attack import ADJUST_SHOT, MAY_ADD_TO_HIT, SURROUNDINGS_COUNT
from game.rules.combat.bursts import STRUCTURES_BURST
from game.rules.combat.crossfire import CROSSFIRE_COUNTS
from game.rules.combat.placement import BY_PLACEMENT
from game.rules.sight.unit_sight import SEEN_WITHIN
from systems.optional.positions import crossfire, hazards, height_and_range, hiding, surprise
from systems.rule_module import PhaseStep, RuleModule

MODULE = RuleModule(
    id="positions",
    name="Positions",
    summary="Surprise, height, crossfire, range, hiding and hazards.",
    hooks=(
        BY_PLACEMENT.add(height_and_range.HEIGHT),
        BY_PLACEMENT.add(height_and_range.RANGE),
        ADJUST_SHOT.add(height_and_range.over_low_cover),
        ADJUST_SHOT.add(crossfire.with_crossfire),
        SURROUNDINGS_COUNT.add(crossfire.is_under_fire),
        CROSSFIRE_COUNTS.add(True),
        MAY_ADD_TO_HIT.add(surprise.possible_surprise),
        SEEN_WITHIN.add(hiding.seen_within),
        STRUCTURES_BURST.add(True),
    ),
    bursts=(hazards.falling_structures, hazards.tripped_mines),
    actions=(hazards.LAY_MINE,),
    on_firing=(surprise.try_surprise, crossfire.note_shot, hiding.break_cover),
    systems={
        PhaseStep.COMMAND: surprise.note_who_is_watched,
        PhaseStep.CONDITIONS: hiding.end_hiding_of_movers,
        PhaseStep.REINFORCEMENTS: hiding.try_to_hide,
        PhaseStep.OBJECTIVES: surprise.note_who_is_seen,
    },
    conditions={hiding.HIDDEN: hiding.WORDING},
    checks={surprise.CHECK: surprise.CHECK_WORDING, hiding.CHECK: hiding.CHECK_WORDING},
)
