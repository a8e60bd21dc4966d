"""Which events a team learns of, and with what left out."""

from dataclasses import replace

import pytest

from components.battlefield import Knowledge
from game.battle.visibility.table_fog import through_paint
from game.battle.visibility.witnessing import witnessed
from game.model.edits import PaintFog
from game.model.events import (
    Attacked,
    Collapsed,
    Damaged,
    Fell,
    Lobbed,
    PowerChanged,
    Result,
    Sighted,
    Smoked,
    Stepped,
    Strayed,
    StructureDamaged,
    VolleyBegan,
)
from tests.support.skirmish import PASSES, Skirmish, at, fire, put
from tests.support.staging import SCREEN

OWN, SEEN, UNSEEN, OTHER_UNSEEN = 1, 2, 3, 4
PLACE = {OWN: at(2), SEEN: at(6), UNSEEN: at(20), OTHER_UNSEEN: at(24)}
LIT = at(4, 8)
DARK = at(30)


@pytest.fixture(scope="module")
def scene():
    return Skirmish.of(put("cc", 2), put("skitter", 6), put("skitter", 20), put("skitter", 24), cells=SCREEN).scene


def copies(scene, *events, after=None):
    return list(witnessed(events, scene, after or scene, "commandos"))


def attack(unit, target, **fields):
    fields = {"at": PLACE.get(target), "faces": (7, 8), **fields}
    return Attacked(unit, "laser", PLACE[unit], target, result=Result.HIT, **fields)


def stray(unit, past, end, victim=None, **fields):
    return Strayed(unit, "laser", past, end, victim, picks=((1, victim),), **fields)


def test_initiative_does_not_tell_of_an_unseen_attack():
    logs = []
    for actions in ((), (fire("laser", 4),)):
        units = put("cc", 2), put("skitter", 6), put("cc", 20, side="red"), put("skitter", 25)
        battle = (
            Skirmish.of(*units, cells=SCREEN).plan(1, fire("laser", 2)).plan(3, *actions).script(initiative=[PASSES])
        )
        battle.through(1)
        logs.append(battle.side_reports("commandos"))
    assert logs[0] == logs[1]


def test_a_blind_lob_does_not_tell_its_thrower_whom_it_hit():
    battle = Skirmish.of(put("cc", 2), put("bulwark", 20), cells=SCREEN).plan(2, fire("spore_mortar", at=at(2)))
    battle.script(attack=[(8, 9)]).through(4)
    assert battle.seen(Damaged, "commandos")
    assert battle.seen(Damaged, "aliens") == battle.seen(Attacked, "aliens") == []


def test_an_attacker_stays_under_painted_fog():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12)).plan(2, fire("spike_gun", 1))
    battle.edit(PaintFog((at(2),), reveal=True))
    battle.through(2)
    shown = battle.frame_on_show("commandos", len(battle.reports) - 1).report
    assert (list(shown.cast), shown.events[-1].origin) == ([1], None)


@pytest.mark.parametrize(
    ("event", "left_out"),
    [
        (attack(OWN, SEEN), {}),
        (attack(SEEN, OWN), {}),
        (attack(UNSEEN, OWN), {}),
        (attack(UNSEEN, SEEN), {"unit": None, "origin": None}),
        (attack(UNSEEN, SEEN, blast=True), {"unit": None}),
        (attack(UNSEEN, None, at=LIT, structure=True), {"unit": None, "origin": None}),
        (attack(OWN, UNSEEN), {"target": None, "at": None}),
        (attack(OWN, None, at=DARK, structure=True), {}),
        (attack(SEEN, UNSEEN), {"target": None, "at": None, "result": Result.MISS, "faces": ()}),
        (Lobbed(OWN, "grenade", PLACE[OWN], DARK, 2, (7, 8)), {}),
        (Lobbed(SEEN, "grenade", PLACE[SEEN], LIT, 2, (7, 8)), {}),
        (
            Lobbed(SEEN, "grenade", PLACE[SEEN], DARK, 2, (1, 2), scattered=True),
            {"at": None, "faces": (), "scattered": False},
        ),
        (Lobbed(UNSEEN, "grenade", PLACE[UNSEEN], LIT, 2, (7, 8)), {"unit": None, "origin": None}),
        (stray(OWN, LIT, DARK), {}),
        (stray(SEEN, LIT, PLACE[OWN], OWN), {"picks": ()}),
        (stray(SEEN, PLACE[OWN], LIT), {"picks": ()}),
        (stray(SEEN, LIT, PLACE[UNSEEN], UNSEEN), {"at": None, "victim": None, "picks": ()}),
        (stray(SEEN, LIT, DARK, structure=True), {"at": None, "structure": False, "picks": ()}),
        (stray(SEEN, DARK, PLACE[OWN], OWN), {"unit": None, "past": None, "picks": ()}),
        (stray(UNSEEN, LIT, PLACE[OWN], OWN), {"unit": None, "past": None, "picks": ()}),
        (stray(UNSEEN, DARK, LIT, structure=True), {"unit": None, "past": None, "picks": ()}),
        (StructureDamaged(LIT, "wall", 9), {}),
        (Collapsed(DARK, "wall"), {}),
        (Smoked((LIT, DARK), radioactive=False), {}),
        (Sighted(SEEN, "commandos", first=True), {}),
        (PowerChanged(OWN, -5, "attack"), {}),
    ],
)
def test_a_team_learns_the_part_of_an_event_that_it_saw(scene, event, left_out):
    assert copies(scene, event) == [replace(event, **left_out)]


@pytest.mark.parametrize(
    "event",
    [
        attack(UNSEEN, OTHER_UNSEEN),
        attack(UNSEEN, None, at=DARK, structure=True),
        attack(OWN, UNSEEN, blast=True),
        Lobbed(UNSEEN, "grenade", PLACE[UNSEEN], DARK, 2),
        stray(UNSEEN, DARK, LIT),
        stray(UNSEEN, DARK, DARK, structure=True),
        stray(UNSEEN, DARK, PLACE[OTHER_UNSEEN], OTHER_UNSEEN),
        StructureDamaged(DARK, "wall", 9),
        Sighted(OWN, "aliens", first=True),
        PowerChanged(SEEN, -5, "attack"),
        Fell(UNSEEN, None),
        VolleyBegan(),
    ],
)
def test_a_team_learns_nothing_of_what_it_did_not_see(scene, event):
    assert copies(scene, event) == []


def test_with_fog_off_every_hex_is_in_view(scene):
    clear = scene.changed(settings=replace(scene.settings, fog=False))
    assert copies(clear, StructureDamaged(DARK, "wall", 9)) == [StructureDamaged(DARK, "wall", 9)]


def test_a_unit_seen_at_one_end_of_a_phase_is_seen_to_fall_but_its_steps_are_not_followed(scene):
    lost = scene.changed(knowledge={"commandos": Knowledge()})
    events = Stepped(SEEN, at(6), at(7)), Fell(SEEN, None)
    assert copies(scene, *events) == list(events)
    assert copies(scene, *events, after=lost) == copies(lost, *events, after=scene) == [events[1]]


def test_under_painted_fog_a_team_learns_only_what_happens_in_the_revealed_hexes(scene):
    painted = through_paint(scene.changed(revealed=frozenset({DARK})), "commandos")
    shown = [Collapsed(DARK, "wall"), StructureDamaged(DARK, "wall", 9)]
    covered = [
        Collapsed(LIT, "wall"),
        StructureDamaged(LIT, "wall", 9),
        Smoked((LIT,), False),
        Sighted(SEEN, "commandos", True),
    ]
    assert copies(painted, *shown, *covered, Smoked((LIT, DARK), True)) == [*shown, Smoked((DARK,), True)]


def test_a_volley_is_told_if_the_team_saw_any_of_it(scene):
    unseen = VolleyBegan(), attack(UNSEEN, OTHER_UNSEEN)
    seen = [VolleyBegan(), attack(SEEN, OWN)]
    assert copies(scene, *unseen, *seen, *unseen) == seen
