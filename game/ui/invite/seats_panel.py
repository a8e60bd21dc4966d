"""Lists a host's seats, with the chosen one's code and what the host can do about it."""

from collections.abc import Callable
from functools import partial

import pygame

from game.devices.host import Host
from game.devices.invitations import Invitation, PlayedBy
from game.draw.palette import ACCENT, DANGER, HEALTH, INK, MUTED, POWER, Colour
from game.draw.tokens import side_mark
from game.session.seat import Seat
from game.ui.dialogs import confirm
from game.ui.invite.qr_code import qr_picture
from game.ui.invite.share_dialog import ShareDialog
from game.ui.widgets import Box, Item, Ui

_DETAIL_WIDTH = 460


class SeatsPanel:
    """One code shows at a time, and goes once it has been used, so that nobody scans another's by chance.

    `window_player` is the status of a seat that is played at this window.
    """

    def __init__(self, host: Host, window_player: str) -> None:
        self._host = host
        self._window_player = window_player
        invitations = host.roster.invitations
        self._chosen = next((each for each in invitations if self._awaits_a_device(each)), invitations[0])
        self._shows_code = self._awaits_a_device(self._chosen)
        self._devices_when_shown = len(host.devices_at(self._chosen))

    def appearance(self) -> object:
        """A value that changes when the panel should be drawn again."""
        return [self._status_of(each) for each in self._host.roster.invitations], self._host.fault

    def draw(self, ui: Ui, box: Box) -> None:
        """Draws the list on the left, and the chosen seat on the right."""
        host = self._host
        if self._chosen not in host.roster.invitations:
            self._choose(host.roster.invitations[0])
        if len(host.devices_at(self._chosen)) > self._devices_when_shown:
            self._shows_code = False
        self._draw_chosen(ui, box.cut_right(_DETAIL_WIDTH, 24))
        if host.fault:
            ui.text(box.cut_bottom(22, 6), f"The links will not outlast this window. {host.fault}", 13, DANGER)
        with ui.scroll(box, "seats") as column:
            for each in host.roster.invitations:
                self._draw_row(ui, column.cut_top(52, 6), each)
            place = column.cut_top(34).cut_left(150)
            if ui.button(place, "Add a watcher…", tip="A link that only watches, as for a TV.", style="quiet"):
                ui.menu(place, self._watcher_items())

    def _awaits_a_device(self, invitation: Invitation) -> bool:
        return invitation.played_by != "computer" and not self._host.devices_at(invitation)

    def _choose(self, invitation: Invitation) -> None:
        self._chosen = invitation
        self._set_code_shown(self._awaits_a_device(invitation))

    def _set_code_shown(self, is_shown: bool) -> None:
        self._shows_code = is_shown
        self._devices_when_shown = len(self._host.devices_at(self._chosen))

    def _status_of(self, invitation: Invitation) -> tuple[str, Colour]:
        if invitation.played_by == "computer":
            return "The computer plays", MUTED
        devices = len(self._host.devices_at(invitation))
        words = {0: "Not connected", 1: "Connected"}.get(devices, f"{devices} devices connected")
        colour = ACCENT if devices else POWER
        if invitation.played_by == "window":
            words = self._window_player
            colour = MUTED
        seat = self._host.roster.watchers[invitation]
        if isinstance(seat, Seat) and seat.has_said_ready:
            return f"{words} · ready", HEALTH
        if isinstance(seat, Seat) and seat.is_due and devices:
            return f"{words} · giving orders", colour
        return words, colour

    def _draw_row(self, ui: Ui, row: Box, invitation: Invitation) -> None:
        roster = self._host.roster
        title = roster.public_title_of(invitation)
        if ui.card(row, title, invitation is self._chosen):
            self._choose(invitation)
        inner = row.inset(12, 6)
        mark = inner.cut_left(28, 10)
        if invitation.side:
            number = list(roster.venue.match.settings.sides).index(invitation.side)
            ui.picture(mark, side_mark(number, round(26 * ui.scale)))
        words, colour = self._status_of(invitation)
        ui.text(inner.cut_top(22), title, 16, bold=True)
        ui.text(inner, words, 13, colour)

    def _draw_chosen(self, ui: Ui, box: Box) -> None:
        ui.panel(box, INK)
        inner = box.inset(16, 12)
        ui.text(inner.cut_top(28, 6), self._host.roster.public_title_of(self._chosen), 18, bold=True, align="centre")
        link = self._host.link_to(self._chosen) if self._shows_code else ""
        self._draw_actions(ui, inner.cut_bottom(34, 10))
        if not link:
            tip = "Whoever scans it can take this seat, and see its secrets."
            if ui.button(inner.centred(180, 40), "Show the code", tip=tip):
                self._set_code_shown(True)
            return
        row = inner.cut_bottom(28, 8)
        if ui.button(row.cut_right(56, 4), "Copy", tip="Copy the link, to send it to its player.", style="quiet"):
            pygame.scrap.put_text(link)
            ui.window.toast("The link is copied.")
        ui.text(row, link, 13, MUTED, align="centre")
        ui.picture(inner, qr_picture(link, min(ui.px(inner).size)))

    def _draw_actions(self, ui: Ui, row: Box) -> None:
        chosen = self._chosen
        actions: list[tuple[str, str, str, Callable[[], object]]] = []
        if chosen.side and not chosen.only_watches:
            is_here = "It is played here already." if chosen.played_by == "window" else ""
            is_computers = "The computer has it already." if chosen.played_by == "computer" else ""
            has_nobody = "There is nobody to share." if not self._host.roster.units_of(chosen.side) else ""
            take_over = partial(self._take_from_player, ui, "Take over", "window")
            hand_over = partial(self._take_from_player, ui, "Hand over", "computer")
            actions += [
                ("Share out…", "A seat for each of several players.", has_nobody, partial(self._share, ui)),
                ("Take over", "Play this seat at this window.", is_here, take_over),
                ("Computer", "Let the computer play this seat.", is_computers, hand_over),
            ]
        has_no_link = "" if chosen.hashes else "It has no link."
        cancel = partial(self._take_from_player, ui, "Cancel the link", None)
        actions.append(("Cancel link", "Stop this seat's link from working.", has_no_link, cancel))
        places = row.centred(107 * len(actions), row.h).columns(len(actions), 6)
        for (label, tip, disabled, act), place in zip(actions, places, strict=True):
            if ui.button(place, label, tip=tip, disabled=disabled):
                act()

    def _take_from_player(self, ui: Ui, label: str, played_by: PlayedBy | None) -> None:
        """Cancels the chosen seat's links, after asking if a device has the seat."""

        def take() -> None:
            self._host.cancel_links(self._chosen, played_by)
            self._set_code_shown(False)

        if self._chosen.played_by == "device" and self._chosen.hashes:
            text = "Its link stops working, and its orders so far stand. Show the code to give it out again."
            ui.window.push(confirm("Take this seat from its device?", text, label, take))
        else:
            take()

    def _share(self, ui: Ui) -> None:
        side = self._chosen.side
        assert side
        venue = self._host.roster.venue
        open_dialog = partial(ui.window.push, ShareDialog(self._host, side))
        if venue.has_rivals:
            text = f"The units of {venue.match.settings.title_of(side)} will be listed."
            ui.window.push(confirm("Everyone else, look away", text, "Show them", open_dialog))
        else:
            open_dialog()

    def _watcher_items(self) -> list[Item]:
        roster = self._host.roster
        venue = roster.venue

        def add(side: str | None) -> None:
            self._choose(roster.watcher_of(side))

        items = [Item("What everyone may see", partial(add, None))] if venue.can_be_watched_by_all else []
        for side in venue.sides:
            tip = "It shows that side's secrets."
            items.append(Item(f"What {venue.match.settings.title_of(side)} can see", partial(add, side), tip))
        return items
