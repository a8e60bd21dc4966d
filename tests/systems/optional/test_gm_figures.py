"""A GM can set each piece of state that the six rules keep on a unit."""

from dataclasses import fields, replace
from importlib import import_module

import pytest

from components.component import Component
from components.cybernetics import ControlYoke
from components.networks import Avatar
from components.strain import Stress
from components.vitals import Life
from components.wounds import Constitution, Practice
from game.catalogue import SWITCHES
from game.model.edits import SetAvatar, SetCondition, SetFigure, SetVitals
from game.model.orders import Refusal
from tests.support.networks import HACKER, Raid, do
from tests.support.skirmish import put

SIX = ["augments", "strain", "wounds", "loads", "mobs", "cyberspace"]
FIGURES = [figure for switch in SIX for figure in SWITCHES[switch].figures]
HOMES = (
    *(f"components.{name}" for name in ("cybernetics", "strain", "wounds", "loads", "networks")),
    *(f"systems.optional.{switch}" for switch in SIX),
)
BY_FITTING_AUGMENTS = {"augmented.fittings", "metacortex.sides", "routine_maintenance.sides"}
BY_THE_NETWORK_DIALOG = {
    f"avatar.{name}"
    for name in ("route", "traced", "trace_nodes", "trace_wait", "doing", "carrying", "visited", "searched")
}
"""tests/ui/gm/test_hacker_rows.py sets each of these in the window."""
NOT_A_UNITS_STATE = {"networks.networks", "bleeding.turns_left", "logged_efficiency.percent"}
"""The battle's own, what a view shows in place of Constitution, and what the log last said."""


def test_every_field_is_a_figure_or_is_set_in_another_way():
    kinds = [Life]
    for kind in Component.__subclasses__():
        is_the_class_in_use = getattr(import_module(kind.__module__), kind.__name__, None) is kind
        if kind.__module__.startswith(HOMES) and is_the_class_in_use:
            kinds.append(kind)
    kept = {f"{kind.TAG}.{each.name}" for kind in kinds for each in fields(kind)}
    others = BY_FITTING_AUGMENTS | BY_THE_NETWORK_DIALOG | NOT_A_UNITS_STATE
    assert kept - {figure.key for figure in FIGURES} == others


def unit_with_everything():
    raid = Raid.on(switches=SIX).hack()
    assert raid.edit(SetAvatar(HACKER, replace(raid.avatar(), wear={"attack ai": 3}, copied={"plans": 100}))) is None
    raid._world.set(HACKER, Stress(), Life(), Constitution(50, 50), Practice({"repair": 2}), ControlYoke())
    raid.edit(SetFigure(HACKER, "mobbing.joins", True))
    return raid


@pytest.mark.parametrize("figure", FIGURES, ids=lambda figure: figure.key)
def test_each_figure_takes_another_value(figure):
    raid = unit_with_everything()
    if figure.component is Life:
        raid.edit(SetVitals(HACKER, ip=0))
        raid._world.set(HACKER, Life())
    row = figure.rows_on(raid.scene, raid.unit(HACKER))[0]
    before = row.value_on(raid.unit(HACKER))
    if row.options:
        wanted = str(list(row.options(raid.scene, raid.unit(HACKER)))[-1])
        assert raid.edit(SetFigure(HACKER, row.key, "no such thing")) is Refusal.UNKNOWN
    else:
        wanted = not before if isinstance(before, bool) else before + 1
    assert raid.edit(SetFigure(HACKER, row.key, wanted)) is None
    assert row.value_on(raid.unit(HACKER)) == wanted != before


def test_a_unit_that_the_gm_jacks_in_stays_in_and_leaves_unhurt():
    raid = Raid.on()
    assert raid.edit(SetCondition(HACKER, "jacked_in", True)) is None
    assert raid.wait(2).unit(HACKER).jacked_in
    assert raid.hack(do("move", "hall")).avatar().route == ("entry", "hall")
    ip = raid.unit(HACKER).ip
    assert raid.edit(SetCondition(HACKER, "jacked_in", False)) is None
    unit = raid.wait(1).unit(HACKER)
    assert (unit.jacked_in, unit[Avatar].route, unit.ip) == (False, (), ip)


def test_one_that_could_not_stay_in_is_refused_with_the_reason():
    raid = Raid.on(units=[put("hacker", 20), put("cc", 5)])
    assert raid.edit(SetCondition(2, "jacked_in", True)).value == "Put it beside a terminal first"
    assert raid.edit(SetCondition(3, "jacked_in", True)).value == "It has no deck"
