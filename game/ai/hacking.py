"""How the computer hacks: who goes to a terminal, who guards them, and what they do inside."""

from collections.abc import Iterator
from dataclasses import replace

from components.networks import Asset, Avatar, Network, Operation, Verb
from components.plan import Plan
from components.vitals import Integrity
from game.ai.assignment import OBJECTIVE_STEP_VALUE, Assignment
from game.ai.rare_hacks import doors_to_lock, with_quicker_operations
from game.ai.situation import Situation
from game.base.ids import UnitId
from game.model.scene import View
from game.model.unit import Item, Unit, gap
from game.planning.action_edits import upcoming_actions, without_actions
from game.planning.hacking import hack_forecast, propose_hack, propose_operations, way_to
from game.rules.doors import door_at
from game.rules.handling import places_in_reach
from game.rules.networks import PROGRAMS, SWITCH, is_running, network_with, node_behind, path_between, terminals_of
from systems.optional.cyberspace.hacker import Hacker, can_hack, hacker_of

_TERMINAL_STEP_VALUE = 5 * OBJECTIVE_STEP_VALUE
_TERMINAL_REWARD = 100.0
"""The points for ending a cycle beside the terminal."""
_GUARDS_WITHIN = 4
"""How many hexes from a hacker its guards stay."""
_LEAST_SHARE_OF_IP = 0.25
"""A hacker with less of its IP than this does not go in, unless the mission hangs on it."""
_STALLS_WITHIN = 1
"""A trace is stalled once it has no more than this many nodes to cross."""
_STALLS_BELOW_PHASES = 5
_MENDS_BELOW_SPEED = 70
_LEAST_CHANCE = 0.15
"""Nothing but an objective is tried if any of its checks is less likely than this."""
_LEAST_CHANCE_TO_STAY = 0.7
"""Once a trace has reached it, a hacker with no data pulls out unless a stall is this likely."""
_DEVICES_BY_WORTH = ("alarm", "yoke", "turret", "door")


def hacking_assignments(situation: Situation) -> dict[UnitId, Assignment]:
    """Sends each unit with a deck to a terminal, if there is anything to be had there."""
    view = situation.view
    assignments = {}
    for unit in situation.squad:
        if terminal := _terminal_for(view, unit):
            places = tuple(places_in_reach(view.board, unit, terminal.at))
            assignments[unit.id] = Assignment(
                places, 0, _TERMINAL_STEP_VALUE, is_race=True, reward=_TERMINAL_REWARD, purpose="use a terminal"
            )
    return assignments


def guarding_assignment(situation: Situation, unit: Unit) -> Assignment | None:
    """Keeps a unit near a friend who is jacked in, or near the terminal that a friend is making for."""
    view = situation.view
    if not view.networks or SWITCH not in view.settings.rules or not unit.type.speed:
        return None
    posts: list[Unit | Item] = [friend for friend in situation.friends if friend.jacked_in]
    posts += filter(None, (_terminal_for(view, friend) for friend in situation.squad))
    if not posts:
        return None
    post = min(posts, key=lambda each: gap(unit, each))
    return Assignment((post.at,), within=_GUARDS_WITHIN, step_value=OBJECTIVE_STEP_VALUE, purpose="guard the hacking")


def with_jacking_in(view: View, unit: Unit, plan: Plan) -> Plan:
    """The plan with jacking in and the first operations added, if it ends at the terminal that the unit wants."""
    terminal = _terminal_for(view, unit)
    if terminal is None or plan.relative_move:
        return plan
    places = places_in_reach(view.board, unit, terminal.at)
    arrivals = [number for number, step in enumerate(plan.steps, 1) if step.to in places]
    if unit.at not in places and not arrivals:
        return plan
    steps = () if unit.at in places else plan.steps[: arrivals[0]]
    if not steps:
        plan = without_actions(view, unit.having(plan), [each.phase for each in upcoming_actions(view, plan)])
    going_in = unit.having(replace(plan, steps=steps, hack=(Operation(Verb.JACK_IN, node_behind(terminal)),)))
    hacker = hack_forecast(view, going_in).final
    return (hacker and _next_task(view, going_in, hacker)) or going_in.plan


def plan_inside(view: View, unit: Unit, weighs_every_action: bool) -> Plan:
    """The plan of a hacker who is jacked in: to deal with any danger, and then get on with the next task or leave."""
    plan = _usual_plan_inside(view, unit, locks_doors=weighs_every_action)
    return with_quicker_operations(view, unit.having(plan)).plan if weighs_every_action else plan


def _usual_plan_inside(view: View, unit: Unit, locks_doors: bool) -> Plan:
    hacker = hacker_of(view, unit)
    if hacker is None or SWITCH not in view.settings.rules:
        return unit.plan
    if not hacker.speed:
        return replace(unit.plan, hack=(Operation(Verb.JACK_OUT),))
    urgent = tuple(_urgent_operations(hacker))
    unit = unit.having(replace(unit.plan, hack=urgent))
    if urgent and urgent[-1].verb is Verb.JACK_OUT:
        return unit.plan
    hacker = hack_forecast(view, unit).final or hacker
    if hacker.data:
        return propose_hack(view, unit, hacker.avatar.route[0]).plan or unit.plan
    if plan := _next_task(view, unit, hacker):
        return plan
    for door in doors_to_lock(view, hacker) if locks_doors else ():
        plan = propose_hack(view, unit, door.id).plan
        if plan and _is_promising(view, unit.having(plan)):
            return plan
    home = (Operation(Verb.MOVE, node) for node in way_to(hacker, hacker.avatar.route[0]) or ())
    return replace(unit.plan, hack=(*urgent, *home, Operation(Verb.JACK_OUT)))


def _urgent_operations(hacker: Hacker) -> Iterator[Operation]:
    """What cannot wait: a trace that is nearly home, programs that are attacking, and heavy damage."""
    avatar = hacker.avatar
    if avatar.traced and avatar.trace_nodes <= _STALLS_WITHIN and avatar.trace_wait < _STALLS_BELOW_PHASES:
        stall = Operation(Verb.MISDIRECT)
        check = hacker.check_for(stall)
        is_desperate = not avatar.trace_nodes and not hacker.data
        if check and check.chance >= (_LEAST_CHANCE_TO_STAY if is_desperate else _LEAST_CHANCE):
            yield stall
        elif is_desperate:
            yield Operation(Verb.JACK_OUT)
            return
    guards = hacker.guards_of(hacker.here)
    if avatar.traced and not hacker.data:
        yield from (Operation(Verb.ATTACK, guard.id) for guard in guards if guard.kind != "ai")
    if hacker.speed < _MENDS_BELOW_SPEED and avatar.damage > hacker.filled / 2 and not guards:
        yield Operation(Verb.MEND)


def _objectives(view: View, team: str) -> list[str]:
    """The ids of the assets that a team's open objectives name."""
    pairs = zip(view.settings.objectives, view.objective_progress, strict=True)
    wanted = (objective for objective, progress in pairs if objective.kind == "hack" and progress.state == "open")
    return [objective.who for objective in wanted if view.settings.team_of(objective.side) == team]


def _prizes(hacker: Hacker) -> list[Asset]:
    """The known assets that are worth having, best first. Devices come before the mission, as they guard the room."""
    view = hacker.scene
    assert isinstance(view, View)
    assets = hacker.network.assets
    prizes = [asset for kind in _DEVICES_BY_WORTH for asset in assets if asset.kind == kind]
    prizes = [asset for asset in prizes if asset.kind != "door" or _is_locked_against(hacker, asset)]
    prizes += [asset for asset in assets if asset.id in _objectives(view, hacker.team) and not asset.carried]
    return [asset for asset in prizes if is_running(asset) or not (asset.kind in PROGRAMS or hacker.holds(asset))]


def _is_locked_against(hacker: Hacker, door: Asset) -> bool:
    """True for a locked door, if the team has somewhere to go. With only a network to raid, doors stay shut."""
    settings = hacker.scene.settings
    goals = {each.kind for each in settings.objectives if settings.team_of(each.side) == hacker.team}
    has_errand = not goals or bool(goals - {"hack", "casualties", "survive"})
    return has_errand and door.at is not None and door_at(hacker.scene.board, door.at) == "locked"


def _is_missing_an_objective(view: View, team: str) -> bool:
    return any(network_with(view.networks, id) is None for id in _objectives(view, team))


def _next_task(view: View, unit: Unit, hacker: Hacker) -> Plan | None:
    """The plan with one more task: to win a prize, visit a new node, or search one. None if nothing is left."""
    objectives = _objectives(view, hacker.team)
    for prize in _prizes(hacker):
        plan = propose_hack(view, unit, prize.id).plan
        if plan and (prize.id in objectives or _is_promising(view, unit.having(plan))):
            return plan
    is_missing = _is_missing_an_objective(view, hacker.team)
    if not hacker.is_intruder or (objectives and not is_missing):
        return None
    avatar = hacker.avatar
    to_visit = [node.id for node in hacker.network.nodes if node.id not in avatar.visited]
    to_search = [node for node in avatar.visited if is_missing and node not in avatar.searched]
    node = _nearest_safe(hacker, to_visit) or _deepest(hacker, to_search)
    if node is None and is_missing:
        node = next((each for each in to_visit if way_to(hacker, each) is not None), None)
    if node is None:
        return None
    operations = [Operation(Verb.MOVE, each) for each in way_to(hacker, node) or ()]
    if node in to_search:
        operations.append(Operation(Verb.SEARCH))
    return propose_operations(view, unit, operations).plan


def _is_promising(view: View, unit: Unit) -> bool:
    """True if none of a unit's operations is a long shot."""
    return all(each.chance >= _LEAST_CHANCE for each in hack_forecast(view, unit).operations)


def _nearest_safe(hacker: Hacker, nodes: list[str]) -> str | None:
    """The nearest of some nodes that can be reached without meeting an AI."""
    ai_nodes = {asset.node for asset in hacker.network.assets if asset.kind == "ai" and is_running(asset)}
    paths = {node: path for node in nodes if (path := way_to(hacker, node)) is not None and ai_nodes.isdisjoint(path)}
    return min(paths, key=lambda node: len(paths[node]), default=None)


def _deepest(hacker: Hacker, nodes: list[str]) -> str | None:
    """Of some nodes that can be reached, the furthest from the terminal, which is where things tend to be hidden."""
    entry = hacker.avatar.route[0]
    paths = {node: path for node in nodes if (path := path_between(hacker.network, entry, node)) is not None}
    return max(paths, key=lambda node: len(paths[node]), default=None)


def _terminal_for(view: View, unit: Unit) -> Item | None:
    """The nearest terminal at which a unit has a task. None if it has none, or cannot hack."""
    if not can_hack(view, unit) or not unit.working:
        return None
    is_hurt = unit.ip < _LEAST_SHARE_OF_IP * unit[Integrity].full
    if is_hurt and not _objectives(view, view.team_of(unit)):
        return None
    terminals = [(terminal, network) for network in view.networks for terminal in terminals_of(view, network)]
    terminals.sort(key=lambda pair: gap(unit, pair[0]))
    return next((terminal for terminal, network in terminals if _has_task_at(view, unit, network, terminal)), None)


def _has_task_at(view: View, unit: Unit, network: Network, terminal: Item) -> bool:
    """True if a unit would find something to do behind a terminal. Any new network is worth a look."""
    entry = node_behind(terminal)
    avatar = unit.get_or_default(Avatar)
    hacker = Hacker(view, unit, network, avatar).after(Operation(Verb.JACK_IN, entry))
    if hacker.is_intruder and entry not in avatar.visited:
        return True
    inside = unit.having(Plan(), hacker.avatar)
    return _next_task(view, inside, replace(hacker, unit=inside)) is not None
