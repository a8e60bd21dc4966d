"""Journeys, days and awards in a GM's campaign."""

from dataclasses import replace
from datetime import date
from functools import partial

import pytest

from game.base.hexes import Hex
from game.campaign.force.roster import as_fielded
from game.campaign.force.travel import slowest_speed
from game.campaign.gm import journal
from game.campaign.gm.awards import Award, awarded, give
from game.campaign.gm.clock import duration_text, march_over, party, put_party, travel, wait
from game.campaign.gm.places import change_map, country_of
from game.files.handbook import handbook
from game.files.shipped import find
from game.files.war_figures import war_figures
from game.model.campaign import CampaignMap
from game.rules.characters.conversion import convert_to_advanced
from game.rules.characters.points import points_left
from tests.support.campaigns import campaign_with, first, in_barracks


def test_speed_is_hexes_in_the_manuals_unit_of_time_at_every_scale():
    campaign = campaign_with().campaign
    speed = slowest_speed(party(campaign))
    times = [duration_text(march_over(campaign, speed, scale).seconds) for scale in range(2, 7)]
    assert times == ["9 seconds", "1 minute", "14 minutes", "2 hours 24 minutes", "1 day"]


def test_short_journeys_add_up_to_travel_turns_and_their_power():
    campaign = campaign_with().campaign
    speed = slowest_speed(party(campaign))
    for step in range(10):
        travel(campaign, campaign.force.squad_at, Hex(step, 0), "there", speed, 4)
    assert (campaign.force.time, campaign.seconds) == (1, 0)
    assert campaign.force.roster[0].character.pu == 200 - war_figures().force.pu_a_turn


def test_days_mend_only_at_the_primary_and_the_barracks_hears_of_it():
    session = campaign_with(ip=100, pu=20)
    home = session.campaign.force.squad_at
    session.change("go", partial(put_party, at=Hex(3, 3)))
    session.change("wait", partial(wait, days=2))
    assert (in_barracks().character.ip, in_barracks().character.pu) == (100, 20)
    session.change("go", partial(put_party, at=home))
    session.change("wait", partial(wait, days=2))
    mended = 2 * war_figures().force.ip_a_day
    assert (in_barracks().character.ip, in_barracks().character.pu) == (100 + mended, None)
    assert session.campaign.evenings[0].entries[-1].text.startswith(f"2 days passed. Ada had {mended} IP mended")


def test_points_in_a_beginners_skill_count_after_education():
    session = campaign_with()
    skill = min(first(session).character.skills, key=first(session).character.rating)
    rating = first(session).character.rating(skill)
    assert rating <= 10
    session.change("award", partial(give, award=Award([1], 1, skill)))
    assert (first(session).character.rating(skill), as_fielded(first(session)).rating(skill)) == (rating + 1, rating)
    session.change("wait", partial(wait, days=30))
    assert as_fielded(first(session)).rating(skill) == rating + 1


@pytest.mark.parametrize("typed_in", [False, True])
def test_a_named_stat_rises_alike_in_both_methods(typed_in):
    book = handbook()
    basic = replace(book.builds[0], typed_in=typed_in)
    for character in (basic, convert_to_advanced(book, basic)):
        after, refusal = awarded(character, Award([], 2, "neural"))
        assert (after.stat("neural", "recovery") - character.stat("neural", "recovery"), refusal) == (2, "")
        assert points_left(book, after) == points_left(book, character)


def test_points_past_a_limit_stay_to_be_spent():
    book = handbook()
    character = replace(book.builds[0], typed_in=True, stats=book.builds[0].stats | {"neural": 98})
    after, refusal = awarded(character, Award([], 3, "neural"))
    assert (after.stats["neural"], after.reserve, refusal) == (99, 2, "No score may pass 99.")


def test_a_new_date_begins_an_evening_and_a_promotion_is_in_it(monkeypatch):
    session = campaign_with()
    monkeypatch.setattr(journal, "tonight", lambda: date(2035, 1, 13))
    session.change("award", partial(give, award=Award([1], 20)))
    assert [[entry.kind for entry in each.entries] for each in session.campaign.evenings] == [
        ["note"],
        ["gain", "promotion"],
    ]


def test_a_tiled_map_of_any_scale_takes_the_places_and_the_party(tmp_path):
    source = find("ferry-road", prefer="map")
    text = source.read_text().replace('source="', f'source="{source.parent}/')
    head, tileset, rest = text.partition("<tileset")
    scale = '<properties><property name="metres_per_hex" value="1000"/></properties>'
    (tmp_path / "county.tmx").write_text(head.partition("<properties")[0] + scale + tileset + rest)
    chosen = CampaignMap(3, "county.tmx")
    country = country_of(chosen, tmp_path)
    campaign = campaign_with().campaign
    change_map(campaign, chosen, country)
    assert campaign.force.squad_at == campaign.places[0].at
    assert country.cost_to_enter(campaign.force.squad_at)
    costs = {country.board.ground(at).terrain: country.cost_to_enter(at) for at in country.board.hexes}
    assert (costs["flat"], costs["dense_woods"]) == (1, 2)
