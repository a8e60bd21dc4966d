"""Moves a battle that is under way to an edited version of its map."""

from collections import Counter
from dataclasses import fields, replace
from typing import TypeVar

from components.battlefield import Ruins
from game.base.hex_set import NO_HEXES
from game.base.ids import BATTLE
from game.battle.battle import Battle
from game.files.commando_references import names_a_commando
from game.gm.set_up_additions import AnyPlacement, TypeAndSide, added_in_set_up, counts_after_set_up, type_and_side
from game.model.definitions import GameData
from game.model.edits import AddItem, AddUnit, Edit, PaintFog, UseRulesFog
from game.model.record import Snapshot
from game.model.scenario import ItemPlacement, Placement, Preparation, Scenario, Zone
from game.model.trigger_state import TriggerStates
from game.model.triggers import Sort, Trigger, values_of_sort
from game.rules.combat.ruins import with_collapsed
from game.rules.doors import changed_doors, with_doors

P = TypeVar("P", Placement, ItemPlacement)


def has_same_hexes(battle: Battle, edited: Scenario) -> bool:
    """True if the edited map has the battle's grid and scale, without which the battle cannot move to it."""
    old = battle.scenario.board
    new = edited.board
    return old.grid == new.grid and old.metres_per_hex == new.metres_per_hex


def battle_on_edited_map(battle: Battle, edited: Scenario, *, includes_set_up: bool = False) -> Battle:
    """A copy of `battle` with the edited ground, zones and labels, and any units and items that are new.

    It keeps the journal if replaying that on the new ground gives the same results. If not, its journal starts here.
    `includes_set_up` says that what the GM added during set-up was copied into `edited`, and so is not new.
    """
    scenario = _merged_scenario(battle, edited)
    moved = Battle(scenario, battle.seed, start=_with_board_of(scenario, battle.start))
    moved.replay(battle.journal)
    if moved.reports != battle.reports or moved.view(None).units != battle.view(None).units:
        moved = Battle(scenario, battle.seed, start=_with_board_of(scenario, battle.snapshot()))
        _refresh_sight(moved)
    for edit in _edits_to_add_new_pieces(battle, scenario, includes_set_up):
        moved.edit(edit)
    return moved


def _merged_scenario(battle: Battle, edited: Scenario) -> Scenario:
    """The edited scenario, with the sides, objectives and rules that the battle began with."""
    old = battle.scenario
    types_in_play = {unit.identity.type for unit in battle.view(None).units.values()}
    game_data = _merged_game_data(old.game_data, edited.game_data, types_in_play)
    settings = replace(
        old.settings, name=edited.settings.name, title=edited.settings.title, map_path=edited.settings.map_path
    )
    return replace(
        edited,
        settings=settings,
        board=replace(edited.board, terrains=game_data.terrain),
        game_data=game_data,
        units=tuple(placement for placement in edited.units if placement.side in ("", *old.settings.sides)),
        zones=_merged_zones(old, edited),
        preparation=_merged_preparation(battle, edited.preparation),
        networks=old.networks,
    )


def _merged_preparation(battle: Battle, edited: Preparation) -> Preparation:
    """The edited triggers and reserves that suit the battle's sides. A trigger that has fired stays as it was."""
    old = battle.scenario
    sides = {"", *old.settings.sides}
    fired = battle.snapshot().things[BATTLE].get_or_default(TriggerStates).fired
    triggers = {trigger.name: trigger for trigger in edited.triggers if sides >= _sides_named_by(trigger)}
    triggers |= {trigger.name: trigger for trigger in old.preparation.triggers if trigger.name in fired}
    reserves = tuple(place for place in edited.reserves if place.side in sides)
    return replace(edited, triggers=tuple(triggers.values()), reserves=reserves)


def _sides_named_by(trigger: Trigger) -> set[str]:
    return {side for clause in (trigger.when, *trigger.then) for side in values_of_sort(clause, Sort.SIDE)}


def _merged_zones(old: Scenario, edited: Scenario) -> tuple[Zone, ...]:
    """The edited zones, and any deleted ones that the old sides or objectives still name."""
    needed: set[str | None] = {zone.name for zone in edited.zones}
    for side in old.settings.sides.values():
        needed |= {side.deploy, side.exit}
    needed |= {objective.zone for objective in old.settings.objectives}
    zones = {zone.name: zone for zone in (*old.zones, *edited.zones)}
    return tuple(zone for name, zone in zones.items() if name in needed)


def _merged_game_data(old: GameData, new: GameData, types_in_play: set[str]) -> GameData:
    """The old and new definitions together. The new win, except for bodies and for unit types that are in play."""
    table_names = [field.name for field in fields(GameData) if field.name != "rulings"]
    tables = {name: getattr(old, name) | getattr(new, name) for name in table_names}
    tables["units"] |= {type_id: old.units[type_id] for type_id in types_in_play}
    tables["bodies"] = new.bodies | old.bodies
    return replace(new, **tables)


def _with_board_of(scenario: Scenario, snapshot: Snapshot) -> Snapshot:
    """`snapshot` on the scenario's board. The structures that had collapsed in it stay collapsed."""
    board = with_collapsed(scenario.board, snapshot.things[BATTLE][Ruins].collapsed)
    return Snapshot(snapshot.things, with_doors(board, snapshot.board.derived(changed_doors)))


def _refresh_sight(battle: Battle) -> None:
    """Works out afresh what each side sees. Any edit does that, so this makes one that changes nothing."""
    if battle.view(None).revealed is None:
        battle.edit(UseRulesFog())
    else:
        battle.edit(PaintFog(NO_HEXES, True))


def _edits_to_add_new_pieces(battle: Battle, edited: Scenario, includes_set_up: bool) -> list[Edit]:
    """The edits that add the units and items which `edited` has and the battle's own scenario had not."""
    old: list[AnyPlacement] = [*battle.scenario.units, *battle.scenario.items]
    old_counts = Counter(map(type_and_side, old))
    if includes_set_up and (added := added_in_set_up(battle)):
        old_counts |= counts_after_set_up(battle)
        old += added
    new_units = _new_placements(old, old_counts, edited.units, edited.game_data)
    new_items = _new_placements(old, old_counts, edited.items, edited.game_data)
    return [*map(AddUnit, new_units), *map(AddItem, new_items)]


def _new_placements(
    old: list[AnyPlacement], old_counts: Counter[TypeAndSide], edited: tuple[P, ...], game_data: GameData
) -> list[P]:
    """The placements by which `edited` has more of a type and side than before. One that was only moved is not new."""
    surplus = Counter(_counted_as(type_and_side(placement), game_data) for placement in edited)
    surplus -= Counter(_counted_as(key, game_data) for key in old_counts.elements())
    new = []
    for placement in reversed(edited):
        key = _counted_as(type_and_side(placement), game_data)
        if surplus[key] > 0 and edited.count(placement) > old.count(placement):
            surplus[key] -= 1
            new.append(placement)
    return new


def _counted_as(key: TypeAndSide, game_data: GameData) -> TypeAndSide:
    """A unit is counted by its type's name, because a picture of its own gives it a copy of the type with a new id."""
    type_id, side = key
    if side is None or names_a_commando(type_id) or type_id not in game_data.units:
        return key
    return game_data.units[type_id].name, side
