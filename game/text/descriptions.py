"""What a view knows of a unit's state or of a hex, in short phrases."""

from collections import Counter

from components.capabilities import HasBattery
from components.conditions import Affliction, Condition
from components.plan import Focus, Running
from components.vitals import Power
from game.base.hexes import Hex
from game.model.clock import clock_at
from game.model.large_props import part_of
from game.model.scene import View
from game.model.unit import Item, Unit, gap
from game.rules.body import lost_parts, own_ip_of_parts, part_states, trunk_of
from game.rules.combat.bursts import burst_weapon
from game.rules.combat.wrecks import wreck_cover
from game.rules.handling import is_beside
from game.rules.power import power_sources
from game.rules.rooms import under_unseen_roofs
from game.rules.unit_states import state_of_fallen, states_of
from game.text.buildings import building_words
from game.text.labels import PROGRAM_NAMES, label_of_id, unit_name
from game.text.numbers import signed
from game.text.riding import riding_words


def state_words(view: View, unit: Unit) -> list[str]:
    """A phrase for each unusual thing about a unit: its conditions, lost parts, programs, load and so on."""
    phrases = [_condition_words(each) for each in sorted(unit.afflictions, key=lambda each: each.condition)]
    phrases = list(dict.fromkeys(phrases))
    phrases += [state.words for state in states_of(view, unit)]
    phrases += [f"{label_of_id(part)} out of use" for part in lost_parts(unit)]
    if running := unit.get(Running):
        phrases += [f"Running {PROGRAM_NAMES[program]}" for program in running.programs]
    phrases += riding_words(view, unit)
    carried = Counter(thing.name for thing in view.load_of(unit))
    phrases += [f"Carrying {name} ×{number}" if number > 1 else f"Carrying {name}" for name, number in carried.items()]
    if (power := unit.get(Power)) and power.pack:
        phrases.append(f"{power.pack} of its PU are in a pack")
    if Focus in unit:
        phrases.append("Holding a sonic beam")
    if source := _power_source_beside(view, unit):
        name = f"dead {source.name}" if isinstance(source, Unit) else source.name.lower()
        phrases.append(f"Recharges from the {name} while at rest")
    return phrases


def _condition_words(affliction: Affliction) -> str:
    """A condition's name and, for a stun, the last turn in which it can hold."""
    name = label_of_id(affliction.condition)
    if affliction.condition != Condition.STUNNED or affliction.until is None:
        return name
    last_turn = clock_at(affliction.until).turn
    return f"{name} until turn {last_turn}{' at most' if affliction.shakes_off else ''}"


def wound_words(view: View, unit: Unit) -> list[str]:
    """Each hurt part with its IP, the worst first. The trunk is left out, since its IP are the unit's own."""
    if not own_ip_of_parts(view, unit):
        return []
    parts = part_states(view, unit)
    hurt = [name for name, part in parts.items() if part.ip < part.full and name != trunk_of(view, unit)]
    hurt.sort(key=lambda name: parts[name].ip / parts[name].full)
    return [f"{label_of_id(name)} {parts[name].ip}/{parts[name].full}" for name in hurt]


def hex_words(view: View, at: Hex, unit: Unit | None = None) -> str:
    """One line with a hex's number and ground, what lies in it, and its range from `unit`."""
    phrases = _ground_words(view, at)
    if weapon_id := burst_weapon(view, view.board.ground(at).terrain):
        weapon = view.game_data.weapons[weapon_id]
        phrases.append(f"if destroyed, {weapon.name.lower()} within {weapon.blast:g} m")
    if at in wreck_cover(view):
        phrases.append("cover from a wreck")
    if at in view.radioactive_smoke:
        phrases.append("radioactive smoke")
    elif at in view.smoke:
        phrases.append("smoke")
    phrases += [item.name for item in view.items.values() if item.place == at and item.name]
    for fallen in (each for each in view.units.values() if each.place == at and not each.standing):
        if state := state_of_fallen(view, fallen):
            phrases.append(f"{fallen.name} · {state.words}")
    if any(gap(source, at) == 0 for source in power_sources(view)):
        phrases.append("a commando at rest beside this recharges")
    phrases += [f"{unit_name(view, ghost.unit)} was last here" for ghost in view.ghosts if ghost.at == at]
    if unit and unit.place and at not in unit.footprint and view.board.same_floor(unit.at, at):
        phrases.append(f"range {gap(unit, view.occupants.get(at, at))}")
    return " · ".join(phrases)


def _ground_words(view: View, at: Hex) -> list[str]:
    """A hex's number and terrain, and then each way in which it differs from flat ground."""
    board = view.board
    roofed = under_unseen_roofs(view)
    if roofed is not None and roofed[board.index(at)]:
        return [f"{board.grid.name_of(at)}  Roof", "nobody has seen inside"]
    terrain = board.terrain(at)
    ground = board.ground(at)
    name = label_of_id(ground.look) if ground.terrain == "flat" and ground.look else terrain.name
    if part := part_of(ground):
        name = part.prop.name
    metres_tall = (board.top_at(at) - ground.elevation) / 100
    phrases = [f"{board.grid.name_of(at)}  {name}"]
    if terrain.modifier:
        phrases.append(f"{signed(terrain.modifier)} move")
    if metres_tall:
        phrases.append(f"{metres_tall:g} m tall")
    if ground.elevation:
        phrases.append(f"elevation {ground.elevation / 100:g} m".replace("-", "−"))
    if terrain.cover:
        phrases.append("cover")
    if ground.current:
        phrases.append(f"current {ground.current}")
    if terrain.ip:
        phrases.append(f"{terrain.ip - view.damaged.get(at, 0)} IP")
    return phrases + building_words(board, at)


def _power_source_beside(view: View, unit: Unit) -> Item | Unit | None:
    """Something that a unit could recharge from where it stands."""
    if HasBattery not in unit or not unit.standing:
        return None
    return next((source for source in power_sources(view) if is_beside(view, unit, source)), None)
