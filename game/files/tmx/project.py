"""The custom classes and enums of a map's Tiled project. A map names them, but only the project has their values."""

import json
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from game.base.faults import BadInputError, Fault
from game.files.documents import as_id, is_file, read_json, write_whole
from game.files.tmx.json_reading import Table, members_as_xml
from game.files.tmx.xml_files import RESAVE

_SUFFIX = ".tiled-project"


class Project:
    """The project of the map at `map_path`. It is looked for only once a class or an enum is asked about."""

    def __init__(self, map_path: Path, warnings: list[Fault]) -> None:
        self._map_path = map_path.resolve()
        self._warnings = warnings
        self._defaults: dict[str, dict[str, str]] = {}

    @cached_property
    def types(self) -> dict[str, Table]:
        """Each class and enum, by name, of the nearest project that holds the map. One named after it comes first."""
        for path in self._project_files():
            try:
                project = read_json(path)
                folders = [(path.parent / folder).resolve() for folder in project.get("folders", ["."])]
                if path == self._map_path.with_suffix(_SUFFIX) or any(map(self._map_path.is_relative_to, folders)):
                    return {each["name"]: _checked(each) for each in project.get("propertyTypes", ())}
            except (BadInputError, AttributeError, TypeError, KeyError, ValueError):
                self._warnings.append(Fault(str(path), "", "is damaged, so its classes are left out", RESAVE))
        return {}

    def defaults(self, class_name: str) -> dict[str, str]:
        """The values that a class gives its members, by id. Tiled starts each at nothing, 0 or false: that is unset."""
        if class_name and class_name not in self._defaults:
            self._defaults[class_name] = {}  # A class that contains itself finds this, and so comes to an end.
            members = self.types.get(class_name, {}).get("members", ())
            values = self.flatten([_member_as_xml(member) for member in members])
            self._defaults[class_name] = {key: value for key, value in values.items() if not _is_blank(value)}
        return self._defaults.get(class_name, {})

    def flatten(self, entries: list[ET.Element]) -> dict[str, str]:
        """The text of some <property> elements, by id. One that is a class stands for its members."""
        members: dict[str, str] = {}
        own: dict[str, str] = {}
        for entry in entries:
            key = as_id(entry.get("name", ""))
            if entry.get("type") == "class":
                members |= self.defaults(entry.get("propertytype", ""))
                members |= self.flatten(entry.findall("properties/property"))
            elif not own.get(key):
                own[key] = self.text_of(entry)
        return members | own

    def text_of(self, entry: ET.Element) -> str:
        """The value of a <property> as text: an enum's name rather than its number, and a list with commas."""
        if entry.get("type") == "list":
            return ", ".join(filter(None, map(self.text_of, entry.findall("item"))))
        text = (entry.get("value") or entry.text or "").strip()
        if entry.get("type") == "int" and "propertytype" in entry.attrib:
            enum = self.types.get(entry.attrib["propertytype"], {})
            if not enum.get("valuesAsFlags"):
                return {str(number): str(name) for number, name in enumerate(enum.get("values", ()))}.get(text, text)
        return text

    def copy_for(self, map_path: Path) -> None:
        """Sees that the map keeps its classes when it is saved as `map_path`, by writing a project for it alone."""
        if not self.types or self.types.items() <= Project(map_path, []).types.items():
            return
        path = map_path.with_suffix(_SUFFIX)
        if is_file(path):
            problem = "has other classes than this map's, which would change its meaning"
            raise BadInputError(Fault(str(path), "", problem, "Save the map under another name."))
        write_whole(path, json.dumps({"folders": [], "propertyTypes": list(self.types.values())}, indent=1).encode())

    def _project_files(self) -> Iterator[Path]:
        """The projects in the map's folder, and then those in each folder above it."""
        for folder in self._map_path.parents:
            yield from sorted(folder.glob(f"*{_SUFFIX}"), key=lambda path: (path.stem != self._map_path.stem, path))


def _checked(custom_type: Table) -> Table:
    """A class or an enum, unchanged. Raises one of Python's own errors if it is not shaped like one."""
    for member in custom_type.get("members", ()):
        _member_as_xml(member)
    iter(custom_type.get("values", ()))
    return custom_type


def _member_as_xml(member: dict[str, Any]) -> ET.Element:
    """The <property> element for a member of a class, with its default value."""
    [entry] = members_as_xml({member["name"]: member.get("value")})
    if member.get("type") == "class":
        entry.set("type", "class")
    if "propertyType" in member:
        entry.set("propertytype", str(member["propertyType"]))
    return entry


def _is_blank(value: str) -> bool:
    return value in ("", "0", "0.0", "false")
