"""Dice that show what they are told to, for staging a battle."""

from collections import defaultdict, deque
from collections.abc import Iterable

from game.base.dice import Dice, Faces, Occasion

_A_CLEAN_MISS = (1, 2)


class ScriptedDice(Dice):
    """Gives the rolls for each purpose in turn, as in `ScriptedDice(attack=[(7, 8), (1, 2)], initiative=[(1, 1)])`.

    When a purpose has no roll left, attacks miss and other dice show their highest face, so that checks fail.
    """

    def __init__(self, **rolls: Iterable[Faces | int]) -> None:
        super().__init__(seed=0)
        self.queues: defaultdict[str, deque[Faces]] = defaultdict(deque)
        self.script(**rolls)

    def script(self, **rolls: Iterable[Faces | int]) -> None:
        """Adds rolls after those still to come. An underscore in a purpose stands for a space; a number is one die."""
        for purpose, throws in rolls.items():
            queue = self.queues[purpose.replace("_", " ")]
            queue.extend((throw,) if isinstance(throw, int) else tuple(throw) for throw in throws)

    @property
    def unused(self) -> dict[str, list[Faces]]:
        """By purpose, the scripted rolls that the battle has not asked for."""
        return {purpose: list(queue) for purpose, queue in self.queues.items() if queue}

    def roll(self, occasion: Occasion, sides: int, count: int) -> Faces:
        queue = self.queues[occasion.purpose.replace("_", " ")]
        if not queue:
            return _A_CLEAN_MISS if occasion.purpose == "attack" else (sides,) * count
        faces = queue.popleft()
        if len(faces) != count or not all(1 <= face <= sides for face in faces):
            raise ValueError(f"The {occasion.purpose} roll is {count}d{sides}, which cannot show {faces}.")
        return faces
