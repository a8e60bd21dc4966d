"""The log: events in words, with their dice."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from functools import cached_property
from itertools import groupby

from components.actions import Attack
from components.battlefield import Clock
from components.capabilities import Repairable
from components.plan import Program
from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId
from game.base.quick_dataclass import dataclass
from game.catalogue import DEED_SPECS
from game.model import events as happened
from game.model.actions import target_of
from game.model.board import Board, Ground
from game.model.definitions import GameData
from game.model.event_kinds import Event, UnitEvent, fields_holding
from game.model.orders import Refusal
from game.model.presentation import EventWording, Tone
from game.model.record import SideReport
from game.model.scenario import ScenarioSettings
from game.rules.capabilities import capabilities_of
from game.text import phrases
from game.text.attack_lines import attack_sentence, lob_sentence, result_position, stray_sentence
from game.text.buildings import floor_name
from game.text.gm_roll_lines import gm_roll_sentence
from game.text.naming import UNSEEN, Names, Sentence, capitalised, dice_text
from game.text.numbers import count, signed
from game.text.objectives import objective_text, outcome_text
from game.text.phrases import words

SMALLEST_CROWD = 6
"""So many unnamed units of one type that come into view together share a line."""


@dataclass(frozen=True)
class Line:
    """One entry of the log. `rule` is the rulebook's topic for it, and `unit` is whom it is about."""

    clock: Clock
    text: str
    detail: str = ""
    tone: Tone = "status"
    rule: str = ""
    at: Hex | None = None
    unit: UnitId | None = None


def narrate(report: SideReport, settings: ScenarioSettings, game_data: GameData, board: Board) -> list[Line]:
    """A report as lines. Plain steps, upkeep and idle overwatch get none. `board` is from before the report."""
    return list(_Narrator(report, settings, game_data, board).lines())


def board_before(reports: Sequence[SideReport], board: Board) -> Board:
    """A board from after some reports, with the structures that collapse in them put back, so they can be named."""
    events = [event for report in reports for event in report.events if isinstance(event, happened.Collapsed)]
    standing = {event.at: Ground(event.terrain, floor=board.floor_at(event.at)) for event in reversed(events)}
    return board.changed(standing) if standing else board


def log_text(reports: Sequence[SideReport], settings: ScenarioSettings, game_data: GameData, board: Board) -> str:
    """A whole log as plain text. `board` is from after the reports."""
    board = board_before(reports, board)
    text = [settings.title]
    lines = (line for report in reports for line in narrate(report, settings, game_data, board))
    for turn, lines_of_turn in groupby(lines, lambda line: line.clock.turn):
        text += ["", f"Turn {turn}" if turn else "Before the battle"]
        for line in lines_of_turn:
            phase = f"Phase {line.clock.phase}: " if line.clock.phase else ""
            detail = f" ({line.detail})" if line.detail else ""
            text.append(f"  {phase}{line.text}{detail}")
    return "\n".join([*text, ""])


class _Narrator:
    """Words the events of one report."""

    def __init__(self, report: SideReport, settings: ScenarioSettings, game_data: GameData, board: Board) -> None:
        self.report = report
        self.settings = replace(settings, objectives=report.objectives) if report.objectives else settings
        self.board = board
        self.names = Names(report, game_data, board)

    def lines(self) -> Iterator[Line]:
        events = self.report.events
        told_with_its_attack: set[int | None] = set()
        for position in _in_order_of_telling(events):
            event = events[position]
            if position in told_with_its_attack:
                continue
            result = result_position(events, position)
            told_with_its_attack.add(result)
            if sentence := self._sentence(event, None if result is None else events[result]):
                text, tone, topic, detail = sentence
                if isinstance(event, happened.EffectRolled) and _comes_too_late(event, events[position + 1 :]):
                    text = f"special effect on {self.names.of(event.unit)}: none, as the hit fells it"
                at = getattr(event, "at", None) or getattr(event, "to", None)
                yield Line(self.report.clock, capitalised(text), detail, tone, topic, at, getattr(event, "unit", None))

    def _sentence(self, event: Event, result: Event | None) -> Sentence | None:
        if isinstance(event, happened.Arrived) and self._comes_up(event.unit):
            return Sentence(f"{self.names.of(event.unit)} comes up", "news", "aliens")
        if wording := phrases.EVENTS.get(type(event)):
            return self._filled_in(event, wording)
        match event:
            case happened.Attacked():
                return attack_sentence(self.names, event, result)
            case happened.Strayed():
                return stray_sentence(self.names, event, result)
            case happened.Lobbed():
                return lob_sentence(self.names, event)
            case happened.CheckCalled() | happened.DiceRolled():
                return gm_roll_sentence(self.names, event)
            case happened.WentOff():
                return Sentence(f"A burst of {self.names.weapon(event.weapon)}", "stray", "hazards")
            case UnitEvent():
                who = self.names.of(event.unit)
                return self._unit_state(event, who) or self._unit_action(event, who) or self._unit_movement(event, who)
        return self._battlefield(event)

    def _comes_up(self, unit: UnitId) -> bool:
        """True if an arriving unit has been underground. Reinforcements, unlike it, make no burst."""
        burrows = self.names.game_data.units[self.report.cast[unit].type].burrows
        return bool(burrows) and any(isinstance(event, happened.WentOff) for event in self.report.events)

    def _filled_in(self, event: Event, wording: EventWording) -> Sentence:
        """The sentence of an event whose wording is data."""
        values = {field.name: getattr(event, field.name) for field in fields(event)}
        for name in fields_holding(event, UnitId, EntityId):
            values[name] = self.names.of(values[name])
        values |= {name: wording.words[value] for name, value in values.items() if str(value) in wording.words}
        return Sentence(wording.text.format(**values), wording.tone, wording.topic, wording.detail.format(**values))

    def _battlefield(self, event: Event) -> Sentence | None:
        """An event that is about the ground or the whole battle."""
        names = self.names
        match event:
            case happened.StructureDamaged():
                return Sentence(f"{names.terrain(event.terrain)} takes {event.amount}", "quiet", "structures")
            case happened.Collapsed() if self.names.game_data.terrain[event.terrain].window:
                return Sentence(f"{names.terrain(event.terrain)} shatters", "news", "windows-and-fences")
            case happened.Collapsed():
                where = f"at {self.board.grid.name_of(event.at)}"
                return Sentence(f"{names.terrain(event.terrain)} collapses", "news", "structures", where)
            case happened.DoorChanged():
                return self._door(event)
            case happened.Smoked():
                return Sentence(
                    "radioactive smoke spreads" if event.radioactive else "smoke spreads", "status", "smoke"
                )
            case happened.ObjectiveChanged():
                objective = self.settings.objectives[event.objective]
                so_far = phrases.progress_text(objective, event.done, self.names.game_data)
                news = so_far if event.state == "open" else f"objective {event.state}"
                team = self.settings.team_title(objective.side)
                return Sentence(f"{team}: {news}", "news", "objectives", objective_text(objective))
            case happened.ObjectiveAdded():
                objective = self.settings.objectives[event.objective]
                team = self.settings.team_title(objective.side)
                return Sentence(f"{team}: a new objective", "news", "objectives", objective_text(objective))
            case happened.Told():
                return Sentence(" ".join(event.text.split()) or f"handout: {event.handout}", "news", "")
            case happened.Conceded():
                return Sentence(f"{self.settings.title_of(event.side)} conceded", "news", "objectives")
            case happened.WalkOutBegan():
                return Sentence("the fighting is over", "news", "objectives", "The objectives have yet to be met")
            case happened.Ended():
                headline, reason = outcome_text(event.outcome, self.settings)
                return Sentence(headline, "news", "objectives", reason)
            case happened.Edited():
                return Sentence(f"the GM {event.edit} {names.of(event.thing)} {event.detail}".strip(), "quiet", "")
        return None

    def _door(self, event: happened.DoorChanged) -> Sentence | None:
        """A door's change, unless the deed that made it has a line of its own."""
        deeds = (each for each in self.report.events if isinstance(each, happened.Acted))
        if any(deed.unit == event.by and DEED_SPECS[deed.deed].wording.topic == "doors" for deed in deeds):
            return None
        verb, participle = phrases.DOOR_VERBS[
            "unlocked" if event.was == "locked" and event.state == "shut" else event.state
        ]
        text = f"a door is {participle}" if event.by is None else f"{self.names.of(event.by)} {verb} a door"
        return Sentence(text, "move", "doors", f"at {self.board.grid.name_of(event.at)}")

    def _unit_state(self, event: UnitEvent, who: str) -> Sentence | None:
        """A change to a unit's power, health or conditions."""
        match event:
            case happened.PowerChanged() if event.why in phrases.POWER_NEWS:
                return Sentence(f"{who} {phrases.POWER_NEWS[event.why].format(abs(event.pu))}", "power", "power")
            case happened.ProgramSwitched():
                program = "the Emmer net" if event.program is Program.EMMER_NET else words(event.program)
                return Sentence(
                    f"{who} runs {program}" if event.on else f"{who}'s {program} cuts out", "power", "power"
                )
            case happened.Fell():
                unit_type = self.names.game_data.units[self.report.cast[event.unit].type]
                fate = "down" if Repairable() in capabilities_of(unit_type) else "killed"
                if unit_type.is_vehicle:
                    fate = "wrecked"
                if event.dying:
                    return Sentence(f"{who} is dying", "fall", "wounds", "by a stray shot" if event.stray else "")
                return Sentence(f"{who} is {fate}", "fall", "units", "by a stray shot" if event.stray else "")
            case happened.Afflicted():
                lasts = phrases.duration(event.phases) if event.phases else ""
                return Sentence(f"{who} {phrases.CONDITIONS[event.condition].begins}", "status", "conditions", lasts)
            case happened.Recovered():
                return Sentence(f"{who} {phrases.CONDITIONS[event.condition].ends}", "status", "conditions")
            case happened.PartLost():
                verb = "are" if event.part.endswith("s") else "is"
                return Sentence(f"{who}'s {words(event.part)} {verb} {event.how}", "fall", "hit-locations")
            case happened.WeaponLost():
                fate = "is lost" if event.for_good else "fails"
                return Sentence(f"{who}'s {self.names.weapon(event.weapon)} {fate}", "status", "special-effects")
        return None

    def _unit_action(self, event: UnitEvent, who: str) -> Sentence | None:
        """Something that a unit did, tried or skipped."""
        names = self.names
        match event:
            case happened.Skipped(action=action) if target_of(action) or event.why != Refusal.NO_TARGET.name:
                is_urgent = not isinstance(action, Attack) and DEED_SPECS[action.TAG].urgent
                if isinstance(action, Attack):
                    skipped = f"the {names.weapon(action.weapon)}"
                else:
                    skipped = f'"{DEED_SPECS[action.TAG].wording.name}"'
                why = Refusal.named(event.why).value
                return Sentence(f"{who} skips {skipped}", "status" if is_urgent else "quiet", "the-turn", why)
            case happened.Checked():
                return _check_sentence(event, who)
            case happened.Focused():
                structure = names.structure_at(event.at) if event.at else UNSEEN
                target = structure if event.target is None else names.of(event.target)
                return Sentence(f"{who} trains the {names.weapon(event.weapon)} on {target}", "quiet", "sonics")
            case happened.Acted():
                return self._deed(event, who)
            case happened.Seized():
                verb = "wins" if event.won else "gets hold of"
                against = f"against {names.of(event.target)}"
                return Sentence(f"{who} {verb} {names.of(event.item)}", "status", "objects", against)
        return None

    def _unit_movement(self, event: UnitEvent, who: str) -> Sentence | None:
        """A move that is worth a line, a sighting, or a civilian changing sides."""
        match event:
            case happened.Leapt():
                details = [f"{event.height} m high"] if event.height else []
                if event.short:
                    details.append("it lands short, its hex being taken")
                return Sentence(f"{who} leaps {event.length} m", "move", "leaping", capitalised("; ".join(details)))
            case happened.Stepped() if event.origin and event.to and event.to in self.board.linked_to(event.origin):
                way = next(link.look for link in self.board.links if {link.a, link.b} == {event.origin, event.to})
                return Sentence(
                    f"{who} takes the {way}", "move", "floors", f"to {floor_name(self.board.floor_at(event.to))}"
                )
            case happened.Stepped(climb=True):
                return Sentence(f"{who} climbs", "move", "slopes")
            case happened.Sighted(first=True) if happened.Arrived(event.unit) not in self.report.events:
                return self._sighting(event, who)
            case happened.Joined():
                side = self.settings.title_of(event.side)
                return Sentence(f"{who} joins {side}", "news", "units", "Now takes movement orders")
        return None

    @cached_property
    def _crowds(self) -> dict[tuple[str, str], list[UnitId]]:
        """The unnamed units that come into view for the first time, by the team that sees them and by their type."""
        arrived = {event.unit for event in self.report.events if isinstance(event, happened.Arrived)}
        crowds: dict[tuple[str, str], list[UnitId]] = {}
        for event in self.report.events:
            if isinstance(event, happened.Sighted) and event.first and event.unit not in arrived:
                identity = self.report.cast[event.unit]
                if not identity.name:
                    crowds.setdefault((event.team, identity.type), []).append(event.unit)
        return crowds

    def _sighting(self, event: happened.Sighted, who: str) -> Sentence | None:
        """A unit's first sighting. The first of a crowd stands for them all."""
        viewer = next(side for side in self.settings.sides if self.settings.team_of(side) == event.team)
        whose = f"Seen by {self.settings.team_title(viewer)}" if self.report.whole else ""
        type_id = self.report.cast[event.unit].type
        crowd = self._crowds.get((event.team, type_id), [])
        if len(crowd) < SMALLEST_CROWD or event.unit not in crowd:
            newcomer = "a " + who.removeprefix("the ") if who.startswith("the ") else who
            return Sentence(f"{newcomer} comes into view", "news", "sight", whose)
        if event.unit != crowd[0]:
            return None
        newcomers = count(len(crowd), self.names.game_data.units[type_id].name)
        return Sentence(f"{newcomers} come into view", "news", "sight", whose)

    def _deed(self, event: happened.Acted, who: str) -> Sentence:
        wording = DEED_SPECS[event.deed].wording
        if not event.success:
            return Sentence(f"{who}'s {words(event.deed)} fails", "miss", wording.topic)
        target = self.names.of(event.target)
        text = phrases.fill_deed_phrase(wording.log, target, self.names.of(event.item), event.target == event.unit)
        detail = wording.amount.format(event.amount) if event.amount else ""
        if event.detail:
            detail += f"; the {self.names.weapon(event.detail)} works again"
        return Sentence(f"{who} {text}", "status", wording.topic, detail)


def _in_order_of_telling(events: Sequence[Event]) -> list[int]:
    """The positions of a report's events. A phase's attacks are simultaneous, so a fall follows all of its unit's."""
    places: list[float] = list(range(len(events)))
    last_attack: dict[UnitId | None, int] = {}
    for position, event in reversed(list(enumerate(events))):
        match event:
            case happened.Attacked():
                last_attack.setdefault(event.target, position)
                if not event.blast:  # A blast may come of the fall itself.
                    last_attack.setdefault(event.unit, position)
            case happened.Strayed():
                last_attack.setdefault(event.victim, position)
            case happened.Fell() if not event.dying and event.unit in last_attack:
                places[position] = _end_of_attack(events, last_attack[event.unit]) - 0.5
    return sorted(range(len(events)), key=places.__getitem__)


def _end_of_attack(events: Sequence[Event], position: int) -> int:
    """The position of the first event after an attack that does not say where it went, or what it did."""
    results = happened.Strayed | happened.EffectRolled | happened.Damaged | happened.PowerChanged
    later = range(position + 1, len(events))
    return next((each for each in later if not isinstance(events[each], results)), len(events))


def _comes_too_late(rolled: happened.EffectRolled, later: Sequence[Event]) -> bool:
    """True if a special effect needs a standing victim, and the damage of its own hit leaves none."""
    if rolled.effect.startswith("damage"):
        return False
    for event in later:
        if isinstance(event, happened.Attacked | happened.Strayed | happened.EffectRolled):
            return False
        if isinstance(event, happened.Fell) and event.unit == rolled.unit:
            return True
    return False


def _check_sentence(event: happened.Checked, who: str) -> Sentence | None:
    wording = phrases.check_wording(event.purpose)
    if wording.routine and not event.passed:
        return None
    verb = "passes" if event.passed else "fails"
    roll = dice_text(event.faces)
    if event.extra:
        roll += f", and {signed(event.extra)} from an extra die"
    detail = f"{roll}, needing {event.score} or less"
    return Sentence(f"{who} {verb} the {wording.name} check", "quiet", wording.topic, detail)
