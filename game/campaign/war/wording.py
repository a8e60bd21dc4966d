"""Words for a war's screens: an alert's enemy, reward and odds, and the epilogues."""

from game.base.quick_dataclass import dataclass
from game.campaign.force.calendar import day_of
from game.campaign.force.roster import can_walk
from game.campaign.war.spoils import next_lead_phrase, spoils_of, spoils_phrases
from game.campaign.war.waiting import LEAST_ODDS_WITH_HOPE
from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.model.force import Member
from game.model.service import kills_by_type
from game.model.war import Alert, War
from game.text.lists import joined_with_and
from game.text.numbers import count

_ODDS_WORDS = ((1.5, "Safe"), (1.1, "Good"), (0.85, "Fair"), (LEAST_ODDS_WITH_HOPE, "Poor"), (0, "Hopeless"))
_TIMES = "\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}"
_AFTER_A_VICTORY = (
    "The next squad has a good teacher.",
    "{name} keeps watch at the crater, in case anything stirs.",
    "{name} handed in the battery, and has not fired a shot since.",
    "The Force gave {name} a desk, which is seldom sat at.",
    "{name} wrote it all down, and few believe it.",
    "Every year, {name} calls the old squad together.",
)
_AFTER_A_DEFEAT = (
    "Last seen walking inland, with whoever could still follow.",
    "{name} held the quay until the last boat had sailed.",
    "{name} took to the hills, and the aliens still lose patrols there.",
    "{name} carried the Force's records over the border, for those who fight next.",
    "A voice like {name}'s is still heard on the old frequency.",
    "{name} went back towards the ship alone, with a full battery.",
)
"""Each of these lists has a sentence for every place on the roster."""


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
    names = [
        units[id].name if number == 1 else f"{number}{_TIMES}{units[id].name}" for id, number in alert.enemy.items()
    ]
    names += [f"{war.force.member(id).name}, now a Thrall" for id in alert.thralls]
    return ", ".join(names) or "Unknown"


def reward_text(war: War, alert: Alert) -> str:
    """All that winning would bring, but for points."""
    reward = alert.reward
    captives = joined_with_and([war.force.member(id).name for id in alert.captives])
    parts = [f"{captives} back"] if captives else []
    if alert.kind == "assault":
        hive = war.hive(alert.hive)
        breed = handbook().game_data.units[hive.breeds].name
        parts.append("victory" if hive.ship else f"no new {breed}s")
    parts += spoils_phrases(spoils_of(war, alert))
    if reward.post:
        parts.append(f"a new {war_figures().posts[reward.post].name}")
    if reward.recruit:
        parts.append("a recruit")
    if alert.hive and alert.kind != "assault":
        parts.append(next_lead_phrase(war.hive(alert.hive)))
    text = joined_with_and(parts) if parts else "points only"
    return f"{text[0].upper()}{text[1:]}."


def odds_text(odds: float) -> str:
    """One word for a trip's odds."""
    return next(word for least, word in _ODDS_WORDS if odds >= least)


def epilogues(war: War) -> list[Epilogue]:
    """An epilogue for everyone who served. No two survivors have the same last sentence."""
    ranks = handbook().ranks
    written = []
    used_fates = set()
    for member in war.force.roster:
        fates = _fates(war, member)
        fate = next((each for each in fates if each not in used_fates), fates[0])
        used_fates.add(fate)
        text = f"{_deeds(war, member)} {fate.replace('{name}', member.name)}"
        written.append(Epilogue(member, f"{ranks[member.rank].name} {member.name}", text))
    return written


def _deeds(war: War, member: Member) -> str:
    battles = [report for report in war.log if member.id in report.squad]
    if not battles:
        return f"{member.name} never left the base."
    wins = len([report for report in battles if report.result == "won"])
    text = f"{member.name} fought in {count(len(battles), 'battle')} and won {wins}"
    kills = kills_by_type(member.character.service[-len(battles) :])
    if kills:
        text += f", felling {sum(number for _, number in kills)} of the enemy"
    places_won = [report.at for report in battles if report.result == "won"]
    destroyed = {hive.at: hive.name for hive in war.hives if hive.destroyed}
    hives = [destroyed[at] for at in dict.fromkeys(places_won) if at in destroyed]
    return f"{text}, and was there at the end of {joined_with_and(hives)}." if hives else f"{text}."


def _fates(war: War, member: Member) -> list[str]:
    """The last sentences that would suit a commando, the most fitting first, with "{name}" for its name."""
    about = [entry for entry in war.force.chronicle if member.id in entry.members]
    won = war.ending == "won"
    if member.status == "dead":
        place = "the wall at the Primary" if won else "a wall that nobody is left to read"
        return [f"The end came on day {day_of(about[-1].time) if about else 1}. The name is on {place}."]
    if member.status == "thrall":
        return ["The yoke went dead with the ship." if won else "Somewhere the yoke still drives that body."]
    if member.status == "missing":
        return ["The search parties are still out." if won else "Nobody was left to answer the distress signal."]
    was_rescued = any(entry.text.endswith("brought back.") for entry in about)
    free_towns = [town.name for town in war.towns if not town.lost]
    fates = []
    if won:
        if was_rescued:
            fates.append("Once left for lost, {name} now leads the search for the missing of other wars.")
        if len(member.character.augments) > 1:
            fates.append("More machine than before, {name} signed on for another tour.")
        fates += [f"Home is now {town}, which stayed free." for town in free_towns[:1]]
        fates += [f"{{name}} stayed on to rebuild {town.name}." for town in war.towns if town.lost][:1]
        return [*fates, *_AFTER_A_VICTORY]
    if not can_walk(member):
        fates.append("Too broken to walk, {name} was carried out on the last truck.")
    if was_rescued:
        fates.append("Once rescued, {name} would not leave while anyone was still missing.")
    fates += [f"{{name}} still holds the road into {town}." for town in free_towns[:1]]
    return [*fates, *_AFTER_A_DEFEAT]
