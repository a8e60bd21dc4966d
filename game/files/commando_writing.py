"""Lays a commando out as TOML. Only saving imports this, since tomlkit is slow to import."""

from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import InlineTable, Table

from game.files.commando_format import standard_key
from game.files.documents import is_file, read_bytes, read_toml
from game.files.handbook import handbook
from game.files.toml_editing import update_table


def commando_text(wanted: dict[str, Any], path: Path) -> str:
    """The text of a file with the `wanted` values, and with the comments and layout of any file that is at `path`."""
    document = tomlkit.document()
    if is_file(path):
        read_toml(path)  # This raises if the file is not TOML, so that it is not replaced.
        document = tomlkit.parse(read_bytes(path).decode("utf-8-sig").replace("\r\n", "\n"))
    else:
        document.add(tomlkit.comment("A Scale Zero commando. After editing it, run: scalezero check FILE"))
    for entry in wanted.get("service", ()):
        if "kills" in entry:
            entry["kills"] = _on_one_line(entry["kills"])
    update_table(document, wanted, standard_key)
    skills = document.get("skills")
    if isinstance(skills, Table):
        _name_skills_in_comments(skills)
    return tomlkit.dumps(document)


def _on_one_line(values: dict[str, int]) -> InlineTable:
    table = tomlkit.inline_table()
    table.update(values)
    return table


def _name_skills_in_comments(skills: Table) -> None:
    """Puts a skill's name in a comment after each line that gives the skill by number and has no comment yet."""
    for key, rating in skills.value.body:
        if key and key.key.isdigit() and not rating.trivia.comment:
            rating.comment(handbook().skills[int(key.key)].name)
