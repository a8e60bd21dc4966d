"""Which of a phase's events each team learns of, and with what left out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from components.gm import Adjusted
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.battle.visibility.event_fields import public_part, without_units
from game.model import events as happened
from game.model.event_kinds import Audience, Event, UnitEvent
from game.model.events.gm_rolls import GmRoll
from game.model.scene import Scene, View
from game.rules.combat.attack import gm_modifier
from game.rules.disguise import DISGUISED
from game.rules.doors import board_known_to, door_at
from game.rules.sight.unit_sight import any_sees_hex, vision_shows

_SHOTS = (happened.Attacked, happened.Lobbed, happened.Resonated, happened.Strayed)
_OPENS_A_VOLLEY = (*_SHOTS, happened.PowerChanged)
_SEEN_OF_ANYONE = (happened.Stepped, happened.Arrived, happened.Left)
"""All that other teams learn of a unit that keeps its disguise."""


def witnessed(events: Sequence[Event], before: Scene, after: Scene, team: str) -> tuple[Event, ...]:
    """A team's copy of the events that led from one scene to the next."""
    if not events:
        return ()
    witness = _Witness(events, before, after, team)
    told = [copy for event in events if (copy := witness.copy_of(event))]
    if not any(isinstance(event, _SHOTS) and event.unit not in witness.own for event in told):
        told = [event for event in told if not _is_initiative(event)]  # It would tell of an unseen enemy's attack.
    return tuple(event for event, then in zip_longest(told, told[1:]) if not _is_empty_volley(event, then))


class WitnessedByTeam(Mapping[str, tuple[Event, ...]]):
    """Each team's copy of some events, worked out when it is first read. A simulated battle reads very few."""

    def __init__(self, events: Sequence[Event], before: Scene, after: Scene) -> None:
        self._teams = tuple(after.knowledge)
        self._copies: dict[str, tuple[Event, ...]] = {}
        self._copy_for: Callable[[str], tuple[Event, ...]] = partial(witnessed, events, before, after)

    def __getitem__(self, team: str) -> tuple[Event, ...]:
        if team not in self._teams:
            raise KeyError(team)
        copy_for = self._copy_for  # It is read first, since the autosave's thread may be here too.
        if team not in self._copies:
            self._copies.setdefault(team, copy_for(team))
        if len(self._copies) == len(self._teams):
            self._copy_for = self._copies.__getitem__  # That lets go of the scenes.
        return self._copies[team]

    def __iter__(self) -> Iterator[str]:
        return iter(self._teams)

    def __len__(self) -> int:
        return len(self._teams)

    def __repr__(self) -> str:
        return repr(dict(self))


def _is_initiative(event: Event) -> bool:
    return isinstance(event, happened.Checked) and event.purpose == "initiative"


def _is_empty_volley(event: Event, then: Event | None) -> bool:
    """True for a volley of which a team saw nothing. It would still tell the team that someone had fired."""
    return isinstance(event, happened.VolleyBegan) and not isinstance(then, _OPENS_A_VOLLEY)


class _Witness:
    """What one team could see during one phase."""

    def __init__(self, events: Sequence[Event], before: Scene, after: Scene, team: str) -> None:
        self.scene = before
        self.team = team
        self.after = after
        self.painted = before.revealed if isinstance(before, View) else None
        """The hexes in which the players see what happens, if the GM's fog decides that."""
        self.is_told_of_sightings = self.painted is None
        if isinstance(before, View) and before.lit is not None:
            self.painted = before.lit
            self.is_told_of_sightings = True
        units = (*before.units.values(), *after.units.values())
        self.own = {unit.id for unit in units if before.team_of(unit) == team}
        seen_before = set(before.knowledge[team].seen)
        seen_after = set(after.knowledge[team].seen)
        self.tracked = self.own | (seen_before & seen_after)
        """The units that were in view at both ends of the phase."""
        self.known: set[UnitId] = self.own | seen_before | seen_after
        """The units that were in view at either end, or that attacked the team."""
        self.disguised = {unit.id for unit in after.units.values() if DISGUISED in unit.conditions} - self.own
        if self.painted is None:
            bursts = {event.weapon for event in events if isinstance(event, happened.WentOff)}
            attacks = (each for each in events if isinstance(each, happened.Attacked) and each.weapon not in bursts)
            on_own = (attack for attack in attacks if attack.target in self.own)
            self.known.update(unit for attack in on_own for unit in (attack.unit, *attack.followers) if unit)

    def copy_of(self, event: Event) -> Event | None:
        """What the team learns of an event, or None if it learns nothing."""
        told = self._part_seen(event)
        if told is None:
            return None
        if not (isinstance(event, UnitEvent) and event.unit in self.own):
            told = public_part(told)
        return told and without_units(told, self.known, hexes_too=isinstance(event, UnitEvent))

    def _part_seen(self, event: Event) -> Event | None:
        """Most events reach their class's audience whole. These others depend on where they happened."""
        match event:
            case happened.Attacked():
                return self._attack(self._without_reason(event))
            case happened.Lobbed():
                return self._lob(event)
            case happened.Strayed():
                return self._stray(event)
            case happened.StructureDamaged() | happened.WentOff():
                return event if self._sees(event.at) else None
            case happened.DoorChanged():
                return self._door(event)
            case GmRoll(secret=True):
                return None
            case happened.Sighted():
                return event if event.team == self.team and self.is_told_of_sightings else None
            case happened.Told():
                return event if self.scene.settings.team_of(event.side) in ("", self.team) else None
            case UnitEvent() if event.unit in self.disguised and not isinstance(event, _SEEN_OF_ANYONE):
                return None
            case happened.Smoked() if self.painted is not None:
                shown = tuple(filter(self._sees, event.hexes))
                return replace(event, hexes=shown) if shown else None
            case happened.Collapsed() if self.painted is not None:
                return event if self._sees(event.at) else None
        return event if self._is_in_audience(event) else None

    def _is_in_audience(self, event: Event) -> bool:
        unit = event.unit if isinstance(event, UnitEvent) else None
        match event.AUDIENCE:
            case Audience.EVERYONE:
                return True
            case Audience.ONLOOKERS:
                return unit in self.known
            case Audience.TRACKERS:
                return unit in self.tracked
            case Audience.OWN_TEAM:
                return unit in self.own
        return False

    def _without_reason(self, event: happened.Attacked) -> happened.Attacked:
        """An attack without the GM's reason for any modifier on it."""
        attacker = self.scene.unit(event.unit)
        adjusted = attacker.get(Adjusted) if attacker else None
        if adjusted is None:
            return event
        secret = gm_modifier(adjusted.to_hit, adjusted.label)
        parts = (gm_modifier(adjusted.to_hit) if part == secret else part for part in event.to_hit)
        return replace(event, to_hit=tuple(parts))

    def _attack(self, event: happened.Attacked) -> Event | None:
        """A team may see either end of an attack, or both."""
        if event.followers:
            event = replace(event, followers=tuple(id for id in event.followers if id in self.known))
        saw_attacker = event.unit in self.known
        saw_target = self._sees(event.at) if event.structure else event.target in self.known
        if saw_target:
            return event if saw_attacker or event.blast else replace(event, origin=None)
        if event.blast or not saw_attacker:
            return None
        if event.unit in self.own:
            return event if event.structure else replace(event, at=None)
        return happened.Attacked(event.unit, event.weapon, event.origin, None, None, happened.Result.MISS)

    def _lob(self, event: happened.Lobbed) -> Event | None:
        saw_landing = event.unit in self.own or self._sees(event.at)
        if event.unit not in self.known:
            return replace(event, origin=None) if saw_landing else None
        return event if saw_landing else happened.Lobbed(event.unit, event.weapon, event.origin, None, event.radius)

    def _stray(self, event: happened.Strayed) -> Event | None:
        saw_end = self._sees(event.at) if event.victim is None else event.victim in self.known
        ended_under_fog = self.painted is not None and event.at is not None and not saw_end
        if event.unit in self.own and not ended_under_fog:
            return event
        if event.unit in self.known and self._sees(event.past):
            return replace(event, picks=()) if saw_end else happened.Strayed(event.unit, event.weapon, event.past, None)
        if saw_end and (event.victim is not None or event.structure):
            return replace(event, unit=None, past=None, picks=())
        return None

    def _door(self, event: happened.DoorChanged) -> Event | None:
        """A team learns of a door's change if it had the door in view at both ends of the phase."""
        if event.by in self.own:
            return event
        was = door_at(board_known_to(self.scene, self.team), event.at)
        now = door_at(board_known_to(self.after, self.team), event.at)
        if was == now or now != event.state or not self._sees(event.at):
            return None
        return replace(event, was=was) if was else None

    def _sees(self, at: Hex | None) -> bool:
        """True if the team had a hex in view as the phase began."""
        if self.painted is not None:
            return at in self.painted
        if at is None:
            return False
        if any(vision_shows(self.scene.board, vision, at) for vision in self.scene.knowledge[self.team].visions):
            return True
        if not self.scene.settings.fog:
            return True
        watchers = [unit for unit in self.scene.standing if unit.id in self.own]
        return any(at in each.footprint for each in watchers) or any_sees_hex(self.scene, watchers, at)
