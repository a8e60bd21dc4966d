"""What a team's players are shown at a GM's table, where the GM's fog takes the place of the rules'."""

from dataclasses import replace

from components.battlefield import BRIEFING_TURN, Knowledge
from components.gm import FollowingFog
from components.identity import Concealed
from game.base.hex_set import HexSet
from game.model.scene import View
from game.model.unit import Item, Unit
from game.rules.doors import changed_doors
from game.rules.ground_in_sight import ground_in_sight
from game.rules.riding import is_hidden_aboard


def through_paint(whole: View, team: str) -> View:
    """The GM's view, with a team knowing just what the table's fog lets its players see."""
    if whole.revealed is not None:
        return whole.changed(knowledge={team: _all_that_is_in(whole, team, whole.revealed)})
    if whole.following_fog and whole.following_fog.is_on:
        return _through_following_fog(whole, team, whole.following_fog)
    return whole


def without_covered_marks(view: View) -> View:
    """A team's view without the labels, zones and smoke that lie under black fog."""
    revealed = view.revealed
    if revealed is None:
        return view
    zones = {
        name: replace(zone, hexes=tuple(at for at in zone.hexes if at in revealed)) for name, zone in view.zones.items()
    }
    clouds = (replace(cloud, hexes=tuple(at for at in cloud.hexes if at in revealed)) for cloud in view.clouds)
    return view.changed(
        zones={name: zone for name, zone in zones.items() if zone.hexes},
        clouds=tuple(cloud for cloud in clouds if cloud.hexes),
        labels=tuple(label for label in view.labels if label.at in revealed),
    )


def _all_that_is_in(whole: View, team: str, hexes: HexSet) -> Knowledge:
    """The knowledge of everything in some hexes that is not hidden, and of nothing else."""
    shown = [thing for thing in whole.things() if thing.place in hexes and Concealed not in thing]
    shown = [thing for thing in shown if not whole.is_buried_from(thing, team) and not is_hidden_aboard(whole, thing)]
    return Knowledge(
        seen=tuple(unit.id for unit in shown if isinstance(unit, Unit) and whole.team_of(unit) != team),
        items={item.id: item.at for item in shown if isinstance(item, Item)},
        damaged=tuple((at, damage) for at, damage in whole.damaged.items() if at in hexes),
        doors=tuple((at, state) for at, state in whole.board.derived(changed_doors) if at in hexes),
        explored=hexes,
    )


def _through_following_fog(whole: View, team: str, fog: FollowingFog) -> View:
    """A team knows what it does by the rules, on ground that it has seen, and all that the GM's paint reveals.

    Where there is no paint, it also knows where its briefing put anyone.
    """
    known = whole.knowledge[team]
    in_sight = ground_in_sight(whole, team, known)
    lit = (in_sight | fog.revealed) - fog.covered
    revealed = (known.explored - fog.covered) | lit
    painted = _all_that_is_in(whole, team, fog.revealed)
    seen = [id for id in known.seen if _is_on(whole, whole.units[id], revealed)]
    remembered = revealed - fog.revealed
    damaged = [(at, damage) for at, damage in known.damaged if at in remembered]
    doors = [(at, state) for at, state in known.doors if at in remembered]
    briefed = [ghost for ghost in known.ghosts if ghost.turn == BRIEFING_TURN and ghost.at not in fog.covered]
    ghosts = [ghost for ghost in known.ghosts if ghost.at in remembered or ghost in briefed]
    shown = replace(
        known,
        seen=tuple(sorted({*seen, *painted.seen})),
        ghosts=tuple(ghost for ghost in ghosts if ghost.at not in fog.revealed),
        items={id: at for id, at in known.items.items() if at in remembered} | painted.items,
        damaged=(*damaged, *painted.damaged),
        doors=tuple(sorted([*doors, *painted.doors])),
        explored=revealed,
    )
    return whole.changed(knowledge={team: shown}, revealed=revealed, lit=lit)


def _is_on(whole: View, unit: Unit, hexes: HexSet) -> bool:
    """True if a unit, or the one that carries it, is in one of some hexes."""
    return (whole.unit(unit.carrier) or unit).place in hexes
