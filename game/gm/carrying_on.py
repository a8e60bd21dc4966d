"""Carries a battle on after its map has been edited."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from typing import TypeVar

from components.battlefield import Ruins
from game.base.ids import BATTLE
from game.battle.battle import Battle
from game.gm.set_up_additions import Kind, Start, added_in_set_up, kind_of, set_up_counts
from game.model.definitions import GameData
from game.model.orders import AddItem, AddUnit, Edit, PaintFog, UseRulesFog
from game.model.record import Snapshot
from game.model.scenario import ItemPlacement, Placement, Scenario
from game.rules.combat.ruins import with_collapsed

T = TypeVar("T", Placement, ItemPlacement)


def can_carry_on(battle: Battle, edited: Scenario) -> bool:
    """Whether the edited map has the same hexes, at the same scale."""
    old = battle.scenario.board
    new = edited.board
    return (old.grid, old.metres_per_hex) == (new.grid, new.metres_per_hex)


def carried_on(battle: Battle, edited: Scenario, *, has_set_up: bool = False) -> Battle:
    """The battle as it stands, with the edited ground, zones and labels, and any units and items that are new.

    It keeps its journal if that tells the same story on the new ground. If not, a new journal begins here.
    If `edited` `has_set_up`, it was given what had been added at the table, and that is not new.
    """
    old = battle.scenario
    zones = {zone.name: zone for zone in (*old.zones, *edited.zones)}
    needed = {name for side in old.settings.sides.values() for name in (side.deploy, side.exit)}
    needed |= {goal.zone for goal in old.settings.objectives} | {zone.name for zone in edited.zones}
    game_data = _merged(
        old.game_data, edited.game_data, {unit.identity.type for unit in battle.view(None).units.values()}
    )
    scenario = replace(
        edited,
        settings=replace(
            old.settings, name=edited.settings.name, title=edited.settings.title, map_path=edited.settings.map_path
        ),
        board=replace(edited.board, terrains=game_data.terrain),
        game_data=game_data,
        units=tuple(place for place in edited.units if place.side in ("", *old.settings.sides)),
        zones=tuple(zone for name, zone in zones.items() if name in needed),
    )
    again = Battle(scenario, battle.seed, start=_on(scenario, battle.start))
    again.replay(battle.journal)
    if again.reports != battle.reports or again.view(None).units != battle.view(None).units:
        again = Battle(scenario, battle.seed, start=_on(scenario, battle.snapshot()))
        again.edit(UseRulesFog() if again.view(None).revealed is None else PaintFog((), True))  # Everyone looks again.
    for edit in _additions(battle, scenario, has_set_up):
        again.edit(edit)
    return again


def _on(scenario: Scenario, snapshot: Snapshot) -> Snapshot:
    return Snapshot(snapshot.things, with_collapsed(scenario.board, snapshot.things[BATTLE][Ruins].collapsed))


def _merged(old: GameData, new: GameData, in_play: set[str]) -> GameData:
    """The new definitions over the old, but for those of the units that are already in the battle."""
    game_data = (each.name for each in fields(GameData) if each.name != "rulings")
    merged = replace(new, **{name: getattr(old, name) | getattr(new, name) for name in game_data})
    return replace(
        merged, units=merged.units | {key: old.units[key] for key in in_play}, bodies=new.bodies | old.bodies
    )


def _additions(battle: Battle, new: Scenario, has_set_up: bool) -> Iterator[Edit]:
    old: list[Start] = [*battle.scenario.units, *battle.scenario.items]
    had = Counter(map(kind_of, old))
    if has_set_up and (added := added_in_set_up(battle)):
        had |= set_up_counts(battle)
        old += added
    yield from map(AddUnit, _extra(old, had, new.units))
    yield from map(AddItem, _extra(old, had, new.items))


def _extra(old: list[Start], had: Counter[Kind], new: tuple[T, ...]) -> Iterable[T]:
    """Those of which there are now more. One that was only moved or renamed is not new."""
    more = Counter(map(kind_of, new)) - had
    for place in reversed(new):
        if more[kind_of(place)] > 0 and new.count(place) > old.count(place):
            more[kind_of(place)] -= 1
            yield place
