"""Runs a war's time: alerts run out, bursts begin, towns pay, and the war ends."""

from game.campaign.force.bases import benefit, is_at_primary
from game.campaign.force.calendar import TURNS_A_DAY
from game.campaign.force.dice import dice_for
from game.campaign.force.upkeep import pass_time
from game.campaign.war.alerts import begin_burst
from game.campaign.war.consequences import carry_out_threat
from game.campaign.war.country import slowest_march
from game.campaign.war.trips import send_home
from game.files.war_figures import war_figures
from game.model.force import Force, Soldier
from game.model.war import LARGEST_SQUAD, Alert, Ending, War

ENDINGS: dict[Ending, str] = {
    "won": "The ship is destroyed, and the war is won.",
    "no_base": "No base is left to serve as Primary. The war is lost.",
    "no_commandos": "No commando is left to fight. The war is lost.",
}
_TOWNS_A_SOLDIER = 4
"""At each burst, so many free towns send one soldier."""


def advance(war: War, turns: int) -> None:
    """Moves the clock on, doing all that falls due. It stops short only if the war ends."""
    force = war.force
    end = force.time + turns
    while force.time < end and not war.ending:
        pass_time(force, max(0, min(end, _next_event(war)) - force.time))
        for alert in list(war.alerts):
            if alert.deadline is not None and alert.deadline < force.time:
                war.alerts.remove(alert)
                carry_out_threat(war, alert)
        check_for_end(war)
        if war.next_burst <= force.time and not war.ending:
            _collect_from_towns(war)
            begin_burst(war)


def wait(war: War) -> None:
    """Sends the squad home, and lets time run until something needs the player.

    That is a burst, the last moment to set out on a rescue or a defence, or a squad being repaired for an open mission.
    """
    force = war.force
    send_home(war, force.squad)
    stops = [war.next_burst, *(_last_call(war, alert) for alert in war.alerts if alert.kind in ("rescue", "defence"))]
    end = min((stop for stop in stops if stop > force.time), default=force.time + 1)
    was_fit = _squad_is_fit(force)
    while force.time < end and not war.ending:
        advance(war, min(end - force.time, TURNS_A_DAY - force.time % TURNS_A_DAY))
        if not was_fit and _squad_is_fit(force) and any(alert.kind != "raid" for alert in war.alerts):
            return


def check_for_end(war: War) -> None:
    """Ends the war if it has been won or lost. A mission that is underway is fought first."""
    if war.ending or war.underway:
        return
    if not war.active_hives:
        war.ending = "won"
    elif war.force.primary is None:
        war.ending = "no_base"
    elif not war.force.serving:
        war.ending = "no_commandos"
    if war.ending:
        war.alerts = []
        war.force.note("war", ENDINGS[war.ending])


def income(war: War) -> int:
    """The credits that the free towns pay at each burst."""
    free_towns = len([town for town in war.towns if not town.lost])
    return free_towns * war_figures().aliens.town_credits * (100 + benefit(war.force, "income_percent")) // 100


def add_soldiers(force: Force, number: int) -> None:
    """Adds soldiers with unused names, as far as there is room."""
    figures = war_figures()
    names = [name for name in figures.force.soldier_names if all(each.name != name for each in force.soldiers)]
    number = max(0, min(number, figures.aliens.most_soldiers - len(force.soldiers)))
    force.soldiers += map(Soldier, dice_for(force, f"soldiers at {force.time}").sample(names, number))


def _next_event(war: War) -> int:
    return min([war.next_burst, *(alert.deadline + 1 for alert in war.alerts if alert.deadline is not None)])


def _last_call(war: War, alert: Alert) -> int:
    """The last moment at which a squad of Speed 1 can leave the Primary for an alert."""
    return (alert.deadline or 0) - slowest_march(war, alert.at)


def _squad_is_fit(force: Force) -> bool:
    whole = [member for member in force.serving if member.character.ip is None and is_at_primary(force, member)]
    return len(whole) >= min(LARGEST_SQUAD, len(force.serving))


def _collect_from_towns(war: War) -> None:
    free_towns = len([town for town in war.towns if not town.lost])
    war.force.pay("From the towns", income(war))
    war.force.parts += free_towns * war_figures().aliens.town_parts
    add_soldiers(war.force, free_towns // _TOWNS_A_SOLDIER)
