"""What the aliens do when an alert is left or lost, and the words that say so beforehand."""

from dataclasses import replace

from game.base.hexes import distance
from game.campaign.force.bases import lose_base
from game.campaign.force.dice import dice_for
from game.campaign.war.alerts import update_assaults
from game.campaign.war.country import home_of
from game.files.war_figures import war_figures
from game.model.force import Base, Member
from game.model.war import Alert, Hive, Town, War
from game.text.lists import joined_with_and
from game.text.numbers import count


def threat_text(war: War, alert: Alert) -> str:
    """What will happen if an alert is left or lost."""
    if alert.kind == "assault":
        return "It can wait, but its guard grows with the war. A failed assault costs a lead."
    if alert.threat == "captives":
        names = joined_with_and([war.force.member(id).name for id in alert.captives])
        return f"{names} will die, or be made to fight for the aliens."
    if not alert.hive:
        return "Nothing."
    hive = war.hive(alert.hive)
    hexes = _spread_of(war, alert)
    spreads = f"{hive.name} spreads {count(hexes, 'hex')}"
    named_first = alert.site if alert.threat in ("town", "base") else ""
    reached = [place for place in _places_in_path(war, hive, hexes) if place.id != named_first]
    if towns := [place.name for place in reached if isinstance(place, Town)]:
        spreads += f", taking {joined_with_and(towns)}"
    if bases := [place.name for place in reached if isinstance(place, Base)]:
        spreads += f", as far as {joined_with_and(bases)}"
    first = {
        "town": f"{alert.place} is lost. ",
        "base": f"{alert.place} falls. ",
        "harden": f"The guard of {hive.name} grows. ",
        "supplies": "Half of the spare parts are lost. " if war.force.parts else "",
    }
    return f"{first.get(alert.threat, '')}{spreads}."


def carry_out_threat(war: War, alert: Alert) -> None:
    """Does what an alert threatened."""
    force = war.force
    if alert.threat == "captives":
        for member in map(force.member, alert.captives):
            if member.status == "missing":
                _give_up_on(war, member)
    if alert.kind == "assault" or not alert.hive or war.hive(alert.hive).destroyed:
        return
    hive = war.hive(alert.hive)
    hexes = _spread_of(war, alert)
    hive.reach += hexes
    force.note("loss", f"The aliens had their way at {alert.place}, and {hive.name} spread.", at=alert.at)
    if alert.threat == "town":
        _lose_town(war, war.town(alert.site))
    elif alert.threat == "harden":
        hive.hardened += 1
        update_assaults(war)
    elif alert.threat == "supplies" and force.parts:
        force.note("loss", f"A convoy was lost, with {count(force.parts - force.parts // 2, 'spare part')}.")
        force.parts //= 2
    elif alert.threat == "base":
        _overrun(war, hive, alert.site)
    for town in war.towns:
        if hive.covers(town.at):
            _lose_town(war, town)


def _spread_of(war: War, alert: Alert) -> int:
    figures = war_figures()
    extra = figures.aliens.extra_spread if alert.threat in ("spread", "base") else 0
    return figures.levels[war.level].spread + extra + war.bursts // figures.aliens.bursts_to_spread_faster


def _places_in_path(war: War, hive: Hive, hexes: int) -> list[Town | Base]:
    """The free towns, and the bases that it would attack, that a hive would newly reach by spreading."""
    grown = replace(hive, reach=hive.reach + hexes)
    places: list[Town | Base] = [base for base in war.force.bases if not base.fallen and base.kind != "secondary"]
    places += [town for town in war.towns if not town.lost]
    return [place for place in places if place.at and grown.covers(place.at) and not hive.covers(place.at)]


def _lose_town(war: War, town: Town) -> None:
    if not town.lost:
        town.lost = True
        war.force.note("loss", f"{town.name} was lost.", at=town.at)


def _overrun(war: War, hive: Hive, base_id: str) -> None:
    """A base falls. With a Primary go the Secondaries that the hive has reached, but for one if it is the first."""
    force = war.force
    base = force.base(base_id)
    if base.kind == "primary":
        secondaries = [each for each in force.bases if each.kind == "secondary" and not each.fallen]
        secondaries.sort(key=lambda each: distance(hive.at, each.at or hive.at))
        if base is force.bases[0]:
            secondaries = secondaries[:-1]
        for secondary in secondaries:
            if secondary.at and hive.covers(secondary.at):
                lose_base(force, secondary)
    lose_base(force, base)
    if not force.squad:
        force.squad_at = home_of(war)


def _give_up_on(war: War, member: Member) -> None:
    dice = dice_for(war.force, f"{member.id} is taken at {war.force.time}")
    if dice.randrange(100) < war_figures().aliens.thrall_percent:
        member.status = "thrall"
        war.force.note("loss", f"No help reached {member.name}, whom the aliens have made a Thrall.", member)
    else:
        member.status = "dead"
        war.force.note("loss", f"No help reached {member.name}, who died in the aliens' hands.", member)
