"""What a hacker's orders will do, phase by phase, and what a click on a network would add to them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from components.networks import Asset, Avatar, Network, Operation, Verb
from game.base.quick_dataclass import dataclass
from game.model.clock import PHASES_A_TURN
from game.model.orders import Refusal
from game.model.scene import View
from game.model.unit import Unit, gap
from game.planning.action_edits import cleared_plan
from game.planning.forecast import forecast_alone
from game.planning.proposal import Proposal
from game.planning.routes.offers import way_beside
from game.rules.doors import door_at
from game.rules.networks import PROGRAMS, hack_refusal, network_with, node_behind, path_between, terminals_of
from systems.optional.cyberspace.check import Check
from systems.optional.cyberspace.figures import STALL_PHASES
from systems.optional.cyberspace.hacker import Hacker, hacker_of, phases_until_struck

USUAL_WEAR = 4
"""What a use of a skill is assumed to cost it, for the odds of later uses. It is a d6 in the battle."""
_WORDS = {
    Verb.JACK_IN: ("Jack in", "Jack in to {}"),
    Verb.MOVE: ("Move", "Move to {}"),
    Verb.ATTACK: ("Attack", "Attack {}"),
    Verb.UNLOCK: ("Unlock", "Unlock {}"),
    Verb.COPY: ("Copy", "Copy {}"),
    Verb.TAKE_OVER: ("Take", "Take over {}"),
    Verb.OPEN: ("Open", "Open {}"),
    Verb.LOCK: ("Lock", "Lock {}"),
    Verb.SEARCH: ("Search", "Search for hidden nodes"),
    Verb.MISDIRECT: ("Stall", "Stall the trace"),
    Verb.MEND: ("Mend", "Mend damage"),
    Verb.HAND_OVER: ("Hand", "Hand over {}"),
    Verb.JACK_OUT: ("Jack out", "Jack out"),
}
"""For each verb, its word on the track and its order in full."""


class PlannedOperation(NamedTuple):
    """One operation as it will go, if all before it succeed at the first try and no program strikes."""

    operation: Operation
    hacker: Hacker
    """As it begins the operation."""
    phases: range
    """The phases of work, counted on past 10 into later turns. The attempt is in the last."""
    check: Check | None = None
    refusal: Refusal | None = None
    is_estimate: bool = False
    """True if its odds hang on how obsolete an earlier operation makes the skill."""

    @property
    def asset(self) -> Asset | None:
        """What it is done to, unless that is a node."""
        return self.hacker.network.asset(self.operation.target)

    @property
    def chance(self) -> float:
        """The chance that one attempt succeeds. For an attack, that is the chance of crashing the program."""
        if self.check is None:
            return 1
        if self.operation.verb is Verb.ATTACK and self.asset:
            return self.check.chance_to_crash(self.asset)
        return self.check.chance

    @property
    def word(self) -> str:
        """Its word on the track."""
        return verb_word(self.operation.verb)

    @property
    def words(self) -> str:
        """The operation as an order."""
        if self.operation.verb is Verb.JACK_OUT and self.hacker.bruise:
            return f"Pull out, for {self.hacker.bruise} IP"
        return operation_words(self.hacker.network, self.operation)


@dataclass(frozen=True)
class HackForecast:
    """A unit's operations in order, and the hacker that they leave. It has none if it has no way into a network."""

    operations: tuple[PlannedOperation, ...] = ()
    final: Hacker | None = None

    def in_phase(self, phase: int) -> PlannedOperation | None:
        """The operation that is worked on in a phase."""
        return next((each for each in self.operations if phase in each.phases), None)


def verb_word(verb: Verb) -> str:
    """A verb's word on the track."""
    return _WORDS[verb][0]


def operation_words(network: Network, operation: Operation) -> str:
    """An operation as an order: "Attack Sentry"."""
    target = network.asset(operation.target) or network.node(operation.target)
    return _WORDS[operation.verb][1].format(target.name if target else "it")


def needs_attention(unit: Unit) -> bool:
    """True for a hacker who is jacked in, and has no orders or is being traced."""
    return unit.jacked_in and (not unit.plan.hack or unit.get_or_default(Avatar).traced)


def is_overtaken_by_trace(forecast: HackForecast) -> bool:
    """True if a trace will strike before a hacker's operations end, and none of them stalls it in time."""
    if not forecast.operations or not forecast.operations[0].hacker.avatar.traced:
        return False
    first = forecast.operations[0]
    strikes_in = first.phases.start + phases_until_struck(first.hacker.avatar) - 1
    for planned in forecast.operations:
        if planned.phases[-1] > strikes_in:
            return True
        if planned.operation.verb is Verb.MISDIRECT:
            strikes_in += STALL_PHASES
    return False


def hack_forecast(view: View, unit: Unit) -> HackForecast:
    """What a unit's operations will do."""
    operations = unit.plan.hack
    hacker = hacker_of(view, unit)
    phase = max(1, view.clock.phase)
    if hacker is None:
        network = network_with(view.networks, operations[0].target) if operations and unit.working else None
        if network is None:
            return HackForecast()
        hacker = Hacker(view, unit, network, unit.get_or_default(Avatar))
        phase = _first_free_phase(view, unit)
    planned = []
    worn: set[str] = set()
    for operation in operations:
        before = hacker
        if refusal := hacker.refusal(operation):
            planned.append(PlannedOperation(operation, hacker, range(phase, phase + 1), refusal=refusal))
            phase += 1
            continue
        check = hacker.check_for(operation)
        hacker, phases = _work_through(hacker, operation)
        is_estimate = check is not None and check.wears in worn
        planned.append(PlannedOperation(operation, before, range(phase, phase + phases), check, None, is_estimate))
        phase += phases
        if check and check.wears:
            worn.add(check.wears)
            hacker = hacker.worn(check, USUAL_WEAR)
        hacker = hacker.after(operation)
    return HackForecast(tuple(planned), hacker)


def _work_through(hacker: Hacker, operation: Operation) -> tuple[Hacker, int]:
    """The hacker as it attempts an operation, and the phases that it has taken."""
    phases = 0
    is_ready = False
    while not is_ready:
        hacker, is_ready = hacker.worked_on(operation)
        phases += 1
    return hacker, phases


def _first_free_phase(view: View, unit: Unit) -> int:
    """The first phase in which a unit's walk is over and it does nothing else, or else the next turn's first."""
    for number, phase in forecast_alone(view, unit).phases.items():
        if not (phase.moves or phase.acts or phase.after.plan.steps):
            return number
    return PHASES_A_TURN + 1


def propose_hack(view: View, unit: Unit, target: str, prepare: int = 0) -> Proposal:
    """A unit's plan with all that it takes to reach a node, or to reach and work an asset, added at the end.

    A unit that is not jacked in first walks to the nearest terminal that leads there. The last check is prepared for.
    """
    network = network_with(view.networks, target)
    if network is None:
        return Proposal(Refusal.UNKNOWN.value)
    asset = network.asset(target)
    node = asset.node if asset else target
    hacker = hack_forecast(view, unit).final
    moves = False
    if hacker is None or (not unit.jacked_in and hacker.network.id != network.id):
        way = _way_in(view, unit, network, node)
        if way.plan is None:
            return way
        moves = way.moves
        unit = unit.having(way.plan)
        hacker = hack_forecast(view, unit).final
    if hacker is None or not hacker.here:
        return Proposal("Its orders end by jacking out")
    path = way_to(hacker, node)
    if path is None:
        return Proposal("No known link leads there")
    operations = [Operation(Verb.MOVE, each) for each in path]
    if asset := hacker.network.asset(target):
        operations += _operations_on(hacker, asset)
    elif not operations and unit.plan.hack == view.units[unit.id].plan.hack:
        return Proposal("Its orders end there already" if unit.plan.hack else "It is there already")
    return replace(propose_operations(view, unit, operations, prepare), moves=moves)


def propose_operations(
    view: View, unit: Unit, operations: Sequence[Operation], prepare: int = 0, *, first: bool = False
) -> Proposal:
    """A unit's plan with some operations after its others or, if they are to come `first`, before them."""
    old = unit.plan.hack
    new = [*operations, *old] if first else [*old, *operations]
    if refusal := hack_refusal(view, unit, replace(unit.plan, hack=tuple(new))):
        return Proposal(refusal.value)
    start = 0 if first else len(old)
    added = range(start, start + len(operations))
    planned = hack_forecast(view, unit.having(replace(unit.plan, hack=tuple(new)))).operations
    if len(planned) != len(new):
        return Proposal("The hacker is not jacked in")
    for number in added:
        if refusal := planned[number].refusal:
            return Proposal(refusal.value)
    checked = [number for number in added if planned[number].check and new[number].verb is not Verb.JACK_IN]
    if checked and prepare:
        new[checked[-1]] = replace(new[checked[-1]], prepare=prepare)
    last = planned[added[-1] if added else -1]
    return Proposal(last.words, replace(unit.plan, hack=tuple(new)))


def propose_going_home(view: View, unit: Unit) -> Proposal:
    """A hacker's plan with the way back to its terminal's node, and jacking out there, added at the end."""
    hacker = hack_forecast(view, unit).final
    if hacker is None or not hacker.here:
        return Proposal("Its orders end by jacking out")
    moves = (Operation(Verb.MOVE, node) for node in way_to(hacker, hacker.avatar.route[0]) or ())
    return propose_operations(view, unit, [*moves, Operation(Verb.JACK_OUT)])


def way_to(hacker: Hacker, node: str) -> list[str] | None:
    """The nodes that a hacker would pass to reach one. It takes one more node to go round programs and gates."""
    network = hacker.network
    shortest = path_between(network, hacker.here, node)
    watched = frozenset(each.id for each in network.nodes if each.gate or hacker.guards_of(each.id))
    quiet = path_between(network, hacker.here, node, watched)
    return quiet if quiet is not None and shortest is not None and len(quiet) <= len(shortest) + 1 else shortest


def _way_in(view: View, unit: Unit, network: Network, node: str) -> Proposal:
    """A unit's plan to drop all else, walk to the nearest terminal from which a node can be reached, and jack in."""
    terminals = terminals_of(view, network)
    leading = [each for each in terminals if path_between(network, node_behind(each), node) is not None]
    if not unit.working:
        return Proposal(Refusal.OUT_OF_ACTION.value)
    if not leading:
        return Proposal("No known terminal leads there")
    terminal = min(leading, key=lambda each: gap(unit, each))
    way = way_beside(view, unit.having(cleared_plan(view, unit)), terminal.at)
    if way.plan is None:
        return way
    return replace(way, plan=replace(way.plan, hack=(Operation(Verb.JACK_IN, node_behind(terminal)),)))


def _operations_on(hacker: Hacker, asset: Asset) -> list[Operation]:
    """What a hacker in an asset's node would do about it. A device's guards are attacked first."""
    if asset.kind in PROGRAMS:
        return [Operation(Verb.ATTACK, asset.id)]
    if asset.kind == "data":
        verbs = [Verb.COPY] if asset.unlocked else [Verb.UNLOCK, Verb.COPY]
        return [Operation(verb, asset.id) for verb in verbs]
    verb = Verb.TAKE_OVER
    if asset.kind == "door" and asset.at:
        verb = Verb.OPEN if door_at(hacker.scene.board, asset.at) == "locked" else Verb.LOCK
    attacks = [Operation(Verb.ATTACK, guard.id) for guard in hacker.guards_of(asset.node)]
    return [*attacks, Operation(verb, asset.id)]
