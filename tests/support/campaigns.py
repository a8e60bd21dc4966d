"""Campaigns for tests."""

from dataclasses import replace
from functools import partial

from game.campaign.gm.barracks import join
from game.campaign.gm.places import country_of, new_campaign
from game.campaign.gm.session import CampaignSession
from game.files.commandos import enlist, load_commando, roster, save_commando
from game.files.handbook import handbook
from game.model.campaign import CampaignMap


def campaign_with(*names, theatre=None, **changes):
    """A saved campaign whose party is some new commandos of the Barracks. `theatre` is the seed of its map, if any."""
    chosen = CampaignMap(seed=theatre) if theatre else None
    session = CampaignSession.create(new_campaign("Tuesdays", 1, chosen, chosen and country_of(chosen, None)))
    for name in names or ("Ada",):
        commando = enlist(replace(handbook().builds[0], name=name, **changes))
        session.change("join", partial(join, commando=commando))
    return session


def in_barracks(name="Ada"):
    """The one commando of the Barracks that has this name."""
    (commando,) = [each for each in roster()[0] if each.character.name == name]
    return commando


def edit_in_barracks(called="Ada", **changes):
    path = in_barracks(called).path
    save_commando(replace(load_commando(path), **changes), path)


def first(session):
    return session.campaign.force.roster[0]
