"""Plans how some commandos would reach an alert, each from where it is."""

from collections.abc import Sequence

from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass
from game.campaign.force.bases import is_supplied_at, supply_bases
from game.campaign.force.calendar import span_text
from game.campaign.force.roster import can_walk, power_of, stock_power
from game.campaign.force.travel import march_turns, power_for, slowest_speed, walking_turns
from game.campaign.war.country import cost_between, home_of, route_between
from game.campaign.war.enemy import odds_of
from game.files.war_figures import war_figures
from game.model.force import Base, Member
from game.model.war import LARGEST_SQUAD, SMALLEST_SQUAD, Alert, War


@dataclass(frozen=True)
class March:
    """Some commandos' way from one hex to another."""

    members: tuple[int, ...]
    route: tuple[Hex, ...]
    """Every hex, from the one in which it starts."""
    walking: int
    """The Travel Turns on the move, without camps."""
    arrival: int
    power: int
    """The least PU that any of them has on arriving."""
    rested: bool
    """True if they set out from a base, with fresh batteries."""


@dataclass(frozen=True)
class Trip:
    """A squad's whole way to an alert. Those in the field and those at the Primary march apart, and meet."""

    marches: tuple[March, ...] = ()
    arrival: int = 0
    power: int = 0
    """The least PU that any of the squad has when the battle begins."""
    odds: float = 0
    """The squad's worth then, over the mission's strength."""
    stop: Base | None = None
    """The base at which it sleeps and recharges on the way, if any."""
    refusal: str = ""
    """Why it cannot be made, if it cannot."""


def plan_trip(war: War, alert: Alert, member_ids: Sequence[int], via_base: bool = False) -> Trip:
    """The quickest trip or, `via_base`, the one that stops at the base nearest to the alert."""
    members = [war.force.member(id) for id in dict.fromkeys(member_ids)]
    if not members or not all(map(can_walk, members)):
        return Trip(refusal=_squad_refusal(war, members))
    stop = None
    if via_base:
        stop = min(supply_bases(war.force), key=lambda base: cost_between(war, base.at or alert.at, alert.at))
    meeting = (stop and stop.at) or alert.at
    marches = _marches_to(war, members, meeting)
    arrival = max(march.arrival for march in marches)
    power = min(march.power for march in marches)
    if stop:
        last = _march(war, members, meeting, alert.at, arrival + war_figures().force.base_stop_turns, rested=True)
        marches.append(last)
        arrival = last.arrival
        power = last.power
    if is_supplied_at(war.force, alert.at):
        power = stock_power()
    refusal = _squad_refusal(war, members)
    if not refusal and alert.deadline is not None and arrival > alert.deadline:
        refusal = f"They would arrive {span_text(arrival - alert.deadline)} too late."
    return Trip(tuple(marches), arrival, power, odds_of(war, alert, members, power), stop, refusal)


def send_home(war: War, member_ids: Sequence[int]) -> None:
    """Takes commandos out of the squad, to make their own way to the Primary."""
    force = war.force
    members = [member for member in force.serving if member.id in member_ids and member.id in force.squad]
    if members and force.squad_at:
        arrival = _march(war, members, force.squad_at, home_of(war), force.time, rested=False).arrival
        for member in members:
            member.back_at = arrival
    force.squad = [id for id in force.squad if id not in member_ids]
    if not force.squad:
        force.squad_at = home_of(war)


def _squad_refusal(war: War, members: Sequence[Member]) -> str:
    for member in members:
        if not can_walk(member):
            return f"{member.name} is in no state to go."
    able = len([member for member in war.force.roster if can_walk(member)])
    if not able:
        return "Nobody can walk."
    if not members:
        return "Choose who goes."
    if len(members) > LARGEST_SQUAD:
        return f"At most {LARGEST_SQUAD} can go."
    if len(members) < min(SMALLEST_SQUAD, able):
        return f"At least {min(SMALLEST_SQUAD, able)} must go."
    return ""


def _marches_to(war: War, members: Sequence[Member], to: Hex) -> list[March]:
    force = war.force
    marches = []
    if in_field := [member for member in members if member.id in force.squad]:
        marches.append(_march(war, in_field, force.squad_at or home_of(war), to, force.time, rested=False))
    if at_home := [member for member in members if member.id not in force.squad]:
        leaving = max(force.time, *(member.back_at for member in at_home))
        marches.append(_march(war, at_home, home_of(war), to, leaving, rested=True))
    return marches


def _march(war: War, members: Sequence[Member], start: Hex, end: Hex, leaving: int, *, rested: bool) -> March:
    walking = walking_turns(cost_between(war, start, end), slowest_speed(members))
    awake = 0 if rested else max(member.turns_awake for member in members)
    power = stock_power() if rested else min(map(power_of, members))
    return March(
        members=tuple(member.id for member in members),
        route=(start, *route_between(war, start, end)),
        walking=walking,
        arrival=leaving + march_turns(members, walking, awake),
        power=max(0, power - power_for(war.force, walking)),
        rested=rested,
    )
