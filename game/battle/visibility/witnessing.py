"""Which of a phase's events each team learns of, and with what left out."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from components.plan import Deed
from game.base.hexes import Hex
from game.model import events as happened
from game.model.events import Event
from game.model.scene import Scene, View
from game.rules.sight.unit_sight import sees_hex

E = TypeVar("E", bound=Event)

_SHOTS = (happened.Attacked, happened.Lobbed, happened.Resonated, happened.Strayed)
_IN_A_VOLLEY = (*_SHOTS, happened.PowerChanged)
_BYSTANDERS = ("target", "by", "other", "partner", "victim")
"""The fields in which an event names a unit other than its subject."""


def witnessed(events: Iterable[Event], before: Scene, after: Scene, team: str) -> tuple[Event, ...]:
    """A team's copy of the events between two scenes. Rolling for initiative must not tell of an unseen attack."""
    own = {unit.id for scene in (before, after) for unit in scene.units.values() if scene.team_of(unit) == team}
    first = set(before.knowledge[team].seen)
    last = set(after.knowledge[team].seen)
    events = tuple(events)
    assailants = {e.unit for e in events if isinstance(e, happened.Attacked) and e.target in own and e.unit is not None}
    painted = before.revealed if isinstance(before, View) else None
    known = own | first | last | (assailants if painted is None else set())
    witness = _Witness(before, team, own, known, own | (first & last), painted)
    told = [seen for event in events if (seen := witness.of(event))]
    if not any(isinstance(event, _SHOTS) and event.unit not in own for event in told):
        told = [event for event in told if not (isinstance(event, happened.Checked) and event.purpose == "initiative")]
    return tuple(event for event, then in zip(told, [*told[1:], None], strict=False) if not _empty_volley(event, then))


def overheard(event: Event) -> Event:
    """Other teams do not learn how much power or how many Psychons a deed took, nor where a clairvoyant looked."""
    if not isinstance(event, happened.Acted):
        return event
    amount = event.amount if event.deed in (Deed.SCAN, Deed.CLEAR_SMOKE, Deed.REPAIR) else 0
    return replace(event, amount=amount, at=None if event.deed is Deed.CLAIRVOYANCE else event.at)


def _empty_volley(event: Event, then: Event | None) -> bool:
    """A volley of which a team saw nothing would still tell it that someone had fired."""
    return isinstance(event, happened.VolleyBegan) and not isinstance(then, _IN_A_VOLLEY)


@dataclass(frozen=True)
class _Witness:
    scene: Scene
    team: str
    own: set[int]
    known: set[int]
    """Units in view at either end of the phase."""
    followed: set[int]
    """Units in view at both ends, whose moves it can follow."""
    painted: frozenset[Hex] | None
    """The hexes that the GM has revealed, if painted fog decides what is seen."""

    def of(self, event: Event) -> Event | None:
        match event:
            case happened.Edited():
                return None
            case happened.Sighted():
                return event if event.team == self.team and self.painted is None else None
            case happened.Smoked() if self.painted is not None:
                shown = tuple(filter(self._sees, event.hexes))
                return replace(event, hexes=shown) if shown else None
            case happened.Collapsed() if self.painted is not None:
                return event if self._sees(event.at) else None
            case happened.PrivateEvent():
                return event if event.unit in self.own else None
            case happened.Moved():
                return event if event.unit in self.followed else None
            case happened.Attacked():
                return self._attack(event)
            case happened.Lobbed():
                return self._lob(event)
            case happened.Strayed():
                return self._stray(event)
            case happened.StructureDamaged():
                return event if self._sees(event.at) else None
            case happened.Acted() if event.unit in self.known - self.own:
                return self._anonymous(overheard(event))
            case happened.UnitEvent():
                return self._anonymous(event) if event.unit in self.known else None
        return event

    def _anonymous(self, event: E) -> E:
        """The event without the units that the team does not know, or the hex of an unknown target."""
        unknown = {name: None for name in _BYSTANDERS if getattr(event, name, None) not in (None, *self.known)}
        if "target" in unknown and hasattr(event, "at"):
            unknown["at"] = None
        return replace(event, **unknown) if unknown else event

    def _attack(self, event: happened.Attacked) -> Event | None:
        struck = self._sees(event.at) if event.structure else event.target in self.known
        if not struck and (event.blast or event.unit not in self.known):
            return None
        if not struck and event.unit not in self.own:
            return happened.Attacked(event.unit, event.weapon, event.origin, None, None, happened.Result.MISS)
        event = self._anonymous(event)
        return (
            event
            if event.unit in self.known
            else replace(event, unit=None, origin=event.origin if event.blast else None)
        )

    def _lob(self, event: happened.Lobbed) -> Event | None:
        landed = event.unit in self.own or self._sees(event.at)
        if event.unit in self.known:
            return event if landed else happened.Lobbed(event.unit, event.weapon, event.origin, None, event.radius)
        return replace(event, unit=None, origin=None) if landed else None

    def _stray(self, event: happened.Strayed) -> Event | None:
        if event.unit in self.own:
            return self._anonymous(event)
        struck = self._sees(event.at) if event.victim is None else event.victim in self.known
        watched = event.unit in self.known and self._sees(event.past)
        if not (watched or (struck and (event.victim is not None or event.structure))):
            return None
        ended = replace(event, picks=()) if struck else happened.Strayed(event.unit, event.weapon, event.past, None)
        return ended if watched else replace(ended, unit=None, past=None)

    def _sees(self, at: Hex | None) -> bool:
        scene = self.scene
        if self.painted is not None:
            return at in self.painted
        eyes = (unit for unit in scene.standing if unit.id in self.own)
        return at is not None and (
            not scene.settings.fog or any(at in eye.footprint or sees_hex(scene, eye, at) for eye in eyes)
        )
