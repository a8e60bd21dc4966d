"""`scalezero serve`: hosts a scenario or a save for browsers, with no window."""

import gc
import json
import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import segno

from game.base.faults import BadInputError, Fault, suggest
from game.base.seeds import fresh_seed
from game.cli.console import Console
from game.devices.addresses import LOOPBACK, listen
from game.devices.host import Host
from game.devices.invitations import HIGHEST_PORT, Invitation, read_guest_list
from game.devices.roster import Roster
from game.devices.unattended import UnattendedHost
from game.devices.venue import Venue
from game.files.saves.slots import fresh_slot, slot_of
from game.files.saves.storage import missing_art_warnings, read_save
from game.files.scenarios import load_scenario
from game.files.shipped import find, kind_of
from game.model.scenario import HUMAN
from game.session.autosave import Autosave
from game.session.match import Match
from game.session.service import give_new_id
from game.session.signals import handling_signal

EVERYONE = "all"
_SECONDS_A_THREAD = 0.001
_HALF_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}
"""The character for two squares of a QR code, one above the other, by whether each is dark."""


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the command's options."""
    parser.add_argument("file", metavar="FILE", help="a scenario or a save")
    parser.add_argument(
        "--host", default=LOOPBACK.address, metavar="ADDRESS", help="the address to listen on (default: %(default)s)"
    )
    parser.add_argument("--port", type=int, default=0, metavar="N", help="0, the default, takes a free one")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed and orders give the same battle")
    parser.add_argument("--hotseat", action="store_true", help="people play every side")
    parser.add_argument("--share", action="append", default=[], metavar="SIDE", help="a seat for each unit of a side")
    watch_help = f"a seat that only watches, as a side or, without fog, as `{EVERYONE}`"
    parser.add_argument("--watch", action="append", default=[], metavar="SIDE", help=watch_help)
    parser.add_argument("--new-links", action="store_true", help="cancel the links that were given out for a save")
    parser.add_argument("--json", action="store_true", help="print the links as one line of JSON")


def run(args: Namespace) -> int:
    """Prints the links, and hosts until stopped."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    if not 0 <= args.port <= HIGHEST_PORT:
        raise BadInputError(Fault("", "--port", f"is {args.port}", f"Give a number from 0 to {HIGHEST_PORT}."))
    if not args.host.strip():  # To a socket, that would mean every address.
        raise BadInputError(Fault("", "--host", "is empty", f"Give an address, such as {LOOPBACK.address}."))
    path = find(args.file)
    match = _match_in(path, args)
    autosave = Autosave(slot_of(path) or fresh_slot(match.settings.name))
    guests = read_guest_list(autosave.path, match.settings)
    roster = Roster(Venue(match, autosave), guests.invitations, "device")
    _arrange_seats(roster, path, args)
    unattended = UnattendedHost(roster, listen(args.host, args.port, guests.port), _warn)
    host = unattended.host
    if guests.port not in (0, host.port):
        _warn(f"The earlier links name port {guests.port}. They work with {host.port} in its place.")
    links = {each: host.link_to(each) for each in roster.invitations if each.played_by == "device"}
    host.save().result()
    if not autosave.finish() or host.fault:
        _warn(autosave.fault or host.fault)
    with handling_signal(signal.SIGTERM, lambda *_: unattended.stop()):
        if args.json:
            print(json.dumps(_links_as_json(roster, links)), flush=True)
        else:
            _print_links(host, links)
        _run_briskly(unattended)
    return 0


def _run_briskly(unattended: UnattendedHost) -> None:
    """No tap waits long for a search for garbage, or for the server's thread to be given its turn."""
    usual_interval = sys.getswitchinterval()
    sys.setswitchinterval(_SECONDS_A_THREAD)
    gc.freeze()
    try:
        unattended.run()
    finally:
        gc.unfreeze()
        sys.setswitchinterval(usual_interval)


def _match_in(path: Path, args: Namespace) -> Match:
    kind = kind_of(path)
    if kind == "scenario":
        scenario = load_scenario(path).without_a_gm()
        if scenario.settings.mode == "table":
            raise _needs_its_gm(path)
        players = dict.fromkeys(scenario.settings.sides, HUMAN) if args.hotseat else None
        match = Match.begin(scenario, fresh_seed() if args.seed is None else args.seed, players)
        give_new_id(match)
        return match
    if kind != "save":
        raise BadInputError(Fault(str(path), "", f"is a {kind}, which cannot be hosted", "Give a scenario or a save."))
    record = read_save(path)
    if record.seating.tour_mission or record.seating.tutorial:
        fix = "Open it with `scalezero play`."
        raise BadInputError(Fault(str(path), "", "is part of a tour or the tutorial, which cannot be hosted", fix))
    if args.seed not in (None, record.seed):
        fix = "Leave out --seed, or give the scenario to start again."
        raise BadInputError(Fault(str(path), "--seed", f"this battle has the seed {record.seed}", fix))
    if record.seating.table or record.scenario.settings.mode == "table":
        raise _needs_its_gm(path)
    for warning in missing_art_warnings(record, path):
        _warn(str(warning))
    match = Match.resume(record)
    if args.hotseat and not match.hotseat:
        match.make_hotseat()
    return match


def _needs_its_gm(path: Path) -> BadInputError:
    fix = "Open it with `scalezero gm`, and choose Invite."
    return BadInputError(Fault(str(path), "", "is a GM's table, which needs its GM", fix))


def _arrange_seats(roster: Roster, path: Path, args: Namespace) -> None:
    """Adds the seats that the options ask for. With no window, a seat that was played at one goes to a device."""
    venue = roster.venue
    for side in args.share:
        if side not in venue.sides:
            raise BadInputError(Fault(str(path), "--share", f'no person plays "{side}"', suggest(side, venue.sides)))
        seats = roster.of_side(side)
        units = roster.units_of(side)
        if len(seats) == 1 and units:
            seats += [Invitation(side) for _ in units[1:]]
            roster.share_out(side, {seat: (unit.id,) for seat, unit in zip(seats, units, strict=True)})
    views: dict[str, str | None] = {EVERYONE: None} if venue.can_be_watched_by_all else {}
    views |= {side: side for side in venue.match.settings.sides}
    for name in args.watch:
        if name not in views:
            raise BadInputError(Fault(str(path), "--watch", f'there is no view of "{name}"', suggest(name, views)))
        roster.watcher_of(views[name])
    if not roster.invitations:
        fix = "Add --hotseat, or --watch and a side."
        raise BadInputError(Fault(str(path), "", "has no side that a person plays", fix))
    for each in roster.invitations:
        if each.played_by == "window":
            each.played_by = "device"
        if args.new_links:
            each.hashes = ()


def _links_as_json(roster: Roster, links: dict[Invitation, str]) -> dict[str, object]:
    """A side's first seat goes by the side's id, and its others by `SIDE/2`, `SIDE/3` and so on."""
    seats = {}
    watchers = {}
    for each, link in links.items():
        if each.only_watches:
            watchers[each.side or EVERYONE] = link
        else:
            number = roster.of_side(each.side).index(each) + 1
            seats[each.side if number == 1 else f"{each.side}/{number}"] = link
    return {"seats": seats, "watchers": watchers, "save": str(roster.venue.autosave.path)}


def _print_links(host: Host, links: dict[Invitation, str]) -> None:
    console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
    for each, link in links.items():
        console.print(f"{host.roster.public_title_of(each)}: {link}")
        if console.is_terminal and not console.options.ascii_only:
            for line in qr_code_lines(link):
                console.print(line, style="#000000 on #ffffff")
        console.print()
    if host.address == LOOPBACK.address:
        console.print("Only this computer can connect. For phones, add --host and this computer's address.")
    else:
        console.print(f"Listening on {host.address}. Anyone who can reach it, and has a link, can take that seat.")
    console.print(f'Ctrl+C stops. To carry on with the same links, serve "{host.roster.venue.autosave.path}".')


def qr_code_lines(link: str) -> list[str]:
    """A QR code as text, to be printed dark on light."""
    rows = [list(row) for row in segno.make_qr(link).matrix_iter(border=2)]
    rows.append([0] * len(rows[0]))
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return ["".join(_HALF_BLOCKS[squares] for squares in zip(upper, lower, strict=True)) for upper, lower in pairs]


def _warn(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
