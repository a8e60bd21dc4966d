"""One input spends for a commando or for all, and the theatre offers what is worth doing."""

from game.campaign.war.session import WarSession
from game.files.handbook import handbook
from game.rules.characters.points import points_left
from game.ui.war.mission_choice import MissionChoice
from game.ui.war.war_screen import WarScreen
from tests.support.driver import Driver
from tests.support.wars import plain_war, war_with_spoils


def unspent(session):
    return [points_left(handbook(), member.character) for member in WarSession(session.path).war.force.roster]


def test_one_key_spends_for_one_commando_and_another_for_all():
    session = WarSession.create(war_with_spoils())
    user = Driver(WarScreen(session))
    user.press("o", "2")
    assert user.faults_at_every_size() == []
    user.press("f")
    assert unspent(session) == [6, 0, 6, 6, 6]
    user.press("t")
    assert user.faults_at_every_size() == []
    credits = session.war.force.credits
    user.press("shift+f")
    assert unspent(session) == [0] * 5 and "Spend for all" not in user.labels()
    assert list(user.window.toasts)[-1].endswith(f"cost {credits - session.war.force.credits:,} credits.")


def test_the_points_screen_makes_the_same_choice_and_can_undo_it():
    by_roster = WarSession.create(war_with_spoils())
    by_roster.spend_for([1])
    session = WarSession.create(war_with_spoils())
    user = Driver(WarScreen(session))
    user.press("o", "p", "ctrl+r", "ctrl+z")
    assert not user.screen.changed
    user.press("ctrl+r", "ctrl+s")
    spent, expected = (each.war.force.member(1).character for each in (session, by_roster))
    assert (spent.stats, spent.skills) == (expected.stats, expected.skills)


def test_a_hopeless_alert_is_not_offered_first_unless_the_primary_is_at_stake():
    war = plain_war()
    assault, defence = war.alerts = war.alerts[:2]
    defence.kind = "defence"
    defence.strength = 100_000
    defence.site = next(base.id for base in war.force.bases if base.kind == "tertiary")
    assert MissionChoice(war).alert is assault
    defence.site = war.force.primary.id
    choice = MissionChoice(war)
    assert choice.alert is defence and choice.is_worth_going
