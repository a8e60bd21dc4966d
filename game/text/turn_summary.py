"""A few lines on what mattered in a turn, from one side's reports of it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from game.base.ids import UnitId
from game.model import events as happened
from game.model.record import SideReport
from game.model.scene import View
from game.model.unit import name_of
from game.text import phrases
from game.text.naming import capitalised
from game.text.numbers import count
from game.text.objectives import objective_text

MOST_LINES = 5
MOST_NAMED = 3
"""A line names so many units, and counts the rest."""


def turn_summary(reports: Sequence[SideReport], view: View) -> list[str]:
    """What mattered in the reports of one turn, the weightiest first. `view` gives only the side and the settings."""
    return list(_Turn(reports, view).lines())[:MOST_LINES] or ["No shots, and nobody new in sight."]


class _Turn:
    """The events of one turn, as one side saw them."""

    def __init__(self, reports: Sequence[SideReport], view: View) -> None:
        self.view = view
        self.objectives = max([view.settings.objectives, *(report.objectives for report in reports)], key=len)
        self.events = [event for report in reports for event in report.events]
        self.cast = {id: identity for report in reports for id, identity in report.cast.items()}
        self.attacks = [
            (event, "" if event.unit is None else report.cast[event.unit].side)
            for report in reports
            for event in report.events
            if isinstance(event, happened.Attacked) and not event.blast
        ]
        """Each aimed attack, with the side that its attacker was on at the time."""
        self.fallen = {event.unit: event for event in self.events if isinstance(event, happened.Fell)}

    def lines(self) -> Iterator[str]:
        friends = [id for id in self.fallen if self._is_friend(id)]
        died = [event.unit for event in self.events if isinstance(event, happened.Died) and self._is_friend(event.unit)]
        lost = [self._with_killer(id) for id in friends if not self.fallen[id].dying]
        yield from self._labelled("Lost", [*lost, *map(self._name, died)])
        dying = [id for id in friends if self.fallen[id].dying and id not in died]
        yield from self._labelled("Dying", map(self._with_killer, dying))
        yield from self._objective_lines()
        yield from self._episode_lines()
        yield from self._labelled("Hurt", self._wounds())
        yield from self._labelled("Felled", [self._name(id) for id in self.fallen if not self._is_friend(id)])
        yield from self._shooting_lines()
        sighted = [event.unit for event in self.events if isinstance(event, happened.Sighted) and event.first]
        yield from self._labelled("Sighted", [self._name(id) for id in sighted if id not in self.fallen])
        joined = [event.unit for event in self.events if isinstance(event, happened.Joined)]
        yield from self._labelled("Under escort", map(self._name, joined))

    def _objective_lines(self) -> Iterator[str]:
        """The last news of each objective, but for a count of the destroyed, which repeats the list of the fallen."""
        settings = self.view.settings
        latest = {event.objective: event for event in self.events if isinstance(event, happened.ObjectiveChanged)}
        for number, event in latest.items():
            objective = self.objectives[number]
            whose = "" if self._is_our_side(objective.side) else f"{settings.team_title(objective.side)}: "
            if event.state != "open":
                yield capitalised(f"{whose}objective {event.state}: {objective_text(objective)}")
            elif objective.kind not in ("destroy", "survive"):
                yield capitalised(whose + phrases.progress_text(objective, event.done, self.view.game_data) + " so far")

    def _episode_lines(self) -> Iterator[str]:
        """One line on the units that came under a weighty condition, such as a rage, and have not fallen since."""
        episodes = []
        for event in self.events:
            if isinstance(event, happened.Afflicted) and event.unit not in self.fallen:
                wording = phrases.CONDITIONS[event.condition]
                if wording.in_summary:
                    episodes.append(f"{self._name(event.unit)} {wording.begins}")
        yield from self._labelled("Strain", dict.fromkeys(episodes))

    def _wounds(self) -> list[str]:
        """The friends that took damage and still stand, the worst hurt first."""
        damage = Counter[UnitId]()
        for event in self.events:
            if isinstance(event, happened.Damaged) and self._is_friend(event.unit) and event.unit not in self.fallen:
                damage[event.unit] += event.amount
        return [f"{self._name(id)} −{amount}" for id, amount in damage.most_common() if amount]

    def _shooting_lines(self) -> Iterator[str]:
        """How many aimed attacks hit, of ours and of the others'. It is silent if there were none."""
        ours = [each for each, side in self.attacks if each.unit is not None and self._is_our_side(side)]
        theirs = [each for each, _ in self.attacks if each.at is not None and each not in ours]
        parts = []
        for who, made in (("we", ours), ("they", theirs)):
            if made:
                hits = [each for each in made if each.result is happened.Result.HIT]
                parts.append(f"{who} hit {len(hits)} of {len(made)}")
        if lobs := [event for event in self.events if isinstance(event, happened.Lobbed | happened.WentOff)]:
            parts.append(count(len(lobs), "blast"))
        if parts:
            yield capitalised("; ".join(parts))

    def _with_killer(self, id: UnitId) -> str:
        fall = self.fallen[id]
        if fall.stray:
            return f"{self._name(id)} (a stray)"
        return self._name(id) if fall.by is None else f"{self._name(id)} (to {self._name(fall.by)})"

    def _name(self, id: UnitId) -> str:
        identity = self.cast[id]
        return name_of(identity, self.view.game_data.units[identity.type])

    def _is_friend(self, id: UnitId) -> bool:
        """True for the team's own units and for civilians. Onlookers with no side count everyone."""
        side = self.cast[id].side
        return not side or self.view.side is None or self._is_our_side(side)

    def _is_our_side(self, side: str) -> bool:
        settings = self.view.settings
        return self.view.side is not None and settings.team_of(side) == settings.team_of(self.view.side)

    @staticmethod
    def _labelled(label: str, entries: Iterable[str]) -> Iterator[str]:
        """A line that lists some entries, if there are any."""
        listed = list(entries)
        rest = f" and {len(listed) - MOST_NAMED} more" if len(listed) > MOST_NAMED else ""
        if listed:
            yield f"{label}: {', '.join(listed[:MOST_NAMED])}{rest}"
