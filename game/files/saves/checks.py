"""Whether a save hangs together: every hex on its board, and every id leading to something."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass

from components.battlefield import Clock, Clouds, Intelligence, Ruins, Scoreboard
from components.identity import Identity, ItemIdentity
from components.plan import Act, Deed, RelativeMove
from components.vitals import Armament, Integrity, Power
from game.base.faults import Fault
from game.base.grid import Grid
from game.base.hexes import Hex
from game.files.tmx.layout import MOST_HEXES
from game.model.board import Ground
from game.model.clock import PHASES_A_TURN
from game.model.definitions import GameData
from game.model.orders import ChooseVictim
from game.model.record import Record, Snapshot, is_reported
from game.model.scenario import HUMAN, LEVELS, Scenario
from game.model.unit import Unit

_FIX = "The save is damaged; load another."
_HIGHEST = 200_000
"""Centimetres: the limit on elevation, with the tallest terrain on top."""


def board_faults(grid: Grid, palette: Sequence[Ground], game_data: GameData, file: str) -> Iterator[Fault]:
    """What is wrong with a saved board's size and ground."""
    if not (0 < grid.columns <= MOST_HEXES and 0 < grid.rows <= MOST_HEXES):
        yield Fault(file, "board.grid", "is outside the limit of 512 × 512 hexes", _FIX)
    if max(abs(grid.first_column), abs(grid.first_row)) > 10**6:
        yield Fault(file, "board.grid", "starts too far from 0,0", _FIX)
    for number, ground in enumerate(palette, 1):
        figures = max(abs(ground.elevation), abs(ground.height or 0), abs(ground.current))
        if ground.terrain not in game_data.terrain or figures > _HIGHEST or ground.towards not in range(6):
            yield Fault(file, f"board.palette[{number}]", "is not ground that a map can have", _FIX)


def entity_faults(scenario: Scenario, entities: Sequence[Sequence[object]], file: str, key: str) -> Iterator[Fault]:
    """The entities that are neither the battle, first, nor a whole unit or item of a known type."""
    for number, entity in enumerate(entities or [()]):
        held = {type(component): component for component in entity}
        identity = held.get(Identity)
        article = held.get(ItemIdentity)
        if number == 0:
            sound = {Clock, Clouds, Intelligence, Ruins, Scoreboard} <= held.keys() and not (identity or article)
        elif isinstance(identity, Identity):
            sound = identity.type in scenario.game_data.units and {Integrity, Armament} <= held.keys()
        else:
            sound = isinstance(article, ItemIdentity) and article.type in scenario.game_data.items
        if not sound or not all(at in scenario.board for _, _, at in _leaves(entity) if isinstance(at, Hex)):
            yield Fault(file, f"{key}[{number + 1}]", "is not a whole thing of this battle", _FIX)


def record_faults(record: Record, file: str) -> Iterator[Fault]:
    """Whatever in a record refers to something that is not there."""
    scenario = record.scenario
    seating = record.seating
    settings = record.scenario.settings
    parts = {
        "terms": (settings.objectives, settings.sides),
        "places": (scenario.units, scenario.items, scenario.zones, scenario.labels),
        "start": [list(thing.components.values()) for thing in record.start.things.values()],
        "state": [list(thing.components.values()) for thing in record.state.things.values()],
        "journal": record.journal,
        "reports": record.reports,
    }
    allowed = _allowed(record)
    for key, part in parts.items():
        for owner, name, value in _leaves(part):
            if isinstance(value, Hex):
                sound = value in scenario.board
            else:
                among = allowed.get((name, type(value)))
                sound = among is None or value in among or (isinstance(value, int) and owner in _MAY_NAME_ANYTHING)
            if not sound:
                yield Fault(file, key, f"{name} {value!r} is not in this battle", _FIX)
    checks = {
        "terms": settings.on_time in ("", *settings.sides) and "" not in settings.sides,
        "seating": seating.players.keys() == settings.sides.keys()
        and set(seating.players.values()) <= {HUMAN, *LEVELS}
        and all(seating.players.get(side) == HUMAN for side in seating.waiting)
        and all(0 <= count <= len(record.reports) for count in seating.watched.values()),
        "reports": len(record.reports) == sum(map(is_reported, record.journal))
        and all(list(report.witnessed) == settings.teams for report in record.reports),
        "start": _whole(scenario, record.start),
        "state": _whole(scenario, record.state),
    }
    yield from (
        Fault(file, key, "does not fit the rest of the save", _FIX) for key, sound in checks.items() if not sound
    )


_MAY_NAME_ANYTHING = (Act, RelativeMove, ChooseVictim)


def _allowed(record: Record) -> dict[tuple[str, type], Container[object]]:
    """By a field's name and type, the values that it may hold."""
    things = record.state.things
    game_data = record.scenario.game_data
    settings = record.scenario.settings
    units = {id for id, thing in things.items() if isinstance(thing, Unit)}
    unit_fields = ("unit", "target", "by", "other", "partner", "victim", "rival", "source", "seen")
    return {
        **{(name, int): units for name in unit_fields},
        **{(name, int): things.keys() - {0} for name in ("item", "thing")},
        **{(name, str): {"", *game_data.weapons} for name in ("weapon", "weapons", "failed")},
        **{(name, str): {"", *settings.sides} for name in ("side", "winners", "conceded")},
        ("unit", str): game_data.units,
        ("type", str): {*game_data.units, *game_data.items},
        ("item", str): game_data.items,
        ("terrain", str): game_data.terrain,
        ("level", str): LEVELS,
        ("objective", int): range(len(settings.objectives)),
        ("phase", int): range(PHASES_A_TURN + 1),
        ("turn", int): range(100_000),
        ("radius", int): range(1_000_000),
    }


def _whole(scenario: Scenario, snapshot: Snapshot) -> bool:
    battle = snapshot.things[0]
    settings = scenario.settings
    units = [thing for thing in snapshot.things.values() if isinstance(thing, Unit)]
    if any(unit.radius > 2 for unit in units):
        return False
    covered = [at for unit in units if unit.standing for at in unit.footprint]
    return (
        list(battle[Intelligence].teams) == settings.teams
        and len(battle[Scoreboard].objectives) == len(settings.objectives)
        and len(covered) == len(set(covered))
        and all(at in scenario.board for at in covered)
        and all(map(_sound_unit, units))
    )


def _sound_unit(unit: Unit) -> bool:
    power = unit.get(Power) or Power(0, 0)
    integrity = unit[Integrity]
    weapons = {*unit[Armament].weapons, *(act.weapon for act in unit.plan.actions if act.deed is Deed.ATTACK)}
    return 0 <= integrity.ip <= integrity.full > 0 and 0 <= power.pu <= power.full and weapons <= set(unit.type.weapons)


def _leaves(value: object, owner: type = object, name: str = "") -> Iterator[tuple[type, str, object]]:
    """Every hex, number and string in a value, with the class and the field that hold it."""
    if isinstance(value, Hex | str | int):
        yield owner, name, value
    elif isinstance(value, Mapping):
        for each in value.values():
            yield from _leaves(each)
    elif isinstance(value, tuple | list):
        for each in value:
            yield from _leaves(each, owner, name)
    elif is_dataclass(value):
        for each in fields(value):
            yield from _leaves(getattr(value, each.name), type(value), each.name)
