"""Says in a few words how a commando on the roster is."""

from game.campaign.force.bases import is_at_primary
from game.campaign.force.calendar import span_text
from game.campaign.force.education import days_of_study
from game.campaign.force.roster import health_of, is_badly_hurt, power_of, stock_power
from game.campaign.force.upkeep import days_of_repair
from game.draw.palette import ACCENT, ALIEN, DANGER, FAINT, HEALTH, MUTED, POWER, Colour
from game.files.handbook import handbook
from game.model.force import Force, Member
from game.rules.characters.points import points_left
from game.text.numbers import count
from game.ui.war.roster_panel import RosterCard

_ABSENCES = {"missing": ("Missing", DANGER), "thrall": ("A Thrall", ALIEN), "dead": ("Dead", FAINT)}


def status_of(force: Force, member: Member) -> tuple[str, Colour]:
    """The one thing that most needs saying about a commando, and its colour."""
    if member.status != "serving":
        return _ABSENCES[member.status]
    if member.wear.shut_down:
        return "Shut down", DANGER
    if is_at_primary(force, member):
        if days := days_of_repair(force, member):
            return f"Repair, {count(days, 'day')}", POWER
        if member.courses:
            return f"Study, {count(days_of_study(force, member), 'day')}", ACCENT
        return "Ready", HEALTH
    if member.id not in force.squad:
        return "Going home", MUTED
    if member.character.ip == 0:
        return "Down", DANGER
    if is_badly_hurt(member):
        return "Badly hurt", DANGER
    return "In the field", MUTED


def whereabouts(force: Force, member: Member) -> str:
    """Where a commando is, as a sentence."""
    if member.status != "serving":
        return f"{_ABSENCES[member.status][0]}."
    if force.primary and is_at_primary(force, member):
        return f"At {force.primary.name}."
    if member.id in force.squad:
        return "With the squad."
    return f"Back at the Primary in {span_text(max(0, member.back_at - force.time))}."


def card_of(force: Force, member: Member) -> RosterCard:
    """A commando's card, with its unspent points as the badge."""
    status, colour = status_of(force, member)
    is_serving = member.status == "serving"
    unspent = points_left(handbook(), member.character)
    return RosterCard(
        member.character,
        status,
        colour,
        health_of(member),
        power_of(member) / stock_power(),
        absent=not is_serving,
        badge=f"+{unspent}" if unspent > 0 and is_serving else "",
    )
