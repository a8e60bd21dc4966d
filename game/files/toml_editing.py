"""Rewrites a TOML file's text to hold other values, keeping its comments and layout."""

from collections.abc import Callable, MutableMapping
from typing import Any

import tomlkit
from tomlkit.items import AoT


def rewritten(text: str, wanted: dict[str, Any]) -> str:
    """`text`, changed as little as makes it say what is `wanted`."""
    document = tomlkit.parse(text.replace("\r\n", "\n"))
    update(document, wanted)
    return tomlkit.dumps(document)


def update(table: MutableMapping[str, Any], wanted: dict[str, Any], meaning: Callable[[str], str] = str) -> None:
    """Makes `table` say what is `wanted`. A key stays spelt as it was if its `meaning` is a wanted one."""
    spelt = {meaning(key): key for key in table}
    for meant in spelt.keys() - wanted.keys():
        del table[spelt[meant]]
    for meant, value in wanted.items():
        key = spelt.get(meant, meant)
        written = table.get(key)
        if written == value:
            continue
        if isinstance(value, dict) and isinstance(written, dict):
            update(written, value, meaning)
        elif isinstance(written, AoT) and value:
            _update_rows(written, value)
        else:
            table[key] = tomlkit.string(value, multiline=True) if isinstance(value, str) and "\n" in value else value


def _update_rows(rows: AoT, wanted: list[dict[str, Any]]) -> None:
    """Rows that have gone are taken out first, so that each comment stays with its own row."""
    for number in reversed(range(len(rows))):
        if len(rows) > len(wanted) and rows[number] not in wanted:
            del rows[number]
    del rows[len(wanted) :]
    for number, row in enumerate(wanted):
        if number < len(rows):
            update(rows[number], row)
        else:
            rows.append(row)
