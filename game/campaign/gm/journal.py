"""A campaign's journal, which has a part for each evening of play."""

from datetime import date, datetime, timedelta

from game.base.faults import BadInputError, Fault
from game.model.campaign import Campaign, Evening
from game.model.force import Entry

_EVENING_ENDS_AT = timedelta(hours=6)
"""Play that runs past midnight belongs to the evening before."""


def tonight() -> date:
    """The date of the evening that is being played."""
    return (datetime.now() - _EVENING_ENDS_AT).date()


def file_entries(campaign: Campaign) -> None:
    """Moves what the Force has noted into tonight's part of the journal."""
    if not campaign.force.chronicle:
        return
    if not campaign.evenings or campaign.evenings[-1].date != tonight():
        begin_evening(campaign)
    campaign.evenings[-1].entries += campaign.force.chronicle
    campaign.force.chronicle = []


def begin_evening(campaign: Campaign) -> None:
    """Begins a new part of the journal."""
    campaign.evenings.append(Evening(tonight()))


def evening_title(number: int, evening: Evening) -> str:
    """A heading such as "Evening 3: 9 May 2027"."""
    return f"Evening {number}: {evening.date.day} {evening.date:%B %Y}"


def rewrite(campaign: Campaign, number: int, index: int, entry: Entry, text: str) -> None:
    """Gives other words to the entry at `index` in the evening that counts as `number`. With none, it is removed."""
    entries = campaign.evenings[number - 1].entries if number <= len(campaign.evenings) else []
    if entries[index : index + 1] != [entry]:
        raise BadInputError(Fault("", "That entry", "has been changed in another window", "Open it again."))
    if text:
        entries[index] = Entry(entry.time, entry.kind, text, entry.members, entry.at)
    else:
        del entries[index]
