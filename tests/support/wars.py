"""Sets up wars, forces a mission's result, and stands in for battles."""

from dataclasses import replace
from random import Random

from game.campaign.force.learning import Lesson
from game.campaign.force.roster import health_of, power_of
from game.campaign.war.battle_report import BattleReport, Fate
from game.campaign.war.enemy import odds_of, with_enemy
from game.campaign.war.opening import new_war
from game.campaign.war.orders import send_squad, suggested_squad
from game.campaign.war.results import apply_report
from game.campaign.war.session import WarSession
from game.model.war import Mission
from game.rules.aftermath.healing import Casualty
from game.rules.aftermath.learning import Learning
from game.rules.characters.building import with_points_awarded
from tests.support.tours import rout


def plain_war(characters=(), seed=7, goal="sweep", **options):
    """A war with no staff, whose first alert is a skirmish in a forest, with no deadline."""
    war = new_war(characters, seed, **options)
    war.force.staff = []
    alert = replace(war.alerts[0], mission=Mission("Test", biome="forest", goal=goal), deadline=None)
    war.alerts[0] = with_enemy(war, alert, 0.3)
    return war


def war_with_spoils(*given, **options):
    """A plain war with augments in play, 6 points for each commando and 200,000 credits."""
    war = plain_war(*given, **options)
    war.rules = ["augments"]
    war.force.pay("Pay", 200_000 - war.force.credits)
    for member in war.force.roster:
        member.character = with_points_awarded(member.character, 6)
    return war


def plain_session(*given, **options):
    return WarSession.create(plain_war(*given, **options))


def send_first(session, squad=(1, 2, 3)):
    """Sends a squad to the first alert, and returns its battle."""
    return session.send(session.war.alerts[0].id, squad)


def win_a_mission(session):
    match = send_first(session)
    rout(match)
    assert session.record_result(match)


def decide(war, alert, result, fallen=(), squad=None, **report):
    """Sends a squad to an alert, and gives the mission a result without fighting it."""
    send_squad(war, alert, squad or suggested_squad(war, alert))
    down = (*fallen, *alert.captives, *alert.thralls)
    fates = {id: Fate(0, 100, 50, got_away=False, on_own_side=id not in alert.thralls) for id in down}
    fates = {id: Fate(100, 100, 50, got_away=True) for id in war.force.squad} | fates
    apply_report(war, BattleReport(result, fates, **report))


def stand_in(war):
    """A quick guess at the mission that is underway, from its odds."""
    alert = war.underway
    dice = Random(alert.seed)
    squad = [war.force.member(id) for id in war.force.squad]
    odds = odds_of(war, alert, squad, min(map(power_of, squad)))
    won = dice.random() < odds**4 / (1 + odds**4)
    fates = {id: Fate(0, 100, 0, False, on_own_side=id in alert.captives) for id in (*alert.captives, *alert.thralls)}
    for member in squad:
        ip = max(0, round(100 * health_of(member)) - dice.randrange(80 if won else 160))
        lesson = Lesson(Learning({200: member.practice.get(200, 0) + 3}, member.experience), [230])
        fates[member.id] = Fate(ip, 100, dice.randrange(100), got_away=ip > 0, lesson=lesson)
    soldiers = {
        soldier.name: dice.choice((Casualty(30, dead=True), Casualty(12))) for soldier in war.force.soldiers[:1]
    }
    return BattleReport("won" if won else "lost", fates, won, soldiers, dict.fromkeys(alert.enemy, 50))
