"""The kinds of generated mission. Their maps have three zones: `commandos`, `centre` and `aliens`."""

from typing import NamedTuple

from game.model.scenario import Objective

MARKED = "marked"
"""The tag of the units or items that a goal's objectives are about."""


class Extra(NamedTuple):
    """Some units or items that a goal always has, and the zone where they start. Aliens among them are paid for."""

    type: str
    zone: str
    number: int = 1
    side: str = "aliens"
    tag: str = MARKED


class Goal(NamedTuple):
    """A kind of skirmish."""

    title: str
    briefing: str
    enemy_strength: float
    """Multiplies the aliens' budget, because some goals ask for more than winning the fight."""
    objectives: tuple[Objective, ...]
    arrival_turns: tuple[int, ...] = (1,)
    """The aliens, but for the extras, are shared out among these turns."""
    hiding_civilians: int = 0
    units: tuple[Extra, ...] = ()
    items: tuple[Extra, ...] = ()
    turn_limit: int = 15
    on_time: str = "aliens"
    exit: str = ""
    """The zone by which the commandos may leave."""

    @property
    def fixed_aliens(self) -> list[str]:
        """The type id of each alien among its extras."""
        return [extra.type for extra in self.units if extra.side == "aliens" for _ in range(extra.number)]

    @property
    def target_types(self) -> set[str]:
        """The type ids of the aliens that its objectives are about. More of those would be mistaken for them."""
        return {extra.type for extra in self.units if extra.side == "aliens" and extra.tag == MARKED}


GOALS = {
    "sweep": Goal(
        "Sweep",
        "A brood has come down here, and the district cannot be reopened until it is gone. Find every one of them.",
        enemy_strength=0.92,
        objectives=(Objective("commandos", "destroy", text="Destroy every alien"),),
    ),
    "hold": Goal(
        "Hold",
        "The aliens want the middle of this ground for a nest. A side scores a point for each cycle that ends with "
        "only its own units there.",
        enemy_strength=0.95,
        objectives=tuple(Objective(side, "hold", zone="centre", count=8) for side in ("commandos", "aliens")),
        on_time="",
    ),
    "rescue": Goal(
        "Rescue",
        "Four people are hiding near the middle of the map, and the aliens are on their way. Step alongside each, "
        "then walk them back to where you came in.",
        enemy_strength=0.85,
        objectives=(
            Objective("commandos", "escort", "civilian", "commandos", 2, "Bring two civilians back to your start"),
        ),
        arrival_turns=(2, 3),
        hiding_civilians=4,
        exit="commandos",
    ),
    "nest": Goal(
        "Nest",
        "A Breeder has settled on the far side, and lays a Skitter every turn. The longer you take, the more there "
        "will be. Kill it within ten turns.",
        enemy_strength=0.95,
        objectives=(Objective("commandos", "destroy", MARKED, text="Destroy the Breeder"),),
        units=(Extra("breeder", "aliens"),),
        turn_limit=10,
    ),
    "recover": Goal(
        "Recover",
        "Two sample cases were dropped in the middle of the map. Pick them up, and carry both back to your start.",
        enemy_strength=1.25,
        objectives=(Objective("commandos", "retrieve", MARKED, "commandos", 2, "Bring both cases to your start"),),
        arrival_turns=(1, 2, 4),
        items=(Extra("case", "centre", number=2),),
        turn_limit=10,
    ),
    "siege": Goal(
        "Siege",
        "Three engineers are mending the relay beside you, and need eight turns. The aliens come in waves.",
        enemy_strength=0.7,
        objectives=(Objective("commandos", "survive", MARKED, count=2, text="Keep 2 engineers alive for 8 turns"),),
        arrival_turns=(1, 2, 4),
        units=(Extra("civilian", "commandos", number=3, side="commandos"),),
        turn_limit=8,
        on_time="",
    ),
    "intercept": Goal(
        "Intercept",
        "Two Mirrorbacks are carrying spores through your line, with an escort. Neither may reach your start.",
        enemy_strength=1.3,
        objectives=(
            Objective("commandos", "destroy", MARKED, text="Destroy both carriers"),
            Objective("aliens", "escape", MARKED, "commandos", 1, "Get a carrier through their line"),
        ),
        units=(Extra("mirrorback", "aliens", number=2),),
        turn_limit=12,
        on_time="commandos",
    ),
    "convoy": Goal(
        "Convoy",
        "Four soldiers must cross this ground, and the aliens are waiting on the far side. Get two of them there.",
        enemy_strength=1,
        objectives=(Objective("commandos", "escort", MARKED, "aliens", 2, "Get 2 soldiers to the far side"),),
        arrival_turns=(1, 1, 3),
        units=(Extra("soldier", "commandos", number=4, side="commandos"),),
        turn_limit=12,
    ),
    "battery": Goal(
        "Battery",
        "A Bulwark is shelling the district, and its Spotters show it where. Break their sight or hunt them down, "
        "then silence the mortar.",
        enemy_strength=1.15,
        objectives=(Objective("commandos", "destroy", MARKED, text="Destroy the Bulwark"),),
        units=(
            Extra("bulwark", "aliens"),
            Extra("warden", "aliens", tag=""),
            Extra("spotter", "centre", number=2, tag=""),
        ),
        turn_limit=10,
    ),
}
