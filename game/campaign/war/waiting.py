"""The player's wait, which passes over the stops at which there would be nothing to choose."""

from game.campaign.war.alerts import threatens_primary
from game.campaign.war.clock import wait
from game.campaign.war.orders import suggested_squad
from game.campaign.war.trips import plan_trip
from game.model.war import Alert, War

LEAST_ODDS_WITH_HOPE = 0.6


def wait_for_a_choice(war: War) -> None:
    """Lets time run until new alerts come, or until it stops for one that is not hopeless."""
    bursts = war.bursts
    wait(war)
    while not war.ending and war.bursts == bursts and all(is_hopeless(war, alert) for alert in war.alerts):
        wait(war)


def is_hopeless(war: War, alert: Alert) -> bool:
    """True if no squad can reach an alert with any hope of winning. The Primary is worth defending at any odds."""
    squad = suggested_squad(war, alert)
    least_odds = 0 if threatens_primary(war, alert) else LEAST_ODDS_WITH_HOPE
    trips = (plan_trip(war, alert, squad, via_base) for via_base in (False, True))
    return all(trip.refusal or trip.odds < least_odds for trip in trips)
