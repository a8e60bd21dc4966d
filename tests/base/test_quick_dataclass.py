"""The quick decorator makes classes that behave as the standard one's do."""

import copy
import dataclasses
import inspect
import pickle
from dataclasses import FrozenInstanceError, field, replace

import pytest

from components.identity import Identity
from game.base import quick_dataclass

OPTIONS = [
    {},
    {"frozen": True},
    {"frozen": True, "slots": True},
    {"frozen": True, "eq": False},
    {"slots": True},
    {"eq": False},
]


def attempt(action):
    try:
        return action()
    except (TypeError, FrozenInstanceError) as error:
        return type(error)


def behaviour(decorate):
    @decorate
    class Base:
        name: str
        size: int = 3

    @decorate
    class Thing(Base):
        parts: tuple = field(default_factory=tuple)
        note: str = field(default="", compare=False, repr=False)
        spare: list = field(default_factory=list, init=False, compare=False)
        twice: int = field(init=False)
        colour: str = field(default="red", kw_only=True, hash=False)

        def __post_init__(self):
            object.__setattr__(self, "twice", 2 * self.size)

    thing = Thing("a", note="x")
    return [
        repr(thing),
        repr(replace(thing, size=4, parts=(1,), colour="blue")),
        repr(copy.deepcopy(thing)),
        [thing == other for other in (Thing("a"), Thing("b"), Base("a"), "a")],
        thing.spare is Thing("a").spare,
        attempt(lambda: hash(thing) == hash(("a", 3, (), 6))),
        attempt(Thing),
        attempt(lambda: Base("a", name="b")),
        attempt(lambda: Thing("a", 1, (), "", "blue")),
        [(each.name, each.kind, each.annotation) for each in inspect.signature(Thing).parameters.values()],
        Thing.__match_args__,
        hasattr(thing, "__dict__"),
        attempt(lambda: setattr(thing, "size", 5)),
        attempt(lambda: delattr(thing, "name")),
    ]


@pytest.mark.parametrize("options", OPTIONS, ids=str)
@pytest.mark.parametrize("values_before_compiling", [0, 100])
def test_a_class_behaves_as_a_standard_dataclass(options, values_before_compiling, monkeypatch):
    monkeypatch.setattr(quick_dataclass, "VALUES_BEFORE_COMPILING", values_before_compiling)
    assert behaviour(quick_dataclass.dataclass(**options)) == behaviour(dataclasses.dataclass(**options))


@pytest.mark.parametrize(("positional", "named"), [((1, 2), {}), ((1,), {"stray": 2}), ((1,), {"fixed": 2}), ((), {})])
def test_wrong_arguments_are_refused_from_the_first_value_on(positional, named):
    @quick_dataclass.dataclass
    class Sized:
        size: int
        fixed: int = field(default=0, init=False)

    with pytest.raises(TypeError, match="__init__"):
        Sized(*positional, **named)


def test_methods_that_a_class_writes_itself_are_kept():
    @quick_dataclass.dataclass(frozen=True)
    class Named:
        name: str

        def __hash__(self):
            return 7

        def __repr__(self):
            return self.name

    assert (hash(Named("a")), repr(Named("a"))) == (7, "a")


def test_a_frozen_value_can_be_sent_to_another_process():
    identity = Identity(*(each.name for each in dataclasses.fields(Identity)))
    assert pickle.loads(pickle.dumps(identity)) == identity


def test_replace_changes_only_the_fields_that_it_is_given():
    identity = Identity("cc", "red", "Ann", 2)
    assert quick_dataclass.replace(identity, name="", tag="boss") == replace(identity, name="", tag="boss")
    assert quick_dataclass.replace(identity) == identity
    with pytest.raises(TypeError):
        quick_dataclass.replace(identity, rank=1)
