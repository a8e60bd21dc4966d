"""Words, figures and buttons for the page to lay out. The page knows what none of them means."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.devices.showing.messages import Message
from game.draw.art import css
from game.draw.palette import TEXT, Colour
from game.ordering.choice import Choice
from game.ordering.sheet import Figure
from game.rules.combat.odds import Odds

MOST_FIGURES = 3


class Buttons:
    """The choices that a page is showing, each under a key that it sends back.

    A key is made from the label, so a tap on a button that has since gone does nothing, and never something else.
    """

    def __init__(self) -> None:
        self.choices: dict[str, Choice] = {}
        self._label_counts = Counter[str]()

    def add(self, group: str, choice: Choice) -> Message:
        """Describes a button, and takes note of what it does."""
        name = f"{group}:{choice.label[:80]}"
        self._label_counts[name] += 1
        key = f"{name}:{self._label_counts[name]}"
        self.choices[key] = choice
        looks = {"tip": choice.tip, "disabled": choice.disabled, "ticked": choice.ticked, "note": choice.note}
        return {"key": key, "label": choice.label} | {name: value for name, value in looks.items() if value}


class Blocks:
    """A `Sheet` that lists what is written on it, and can also hold pictures and buttons."""

    def __init__(self, buttons: Buttons, group: str) -> None:
        self.listed: list[Message] = []
        self._buttons = buttons
        self._group = group
        self._list_note: Message | None = None
        """A note that ends in a colon. It takes in the facts after it, since a phone's panel leaves facts out."""

    def title(self, words: str, *, wraps: bool = False) -> None:
        self.listed.append({"block": "title", "words": words})

    def note(self, words: str, colour: Colour = TEXT) -> None:
        if words:
            self.listed.append({"block": "note", "words": words, "colour": css(colour)})
            self._list_note = self.listed[-1] if words.endswith(":") else None

    def figures(self, figures: Sequence[Figure]) -> None:
        self.listed.append({"block": "figures", "figures": [each._asdict() for each in figures[:MOST_FIGURES]]})

    def chart(self, odds: Odds) -> None:
        """The page has no charts."""

    def fact(self, label: str, value: str, topic: str = "", colour: Colour = TEXT) -> None:
        note = self._list_note
        if note and note is self.listed[-1]:
            separator = " " if note["words"].endswith(":") else " · "
            note["words"] += f"{separator}{label} ({value})"
        else:
            self.listed.append({"block": "fact", "label": label, "value": value, "colour": css(colour)})

    def warning(self, title: str, rows: Sequence[tuple[str, str]], topic: str = "") -> None:
        self.listed.append({"block": "warning", "words": title, "rows": [list(row) for row in rows]})

    def gap(self) -> None:
        """Ends a list. The page spaces its blocks itself."""
        self._list_note = None

    def heading(self, words: str) -> None:
        """Adds a small heading."""
        self.listed.append({"block": "heading", "words": words})

    def picture(self, name: str, description: str, *, is_small: bool = False) -> None:
        """Adds a picture, with words for those who cannot see it."""
        self.listed.append({"block": "picture", "picture": name, "words": description, "small": is_small})

    def row(self, choices: Iterable[Choice]) -> None:
        """Adds buttons side by side."""
        self._add_buttons("row", choices)

    def lines(self, choices: Iterable[Choice]) -> None:
        """Adds buttons one under another, each with its tip."""
        self._add_buttons("lines", choices)

    def _add_buttons(self, kind: str, choices: Iterable[Choice]) -> None:
        if buttons := [self._buttons.add(self._group, choice) for choice in choices]:
            self.listed.append({"block": kind, "buttons": buttons})
