"""Plays a tour of session, or forces a mission's result."""

from random import Random

from game.campaign.tour_missions import rescue_mission
from game.files.handbook import handbook
from game.model.orders import Remove, SetVitals
from game.rules.characters.building import CharacterBuilder
from game.rules.characters.random_builds import spend_at_random


def unit_named(match, name):
    return next(unit for unit in match.battle.view(None).units.values() if unit.name == name)


def down(match, *names):
    for name in names:
        assert match.battle.edit(SetVitals(unit_named(match, name).id, ip=0)) is None
    if any(unit_named(match, name).dead for name in names):
        finish(match)


def rout(match):
    """Takes every alien off the map, which wins the mission."""
    for unit in list(match.battle.view(None).units.values()):
        if unit.type.kind == "alien":
            match.battle.edit(Remove(unit.id))
    finish(match)


def finish(match):
    while not match.battle.outcome:
        match.step()


def play_tour(session, level):
    """The computer fights every mission, goes back for the missing and spends every point."""
    while mission := rescue_mission(session.tour) if session.tour.may_rescue else session.tour.next_mission:
        match = session.launch(mission, level)
        match.run()
        assert session.record_result(match)
        for number, member in enumerate(session.tour.squad):
            builder = CharacterBuilder(handbook(), member.character, before_training=member.character)
            spend_at_random(builder, Random(number))
            session.replace_character(number, builder.character)
