"""Things that go off: fuel drums, live cables and walls as they fall, and mines when an enemy comes near."""

from collections.abc import Iterator, Sequence

from components.actions import Deed, OnThing
from components.identity import Buried
from components.movement import Position
from game.base.hexes import distance
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.model.definitions import Delivery
from game.model.event_kinds import Event
from game.model.events import Acted, Attacked, Collapsed, Moved
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Item, Unit, gap
from game.rules.combat.bursts import Burst, burst_weapon
from game.rules.combat.weapons import weapons_of
from game.world import World
from systems.carrying import put_down
from systems.rule_module import ActionSpec

_POINTS_FOR_A_MINE = 45
"""What the computer reckons a mine to be worth when an enemy that fights hand to hand is closing in."""
_CLOSING_WITHIN = 20
"""The hexes within which such an enemy is taken to be closing in."""


@dataclass(frozen=True)
class LayMine(Deed, OnThing):
    """Bury the mine `item` where the unit stands."""

    TAG = "lay_mine"


def falling_structures(world: World, events: Sequence[Event]) -> Iterator[Burst]:
    """The burst of each structure that has just fallen. It is put down to whoever made the attack before."""
    attacker: UnitId | None = None
    for event in events:
        if isinstance(event, Attacked):
            attacker = event.unit
        elif isinstance(event, Collapsed) and attacker is not None:
            weapon = burst_weapon(world.scene, event.terrain)
            if weapon:
                yield Burst(weapon, event.at, world.unit(attacker))


def tripped_mines(world: World, events: Sequence[Event]) -> Iterator[Burst]:
    """The burst of each mine that an enemy of its layer has passed, or stands beside. The mine is used up."""
    for mine in world.things_with(Buried):
        layer = world.unit(mine[Buried].by)
        if isinstance(mine, Item) and (victim := _first_to_trip(world.scene, mine, layer, events)):
            world.drop(mine.id, Position, Buried)
            yield Burst(mine.type.bursts, mine.at, layer, victim)


def _first_to_trip(scene: Scene, mine: Item, layer: Unit, events: Sequence[Event]) -> Unit | None:
    moves = (event for event in events if isinstance(event, Moved))
    close_by = (move for move in moves if distance(mine.at, move.to) <= 1 + scene.units[move.unit].radius)
    passing = [scene.units[move.unit].having(Position(move.to)) for move in close_by]
    beside = [unit for unit in scene.standing if distance(unit.at, mine.at) <= 1 + unit.radius]
    for unit in (*passing, *(each for each in beside if each.vehicle is None)):
        on_same_level = abs(scene.board.surface_at(unit.at) - scene.board.surface_at(mine.at)) <= unit.height
        on_same_level = on_same_level and scene.board.same_floor(unit.at, mine.at)
        if on_same_level and scene.hostile(layer, unit) and scene.units[unit.id].standing:
            return scene.units[unit.id]
    return None


def _refusal(scene: Scene, unit: Unit, deed: LayMine) -> Refusal | None:
    mine = scene.thing(deed.item)
    is_a_carried_mine = isinstance(mine, Item) and mine.carrier == unit.id and mine.type.bursts
    return None if is_a_carried_mine else Refusal.NOT_CARRIED


def _offers(scene: Scene, unit: Unit, phase: int) -> list[LayMine]:
    return [LayMine(phase, item=item.id) for item in scene.items_of(unit) if item.type.bursts][:1]


def _worth(scene: Scene, unit: Unit, deed: LayMine) -> float:
    """A mine is worth laying beside a burrower's mark, or in the way of an enemy that only fights hand to hand."""
    near = [item for item in scene.items.values() if item.type.bursts and item.place and gap(unit, item) <= 2]
    if near:
        return _POINTS_FOR_A_MINE if all(item.type.warns and gap(unit, item) == 2 for item in near) else 0
    is_closing_in = any(gap(unit, enemy) <= _CLOSING_WITHIN for enemy in _hand_to_hand_enemies(scene, unit))
    return _POINTS_FOR_A_MINE if is_closing_in else 0


def _most_worth(scene: Scene, unit: Unit) -> float:
    has_a_use = any(_hand_to_hand_enemies(scene, unit)) or any(item.type.warns for item in scene.items.values())
    return _POINTS_FOR_A_MINE if has_a_use else 0


def _hand_to_hand_enemies(scene: Scene, unit: Unit) -> Iterator[Unit]:
    for enemy in scene.enemies_of(unit):
        deliveries = {scene.game_data.weapons[weapon].delivery for weapon in weapons_of(enemy)}
        if enemy.working and deliveries == {Delivery.MELEE}:
            yield enemy


def _effect(world: World, unit: Unit, deed: LayMine) -> None:
    assert deed.item is not None
    put_down(world, deed.item, unit.at)
    world.set(deed.item, Buried(unit.id))
    world.emit(Acted(unit.id, deed.TAG, item=deed.item, at=unit.at))


LAY_MINE = ActionSpec(
    action=LayMine,
    refusal=_refusal,
    offers=_offers,
    worth=_worth,
    most_worth=_most_worth,
    effect=_effect,
    wording=DeedWording(
        name="Lay mine",
        order="Lay {item}",
        log="lays {item}",
        note="It is buried here, out of the enemy's sight, and attacks the first enemy to come beside it.",
        topic="hazards",
    ),
    animation=DeedAnimation("give", sound="item", caption="lays"),
)
