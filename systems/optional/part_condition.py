"""Part condition: a part is disabled at its IP, destroyed at twice that, and absorbs up to three times that."""

from game.model.events import PartLost
from systems.optional.hit_locations import PART_LIMITS, PartLimits
from systems.rule_module import RuleModule

MODULE = RuleModule(
    id="part_condition",
    name="Part condition",
    summary="A part is disabled before it is destroyed. Needs hit locations.",
    rule_sets=("advanced",),
    needs=("hit_locations",),
    hooks=(PART_LIMITS.add(PartLimits(destroyed_at=2, absorbs=3)),),
    shows_in=lambda event: isinstance(event, PartLost) and event.how == "disabled",
)
