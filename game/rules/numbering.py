"""The numbers by which a team tells nameless enemies of one type apart."""

from collections.abc import Iterable

from game.base.ids import UnitId
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.disguise import apparent_identity


def numbers_after_seeing(scene: Scene, team: str, seen: Iterable[Unit]) -> dict[UnitId, int]:
    """A team's numbers for foreign units, once it has seen these.

    They count up in the order of first sight, and by hex among those first seen together, so a number tells nothing
    of any unit that is still unseen. Without fog, those seen together go in their own side's order, so that every seat
    has the same names. At a GM's table nobody is numbered, since the GM has other numbers for them.
    """
    numbers = scene.knowledge[team].numbers
    strangers = [unit for unit in seen if unit.id not in numbers and not (unit.identity.name or unit.type.civilian)]
    if not strangers or scene.settings.mode == "table":
        return numbers
    numbers = dict(numbers)
    strangers.sort(key=lambda unit: unit.id)
    if scene.settings.fog:
        strangers.sort(key=lambda unit: scene.board.grid.cell_of(unit.at))
    for unit in strangers:
        give_number(scene, team, unit, numbers)
    return dict(sorted(numbers.items()))


def give_number(scene: Scene, team: str, unit: Unit, numbers: dict[UnitId, int]) -> None:
    """Adds a unit to `numbers`, after any of its type that are the team's own.

    While it is the only one of its type that the team has met, it needs no number and has 0.
    """
    apparent_type = apparent_identity(unit).type
    alike = [each for each in scene.units.values() if apparent_identity(each).type == apparent_type]
    own = [each.identity.number for each in alike if scene.team_of(each) == team and not each.identity.name]
    met = [each.id for each in alike if each.id in numbers]
    if not own and not met:
        numbers[unit.id] = 0
        return
    for id in met:
        numbers[id] = numbers[id] or 1
    numbers[unit.id] = 1 + max([*own, *(numbers[id] for id in met)])
