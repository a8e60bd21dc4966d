"""Short names for ids, units, targets and actions."""

from components.actions import Action, Attack, Deed
from components.plan import Program
from game.base.hexes import Hex
from game.base.ids import EntityId
from game.catalogue import DEED_SPECS
from game.model.actions import item_of, target_of
from game.model.definitions import Form
from game.model.scene import View
from game.model.unit import Unit, name_of
from game.rules.deeds import deed_chance, deed_cost
from game.text.numbers import count, percent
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


def label_of_id(id: str) -> str:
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


def action_name(view: View, act: Action) -> str:
    """An action in a word or two."""
    if isinstance(act, Attack):
        return label_of_id(act.special) if act.special else view.game_data.weapons[act.weapon].name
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
