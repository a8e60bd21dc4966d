"""The wording of augments, shared by the Barracks, the record sheet and a unit's card."""

from collections.abc import Mapping
from typing import NamedTuple

from components.cybernetics import Fitting
from game.model.augment import Augment, die_sides
from game.model.character import STAT_GROUPS, Skill
from game.model.definitions import Form
from game.rules.augments.body import Body
from game.rules.augments.costs import net_price, price_of
from game.rules.augments.limits import index_text
from game.rules.skills import type_rating
from game.rules.strength import punch_damage


class Change(NamedTuple):
    """One figure of a body, before and after its augments change."""

    label: str
    before: str
    after: str


def credits_text(amount: int) -> str:
    """A sum of credits, such as "75,000" or "−100,000"."""
    return f"{amount:,}".replace("-", "−")


def level_text(augment: Augment, level: int) -> str:
    """A level as it is shown: a die, or the points or rating. An augment with only one level has none."""
    if augment.die:
        return f"d{die_sides(level)}"
    if augment.levels == 1:
        return ""
    return f"+{level}" if augment.raises or augment.dv else str(level)


def fitting_name(body: Body, fitting: Fitting, skills: Mapping[int, Skill]) -> str:
    """A name such as "Armour +5, biological" or "Skill module: Unarmed Combat"."""
    augment = body.augment_of(fitting)
    name = f"{augment.name} {level_text(augment, fitting.level)}".strip()
    if fitting.skills:
        name += f": {_skill_name(fitting.skills[0] // 10 * 10, skills)}"
    return f"{name}, biological" if fitting.biological else name


def effect_text(augment: Augment, fitting: Fitting, skills: Mapping[int, Skill]) -> str:
    """What a fitting does: its catalogue's text, with the figures filled in."""
    figures = {
        "{level}": str(fitting.level),
        "{die}": f"d{die_sides(fitting.level)}",
        "{amount}": str(augment.amount * fitting.level),
        "{range}": f"{augment.range:g}",
        "{skills}": "; ".join(_skill_name(number, skills) for number in fitting.skills),
    }
    text = augment.text
    for placeholder, figure in figures.items():
        text = text.replace(placeholder, figure)
    return text


def price_text(body: Body, fitting: Fitting) -> str:
    """The price of one of a body's augments. A flaw's rebate has a minus sign."""
    price = price_of(body, fitting)
    return credits_text(-price if body.augment_of(fitting).flaw else price)


def totals_text(body: Body) -> str:
    """A line such as "Borg Index 1.5 of 3.3 · 80,000 credits"."""
    return f"Borg Index {body.index:g} of {index_text(body.index_limit)} · {credits_text(net_price(body))} credits"


def augmented_figures_text(body: Body, skills: Mapping[int, Skill]) -> str:
    """The figures that a body's augments change, as they are with them: "Neural 10 + 10 · Speed 2"."""
    bare = Body(body.game_data, body.natural, ())
    return " · ".join(f"{change.label} {change.after}" for change in changes(bare, body, skills))


def score_text(body: Body, stat: str) -> str:
    """A stat's natural score and, if it has any, its artificial points: "10 + 2"."""
    natural = body.natural_score(stat)
    artificial = body.artificial_points(stat)
    return f"{natural} + {artificial}" if artificial else str(natural)


def main_figures(body: Body) -> dict[str, str]:
    """The figures of a body that augments most often change, by label."""
    unit = body.augmented
    figures = {stat.title(): score_text(body, stat) for stat in STAT_GROUPS}
    figures["IP"] = str(unit.ip)
    figures["Speed"] = f"{unit.speed:g}"
    figures["Actions"] = str(unit.actions)
    figures["Punch"] = str(punch_damage(unit.physical))
    return figures | {f"{form.title()} DV": str(unit.dv.against(form)) for form in Form}


def changes(before: Body, after: Body, skills: Mapping[int, Skill]) -> list[Change]:
    """Each main figure and each skill that differs between two sets of augments on one body."""
    old = main_figures(before)
    found = [Change(label, old[label], figure) for label, figure in main_figures(after).items()]
    for number in sorted({*before.augmented.skills, *after.augmented.skills}):
        ratings = [str(type_rating(body.augmented, number)) for body in (before, after)]
        found.append(Change(_skill_name(number, skills), *ratings))
    return [change for change in found if change.before != change.after]


def _skill_name(number: int, skills: Mapping[int, Skill]) -> str:
    return skills[number].name if number in skills else f"skill {number}"
