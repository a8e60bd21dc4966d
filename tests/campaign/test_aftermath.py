"""What the `wounds` and `loads` switches bring to a tour and to a campaign between their battles."""

from dataclasses import replace
from functools import partial

import pytest

from components.loads import Fatigue
from game.base.hexes import Hex
from game.campaign.force.learning import Lesson, learn
from game.campaign.force.roster import enlist, fatigue_of
from game.campaign.force.travel import tire
from game.campaign.force.upkeep import pass_time
from game.campaign.force.ward import days_until_fit, take_in
from game.campaign.gm.awards import Award
from game.campaign.gm.battles import begin_battle, end_battle, members_by_key, recruits
from game.campaign.gm.clock import wait
from game.campaign.war.battle_report import report_of
from game.campaign.war.missions import begin_match, soldiers_for
from game.campaign.war.orders import send_squad
from game.campaign.war.results import apply_report
from game.catalogue import with_switches
from game.files.saves.storage import autosave_path, write_save
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.gm.campaign_battle import begin_with_party
from game.model.edits import SetFigure, SetVitals
from game.model.force import Base, Force, Soldier
from game.rules.aftermath.healing import Casualty
from game.rules.aftermath.learning import STATS, Learning
from game.rules.characters.points import points_left
from tests.support.campaigns import campaign_with, first, in_barracks
from tests.support.characters import BOOK, basic
from tests.support.tours import rout, unit_named
from tests.support.wars import plain_war

HOME = Hex(0, 0)
AWAY = Hex(9, 9)
DAY = 10
BO = basic(14, 15, 16, {230: 12, 110: 3})


@pytest.fixture
def force():
    return Force(seed=1, bases=[Base("primary", "Anvil", "primary", HOME)])


@pytest.mark.parametrize(
    ("at", "can_be_revived", "lost", "percent"),
    [(HOME, True, False, 80), (AWAY, True, False, 40), (HOME, False, False, 0), (HOME, True, True, 0)],
)
def test_the_dead_are_revived_by_how_soon_help_comes(force, at, can_be_revived, lost, percent):
    dead = {f"S{number}": Casualty(30, dead=True, can_be_revived=can_be_revived) for number in range(400)}
    take_in(force, dead, at, lost_the_field=lost)
    assert len(force.soldiers) / 4 == pytest.approx(percent, rel=0.15)


def test_only_the_dying_who_were_carried_out_survive_a_lost_field(force):
    force.soldiers = [Soldier("Park"), Soldier("Lund"), Soldier("Tran")]
    casualties = {
        "Park": Casualty(30, dying=True),
        "Lund": Casualty(30, dying=True, evacuated=True, infection_chance=1),
    }
    news = take_in(force, casualties, AWAY, lost_the_field=True)
    assert news == ["Soldiers killed: Park.", "Soldiers wounded: Lund (infected, fit in 20 days)."]
    assert [soldier.name for soldier in force.soldiers] == ["Tran", "Lund"]


@pytest.mark.parametrize("has_a_primary", [True, False])
@pytest.mark.parametrize("soldier", [Soldier("Park", 29), Soldier("Park", 29, 3, True), Soldier("Park", 1, 65)])
def test_a_soldier_is_fit_on_the_day_that_was_promised(force, soldier, has_a_primary):
    force.bases[0].fallen = not has_a_primary
    force.soldiers = [replace(soldier)]
    pass_time(force, (days_until_fit(force, soldier) - 1) * DAY)
    assert not force.soldiers[0].is_fit
    pass_time(force, DAY)
    assert force.soldiers == [Soldier("Park")]


def test_a_battle_raises_one_skill_and_the_lowest_stat_and_the_rest_is_experience(force):
    member = enlist(force, BO)
    lesson = Lesson(Learning({200: 17, 100: 6, STATS: 21}), [220, 230, 110])
    text = learn(force, [(member, lesson)])
    assert text == f"Learnt by use: +1 Personal Weapons for {BO.name}; +1 Mental for {BO.name}."
    assert (member.character.skills, member.character.stat("mental")) == ({230: 13, 110: 3}, 15)
    assert (member.experience, member.practice[STATS]) == ({200: 12, 100: 6}, 11)
    assert points_left(BOOK, member.character) == points_left(BOOK, BO)


def test_a_camp_makes_up_for_each_sleepers_own_rest(force):
    light, heavy = enlist(force, basic(10, 20, 10)), enlist(force, basic(10, 10, 10))
    tire(force, [light, heavy], 12)
    assert (fatigue_of(light).hours_awake, fatigue_of(heavy).hours_awake) == (0, 4.8)


def assault_under(*rules):
    """A war whose squad has marched to an assault, and its battle."""
    war = plain_war([BO])
    war.rules = list(rules)
    war.rules_to_come = []
    war.alerts[0].kind = "assault"
    send_squad(war, war.alerts[0], [1, 2, 3])
    return war, begin_match(war)


def test_a_tour_takes_in_what_the_switches_kept():
    war, match = assault_under("wounds", "loads")
    member = war.force.member(1)
    soldier = soldiers_for(war, war.underway)[0].name
    bo = unit_named(match, BO.name)
    assert bo[Fatigue] == fatigue_of(member) != Fatigue()
    for edit in (
        SetFigure(bo.id, "practice.checks.weapon skill", 5),
        SetFigure(bo.id, "fatigue.hours_awake", 48.0),
        SetFigure(unit_named(match, soldier).id, "constitution.left", 1),
        SetVitals(unit_named(match, soldier).id, ip=27),
    ):
        assert match.battle.edit(edit) is None
    rout(match)
    apply_report(war, report_of(war, match))
    assert (member.character.rating(230), member.turns_awake) == (13, 20)
    assert f"Learnt by use: +1 Personal Weapons for {BO.name}." in war.log[-1].news
    assert f"Soldiers wounded: {soldier} (fit in 10 days)." in war.log[-1].news


def test_with_the_switches_off_a_soldier_at_0_ip_is_dead_and_nothing_is_learnt():
    war, match = assault_under()
    soldier = soldiers_for(war, war.underway)[0].name
    assert Fatigue not in unit_named(match, BO.name)
    match.battle.edit(SetVitals(unit_named(match, soldier).id, ip=0))
    rout(match)
    apply_report(war, report_of(war, match))
    assert f"Soldiers killed: {soldier}." in war.log[-1].news
    assert (war.force.member(1).character.skills, war.force.member(1).experience) == (BO.skills, {})


@pytest.mark.parametrize("is_on", [True, False])
def test_a_campaign_takes_in_its_wounded_and_its_learning_and_sleeps(is_on):
    session = campaign_with("Ada", stats=BO.stats, skills=BO.skills)
    scenario = load_scenario(find("stretcher-party"))
    scenario = scenario.with_settings(rules=with_switches(scenario.settings.rules, {"wounds": is_on, "loads": is_on}))
    sent = recruits(session.campaign)
    table = begin_with_party(scenario, sent, "Home", "battle", members_by_key(session.campaign))
    session.change("begin", partial(begin_battle, battle_id="battle", title="Here", sent=sent))
    ada = unit_named(table.match, "Ada")
    table.match.battle.edit(SetFigure(ada.id, "practice.checks.weapon skill", 5))
    table.match.battle.edit(SetFigure(ada.id, "fatigue.hours_awake", 36.0))
    write_save(autosave_path("battle"), table.record())
    session.change("end", partial(end_battle, battle_id="battle", result="won", award=Award([])))
    assert in_barracks().character.rating(230) == (13 if is_on else 12)
    assert any(not soldier.is_fit for soldier in session.campaign.force.soldiers) == is_on
    assert first(session).turns_awake == (15 if is_on else 0)

    def camp(campaign):
        campaign.force.squad_at = AWAY
        wait(campaign, 0, 8)

    session.change("camp", camp)
    assert first(session).turns_awake == (5 if is_on else 0)
