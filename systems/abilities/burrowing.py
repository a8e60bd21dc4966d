"""Burrowing: a unit goes underground, marks where it will come up, and bursts out there a cycle later."""

from collections.abc import Iterator, Sequence

from components.actions import Deed, OnHex
from components.component import Component
from components.identity import Awaited, ItemIdentity
from components.movement import Position
from components.plan import Plan
from components.vitals import Fallen
from game.base.ids import EntityId
from game.base.quick_dataclass import dataclass
from game.model.clock import PHASES_A_CYCLE, clock_at, tick
from game.model.definitions import displaced_id
from game.model.event_kinds import Event
from game.model.events import Acted, Arrived
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.combat.bursts import Burst
from game.rules.combat.unarmed import holder_of
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import may_move, nearest_fit
from game.rules.movement.terrain import can_stand
from game.world import World
from systems.carrying import drop_everything
from systems.knowledge import forget
from systems.rule_module import ActionSpec, RuleModule

MARK = "tremor"
"""The id of the item that marks where a burrower will come up. Its `bursts` is what the coming up does."""
NO_WAY_UP = Refusal("It cannot come up there")
NO_MARK = Refusal(f'The scenario\'s item "{MARK}" marks no burst')

_COMES_UP_WITHIN = 6
"""Hexes from its mark at which it may come up, if the mark is taken."""
_POINTS_FOR_BURROWING = 40
"""What the computer reckons it worth to come up under an enemy that is not already within reach."""


@dataclass(frozen=True)
class Burrow(Deed, OnHex):
    """Go underground, to come up in the hex `at`."""

    TAG = "burrow"


@dataclass(frozen=True, slots=True)
class Underground(Component):
    """The unit is off the map until the tick `until`, when it comes up at the item `mark`."""

    TAG = "underground"

    until: int
    mark: EntityId


def _mark_id(scene: Scene) -> str:
    """The id of the mark's type, which is not the usual one where a scenario has its own item of that name."""
    return displaced_id(MARK) if displaced_id(MARK) in scene.game_data.items else MARK


def _refusal(scene: Scene, unit: Unit, deed: Burrow) -> Refusal | None:
    if not unit.type.burrows:
        return Refusal.UNSKILLED
    if not scene.game_data.items[_mark_id(scene)].bursts:
        return NO_MARK
    if not may_move(unit) or holder_of(unit) is not None:
        return Refusal("It is held fast")
    board = scene.board
    if deed.at is None or deed.at not in board or gap(unit, deed.at) > board.hexes_in(unit.type.burrows):
        return Refusal.OUT_OF_RANGE
    if not board.same_floor(unit.at, deed.at):
        return Refusal.OUT_OF_RANGE
    is_open_ground = not board.terrain(deed.at).solid and can_stand(board, gait_of(scene, unit), deed.at)
    return None if is_open_ground else NO_WAY_UP


def _offers(scene: Scene, unit: Unit, phase: int) -> list[Burrow]:
    if not unit.type.burrows:
        return []
    return [Burrow(phase, at=each.at) for each in (unit, *scene.enemies_of(unit))]


def _worth(scene: Scene, unit: Unit, deed: Burrow) -> float:
    """Burrowing is worth most under a near enemy, and nothing if it is beside one or another has marked the place."""
    assert deed.at is not None
    is_marked = any(item.type.warns and item.place == deed.at for item in scene.items.values())
    if is_marked or deed.at == unit.at or any(gap(unit, enemy) <= 1 for enemy in scene.enemies_of(unit)):
        return 0
    return _POINTS_FOR_BURROWING + 1 / gap(unit, deed.at)


def _most_worth(scene: Scene, unit: Unit) -> float:
    return _POINTS_FOR_BURROWING + 1 if unit.type.burrows and any(scene.enemies_of(unit)) else 0


def _go_down(world: World, unit: Unit, deed: Burrow) -> None:
    """Takes a unit off the map. It is awaited like a reinforcement, so its side still has it in the fight."""
    assert deed.at is not None
    until = tick(world.clock) + PHASES_A_CYCLE
    turn_after = clock_at(until).turn + 1
    mark = world.spawn(ItemIdentity(_mark_id(world.scene)), Position(deed.at))
    drop_everything(world, unit.id)
    world.emit(Acted(unit.id, deed.TAG, at=deed.at))
    world.drop(unit.id, Position, Plan)
    world.set(unit.id, Underground(until, mark), Awaited(turn_after, deed.at))
    forget(world, unit.id)


def _come_up(world: World, events: Sequence[Event]) -> Iterator[Burst]:
    """The burst of each unit whose time has come, which then stands at its mark or as near as there is room."""
    for unit in world.units_with(Underground):
        underground = unit[Underground]
        is_coming = Awaited in unit and Fallen not in unit
        if is_coming and underground.until > tick(world.clock):
            continue
        world.drop(unit.id, Underground)
        mark = world.scene.items.get(underground.mark)  # A battle guessed from a side's view may not have it.
        if mark:
            world.drop(mark.id, Position)
        if not is_coming:
            world.drop(unit.id, Awaited)
            continue  # The GM has placed or felled it, or its side has withdrawn.
        marked = (mark.place if mark else None) or unit[Awaited].at
        yield Burst(world.scene.game_data.items[_mark_id(world.scene)].bursts, marked, unit)
        if at := nearest_fit(world.scene, unit, marked, _COMES_UP_WITHIN):
            world.drop(unit.id, Awaited)
            world.set(unit.id, Position(at))
            world.emit(Arrived(unit.id))


_BURROW = ActionSpec(
    action=Burrow,
    refusal=_refusal,
    offers=_offers,
    worth=_worth,
    most_worth=_most_worth,
    effect=_go_down,
    wording=DeedWording(
        name="Burrow",
        order="Burrow",
        log="goes underground",
        note="It leaves the map, and bursts up at the marked hex five phases later.",
        topic="aliens",
    ),
    animation=DeedAnimation("ripple", sound="collapse", caption="burrows"),
)

MODULE = RuleModule(
    id="burrowing",
    name="Burrowing",
    summary="Some aliens travel underground.",
    actions=(_BURROW,),
    bursts=(_come_up,),
)
