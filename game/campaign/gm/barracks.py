"""Keeps a campaign's commandos and their files in the Barracks in step, whichever of them changes.

A change is saved in the campaign first, and then written to the commando's file with a count of such writes. If the
program is stopped in between, that count says whether the write was made. So nothing is lost, or given twice.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from secrets import token_hex

from game.base.faults import BadInputError
from game.base.folders import user_folder
from game.campaign.force.roster import enlist
from game.files.commandos import SavedCommando, roster, save_commando
from game.files.file_names import unused_path
from game.files.handbook import handbook
from game.files.sharing import locked
from game.model.campaign import Campaign, Link
from game.model.character import Character
from game.model.force import Member
from game.rules.characters.carry_over import capped_at_full
from game.rules.characters.limits import broken_limits
from game.rules.characters.merging import merged

NOT_IN_THE_BARRACKS = "Its file has gone from the Barracks, or cannot be read. The campaign keeps it all the same."


def join(campaign: Campaign, commando: SavedCommando) -> None:
    """Puts one of the Barracks' commandos on the roster and in the party, unless it is on the roster already."""
    commandos, _ = roster()
    files = [_file_of(campaign, link, commandos) for link in campaign.links.values()]
    if commando.path in [file.path for file in files if file]:
        return
    member = enlist(campaign.force, _unmarked(commando.character))
    campaign.links[member.id] = Link(commando.path.name, token_hex(4), member.character)
    campaign.force.squad.append(member.id)
    campaign.force.note("note", f"{member.name} joined the party.", member)


def put_back(campaign: Campaign, member: Member) -> None:
    """Ties a member to a new file in the Barracks, which the next `share` writes."""
    path = unused_path(user_folder("commandos"), member.name, ".toml")
    campaign.links[member.id] = Link(path.name, token_hex(4), member.character, is_new=True)


def _file_of(campaign: Campaign, link: Link, commandos: list[SavedCommando]) -> SavedCommando | None:
    """A member's file, whatever it is now called. A namesake, an old copy and another member's file are not it."""
    marked = [each for each in commandos if _writes_in(each.character, link)]
    named = [each for each in commandos if each.path.name == link.file]
    if not link.writes and not marked:
        return None if link.is_new else next(iter(named), None)
    others = [other for other in campaign.links.values() if other is not link]
    renamed = [
        each
        for each in marked
        if _writes_in(each.character, link) >= link.writes
        if not any(other.file == each.path.name and _writes_in(each.character, other) for other in others)
    ]
    return next((each for each in [*named, *renamed] if each in marked), None)


def rebased(before: Character, after: Character, onto: Character) -> Character | None:
    """`onto`, with the change that led from `before` to `after`. None if that clashes with how `onto` has changed."""
    if onto == before:
        return after
    plain = replace(after, earned=before.earned, reserve=before.reserve, ip=before.ip, pu=before.pu)
    both = merged(before, plain, onto)
    if both is None:
        return None
    both = replace(
        both,
        earned=both.earned + (after.earned - before.earned) * both.method.scale // before.method.scale,
        reserve=both.reserve + (after.reserve - before.reserve) * both.method.scale // before.method.scale,
        ip=onto.ip if after.ip == before.ip else after.ip,
        pu=onto.pu if after.pu == before.pu else after.pu,
        service=tuple(each for each in both.service if each in after.service or each not in before.service),
    )
    if min(both.earned, both.reserve) < 0 or broken_limits(handbook(), both):
        return None
    return capped_at_full(handbook(), both)


def share(campaign: Campaign, save: Callable[[], object]) -> dict[int, str]:
    """Saves a campaign by calling `save`, and exchanges changes with the Barracks.

    Returns why a member's file could not be brought up to date, by the member's id. Its changes wait in the campaign.
    """
    troubles = {}
    with locked("commandos"):
        commandos, _ = roster()
        writes = []
        for member in campaign.force.roster:
            file = _ready_file(campaign, member, commandos)
            if file is None:
                troubles[member.id] = NOT_IN_THE_BARRACKS
            elif campaign.links[member.id].sending:
                writes.append((member, file))
        save()
        for member, file in writes:
            try:
                _write(campaign.links[member.id], member, file)
            except BadInputError as error:
                troubles[member.id] = f"Its changes wait in the campaign. {error}"
        with suppress(BadInputError):  # The change is safe already, and the counts in the files say the rest.
            save()
    return troubles


def _ready_file(campaign: Campaign, member: Member, commandos: list[SavedCommando]) -> SavedCommando | None:
    """Takes in the changes to a member's file, and sets its link's `sending` if the file needs a write."""
    link = campaign.links.get(member.id)
    file = _file_of(campaign, link, commandos) if link else None
    if link and link.is_new and not file:
        file = SavedCommando(unused_path(user_folder("commandos"), member.name, ".toml"), link.agreed)
    if not link or not file:
        return None
    writes = _writes_in(file.character, link)
    if link.sending and writes > link.writes:
        link.agreed = link.sending
    link.writes = writes
    link.file = file.path.name
    link.is_new = link.is_new and not writes
    in_file = _unmarked(file.character)
    both = in_file if member.character == link.agreed else rebased(link.agreed, member.character, in_file)
    if both is None:
        text = f"{member.name} was changed both here and in the Barracks, in ways that clash. The Barracks has both."
        campaign.force.note("note", text, member)
        put_back(campaign, member)
        return _ready_file(campaign, member, commandos)
    member.character = both
    link.agreed = in_file
    link.sending = both if both != in_file or not writes else None
    return file


def _write(link: Link, member: Member, file: SavedCommando) -> None:
    others = [mark for mark in file.character.campaigns if not mark.startswith(f"{link.key}-")]
    path = unused_path(file.path.parent, member.name, ".toml") if link.is_new else file.path
    save_commando(replace(member.character, campaigns=(*others, f"{link.key}-{link.writes + 1}")), path)
    link.file = path.name
    link.writes += 1
    link.agreed = member.character
    link.sending = None
    link.is_new = False


def _writes_in(character: Character, link: Link) -> int:
    """How many times a commando's file says that it has been written through a link."""
    for mark in character.campaigns:
        key, _, writes = mark.partition("-")
        if key == link.key and writes.isdecimal():
            return int(writes)
    return 0


def _unmarked(character: Character) -> Character:
    return replace(character, campaigns=())
