"""The one place that decides what a side may know. Everything in a view is there by an allow-list."""

from dataclasses import fields, replace

from components.battlefield import Knowledge, Outcome, Scoreboard
from components.conditions import Afflictions
from components.gm import Adjusted, PaintedFog
from components.identity import Carried, Concealed, Escorted, Identity, ItemIdentity
from components.movement import Landed, Position
from components.plan import Running
from components.vitals import Armament, Fallen, Integrity, Maimed, Spared, Stature, Wounds
from game.base.ids import BATTLE
from game.model.record import Snapshot
from game.model.scenario import Scenario, Side, Zone
from game.model.scene import Scene, View
from game.model.unit import Item, Unit
from game.world import scene_of

PUBLIC = (Position, Integrity, Fallen, Stature, Wounds, Maimed, Spared, Running, Landed, Escorted, Adjusted, Carried)
"""The components of a foreign unit that anyone who sees it can read as they are."""


def view_of(scenario: Scenario, snapshot: Snapshot, side: str | None, on_show: bool = False) -> View:
    """What `side` knows; with None, the GM's view of everything. `on_show`, any fog that the GM painted decides."""
    scene = scene_of(scenario, snapshot)
    battle = snapshot.things[BATTLE]
    painted = battle.get(PaintedFog)
    whole = View(
        **{each.name: getattr(scene, each.name) for each in fields(Scene)},
        side=side,
        ghosts=(),
        labels=scenario.labels,
        objective_progress=battle[Scoreboard].objectives,
        outcome=battle.get(Outcome),
        revealed=frozenset(painted.revealed) if painted else None,
    )
    if side is None:
        return whole
    team = scenario.settings.team_of(side)
    return _narrowed(through_paint(whole, team) if on_show else replace(whole, revealed=None), team)


def through_paint(whole: View, team: str) -> View:
    """The GM's view, with a team knowing just what stands and lies in the hexes that the GM has revealed."""
    if (revealed := whole.revealed) is None:
        return whole
    things: list[Unit | Item] = [*whole.units.values(), *whole.items.values()]
    shown = [thing for thing in things if thing.place in revealed and Concealed not in thing]
    known = Knowledge(
        seen=tuple(unit.id for unit in shown if isinstance(unit, Unit) and whole.team_of(unit) != team),
        items={item.id: item.at for item in shown if isinstance(item, Item)},
        damaged=tuple(each for each in whole.damaged.items() if each[0] in revealed),
    )
    return replace(whole, knowledge={team: known})


def public_identity(identity: Identity) -> Identity:
    """A foreign unit's number would tell how many more there are."""
    return replace(identity, number=0)


def _narrowed(whole: View, team: str) -> View:
    known = whole.knowledge[team]
    units = {
        unit.id: unit if whole.team_of(unit) == team else outside_of(unit)
        for unit in whole.units.values()
        if whole.team_of(unit) == team or unit.id in known.seen
    }
    return View(
        settings=replace(whole.settings, sides={name: _told(whole, name, team) for name in whole.settings.sides}),
        game_data=whole.game_data,
        board=whole.board,
        clock=whole.clock,
        units=units,
        items={item.id: seen for item in whole.items.values() if (seen := _item_known(item, known, units))},
        clouds=whole.clouds,
        damaged=dict(known.damaged),
        knowledge={team: known},
        zones=_zones_known(whole, team),
        side=whole.side,
        ghosts=tuple(ghost for ghost in known.ghosts if ghost.unit not in units),
        labels=tuple(label for label in whole.labels if not label.private),
        objective_progress=whole.objective_progress,
        outcome=whole.outcome,
        revealed=whole.revealed,
    )


def _zones_known(whole: View, team: str) -> dict[str, Zone]:
    """A private zone is shown all the same to those who must use it, and to everyone if an objective names it."""
    settings = whole.settings
    ours = [side for name, side in settings.sides.items() if settings.team_of(name) == team]
    needed = {goal.zone for goal in settings.objectives} | {zone for side in ours for zone in (side.deploy, side.exit)}
    return {
        name: replace(zone, private=False) for name, zone in whole.zones.items() if name in needed or not zone.private
    }


def _told(whole: View, side: str, team: str) -> Side:
    """A side's own briefing is for its team alone."""
    settings = whole.settings
    return settings.sides[side] if settings.team_of(side) == team else replace(settings.sides[side], briefing="")


def outside_of(unit: Unit) -> Unit:
    """A unit as other teams see it."""
    armament = unit[Armament]
    return unit.made_of(
        [
            public_identity(unit.identity),
            Armament(armament.weapons, armament.failed),
            Afflictions(unit.afflictions),
            *(unit.components[kind] for kind in PUBLIC if kind in unit),
        ]
    )


def _item_known(item: Item, known: Knowledge, units: dict[int, Unit]) -> Item | None:
    if item.carrier in units and Concealed not in item:
        return item.made_of([item[ItemIdentity], item[Carried]])
    return item.made_of([item[ItemIdentity], Position(known.items[item.id])]) if item.id in known.items else None
