"""The log: events in words, with their dice."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from components.battlefield import Clock, ObjectiveProgress, Outcome
from components.plan import Deed
from game.base.dice import Faces, d10x
from game.base.hexes import Hex
from game.model import events as happened
from game.model.board import Board
from game.model.definitions import GameData, Kind
from game.model.events import Event, Result
from game.model.modifiers import Modifiers, total
from game.model.orders import Refusal
from game.model.record import SideReport
from game.model.scenario import Objective, ScenarioSettings
from game.model.unit import name_of
from game.text import phrases
from game.text.phrases import Tone, words


@dataclass(frozen=True)
class Line:
    """One entry of the log. `rule` is the rulebook's topic for it, and `unit` is whom it is about."""

    clock: Clock
    text: str
    detail: str = ""
    tone: Tone = "status"
    rule: str = ""
    at: Hex | None = None
    unit: int | None = None


def narrate(account: SideReport, settings: ScenarioSettings, game_data: GameData, board: Board) -> list[Line]:
    """An account as lines. Plain steps, upkeep and idle overwatch get none."""
    return list(_Narrator(account, settings, game_data, board).lines())


def log_text(side_reports: Iterable[SideReport], settings: ScenarioSettings, game_data: GameData, board: Board) -> str:
    """A whole log as plain text."""
    told = [settings.title]
    lines = (line for account in side_reports for line in narrate(account, settings, game_data, board))
    for turn, of_turn in groupby(lines, lambda line: line.clock.turn):
        told += ["", f"Turn {turn}" if turn else "Before the battle"]
        for line in of_turn:
            phase = f"Phase {line.clock.phase}: " * bool(line.clock.phase)
            told.append(f"  {phase}{line.text}{f' ({line.detail})' * bool(line.detail)}")
    return "\n".join([*told, ""])


def objective_text(objective: Objective, standing: ObjectiveProgress | None = None) -> str:
    """An objective in its author's words or ours and, given its standing, how far it has got."""
    text = objective.text or phrases.objective(objective)
    if standing is None or standing.needed in (None, 1) or objective.kind == "survive":
        return text
    return f"{text} ({standing.done}/{standing.needed})"


def outcome_text(outcome: Outcome, settings: ScenarioSettings) -> tuple[str, str]:
    """Who won, and why."""
    headline = f"Victory for {' and '.join(map(settings.title_of, outcome.winners))}" if outcome.winners else "A draw"
    decider = "" if outcome.objective is None else objective_text(settings.objectives[outcome.objective])
    return headline, phrases.REASONS[outcome.reason].format(decider)


def thrown(faces: Faces) -> str:
    """A d10x or a single die, as it fell."""
    return f"{faces[0]} × {faces[1]} = {d10x(faces)}" if len(faces) == 2 else str(faces[0])


def _added(parts: Modifiers) -> str:
    return "".join(f" {'−' if part.value < 0 else '+'} {abs(part.value)} {_in_passing(part.label)}" for part in parts)


def _in_passing(label: str) -> str:
    return label if label.startswith(("MadMac", "Emmer", "GM")) else label[:1].lower() + label[1:]


@dataclass(frozen=True)
class _Narrator:
    account: SideReport
    settings: ScenarioSettings
    game_data: GameData
    board: Board

    def lines(self) -> Iterator[Line]:
        events = self.account.events
        told: set[int] = set()
        for number, event in enumerate(events):
            if number in told:
                continue
            if isinstance(event, happened.Attacked | happened.Strayed):
                result = _result_of(events, number)
                told.update([result] if result else [])
                said = self._blow(event, events[result] if result else None)
            else:
                said = self._said(event)
            if said:
                text, detail, tone, rule = said
                where = getattr(event, "at", None) or getattr(event, "to", None)
                yield Line(
                    self.account.clock,
                    text[:1].upper() + text[1:],
                    detail,
                    tone,
                    rule,
                    where,
                    getattr(event, "unit", None),
                )

    def name(self, unit: int | None) -> str:
        if unit is None:
            return "something unseen"
        if unit not in self.account.cast:
            return f"the {self.account.props.get(unit, 'thing').lower()}"
        identity = self.account.cast[unit]
        name = name_of(identity, self.game_data.units[identity.type])
        return name if identity.name or identity.number else f"the {name}"

    def weapon(self, weapon: str) -> str:
        return self.game_data.weapons[weapon].name.lower() if weapon in self.game_data.weapons else words(weapon)

    def structure(self, at: Hex | None, result: Event | None) -> str:
        if isinstance(result, happened.StructureDamaged):
            return f"a {self.game_data.terrain[result.terrain].name.lower()}"
        return "a structure" if at else "something unseen"

    def _blow(self, event: happened.Attacked | happened.Strayed, result: Event | None) -> "_Said":
        amount = f" for {result.amount}" if isinstance(result, happened.Damaged | happened.StructureDamaged) else ""
        part = f" in the {words(result.part)}" if isinstance(result, happened.Damaged) and result.part else ""
        if isinstance(event, happened.Strayed):
            picks = "; ".join(f"a d10 of {face} picks {self._picked(who, event.victim)}" for face, who in event.picks)
            picks = picks[:1].upper() + picks[1:]
            if event.victim is None and not event.structure:
                return ("the stray hits nothing", picks, "quiet", "stray-shots") if picks else None
            struck = self.structure(event.at, result) if event.structure else self.name(event.victim)
            return f"the stray hits {struck}{part}{amount}", picks, "stray", "stray-shots"
        weapon = "blast" if event.blast else words(event.special) if event.special else self.weapon(event.weapon)
        shot = f"{self.name(event.unit)}'s {weapon}" if event.unit is not None else f"an unseen {weapon}"
        if event.partner is not None:
            shot = f"{self.name(event.partner)} and {shot}"
        target = self.structure(event.at, result) if event.structure else self.name(event.target)
        if event.at is None:
            return f"{self.name(event.unit)} attacks something unseen", "", "quiet", "attacks"
        if event.result is Result.SHOT_DOWN:
            return f"{target} shoots down {shot}", "", "miss", "ultraspeed"
        detail = _roll(event) + (_damage(result) if isinstance(result, happened.Damaged) else "")
        hits, strays, misses = ("hit", "stray", "miss") if weapon.endswith("s") else ("hits", "strays", "misses")
        if isinstance(result, happened.Covered):
            return f"{shot} {hits} the cover of {target}", f"{detail}; location {result.face}, a leg", "miss", "cover"
        if event.result is Result.HIT:
            return f"{shot} {hits} {target}{part}{amount}", detail, "hit", "attacks"
        if event.result is Result.REFLECTED:
            return f"{target} mirrors {shot} back", detail, "stray", "defences"
        if event.result is Result.STRAY:
            return f"{shot} {strays} past {target}", detail, "stray", "stray-shots"
        return f"{shot} {misses} {target}", detail, "miss", "attacks"

    def _picked(self, unit: int | None, victim: int | None) -> str:
        return "nobody" if unit is None else self.name(unit) + ", whose defence holds" * (unit != victim)

    def _said(self, event: Event) -> "_Said":
        match event:
            case happened.UnitEvent():
                return self._of_unit(event, self.name(event.unit))
            case happened.Lobbed():
                return self._lob(event)
            case happened.StructureDamaged():
                return f"{self.structure(event.at, event)} takes {event.amount}", "", "quiet", "structures"
            case happened.Collapsed():
                name = self.game_data.terrain[event.terrain].name.lower()
                return f"a {name} collapses", f"at {self.board.grid.name_of(event.at)}", "news", "structures"
            case happened.Smoked():
                return f"{'radioactive ' * event.radioactive}smoke spreads", "", "status", "smoke"
            case happened.ObjectiveChanged():
                objective = self.settings.objectives[event.objective]
                so_far = phrases.PROGRESS[objective.kind].format(event.done)
                news = {"met": "objective met", "failed": "objective failed"}.get(event.state, so_far)
                return (
                    f"{self.settings.team_title(objective.side)}: {news}",
                    objective_text(objective),
                    "news",
                    "objectives",
                )
            case happened.Conceded():
                return f"{self.settings.title_of(event.side)} conceded", "", "news", "objectives"
            case happened.Ended():
                return *outcome_text(event.outcome, self.settings), "news", "objectives"
            case happened.Edited():
                return f"the GM {event.edit} {self.name(event.thing)} {event.detail}".strip(), "", "quiet", ""
        return None

    def _lob(self, event: happened.Lobbed) -> "_Said":
        weapon = self.weapon(event.weapon)
        shot = f"{self.name(event.unit)}'s {weapon}" if event.unit is not None else f"an unseen {weapon}"
        if event.shot_down:
            return f"{shot} is shot down", "", "miss", "ultraspeed"
        if event.at is None:
            return f"{shot} lands out of sight", "", "quiet", "blasts"
        how, roll = ("off", "a clean miss") if event.scattered else ("on", "no clean miss")
        return (
            f"{shot} lands {how} target",
            f"{thrown(event.faces)}, {roll}",
            "stray" if event.scattered else "status",
            "blasts",
        )

    def _of_unit(self, event: happened.UnitEvent, who: str) -> "_Said":
        match event:
            case happened.PowerChanged() if event.why in phrases.POWER_NEWS:
                return f"{who} {phrases.POWER_NEWS[event.why].format(abs(event.pu))}", "", "power", "power"
            case happened.ProgramSwitched():
                program = "the Emmer net" if event.program == "emmer_net" else words(event.program)
                return f"{who} runs {program}" if event.on else f"{who}'s {program} cuts out", "", "power", "power"
            case happened.Skipped() if event.act.target is not None or event.why not in phrases.IDLE:
                act = self.weapon(event.act.weapon) if event.act.deed is Deed.ATTACK else words(event.act.deed)
                why = Refusal[event.why].value if event.why in Refusal.__members__ else ""
                return f"{who} skips the {act}", why, "quiet", "the-turn"
            case happened.Checked() if event.passed or event.purpose not in phrases.ROUTINE_CHECKS:
                check = phrases.CHECKS.get(event.purpose, event.purpose)
                text = f"{who} {'passes' if event.passed else 'fails'} the {check} check"
                return (
                    text,
                    f"{thrown(event.faces)}, needing {event.score} or less",
                    "quiet",
                    phrases.check_topic(event.purpose),
                )
            case happened.Focused():
                target = self.name(event.target) if event.target is not None else self.structure(event.at, None)
                return f"{who} trains the {self.weapon(event.weapon)} on {target}", "", "quiet", "sonics"
            case happened.Resonated():
                return (
                    f"{who} finds the resonance of {self.name(event.target)}",
                    "Damage starts next cycle",
                    "status",
                    "sonics",
                )
            case happened.Damaged():
                return f"{who} takes {event.amount}", "", "hit", "attacks"
            case happened.Fell():
                cc = self.game_data.units[self.account.cast[event.unit].type].kind is Kind.CC
                return f"{who} is {'down' if cc else 'killed'}", "by a stray shot" * event.stray, "fall", "units"
            case happened.EffectRolled():
                effect = phrases.EFFECTS.get(event.effect, words(event.effect))
                return (
                    f"special effect on {who}: {effect}",
                    f"Doubles, then d10 {event.face}",
                    "status",
                    "special-effects",
                )
            case happened.Afflicted():
                lasts = phrases.duration(event.phases) if event.phases else ""
                return f"{who} {phrases.CONDITIONS[event.condition][0]}", lasts, "status", "conditions"
            case happened.Recovered():
                return f"{who} {phrases.CONDITIONS[event.condition][1]}", "", "status", "conditions"
            case happened.PartLost():
                return (
                    f"{who}'s {words(event.part)} {'are' if event.part[-1] == 's' else 'is'} {event.how}",
                    "",
                    "fall",
                    "hit-locations",
                )
            case happened.WeaponLost():
                fate = "is lost" if event.for_good else "fails"
                return f"{who}'s {self.weapon(event.weapon)} {fate}", "", "status", "special-effects"
            case happened.Acted():
                return self._deed(event, who)
            case happened.Seized():
                verb = "wins" if event.won else "gets hold of"
                return (
                    f"{who} {verb} {self.name(event.item)}",
                    f"against {self.name(event.target)}",
                    "status",
                    "objects",
                )
            case happened.Leapt():
                short = "; it lands short, its hex being taken" * event.short
                return f"{who} leaps {event.length} m", f"{event.height} m high{short}", "move", "leaping"
            case happened.Stepped(climb=True):
                return f"{who} climbs", "", "move", "slopes"
            case happened.Sighted(first=True) if happened.Arrived(event.unit) not in self.account.events:
                viewer = next(side for side in self.settings.sides if self.settings.team_of(side) == event.team)
                whose = f"Seen by {self.settings.team_title(viewer)}" if self.account.whole else ""
                return f"{re.sub('^the ', 'a ', who)} comes into view", whose, "news", "sight"
            case happened.Joined():
                return f"{who} joins {self.settings.title_of(event.side)}", "Now takes movement orders", "news", "units"
        if plain := phrases.PLAIN.get(type(event)):
            return f"{who} {plain[0]}", "", plain[1], plain[2]
        return None

    def _deed(self, event: happened.Acted, who: str) -> "_Said":
        phrase = phrases.DEEDS[event.deed].removesuffix(" on {target}" if event.target == event.unit else "")
        text = phrase.format(target=self.name(event.target), item=self.name(event.item))
        if not event.success:
            return f"{who}'s {words(event.deed)} fails", "", "miss", phrases.deed_topic(event.deed)
        amount = phrases.DEED_AMOUNTS.get(event.deed, "").format(event.amount) * bool(event.amount)
        mended = f"; the {self.weapon(event.detail)} works again" * bool(event.detail)
        return f"{who} {text}", amount + mended, "status", phrases.deed_topic(event.deed)


_Said = tuple[str, str, Tone, str] | None
"""A line's text, detail, tone and rule; None for an event that gets no line."""


def _result_of(events: tuple[Event, ...], number: int) -> int | None:
    """Which later event says what an attack or a stray did, if one does."""
    blow = events[number]
    if isinstance(blow, happened.Attacked) and blow.result is not Result.HIT:
        return None
    victim = getattr(blow, "target", None) or getattr(blow, "victim", None)
    for later, event in enumerate(events[number + 1 :], number + 1):
        if isinstance(event, happened.Damaged | happened.Covered) and event.unit == victim:
            return later
        if isinstance(event, happened.StructureDamaged) and victim is None:
            return later
        if not isinstance(event, happened.Checked | happened.EffectRolled):
            break
    return None


def _roll(event: happened.Attacked) -> str:
    if not event.faces:
        return "Held, so no roll is needed"
    if d10x(event.faces) <= event.cr:
        return f"{thrown(event.faces)}, a clean miss on {event.cr} or less"
    modified = f"{_added(event.to_hit)} = {d10x(event.faces) + total(event.to_hit)}" if event.to_hit else ""
    return f"{thrown(event.faces)}{modified} against defence {total(event.defence[:1])}{_added(event.defence[1:])}"


def _damage(result: happened.Damaged) -> str:
    """How the damage was made up, unless it is just the roll."""
    made_up = f"; damage {total(result.parts[:1])}{_added(result.parts[1:])}" if result.parts[1:] else ""
    return made_up + (f"; location {result.face}" if result.face else "")
