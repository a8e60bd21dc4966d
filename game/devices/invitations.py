"""The seats that a host offers, their links, and the private file in which both outlast the host's program."""

import hashlib
import hmac
import json
import secrets
from collections.abc import Iterable
from dataclasses import field
from pathlib import Path
from typing import Annotated, Literal

from game.base.faults import BadInputError, Fault
from game.base.ids import UnitId
from game.base.limits import Interval
from game.base.quick_dataclass import dataclass
from game.files.documents import is_file, read_bytes, write_whole
from game.files.json_form import to_json
from game.files.saves.storage import seats_path
from game.files.validation import validate
from game.model.scenario import ScenarioSettings

TOKEN_BYTES = 16
HIGHEST_PORT = 65535

PlayedBy = Literal["device", "window", "computer"]


@dataclass(eq=False)
class Invitation:
    """One seat. Its links are kept only as hashes, so a link that has been shown once cannot be read back."""

    side: str | None
    """It is None for a watcher of everything that is no side's secret."""
    units: tuple[UnitId, ...] = ()
    """Its share of a side that has several seats. The side's first seat also has every unit that is in no share."""
    only_watches: bool = False
    played_by: PlayedBy = "device"
    hashes: tuple[str, ...] = ()
    ready_at: int | None = None
    """How many reports the battle had when this seat said that it was ready, if it still is."""

    def add_link(self) -> str:
        """Makes one more link to this seat, and returns its token."""
        token = secrets.token_urlsafe(TOKEN_BYTES)
        self.hashes = (*self.hashes, _hash_of(token))
        return token


@dataclass
class GuestList:
    """All that a host needs in order to take up its seats again."""

    port: Annotated[int, Interval(ge=0, le=HIGHEST_PORT)] = 0
    invitations: list[Invitation] = field(default_factory=list)


def invitation_with(token: str, invitations: Iterable[Invitation]) -> Invitation | None:
    """The seat that a token opens. Every hash is compared, each in constant time."""
    wanted = _hash_of(token).encode()
    matches = [each for each in invitations for known in each.hashes if hmac.compare_digest(known.encode(), wanted)]
    return matches[0] if matches else None


def guest_list_bytes(guests: GuestList) -> bytes:
    """The content of the private file."""
    return json.dumps(to_json(GuestList, guests)).encode()


def write_guest_list(save: Path, content: bytes) -> None:
    """Writes the file beside an autosave, for its owner's eyes only."""
    write_whole(seats_path(save), content, private=True)


def read_guest_list(save: Path | None, settings: ScenarioSettings) -> GuestList:
    """The seats that were offered for an autosave. There are none if it has never been hosted."""
    if save is None or not is_file(seats_path(save)):
        return GuestList()
    path = seats_path(save)
    damaged = Fault(str(path), "", "is damaged, or is another battle's", "Delete it, and give out new links.")
    try:
        guests = validate(GuestList, json.loads(read_bytes(path)), path)
    except (ValueError, RecursionError, BadInputError) as error:
        raise BadInputError(damaged) from error
    for each in guests.invitations:
        watches_everyone = each.side is None and each.only_watches
        if each.side not in settings.sides and not watches_everyone:
            raise BadInputError(damaged)
    return guests


def _hash_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
