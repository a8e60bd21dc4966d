"""The GM's edits. Each changes the world at once, or is refused and changes nothing."""

from components.battlefield import Outcome
from components.gm import Delegated, Overruled, PaintedFog, Verdicts
from components.identity import Awaited, Carried, Concealed, Departed
from components.movement import Position
from components.plan import Plan
from game.base.ids import BATTLE
from game.battle.muster import add_item, add_unit
from game.model import orders
from game.model.clock import DEPLOYMENT
from game.model.events import Arrived, Edited, Pinged
from game.model.orders import Edit, Refusal
from game.model.scenario import LEVELS, MOST_UNITS
from game.model.unit import Item, Unit
from game.rules.declaring import malformed
from game.rules.movement.moves import fits
from game.world import World
from systems import line_of_sight
from systems.damage import set_ip
from systems.objectives import withdraw
from systems.power import gain
from systems.status import afflict, lift


def apply_edit(world: World, edit: Edit) -> Refusal | None:
    """Makes an edit, and lets every team see what it now can."""
    scene = world.scene
    match edit:
        case orders.Drag() | orders.Conceal() | orders.Remove():
            thing = scene.thing(edit.thing)
            refusal = _edit_thing(world, thing, edit) if thing else Refusal.UNKNOWN
        case orders.AddUnit() | orders.AddItem():
            refusal = _add(world, edit)
        case orders.SupplyDice() | orders.PaintFog() | orders.UseRulesFog() | orders.Ping():
            refusal = _edit_table(world, edit)
        case _:
            unit = scene.unit(edit.unit)
            refusal = _edit_unit(world, unit, edit) if unit else Refusal.UNKNOWN
    if refusal is None and world.clock != DEPLOYMENT:
        line_of_sight.run(world)
    return refusal


def _edit_thing(world: World, thing: Unit | Item, edit: orders.Drag | orders.Conceal | orders.Remove) -> Refusal | None:
    match edit:
        case orders.Drag(to=to):
            blocks = isinstance(thing, Unit) and thing.ip > 0
            if to not in world.board or (blocks and isinstance(thing, Unit) and not fits(world.scene, thing, to)):
                return Refusal.NO_ROOM
            world.drop(thing.id, Carried, Awaited, Departed)
            world.set(thing.id, Position(to))
            if isinstance(thing, Unit) and thing.plan.steps:
                world.change(thing.id, Plan, steps=())
            world.emit(Edited("moved", thing.id, f"to {world.board.grid.name_of(to)}"))
        case orders.Conceal(hidden=hidden):
            _toggle(world, thing.id, Concealed, Concealed() if hidden else None)
            if hidden:
                line_of_sight.forget(world, thing.id)
            world.emit(Edited("hid" if hidden else "revealed", thing.id))
        case orders.Remove():
            if isinstance(thing, Unit):
                withdraw(world, thing.id)
            world.drop(thing.id, Position, Carried)
            world.emit(Edited("removed", thing.id))
    return None


def _edit_unit(world: World, unit: Unit, edit: Edit) -> Refusal | None:
    match edit:
        case orders.Overrule(plan=plan):
            if refusal := malformed(world.scene, unit, plan) or (None if unit.standing else Refusal.OUT_OF_ACTION):
                return refusal
            world.set(unit.id, plan, Overruled())
            world.emit(Edited("overruled a refusal for", unit.id))
        case orders.SetVitals(ip=ip, pu=pu):
            changes = [f"{name} {value}" for name, value in (("IP", ip), ("PU", pu)) if value is not None]
            world.emit(Edited("set", unit.id, f"to {', '.join(changes)}"))
            set_ip(world, unit.id, unit.ip if ip is None else ip)
            gain(world, unit.id, 0 if pu is None else pu - unit.pu, "the GM")
            world.drop(BATTLE, Outcome)
        case orders.Adjust(adjusted=adjusted):
            world.set(unit.id, adjusted)
            changes = [f"{form} DV {dv}" for form, dv in adjusted.dv.items()] + [f"attacks {adjusted.to_hit:+}"]
            world.emit(Edited("adjusted", unit.id, f"to {', '.join(changes)}"))
        case orders.SetCondition(condition=condition, on=on):
            world.emit(Edited("changed the status of", unit.id))
            (afflict if on else lift)(world, unit.id, condition)
        case orders.Delegate(level=level):
            if level not in (None, *LEVELS):
                return Refusal.UNKNOWN
            _toggle(world, unit.id, Delegated, Delegated(level) if level else None)
            world.emit(Edited("handed over", unit.id, "to the computer") if level else Edited("took back", unit.id))
        case orders.ChooseVictim(victim=victim):
            world.change(BATTLE, Verdicts, victims=world.battle.or_blank(Verdicts).victims | {unit.id: victim})
            world.emit(Edited("chose the victim of any stray from", unit.id))
    return None


def _add(world: World, edit: orders.AddUnit | orders.AddItem) -> Refusal | None:
    game_data = world.scenario.game_data
    settings = world.scenario.settings
    if edit.placement.at not in world.board:
        return Refusal.NO_ROOM
    if isinstance(edit, orders.AddItem):
        if edit.placement.item not in game_data.items:
            return Refusal.UNKNOWN
        world.emit(Edited("added", add_item(world, edit.placement)))
        return None
    place = edit.placement
    if (
        place.unit not in game_data.units
        or place.side not in ("", *settings.sides)
        or set(place.items) - set(game_data.items)
    ):
        return Refusal.UNKNOWN
    if len(world.scene.units) >= MOST_UNITS:
        return Refusal.TOO_MANY_UNITS
    world.emit(Edited("added", id := add_unit(world, place)))
    if world.unit(id).standing:
        world.emit(Arrived(id))
    world.drop(BATTLE, Outcome)
    return None


def _edit_table(
    world: World, edit: orders.SupplyDice | orders.PaintFog | orders.UseRulesFog | orders.Ping
) -> Refusal | None:
    match edit:
        case orders.SupplyDice(occasion=occasion, faces=faces):
            dice = dict(world.battle.or_blank(Verdicts).dice) | {occasion: faces}
            world.change(BATTLE, Verdicts, dice=tuple(dice.items()))
        case orders.PaintFog(hexes=hexes, reveal=reveal):
            shown = set(world.battle.or_blank(PaintedFog).revealed)
            stroke = {at for at in hexes if at in world.board}
            world.set(BATTLE, PaintedFog(tuple(sorted(shown | stroke if reveal else shown - stroke))))
        case orders.UseRulesFog():
            world.drop(BATTLE, PaintedFog)
        case orders.Ping(at=at):
            if at not in world.board:
                return Refusal.UNKNOWN
            world.emit(Pinged(at))
    return None


def _toggle(world: World, thing: int, kind: type, component: object | None) -> None:
    world.drop(thing, kind)
    if component is not None:
        world.set(thing, component)
