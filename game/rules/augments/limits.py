"""What cannot be fitted to a body, and why."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from components.cybernetics import HIGHEST_BORG_INDEX, MOST_SKILLS_IN_A_MODULE, Fitting
from game.base.faults import suggest
from game.model.character import is_area, is_field
from game.rules.augments.body import POINTS_AN_INDEX, Body


class Misfit(NamedTuple):
    """A reason why a body cannot have its augments."""

    place: str
    """The key in a file, such as "augments[2].level"."""
    problem: str
    """What is wrong there, such as "is 4"."""
    rule: str
    """The limit, as a whole sentence."""


def misfits(body: Body) -> list[Misfit]:
    """Every reason why a body cannot have its augments. They are weighed together only once each is sound alone."""
    found: list[Misfit] = []
    for number, fitting in enumerate(body.fittings, 1):
        found += _misfits_alone(body, fitting, f"augments[{number}]")
    return found or [*_unmet_needs(body), *_excesses(body)]


def fitting_refusal(body: Body) -> str:
    """A sentence that says why a body cannot have its augments, or "" if it can."""
    found = misfits(body)
    return found[0].rule if found else ""


def index_text(index: float) -> str:
    """A Borg Index or its limit, cut short at one decimal so that a limit never looks higher than it is."""
    return f"{math.floor(round(index * 10, 6)) / 10:g}"


def _misfits_alone(body: Body, fitting: Fitting, place: str) -> Iterator[Misfit]:
    augment = body.game_data.augments.get(fitting.id)
    if augment is None:
        yield Misfit(f"{place}.id", f'"{fitting.id}" is unknown', suggest(fitting.id, body.game_data.augments))
        return
    if not 1 <= fitting.level <= augment.levels:
        yield Misfit(f"{place}.level", f"is {fitting.level}", f"{augment.name} goes up to level {augment.levels}.")
    if fitting.biological and augment.made == "artificial":
        yield Misfit(f"{place}.biological", "is true", f"{augment.name} has no biological version.")
    if not fitting.biological and augment.made == "biological":
        yield Misfit(f"{place}.biological", "is not true", f"{augment.name} can only be biological.")
    if rule := _skills_refusal(augment.holds, fitting.skills):
        yield Misfit(f"{place}.skills", f"is {list(fitting.skills)}", f"{augment.name} holds {rule}.")


def _skills_refusal(holds: str, skills: tuple[int, ...]) -> str:
    """What a module should hold, if it does not hold that."""
    if holds == "field":
        return "" if len(skills) == 1 and is_field(skills[0]) else "one Field, such as skills = [230]"
    if holds == "areas":
        fields = {skill // 10 for skill in skills}
        is_sound = len(fields) == 1 and all(map(is_area, skills)) and len(set(skills)) == len(skills)
        return "" if is_sound else f"up to {MOST_SKILLS_IN_A_MODULE} Areas of one Field, such as skills = [231, 235]"
    return "no skills" if skills else ""


def _unmet_needs(body: Body) -> Iterator[Misfit]:
    levels = {fitting.id: fitting.level for fitting in body.fittings}
    for number, fitting in enumerate(body.fittings, 1):
        augment = body.augment_of(fitting)
        if augment.needs not in body.game_data.augments:
            continue
        needed = body.game_data.augments[augment.needs].name
        if augment.needs not in levels:
            yield Misfit(f"augments[{number}]", f'lacks "{augment.needs}"', f"{augment.name} needs the {needed}.")
        elif augment.no_higher and fitting.level > levels[augment.needs]:
            rule = f"{augment.name} cannot be higher than the {needed}."
            yield Misfit(f"augments[{number}].level", f"is {fitting.level}", rule)


def _excesses(body: Body) -> Iterator[Misfit]:
    """Reports an augment that is there twice, and too many flaws, too many modules or too high an Index."""
    places = Counter(map(body.place_of, body.fittings))
    for id in dict.fromkeys(fitting.id for fitting in body.fittings if places[body.place_of(fitting)] > 1):
        yield Misfit("augments", f'has "{id}" twice', f"{body.game_data.augments[id].name} is fitted only once.")
    augments = [body.augment_of(fitting) for fitting in body.fittings]
    flaws = [augment.name for augment in augments if augment.flaw]
    if len(flaws) > 1:
        yield Misfit("augments", f"has {len(flaws)} flaws", f"One flaw at most: it has the {flaws[0]} already.")
    modules = [augment for augment in augments if augment.holds]
    ports = sum(augment.ports for augment in augments)
    if len(modules) > ports:
        yield Misfit("augments", f"has {len(modules)} modules", f"Each module takes a port, and it has {ports}.")
    if body.index > body.index_limit:
        yield Misfit("augments", f"add up to a Borg Index of {body.index:g}", _index_rule(body))


def _index_rule(body: Body) -> str:
    if body.index_limit >= HIGHEST_BORG_INDEX:
        return f"No Borg Index may pass {HIGHEST_BORG_INDEX}, and this would be {body.index:g}."
    points = body.natural_score("mental") + body.natural_score("neural")
    needed = math.ceil(body.index * POINTS_AN_INDEX)
    return f"A Borg Index of {body.index:g} needs {needed} in natural Mental + Neural, and it has {points}."
