"""The ploys that some discoveries open. Each spends samples on one alert, or on the squad that would answer it."""

from collections.abc import Sequence

from game.base.faults import BadInputError, Fault
from game.campaign.force.roster import damage_of, set_vitals
from game.campaign.war.alerts import update_assaults
from game.campaign.war.enemy import strength_now, with_enemy
from game.files.war_figures import war_figures
from game.model.war import Alert, PloyName, War
from game.text.numbers import count


def known_ploys(war: War) -> list[PloyName]:
    """The ploys whose discoveries have been made."""
    return [name for name, ploy in war_figures().ploys.items() if ploy.needs in war.force.discoveries]


def ploy_refusal(war: War, name: PloyName, alert: Alert, squad: Sequence[int]) -> str:
    """Why a ploy cannot be used for an alert and the ids of its squad, or "" if it can."""
    ploy = war_figures().ploys[name]
    if name not in known_ploys(war):
        return f"It takes the discovery of {war_figures().discoveries[ploy.needs].name}."
    if name in alert.ploys:
        return "It has been used for this alert."
    if name == "decoy" and alert.deadline is None:
        return "This alert has no deadline."
    if name == "lure" and alert.mission.scenario:
        return "These aliens will not be drawn off."
    if name == "patch" and not any(damage_of(war.force.member(id)) for id in squad):
        return "Nobody who is going is damaged."
    return f"It takes {count(ploy.samples, 'sample')}." if war.samples < ploy.samples else ""


def use_ploy(war: War, name: PloyName, alert_id: int, squad: Sequence[int]) -> None:
    """Spends samples on a ploy."""
    alert = war.alert(alert_id)
    ploy = war_figures().ploys[name]
    if refusal := ploy_refusal(war, name, alert, squad):
        raise BadInputError(Fault("", ploy.name, "cannot be used", refusal))
    war.samples -= ploy.samples
    alert.ploys.append(name)
    if name == "decoy":
        assert alert.deadline is not None
        alert.deadline += ploy.amount
    elif name == "patch":
        for member in map(war.force.member, squad):
            if member.character.ip is not None:
                set_vitals(member, member.character.ip + ploy.amount, member.character.pu)
    elif alert.kind == "assault":
        update_assaults(war)
    else:
        war.alerts[war.alerts.index(alert)] = with_enemy(war, alert, alert.strength / strength_now(war, 1))
    war.force.note("gain", f"A {ploy.name.lower()} was used for {alert.mission.title}.", at=alert.at)
