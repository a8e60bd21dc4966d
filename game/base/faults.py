"""The one error that bad input raises, whichever file or command it came from."""

from collections.abc import Iterable
from difflib import get_close_matches

from game.base.control_characters import with_controls_escaped
from game.base.quick_dataclass import dataclass

_LEAST_SIMILARITY = 0.55
"""How alike two words must be, from 0 to 1, for one to be suggested in place of the other."""


@dataclass(frozen=True)
class Fault:
    """One mistake: the file, the place in it, what is wrong and what would be right."""

    file: str
    place: str
    problem: str
    fix: str = ""

    def __str__(self) -> str:
        text = ": ".join(part for part in (self.file, self.place, self.problem) if part)
        return with_controls_escaped(f"{text.rstrip('.')}. {self.fix}".rstrip())


class BadInputError(Exception):
    """Every fault found in a user's input. Commands print it and exit with 2; the window shows it."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def fault_of(error: OSError) -> Fault:
    """What to tell the user when the system refuses a file or a folder, or output cannot be written."""
    fix = "Check the path, its permissions and the free space."
    return Fault(str(error.filename or ""), "", error.strerror or str(error), fix)


def suggest(word: str, known: Iterable[str]) -> str:
    """The text of a fault's fix for an unknown `word`: the most similar known word, or else a list of them all."""
    choices = sorted(known)
    by_folded_case = {choice.casefold(): choice for choice in choices}
    if nearest := get_close_matches(word.casefold(), by_folded_case, n=1, cutoff=_LEAST_SIMILARITY):
        return f'Did you mean "{by_folded_case[nearest[0]]}"?'
    return f"Use one of: {', '.join(choices)}." if choices else ""
