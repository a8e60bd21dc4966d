"""Short names for ids, units, targets and actions, as menus and panels show them."""

from components.actions import Action, Attack, Deed
from components.conditions import Condition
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
from game.text.phrases import fill_deed_phrase, words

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
    """An id such as "left_arm" as a label: "Left arm"."""
    return words(id).capitalize().replace("Madmac", "MadMac").replace("jazz", "Jazz")


def unit_name(view: View, id: EntityId | None) -> str:
    """The name of a unit or an item that the view has or remembers."""
    if thing := view.thing(id):
        return thing.name
    for ghost in view.ghosts:
        if ghost.unit == id:
            return name_of(ghost.identity, view.game_data.units[ghost.identity.type])
    return "a lost target"


def target_name(view: View, target: Unit | Hex) -> str:
    """The name of a unit, of the structure in a hex, or else of the hex."""
    if isinstance(target, Unit):
        return target.name
    terrain = view.board.terrain(target)
    return f"the {terrain.name.lower()}" if terrain.ip else f"hex {view.board.grid.name_of(target)}"


def action_name(view: View, action: Action) -> str:
    """An action in a word or two: the name of its weapon, its unarmed special or its deed."""
    if not isinstance(action, Attack):
        return DEED_SPECS[action.TAG].wording.name
    return label_of_id(action.special) if action.special else view.game_data.weapons[action.weapon].name


def deed_words(view: View, unit: Unit, deed: Action) -> str:
    """A unit's deed as an order, with the names of what it is done to: "Hand Case to Vega"."""
    wording = DEED_SPECS[deed.TAG].wording
    target = target_of(deed)
    item = item_of(deed)
    phrase = wording.order_for_unit if wording.order_for_unit and item in view.units else wording.order
    return fill_deed_phrase(phrase, unit_name(view, target), unit_name(view, item), on_itself=target in (None, unit.id))


def cost_words(view: View, unit: Unit, deed: Deed) -> str:
    """What a deed costs, and its chance of success if it can fail."""
    cost = deed_cost(view, unit, deed)
    parts = []
    if cost.pu:
        parts.append(f"{cost.pu} PU")
    if cost.points:
        parts.append(count(cost.points, cost.point_name))
    if cost.check is not None:
        parts.append(percent(deed_chance(view, unit, deed)))
    if cost.unresisted is not None:
        parts.append(percent(cost.unresisted))
    return " · ".join(parts)


def why_takes_no_orders(unit: Unit) -> str:
    """Why a unit that is fleeing or out of control takes no orders, or "" for any other."""
    if unit.out_of_control:
        return f"{unit.name} is out of control"
    return f"{unit.name} is fleeing" if Condition.FLEEING in unit.conditions else ""
