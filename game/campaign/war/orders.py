"""The player's choices in a war that need more than the Force: sending a squad, and making a discovery."""

from collections.abc import Sequence
from itertools import combinations

from game.base.faults import BadInputError, Fault
from game.campaign.force.bases import benefit, is_supplied_at
from game.campaign.force.roster import can_walk, is_badly_hurt, power_of
from game.campaign.force.travel import refresh, tire
from game.campaign.war.alerts import threatens_primary, update_assaults
from game.campaign.war.clock import advance
from game.campaign.war.enemy import ENOUGH_POWER, worth_of
from game.campaign.war.trips import plan_trip, send_home
from game.files.war_figures import war_figures
from game.model.war import LARGEST_SQUAD, SMALLEST_SQUAD, Alert, War


def send_squad(war: War, alert: Alert, member_ids: Sequence[int], via_base: bool = False) -> None:
    """Marches a squad to an alert, while the war goes on. The mission is then underway."""
    force = war.force
    trip = plan_trip(war, alert, member_ids, via_base)
    if trip.refusal:
        raise BadInputError(Fault("", alert.mission.title, "cannot be answered so", trip.refusal))
    send_home(war, [id for id in force.squad if id not in member_ids])
    war.alerts.remove(alert)
    war.underway = alert
    force.squad = list(dict.fromkeys(member_ids))
    force.squad_at = None
    advance(war, trip.arrival - force.time)
    force.squad_at = alert.at
    for march in trip.marches:
        members = [force.member(id) for id in march.members]
        if march.rested:
            for member in members:
                refresh(member)
        tire(force, members, march.walking)
    if is_supplied_at(force, alert.at):
        for id in force.squad:
            refresh(force.member(id))


def suggested_squad(war: War, alert: Alert) -> list[int]:
    """The ids of the strongest squad that can reach an alert in time or, if none can, of the strongest.

    It has as few of the badly hurt as it can, unless the Primary is at stake.
    """
    worths = {}
    for member in filter(can_walk, war.force.roster):
        power = power_of(member) if member.id in war.force.squad else ENOUGH_POWER
        worths[member.id] = worth_of(war, member, power)
    sizes = {min(size, len(worths)) for size in (LARGEST_SQUAD, SMALLEST_SQUAD)}
    squads = [list(squad) for size in sorted(sizes) for squad in combinations(worths, size)]
    squads.sort(key=lambda squad: -sum(worths[id] for id in squad))
    if not threatens_primary(war, alert):
        badly_hurt = {member.id for member in war.force.serving if is_badly_hurt(member)}
        squads.sort(key=lambda squad: len(badly_hurt.intersection(squad)))
    return next((squad for squad in squads if not plan_trip(war, alert, squad).refusal), squads[0])


def discovery_refusal(war: War, discovery: str) -> str:
    """Why a discovery cannot be made, or "" if it can."""
    samples = war_figures().discoveries[discovery].samples
    if discovery in war.force.discoveries:
        return "It has been made."
    if not benefit(war.force, "discoveries"):
        return "There is no Xenospecialist."
    return f"It takes {samples} samples." if war.samples < samples else ""


def discover(war: War, discovery: str) -> None:
    """Spends samples on a discovery."""
    details = war_figures().discoveries[discovery]
    if refusal := discovery_refusal(war, discovery):
        raise BadInputError(Fault("", details.name, "cannot be discovered", refusal))
    war.samples -= details.samples
    war.force.discoveries.append(discovery)
    war.force.note("gain", f"The Xenospecialist made a discovery: {details.name}. {details.text}")
    update_assaults(war)
