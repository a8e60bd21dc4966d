"""Plans and states in a few words."""

from typing import Literal, NamedTuple

from components.actions import Action, Attack, Deed
from components.capabilities import HasBattery
from components.identity import Awaited
from components.plan import Focus, Program, Running
from components.vitals import Fallen
from game.base.hexes import Hex
from game.base.ids import EntityId
from game.catalogue import DEED_SPECS
from game.model.actions import item_of, target_of
from game.model.definitions import Form
from game.model.scene import View
from game.model.unit import Unit, gap, name_of
from game.planning.forecast import Forecast
from game.rules.body import lost_parts, own_ip_of_parts, part_states, trunk_of
from game.rules.deeds import deed_chance, deed_cost
from game.rules.power import power_sources
from game.text.phrases import fill_deed_phrase

FORM_NAMES = {
    Form.LASER: "Laser",
    Form.IMPACT: "Impact",
    Form.THERMAL: "Heat",
    Form.ELECTROMAGNETIC: "EM",
    Form.SONIC: "Sonic",
}
PROGRAM_NAMES = {
    Program.AUTOPILOT: "Autopilot",
    Program.ULTRASPEED: "Ultraspeed",
    Program.EMMER_NET: "Emmer net",
    Program.DAMPING: "Sonic damping",
}


class Status(NamedTuple):
    """A unit's turn in one line. An `idle` unit could be given orders and has none."""

    words: str
    tone: Literal["busy", "idle", "quiet", "harmed"]


def count(number: int, noun: str) -> str:
    """ "1 hex", "2 hexes"."""
    return f"{number} {noun}" + ("" if number == 1 else "es" if noun.endswith("x") else "s")


def percent(chance: float) -> str:
    """A chance from 0 to 1, with a decimal where a whole number would mislead."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    return f"{chance:.1%}" if 0 < chance < 0.0995 or 0.995 <= chance < 0.9995 else f"{chance:.0%}"


def spoken(id: str) -> str:
    """An id such as "left_arm" as words."""
    return id.replace("_", " ").capitalize().replace("Madmac", "MadMac")


def unit_name(view: View, id: EntityId | None) -> str:
    """The name of a unit or an item that the view has or remembers."""
    if thing := view.thing(id):
        return thing.name
    ghost = next((ghost for ghost in view.ghosts if ghost.unit == id), None)
    return name_of(ghost.identity, view.game_data.units[ghost.identity.type]) if ghost else "a lost target"


def target_name(view: View, target: Unit | Hex) -> str:
    """A unit's name, a structure's, or else a hex's number."""
    if isinstance(target, Unit):
        return target.name
    terrain = view.board.terrain(target)
    return f"the {terrain.name.lower()}" if terrain.ip else f"hex {view.board.grid.name_of(target)}"


def act_name(view: View, act: Action) -> str:
    """An action in a word or two."""
    if isinstance(act, Attack):
        return spoken(act.special) if act.special else view.game_data.weapons[act.weapon].name
    return DEED_SPECS[act.TAG].wording.name


def deed_words(view: View, unit: Unit, deed: Action) -> str:
    """A deed as an order, with what it is done to."""
    wording = DEED_SPECS[deed.TAG].wording
    phrase = wording.order_for_unit if wording.order_for_unit and item_of(deed) in view.units else wording.order
    on_itself = target_of(deed) in (None, unit.id)
    return fill_deed_phrase(phrase, unit_name(view, target_of(deed)), unit_name(view, item_of(deed)), on_itself)


def cost_words(view: View, unit: Unit, deed: Deed) -> str:
    """What a deed costs, and its chance if it can fail."""
    cost = deed_cost(view, unit, deed)
    parts = (
        f"{cost.pu} PU" if cost.pu else "",
        count(cost.points, cost.point_name) if cost.points else "",
        "" if cost.check is None else percent(deed_chance(view, unit, deed)),
    )
    return " · ".join(filter(None, parts))


def state_words(view: View, unit: Unit) -> list[str]:
    """Everything unusual about a unit, as far as the view knows."""
    running = unit.get(Running)
    words = [spoken(condition) for condition in sorted(unit.conditions)]
    words += [f"{spoken(part)} out of use" for part in lost_parts(unit)]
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
    return [f"{spoken(name)} {part.ip}/{part.full}" for name, part in hurt]


def status_of(view: View, unit: Unit, ahead: Forecast | None) -> Status:
    """What is left of a unit's turn, in order; `ahead` is None for one that is not working."""
    if unit.place is None and unit.carrier is None and Awaited not in unit:
        return Status("Has left the field", "quiet")
    if Fallen in unit:
        return Status("Dead" if unit.dead else "Down, and being carried" if unit.carrier else "Down", "harmed")
    if ahead is None:
        return Status(", ".join(map(spoken, sorted(unit.conditions))) or "On the way", "harmed")
    relative_move = unit.plan.relative_move
    words = []
    walking = "move" if not relative_move else relative_move.mode.replace("_", " ")
    for phase in ahead.phases.values():
        if phase.action and not phase.action.skip:
            words.append(act_name(view, phase.action).lower())
        elif phase.moves and (word := "leap" if phase.moves[0].leap else walking) not in words:
            words.append(word)
    if relative_move and not words:
        words.append(
            f"{'avoid' if relative_move.mode == 'keep_away' else walking} {unit_name(view, relative_move.unit)}"
        )
    programs = [PROGRAM_NAMES[each].lower() for each in unit.plan.programs if each is not Program.AUTOPILOT]
    if words:
        words += programs
        line = " · ".join(words if len(" · ".join(words)) <= 22 else dict.fromkeys(words))
        return Status(line[0].upper() + line[1:], "busy")
    if ahead.left:
        return Status("Goes on next turn", "quiet")
    if unit.activity.done or unit.activity.skipped or unit.progress.used:
        return Status("Nothing more planned", "quiet")
    return Status(" · ".join(["No orders", *programs]) if programs else "No orders yet", "idle")


def hex_words(view: View, at: Hex, unit: Unit | None = None) -> str:
    """A hex's number, ground and height, what lies in it, and how far it is from a unit."""
    board = view.board
    terrain = view.board.terrain(at)
    ground = view.board.ground(at)
    name = spoken(ground.look) if ground.terrain == "flat" and ground.look else terrain.name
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


def signed(number: int) -> str:
    """A number with its plus or minus sign."""
    return f"{number:+}".replace("-", "−")
