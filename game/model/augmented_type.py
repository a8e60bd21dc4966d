"""A unit type's figures with some augments fitted. The type itself always keeps its natural ones."""

from collections.abc import Iterable

from components.cybernetics import Fitting
from game.base.caches import make_room
from game.base.quick_dataclass import replace
from game.model.augment import Augment
from game.model.character import tens_digit
from game.model.definitions import GameData, UnitType

IP_A_POINT_OF_PHYSICAL = 2
FASTEST = 10

_MOST_TYPES_KEPT = 64
_kept_types: dict[tuple[int, str, tuple[Fitting, ...]], tuple[GameData, UnitType]] = {}
"""The answers of `augmented_type_by_id`. Each holds on to its game data, so that no other can get the same id."""


def augmented_type_by_id(game_data: GameData, type_id: str, fittings: tuple[Fitting, ...]) -> UnitType:
    """The `augmented_type` of one of the game data's types. It is kept, since a battle asks so often."""
    key = (id(game_data), type_id, fittings)
    kept = _kept_types.get(key)
    if kept is None:
        make_room(_kept_types, _MOST_TYPES_KEPT)
        kept = _kept_types[key] = (game_data, augmented_type(game_data, game_data.units[type_id], fittings))
    return kept[1]


def augmented_type(game_data: GameData, natural: UnitType, fittings: Iterable[Fitting]) -> UnitType:
    """A copy of `natural` with the scores, defences, weapons and skills that `fittings` give it."""
    fittings = tuple(fittings)
    unit = replace(natural, augments=fittings)
    fitted = [(game_data.augments[fitting.id], fitting) for fitting in fittings]
    for augment, fitting in fitted:
        unit = _with_scores(unit, augment, fitting)
        unit = _with_equipment(unit, augment, fitting)
    # A rating that replaces a lower one comes first, so that a bonus adds to it whatever the order of fitting.
    for augment, fitting in sorted(fitted, key=lambda each: (each[0].skill_bonus > 0, each[0].holds == "areas")):
        unit = _with_skills(unit, augment, fitting)
    return unit


def _with_scores(unit: UnitType, augment: Augment, fitting: Fitting) -> UnitType:
    if mental := augment.raises.get("mental", 0) * fitting.level:
        unit = replace(
            unit,
            mental=unit.mental + mental,
            mental_integrity=_raised(unit.mental_integrity, mental),
            mental_recovery=_raised(unit.mental_recovery, mental),
        )
    if neural := augment.raises.get("neural", 0) * fitting.level:
        unit = _with_more_neural(unit, neural)
    if physical := augment.raises.get("physical", 0) * fitting.level:
        unit = replace(unit, physical=unit.physical + physical, ip=unit.ip + IP_A_POINT_OF_PHYSICAL * physical)
        unit = replace(unit, physical_recovery=_raised(unit.physical_recovery, physical))
        if fitting.biological:
            unit = replace(unit, natural_physical=_raised(unit.natural_physical, physical))
    return unit


def _with_more_neural(unit: UnitType, points: int) -> UnitType:
    """Each ten that Neural passes is an Action and, unless every point counts towards Speed, 1 Speed."""
    tens_passed = tens_digit(unit.neural + points) - tens_digit(unit.neural)
    speed = points / 10 if unit.fractional_speed else tens_passed
    return replace(
        unit,
        neural=unit.neural + points,
        neural_integrity=_raised(unit.neural_integrity, points),
        neural_recovery=_raised(unit.neural_recovery, points),
        actions=unit.actions + tens_passed,
        speed=_faster(unit, speed),
    )


def _with_equipment(unit: UnitType, augment: Augment, fitting: Fitting) -> UnitType:
    """Adds an augment's armour, Speed and weapons."""
    if augment.dv:
        raised: dict[str, int] = {form: getattr(unit.dv, form) + dv * fitting.level for form, dv in augment.dv.items()}
        unit = replace(unit, dv=replace(unit.dv, **raised))
    if augment.speed:
        unit = replace(unit, speed=_faster(unit, augment.speed * fitting.level))
    if augment.weapons:
        unit = replace(unit, weapons=tuple(dict.fromkeys([*unit.weapons, *augment.weapons])))
    return unit


def _with_skills(unit: UnitType, augment: Augment, fitting: Fitting) -> UnitType:
    """Raises each skill that an augment helps and, for a Field, each of its Areas that has a rating of its own."""
    helped = fitting.skills or augment.skills
    if not helped:
        return unit
    rated_areas = [area for area in unit.skills if area // 10 * 10 in helped]
    raised = {}
    for skill in (*helped, *rated_areas):
        own = max(unit.skills.get(each, 1) for each in (skill, skill // 10 * 10, skill // 100 * 100))
        raised[skill] = max(own, augment.skill_rating) + augment.skill_bonus
    return replace(unit, skills=unit.skills | raised)


def _raised(score: int | None, points: int) -> int | None:
    return None if score is None else score + points


def _faster(unit: UnitType, speed: float) -> float:
    return min(FASTEST, round(unit.speed + speed, 2))
