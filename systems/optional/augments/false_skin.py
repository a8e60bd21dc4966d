"""False skin: a unit passes for a soldier until it gives itself away, or an enemy gets a close look at it."""

from components.conditions import Afflictions
from game.model import events
from game.model.augment import Trait
from game.model.event_kinds import Event
from game.model.presentation import ConditionWording
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.augments.fitted import with_trait
from game.rules.cybernetics import borg_index
from game.rules.disguise import DISGUISED
from game.rules.sight.unit_sight import can_see
from game.world import World
from systems.conditions import lift
from systems.optional.augments.senses import senses_keenly

WORDING = ConditionWording("passes for a soldier", "is seen for what it is", badge="disguised")

_FIGHTING = (events.Attacked, events.Lobbed, events.Resonated, events.Damaged, events.Fell)
_TELLING_IF_SEEN = (events.Leapt, events.Acted, events.ProgramSwitched)


def noticed_within(scene: Scene, unit: Unit) -> float:
    """The metres within which an enemy sees through a unit's false skin. They are 0 for a disguise of the GM's."""
    skin = with_trait(scene, unit, Trait.FALSE_SKIN)
    return skin.augment.range + skin.amount * borg_index(unit) if skin else 0


def unmask(world: World) -> None:
    """Ends the disguise of each unit that has given itself away in this phase, or is looked at closely."""
    for unit in world.units_with(Afflictions):
        if DISGUISED in unit.conditions and _is_given_away(world, unit):
            lift(world, unit.id, DISGUISED)


def _is_given_away(world: World, unit: Unit) -> bool:
    if any(_is_fighting(event, unit) for event in world.events):
        return True
    if not unit.standing or unit.enclosed:
        return False
    scene = world.scene
    # Only known enemies count, or the end of a disguise would give a hidden one away.
    watchers = [enemy for enemy in scene.enemies_of(unit) if can_see(scene, enemy, unit)]
    if watchers and any(isinstance(event, _TELLING_IF_SEEN) and event.unit == unit.id for event in world.events):
        return True
    metres = noticed_within(scene, unit)
    return any(
        gap(watcher, unit) * scene.board.metres_per_hex <= metres or senses_keenly(scene, watcher, unit)
        for watcher in watchers
    )


def _is_fighting(event: Event, unit: Unit) -> bool:
    """True if an event is an attack by a unit or on it, or harm to it."""
    if isinstance(event, events.Attacked) and unit.id in (event.target, *event.followers):
        return True
    return isinstance(event, _FIGHTING) and event.unit == unit.id
