"""Points and credits are spent from the roster and the bases, within what there is."""

from dataclasses import replace

import pytest

from game.base.hexes import Hex
from game.campaign.force.roster import enlist
from game.files.commandos import roster
from game.files.handbook import handbook
from game.model.force import Base, Force
from game.rules.characters.building import untrained_character
from game.ui.screen import Screen
from game.ui.war.bases_page import draw_bases_page
from game.ui.war.roster_page import RosterPage
from tests.support.driver import Driver


class Pages(Screen):
    def __init__(self, force):
        self.force = force
        self.roster = RosterPage(self.change)
        self.shows_bases = False

    def change(self, change):
        change(self.force)

    def frame(self, ui):
        body, _, _ = ui.page("Pages")
        if self.shows_bases:
            draw_bases_page(ui, body, self.force, self.change, "")
        else:
            self.roster.draw(ui, body, self.force, "", ["augments"])


@pytest.fixture
def force():
    force = Force(bases=[Base("primary", "Anvil", "primary", Hex(0, 0))], staff=["mechanic"])
    enlist(force, replace(untrained_character(handbook(), "Ada"), ip=100))
    enlist(force, untrained_character(handbook(), "Bo")).status = "missing"
    force.pay("Pay", 80_000)
    return force


def test_augments_keep_to_the_budget_are_saved_at_once_and_only_what_is_kept_is_paid_for(force):
    user = Driver(Pages(force))
    user.press("u")
    user.click("Raise Neural")
    user.click("Level +", times=10)
    assert "credits more than you have" in user.refusal("Fit")
    user.click("Level -")
    user.press("f", "ctrl+z")
    assert (force.credits, len(force.ledger), force.roster[0].character.augments) == (80_000, 1, ())
    user.press("f")
    assert user.sees("5,000") and (force.credits, len(force.roster[0].character.augments)) == (5000, 1)
    user.press("escape")
    assert (force.credits, len(force.roster[0].character.augments)) == (5000, 1)
    assert user.sees("Upkeep is 200 credits a day") and user.faults_at_every_size() == []


def test_lost_gear_is_bought_again_and_the_missing_can_buy_nothing(force):
    ada = force.roster[0]
    ada.character = replace(ada.character, equipment=("rifle",))
    ada.lost_gear = ["rifle"]
    user = Driver(Pages(force))
    user.choose("Buy", "Rifle")
    assert ada.lost_gear == [] and force.credits < 80_000
    user.press("2")
    assert user.refusal("Augments") == "Bo is not with you."
    user.press("b")
    assert [(each.character.name, each.character.ip) for each in roster()[0]] == [("Ada", None)]


def test_the_bases_page_lists_every_post_and_has_parts_bought(force):
    pages = Pages(force)
    pages.shows_bases = True
    user = Driver(pages)
    user.click("Buy more as needed, at 500 each")
    assert force.buys_parts
    assert user.sees("1 OF 13") and user.sees("Xenospecialist") and user.faults_at_every_size() == []


def test_the_record_says_what_discoveries_and_age_do(force):
    force.discoveries = ["sinew"]
    force.roster[0].age = 50
    user = Driver(Pages(force))
    assert user.sees("+10% IP (Grown sinew)") and user.sees("The years have lowered")


def test_the_points_screen_says_what_needs_study(force):
    user = Driver(Pages(force))
    user.press("p")
    assert user.sees("Needs study") and not user.sees("will count after")
    user.click("Personal Movement +", times=2)
    assert user.sees("2 points will count after up to 12 days") and user.faults_at_every_size() == []
