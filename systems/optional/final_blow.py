"""The final blow: once a battle, a character who would fall may stay standing on 1 IP."""

from dataclasses import replace

from components.component import Component
from game.base.quick_dataclass import dataclass
from game.model.events import Checked
from game.model.presentation import CheckWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.checks import chance_to_pass
from game.rules.combat.odds import SURVIVAL_CHANCE
from game.world import World
from systems.blow import Blow, DamageStep
from systems.damage import standing_victim
from systems.rule_module import RuleModule

_CHECK = "final blow"


@dataclass(frozen=True, slots=True)
class Spared(Component):
    """The unit has survived its one final blow."""

    TAG = "spared"
    PUBLIC = True


def _score(unit: Unit) -> int:
    """The score of a unit's check to keep 1 IP. It is 0 if the unit has no such check left."""
    return 0 if Spared in unit else unit.type.natural_physical or 0


def _survival_chance(scene: Scene, unit: Unit) -> float:
    return chance_to_pass(scene, unit, _CHECK, _score(unit)) if _score(unit) else 0


def _cling_on(world: World, blow: Blow) -> Blow:
    """Stops a blow 1 IP short of felling a character who passes the check."""
    victim = standing_victim(world, blow)
    if victim is None or blow.damage - blow.absorbed < victim.ip or not _score(victim):
        return blow
    if not world.check(victim.id, _CHECK, _score(victim)).passed:
        return blow
    world.set(victim.id, Spared())
    return replace(blow, absorbed=blow.damage - victim.ip + 1)


MODULE = RuleModule(
    id="final_blow",
    name="Final blow",
    summary="Once a battle, a commando may keep 1 IP instead of falling.",
    rule_sets=("advanced",),
    hooks=(SURVIVAL_CHANCE.add(_survival_chance),),
    damage_stages={DamageStep.LAST_CHANCE: _cling_on},
    shows_in=lambda event: isinstance(event, Checked) and event.purpose == _CHECK and event.passed,
    checks={_CHECK: CheckWording("final blow", "final-blow")},
)
