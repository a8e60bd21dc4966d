"""One of the files that make up a map. It checks the values in that file, and collects the mistakes that it finds."""

import math
import xml.etree.ElementTree as ET
from dataclasses import field
from pathlib import Path
from typing import NamedTuple

from game.base.faults import BadInputError, Fault
from game.base.quick_dataclass import dataclass
from game.files.documents import as_id, is_file, note_input
from game.files.tmx.formats import read_root
from game.files.tmx.project import Project
from game.files.tmx.xml_files import RESAVE

LARGEST_NUMBER = 2**32


class Number(NamedTuple):
    """What a numeric attribute may be. With a `least`, it must be whole. With no `default`, it must be there."""

    default: int | None = 0
    least: int | None = None


ANY_NUMBER = Number()
WHOLE_NUMBER = Number(least=0)
REQUIRED_WHOLE_NUMBER = Number(default=None, least=0)


@dataclass(frozen=True, eq=False)
class SourceFile:
    """A map, tileset or template file. The last three fields are shared by all the files of one map."""

    path: Path
    root: ET.Element
    project: Project
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)

    def fault(self, place: str, problem: str, fix: str = "") -> None:
        """Records a mistake that stops the map from opening."""
        self.faults.append(Fault(str(self.path), place, problem, fix))

    def warn(self, place: str, problem: str, fix: str = "") -> None:
        """Records a mistake that does not stop the map from opening."""
        self.warnings.append(Fault(str(self.path), place, problem, fix))

    def raise_faults(self) -> None:
        """Raises the faults recorded so far, if there are any."""
        if self.faults:
            raise BadInputError(*dict.fromkeys(self.faults))

    def number(self, node: ET.Element, key: str, place: str, rule: Number) -> float:
        """A numeric attribute. If it breaks the rule, a fault is recorded and a usable number is returned."""
        typed = node.get(key)
        fallback = max(rule.default or 0, rule.least or 0)
        if typed is None:
            if rule.default is None:
                self.fault(place, f"has no {key}", RESAVE)
            return fallback
        value = parse_number(typed)
        if math.isnan(value):
            self.fault(place, f'{key} is "{typed[:40]}"', "It should be a number, such as 12.")
            return fallback
        if rule.least is None:
            return value
        if value < rule.least or value % 1:
            self.fault(place, f"{key} is {value:g}", f"It should be a whole number, at least {rule.least}.")
        return max(rule.least, int(value))

    def whole_number(self, node: ET.Element, key: str, place: str, rule: Number = WHOLE_NUMBER) -> int:
        """The same as `number`, without any fraction."""
        return int(self.number(node, key, place, rule))

    def properties(self, node: ET.Element, place: str) -> dict[str, str]:
        """An element's custom properties as text, by id, with the defaults of its class."""
        return self.project.defaults(class_name_of(node)) | self.stated_properties(node, place)

    def stated_properties(self, node: ET.Element, place: str) -> dict[str, str]:
        """The custom properties that an element states itself, as text, by id."""
        entries = [entry for holder in node.findall("properties") for entry in holder.findall("property")]
        found = self.project.flatten(entries)
        if len(entries) > 1:
            for entry in entries:
                key = as_id(entry.get("name", ""))
                value = self.project.text_of(entry)
                if value and value != found.get(key, value):
                    self.warn(place, f'has "{key}" twice, and "{value}" is ignored', "Remove one of them.")
        return found

    def path_to(self, reference: str) -> Path:
        """The path of a file that this file refers to."""
        path = self.path.parent / reference.replace("\\", "/")
        note_input(path)
        return path

    def open(self, reference: str, tag: str) -> "SourceFile":
        """Reads a tileset or template that this file refers to."""
        path = self.path_to(reference)
        if not is_file(path):
            raise BadInputError(Fault(str(path), "", "is missing", f"Put it at {path}."))
        return SourceFile(path, read_root(path, tag), self.project, self.faults, self.warnings)


def class_name_of(node: ET.Element) -> str:
    """The name of an element's class. Tiled has written it as both `type` and `class`."""
    return node.get("type") or node.get("class") or ""


def parse_number(typed: str) -> float:
    """The number in an attribute's text, or NaN if it is not a number or is too large."""
    try:
        value = float(typed)
    except ValueError:
        return math.nan
    return value if abs(value) < LARGEST_NUMBER else math.nan
