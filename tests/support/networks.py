"""A small network, and a battle in which a hacker stands at its terminal."""

from dataclasses import replace

from components.networks import Asset, Avatar, Network, Node, Operation, Verb
from game.base.scripted_dice import ScriptedDice
from game.planning.hacking import propose_hack
from tests.support.skirmish import Skirmish, lying, put, scenario_of

HACKER = 1
HACKER_TYPE = {"like": "cc", "deck": True, "mental": 10, "skills": {"510": 30}}
NODES = (
    Node("entry", "Entry", ("hall",)),
    Node("hall", "Hall", ("entry", "store")),
    Node("store", "Store", ("hall", "vault")),
    Node("vault", "Vault", ("store",), hidden=True),
)
"""A chain, whose last node is hidden."""


def asset(kind, node="entry", **fields):
    """An asset whose id is its kind, unless it is given another."""
    id = fields.pop("id", kind)
    return Asset(id, id.capitalize(), kind, node, **fields)


def do(verb, target="", prepare=0):
    return Operation(Verb(verb), target, prepare)


def network_scenario(*assets, units=(), nodes=None, hacker=None, data=None, carrying=(), **options):
    """The hacker is unit 1, beside the terminal. `nodes` gives fields to change, by node."""
    changed = tuple(replace(node, **(nodes or {}).get(node.id, {})) for node in NODES)
    types = {"hacker": HACKER_TYPE | (hacker or {}), **(data or {})}
    made = scenario_of(
        put("hacker", 3, items=carrying),
        *(units or [put("skitter", 30)]),
        items=[lying("terminal", 4, tag="entry")],
        data={"units": types},
        **{"switches": ["cyberspace"], **options},
    )
    return replace(made, networks=(Network("net", "Net", "aliens", changed, assets),))


def busy_network(camera_at):
    """A network with something of nearly every kind."""
    assets = (
        *(asset("data", size=30), asset("camera", at=camera_at, radius=3), asset("turret", who="trooper")),
        *(asset("watchdog", "hall"), asset("alarm", "hall"), asset("killer", "store"), asset("ai", "store")),
        asset("data", "vault", id="secrets", size=60),
    )
    return Network("net", "Net", "aliens", NODES, assets)


def random_hack(view, unit, dice):
    """A plan from a click on the network, or else with any operation at all put first."""
    network = view.networks[0]
    target = dice.choice([*network.nodes, *network.assets]).id
    clicked = propose_hack(view, unit, target, dice.choice([0, 0, 1])).plan
    if clicked and dice.random() < 0.7:
        return clicked
    return replace(unit.plan, hack=(Operation(dice.choice(list(Verb)), target), *unit.plan.hack[:5]))


class Raid(Skirmish):
    """A battle with a network. Unscripted checks fail, and every use of a skill costs it 6."""

    @classmethod
    def on(cls, *assets, seed=None, **options):
        battle = cls(network_scenario(*assets, **options), seed or 0, ScriptedDice() if seed is None else None)
        battle.advance()
        battle.advance()
        return battle

    @property
    def network(self):
        return self.scene.networks[0]

    def avatar(self, id=HACKER):
        return self.unit(id)[Avatar]

    def hack(self, *operations, id=HACKER, phases=None):
        """Orders some operations, after jacking in if need be, and runs a phase for each or else for `phases`."""
        if not self.unit(id).jacked_in:
            operations = (do("jack_in", "entry"), *operations)
        self.plan(id, hack=operations)
        return self.wait(len(operations) if phases is None else phases)

    def wait(self, phases):
        """Runs some phases, not counting any Command phase."""
        for _ in range(phases):
            if self.clock.phase == 0:
                self.advance()
            self.advance()
        return self
