"""Gives a unit the components that go with its augments, as it starts or when the GM refits it."""

from dataclasses import replace
from math import ceil

from components.capabilities import CanLeap, RunsPrograms
from components.component import Component
from components.conditions import Affliction, Afflictions
from components.cybernetics import (
    Augmented,
    Biomonitor,
    BorgIndex,
    ControlYoke,
    Deck,
    Fitting,
    Metacortex,
    Overlay,
    RemoteOperated,
    RoutineMaintenance,
)
from components.plan import Focus, Plan
from components.vitals import Armament, Integrity
from game.model.augment import Trait, die_sides
from game.model.definitions import UnitType
from game.model.scenario import Placement
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.augments.body import Body
from game.rules.augments.fitted import body_of, with_trait
from game.rules.body import ip_by_part, parts_of, trunk_of
from game.rules.capabilities import capabilities_of
from game.rules.cybernetics import built_in_cybernetics
from game.rules.disguise import DISGUISED
from game.world import World
from systems.conditions import afflict, lift
from systems.optional.augments.flaws import Codes
from systems.optional.hit_locations import Wounds


def set_up(scene: Scene, unit: Unit, placement: Placement) -> list[Component]:
    """The components of a new unit: the codes if it holds them, and all that its type's augments give it."""
    components: list[Component] = []
    if unit.type.holds_codes or RunsPrograms in unit:
        components.append(Codes())
    if unit.type.augments and Augmented not in unit:
        components += _refitted(scene, unit, unit.type.augments)
        if unit.ip and with_trait(scene, unit.having(*components), Trait.FALSE_SKIN):
            components.append(Afflictions((*unit.afflictions, Affliction(DISGUISED))))
    return components


def refit(world: World, unit: Unit, fittings: tuple[Fitting, ...]) -> None:
    """Gives a unit a new set of augments in mid-battle. It loses its orders if they might use a weapon that is gone."""
    scene = world.scene
    world.drop(unit.id, BorgIndex, *map(type, _cybernetics(body_of(scene, unit), unit.identity.side)))
    world.set(unit.id, *_refitted(scene, unit, fittings))
    refitted = world.unit(unit.id)
    if not set(unit.type.weapons) <= set(refitted.type.weapons):
        world.drop(unit.id, Plan, Focus)
    had_skin = with_trait(scene, unit, Trait.FALSE_SKIN)
    has_skin = with_trait(scene, refitted, Trait.FALSE_SKIN)
    if has_skin and not had_skin and unit.standing:
        afflict(world, unit.id, DISGUISED)
    elif had_skin and not has_skin:
        lift(world, unit.id, DISGUISED)


def _refitted(scene: Scene, unit: Unit, fittings: tuple[Fitting, ...]) -> list[Component]:
    """The components that a unit has anew with these augments in place of those that it has."""
    old_body = body_of(scene, unit)
    body = replace(old_body, fittings=fittings)
    leaps = [each for each in capabilities_of(body.augmented) if isinstance(each, CanLeap)]
    return [
        Augmented(fittings),
        _rearmed(unit[Armament], old_body.augmented, body.augmented),
        *_with_new_full_ip(scene, unit, body.augmented),
        *leaps,
        *_cybernetics(body, unit.identity.side),
    ]


def _rearmed(armament: Armament, old: UnitType, new: UnitType) -> Armament:
    """A unit's weapons without those that are taken out, and with the new ones. One that it has lost stays lost."""
    weapons = tuple(id for id in new.weapons if id in armament.weapons or id not in old.weapons)
    return replace(armament, weapons=weapons, failed=tuple(id for id in armament.failed if id in weapons))


def _with_new_full_ip(scene: Scene, unit: Unit, new: UnitType) -> list[Component]:
    """A unit's IP, and its parts' if they have their own, as far from the new full amount as they were from the old."""
    components: list[Component] = []
    full = new.ip
    if wounds := unit.get(Wounds):
        part_ip = ip_by_part(new, parts_of(scene, unit))
        full = part_ip.pop(trunk_of(scene, unit))
        components.append(replace(wounds, full=part_ip))
    components.append(Integrity(ceil(unit.ip * full / unit[Integrity].full), full))
    return components


def _cybernetics(body: Body, side: str) -> list[Component]:
    """The components by which other rules know what a body has."""
    components = built_in_cybernetics(body.natural, side)
    if body.index:
        components.append(BorgIndex(body.index))
    for fitting in body.fittings:
        sides = die_sides(fitting.level)
        by_trait: dict[Trait | None, Component] = {
            Trait.DECK: Deck(),
            Trait.OVERLAY: Overlay(),
            Trait.METACORTEX: Metacortex(sides),
            Trait.BIOMONITOR: Biomonitor(),
            Trait.REMOTE_GEAR: RemoteOperated(),
            Trait.CONTROL_YOKE: ControlYoke(),
            Trait.ROUTINE_MAINTENANCE: RoutineMaintenance(sides),
        }
        if component := by_trait.get(body.augment_of(fitting).trait):
            components.append(component)
    return components
