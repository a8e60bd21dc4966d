"""What credits buy. A purchase that cannot be made raises a BadInputError, and changes nothing."""

from dataclasses import replace

from components.cybernetics import Fitting
from game.base.faults import BadInputError, Fault
from game.campaign.force.bases import is_at_primary
from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.model.force import Force, Member
from game.rules.aftermath.upkeep import JAZZ_PRICE
from game.rules.characters.augmenting import refit


def fit_augments(
    force: Force, member: Member, fittings: tuple[Fitting, ...], at_first: tuple[Fitting, ...] | None = None
) -> None:
    """Changes a commando's whole set of augments.

    Changes that all give the set that it had `at_first` cost as much together as one change from that set to the last.
    """
    before = member.character if at_first is None else replace(member.character, augments=at_first)
    paid = refit(handbook(), before, member.character.augments).cost
    change = refit(handbook(), before, fittings)
    if change.refusal:
        raise BadInputError(Fault("", member.name, "cannot have those augments", change.refusal))
    _buy_for(force, member, "Augments", change.cost - paid)
    member.character = change.character


def gear_price(equipment: str) -> int:
    """The credits that it takes to replace a piece of lost equipment."""
    return handbook().equipment[equipment].price * war_figures().force.gear_price_a_point


def replace_gear(force: Force, member: Member, equipment: str) -> None:
    """Buys again a piece of equipment that a commando has lost."""
    _buy_for(force, member, handbook().equipment[equipment].name, gear_price(equipment))
    member.lost_gear.remove(equipment)


def buy_jazz(force: Force, member: Member) -> None:
    """Buys a commando one dose of Jazz."""
    _buy_for(force, member, "Jazz", JAZZ_PRICE)
    member.wear = replace(member.wear, jazz=member.wear.jazz + 1)


def _buy_for(force: Force, member: Member, thing: str, price: int) -> None:
    if not is_at_primary(force, member):
        raise BadInputError(Fault("", member.name, "is not at the Primary", "Buy this when it is back there."))
    text = f"{thing} for {member.name}"
    if price > max(0, force.credits):
        raise BadInputError(Fault("", text, f"would cost {price:,} credits", f"There are only {force.credits:,}."))
    force.pay(text, -price)
