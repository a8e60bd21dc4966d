"""Applies a finished mission to a tour: the award, promotions, and who is left on the field or brought back."""

from dataclasses import replace

from components.identity import Departed
from components.vitals import Fallen
from game.model.character import Awards, Handbook
from game.model.scene import View
from game.model.tour import MissionReport, MissionResult, SquadMember, Tour
from game.model.unit import Unit
from game.rules.characters.building import with_points_awarded
from game.rules.characters.ranks import rank_of

RESCUE_ZONE = "commandos"
"""The zone to which a rescue mission must bring the missing."""


def member_type_id(index: int) -> str:
    """The id of the unit type that the squad member at `index` has in a mission's battle."""
    return f"squad_{index + 1}"


def tour_after_mission(book: Handbook, tour: Tour, final_view: View, side: str) -> Tour:
    """A copy of `tour` with the result of the mission that was underway.

    `final_view` is the GM's view of the finished battle, and `side` is the squad's side.
    """
    assert tour.underway
    assert final_view.outcome
    result = result_for(side, final_view.outcome.winners)
    units_by_type = {unit.identity.type: unit for unit in final_view.units.values()}
    members_and_units = [(member, units_by_type.get(member_type_id(index))) for index, member in enumerate(tour.squad)]
    units_sent = [unit for member, unit in members_and_units if unit and not member.missing]
    report = MissionReport(tour.underway, result, _award(book.awards, final_view, side, result, units_sent))
    squad = tuple(_member_after_mission(member, unit, final_view, report) for member, unit in members_and_units)
    report = replace(report, news=_squad_news(book, tour.squad, squad))
    return replace(tour, squad=squad, log=(*tour.log, report), underway=None)


def result_for(side: str, winners: tuple[str, ...]) -> MissionResult:
    """How a finished battle went for a side, given the sides that won it."""
    if side in winners:
        return "won"
    return "lost" if winners else "drawn"


def _award(
    awards: Awards, final_view: View, side: str, result: MissionResult, units_sent: list[Unit]
) -> dict[str, int]:
    """The Basic points that the mission earns, by reason."""
    earned = {"Took part": awards.took_part}
    if result == "drawn":
        earned["Drew"] = awards.drew
    if result == "won":
        earned["Won"] = awards.won
        if not any(Fallen in unit for unit in units_sent):
            earned["Nobody down"] = awards.nobody_down
        civilian_died = any(unit.type.civilian and unit.dead for unit in final_view.units.values())
        if not civilian_died and not _missed_optional_objective(final_view, side):
            earned["No civilian or side task lost"] = awards.spotless
    return {reason: points for reason, points in earned.items() if points}


def _missed_optional_objective(final_view: View, side: str) -> bool:
    """True if one of the side's optional objectives was not met. A limit on casualties is met unless it has failed."""
    for objective, progress in zip(final_view.settings.objectives, final_view.objective_progress, strict=True):
        if objective.optional and objective.side == side:
            missed = progress.state == "failed" if objective.kind == "casualties" else progress.state != "met"
            if missed:
                return True
    return False


def _member_after_mission(
    member: SquadMember, unit: Unit | None, final_view: View, report: MissionReport
) -> SquadMember:
    """The member with its points awarded and `missing` brought up to date. `unit` is None if it took no part."""
    if unit is None:
        return member
    carrier = final_view.unit(unit.carrier)
    carried_by_friend = carrier is not None and carrier.side == unit.side
    got_away = Fallen not in unit or Departed in unit or carried_by_friend
    if member.missing:
        rescued = got_away or report.result == "won" or unit.place in final_view.hexes_of(RESCUE_ZONE)
        return replace(member, missing=not rescued)
    character = with_points_awarded(member.character, report.points * member.character.method.scale)
    return SquadMember(character, missing=report.result == "lost" and not got_away)


def _squad_news(book: Handbook, before: tuple[SquadMember, ...], after: tuple[SquadMember, ...]) -> tuple[str, ...]:
    """Sentences that say who was left on the field, brought back or promoted."""
    names_by_event: dict[str, list[str]] = {}
    for old, new in zip(before, after, strict=True):
        name = new.character.name
        if old.missing != new.missing:
            event = "Left on the field" if new.missing else "Brought back"
            names_by_event.setdefault(event, []).append(name)
        rank = rank_of(book, new.character)
        if rank != rank_of(book, old.character):
            names_by_event.setdefault(f"Promoted to {rank.name}", []).append(name)
    return tuple(f"{event}: {', '.join(names)}." for event, names in names_by_event.items())
