"""The board that must grant each rank that a commando's points have earned."""

from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.model.force import Force, Member
from game.rules.characters.ranks import rank_number

MISSIONS_BETWEEN_REVIEWS = 2


def review_after_mission(force: Force, member: Member, *, won: bool, lost: bool) -> None:
    """Enters a mission in a commando's conduct, and holds a board if one is due."""
    if won:
        member.failures = 0
    elif lost:
        member.failures += 1
    member.review_in = max(0, member.review_in - 1)
    if not member.review_in and member.status == "serving":
        hold_board(force, member)


def hold_board(force: Force, member: Member) -> None:
    """Grants the next rank if it has been earned, unless the commando has failed too often of late."""
    book = handbook()
    if rank_number(book, member.character) <= member.rank:
        return
    rank = book.ranks[member.rank + 1].name
    if member.failures >= war_figures().force.failures_to_refuse:
        member.review_in = MISSIONS_BETWEEN_REVIEWS
        text = f"The board refused {member.name} the rank of {rank}, after {member.failures} lost missions on end."
        force.note("promotion", f"{text} It will look again in two missions.", member)
    else:
        member.rank += 1
        force.note("promotion", f"{member.name} was promoted to {rank}.", member)
