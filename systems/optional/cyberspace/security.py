"""What a network does to its intruders in each phase: gates, programs' attacks, traces, and an AI's hunt."""

from dataclasses import replace

from components.networks import Asset, Network
from game.base.dice import d10x
from game.base.ids import UnitId
from game.model.clock import tick
from game.rules.networks import figures_of, is_running, network_with, path_between
from game.world import World
from systems.optional.cyberspace import events, figures
from systems.optional.cyberspace.hacker import Hacker, hacker_of
from systems.optional.cyberspace.state import carries_flatline, hurt, leave_network, noticed, store, store_network


def defend(world: World, network_id: str, ids: list[UnitId]) -> None:
    """Runs a network's defences against those of some units that are intruders in it."""

    def intruders() -> list[Hacker]:
        hackers = (hacker_of(world.scene, world.unit(id)) for id in ids)
        return [each for each in hackers if each and each.network.id == network_id and each.is_intruder]

    for id in [hacker.unit.id for hacker in intruders()]:
        for step in (_watch_gate, _trace):
            if hacker := hacker_of(world.scene, world.unit(id)):
                step(world, hacker)
    present = intruders()
    if not present:
        return
    network = present[0].network
    if network.alarm and tick(world.clock) % figures.AI_PHASES == 0:
        network = _after_the_hunt(network, present)
        store_network(world, network)
    for program in filter(is_running, network.assets):
        marked = [each for each in intruders() if each.here == program.node and (network.alarm or each.avatar.traced)]
        if targets := [each for each in marked if each.speed]:
            _strike(world, program, min(targets, key=lambda each: each.avatar.damage))
    _expose(world, intruders())


def _watch_gate(world: World, hacker: Hacker) -> None:
    """Counts a hacker's phases in its node. A gate notices one that stays for longer than it allows."""
    hacker = hacker.changed(lingered=hacker.avatar.lingered + 1)
    if 0 < hacker.node.gate < hacker.avatar.lingered:
        hacker = noticed(world, hacker)
    store(world, hacker)


def _trace(world: World, hacker: Hacker) -> None:
    """Moves a trace toward its hacker's terminal. From there it strikes at the brain. It ends with the last program."""
    avatar = hacker.avatar
    id = hacker.unit.id
    programs = list(filter(is_running, hacker.network.assets))
    if not avatar.traced:
        return
    if not programs:
        store(world, hacker.changed(traced=False))
    elif avatar.trace_wait > 1:
        store(world, hacker.changed(trace_wait=avatar.trace_wait - 1))
    elif avatar.trace_nodes:
        store(world, hacker.changed(trace_nodes=avatar.trace_nodes - 1, trace_wait=figures.TRACE_PHASES))
        if avatar.trace_nodes == 1:
            world.emit(events.HackerWarned(id, events.TRACE_ARRIVED))
    elif carries_flatline(hacker):
        world.emit(events.HackerWarned(id, events.SAVED_BY_FLATLINE))
        leave_network(world, hacker)
    else:
        store(world, hacker.changed(trace_wait=figures.TRACE_PHASES))
        damage, _ = _attack(world, max(programs, key=_attack_score), hacker)
        if damage:
            world.emit(events.HackerWarned(id, events.BRAIN_STRUCK))
            hurt(world, id, damage, "Struck in the brain")


def _attack_score(program: Asset) -> int:
    return figures_of(program).attack - program.wear


def _attack(world: World, program: Asset, hacker: Hacker) -> tuple[int, int]:
    """Rolls a program's attack, which makes it more obsolete. Returns the damage and the roll."""
    id = hacker.unit.id
    network = network_with(world.scene.networks, program.id)
    if network is None or _attack_score(program) <= 0:
        return 0, 0
    roll = d10x(world.roll(id, "program attack", 10, 2))
    wear = program.wear + world.die(id, "program obsolescence", figures.WEAR_DIE)
    store_network(world, network.having(replace(program, wear=wear)))
    return figures.attack_damage(_attack_score(program) - roll, hacker.defence), roll


def _strike(world: World, program: Asset, hacker: Hacker) -> None:
    """A program attacks a hacker in its node."""
    id = hacker.unit.id
    damage, roll = _attack(world, program, hacker)
    damage = min(damage, hacker.capacity - hacker.filled)
    if damage:
        hacker = hacker.changed(damage=hacker.avatar.damage + damage)
        world.set(id, hacker.avatar)
        world.emit(events.HackerHit(id, program.name, damage, roll, _attack_score(program)))
        if not hacker.speed:
            world.emit(events.HackerWarned(id, events.PARALYSED))


def _after_the_hunt(network: Network, intruders: list[Hacker]) -> Network:
    """The network with each AI a node nearer to the nearest intruder. No AI enters a hidden node."""
    hidden = frozenset(node.id for node in network.nodes if node.hidden)
    for ai in network.assets:
        if ai.kind == "ai" and is_running(ai):
            paths = (path_between(network, ai.node, each.here, hidden) for each in intruders if each.here not in hidden)
            shortest = min((path for path in paths if path is not None), key=len, default=[])
            if shortest:
                network = network.having(replace(ai, node=shortest[0]))
    return network


def _expose(world: World, intruders: list[Hacker]) -> None:
    """Shows a network's owner where its intruders' bodies are, while the alarm sounds or a trace has reached them."""
    for hacker in intruders:
        is_found = hacker.network.alarm or (hacker.avatar.traced and not hacker.avatar.trace_nodes)
        if is_found and hacker.network.side:
            world.expose(hacker.unit.id, world.scene.settings.team_of(hacker.network.side))
