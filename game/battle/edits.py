"""The GM's edits. Each changes the world at once, or is refused and changes nothing."""

from dataclasses import replace

from components.battlefield import Outcome
from components.conditions import Condition
from components.cybernetics import Fitting
from components.gm import Delegated, FollowingFog, Overruled, PaintedFog, Pictured, Removed, Replaced, SuppliedResults
from components.identity import Awaited, Buried, Carried, Concealed, Departed
from components.movement import Position
from components.plan import Plan
from components.riding import Aboard
from components.vitals import Fallen
from game.base.hexes import Hex
from game.base.ids import BATTLE
from game.battle.gm_rolls import call_check, roll_dice
from game.battle.party_arrival import bring_party
from game.model import edits
from game.model.clock import DEPLOYMENT
from game.model.edits import Edit
from game.model.events import Arrived, Edited, Pinged
from game.model.figures import FIGURES
from game.model.orders import Refusal
from game.model.scenario import LEVELS, MOST_UNITS, ItemPlacement, Placement
from game.model.unit import Item, Unit
from game.rules.augments.fitted import AUGMENTS, body_of
from game.rules.augments.limits import fitting_refusal
from game.rules.declaring import malformed_refusal
from game.rules.riding import NO_SEAT, can_be_put, free_seats, vehicle_for
from game.world import World
from systems.conditions import afflict, lift, set_duration
from systems.damage import set_ip
from systems.doors import set_door
from systems.knowledge import forget, look
from systems.objectives import withdraw
from systems.optional.augments.fitting import refit
from systems.optional.cyberspace.edits import set_avatar, set_jacked_in, set_network
from systems.power import gain, spend
from systems.riding import settle_riders, take_seat
from systems.spawning import add_item, add_unit
from systems.triggers.duties import wake
from systems.triggers.firing import edit_trigger

_ThingEdit = edits.Drag | edits.Conceal | edits.Remove
_BattleEdit = edits.SupplyDice | edits.PaintFog | edits.SetFollowingFog | edits.UseRulesFog | edits.Ping | edits.SetDoor


def apply_edit(world: World, edit: Edit) -> Refusal | None:
    """Makes an edit, and lets every team see what it now can. Returns why not, if it is refused."""
    if _is_stroke_of_fog(world, edit):
        assert isinstance(edit, _BattleEdit)
        return _edit_battle(world, edit)
    if isinstance(edit, _ThingEdit):
        thing = world.scene.thing(edit.thing)
        refusal = _edit_thing(world, thing, edit) if thing else Refusal.UNKNOWN
    elif isinstance(edit, _BattleEdit):
        refusal = _edit_battle(world, edit)
    elif isinstance(edit, edits.FireTrigger | edits.HoldTrigger):
        refusal = edit_trigger(world, edit)
    elif isinstance(edit, edits.SetNetwork):
        refusal = set_network(world, edit.network)
    elif isinstance(edit, edits.CallCheck):
        refusal = call_check(world, edit)
    elif isinstance(edit, edits.RollDice):
        refusal = roll_dice(world, edit)
    elif isinstance(edit, edits.PartyArrives):
        refusal = bring_party(world, edit)
    elif isinstance(edit, edits.AddUnit):
        refusal = _add_unit(world, edit.placement)
    elif isinstance(edit, edits.AddItem):
        refusal = _add_item(world, edit.placement)
    else:
        unit = world.scene.unit(edit.unit)
        refusal = _edit_unit(world, unit, edit) if unit else Refusal.UNKNOWN
    if refusal is None:
        settle_riders(world)
    if refusal is None and world.clock != DEPLOYMENT:
        look(world)
    return refusal


def _is_stroke_of_fog(world: World, edit: Edit) -> bool:
    """True for an edit that changes only what the players are shown, after which nobody need look again."""
    if isinstance(edit, edits.SetFollowingFog):
        return edit.fog.teams == world.battle.get_or_default(FollowingFog).teams
    return isinstance(edit, edits.PaintFog) and bool(edit.hexes)


def _edit_thing(world: World, thing: Unit | Item, edit: _ThingEdit) -> Refusal | None:
    match edit:
        case edits.Drag(to=to):
            return _drag(world, thing, to)
        case edits.Conceal(hidden=True):
            world.set(thing.id, Concealed())
            forget(world, thing.id)
            world.emit(Edited("hid", thing.id))
        case edits.Conceal(hidden=False):
            world.drop(thing.id, Concealed)
            world.emit(Edited("revealed", thing.id))
        case edits.Remove(replaced=replaced):
            if replaced:
                world.set(thing.id, Replaced())
            elif Fallen not in thing and Departed not in thing:
                world.set(thing.id, Removed())
            if isinstance(thing, Unit):
                withdraw(world, thing.id)
            world.drop(thing.id, Position, Carried, Buried)
            world.emit(Edited("removed", thing.id))
    return None


def _drag(world: World, thing: Unit | Item, to: Hex) -> Refusal | None:
    """Puts a thing in a hex. A unit that is put on a vehicle takes a seat in it."""
    vehicle = None
    if to not in world.board:
        return Refusal.NO_ROOM
    if isinstance(thing, Unit):
        vehicle = None if thing.dead else vehicle_for(world.scene, thing.type, to)
        if (vehicle or thing.ip) and not can_be_put(world.scene, thing, to):
            return NO_SEAT if vehicle else Refusal.NO_ROOM
    world.drop(thing.id, Carried, Awaited, Departed, Removed, Aboard)
    world.set(thing.id, Position(to))
    if isinstance(thing, Unit):
        if thing.plan.steps:
            world.change(thing.id, Plan, steps=())
        if vehicle:
            take_seat(world, thing.id, vehicle.id)
    world.emit(Edited("moved", thing.id, f"to {world.board.grid.name_of(to)}"))
    return None


def _edit_unit(world: World, unit: Unit, edit: Edit) -> Refusal | None:
    match edit:
        case edits.Overrule(plan=plan):
            return _overrule(world, unit, plan)
        case edits.SetVitals(ip=ip, pu=pu):
            _set_vitals(world, unit, ip, pu)
        case edits.Adjust(adjusted=adjusted):
            world.set(unit.id, adjusted)
            changes = [f"{form} DV {dv}" for form, dv in adjusted.dv.items()] + [f"attacks {adjusted.to_hit:+}"]
            world.emit(Edited("adjusted", unit.id, f"to {', '.join(changes)}"))
        case edits.SetAvatar(avatar=avatar):
            return set_avatar(world, unit, avatar)
        case edits.SetFigure():
            return _set_figure(world, unit, edit)
        case edits.SetAugments(fittings=fittings):
            return _set_augments(world, unit, fittings)
        case edits.SetCondition(condition=Condition.JACKED_IN, on=on):
            return set_jacked_in(world, unit, on)
        case edits.SetCondition(condition=condition, on=on):
            world.emit(Edited("changed the status of", unit.id))
            if on:
                afflict(world, unit.id, condition)
            else:
                lift(world, unit.id, condition)
        case edits.SetDuration():
            return set_duration(world, unit, edit)
        case edits.WakeUnit():
            wake(world, unit.id)
        case edits.SetPicture(picture=picture):
            world.set(unit.id, Pictured(picture))
            world.emit(Edited("changed the picture of", unit.id))
        case edits.Delegate(level=None):
            world.drop(unit.id, Delegated)
            world.emit(Edited("took back", unit.id))
        case edits.Delegate(level=str(level)):
            if level not in LEVELS:
                return Refusal.UNKNOWN
            world.set(unit.id, Delegated(level))
            world.emit(Edited("handed over", unit.id, "to the computer"))
        case edits.ChooseVictim(victim=victim):
            victims = world.battle.get_or_default(SuppliedResults).victims
            world.change(BATTLE, SuppliedResults, victims=victims | {unit.id: victim})
            world.emit(Edited("chose the victim of any stray from", unit.id))
    return None


def _overrule(world: World, unit: Unit, plan: Plan) -> Refusal | None:
    if refusal := malformed_refusal(world.scene, unit, plan):
        return refusal
    if not unit.standing:
        return Refusal.OUT_OF_ACTION
    world.set(unit.id, plan, Overruled())
    world.emit(Edited("overruled a refusal for", unit.id))
    return None


def _set_figure(world: World, unit: Unit, edit: edits.SetFigure) -> Refusal | None:
    scene = world.scene
    rows = (row for each in scene.hooks[FIGURES] for row in each.rows_on(scene, unit) + each.rows_to_add(scene, unit))
    for figure in rows:
        if figure.key == edit.figure and (changed := figure.changed_on(scene, unit, edit.value)):
            world.set(unit.id, changed)
            world.emit(Edited(figure.words_for(scene, unit, edit.value), unit.id))
            return None
    return Refusal.UNKNOWN


def _set_augments(world: World, unit: Unit, fittings: tuple[Fitting, ...]) -> Refusal | None:
    if AUGMENTS not in world.scene.settings.rules:
        return Refusal.SWITCH_OFF
    if reason := fitting_refusal(replace(body_of(world.scene, unit), fittings=fittings)):
        return Refusal(reason)
    world.emit(Edited("changed the augments of", unit.id))
    refit(world, unit, fittings)
    return None


def _set_vitals(world: World, unit: Unit, ip: int | None, pu: int | None) -> None:
    """Sets IP and PU. That may bring a side back into the fight, so a finished battle goes on."""
    changes = [f"{name} {value}" for name, value in (("IP", ip), ("PU", pu)) if value is not None]
    world.emit(Edited("set", unit.id, f"to {', '.join(changes)}"))
    if ip is not None:
        set_ip(world, unit.id, ip)
    if pu is not None:
        change = gain if pu > unit.pu else spend
        change(world, unit.id, abs(pu - unit.pu), "the GM")
    world.drop(BATTLE, Outcome)


def _add_item(world: World, place: ItemPlacement) -> Refusal | None:
    if place.at not in world.board:
        return Refusal.NO_ROOM
    if place.item not in world.scene.game_data.items:
        return Refusal.UNKNOWN
    world.emit(Edited("added", add_item(world, place)))
    return None


def _add_unit(world: World, place: Placement) -> Refusal | None:
    scene = world.scene
    if place.at not in scene.board:
        return Refusal.NO_ROOM
    known_items = all(item in scene.game_data.items for item in place.items)
    if place.unit not in scene.game_data.units or place.side not in ("", *scene.settings.sides) or not known_items:
        return Refusal.UNKNOWN
    if len(scene.units) >= MOST_UNITS:
        return Refusal.TOO_MANY_UNITS
    arrives_now = place.turn <= max(1, scene.clock.turn)
    vehicle = vehicle_for(scene, scene.game_data.units[place.unit], place.at) if arrives_now else None
    if vehicle and not free_seats(scene, vehicle):
        return NO_SEAT
    id = add_unit(world, place, to_be_seated=vehicle is not None)
    if vehicle:
        take_seat(world, id, vehicle.id)
    world.emit(Edited("added", id))
    if world.unit(id).standing:
        world.emit(Arrived(id))
    world.drop(BATTLE, Outcome)
    return None


def _edit_battle(world: World, edit: _BattleEdit) -> Refusal | None:
    match edit:
        case edits.SupplyDice(occasion=occasion, faces=faces):
            dice = dict(world.battle.get_or_default(SuppliedResults).dice) | {occasion: faces}
            world.change(BATTLE, SuppliedResults, dice=tuple(dice.items()))
        case edits.PaintFog(hexes=hexes, reveal=reveal):
            shown = world.battle.get_or_default(PaintedFog).revealed
            stroke = hexes & world.board.hexes
            world.set(BATTLE, PaintedFog(shown | stroke if reveal else shown - stroke))
        case edits.SetFollowingFog(fog=fog):
            world.set(BATTLE, fog)
        case edits.UseRulesFog():
            world.drop(BATTLE, PaintedFog)
        case edits.Ping(at=at):
            if at not in world.board:
                return Refusal.UNKNOWN
            world.emit(Pinged(at))
        case edits.SetDoor(at=at, state=state):
            if not set_door(world, at, state):
                return Refusal("The door is so already, or is broken, or someone is in the doorway")
    return None
