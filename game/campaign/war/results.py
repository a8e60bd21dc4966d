"""Applies a finished mission to a war: what became of each commando, and what was won or lost."""

from dataclasses import replace
from statistics import mean

from game.base.hexes import distance
from game.campaign.force.bases import empty_posts
from game.campaign.force.dice import dice_for
from game.campaign.force.learning import learn
from game.campaign.force.promotion import review_after_mission
from game.campaign.force.roster import carry_vitals, enlist, set_fatigue
from game.campaign.force.ward import take_in
from game.campaign.war.alerts import leads_needed, open_rescue, update_assaults
from game.campaign.war.battle_report import BattleReport
from game.campaign.war.clock import advance, check_for_end
from game.campaign.war.consequences import carry_out_threat
from game.campaign.war.country import home_of, slowest_march
from game.campaign.war.enemy import remember_harm
from game.campaign.war.optional_rules import bring_in_next_rule
from game.campaign.war.spoils import next_lead_phrase, spoils_of, spoils_phrases
from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.model.force import Member
from game.model.war import Alert, Hive, MissionReport, War
from game.rules.characters.building import with_points_awarded
from game.rules.characters.random_builds import recruit_from
from game.text.lists import joined_with_and

_VERBS = {"won": "won", "drawn": "fought to a draw", "lost": "were beaten"}
_RECRUIT_BUILDS = 5
"""A recruit is one of the first so many ready-made builds."""


def apply_report(war: War, report: BattleReport) -> None:
    """Ends the mission that is underway, and logs it."""
    alert = war.underway
    assert alert
    force = war.force
    squad = [force.member(id) for id in force.squad]
    award = _award(report, squad)
    names = joined_with_and([member.name for member in squad])
    verb = "was beaten" if report.result == "lost" and len(squad) == 1 else _VERBS[report.result]
    force.note("battle", f"{alert.mission.title}: {names} {verb}.", *squad, at=alert.at)
    first_news = len(force.chronicle)
    war.underway = None

    for member in squad:
        if member.id in report.fates:
            _bring_out(war, member, report, sum(award.values()))
    _settle_the_lost(war, alert, report)
    _learn_by_use(war, squad, report)
    _tend_soldiers(war, alert, report)
    remember_harm(war, report.harm)
    if report.result == "won":
        _collect_reward(war, alert)
        _hurt_hive(war, alert)
    elif alert.kind == "assault":
        hive = war.hive(alert.hive)
        hive.leads = leads_needed(hive) - 1
        force.note("loss", f"{hive.name} sealed the way in. It will take another lead to find a new one.")
    elif report.result == "lost" or alert.kind == "rescue":
        carry_out_threat(war, alert)
    if left_behind := [member for member in squad if member.status == "missing"]:
        missing = joined_with_and([member.name for member in left_behind])
        force.note("loss", f"Left on the field: {missing}.", *left_behind)
        open_rescue(war, left_behind, alert.at, alert.place)
    force.squad = [member.id for member in squad if member.status == "serving"]
    if not force.squad:
        force.squad_at = home_of(war)

    entry = MissionReport(alert.mission, report.result, award, (), force.time, alert.at, tuple(m.id for m in squad))
    war.log.append(entry)
    update_assaults(war)
    check_for_end(war)
    advance(war, war_figures().aliens.regroup_turns)
    if not war.ending:
        bring_in_next_rule(war)
    war.log[-1] = replace(entry, news=tuple(each.text for each in force.chronicle[first_news:]))


def _award(report: BattleReport, squad: list[Member]) -> dict[str, int]:
    """The Basic points that the mission earns, by reason."""
    awards = handbook().awards
    earned = {"Took part": awards.took_part}
    if report.result == "drawn":
        earned["Drew"] = awards.drew
    if report.result == "won":
        earned["Won"] = awards.won
        if all(report.fates[member.id].ip for member in squad if member.id in report.fates):
            earned["Nobody down"] = awards.nobody_down
        if report.spotless:
            earned["No civilian or side task lost"] = awards.spotless
    return {reason: points for reason, points in earned.items() if points}


def _bring_out(war: War, member: Member, report: BattleReport, points: int) -> None:
    """Gives a member of the squad its points, its damage and its board, or leaves it on the field."""
    fate = report.fates[member.id]
    character = with_points_awarded(member.character, points * member.character.method.scale)
    member.character = replace(character, service=fate.service or character.service)
    member.wear = fate.wear or member.wear
    member.back_at = war.force.time
    carry_vitals(war.force, member, fate.ip, fate.full_ip, fate.pu)
    if fate.fatigue:
        set_fatigue(member, fate.fatigue)
    luck = dice_for(war.force, f"{member.id} is found after battle {len(war.log)}").randrange(100)
    if fate.dead:
        member.status = "dead"
        war.force.note("loss", f"{member.name} was killed.", member)
    elif report.result == "lost" and not fate.got_away and luck >= war_figures().levels[war.level].escape_percent:
        member.status = "missing"
        member.lost_gear = list(member.character.equipment)
    review_after_mission(war.force, member, won=report.result == "won", lost=report.result == "lost")


def _settle_the_lost(war: War, alert: Alert, report: BattleReport) -> None:
    """Brings back the captives and Thralls who were saved, and buries those who were killed."""
    won = report.result == "won"
    for member in map(war.force.member, (*alert.captives, *alert.thralls)):
        fate = report.fates.get(member.id)
        if fate is None or member.status not in ("missing", "thrall"):
            continue
        killed_by_yoke = not fate.on_own_side and not fate.ip and "strain" in war.rules
        if fate.dead or killed_by_yoke:
            member.status = "dead"
            how = " under the aliens' yoke" if member.id in alert.thralls else " before help came"
            war.force.note("loss", f"{member.name} was killed{how}.", member)
        elif won or (fate.got_away and fate.on_own_side):
            member.status = "serving"
            member.back_at = war.force.time + slowest_march(war, alert.at)
            carry_vitals(war.force, member, fate.ip, fate.full_ip, fate.pu)
            war.force.note("gain", f"{member.name} was brought back.", member)
    for other in war.alerts:
        other.thralls = [id for id in other.thralls if war.force.member(id).status == "thrall"]


def _learn_by_use(war: War, squad: list[Member], report: BattleReport) -> None:
    lessons = [(member, report.fates[member.id].lesson) for member in squad if member.id in report.fates]
    if text := learn(war.force, lessons):
        war.force.note("note", text)


def _tend_soldiers(war: War, alert: Alert, report: BattleReport) -> None:
    if news := take_in(war.force, report.soldiers, alert.at, lost_the_field=report.result == "lost"):
        war.force.note("loss", " ".join(news))


def _collect_reward(war: War, alert: Alert) -> None:
    force = war.force
    reward = alert.reward
    spoils = spoils_of(war, alert)
    force.pay(alert.mission.title, spoils.credits)
    force.parts += spoils.parts
    war.samples += spoils.samples
    if phrases := spoils_phrases(spoils):
        force.note("gain", f"The win brought {joined_with_and(phrases)}.")
    if reward.post in empty_posts(force):
        force.staff.append(reward.post)
        post = war_figures().posts[reward.post]
        force.note("gain", f"A survivor from {alert.place} joined as {post.name}. {post.text}")
    if reward.recruit and war.has_room_for_a_recruit:
        recruit = _enlist_recruit(war)
        force.note("gain", f"{recruit.name} of {alert.place} volunteered, and joined the roster.", recruit)


def _enlist_recruit(war: War) -> Member:
    """Adds a ready-made commando, with half the points that those on the roster have earned."""
    book = handbook()
    others = [member.character for member in war.force.roster]
    dice = dice_for(war.force, f"recruit {len(others)}")
    recruit = recruit_from(book, dice.choice(book.builds[:_RECRUIT_BUILDS]), others, dice)
    points = round(mean(other.earned / other.method.scale for other in others) / 2)
    return enlist(war.force, with_points_awarded(recruit, points * recruit.method.scale))


def _hurt_hive(war: War, alert: Alert) -> None:
    """A won assault destroys its hive. Any other win against a hive gives a lead, and a defence drives it back."""
    if not alert.hive or war.hive(alert.hive).destroyed:
        return
    hive = war.hive(alert.hive)
    if alert.kind == "assault":
        _destroy(war, hive)
        return
    if alert.kind == "defence":
        hive.reach = max(1, distance(hive.at, alert.at) - war_figures().aliens.driven_back)
        war.force.note("gain", f"{hive.name} was driven back.", at=hive.at)
    war.force.note("gain", f"The battle gave {next_lead_phrase(hive)}.")
    hive.leads += 1
    if hive.leads == leads_needed(hive):
        war.force.note("gain", f"The way into {hive.name} was found. It can be assaulted.", at=hive.at)


def _destroy(war: War, hive: Hive) -> None:
    """Destroys a hive, which calls off its attacks. The ship wakes when the last is gone."""
    hive.destroyed = True
    war.alerts = [alert for alert in war.alerts if alert.hive != hive.id]
    war.force.note("war", f"{hive.name} was destroyed.", at=hive.at)
    for ship in (other for other in war.active_hives if other.ship):
        ship.reach = max(ship.reach, hive.reach)
        war.force.note("war", f"With the last hive gone, {ship.name} woke.", at=ship.at)
