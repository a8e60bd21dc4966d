"""What augments cost in credits: each one, all of a body's, and a change from one set to another."""

from dataclasses import replace

from components.cybernetics import Fitting
from game.rules.augments.body import Body

BIOLOGICAL_MULTIPLE = 4
LEAST_PRICE = 1000
"""Of a raised stat, and of an augment whose levels are all free."""
REMOVAL_FEE = 1000
"""For taking out or lowering anything but a module, which just unplugs."""
ARMOURED_LOCATIONS = 6
INDEX_STEP = 2


def stat_price(score: int, raised_to: int, credits_a_point: int) -> int:
    """The price of raising a stat artificially. A score is worth a quarter of its square in points."""
    return max(LEAST_PRICE, credits_a_point * (raised_to**2 - score**2) // 4)


def price_of(body: Body, fitting: Fitting) -> int:
    """The price of one of a body's augments or, for a flaw, its full rebate."""
    augment = body.augment_of(fitting)
    match augment.pricing:
        case "stat":
            price = _price_of_raise(body, fitting)
        case "armour":
            price = augment.price * fitting.level**2 * ARMOURED_LOCATIONS
        case "index":
            price = augment.price + augment.price_by_index * int(body.index // INDEX_STEP)
        case "level":
            price = augment.price * (fitting.level - augment.free_levels)
            if augment.free_levels:
                price = max(LEAST_PRICE, price)
    return price * BIOLOGICAL_MULTIPLE if fitting.biological else price


def full_price(body: Body) -> int:
    """The price of all of a body's augments, before any rebate."""
    return sum(price_of(body, fitting) for fitting in body.fittings if not body.augment_of(fitting).flaw)


def rebate(body: Body) -> int:
    """What a body's flaw takes off the price of its augments. It is never more than that price."""
    offered = sum(price_of(body, fitting) for fitting in body.fittings if body.augment_of(fitting).flaw)
    return min(offered, full_price(body))


def net_price(body: Body) -> int:
    """The price of all of a body's augments, less the rebate."""
    return full_price(body) - rebate(body)


def cost_of_change(before: Body, after: Body) -> int:
    """The credits that it takes to go from one set of augments to another. Only a new rebate can make it negative.

    A higher level costs the difference in price. Nothing is sold back, and a rebate that is lost must be repaid.
    """
    paid = {_without_level(fitting): price_of(before, fitting) for fitting in before.fittings}
    levels = {_without_level(fitting): fitting.level for fitting in after.fittings}
    cost = rebate(before) - rebate(after)
    for fitting in after.fittings:
        if not after.augment_of(fitting).flaw:
            cost += max(0, price_of(after, fitting) - paid.get(_without_level(fitting), 0))
    for fitting in before.fittings:
        if levels.get(_without_level(fitting), 0) < fitting.level and not before.augment_of(fitting).holds:
            cost += REMOVAL_FEE
    return cost


def _price_of_raise(body: Body, fitting: Fitting) -> int:
    """An artificial raise starts from the natural score, of which any biological raise is a part."""
    augment = body.augment_of(fitting)
    price = 0
    for stat, points in augment.raises.items():
        score = body.without(fitting).natural_score(stat)
        price += stat_price(score, score + points * fitting.level, augment.price)
    return price


def _without_level(fitting: Fitting) -> Fitting:
    return replace(fitting, level=1)
