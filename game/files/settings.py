"""The user's settings. Checked by hand, since pydantic is too slow to load on the way to the menu."""

import re
from dataclasses import asdict, field, fields
from typing import Any, get_args

from game.base.faults import BadInputError, Fault, suggest
from game.base.folders import settings_file
from game.base.quick_dataclass import dataclass
from game.files.documents import is_file, read_bytes, read_toml, write_whole
from game.files.migrations import FileFormat
from game.files.sharing import locked
from game.model.seating import Level, Pause

FORMAT = FileFormat()
RANGES = {"ui_scale": (100, 300), "volume": (0, 100), "animation_speed": (25, 800)}
_MOST_PIXELS_PER_INCH = 2000
_KEY_BINDING = re.compile(r"(ctrl\+)?(alt\+)?(shift\+)?(.?|\w[\w ]*)", re.IGNORECASE)


@dataclass
class Settings:
    """Scale, volume and animation speed are percentages. A `ui_scale` of 0 follows the window's size."""

    ui_scale: int = 0
    full_screen: bool = False
    volume: int = 70
    animation_speed: int = 100
    battle_speed: int = 1
    """How many times faster than `animation_speed` a battle plays."""
    table_pixels_per_inch: float = 0
    """The density of the players' screen at the GM's table. It is 0 until it has been measured."""
    keys: dict[str, str] = field(default_factory=dict)
    solo_pause: Pause = "cycle"
    hotseat_pause: Pause = "turn"
    """How often a new battle of each kind stops for orders."""
    computer_level: str = ""
    """The level that was last picked for the computer in a set-up. While it is "", each scenario has its own."""

    def __post_init__(self) -> None:
        self.last_saved: dict[str, Any] = {}
        """The values as they were loaded or last saved. Saving writes only what has changed since."""


def load_settings() -> Settings:
    """The saved settings, or the defaults if there are none."""
    path = settings_file()
    table = read_toml(path) if is_file(path) else {}
    version = table.pop("version", 1)
    table = FORMAT.upgrade(table, version, str(path))
    faults = []
    for key, value in table.items():
        if mistake := _find_mistake(key, value):
            faults.append(Fault(str(path), key, *mistake))
    if faults:
        raise BadInputError(*faults)
    settings = Settings(**table)
    settings.last_saved = asdict(settings)
    return settings


def save_settings(settings: Settings) -> None:
    """Writes what has changed, keeping another window's changes. A file with mistakes in it is not replaced."""
    import tomlkit

    path = settings_file()
    values = asdict(settings)
    with locked("settings"):
        in_file = asdict(load_settings())  # This raises if the file has mistakes.
        before = settings.last_saved or in_file
        merged = _with_changes(in_file, before, values)
        merged["keys"] = _with_changes(in_file["keys"], before["keys"], values["keys"])
        document = tomlkit.parse(read_bytes(path).decode("utf-8-sig") if is_file(path) else "")
        document.update({"version": FORMAT.version, **merged})
        write_whole(path, tomlkit.dumps(document).encode())
    settings.last_saved = values


def _with_changes(table: dict[str, Any], before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """`table`, with whatever was set or removed between `before` and `after`."""
    kept = {key: value for key, value in table.items() if key in after or key not in before}
    return kept | {key: value for key, value in after.items() if before.get(key) != value}


def _find_mistake(key: str, value: Any) -> tuple[str, str] | None:
    """What is wrong with one setting, and the fix. None if it is valid."""
    known_keys = [setting.name for setting in fields(Settings)]
    if key not in known_keys:
        return "is not a setting", suggest(key, known_keys)
    if key in RANGES:
        low, high = RANGES[key]
        default = getattr(Settings, key)
        valid = type(value) is int and (low <= value <= high or value == default)
        fix = f"Use a whole number from {low} to {high}."
    elif key == "battle_speed":
        valid = type(value) is int and value in (1, 2, 4)
        fix = "Use 1, 2 or 4."
    elif key in ("solo_pause", "hotseat_pause"):
        valid = value in get_args(Pause)
        fix = 'Use "turn", "cycle" or "phase".'
    elif key == "computer_level":
        valid = value in ("", *get_args(Level))
        fix = f'Use one of {", ".join(get_args(Level))}, or "".'
    elif key == "table_pixels_per_inch":
        valid = type(value) in (int, float) and 0 <= value <= _MOST_PIXELS_PER_INCH
        fix = f"Use a number from 0 to {_MOST_PIXELS_PER_INCH}."
    elif key == "keys":
        valid = isinstance(value, dict) and all(map(_is_key_binding, value.values()))
        fix = 'Under [keys], write lines such as "battle.save" = "ctrl+s"; ctrl, alt and shift go in that order.'
    else:
        valid = isinstance(value, bool)
        fix = "Use true or false."
    return None if valid else (f"is {repr(value)[:60]}", fix)


def _is_key_binding(value: object) -> bool:
    return isinstance(value, str) and bool(_KEY_BINDING.fullmatch(value))
