"""Rewrites a TOML file's text to hold other values, keeping its comments and layout."""

from collections.abc import Callable, MutableMapping
from typing import Any

import tomlkit
from tomlkit.items import AoT


def rewrite_toml(text: str, wanted: dict[str, Any]) -> str:
    """`text`, changed as little as possible so that it holds the `wanted` values."""
    document = tomlkit.parse(text.replace("\r\n", "\n"))
    update_table(document, wanted)
    return tomlkit.dumps(document)


def update_table(
    table: MutableMapping[str, Any], wanted: dict[str, Any], standard_key: Callable[[str], str] = str
) -> None:
    """Changes `table` to hold the `wanted` values. A key keeps its spelling if its `standard_key` is a wanted one."""
    spellings = {standard_key(key): key for key in table}
    for unwanted in spellings.keys() - wanted.keys():
        del table[spellings[unwanted]]
    for wanted_key, value in wanted.items():
        key = spellings.get(wanted_key, wanted_key)
        written = table.get(key)
        if written == value:
            continue
        if isinstance(value, dict) and isinstance(written, dict):
            update_table(written, value, standard_key)
        elif isinstance(written, AoT) and value:
            _update_rows(written, value)
        elif isinstance(value, str) and "\n" in value:
            table[key] = tomlkit.string(value, multiline=True)
        else:
            table[key] = value


def _update_rows(rows: AoT, wanted: list[dict[str, Any]]) -> None:
    """Updates an array of tables. Unwanted rows are removed first, so that each comment stays with its own row."""
    for index in reversed(range(len(rows))):
        if len(rows) > len(wanted) and rows[index] not in wanted:
            del rows[index]
    del rows[len(wanted) :]
    for index, row in enumerate(wanted):
        if index < len(rows):
            update_table(rows[index], row)
        else:
            rows.append(row)
