"""The Force's soldiers after a battle: who is revived, who is infected, and how the wounded heal."""

from collections.abc import Mapping

from game.base.hexes import Hex
from game.campaign.force.bases import benefit, can_educate
from game.campaign.force.dice import dice_for
from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.model.force import Force, Soldier
from game.rules.aftermath.healing import (
    Care,
    Casualty,
    damage_after,
    days_to_heal,
    days_to_recover,
    revival_chance,
    stat_after,
)
from game.rules.wounds import full_constitution
from game.text.lists import joined_with_and
from game.text.numbers import count

_COMFORT_AT_A_PRIMARY = 1
_COMFORT_WITHOUT_ONE = 0.5


def care_given(force: Force) -> Care:
    """The care that wounded soldiers get."""
    if not can_educate(force):
        return Care.FIRST_AID
    levels = list(Care)
    return levels[min(len(levels) - 1, levels.index(Care.FIRST_AID) + benefit(force, "care"))]


def take_in(force: Force, casualties: Mapping[str, Casualty], at: Hex | None, *, lost_the_field: bool) -> list[str]:
    """Enters a battle's casualties, by name, among the soldiers, and strikes off the dead. Returns the news of them."""
    is_at_a_base = any(base.at == at and not base.fallen for base in force.bases)
    hours_dead = 0 if is_at_a_base else war_figures().force.hours_to_a_medic
    killed = []
    revived: list[str] = []
    wounded: list[str] = []
    for name, casualty in casualties.items():
        dice = dice_for(force, f"{name} is tended at {force.time}")
        is_left_behind = lost_the_field and (casualty.dead or casualty.dying) and not casualty.evacuated
        is_revived = casualty.dead and casualty.can_be_revived and dice.random() < revival_chance(hours_dead)
        force.soldiers = [soldier for soldier in force.soldiers if soldier.name != name]
        if is_left_behind or (casualty.dead and not is_revived):
            killed.append(name)
            continue
        is_infected = dice.random() < casualty.infection_chance
        soldier = Soldier(name, casualty.damage, casualty.constitution_lost, is_infected)
        force.soldiers.append(soldier)
        (revived if is_revived else wounded).append(f"{name} ({recovery_text(force, soldier)})")
    groups = {"Soldiers killed": killed, "Soldiers revived": revived, "Soldiers wounded": wounded}
    return [f"{heading}: {joined_with_and(names)}." for heading, names in groups.items() if names]


def heal_for_a_day(force: Force, soldier: Soldier) -> None:
    """Mends some of a soldier's damage, and gives back some Constitution. An infection ends with the wound."""
    game_data = handbook().game_data
    unit_type = game_data.units["soldier"]
    care = care_given(force)
    soldier.damage = damage_after(game_data.rulings, unit_type, soldier.damage, 1, care, soldier.infected)
    soldier.infected = soldier.infected and soldier.damage > 0
    full = full_constitution(game_data.rulings, unit_type)
    soldier.constitution_lost = full - stat_after(full - soldier.constitution_lost, full, 1, _comfort(force))


def days_until_fit(force: Force, soldier: Soldier) -> int:
    """The days until a soldier can fight again, if the care stays as it is."""
    game_data = handbook().game_data
    unit_type = game_data.units["soldier"]
    full = full_constitution(game_data.rulings, unit_type)
    return max(
        days_to_heal(game_data.rulings, unit_type, soldier.damage, care_given(force), soldier.infected),
        days_to_recover(full - soldier.constitution_lost, full, _comfort(force)),
    )


def recovery_text(force: Force, soldier: Soldier) -> str:
    """How a wounded soldier is, such as "infected, fit in 12 days"."""
    text = f"fit in {count(days_until_fit(force, soldier), 'day')}"
    return f"infected, {text}" if soldier.infected else text


def _comfort(force: Force) -> float:
    return _COMFORT_AT_A_PRIMARY if can_educate(force) else _COMFORT_WITHOUT_ONE
