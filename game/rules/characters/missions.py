"""What a finished mission means for a tour: the award, promotions, and who is lost or brought back."""

from dataclasses import replace

from components.identity import Departed
from components.vitals import Fallen
from game.model.character import Awards, Handbook
from game.model.scene import View
from game.model.tour import Debrief, Member, Result, Tour
from game.model.unit import Unit
from game.rules.characters.building import awarded
from game.rules.characters.figures import rank_of

RESCUE_ZONE = "commandos"


def member_id(number: int) -> str:
    """The unit type id of the squad's member at index `number`."""
    return f"squad_{number + 1}"


def settled(book: Handbook, tour: Tour, end: View, side: str) -> Tour:
    """The tour after the mission that was underway. `end` is the GM's view of the finished battle."""
    assert tour.underway and end.outcome
    winners = end.outcome.winners
    result: Result = "won" if end.settings.team_of(side) in winners else "lost" if winners else "drawn"
    by_type = {unit.identity.type: unit for unit in end.units.values()}
    units = [by_type.get(member_id(number)) for number in range(len(tour.squad))]
    sent = [unit for member, unit in zip(tour.squad, units, strict=True) if unit and not member.missing]
    debrief = Debrief(tour.underway, result, _award(book.awards, end, side, result, sent))
    squad = tuple(
        _after(member, unit, end, debrief) if unit else member for member, unit in zip(tour.squad, units, strict=True)
    )
    news = _news(book, tour.squad, squad)
    return replace(tour, squad=squad, log=(*tour.log, replace(debrief, news=news)), underway=None)


def _award(awards: Awards, end: View, side: str, result: Result, sent: list[Unit]) -> dict[str, int]:
    won = result == "won"
    goals = zip(end.settings.objectives, end.objective_progress, strict=True)
    optional = [(goal, standing) for goal, standing in goals if goal.optional and goal.side == side]
    unmet = any(each.state == "failed" if goal.kind == "casualties" else each.state != "met" for goal, each in optional)
    spotless = not unmet and not any(unit.type.civilian and unit.dead for unit in end.units.values())
    earned = {
        "Took part": awards.took_part,
        "Drew": awards.drew * (result == "drawn"),
        "Won": awards.won * won,
        "Nobody down": awards.nobody_down * (won and not any(Fallen in unit for unit in sent)),
        "No civilian or side task lost": awards.spotless * (won and spotless),
    }
    return {reason: points for reason, points in earned.items() if points}


def _after(member: Member, unit: Unit, end: View, debrief: Debrief) -> Member:
    carrier = end.unit(unit.carrier)
    gets_away = Fallen not in unit or Departed in unit or bool(carrier and carrier.side == unit.side)
    if member.missing:
        safe = gets_away or debrief.result == "won" or unit.place in end.hexes_of(RESCUE_ZONE)
        return replace(member, missing=not safe)
    character = awarded(member.character, debrief.points * member.character.method.scale)
    return Member(character, missing=debrief.result == "lost" and not gets_away)


def _news(book: Handbook, before: tuple[Member, ...], after: tuple[Member, ...]) -> tuple[str, ...]:
    names: dict[str, list[str]] = {}
    for was, now in zip(before, after, strict=True):
        if was.missing != now.missing:
            names.setdefault("Left on the field" if now.missing else "Brought back", []).append(now.character.name)
        if (rank := rank_of(book, now.character)) != rank_of(book, was.character):
            names.setdefault(f"Promoted to {rank.name}", []).append(now.character.name)
    return tuple(f"{what}: {', '.join(who)}." for what, who in names.items())
