"""What the tutorial teaches, in order. Places are the private labels of maps/tutorial.tmx."""

from collections.abc import Sequence
from typing import Literal

from game.base.quick_dataclass import dataclass
from game.model.events import Acted, Attacked, Strayed


@dataclass(frozen=True)
class Task:
    """One thing to do before the turn is run. `words` may name keys, as in {run}."""

    words: str
    kind: Literal["attack", "go", "leap", "wait", "rehearse", "look", "fetch", "shade", "guess"]
    place: str = ""
    weapon: str = ""
    phase: int = 0


@dataclass(frozen=True)
class Lesson:
    """One lesson. It ends when the commando is at `ends_at` and has brought about an event of the kind `ends_on`."""

    title: str
    starts_at: str
    tasks: Sequence[Task]
    ready: str
    """What to say once the tasks are done."""
    ends_at: str = ""
    ends_on: type[Acted | Attacked | Strayed] | None = None
    props: Sequence[tuple[str, str]] = ()
    """The type and place of each unit or item that it brings on."""
    keeps_props: bool = False
    """True if the props and orders of the lesson before it stay."""
    pu: int | None = None
    """The PU that the commando starts it with, if that matters."""

    @property
    def places(self) -> set[str]:
        """The names of the places that the map must have for this lesson."""
        task_places = {task.place for task in self.tasks if task.place}
        prop_places = {place for _, place in self.props}
        return {self.starts_at} | task_places | prop_places


LESSONS = (
    Lesson(
        "Fire",
        "start",
        [
            Task(
                "Vega's card shows her integrity points (IP), which hits take away, and the power units (PU) that "
                "she spends. Point at the Trooper to see your odds, and click it to attack with the best weapon.",
                "attack",
                "pen",
            )
        ],
        "A shot multiplies two ten-sided dice. The panel on the right has the exact odds, and any line of it opens its "
        "rule. Press {run} to fire.",
        ends_on=Attacked,
        props=[("penned", "pen")],
    ),
    Lesson(
        "Ten phases",
        "start",
        [
            Task(
                "Your attack has carried over, and the log says what it did. Now move as well: click the marked hex.",
                "go",
                "post",
            ),
            Task(
                "The track below is Vega's turn: lasers fire in phases 1 and 6, and she walks 2 hexes in any other. "
                "To wait, drag the move in phase 2 onto phase 3, or press {wait}.",
                "wait",
                phase=3,
            ),
            Task(
                "Click phase 6 to rehearse it. A ghost stands where Vega will be, with the odds from there.",
                "rehearse",
                phase=6,
            ),
        ],
        "That is the whole plan: fire, wait, walk, fire. {undo} takes back any order. Press {run}.",
        ends_at="post",
        keeps_props=True,
    ),
    Lesson(
        "Terrain",
        "post",
        [
            Task(
                "Blue reach is free, and amber costs power (PU). The worst ground that you cross shortens the whole "
                "turn, once: swamp takes 4 of your 10 hexes. Click the far bank.",
                "go",
                "bank",
            )
        ],
        "Buying the missing hexes would cost 3 PU. Autopilot eases bad ground for 1, so the click chose that. The sums "
        "are above the track. Press {run}.",
        ends_at="bank",
    ),
    Lesson(
        "Leaping",
        "bank",
        [
            Task(
                "Climbing that wall would use 10 hexes up and 10 down. Click the hex beyond it: when a leap is the "
                "best way, the click leaps.",
                "leap",
                "yard",
            )
        ],
        "A leap takes one phase, and 1 PU for each metre of its length or its height, whichever is more. {leap} "
        "shows everywhere that one could land. Press {run}.",
        ends_at="yard",
    ),
    Lesson(
        "Sight and cover",
        "yard",
        [
            Task(
                "This Trooper is armed, and fires in phases 2 and 7. Pointing at a hex shows who could shoot you "
                "there. Point at the marked hex behind the shed, without clicking.",
                "look",
                "shadow",
            ),
            Task(
                "The cross marks what blocks the line: safe, but Vega could not fire either. Sandbags hide only her "
                "legs, and take the hits on them. Click the marked hex behind the sandbags.",
                "go",
                "sandbags",
            ),
            Task("A red line means that it can shoot back. Click the Trooper to answer it.", "attack", "gunner"),
        ],
        "Vega's laser comes a phase before its gun, and she is in cover for its second volley. Press {run}.",
        ends_at="sandbags",
        ends_on=Attacked,
        props=[("trooper", "gunner")],
    ),
    Lesson(
        "Stray shots",
        "sandbags",
        [
            Task(
                "A roll that beats a clean miss but not the target's defence strays, and flies on. To see it, use the "
                "wrong weapon: press {laser} for the laser, then click the Mirrorback.",
                "attack",
                "mirror",
                weapon="laser",
            )
        ],
        "Most lasers glance off it. Anyone in the red hatching could be hit, and each has their risk beside them. "
        "These two are only straw, so press {run}.",
        ends_on=Strayed,
        props=[("mirrorback", "mirror"), ("dummy", "left"), ("dummy", "right")],
    ),
    Lesson(
        "The right weapon",
        "sandbags",
        [
            Task(
                "Point at the Mirrorback: its card shows a weak electromagnetic (EM) defence. A plain click picks the "
                "best weapon, so click it.",
                "attack",
                "mirror",
                weapon="microwave",
            )
        ],
        "The microwave cannot stray off this target, but it costs 1 PU for each metre. Press {run}.",
        ends_on=Attacked,
        props=[("mirrorback", "mirror"), ("dummy", "left"), ("dummy", "right")],
    ),
    Lesson(
        "Power",
        "sandbags",
        [
            Task(
                "The instructors have drained Vega's battery. She pays 1 PU a turn just to keep going, and at 0 she "
                "is inert. Click the battery pack.",
                "fetch",
                "battery",
            )
        ],
        "Plugging it in is an action, in phase 5 or 10, in place of that cycle's shot. Rarer actions are under "
        "More, or a right click. Press {run}.",
        ends_on=Acted,
        props=[("battery", "battery")],
        pu=12,
    ),
    Lesson(
        "Threat",
        "battery",
        [
            Task(
                "You never see an enemy's orders, but you can see all that it could do. Point at the Trooper, without "
                "clicking.",
                "look",
                "gunner",
            ),
            Task(
                "The purple lines are how far it could get, and its card has its odds against Vega. Now press {danger} "
                "to shade each hex by the damage that she could expect there.",
                "shade",
            ),
            Task(
                "The deeper the red, the worse. Click the marked hex behind the sandbags, and watch the track: its red "
                "figures are the phases in which she could be hit.",
                "go",
                "sandbags",
            ),
            Task(
                "All that is the worst case. To rehearse against a guess, drag the Trooper a few hexes, to wherever "
                "you think that it will go.",
                "guess",
                "gunner",
            ),
        ],
        "The odds and the danger follow your guess, until Esc puts it back. A card warns you if its unit can be killed "
        "this turn. Press {run}.",
        ends_at="sandbags",
        props=[("trooper", "gunner")],
    ),
    Lesson(
        "The final test",
        "battery",
        [],
        "Two aliens are loose: destroy them both. Point at each for its weakness. If you are stuck, {suggest} suggests "
        "orders, and {suggest_all} a whole squad's. In a squad, giving one unit a move and an attack selects the next.",
    ),
)
