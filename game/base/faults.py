"""The one error that bad input raises, whichever file or command it came from."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Fault:
    """One mistake: the file, the place in it, what is wrong and what would be right."""

    file: str
    place: str
    problem: str
    fix: str = ""

    def __str__(self) -> str:
        said = ": ".join(part for part in (self.file, self.place, self.problem) if part)
        return f"{said.rstrip('.')}. {self.fix}".rstrip()


class BadInputError(Exception):
    """Every fault found in what a user gave us. Commands print it and exit with 2; the window shows it."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def suggest(word: str, known: Iterable[str]) -> str:
    """A fix for an unknown `word`: the nearest known one, or else all of them."""
    choices = sorted(known)
    folded = {choice.casefold(): choice for choice in choices}
    if nearest := get_close_matches(word.casefold(), folded, n=1, cutoff=0.55):
        return f'Did you mean "{folded[nearest[0]]}"?'
    return f"Use one of: {', '.join(choices)}." if choices else ""
