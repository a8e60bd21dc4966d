"""What a view knows of a unit's state or of a hex, in a few words."""

from components.capabilities import HasBattery
from components.plan import Focus, Running
from game.base.hexes import Hex
from game.model.scene import View
from game.model.unit import Unit, gap
from game.rules.body import lost_parts, own_ip_of_parts, part_states, trunk_of
from game.rules.power import power_sources
from game.text.labels import PROGRAM_NAMES, label_of_id, unit_name
from game.text.numbers import signed


def state_words(view: View, unit: Unit) -> list[str]:
    """Everything unusual about a unit, as far as the view knows."""
    running = unit.get(Running)
    words = [label_of_id(condition) for condition in sorted(unit.conditions)]
    words += [f"{label_of_id(part)} out of use" for part in lost_parts(unit)]
    words += [f"Running {PROGRAM_NAMES[program]}" for program in (running.programs if running else ())]
    words += [f"Carrying {thing.name}" for thing in view.load_of(unit)]
    words += ["Holding a sonic beam"] if Focus in unit else []
    sources = (
        (each for each in power_sources(view) if gap(unit, each) <= 1) if HasBattery in unit and unit.standing else ()
    )
    for source in list(sources)[:1]:
        name = f"dead {source.name}" if isinstance(source, Unit) else source.name.lower()
        words.append(f"Recharges from the {name} while at rest")
    return words


def wound_words(view: View, unit: Unit) -> list[str]:
    """Each hurt part but the trunk, whose IP are the unit's own. The worst comes first."""
    parts = part_states(view, unit) if own_ip_of_parts(view, unit) else {}
    hurt = [(name, part) for name, part in parts.items() if part.ip < part.full and name != trunk_of(view, unit)]
    hurt.sort(key=lambda each: each[1].ip / each[1].full)
    return [f"{label_of_id(name)} {part.ip}/{part.full}" for name, part in hurt]


def hex_words(view: View, at: Hex, unit: Unit | None = None) -> str:
    """A hex's number, ground and height, what lies in it, and how far it is from a unit."""
    board = view.board
    terrain = view.board.terrain(at)
    ground = view.board.ground(at)
    name = label_of_id(ground.look) if ground.terrain == "flat" and ground.look else terrain.name
    tall = (board.top_at(at) - ground.elevation) / 100
    words = [
        f"{board.grid.name_of(at)}  {name}",
        f"{signed(terrain.modifier)} move" if terrain.modifier else "",
        f"{tall:g} m tall" if tall else "",
        f"elevation {ground.elevation / 100:g} m".replace("-", "−") if ground.elevation else "",
        "cover" if terrain.cover else "",
        f"current {ground.current}" if ground.current else "",
        f"{terrain.ip - view.damaged.get(at, 0)} IP" if terrain.ip else "",
        "radioactive smoke" if at in view.radioactive_smoke else "smoke" if at in view.smoke else "",
        *(item.name for item in view.items.values() if item.place == at),
        "a commando at rest beside this recharges" if _gives_power(view, at) else "",
        *(f"{unit_name(view, ghost.unit)} was last here" for ghost in view.ghosts if ghost.at == at),
        f"range {gap(unit, view.occupants.get(at, at))}" if unit and unit.place and at not in unit.footprint else "",
    ]
    return " · ".join(filter(None, words))


def _gives_power(view: View, at: Hex) -> bool:
    return any(gap(source, at) == 0 for source in power_sources(view))
