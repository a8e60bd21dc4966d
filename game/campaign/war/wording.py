"""Words for a war's screens: an alert's enemy, reward and odds, and the epilogues."""

from dataclasses import dataclass

from game.campaign.force.calendar import day_of
from game.campaign.war.alerts import leads_needed
from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.model.force import Member
from game.model.service import kills_by_type
from game.model.war import Alert, War
from game.text.lists import joined_with_and
from game.text.numbers import count

_ODDS_WORDS = ((1.5, "Safe"), (1.1, "Good"), (0.85, "Fair"), (0.6, "Poor"), (0, "Hopeless"))


@dataclass(frozen=True)
class Epilogue:
    """The last word on one commando."""

    member: Member
    title: str
    """Its rank and name."""
    text: str


def enemy_text(war: War, alert: Alert) -> str:
    """The known enemy, such as "2 × Trooper, Warden"."""
    units = handbook().game_data.units
    names = [units[id].name if number == 1 else f"{number} × {units[id].name}" for id, number in alert.enemy.items()]
    names += [f"{war.force.member(id).name}, now a Thrall" for id in alert.thralls]
    return ", ".join(names) or "Unknown"


def reward_text(war: War, alert: Alert) -> str:
    """All that winning would bring, but for points."""
    reward = alert.reward
    parts = [f"{war.force.member(id).name} back" for id in alert.captives]
    if alert.kind == "assault":
        hive = war.hive(alert.hive)
        breed = handbook().game_data.units[hive.breeds].name
        parts.append("victory" if hive.ship else f"the end of the hive and of its {breed}s")
    if reward.credits:
        parts.append(f"{reward.credits:,} credits")
    if reward.parts:
        parts.append(f"{reward.parts} spare parts")
    if reward.samples:
        parts.append(f"{reward.samples} samples")
    if reward.post:
        parts.append(f"a new {war_figures().posts[reward.post].name}")
    if reward.recruit:
        parts.append("a recruit")
    if alert.hive and alert.kind != "assault":
        hive = war.hive(alert.hive)
        is_open = hive.leads >= leads_needed(hive)
        lead = f"lead {hive.leads + 1} of {leads_needed(hive)} on"
        parts.append(f"{'a weaker guard at' if is_open else lead} {hive.name}")
    text = joined_with_and(parts) if parts else "points only"
    return f"{text[0].upper()}{text[1:]}."


def odds_text(odds: float) -> str:
    """One word for a trip's odds."""
    return next(word for least, word in _ODDS_WORDS if odds >= least)


def epilogues(war: War) -> list[Epilogue]:
    """An epilogue for everyone who served."""
    ranks = handbook().ranks
    return [
        Epilogue(member, f"{ranks[member.rank].name} {member.name}", f"{_deeds(war, member)} {_fate(war, member)}")
        for member in war.force.roster
    ]


def _deeds(war: War, member: Member) -> str:
    battles = [report for report in war.log if member.id in report.squad]
    if not battles:
        return f"{member.name} never left the base."
    wins = len([report for report in battles if report.result == "won"])
    text = f"{member.name} fought in {count(len(battles), 'battle')} and won {wins}"
    kills = kills_by_type(member.character.service[-len(battles) :])
    if kills:
        text += f", felling {sum(number for _, number in kills)} of the enemy"
    hives = [hive.name for hive in war.hives if any(each.at == hive.at and each.result == "won" for each in battles)]
    return f"{text}, and was there at the end of {joined_with_and(hives)}." if hives else f"{text}."


def _fate(war: War, member: Member) -> str:
    about = [entry for entry in war.force.chronicle if member.id in entry.members]
    won = war.ending == "won"
    if member.status == "dead":
        place = "the wall at the Primary" if won else "a wall that nobody is left to read"
        return f"The end came on day {day_of(about[-1].time) if about else 1}. The name is on {place}."
    if member.status == "thrall":
        return "The yoke went dead with the ship." if won else "Somewhere the yoke still drives that body."
    if member.status == "missing":
        return "The search parties are still out." if won else "Nobody was left to answer the distress signal."
    if not won:
        return "Last seen walking inland, with whoever could still follow."
    if any(entry.text.endswith("brought back.") for entry in about):
        return f"Once left for lost, {member.name} now leads the search for the missing of other wars."
    town = next((town.name for town in war.towns[member.id :] if not town.lost), "")
    if len(member.character.augments) > 1:
        return f"More machine than before, {member.name} signed on for another tour."
    return f"Home is now {town}, which stayed free." if town else "The next squad has a good teacher."
