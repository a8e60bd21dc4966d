"""What the log calls the units, items, weapons and structures of one report."""

from typing import NamedTuple

from game.base.dice import Faces, d10x
from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId
from game.base.quick_dataclass import dataclass
from game.model.board import Board
from game.model.definitions import GameData
from game.model.presentation import Tone
from game.model.record import SideReport
from game.model.unit import name_of
from game.text.phrases import words

UNSEEN = "something unseen"


class Sentence(NamedTuple):
    """What the log says of one event. `topic` is the rulebook's."""

    text: str
    tone: Tone
    topic: str
    detail: str = ""


@dataclass(frozen=True)
class Names:
    """Names the things that a report mentions. `board` has its structures still standing."""

    report: SideReport
    game_data: GameData
    board: Board

    def of(self, id: EntityId | None) -> str:
        """A unit's or an item's name, with "the" if it has no name or number of its own."""
        if id is None:
            return UNSEEN
        identity = self.report.cast.get(UnitId(id))
        if identity is None:
            return f"the {self.report.props.get(id, 'thing').lower()}"
        name = name_of(identity, self.game_data.units[identity.type])
        return name if identity.name or identity.number else f"the {name}"

    def weapon(self, id: str) -> str:
        """A weapon's name, in lower case. Any other id, such as a body part's, is given as words."""
        weapons = self.game_data.weapons
        return weapons[id].name.lower() if id in weapons else words(id)

    def terrain(self, id: str) -> str:
        """A kind of structure, with "a"."""
        return f"a {self.game_data.terrain[id].name.lower()}"

    def structure_at(self, at: Hex) -> str:
        """The structure in a hex, with "a"."""
        terrain = self.board.ground(at).terrain
        return self.terrain(terrain) if self.game_data.terrain[terrain].ip else "a structure"


def dice_text(faces: Faces) -> str:
    """A d10x or a single die, as it fell."""
    return f"{faces[0]} × {faces[1]} = {d10x(faces)}" if len(faces) == 2 else str(faces[0])


def capitalised(text: str) -> str:
    """Text with its first letter in upper case, and the rest as it is."""
    return text[:1].upper() + text[1:]


def uncapitalised(text: str) -> str:
    """Text with its first letter in lower case, and the rest as it is."""
    return text[:1].lower() + text[1:]
