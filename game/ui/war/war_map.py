"""Works out what a war puts on its theatre's map."""

from collections.abc import Sequence
from dataclasses import replace

from game.base.hexes import Hex
from game.campaign.force.bases import is_at_primary
from game.campaign.force.calendar import TURNS_A_DAY, span_text
from game.campaign.war.alerts import leads_needed
from game.campaign.war.country import home_of, theatre_of
from game.draw.palette import ALIEN, CIVILIAN, COMMANDO, DANGER, FAINT, WHITE, mix
from game.draw.theatre.marks import Flag, Place
from game.files.war_figures import war_figures
from game.mapgen.theatre import SEA, Land, Theatre
from game.model.appearance import Appearance
from game.model.force import Base
from game.model.war import Hive, Town, War
from game.text.numbers import count
from game.ui.war.alert_cards import ALERT_COLOURS, time_left_text
from game.ui.war.country_map import MapContents
from game.ui.war.mission_choice import MissionChoice
from game.ui.war.time_lapse import TimeLapse

_OURS = mix(COMMANDO, WHITE, 0.45)
_THEIRS = mix(ALIEN, WHITE, 0.35)
_GONE = mix(FAINT, WHITE, 0.3)


def contents_for(choice: MissionChoice) -> MapContents:
    """The war as it stands, with the squad where it is and its way to the chosen alert."""
    war = choice.war
    force = war.force
    grid = theatre_of(war).board.grid
    contents = _standing_contents(choice, force.time)
    if war.underway:
        flag = Flag(war.underway.at, "", "", ALERT_COLOURS[war.underway.kind])
        return replace(contents, flags=[flag], party=grid.centre(war.underway.at), faces=_faces(war, force.squad))
    if choice.trip.marches:
        first = choice.trip.marches[0]
        return replace(
            contents,
            party=grid.centre(first.route[0]),
            faces=_faces(war, first.members),
            other_routes=[march.route for march in choice.trip.marches],
            route_colour=DANGER if choice.trip.refusal else COMMANDO,
        )
    here = force.squad or [member.id for member in force.serving if is_at_primary(force, member)]
    return replace(
        contents, party=grid.centre(force.squad_at or home_of(war)) if here else None, faces=_faces(war, here)
    )


def contents_during(choice: MissionChoice, lapse: TimeLapse, walkers: Sequence[int]) -> MapContents:
    """The war as it was when the clock began to run, with the commandos whose ids are `walkers` on their way."""
    party = lapse.party_point(theatre_of(choice.war).board.grid) if walkers else None
    contents = _standing_contents(choice, int(lapse.day * TURNS_A_DAY))
    return replace(contents, party=party, faces=_faces(choice.war, walkers), route=lapse.route_left)


def land_text(land: Land) -> str:
    """What a hex is, and how long it takes to cross."""
    return f"{land.name}: {span_text(land.cost)} a hex at Speed 1" if land.cost else f"{land.name}: cannot be crossed"


def _standing_contents(choice: MissionChoice, now: int) -> MapContents:
    flags = [
        Flag(alert.at, str(number), time_left_text(alert, now), ALERT_COLOURS[alert.kind], alert == choice.alert)
        for number, alert in enumerate(choice.alerts, 1)
        if alert.deadline is None or alert.deadline >= now
    ]
    flags.sort(key=lambda flag: flag.chosen)
    return MapContents(places_of(choice.war), flags, blight_of(choice.war, theatre_of(choice.war)))


def _faces(war: War, member_ids: Sequence[int]) -> list[Appearance]:
    return [war.force.member(member_id).character.look for member_id in member_ids]


def places_of(war: War) -> list[Place]:
    """Every town, base and hive, as it stands."""
    return [*map(_town, war.towns), *map(_base, war.force.bases), *(_hive(war, hive) for hive in war.hives)]


def blight_of(war: War, theatre: Theatre) -> frozenset[Hex]:
    """The land that the hives have spread over."""
    hives = war.active_hives
    return frozenset(at for at, land in theatre.lands.items() if land != SEA and any(hive.covers(at) for hive in hives))


def _town(town: Town) -> Place:
    if town.lost:
        return Place(town.at, "ruin", town.name, label_colour=_GONE, tip=f"{town.name} is lost.")
    return Place(town.at, "town", town.name, label_colour=CIVILIAN, tip=f"{town.name} pays you, and sends you people.")


def _base(base: Base) -> Place:
    assert base.at is not None
    kind = war_figures().bases[base.kind]
    if base.fallen:
        return Place(base.at, "ruin", base.name, label_colour=_GONE, tip=f"{base.name}, a {kind.name} base, fell.")
    return Place(base.at, base.kind, base.name, label_colour=_OURS, tip=f"{base.name}, a {kind.name} base. {kind.text}")


def _hive(war: War, hive: Hive) -> Place:
    if hive.destroyed:
        return Place(hive.at, "crater", hive.name, label_colour=_GONE, tip=f"{hive.name} is destroyed.")
    leads_wanted = leads_needed(hive) - hive.leads
    if hive not in war.active_hives:
        tip = "It sleeps until the last hive is destroyed."
    elif leads_wanted > 0:
        tip = f"An assault needs {count(leads_wanted, 'more lead')}. Each of its raids that you beat gives one."
    else:
        tip = "You know the way in."
    return Place(hive.at, "ship" if hive.ship else "hive", hive.name, label_colour=_THEIRS, tip=f"{hive.name}. {tip}")
