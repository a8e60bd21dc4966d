"""Sets up a new war."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import mean

from game.campaign.force.dice import dice_for
from game.campaign.force.roster import enlist
from game.campaign.war.alerts import begin_burst
from game.campaign.war.checking import check_figures
from game.campaign.war.clock import add_soldiers
from game.campaign.war.country import home_of, theatre_for
from game.campaign.war.optional_rules import OPTIONAL_RULES
from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.model.character import Character
from game.model.force import Base, Force
from game.model.war import LARGEST_ROSTER, Difficulty, Hive, Town, War
from game.rules.characters.carry_over import with_full_ip_and_pu
from game.rules.characters.derived_stats import unit_type
from game.rules.characters.random_builds import recruit_from
from game.rules.prices import price

_FILLER_BUILDS = (0, 1, 3, 2, 4, 0)
"""For each place on a roster that is too short, the index of the ready-made build that fills it."""
_BREEDS = ("trooper", "mirrorback", "stalker", "burrower")
"""Skitters are not among them, since Breeders lay those whichever hives are gone."""


def new_war(
    characters: Sequence[Character],
    seed: int,
    level: Difficulty = "normal",
    rules: Sequence[str] = OPTIONAL_RULES,
    *,
    advanced: bool = False,
    single_save: bool = False,
) -> War:
    """A war at its first burst, with repaired copies of `characters`, and recruits if they are too few."""
    book = handbook()
    dice = dice_for(Force(seed), "recruits")
    # No campaign may take a tour's copy of a commando for its own, if that is copied to the Barracks.
    roster = [replace(with_full_ip_and_pu(character), campaigns=()) for character in characters[:LARGEST_ROSTER]]
    for build in _FILLER_BUILDS[len(roster) : war_figures().aliens.starting_roster]:
        roster.append(recruit_from(book, book.builds[build], roster, dice))
    war = war_before_first_burst(f"{roster[0].name}’s squad", seed, roster)
    war.level = level
    war.advanced = advanced
    war.single_save = single_save
    war.rules_to_come = [rule for rule in OPTIONAL_RULES if rule in rules]
    begin_burst(war)
    return war


def war_before_first_burst(name: str, seed: int, characters: Sequence[Character]) -> War:
    """A theatre with its places, and a Force of just these commandos, with half of its posts filled."""
    check_figures()
    book = handbook()
    figures = war_figures()
    force = Force(seed, parts=figures.aliens.starting_parts, buys_parts=True)
    dice = dice_for(force, "opening")
    for character in characters:
        enlist(force, character)
    posts = [post for post in figures.posts if post != "xenospecialist"]
    force.staff = dice.sample(posts, len(posts) // 2)
    force.pay("Opening funds", figures.aliens.starting_credits)
    add_soldiers(force, figures.aliens.starting_soldiers)

    par = round(mean(price(book.game_data, unit_type(book, character)) for character in characters))
    war = War(name, seed, force, towns=[], hives=[], par=par)
    war.set_pieces = dice.sample(list(figures.set_pieces), len(figures.set_pieces))
    breeds = dice.sample(_BREEDS, len(_BREEDS))
    for site in theatre_for(seed).sites:
        if site.kind == "town":
            war.towns.append(Town(site.id, site.name, site.at))
        elif site.kind in ("hive", "ship"):
            war.hives.append(Hive(site.id, site.name, site.at, ship=site.kind == "ship", breeds=breeds.pop()))
        else:
            force.bases.append(Base(site.id, site.name, site.kind, site.at))
    force.squad_at = home_of(war)
    ship = next(hive for hive in war.hives if hive.ship)
    text = f"{ship.name} had landed, and three hives had taken root. The squad reported to {force.bases[0].name}."
    force.note("war", text, *force.roster)
    return war
