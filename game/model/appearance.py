"""How a commando looks: the parts of its face, its colour and its emblem. Any part left unchosen comes from its name.

The order of each part's options decides the looks that names give, so changing it changes players' commandos.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from hashlib import blake2b
from random import Random
from typing import Annotated, ClassVar, Literal, get_args

from game.base.limits import Len
from game.base.quick_dataclass import dataclass

Head = Literal["oval", "square", "round", "tapered", "lean"]
Skin = Literal["pale", "fair", "golden", "olive", "tan", "bronze", "brown", "dark"]
Hair = Literal[
    "bald", "cropped", "swept", "spiky", "mohawk", "curls", "locs", "bob", "long", "ponytail", "bun", "braids", "scarf"
]
HairColour = Literal["black", "brown", "auburn", "ginger", "blond", "grey", "white", "blue"]
Expression = Literal["calm", "stern", "keen", "warm", "grinning", "watchful", "weary"]
Feature = Literal["none", "freckles", "scar", "paint", "lipstick", "stubble", "moustache", "goatee", "beard"]
Gear = Literal["implant", "optic", "visor", "headset", "jaw", "plate", "goggles", "mask"]
OwnColour = Literal["red", "gold", "green", "blue", "violet", "white", "black", "brown", "teal", "rose"]
Emblem = Literal[
    "star", "bolt", "crosshair", "fist", "spanner", "chevrons", "moon", "flame", "eye", "wings", "heart", "crown"
]

OPTIONS: dict[str, tuple[str, ...]] = {
    "head": get_args(Head),
    "skin": get_args(Skin),
    "hair": get_args(Hair),
    "hair_colour": get_args(HairColour),
    "expression": get_args(Expression),
    "feature": get_args(Feature),
    "gear": get_args(Gear),
    "colour": get_args(OwnColour),
    "emblem": get_args(Emblem),
}
"""The options for each part of an appearance."""

LONGEST_PICTURE = 200_000
_CLEAN_SHAVEN_STYLES = ("bob", "long", "ponytail", "bun", "braids", "scarf")
_FACIAL_HAIR = ("stubble", "moustache", "goatee", "beard")


@dataclass(frozen=True)
class Appearance:
    """The parts that have been chosen for a commando. The field names are the keys of an [appearance] table."""

    __pydantic_config__: ClassVar[dict[str, object]] = {"extra": "forbid"}

    head: Head | None = None
    skin: Skin | None = None
    hair: Hair | None = None
    hair_colour: HairColour | None = None
    expression: Expression | None = None
    feature: Feature | None = None
    gear: Gear | None = None
    colour: OwnColour | None = None
    emblem: Emblem | None = None
    picture: Annotated[str, Len(0, LONGEST_PICTURE)] = ""
    """The user's own picture, which is drawn in place of all the parts. See game/files/token_pictures.py."""

    @property
    def chosen(self) -> dict[str, str]:
        """The option of each part that has one."""
        return {part: getattr(self, part) for part in OPTIONS if getattr(self, part)}

    def having(self, **options: str) -> "Appearance":
        """A copy with some parts changed."""
        return replace(self, **options)  # type: ignore[arg-type]


SHIPPED_SQUADS = {
    "Vega": Appearance("tapered", "tan", "ponytail", "black", "keen", "none", "optic", "red", "crosshair"),
    "Okoro": Appearance("square", "dark", "bald", "black", "grinning", "beard", "implant", "gold", "fist"),
    "Lindqvist": Appearance("oval", "pale", "braids", "blond", "warm", "freckles", "goggles", "green", "spanner"),
    "Tanaka": Appearance("lean", "golden", "spiky", "black", "watchful", "none", "visor", "white", "moon"),
    "Moreau": Appearance("round", "brown", "curls", "auburn", "stern", "paint", "jaw", "blue", "flame"),
    "Castillo": Appearance("square", "olive", "swept", "grey", "weary", "moustache", "headset", "brown", "bolt"),
}
"""The looks that go with the names in the shipped scenarios."""


@lru_cache(256)
def whole_appearance(name: str, chosen: Appearance) -> Appearance:
    """`chosen`, with each part that it leaves out taken from the look that `name` always gives."""
    from_name = SHIPPED_SQUADS.get(name) or _appearance_from(name)
    return from_name.having(**chosen.chosen, picture=chosen.picture)


def random_appearance(dice: Random, others: Iterable[Appearance] = ()) -> Appearance:
    """A look drawn by lot, in a colour and with an emblem that as few as possible of the `others` have."""
    appearance = _appearance_from(str(dice.random()))
    taken: list[str | None] = [option for other in others for option in (other.colour, other.emblem)]
    for part in ("colour", "emblem"):
        shuffled = dice.sample(OPTIONS[part], len(OPTIONS[part]))
        appearance = appearance.having(**{part: min(shuffled, key=taken.count)})
    return appearance


def _appearance_from(name: str) -> Appearance:
    """A look drawn by lot, with the name as the seed. It puts no beard with long hair, though a player may."""
    options: dict[str, str] = {}
    for part, choices in OPTIONS.items():
        if part == "feature" and options["hair"] in _CLEAN_SHAVEN_STYLES:
            choices = tuple(each for each in choices if each not in _FACIAL_HAIR)
        elif part == "feature":
            choices = tuple(each for each in choices if each != "lipstick")
        lot = int.from_bytes(blake2b(f"{part} {name}".encode(errors="replace"), digest_size=4).digest())
        options[part] = choices[lot % len(choices)]
    return Appearance().having(**options)
