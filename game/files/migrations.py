"""Brings a file that an earlier release wrote up to date. Saves, tours, commandos and settings all use this."""

from collections.abc import Callable
from typing import Any

from game.base.faults import BadInputError, Fault
from game.base.quick_dataclass import dataclass

Document = dict[str, Any]
"""A file's content as plain JSON or TOML values."""

Migration = Callable[[Document, str], Document]
"""Turns a document of one version into the next version. It gets the file's name, for its error messages."""


@dataclass(frozen=True)
class FileFormat:
    """A kind of file that records its version. To change the format, add a migration to the end of the chain."""

    version_key: str = "version"
    migrations: tuple[Migration, ...] = ()
    """The first turns version 1 into version 2, the second turns 2 into 3, and so on."""

    @property
    def version(self) -> int:
        """The version that this release writes."""
        return len(self.migrations) + 1

    def upgrade(self, document: Document, version: object, file: str) -> Document:
        """Returns a document that was written as `version` in the current version. An unknown version is refused."""
        known_versions: list[object] = list(range(1, self.version + 1))
        if version not in known_versions:
            raise BadInputError(self._version_fault(version, file))
        for migration in self.migrations[known_versions.index(version) :]:
            document = migration(document, file)
        return document

    def _version_fault(self, version: object, file: str) -> Fault:
        """Says why a version cannot be read."""
        if isinstance(version, int) and version > self.version:
            problem = f"is {version}, so the file was saved by a newer release"
            return Fault(file, self.version_key, problem, "Update Scale Zero to open it.")
        fix = f"This release reads whole numbers up to {self.version}."
        return Fault(file, self.version_key, f"is {repr(version)[:60]}", fix)
