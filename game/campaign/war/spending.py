"""How a careful commander spends points and credits. The player can have the same done with one click."""

from collections.abc import Sequence
from dataclasses import replace

from components.cybernetics import Fitting
from game.base.quick_dataclass import dataclass
from game.campaign.force.bases import is_at_primary
from game.campaign.force.dice import dice_for
from game.campaign.force.education import train
from game.campaign.force.purchases import fit_augments
from game.campaign.force.upkeep import upkeep_a_day
from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.model.character import Character
from game.model.force import Force, Member
from game.model.war import War
from game.rules.characters.augmenting import character_body, refit
from game.rules.characters.building import CharacterBuilder, with_skill, with_stat
from game.rules.characters.points import points_left, shared_rating
from game.rules.characters.random_builds import spend_at_random

BUILDS = ("neural", "physical", "weapons")
PURCHASES = ("armour", "raise_neural", "raise_physical")
HIVE_ORDERS = ("nearest", "farthest", "any")

_WEAPONS = 230
_HIGHEST_SAFE_INDEX = 2
_PARTS_KEPT = 40
_DAYS_OF_UPKEEP_KEPT = 10


@dataclass(frozen=True)
class Habits:
    """What a careful commander favours. They differ from war to war, so that no one of them sets the balance."""

    build: str
    purchase: str
    hive_order: str


def habits_in(war: War) -> Habits:
    """The careful commander's habits in one war."""
    dice = dice_for(war.force, "habits")
    return Habits(dice.choice(BUILDS), dice.choice(PURCHASES), dice.choice(HIVE_ORDERS))


def spend_for(war: War, members: Sequence[Member]) -> None:
    """Spends these commandos' points and, if all are at the Primary, their share of the spare credits on augments."""
    for member in members:
        builder = CharacterBuilder(handbook(), member.character, before_training=member.character)
        spend_points(war, member, builder)
        train(war.force, member, builder.character)
    credits_to_leave = war.force.credits - _budget(war.force, members)
    favourite = habits_in(war).purchase
    for augment in (favourite, *(other for other in PURCHASES if other != favourite)):
        buyers = _shoppers(war, members)
        while buyers:
            member = buyers.pop(0)
            if fittings := _with_one_more_level(member.character, augment, war.force.credits - credits_to_leave):
                fit_augments(war.force, member, fittings)
                buyers.append(member)


def has_anything_to_spend(war: War, members: Sequence[Member]) -> bool:
    """True if any of these commandos has points left, or `spend_for` would buy one of them an augment."""
    if any(points_left(handbook(), member.character) > 0 for member in members):
        return True
    budget = _budget(war.force, members)
    shoppers = _shoppers(war, members)
    return any(_with_one_more_level(each.character, augment, budget) for each in shoppers for augment in PURCHASES)


def spend_points(war: War, member: Member, builder: CharacterBuilder) -> None:
    """Spends points on the favoured score while that can rise, and any others at random. One undo takes it back."""
    start = builder.character
    undo_stack = list(builder.undo_stack)
    build = habits_in(war).build
    while points_left(builder.book, builder.character) > 0:
        if builder.change_to(_with_one_more_point(builder.character, build)):
            spend_at_random(builder, dice_for(war.force, f"{member.id} trains after {len(war.log)}"))
            break
    if builder.character != start:
        builder.undo_stack = [*undo_stack, start]


def _with_one_more_point(character: Character, build: str) -> Character:
    if build == "weapons":
        return with_skill(handbook(), character, _WEAPONS, shared_rating(handbook(), character, _WEAPONS) + 1)
    stat = next(key for key in character.stats if key.startswith(build))
    return with_stat(character, stat, character.stats[stat] + 1)


def _shoppers(war: War, members: Sequence[Member]) -> list[Member]:
    """All of these commandos, or none while any is away, so that the reserves do not get the squad's credits."""
    are_home = all(is_at_primary(war.force, member) for member in members)
    return list(members) if are_home and "augments" in war.rules else []


def _budget(force: Force, members: Sequence[Member]) -> int:
    """These commandos' share of the credits that the next repairs and upkeep will not need."""
    for_parts = max(0, _PARTS_KEPT - force.parts) * war_figures().force.part_price
    for_upkeep = _DAYS_OF_UPKEEP_KEPT * sum(map(upkeep_a_day, force.serving))
    return (force.credits - for_parts - for_upkeep) * len(members) // max(1, len(force.serving))


def _with_one_more_level(character: Character, augment: str, budget: int) -> tuple[Fitting, ...]:
    """A character's augments with one of them a level higher. Empty if that is unsafe, refused or over the budget."""
    body = character_body(handbook(), character)
    old = next((fitting for fitting in body.fittings if fitting.id == augment), None)
    raised = body.with_fitted(replace(old, level=old.level + 1) if old else Fitting(augment))
    if raised.index > _HIGHEST_SAFE_INDEX:
        return ()
    change = refit(handbook(), character, raised.fittings)
    return () if change.refusal or change.cost > budget else raised.fittings
