"""Reads and writes users' files, turning everything that can go wrong into faults."""

import errno
import json
import os
import re
import stat
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any
from unicodedata import normalize

import tomli

from game.base.faults import BadInputError, Fault

LARGEST_FILE = 64 * 2**20
BACKSLASH_FIX = "In double quotes, a backslash (\\) starts a code such as \\t. Write a path with / instead."
_DRAFT_NAME = ".saving-{}.tmp"
_DRAFT_IS_ABANDONED_AFTER = 3600
"""Seconds."""

_inputs: set[Path] = set()
"""Every file that this run of the program has read, or that a file which it read refers to."""

_FIXES_BY_CHARACTER = {
    "\N{NO-BREAK SPACE}": "That is a no-break space, as copied from a web page. Type an ordinary space in its place.",
    "\r": "That line ends with a carriage return alone. Save the file with LF or CRLF line endings.",
    "`": "Remove the lines of backticks round the text.",
}


@lru_cache(maxsize=4096)
def as_id(typed: str) -> str:
    """A hand-typed id in its one spelling: `Dense Woods` and `dense-woods` are `dense_woods`."""
    return re.sub(r"[\s_-]+", "_", normalize("NFKC", typed).strip().casefold())


def find_matching(typed: str, known: Iterable[str]) -> str | None:
    """The known id or name that a user meant, however they spaced or capitalised it. An exact match comes first."""
    matches = [name for name in known if as_id(name) == as_id(typed)]
    if typed in matches:
        return typed
    return matches[0] if matches else None


def is_file(path: Path) -> bool:
    """True if there is a file at `path`. Unlike `Path.is_file`, it does not raise on a name that is too long."""
    return os.path.isfile(path)  # noqa: PTH113


def refuse_if_forbidden(path: Path) -> None:
    """Raises a fault if the system will not say what is at `path`, as in a folder that the user may not read."""
    try:
        path.stat()
    except PermissionError as error:
        fix = "Check that you may open its folder."
        raise BadInputError(Fault(str(path), "", f"cannot be read ({_reason(error)})", fix)) from error
    except (OSError, ValueError):
        return


def has_backslash_code(path_text: str) -> bool:
    """True if a path holds a character that TOML makes of a backslash and a letter, such as a tab."""
    return re.search(r"[\b\t\n\f\r]", path_text) is not None


def read_bytes(path: Path) -> bytes:
    """A file's content. Raises a fault if it is unreadable or past the size limit."""
    note_input(path)
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        raise BadInputError(Fault(str(path), "", f"cannot be read ({_reason(error)})", "Check the path.")) from error
    if len(content) > LARGEST_FILE:
        raise BadInputError(Fault(str(path), "", "is larger than the limit of 64 MB"))
    return content


def read_json(path: Path) -> Any:
    """A JSON file's value. Raises a fault if it is unreadable or is not JSON."""
    try:
        return json.loads(read_bytes(path))
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        fix = "Mend the text there, or save the file again from the program that made it."
        raise BadInputError(Fault(str(path), place, f"is not valid JSON ({error.msg})", fix)) from error
    except (ValueError, RecursionError) as error:
        raise BadInputError(Fault(str(path), "", f"is not valid JSON ({error})", "Save it as UTF-8.")) from error


def read_toml(path: Path) -> dict[str, Any]:
    """A TOML file's tables. Raises a fault if it is unreadable or is not TOML."""
    try:
        text = read_bytes(path).decode("utf-8-sig")
        return tomli.loads(text)
    except UnicodeDecodeError as error:
        raise BadInputError(Fault(str(path), f"byte {error.start}", "is not UTF-8", "Save it as UTF-8.")) from error
    except (tomli.TOMLDecodeError, RecursionError) as error:
        fix = _toml_fix(str(error), text)
        raise BadInputError(Fault(str(path), "", f"is not valid TOML: {error}", fix)) from error


def _toml_fix(message: str, text: str) -> str:
    """The fix for one of tomli's errors. It names the character at fault if that is hard to see or to suspect."""
    if re.search(r"Unescaped '\\'|Invalid hex value|Escaped character", message):
        return BACKSLASH_FIX
    character = ""
    if place := re.search(r"at line (\d+), column (\d+)", message):
        line = text.split("\n")[int(place[1]) - 1]
        character = line[int(place[2]) - 1 :][:1]
    return _FIXES_BY_CHARACTER.get(character, 'Write each line as key = value, with text in "straight quotes".')


def note_input(path: Path) -> None:
    """Notes a file that the work in hand depends on, so that `write_export` will not replace it."""
    _inputs.add(path)


def write_export(path: Path, content: bytes) -> None:
    """Like `write_whole`, for a picture, a sheet or a log. It refuses to replace a file that it may be made from."""
    if is_file(path) and any(is_file(each) and path.samefile(each) for each in _inputs.copy()):
        problem = "is one of the files that this is made from, so it was not replaced"
        raise BadInputError(Fault(str(path), "", problem, "Choose another name."))
    write_whole(path, content)


def write_whole(path: Path, content: bytes, *, private: bool = False) -> None:
    """Replaces a file in one step, making its folder if need be. A failure leaves the earlier file as it was.

    A link stays, and its target is replaced. A read-only file is refused. Only its owner can read a `private` one.
    """
    try:
        target = Path(os.path.realpath(path))
        permissions = _permissions_to_keep(target, path)
        target.parent.mkdir(parents=True, exist_ok=True)
        _replace_with_draft(target, content, stat.S_IRUSR | stat.S_IWUSR if private else permissions)
    except (OSError, ValueError) as error:
        is_full = isinstance(error, OSError) and error.errno == errno.ENOSPC
        fix = f"{'Free some space' if is_full else 'Choose another name or folder'}; any earlier file is untouched."
        raise BadInputError(Fault(str(path), "", f"cannot be written ({_reason(error)})", fix)) from error
    _delete_abandoned_drafts(target.parent)


def _permissions_to_keep(target: Path, path: Path) -> int | None:
    """The permissions of the file to be replaced, or None if there is none. Raises a fault if it must be left alone."""
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise BadInputError(Fault(str(path), "", "cannot be written (it is not a file)", "Choose another name."))
    if not (mode & stat.S_IWUSR and os.access(target, os.W_OK)):
        fix = "Make it writable, or choose another name."
        raise BadInputError(Fault(str(path), "", "cannot be written (it is read-only)", fix))
    return stat.S_IMODE(mode)


def _replace_with_draft(target: Path, content: bytes, permissions: int | None) -> None:
    """Writes a file beside the target, and renames it. `tempfile` retries for hours in a protected Windows folder."""
    draft = target.parent / _DRAFT_NAME.format(os.urandom(8).hex())
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if permissions is not None:
            with suppress(OSError):  # Some drives have no permissions.
                draft.chmod(permissions)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _delete_abandoned_drafts(folder: Path) -> None:
    """Deletes what a program that was killed while it wrote has left in a folder."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFT_NAME.format("[0-9a-f]" * 16)):
            if time.time() - draft.stat().st_mtime > _DRAFT_IS_ABANDONED_AFTER:
                draft.unlink()


def _reason(error: OSError | ValueError) -> str:
    """Why a file could not be used. A ValueError means that its name holds a character that no name may."""
    return str(error.strerror) if isinstance(error, OSError) else "the system does not allow that name"
