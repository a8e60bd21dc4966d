"""Carries out a hacker's operations, a phase of work at a time."""

from dataclasses import replace

from components.conditions import Condition
from components.cybernetics import Deck
from components.networks import Asset, Avatar, Node, Operation, Verb
from components.plan import Plan
from game.base.dice import d10x
from game.base.ids import UnitId
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.handling import is_beside
from game.rules.networks import figures_of, network_with, node_behind, room_left
from game.world import World
from systems.conditions import afflict
from systems.optional.cyberspace import devices, events, figures
from systems.optional.cyberspace.check import Check
from systems.optional.cyberspace.hacker import Hacker, hacker_of
from systems.optional.cyberspace.state import carries_flatline, leave_network, noticed, store

_TRIED_ONCE = (Verb.JACK_IN, Verb.MOVE, Verb.SEARCH, Verb.MISDIRECT, Verb.MEND)
"""Any other operation is tried again until it succeeds, or has no chance."""


def is_at_terminal(scene: Scene, unit: Unit, node: str) -> bool:
    """True if a unit can touch a terminal that leads to a node."""
    terminals = (item for item in scene.items.values() if node and node_behind(item) == node)
    return unit.standing and not unit.enclosed and any(is_beside(scene, unit, terminal) for terminal in terminals)


def operate(world: World, unit: Unit) -> None:
    """Gives a phase of work to the first of a unit's operations."""
    operation = unit.plan.hack[0]
    hacker = hacker_of(world.scene, unit) or _hacker_at_terminal(world, unit, operation)
    if hacker is None:
        return
    if refusal := hacker.refusal(operation):
        _give_up(world, unit.id, refusal)
        return
    if operation.verb is Verb.JACK_OUT:
        leave_network(world, hacker)
        world.emit(events.HackerWaits(unit.id))
        return
    check = hacker.check_for(operation)
    if check and not check.chance and operation.verb not in _TRIED_ONCE:
        _give_up(world, unit.id, Refusal("It has no chance"))
        return
    hacker, is_ready = hacker.worked_on(operation)
    if is_ready:
        _attempt(world, hacker, operation, check)
    else:
        store(world, hacker)


def _hacker_at_terminal(world: World, unit: Unit, operation: Operation) -> Hacker | None:
    """A unit that can jack in now. It waits while it is walking or acting, and gives up if it has no way in."""
    is_busy = world.clock.phase in unit.activity.done or any(mover == unit.id for mover, _ in world.moves)
    if is_busy or unit.plan.steps or not unit.working:
        return None
    network = network_with(world.scene.networks, operation.target)
    if operation.verb is not Verb.JACK_IN or Deck not in unit:
        _give_up(world, unit.id, Refusal("The hacker is not jacked in"))
    elif network is None or not is_at_terminal(world.scene, unit, operation.target):
        _give_up(world, unit.id, Refusal("No terminal is in reach"))
    else:
        return Hacker(world.scene, unit, network, unit.get_or_default(Avatar))
    return None


def _give_up(world: World, id: UnitId, why: Refusal) -> None:
    """Drops a hacker's first operation. If it is not jacked in, the rest go too."""
    unit = world.unit(id)
    world.emit(events.HackerWarned(id, events.STOPPED, why.value))
    world.change(id, Plan, hack=unit.plan.hack[1:] if Condition.JACKED_IN in unit.conditions else ())


def _attempt(world: World, hacker: Hacker, operation: Operation, check: Check | None) -> None:
    """Rolls any check, does what follows from it, and moves on to the next operation if this one is over."""
    id = hacker.unit.id
    if operation.verb is Verb.JACK_IN:
        jack_in(world, hacker.unit)
    margin = 0
    if check:
        margin = _roll(world, id, check)
        if check.wears:
            hacker = hacker.worn(check, world.die(id, "obsolescence", figures.WEAR_DIE))
    asset = hacker.network.asset(operation.target)
    if operation.verb is Verb.ATTACK and asset:
        hacker = _attack(world, hacker, asset, margin)
        is_over = not any(guard.id == asset.id for guard in hacker.guards_of(hacker.here))
    else:
        hacker = _outcome(world, hacker, operation, margin)
        is_over = margin >= 0 or operation.verb in _TRIED_ONCE
    store(world, hacker)
    if is_over:
        rest = hacker.unit.plan.hack[1:]
        world.change(id, Plan, hack=rest)
        if not rest:
            world.emit(events.HackerWaits(id))


def jack_in(world: World, unit: Unit) -> None:
    """Leaves a unit helpless, and drops the rest of what its body was to do."""
    done = tuple(action for action in unit.plan.actions if action.phase <= world.clock.phase)
    world.change(unit.id, Plan, actions=done, relative_move=None)
    afflict(world, unit.id, Condition.JACKED_IN)


def _roll(world: World, id: UnitId, check: Check) -> int:
    """Makes a check that only the hacker's team learns of, and returns its margin."""
    roll = d10x(world.roll(id, f"network {check.skill}", 10, 2))
    roll += sum(die.change(world.die(id, "network extra die", die.sides)) for die in check.dice)
    result = events.PASSED if roll <= check.score else events.FAILED
    world.emit(events.HackChecked(id, check.skill.title(), roll, check.score, result))
    return check.score - roll


def _attack(world: World, hacker: Hacker, program: Asset, margin: int) -> Hacker:
    """A hacker's attack, and then its flatline's. A program that survives them gives the hacker away."""
    id = hacker.unit.id
    program = _damaged(world, id, program, margin)
    if room_left(program) and carries_flatline(hacker):
        flatlines_margin = figures.FLATLINE_SKILL - d10x(world.roll(id, "flatline", 10, 2))
        program = _damaged(world, id, program, flatlines_margin, events.BY_FLATLINE)
    hacker = hacker.with_assets(program)
    if room_left(program):
        return noticed(world, hacker)
    world.emit(events.Operated(id, events.did(Verb.ATTACK), program.name))
    return hacker


def _damaged(world: World, id: UnitId, program: Asset, margin: int, by: str = "") -> Asset:
    damage = min(room_left(program), figures.attack_damage(margin, figures_of(program).defence))
    program = replace(program, damage=program.damage + damage)
    if damage and room_left(program):
        world.emit(events.ProgramHit(id, program.name, damage, room_left(program), by))
    return program


def _outcome(world: World, hacker: Hacker, operation: Operation, margin: int) -> Hacker:
    """The hacker after any operation but an attack. A node is entered even if the check fails."""
    verb = operation.verb
    passed = margin >= 0
    if passed or verb in (Verb.JACK_IN, Verb.MOVE):
        hacker = _succeed(world, hacker, operation, margin)
    if passed or verb is Verb.MEND:
        return hacker
    if verb is Verb.MISDIRECT:
        return hacker.changed(trace_wait=1) if hacker.avatar.traced and hacker.avatar.trace_nodes else hacker
    return noticed(world, hacker)


def _succeed(world: World, before: Hacker, operation: Operation, margin: int) -> Hacker:
    id = before.unit.id
    hacker = before.after(operation)
    asset = before.network.asset(operation.target)
    if operation.verb is not Verb.SEARCH:
        world.emit(events.Operated(id, events.did(operation.verb), asset.name if asset else hacker.node.name))
    match operation.verb:
        case Verb.JACK_IN | Verb.MOVE:
            hacker = look_around(world, hacker, for_hidden=False)
        case Verb.SEARCH:
            hacker = look_around(world, hacker, for_hidden=True)
        case Verb.MISDIRECT:
            for traced in hacker.traced:
                stalled = traced.changed(trace_wait=traced.avatar.trace_wait + figures.STALL_PHASES)
                hacker = _with_avatar_of(world, hacker, stalled)
        case Verb.MEND:
            patient = hacker.most_damaged
            mended = patient.changed(damage=max(0, patient.avatar.damage - max(1, margin) ** 2))
            hacker = _with_avatar_of(world, hacker, mended)
        case Verb.HAND_OVER if asset:
            mate = next(mate for mate in hacker.mates if mate.has_room_for(asset))
            mate = mate.changed(carrying=(*mate.avatar.carrying, asset.id)).unloaded()
            hacker = _with_avatar_of(world, replace(hacker, network=mate.network), mate)
        case Verb.OPEN | Verb.LOCK if asset:
            devices.work_door(world, asset, hacker.team, opens=operation.verb is Verb.OPEN)
        case Verb.TAKE_OVER if asset and asset.kind == "alarm" and hacker.is_intruder:
            hacker = replace(hacker, network=replace(hacker.network, alarm=False))
        case Verb.TAKE_OVER if asset and asset.kind in ("turret", "yoke"):
            devices.take_over_units(world, asset, hacker.unit.side)
    for old, new in zip(before.network.assets, hacker.network.assets, strict=True):
        if new.kind == "data" and new.holder != old.holder:
            world.emit(events.Operated(id, events.BROUGHT_OUT, new.name))
    return hacker


def _with_avatar_of(world: World, hacker: Hacker, changed: Hacker) -> Hacker:
    """The acting hacker once it, or one of its mates, has been `changed`. A mate's change is written at once."""
    if changed.unit.id == hacker.unit.id:
        return replace(hacker, avatar=changed.avatar)
    world.set(changed.unit.id, changed.avatar)
    return hacker


def look_around(world: World, hacker: Hacker, *, for_hidden: bool) -> Hacker:
    """The hacker once its team has found its node and those linked to it. Only a search finds a hidden one."""
    id = hacker.unit.id
    here = hacker.node
    near = (node for node in hacker.network.nodes if node.id in here.links and (for_hidden or not node.hidden))
    new: list[Node] = [node for node in near if hacker.is_intruder and not hacker.has_found(node)]
    for node in new:
        world.emit(events.Operated(id, events.FOUND if for_hidden else events.SAW_LINK, node.name))
    if for_hidden and not new:
        world.emit(events.Operated(id, events.FOUND_NOTHING, here.name))
    found = (
        replace(node, found_by=(*node.found_by, hacker.team)) for node in (here, *new) if not hacker.has_found(node)
    )
    return replace(hacker, network=hacker.network.having(*found))
