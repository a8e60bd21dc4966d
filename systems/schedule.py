"""The order in which everything happens in a phase, and what each rule switch adds to it."""

from game.model.scenario import RuleSet, Switch
from game.world import System
from systems import (
    command,
    damage,
    deeds,
    final_blow,
    hit_locations,
    leap,
    line_of_sight,
    movement,
    objectives,
    power,
    psychogenics,
    sonic,
    special_effects,
    status,
    stray_shot,
    unarmed,
)
from systems.attack import Attacks
from systems.blow import Stage

_STAGES: tuple[tuple[Stage, Switch | None], ...] = (
    (stray_shot.fly_on, Switch.STRAYS),
    (damage.strike_cover, None),
    (unarmed.attempt_special, None),
    (special_effects.roll_effect, Switch.SPECIAL_EFFECTS),
    (hit_locations.wound, Switch.HIT_LOCATIONS),
    (final_blow.cling_on, Switch.FINAL_BLOW),
    (damage.deal_damage, None),
    (hit_locations.maim, Switch.HIT_LOCATIONS),
    (damage.stun, None),
    (unarmed.follow_through, None),
    (special_effects.apply_effect, Switch.SPECIAL_EFFECTS),
)
"""What happens to each attack roll that hits or strays, and the switch that it needs."""


def schedule(rules: RuleSet) -> list[System]:
    """The systems of one phase, in order."""
    return [
        command.run,
        sonic.run,
        Attacks([stage for stage, switch in _STAGES if switch is None or switch in rules]),
        deeds.Deeds(deeds.DOINGS | (psychogenics.DOINGS if Switch.PSYCHOGENICS in rules else {})),
        unarmed.struggle,
        leap.run,
        movement.run,
        status.run,
        power.run,
        objectives.leave,
        command.bring_reinforcements,
        line_of_sight.run,
        objectives.run,
        command.move_clock,
    ]
