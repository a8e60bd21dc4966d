"""Where the things that units carry end up. Format 1 had no event for a load that was thrown or let fall."""

from game.base.hexes import Hex, distance
from game.files.migrations import Document
from game.files.saves.format_1.entities import Entities
from game.files.saves.format_1.timeline import Place


class Throws:
    """Follows the things that are thrown in a volley, which land once it is over."""

    def __init__(self, world: Entities) -> None:
        self._world = world
        self._missiles: dict[int, int] = {}
        """What each unit held ready to throw as the present volley began."""
        self._landings: dict[int, Place] = {}
        """Where each thing that has been thrown will land."""

    def begin_volley(self) -> None:
        """Notes the first thing that each unit carries and could throw."""
        self.land()
        world = self._world
        self._missiles = {}
        for id in world.having("carried"):
            carrier = world[id]["carried"]["by"]
            if "item_identity" in world[id]:
                item_type = world.game_data["items"][world[id]["item_identity"]["type"]]
                if item_type["throwable"] and item_type["mass"] <= world.unit_type(carrier)["physical"]:
                    self._missiles.setdefault(carrier, id)

    def note_attack(self, event: Document) -> None:
        """If an attack was a throw, notes where its missile will land."""
        missile = self._missiles.get(event["unit"])
        if missile is not None and self._world.game_data["weapons"][event["weapon"]]["damage"] == "throw":
            self._landings.setdefault(missile, event["at"])

    def land(self) -> None:
        """Puts down all that has been thrown."""
        for id, place in self._landings.items():
            put_down(self._world, id, place)
        self._landings = {}


def put_down(world: Entities, id: int, place: Place) -> None:
    """Puts a thing that was carried on the map."""
    world.drop(id, "carried")
    world.set(id, "position", at=place)


def drop_load(world: Entities, id: int) -> None:
    """Makes a unit let go of its load. That falls at its feet, unless a rival beside it has hold of it too."""
    place = world.place(id)
    if place is None:
        return
    for thing in world.having("carried"):
        carried = world[thing]["carried"]
        if carried["by"] != id:
            continue
        if carried["rival"] is not None and _stands_beside(world, carried["rival"], id):
            world.set(thing, "carried", by=carried["rival"], rival=None)
        else:
            put_down(world, thing, place)


def _stands_beside(world: Entities, id: int, other: int) -> bool:
    if not world.is_standing(id):
        return False
    between_centres = distance(Hex(*world[id]["position"]["at"]), Hex(*world[other]["position"]["at"]))
    return between_centres - world.radius(id) - world.radius(other) <= 1
