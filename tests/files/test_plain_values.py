"""Whatever the quick converter accepts, pydantic accepts too, with the same result."""

from typing import Annotated, Literal

import pytest

from game.base.adapters import adapter
from game.base.hexes import Hex
from game.base.limits import Interval, Len
from game.files import game_data, validation
from game.files.placements import Place
from game.files.plain_values import NotPlainError, convert
from game.files.scenarios import load_scenario
from game.files.shipped import find, shipped_scenarios
from game.model.definitions import Count, Form, GameData
from game.model.scenario import Side

SHAPES = [
    *(int, float, bool, str, Form, Hex, Side, Place, Count),
    *(
        Annotated[float, Interval(ge=1)],
        Annotated[str, Len(0, 2)],
        Annotated[int, Interval(gt=1)],
        Annotated[str, Len(2, 9)],
    ),
    *(Literal["a", "3"], Literal[1], Count | Literal["a"], int | str, float | int, Form | str, int | None),
    *(str | tuple[int, int], tuple[int, ...], tuple[float, int], dict[int, bool], dict[str, float], list[int]),
]
VALUES = [
    *(0, 1, -1, 3, 10**7, 10**400, 1.0, 2.5, float("nan"), float("inf"), True, False, None),
    *("", "a", "3", "03", "-3", "٣", "²", "true", "false", "laser", "Laser", "long"),
    *([], [1, 2], (1, 2), [1, "2"], [1, 2, 3], (True, 1), {}, {"1": True}, {"a": 1}),
    *({"at": (1, 2)}, {"at": "gate", "unit": 3}, {"at": "gate", "stray": 1}, {"player": "hard"}, {"player": "x"}),
]


def test_it_never_differs_from_pydantic():
    accepted = 0
    for shape in SHAPES:
        for value in VALUES:
            try:
                ours = convert(shape, value)
            except NotPlainError:
                continue
            accepted += 1
            assert repr(ours) == repr(adapter(shape).validate_python(value)), (shape, value)
    assert accepted > 100


def test_the_shipped_tables_are_plain():
    tables = game_data._shipped_toml()
    assert repr(convert(GameData, tables)) == repr(adapter(GameData).validate_python(tables))


@pytest.mark.parametrize("name", shipped_scenarios())
def test_a_shipped_scenario_is_read_as_pydantic_reads_it(name, monkeypatch):
    def checked(shape, data):
        ours = convert(shape, data)
        assert repr(ours) == repr(adapter(shape).validate_python(data))
        return ours

    monkeypatch.setattr(validation, "convert", checked)
    load_scenario(find(name))
