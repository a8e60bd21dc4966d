"""Rebuilds the moments of a format-1 battle by applying what its journal and its events say happened.

Places, IP and PU come out as release 1 showed them. The rest is close enough to watch, but not to play on from.
"""

from game.base.hexes import Hex, disc
from game.files.migrations import Document
from game.files.saves.format_1 import injuries
from game.files.saves.format_1.carrying import Throws, drop_load, put_down
from game.files.saves.format_1.entities import BATTLE, Entities
from game.files.saves.format_1.spelling import Entity
from game.files.saves.format_1.timeline import MOVES, JournalItem, Place, PlaceFinder, When

_PHASES_A_TURN = 10
_PSYCHOGENIC_DEEDS = ("deflect", "hold", "calm", "clairvoyance")
_CONDITIONS_WITH_A_SOURCE = ("fleeing", "grappled", "pinned")
_UNCHANGING_TAGS = (
    "identity",
    "has_battery",
    "runs_programs",
    "can_leap",
    "has_tools",
    "repairable",
    "leads_civilians",
)
"""The components that never change, so that a unit which the GM added can take them from the final state."""


class Rebuilder:
    """Applies a journal's entries to `world`, one at a time and in order."""

    def __init__(self, world: Entities, journal: list[JournalItem], final_state: list[Entity]) -> None:
        self.world = world
        self.guessed_places: list[Document] = []
        """The units that were put on the map in a hex that nothing shows, and the entries that put them there."""
        self._journal = journal
        self._final_state = final_state
        self._places = PlaceFinder(journal, final_state)
        clocks = [item.report["clock"] for item in journal if item.report] + [final_state[BATTLE]["clock"]]
        self._later_clocks = iter(clocks[1:])
        """The clock after each report that has yet to be applied."""
        self._when: When = (0, 0)
        self._spared: set[int] = set()
        """The units that have just passed the check of the final blow, and have yet to take its damage."""
        self._throws = Throws(world)

    def apply(self, number: int) -> None:
        """Applies the journal entry with this number, and its events."""
        item = self._journal[number]
        self._when = (number, -1)
        self._apply_entry(item)
        for event_number, event in enumerate(item.events):
            self._when = (number, event_number)
            self._apply_event(event)
        if item.report is None:
            return
        for id in self.world.having("fallen"):
            if self.world[id]["integrity"]["ip"] > 0:
                injuries.set_ip(self.world, id, 0)
        clock = next(self._later_clocks)
        if item.entry["is"] == "advanced":
            self._end_phase(clock)

    def jump_to_final_state(self) -> None:
        """Makes the world exactly as it was saved."""
        self.world.become(self._final_state)

    def _apply_entry(self, item: JournalItem) -> None:
        """Does what an order or an edit does without any event."""
        world = self.world
        entry = item.entry["order"] if item.entry["is"] == "ordered" else item.entry
        match entry["is"]:
            case "set_plan" | "overrule":
                world.set(entry["unit"], "plan", **entry["plan"])
            case "deploy":
                world.set(entry["unit"], "position", at=entry["to"])
            case "drag":
                world.drop(entry["thing"], "carried", "awaited", "departed")
                world.set(entry["thing"], "position", at=entry["to"])
            case "remove":
                self._withdraw(entry["thing"])
            case "set_vitals":
                world.drop(BATTLE, "outcome")
                if entry["ip"] is not None:
                    injuries.set_ip(world, entry["unit"], entry["ip"])
            case "adjust":
                world.set(entry["unit"], "adjusted", **entry["adjusted"])
            case "conceal" if entry["hidden"]:
                world.set(entry["thing"], "concealed")
            case "conceal":
                world.drop(entry["thing"], "concealed")
            case "add_unit" if item.events:
                world.drop(BATTLE, "outcome")
                self._add_unit(entry["placement"])
            case "add_item" if item.events:
                id = self._add_as_saved("item_identity")
                world.set(id, "position", at=entry["placement"]["at"])
                self._hide_if_placed_so(id, entry["placement"])
            case "paint_fog":
                self._paint_fog(entry["hexes"], entry["reveal"])
            case "use_rules_fog":
                world.drop(BATTLE, "painted_fog")

    def _apply_event(self, event: Document) -> None:
        if event.get("unit") is None:
            self._apply_battle_event(event)
        else:
            self._apply_bodily_event(event["unit"], event)
            self._apply_other_unit_event(event["unit"], event)

    def _apply_battle_event(self, event: Document) -> None:
        """Applies an event that is about no unit."""
        world = self.world
        battle = world[BATTLE]
        match event["is"]:
            case "volley_began":
                self._throws.begin_volley()
            case "structure_damaged":
                damaged = {tuple(at): amount for at, amount in battle["ruins"]["damaged"]}
                at = tuple(event["at"])
                damaged[at] = damaged.get(at, 0) + event["amount"]
                world.set(BATTLE, "ruins", damaged=[[list(at), amount] for at, amount in damaged.items()])
            case "collapsed":
                standing = [each for each in battle["ruins"]["damaged"] if each[0] != event["at"]]
                world.set(BATTLE, "ruins", damaged=standing, collapsed=[*battle["ruins"]["collapsed"], event["at"]])
            case "smoked":
                until = self._tick() + _PHASES_A_TURN * world.game_data["rulings"]["smoke_turns"]
                cloud = {"hexes": event["hexes"], "radioactive": event["radioactive"], "until": until}
                world.set(BATTLE, "clouds", clouds=[*battle["clouds"]["clouds"], cloud])
            case "objective_changed":
                objectives = list(battle["scoreboard"]["objectives"])
                objectives[event["objective"]] = objectives[event["objective"]] | {
                    "done": event["done"],
                    "state": event["state"],
                }
                world.set(BATTLE, "scoreboard", objectives=objectives)
            case "conceded":
                world.set(BATTLE, "scoreboard", conceded=[*battle["scoreboard"]["conceded"], event["side"]])
            case "ended":
                world.set(BATTLE, "outcome", **event["outcome"])

    def _apply_bodily_event(self, id: int, event: Document) -> None:
        """Applies an event that changes a unit's IP, PU, conditions, parts or weapons."""
        world = self.world
        match event["is"]:
            case "power_changed":
                world.set(id, "power", pu=world[id]["power"]["pu"] + event["pu"])
            case "checked" if event["purpose"] == "final blow" and event["passed"]:
                world.set(id, "spared")
                self._spared.add(id)
            case "damaged":
                injuries.take_damage(world, event, survives_final_blow=id in self._spared)
                self._spared.discard(id)
            case "fell":
                self._fall(id)
            case "rose":
                world.drop(id, "fallen", "carried")
                self._put_on_map(id, world[id]["position"]["at"])
            case "afflicted":
                until = None if event["phases"] is None else self._tick() + event["phases"]
                others = self._afflictions_but(id, event["condition"])
                world.set(id, "afflictions", active=[*others, {"condition": event["condition"], "until": until}])
            case "recovered":
                world.set(id, "afflictions", active=self._afflictions_but(id, event["condition"]))
            case "part_lost":
                self._lose_part(id, event["part"], for_good=event["how"] in ("destroyed", "severed"))
            case "weapon_lost":
                self._lose_weapon(id, event["weapon"], event["for_good"])
            case "split":
                self._split(id)

    def _apply_other_unit_event(self, id: int, event: Document) -> None:
        """Applies an event that changes where a unit is, what it carries, or whose orders it takes."""
        world = self.world
        match event["is"]:
            case tag if tag in MOVES:
                world.set(id, "position", at=event["to"])
                steps = world.value(id, "plan", "steps", [])
                if steps:
                    world.set(id, "plan", steps=steps[1:] if steps[0]["to"] == event["to"] else [])
            case "arrived":
                self._put_on_map(id, world[id]["awaited"]["at"])
                world.drop(id, "awaited")
            case "left" if "position" in world[id]:
                self._leave(id)
            case "attacked" | "lobbed" | "resonated":
                world.drop(id, "concealed")
                self._throws.note_attack(event)
            case "acted":
                self._throws.land()
                self._act(id, event)
            case "seized" if event["won"]:
                world.set(event["item"], "carried", by=id, rival=None)
            case "seized":
                world.set(event["item"], "carried", by=event["target"], rival=id)
            case "program_switched":
                programs = [each for each in world.value(id, "running", "programs", []) if each != event["program"]]
                world.set(id, "running", programs=[*programs, event["program"]] if event["on"] else programs)
            case "joined":
                world.set(id, "escorted", side=event["side"])

    def _end_phase(self, next_clock: Document) -> None:
        world = self.world
        self._throws.land()
        clouds = world[BATTLE]["clouds"]["clouds"]
        world.set(BATTLE, "clouds", clouds=[cloud for cloud in clouds if cloud["until"] > self._tick()])
        if world[BATTLE]["clock"]["phase"] == _PHASES_A_TURN:
            for id in world.having("identity"):
                world.drop(id, "plan", "running")
        world.set(BATTLE, "clock", turn=next_clock["turn"], phase=next_clock["phase"])

    def _tick(self) -> int:
        """The number of phases since the battle began."""
        clock = self.world[BATTLE]["clock"]
        tick: int = (clock["turn"] - 1) * _PHASES_A_TURN + clock["phase"]
        return tick

    def _put_on_map(self, id: int, guess: Place) -> None:
        """Puts a unit where later events show that it stood. If none does, it goes at `guess` for now."""
        place = self._places.place_after(id, self._when)
        if place is None:
            self.guessed_places.append({"entry": self._when[0], "unit": id})
        self.world.set(id, "position", at=place or guess)

    def _add_as_saved(self, *tags: str) -> int:
        """Makes the next entity, with whichever of these components it has in the final state."""
        saved = self._final_state[len(self.world)]
        return self.world.add({tag: saved[tag] for tag in tags if tag in saved})

    def _add_unit(self, placement: Document) -> None:
        """Makes a unit that the GM added, and what it carries. It waits off the map until its `arrived` event."""
        world = self.world
        id = self._add_as_saved(*_UNCHANGING_TAGS)
        saved = self._final_state[id]
        unit_type = world.unit_type(id)
        part_ips = saved["wounds"]["full"] if "wounds" in saved else None
        ip, full = injuries.starting_ip(unit_type["ip"], part_ips, placement["ip"])
        world.set(id, "integrity", ip=ip, full=full)
        world.set(id, "armament", weapons=unit_type["weapons"], failed=[], fired={})
        if part_ips is not None:
            world.set(id, "wounds", full=part_ips, taken={})
        if "psychons" in saved:
            world.set(id, "psychons", left=saved["psychons"]["full"], full=saved["psychons"]["full"])
        if "power" in saved:
            full_pu = saved["power"]["full"]
            pu = full_pu if placement["pu"] is None else min(full_pu, placement["pu"])
            world.set(id, "power", pu=pu, full=full_pu)
            if pu == 0:
                world.set(id, "afflictions", active=[{"condition": "inert", "until": None}])
        if ip == 0:
            world.set(id, "fallen")
        if ip == 0 and placement["turn"] <= max(1, world[BATTLE]["clock"]["turn"]):
            world.set(id, "position", at=placement["at"])
        else:
            world.set(id, "awaited", turn=placement["turn"], at=placement["at"])
        self._hide_if_placed_so(id, placement)
        for _ in [*unit_type["items"], *placement["items"]]:
            world.set(self._add_as_saved("item_identity"), "carried", by=id, rival=None)

    def _hide_if_placed_so(self, id: int, placement: Document) -> None:
        if placement["hidden"]:
            self.world.set(id, "concealed")

    def _paint_fog(self, hexes: list[Place], reveal: bool) -> None:
        revealed = {Hex(*at) for at in self.world.value(BATTLE, "painted_fog", "revealed", [])}
        stroke = {Hex(*at) for at in hexes if Hex(*at) in self.world.grid}
        revealed = revealed | stroke if reveal else revealed - stroke
        self.world.set(BATTLE, "painted_fog", revealed=[list(at) for at in sorted(revealed)])

    def _afflictions_but(self, id: int, condition: str) -> list[Document]:
        return [each for each in self.world.value(id, "afflictions", "active", []) if each["condition"] != condition]

    def _fall(self, id: int) -> None:
        world = self.world
        injuries.set_ip(world, id, 0)
        afflictions = world.value(id, "afflictions", "active", [])
        endless = [each for each in afflictions if each["until"] is None]
        lasting = [each for each in endless if each["condition"] not in _CONDITIONS_WITH_A_SOURCE]
        world.drop(id, "plan", "running")
        world.set(id, "fallen")
        world.set(id, "afflictions", active=lasting)
        drop_load(self.world, id)

    def _lose_part(self, id: int, part: str, for_good: bool) -> None:
        disabled = [each for each in self.world.value(id, "maimed", "disabled", []) if each != part]
        destroyed = self.world.value(id, "maimed", "destroyed", [])
        if for_good:
            self.world.set(id, "maimed", disabled=disabled, destroyed=[*destroyed, part])
        else:
            self.world.set(id, "maimed", disabled=[*disabled, part], destroyed=destroyed)

    def _lose_weapon(self, id: int, weapon: str, for_good: bool) -> None:
        armament = self.world[id]["armament"]
        failed = [each for each in armament["failed"] if each != weapon]
        if for_good:
            weapons = [each for each in armament["weapons"] if each != weapon]
            self.world.set(id, "armament", weapons=weapons, failed=failed)
        else:
            self.world.set(id, "armament", failed=[*failed, weapon])

    def _split(self, id: int) -> None:
        """Makes the other half of an alien. Each half is one size smaller, and has every other weapon."""
        world = self.world
        injuries.halve(world, id)
        world.set(id, "stature", radius=max(0, world.radius(id) - 1))
        other = self._add_as_saved(*_UNCHANGING_TAGS)
        for tag in ("integrity", "stature", "armament", "wounds", "maimed"):
            if tag in world[id]:
                world.set(other, tag, **world[id][tag])
        weapons = world[id]["armament"]["weapons"]
        world.set(id, "armament", weapons=weapons[0::2])
        world.set(other, "armament", weapons=weapons[1::2])
        self._put_on_map(other, world[id]["position"]["at"])

    def _leave(self, id: int) -> None:
        """Takes a unit off the map. It keeps its load if it left by an exit, but not if its side was beaten."""
        if "departed" in self._final_state[id]:
            self.world.set(id, "departed", at=self.world.place(id))
            self.world.drop(id, "position", "plan")
        else:
            self._withdraw(id)

    def _withdraw(self, id: int) -> None:
        drop_load(self.world, id)
        self.world.drop(id, "position", "plan", "awaited", "carried")

    def _act(self, id: int, event: Document) -> None:
        """Applies a deed. Any PU that it cost or gave have events of their own."""
        world = self.world
        match event["deed"]:
            case "pick_up" | "hand_over":
                world.drop(event["item"], "position")
                world.set(event["item"], "carried", by=event["target"] or id, rival=None)
            case "drop":
                put_down(world, event["item"], event["at"])
            case "use_battery":
                world.drop(event["item"], "position", "carried")
            case "repair" if event["success"]:
                injuries.repair(world, event)
            case "clear_smoke":
                self._clear_smoke(disc(Hex(*event["at"]), world.radius(id) + 1), event["amount"])
            case deed if deed in _PSYCHOGENIC_DEEDS and "psychons" in world[id]:
                world.set(id, "psychons", left=world[id]["psychons"]["left"] - event["amount"])

    def _clear_smoke(self, near: list[Hex], count: int) -> None:
        """Clears the first `count` smoky hexes among those `near` a unit."""
        clouds = self.world[BATTLE]["clouds"]["clouds"]
        smoky = [at for cloud in clouds for at in cloud["hexes"]]
        cleared = [list(at) for at in near if list(at) in smoky][:count]
        thinned = [cloud | {"hexes": [at for at in cloud["hexes"] if at not in cleared]} for cloud in clouds]
        self.world.set(BATTLE, "clouds", clouds=[cloud for cloud in thinned if cloud["hexes"]])
