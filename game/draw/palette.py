"""The game's colours."""

Colour = tuple[int, int, int]

BACKDROP: Colour = (13, 17, 23)
PANEL: Colour = (21, 27, 36)
CARD: Colour = (29, 37, 49)
RAISED: Colour = (40, 51, 67)
LINE: Colour = (47, 59, 76)

TEXT: Colour = (230, 237, 243)
MUTED: Colour = (148, 161, 178)
FAINT: Colour = (100, 112, 129)
INK: Colour = (9, 14, 21)
"""Nearly black, for outlines and for text on bright colours."""
WHITE: Colour = (255, 255, 255)

COMMANDO: Colour = (76, 201, 240)
ALIEN: Colour = (232, 107, 216)
CIVILIAN: Colour = (245, 235, 200)
POWER: Colour = (255, 183, 3)
DANGER: Colour = (255, 93, 93)
HEALTH: Colour = (111, 220, 140)
PSYCHIC: Colour = (178, 150, 255)
NETWORK: Colour = (95, 242, 208)
ACCENT = COMMANDO

SIDES: tuple[Colour, ...] = (COMMANDO, ALIEN, (255, 140, 66), (206, 240, 90))
"""The colour of each side, in the order of the scenario's list."""

FOG_OPACITY = 0.56
"""The fraction of its light that ground loses under fog."""


def mix(start: Colour, end: Colour, fraction: float) -> Colour:
    """The colour that lies `fraction` (0-1) of the way from `start` to `end`."""
    red, green, blue = (round(a + (b - a) * fraction) for a, b in zip(start, end, strict=True))
    return red, green, blue
