"""Carries a character's remaining IP and PU from one battle to the next.

A battle and a record sheet may count IP on different scales. IP is rounded down on leaving a battle and up on entering
one, so that a round trip does not change it.
"""

import math
from dataclasses import replace

from game.model.character import Character, Handbook
from game.model.scenario import Recruit
from game.rules.characters.derived_stats import derived_stats, unit_type


def recruit_of(book: Handbook, character: Character) -> Recruit:
    """The character as a recruit to place in a scenario, with any IP and PU carried over from its last battle."""
    unit = unit_type(book, character)
    if character.ip is None:
        return Recruit(unit, None, character.pu)
    ip = math.ceil(character.ip * unit.ip / derived_stats(book, character).ip)
    return Recruit(unit, ip, character.pu)


def with_ip_and_pu(book: Handbook, character: Character, ip: int, full_ip: int, pu: int) -> Character:
    """A copy of `character` after a battle that left its unit with `ip` out of `full_ip`, and with `pu`."""
    full_basic_ip = unit_type(book, character).ip
    basic_ip = ip * full_basic_ip // full_ip
    least_ip = 1 if ip > 0 else 0  # Rounding never fells a survivor.
    sheet_ip = max(basic_ip, least_ip) * derived_stats(book, character).ip // full_basic_ip
    return capped_at_full(book, replace(character, ip=sheet_ip, pu=pu))


def capped_at_full(book: Handbook, character: Character) -> Character:
    """A copy of `character` in which carried-over IP or PU that is full, or more than full, is None."""
    full = derived_stats(book, character)
    return replace(character, ip=_if_less(character.ip, full.ip), pu=_if_less(character.pu, full.pu))


def with_full_ip_and_pu(character: Character) -> Character:
    """A copy of `character`, repaired and recharged."""
    return replace(character, ip=None, pu=None)


def _if_less(amount: int | None, full: int) -> int | None:
    """`amount` if it is less than `full`, and otherwise None."""
    if amount is not None and amount < full:
        return amount
    return None
