"""The log's lines for the checks and rolls that a GM calls for."""

from game.model.events.gm_rolls import CheckCalled, DiceRolled
from game.text.naming import Names, Sentence, dice_text


def gm_roll_sentence(names: Names, event: CheckCalled | DiceRolled) -> Sentence:
    """The result, with the dice in its detail."""
    secretly = "in secret: " if event.secret else ""
    modifier = f"{event.modifier:+}" if event.modifier else ""
    if isinstance(event, CheckCalled):
        verb = "passes" if event.passed else "fails"
        detail = f"{dice_text(event.faces)}, needing {event.score} or less"
        if modifier:
            detail += f" with {modifier}"
        return Sentence(f"{secretly}{names.of(event.unit)} {verb} the {event.title} check", "news", "", detail)
    dice = f"d{event.sides}x" if event.multiplied else f"{len(event.faces)}d{event.sides}"
    working = (" × " if event.multiplied else " + ").join(map(str, event.faces))
    text = f"{secretly}{event.title or 'a roll'}: {event.total}"
    return Sentence(text, "news", "", f"{dice}{modifier}: {working}")
