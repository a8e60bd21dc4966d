"""Finds the mistakes in a stored Force that its types cannot, for a war's file and for a campaign's."""

from collections.abc import Collection, Iterable, Iterator

from game.base.faults import BadInputError, Fault, suggest
from game.files.commando_format import character_from, commando_table
from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.model.character import Character
from game.model.force import Force


def raise_any(faults: Iterable[Fault]) -> None:
    """Raises some faults together, if there are any."""
    if found := list(faults):
        raise BadInputError(*found)


def checked_character(character: Character, place: str) -> Character:
    """A character that has been checked as a commando's file is."""
    return character_from(commando_table(character), place)


def unknown_names(file: str, place: str, names: Iterable[object], known: Collection[object]) -> Iterator[Fault]:
    """A fault for each name that is not among the `known`."""
    for name in names:
        if name not in known:
            fix = suggest(str(name), [str(each) for each in known])
            yield Fault(file, place, f'"{str(name)[:60]}" is unknown', fix)


def force_faults(force: Force, file: str) -> Iterator[Fault]:
    """A fault for each id in a Force that is repeated, or that names nothing."""
    book = handbook()
    if len({member.id for member in force.roster}) < len(force.roster):
        yield Fault(file, "force.roster", "has an id twice", "Give each commando an id of its own.")
    yield from unknown_names(file, "force.squad", force.squad, [member.id for member in force.serving])
    yield from unknown_names(file, "force.staff", force.staff, war_figures().posts)
    yield from unknown_names(file, "force.discoveries", force.discoveries, war_figures().discoveries)
    for number, member in enumerate(force.roster, 1):
        place = f"force.roster[{number}]"
        yield from unknown_names(file, f"{place}.rank", [member.rank], range(len(book.ranks)))
        yield from unknown_names(file, f"{place}.lost_gear", member.lost_gear, book.equipment)
        yield from unknown_names(file, f"{place}.experience", member.experience, book.skills)
        bursts = [find.type.bursts for find in member.finds if find.type.bursts]
        yield from unknown_names(file, f"{place}.finds", bursts, book.game_data.weapons)
        yield from unknown_names(file, f"{place}.courses", [course.skill for course in member.courses], book.skills)
