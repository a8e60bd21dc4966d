"""Enters a battle in the service records of the commandos who fought it."""

from collections import Counter
from dataclasses import replace
from secrets import token_hex

from components.identity import Awaited
from game.base.faults import BadInputError
from game.files.commando_references import commandos_in_battle
from game.files.commandos import update_commando
from game.model.character import Character
from game.model.events import Fell
from game.model.scene import View
from game.model.service import ServiceEntry, result_for, with_entries
from game.model.unit import Unit
from game.session.match import Match

Winners = tuple[str, ...] | None
"""The sides that won a battle: none of them for a draw, and None if it is not over."""


def give_new_id(match: Match) -> None:
    """Marks a new match as a battle of its own, even if its scenario and seed have been played before."""
    match.seating.battle_id = token_hex(4)


def battle_id(match: Match) -> str:
    """What a match is known by in service records. It is the same in every save of it, and after a rewind."""
    return match.seating.battle_id or match.seating.tour_mission or f"{match.settings.name}-{match.battle.seed}"


def with_battle_entered(character: Character, match: Match, unit: Unit, winners: Winners) -> Character:
    """A copy of `character` whose record has what its `unit` has done in a match, unless that never arrived."""
    if Awaited in unit:
        return character
    return replace(character, service=with_entries(character.service, [_entry_for(match, unit, winners)]))


def enter_in_barracks(match: Match) -> list[str]:
    """Enters a finished match in the file of each commando from the Barracks that is in it.

    One that is on two opposing sides gets no entry, as it has no one result.
    Returns what is wrong with each file that cannot be written. Such a file stops none of the others.
    """
    assert match.outcome
    faults = []
    view = match.battle.view(None)
    for commando, unit in commandos_in_battle(view):
        if any(twin.identity.type == unit.identity.type and view.hostile(unit, twin) for twin in view.units.values()):
            continue
        try:
            update_commando(commando, with_battle_entered(commando.character, match, unit, match.outcome.winners))
        except BadInputError as error:
            faults.append(str(error))
    return faults


def _entry_for(match: Match, unit: Unit, winners: Winners) -> ServiceEntry:
    view = match.battle.view(None)
    falls = [event for report in match.battle.reports for event in report.events if isinstance(event, Fell)]
    return ServiceEntry(
        mission=match.settings.title,
        result="unfinished" if winners is None else result_for(unit.identity.side, winners),
        kills=_kills_of(unit, falls, view),
        down=len([fall for fall in falls if fall.unit == unit.id]),
        battle=battle_id(match),
    )


def _kills_of(unit: Unit, falls: list[Fell], view: View) -> dict[str, int]:
    """How many enemies a unit felled, by the name of their type. One that got up and was felled again counts once."""
    victims = [view.unit(victim) for victim in dict.fromkeys(fall.unit for fall in falls if fall.by == unit.id)]
    return dict(Counter(victim.type.name for victim in victims if victim and view.hostile(unit, victim)))
