"""Asks the players on other devices to throw real dice for their own units."""

from collections.abc import Sequence

from game.base.dice import Faces, Occasion, Roll
from game.devices.host import Host
from game.devices.invitations import Invitation
from game.devices.showing.seat_page import DiceRequest
from game.gm.phase_preview import STRAY_ROLL
from game.model.unit import Unit

_TELLING_ROLLS = (STRAY_ROLL, "initiative", "right of way")
"""To be asked for one of these tells that someone is in a stray's path, is about to attack, or wants the same hex."""


class PlayersDice:
    """The dice of a host's players. A request names only the player's own unit, and what the roll is for."""

    def __init__(self, host: Host) -> None:
        self._host = host

    def can_throw(self, roll: Roll) -> bool:
        """True if a connected player's unit makes a roll, and asking for it gives away no unseen unit."""
        return roll.occasion.purpose not in _TELLING_ROLLS and self._thrower_of(roll) is not None

    def ask_for(self, rolls: Sequence[Roll]) -> None:
        """Shows each player a box for their rolls among these, in place of any others."""
        requests: dict[Invitation, list[DiceRequest]] = {}
        for roll in rolls:
            if thrower := self._thrower_of(roll):
                invitation, unit = thrower
                number = f" {roll.occasion.number + 1}" if roll.occasion.number else ""
                label = f"{unit.name}: {roll.occasion.purpose}{number}"
                requests.setdefault(invitation, []).append(DiceRequest(roll, label))
        self._host.ask_for_dice(requests)

    def take_thrown(self) -> dict[Occasion, Faces]:
        """The faces that have come in since the last call."""
        thrown = dict(self._host.thrown_dice)
        self._host.thrown_dice.clear()
        return thrown

    def _thrower_of(self, roll: Roll) -> tuple[Invitation, Unit] | None:
        for invitation, seat in self._host.roster.seats.items():
            if self._host.devices_at(invitation):
                for unit in seat.units:
                    if unit.id == roll.occasion.unit:
                        return invitation, unit
        return None
