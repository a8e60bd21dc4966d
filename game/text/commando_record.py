"""A commando's record in words, the same on screen, in a terminal and on paper."""

from dataclasses import dataclass, replace

from game.base.dice import check_chance
from game.model.character import Character, Handbook, Method
from game.model.definitions import UnitType, Weapon
from game.rules.characters.figures import figures, promotion, rank_of, unit_type
from game.rules.characters.points import most_skills, points_left, shared_rating, total_points
from game.rules.skills import STYLES, ladder, rating


@dataclass(frozen=True)
class Entry:
    """One derived figure, and where it comes from."""

    label: str
    value: str
    source: str


@dataclass(frozen=True)
class SkillEntry:
    """One skill: the character's `own` rating, the `total` with MadMac's, and the chance of passing a `check`."""

    number: int
    name: str
    own: int
    total: int
    check: str
    fight: str


def standing(book: Handbook, character: Character) -> str:
    """Its rank and method."""
    typed = ", typed in" if character.typed_in else ""
    return f"{rank_of(book, character).name} · {character.method.title()}{typed}"


def career(book: Handbook, character: Character) -> str:
    """Its points, and how far off its next rank is."""
    ahead = promotion(book, character)
    points = f"{total_points(character):,} points, {points_left(book, character)} unspent"
    return f"{points} · {ahead[1]} more to {ahead[0].name}" if ahead else points


def headline(book: Handbook, character: Character) -> list[Entry]:
    """The six figures that matter most in a fight."""
    got = figures(book, character)
    basic = character.method is Method.BASIC
    neural, physical = ("Neural", "Physical") if basic else ("Neural Capacity", "Physical Capacity")
    ip = "Physical × 2, or × 3 with hit locations" if basic else "Physical Integrity × 3, or × 2 without hit locations"
    speed = "The tens digit of Neural" if basic else "Neural Capacity ÷ 10"
    return [
        Entry("IP", str(got.ip), f"Integrity points: {ip}. Rank and the body add to Physical."),
        Entry("PU", str(got.pu), "Power units in a full battery."),
        Entry("Speed", f"{got.speed:g}", f"{speed}. It moves {round(got.speed * 10)} hexes a turn."),
        Entry("Actions", str(got.actions), f"Attacks or acts a cycle: the tens digit of {neural}, at least 1."),
        Entry("CR", str(got.cr), "Combat rating: a roll this low is a clean miss. It falls with rank."),
        Entry("Punch", str(got.punch), f"{physical} ÷ 10, before unarmed skill adds to it."),
    ]


def summary(book: Handbook, character: Character) -> str:
    """What sets it apart in a fight, in one short line."""
    return " · ".join(f"{each.label} {each.value}" for each in headline(book, character)[:5] if each.label != "PU")


def details(book: Handbook, character: Character) -> list[Entry]:
    """The other derived figures."""
    got = figures(book, character)
    basic = character.method is Method.BASIC

    def stat(group: str, aspect: str = "Capacity") -> str:
        return group if basic else f"{group} {aspect}"

    physical = stat("Physical")
    entries = [
        Entry("Leap high", f"{got.leap_high} m", f"{physical} ÷ 10."),
        Entry("Leap long", f"{got.leap_long} m", f"{physical} ÷ 5."),
        Entry("Throw", f"{got.throw:,} kg", f"{physical}. Also a throw's range in metres, and its damage."),
        Entry("Carry", f"{got.carry:,} kg", f"{physical} × 10."),
        Entry("Lift", f"{got.lift:,} kg", f"{physical} × 20."),
        Entry("Psychons", str(got.psychons), f"{stat('Neural')}. Spent on psychogenic powers."),
        Entry("Heal", str(got.heal), f"{stat('Physical', 'Recovery')} ÷ 10: organic IP regained a day."),
        Entry("Rest", str(got.rest), f"The tens digit of {stat('Neural', 'Recovery')}, at least 1."),
        Entry("Train", f"{got.train} h", f"100 − {stat('Mental', 'Integrity')}: hours of study for a skill point."),
        Entry(
            f"{character.method.skill_word}s",
            f"{len(character.skills)} of {most_skills(character)}",
            "At most Mental ÷ 3, to nearest." if basic else "At most Mental Capacity.",
        ),
    ]
    return entries if got.ep is None else [*entries, Entry("EP", str(got.ep), "Endurance: Neural Integrity × 10.")]


def skill_entry(book: Handbook, character: Character, number: int) -> SkillEntry:
    """One skill as it stands. A Field of an Advanced character goes by its weakest Area."""
    skill = book.skills[number]
    own = shared_rating(book, character, number)
    total = rating(replace(book.game_data.units["cc"], skills={number: own}), number)
    unarmed = number in STYLES.values() or book.areas(number) == list(STYLES.values())
    fight = f"{_unarmed_gains(total)}. {skill.fight}" if unarmed else skill.fight
    return SkillEntry(number, skill.name, own, total, f"{check_chance(total):.0%}", fight)


def skill_entries(book: Handbook, character: Character) -> list[SkillEntry]:
    """Every skill above the free rating of 1, MadMac's included. A Field whose Areas are level is one entry."""
    numbers = []
    for field in book.for_sale(Method.BASIC):
        areas = book.areas(field)
        numbers += [field] if len(set(map(character.rating, areas))) == 1 else areas
    return [entry for number in numbers if (entry := skill_entry(book, character, number)).total > 1]


def _unarmed_gains(sr: int) -> str:
    step = ladder(sr)
    gains = (
        (True, f"Damage +{step.damage}" + ", doubled" * step.doubles_damage),
        (step.attack, f"attack +{step.attack}"),
        (step.dodge, f"dodge +{step.dodge}"),
        (step.attacks > 1, f"{step.attacks} blows"),
        (step.stuns_on, f"stuns on {step.stuns_on}+"),
        (step.disarms, "disarms"),
    )
    return ", ".join(words for has, words in gains if has)


def weapon_rows(book: Handbook, character: Character) -> list[tuple[str, ...]]:
    """Each weapon's name, phases, form, range, PU, damage and movement penalty."""
    unit = unit_type(book, character)
    punch = figures(book, character).punch
    return [weapon_row(book.game_data.weapons[key], unit, punch) for key in unit.weapons]


WEAPON_COLUMNS = ("Weapon", "Phases", "Form", "Range", "PU", "Damage", "Move")


def weapon_row(weapon: Weapon, unit: UnitType, punch: int) -> tuple[str, ...]:
    """One weapon's figures under `WEAPON_COLUMNS`."""
    reach = unit.physical if weapon.damage == "throw" else weapon.range
    worked: dict[object, object] = {"punch": punch, "throw": unit.physical, "none": "stun" if weapon.stuns else "smoke"}
    return (
        weapon.name if weapon.ammo is None else f"{weapon.name} × {weapon.ammo}",
        f"{weapon.phase}, {weapon.phase + 5}",
        weapon.form.title(),
        f"{reach:,g} m" if reach else "adjacent",
        f"{weapon.pu_per_metre} a metre" if weapon.pu_per_metre else str(weapon.pu),
        str(worked.get(weapon.damage, weapon.damage)),
        f"−{weapon.penalty}",
    )


def condition(book: Handbook, character: Character) -> str:
    """What it carries over from its last fight, or "" if it is repaired and recharged."""
    full = figures(book, character)
    carried = (("IP", character.ip, full.ip), ("PU", character.pu, full.pu))
    return ", ".join(f"{left} of {most} {unit}" for unit, left, most in carried if left is not None)
