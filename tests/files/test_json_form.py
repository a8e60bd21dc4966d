"""Every tagged value goes to JSON and back under its stable tag."""

import json
import random
from typing import Annotated

import pytest

from components.component import Component
from game.base.faults import BadInputError
from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass
from game.base.tagged import BY_TAG, _tagged_classes
from game.files.json_form import AnyOrder, from_json, to_json
from game.model.edits import Drag, Edit
from game.model.event_kinds import Event
from game.model.orders import Deploy
from game.model.record import Ordered
from tests.support.chaos import chaos_battle, give_random_orders


def there_and_back(shape, value):
    return from_json(shape, json.loads(json.dumps(to_json(shape, value))), "test")


def test_all_that_a_battle_holds_comes_back_equal():
    battle = chaos_battle(3, rules="advanced")
    dice = random.Random(3)
    for _ in range(13):
        give_random_orders(battle, dice)
        events = battle.advance().events
        assert there_and_back(tuple[Event, ...], events) == events
        components = [each for thing in battle.snapshot().things.values() for each in thing.components.values()]
        assert there_and_back(list[Component], components) == components
    orders = [entry.order for entry in battle.journal if isinstance(entry, Ordered)]
    assert orders
    assert there_and_back(list[AnyOrder], orders) == orders


def test_a_value_is_named_by_its_tag():
    assert to_json(AnyOrder, Deploy(3, Hex(1, -2))) == {"is": "deploy", "unit": 3, "to": [1, -2]}
    assert from_json(Annotated[Edit, BY_TAG], {"is": "drag", "thing": 3, "to": [1, -2]}, "test") == Drag(3, Hex(1, -2))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ({"is": "deplay"}, 'phone: order: "deplay" is unknown. Did you mean "deploy"?'),
        ({"is": "drag", "thing": 3, "to": [1, 1]}, '"drag" is unknown'),
        ({"is": "deploy", "unit": 3}, "phone: order.to: is missing"),
        ({"unit": 3}, "phone: order"),
        (7, "phone: order"),
    ],
)
def test_bad_data_is_refused_with_its_place(data, words):
    with pytest.raises(BadInputError) as refusal:
        from_json(AnyOrder, data, "phone", "order")
    assert words in str(refusal.value)


def test_a_new_class_joins_its_family(monkeypatch):
    monkeypatch.setattr("game.base.tagged._tagged_classes", dict(_tagged_classes))

    @dataclass(frozen=True)
    class Glowing(Component):
        TAG = "glowing"
        lumens: int

    @dataclass
    class Lamp:
        part: Component

    assert to_json(Lamp, Lamp(Glowing(4))) == {"part": {"is": "glowing", "lumens": 4}}
    assert there_and_back(Lamp, Lamp(Glowing(4))) == Lamp(Glowing(4))
