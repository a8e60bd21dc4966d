"""Takes from a battle what a commando has found, lost or had broken."""

from collections import Counter
from dataclasses import replace

from components.identity import ItemIdentity
from components.vitals import Armament, Fallen, Maimed
from game.files.handbook import handbook
from game.model.force import Breakage, Find, Member
from game.model.scene import View
from game.model.unit import Unit
from game.text.labels import label_of_id
from game.text.lists import joined_with_and


def take_belongings(member: Member, view: View, unit: Unit, *, lost_the_field: bool) -> list[str]:
    """Gives a member its unit's items and breakages, and returns a sentence on each kind of change."""
    held = _items_held(member, view, unit, lost_the_field)
    destroyed_weapons = Counter(unit.type.weapons) - Counter(unit[Armament].weapons)
    lost_gear = []
    for key in member.character.equipment:
        gear = handbook().equipment[key]
        if key not in member.lost_gear and set(gear.items) <= set(unit.type.items):  # It may have been bought since.
            if _is_missing_an_item(gear.items, held) or destroyed_weapons.keys() & set(gear.weapons):
                lost_gear.append(key)
            destroyed_weapons -= Counter(gear.weapons)
    finds = [_as_find(view, item) for item in _beyond(held, unit.type.items)]
    gained = Counter(find.name for find in finds) - Counter(find.name for find in member.finds)
    gone = Counter(find.name for find in member.finds) - Counter(find.name for find in finds)

    member.lost_gear += lost_gear
    member.finds = finds
    member.breakages = _breakages(view, unit, list(destroyed_weapons.elements()))
    changes = {
        "brought out": list(gained.elements()),
        "no longer has": [*(handbook().equipment[key].name for key in lost_gear), *gone.elements()],
        "needs repairs to": [breakage.name for breakage in member.breakages],
    }
    return [f"{member.name} {verb}: {joined_with_and(names)}." for verb, names in changes.items() if names]


def _items_held(member: Member, view: View, unit: Unit, lost_the_field: bool) -> list[ItemIdentity]:
    """What a unit carries. Unless the field was lost, one that fell also has its own things that lie where it does."""
    held = [item[ItemIdentity] for item in view.items_of(unit)]
    if Fallen in unit and unit.place is not None and not lost_the_field:
        own_types = {*unit.type.items, *(find.type_id for find in member.finds)}
        lying = [item[ItemIdentity] for item in view.items.values() if item.place == unit.place and not item.carrier]
        held += [item for item in lying if item.type in own_types]
    return held


def _is_missing_an_item(type_ids: tuple[str, ...], held: list[ItemIdentity]) -> bool:
    """True if an item of one of these types is not held. A battery does not count, as each fight brings another."""
    lasting = {type_id for type_id in type_ids if not handbook().game_data.items[type_id].charge}
    return not lasting <= {item.type for item in held}


def _beyond(held: list[ItemIdentity], issued: tuple[str, ...]) -> list[ItemIdentity]:
    """The items that are left once one of each issued type is set aside. Those with no name of their own go first."""
    others = sorted(held, key=lambda item: bool(item.name))
    for type_id in issued:
        if own := next((item for item in others if item.type == type_id), None):
            others.remove(own)
    return others


def _as_find(view: View, item: ItemIdentity) -> Find:
    """An item without its ties to one scenario: its tag, and any picture or weapon of that scenario's own."""
    shipped = handbook().game_data
    item_type = view.game_data.items[item.type]
    if item_type != shipped.items.get(item.type):
        item_type = replace(item_type, art="", bursts=item_type.bursts if item_type.bursts in shipped.weapons else "")
    return Find(item.name or item_type.name, item.type, item_type)


def _breakages(view: View, unit: Unit, destroyed_weapons: list[str]) -> list[Breakage]:
    maimed = unit.get_or_default(Maimed)
    weapons = view.game_data.weapons
    return [
        *(Breakage(label_of_id(part), "part", part, destroyed=True) for part in maimed.destroyed),
        *(Breakage(label_of_id(part), "part", part) for part in maimed.disabled),
        *(Breakage(weapons[id].name, "weapon", id, destroyed=True) for id in destroyed_weapons),
        *(Breakage(weapons[id].name, "weapon", id) for id in unit[Armament].failed),
    ]
