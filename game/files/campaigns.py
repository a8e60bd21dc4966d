"""GMs' campaigns on disk: one versioned JSON file each."""

import json
from collections.abc import Iterator
from pathlib import Path

from game.base.faults import Fault
from game.base.folders import user_folder
from game.files.documents import is_file, read_json, write_whole
from game.files.file_names import unused_path
from game.files.force_checks import checked_character, force_faults, raise_any, unknown_names
from game.files.json_form import from_json, to_json
from game.files.migrations import FileFormat
from game.files.validation import validate
from game.model.campaign import Campaign

FORMAT = FileFormat()
SUFFIX = ".campaign"


def campaign_paths() -> list[Path]:
    """The user's campaigns, the latest played first."""
    paths = (path for path in user_folder("campaigns").glob(f"*{SUFFIX}") if is_file(path))
    return sorted(paths, key=lambda path: -path.stat().st_mtime_ns)


def new_campaign_path(name: str) -> Path:
    """An unused path in the user's folder."""
    return unused_path(user_folder("campaigns"), name, SUFFIX)


def save_campaign(campaign: Campaign, path: Path) -> None:
    """Writes a campaign in one step. One that could not be read back is refused."""
    document = to_json(Campaign, campaign)
    _checked(document, path)
    write_whole(path, json.dumps({"version": FORMAT.version, **document}, indent=1, ensure_ascii=False).encode())


def load_campaign(path: Path) -> Campaign:
    """The campaign in a file."""
    document = validate(dict[str, object], read_json(path), path)
    version = document.pop("version", None)
    return _checked(FORMAT.upgrade(document, version, str(path)), path)


def _checked(document: object, path: Path) -> Campaign:
    """The campaign in some JSON values, with its commandos checked as their own files are."""
    campaign: Campaign = from_json(Campaign, document, str(path))
    places = {f"force.roster[{number}]": each.character for number, each in enumerate(campaign.force.roster, 1)}
    for member_id, link in campaign.links.items():
        places[f"links.{member_id}.agreed"] = link.agreed
        places[f"links.{member_id}.sending"] = link.sending or link.agreed
    for place, character in places.items():
        checked_character(character, f"{path}: {place}")
    raise_any([*force_faults(campaign.force, str(path)), *_own_faults(campaign, str(path))])
    return campaign


def _own_faults(campaign: Campaign, file: str) -> Iterator[Fault]:
    yield from unknown_names(file, "links", campaign.links, [member.id for member in campaign.force.roster])
    for key in ("id", "at"):
        if len({getattr(place, key) for place in campaign.places}) < len(campaign.places):
            yield Fault(file, "places", f"has one `{key}` twice", "Change it, or remove one of those places.")
