"""The wording of a commando's record sheet, shared by the screen, the terminal and the PDF."""

from dataclasses import replace

from game.base.dice import check_chance
from game.base.quick_dataclass import dataclass
from game.model.character import Character, Handbook, Method
from game.model.clock import PHASES_A_CYCLE
from game.model.definitions import UnitType, Weapon
from game.rules.characters.augmenting import character_body
from game.rules.characters.derived_stats import derived_stats, unit_type
from game.rules.characters.limits import max_skill_count
from game.rules.characters.points import points_left, shared_rating, total_points
from game.rules.characters.ranks import next_promotion, rank_of
from game.rules.skills import STYLES, type_rating, unarmed_skill_at

WEAPON_COLUMNS = ("Weapon", "Phases", "Form", "Range", "PU", "Damage", "Move")
_SUMMARY_LABELS = ("IP", "Speed", "Actions", "CR")


@dataclass(frozen=True)
class StatEntry:
    """One derived stat on the sheet."""

    label: str
    value: str
    source: str
    """Explains what the stat means and how it is calculated."""


@dataclass(frozen=True)
class SkillEntry:
    """One skill on the sheet."""

    number: int
    name: str
    own: int
    """The rating that the character has bought."""
    total: int
    """The rating with MadMac's bonus."""
    check: str
    """The chance of passing a check, as a percentage."""
    fight: str
    """Describes what the skill does in a battle."""


def rank_and_method(book: Handbook, character: Character) -> str:
    """A line such as "Private · Basic"."""
    typed_in = ", typed in" if character.typed_in else ""
    return f"{rank_of(book, character).name} · {character.method.title()}{typed_in}"


def points_and_promotion(book: Handbook, character: Character) -> str:
    """A line such as "60 points, 25 unspent · 20 more to Private First Class"."""
    points = f"{total_points(character):,} points, {points_left(book, character)} unspent"
    promotion = next_promotion(book, character)
    if promotion is None:
        return points
    rank, points_needed = promotion
    return f"{points} · {points_needed} more to {rank.name}"


def subtitle(book: Handbook, character: Character) -> str:
    """The line under the character's name: its rank, method, points and next promotion."""
    return f"{rank_and_method(book, character)} · {points_and_promotion(book, character)}"


def main_stats(book: Handbook, character: Character) -> list[StatEntry]:
    """The six derived stats that matter most in a battle."""
    stats = derived_stats(book, character)
    neural = _stat_label(character, "Neural")
    physical = _stat_label(character, "Physical")
    if character.method is Method.BASIC:
        ip_formula = "Physical × 2, or × 3 with hit locations"
        speed_formula = "The tens digit of Neural"
    else:
        ip_formula = "Physical Integrity × 3, or × 2 without hit locations"
        speed_formula = "Neural Capacity ÷ 10"
    return [
        StatEntry("IP", str(stats.ip), f"Integrity points: {ip_formula}. Rank and the body add to Physical."),
        StatEntry("PU", str(stats.pu), "Power units in a full battery."),
        StatEntry("Speed", f"{stats.speed:g}", f"{speed_formula}. It moves {round(stats.speed * 10)} hexes a turn."),
        StatEntry("Actions", str(stats.actions), f"Attacks or acts a cycle: the tens digit of {neural}, at least 1."),
        StatEntry("CR", str(stats.cr), "Combat rating: a roll this low is a clean miss. It falls with rank."),
        StatEntry("Punch", str(stats.punch), f"{physical} ÷ 10, before unarmed skill adds to it."),
    ]


def summary(book: Handbook, character: Character) -> str:
    """A line such as "IP 230 · Speed 1 · Actions 1 · CR 10"."""
    entries = [entry for entry in main_stats(book, character) if entry.label in _SUMMARY_LABELS]
    return " · ".join(f"{entry.label} {entry.value}" for entry in entries)


def other_stats(book: Handbook, character: Character) -> list[StatEntry]:
    """The derived stats that `main_stats` leaves out."""
    stats = derived_stats(book, character)
    neural = _stat_label(character, "Neural")
    physical = _stat_label(character, "Physical")
    mental_integrity = _stat_label(character, "Mental", "Integrity")
    neural_recovery = _stat_label(character, "Neural", "Recovery")
    physical_recovery = _stat_label(character, "Physical", "Recovery")
    entries = [
        StatEntry("Leap high", f"{stats.leap_high} m", f"{physical} ÷ 10."),
        StatEntry("Leap long", f"{stats.leap_long} m", f"{physical} ÷ 5."),
        StatEntry("Throw", f"{stats.throw:,} kg", f"{physical}. Also a throw's range in metres, and its damage."),
        StatEntry("Carry", f"{stats.carry:,} kg", f"{physical} × 10."),
        StatEntry("Lift", f"{stats.lift:,} kg", f"{physical} × 20."),
        StatEntry("Psychons", str(stats.psychons), f"{neural}. Spent on psychogenic powers."),
        StatEntry("Heal", str(stats.heal), f"{physical_recovery} ÷ 10: organic IP regained a day."),
        StatEntry("Rest", str(stats.rest), f"The tens digit of {neural_recovery}, at least 1."),
        StatEntry("Train", f"{stats.train} h", f"100 − {mental_integrity}: hours of study for a skill point."),
        StatEntry(
            f"{character.method.skill_word}s",
            f"{len(character.skills)} of {max_skill_count(character)}",
            "At most Mental ÷ 3, to nearest." if character.method is Method.BASIC else "At most Mental Capacity.",
        ),
    ]
    if stats.ep is not None:
        entries.append(StatEntry("EP", str(stats.ep), "Endurance: Neural Integrity × 10."))
    return entries


def _stat_label(character: Character, group: str, aspect: str = "Capacity") -> str:
    """The name of a stat in the character's method: the group alone in Basic, and with its aspect in Advanced."""
    return group if character.method is Method.BASIC else f"{group} {aspect}"


def skill_entry(book: Handbook, character: Character, number: int) -> SkillEntry:
    """The sheet's entry for one skill. In Advanced, a Field has the rating of its weakest Area."""
    skill = book.skills[number]
    own = shared_rating(book, character, number)
    total = type_rating(replace(book.game_data.units["cc"], skills={number: own}), number)
    unarmed = number in STYLES.values() or book.areas(number) == list(STYLES.values())
    fight = f"{_unarmed_bonuses(total)}. {skill.fight}" if unarmed else skill.fight
    return SkillEntry(number, skill.name, own, total, f"{check_chance(total):.0%}", fight)


def skill_entries(book: Handbook, character: Character) -> list[SkillEntry]:
    """An entry for each skill whose total is above the free 1. A Field whose Areas are all equal is one entry."""
    numbers = []
    for field in book.buyable_skills(Method.BASIC):
        areas = book.areas(field)
        ratings = {character.rating(area) for area in areas}
        numbers += [field] if len(ratings) == 1 else areas
    entries = [skill_entry(book, character, number) for number in numbers]
    return [entry for entry in entries if entry.total > 1]


def _unarmed_bonuses(skill_rating: int) -> str:
    """Lists what an unarmed skill gives at one rating, such as "Damage +5, dodge +10"."""
    step = unarmed_skill_at(skill_rating)
    bonuses = [f"Damage +{step.damage}"]
    if step.doubles_damage:
        bonuses.append("doubled")
    if step.attack:
        bonuses.append(f"attack +{step.attack}")
    if step.dodge:
        bonuses.append(f"dodge +{step.dodge}")
    if step.attacks > 1:
        bonuses.append(f"{step.attacks} blows")
    if step.stuns_on:
        bonuses.append(f"stuns on {step.stuns_on}+")
    if step.disarms:
        bonuses.append("disarms")
    return ", ".join(bonuses)


def weapon_rows(book: Handbook, character: Character) -> list[tuple[str, ...]]:
    """A row for each weapon, its augments' too, with a cell for each of `WEAPON_COLUMNS`."""
    unit = unit_type(book, character)
    fitted = [key for key in character_body(book, character).augmented.weapons if key not in unit.weapons]
    punch = derived_stats(book, character).punch
    return [weapon_row(book.game_data.weapons[key], unit, punch) for key in (*unit.weapons, *fitted)]


def weapon_row(weapon: Weapon, unit: UnitType, punch: int) -> tuple[str, ...]:
    """The cells of one weapon under `WEAPON_COLUMNS`, as used by a `unit` whose punch does `punch` damage."""
    range_metres = unit.physical if weapon.damage == "throw" else weapon.range
    return (
        weapon.name if weapon.ammo is None else f"{weapon.name} × {weapon.ammo}",
        f"{weapon.phase}, {weapon.phase + PHASES_A_CYCLE}",
        weapon.form.title(),
        f"{range_metres:,g} m" if range_metres else "adjacent",
        f"{weapon.pu_per_metre} a metre" if weapon.pu_per_metre else str(weapon.pu),
        _damage_text(weapon, unit, punch),
        f"−{weapon.penalty}",
    )


def _damage_text(weapon: Weapon, unit: UnitType, punch: int) -> str:
    """A weapon's damage, or its effect if it does none."""
    if weapon.damage == "punch":
        return str(punch)
    if weapon.damage == "throw":
        return str(unit.physical)
    if weapon.damage == "none":
        return "stun" if weapon.stuns else "smoke"
    return str(weapon.damage)


def carried_over_text(book: Handbook, character: Character) -> str:
    """A line such as "154 of 230 IP, 12 of 200 PU", or "" if the character is repaired and recharged."""
    full = derived_stats(book, character)
    parts = []
    if character.ip is not None:
        parts.append(f"{character.ip} of {full.ip} IP")
    if character.pu is not None:
        parts.append(f"{character.pu} of {full.pu} PU")
    return ", ".join(parts)
