"""What is for sale, and a force that is being bought."""

from collections.abc import Sequence
from dataclasses import field, replace
from random import Random

from game.base.quick_dataclass import dataclass
from game.catalogue import RULE_SETS
from game.files.commando_references import commando_type_id
from game.files.commandos import SavedCommando
from game.files.documents import as_id
from game.files.handbook import handbook
from game.model.appearance import Appearance
from game.model.definitions import GameData, UnitType
from game.model.scenario import RuleSet
from game.rules.characters.derived_stats import unit_type
from game.rules.prices import price_under

MOST_UNITS = 12
"""The most that one player may buy."""
MOST_RANDOM_TYPES = 3
RANDOM_FORCES_TRIED = 200
NEARLY_ALL = 0.96
"""A random force spends at least this share of its budget, if it can."""


@dataclass(frozen=True)
class Offer:
    """A unit type for sale."""

    id: str
    type: UnitType
    price: int
    is_own: bool = False
    """True for a commando from the Barracks, whom a force can have only once."""


def offers(game_data: GameData, own: Sequence[SavedCommando] = (), rules: RuleSet = RULE_SETS["basic"]) -> list[Offer]:
    """Every fighter in the tables, the ready-made builds and the user's `own` commandos, all unhurt."""
    book = replace(handbook(), game_data=game_data)
    own_ids = {commando_type_id(commando) for commando in own}  # A scenario may hold an old copy under such an id.
    types = {id: unit for id, unit in game_data.units.items() if not unit.civilian and id not in own_ids}
    names = {unit.name for unit in types.values()}
    for build in book.builds:
        name = f"{build.name} recruit" if build.name in names else build.name
        recruit = replace(build, name=name, appearance=Appearance())  # Each one bought takes the look of its own name.
        types[_unused_id(f"build {build.name}", types)] = replace(unit_type(book, recruit), note=build.notes)
    for_sale = [Offer(id, unit, price_under(rules, game_data, unit)) for id, unit in types.items()]
    for commando in own:
        unit = replace(unit_type(book, commando.character), note=commando.character.notes)
        id = _unused_id(commando_type_id(commando), types)
        types[id] = unit
        for_sale.append(Offer(id, unit, price_under(rules, game_data, unit), is_own=True))
    return for_sale


def _unused_id(name: str, types: dict[str, UnitType]) -> str:
    id = as_id(name)
    while id in types:
        id += "_"
    return id


@dataclass
class Force:
    """One player's purchases."""

    budget: int
    bought: list[Offer] = field(default_factory=list)

    @property
    def cost(self) -> int:
        """The points spent."""
        return sum(offer.price for offer in self.bought)

    @property
    def points_left(self) -> int:
        """The points not spent."""
        return self.budget - self.cost

    def refusal(self, offer: Offer) -> str:
        """Why the force cannot take one more of these, or ""."""
        if offer.is_own and offer in self.bought:
            return f"There is only one {offer.type.name}."
        if len(self.bought) >= MOST_UNITS:
            return f"A force has at most {MOST_UNITS} units."
        if offer.price > self.points_left:
            return f"It costs {offer.price}, and you have {self.points_left} left."
        return ""

    @property
    def unready_reason(self) -> str:
        """Why the force cannot go into battle, or ""."""
        if not any(offer.type.weapons for offer in self.bought):
            return "Buy at least one unit with a weapon."
        vehicles = [offer for offer in self.bought if offer.type.is_vehicle]
        if len(vehicles) > len([offer for offer in self.bought if offer.type.can_ride]):
            return "Buy a commando or a soldier to drive each vehicle."
        return ""


def random_force(for_sale: Sequence[Offer], budget: int, dice: Random) -> Force:
    """A force of a few types that spends nearly all of a budget. It is empty if no armed unit is cheap enough."""
    affordable = [offer for offer in for_sale if offer.price <= budget and not offer.is_own]
    best = Force(budget)
    for _ in range(RANDOM_FORCES_TRIED):
        types = dice.sample(affordable, min(MOST_RANDOM_TYPES, len(affordable)))
        force = _spend_on(types, budget, dice)
        if not force.unready_reason and force.cost > best.cost:
            best = force
        if best.cost >= NEARLY_ALL * budget:
            break
    return best


def _spend_on(types: list[Offer], budget: int, dice: Random) -> Force:
    """Buys one of each type that fits, and then more at random. An unarmed type or a vehicle is bought only once."""
    force = Force(budget)
    for offer in types:
        if not force.refusal(offer):
            force.bought.append(offer)
    repeatable = [offer for offer in types if offer.type.weapons and not offer.type.is_vehicle]
    while choices := [offer for offer in repeatable if not force.refusal(offer)]:
        force.bought.append(dice.choice(choices))
    return force
