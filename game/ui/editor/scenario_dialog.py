"""The dialog for all of a scenario that is not on its map: story, sides, objectives and rules."""

from dataclasses import replace
from itertools import count
from typing import Any

from game.catalogue import RULE_SETS, SWITCHES, with_switch, with_switches
from game.draw.palette import CARD, LINE, MUTED, PANEL, SIDES, mix
from game.draw.tokens import side_mark
from game.files.documents import as_id
from game.model.scenario import RuleSet
from game.ui.dialogs import Dialog
from game.ui.editor import forms, pieces
from game.ui.editor.editor_state import EditorState
from game.ui.menu.arrangement import PLAYERS
from game.ui.widgets import Box, Ui

MODES = {"solo": "One player", "hotseat": "Hotseat", "table": "The GM's table"}
GOALS = {
    "destroy": ("Destroy", "Destroy the enemy, or only some of them."),
    "hold": ("Hold a zone", "Score a point for each cycle that ends with only this side in the zone."),
    "escort": ("Escort to a zone", "Bring others to the zone, where they leave the map."),
    "escape": ("Escape by a zone", "Leave the map by the zone."),
    "retrieve": ("Retrieve to a zone", "Carry items, or the fallen, into the zone."),
    "survive": ("Survive", "Still be standing when the last turn ends."),
    "casualties": ("Limit casualties", "Lose as soon as so many have fallen."),
}
ZONED = ("hold", "escort", "escape", "retrieve")


class ScenarioDialog(Dialog):
    """Each change is made at once, and can be undone in the editor."""

    title = "Scenario"
    size = (1000, 620)

    def __init__(self, desk: EditorState) -> None:
        self.desk = desk
        self.page = "Objectives"

    def body(self, ui: Ui, box: Box) -> None:
        pages = {"Objectives": self._objectives, "Sides": self._sides, "Story": self._story, "Rules": self._rules}
        self.page = ui.tabs(box.cut_top(36, 14), list(pages), self.page)
        if ui.button(
            box.cut_bottom(36, 12).cut_right(104), "Done", style="primary", key="enter", tip="Back to the map."
        ):
            ui.window.close(self)
        with ui.scroll(box, self.page) as column:
            pages[self.page](ui, column)

    def _story(self, ui: Ui, box: Box) -> None:
        for key, hint, height in (
            ("title", "What the battle is called", 30),
            ("summary", "One line, for the list of scenarios", 30),
            ("briefing", "What every side is told before it begins", 270),
        ):
            was = self.desk.draft.data.get(key, "")
            label = key.capitalize()
            typed = ui.field(forms.row(ui, box, label, height=height), label, was, hint=hint, multiline=height > 30)
            self.desk.set(key, to=typed, was=was)
        mode = self.desk.draft.data.get("mode", "solo")
        tip = "At the table, a battle runs until the GM stops it."
        self.desk.set(
            "mode", to=forms.option(ui, box.cut_top(36).cut_left(340), "Meant for", MODES, mode, tip), was=mode
        )

    def _rules(self, ui: Ui, box: Box) -> None:
        desk = self.desk
        data = self.desk.draft.data
        name = data.get("rules", "basic")
        sets = {"basic": "Basic", "advanced": "Advanced"}
        if (chosen := ui.choice(forms.row(ui, box, "Rule set", height=32).cut_left(240), sets, name)) != name:
            desk.bench.change(
                desk.draft.with_setting("rules", to=chosen).with_setting("switches", to=None), "Change rule set"
            )
            return
        rules = RULE_SETS[name]
        flips = {as_id(key): on for key, on in data.get("switches", {}).items()}
        rules = with_switches(rules, flips)
        for switch, module in SWITCHES.items():
            if self._switch(ui, box, module.name, switch in rules, module.summary) != (switch in rules):
                self._set_switches(with_switch(rules, switch, switch not in rules))
        box.cut_top(12)
        fog = data.get("fog", True)
        desk.set("fog", to=self._switch(ui, box, "Fog of war", fog, "A side sees only what its units can."), was=fog)
        board = desk.draft.board
        place = forms.row(ui, box, "A hex is", height=32).cut_left(240)
        metres = ui.choice(place, {1: "1 m", 10: "10 m"}, board.metres_per_hex, tip="How far it is across a hex.")
        if metres != board.metres_per_hex:
            desk.bench.change(replace(desk.draft, board=replace(board, metres_per_hex=metres)), "Change hex size")

    def _switch(self, ui: Ui, box: Box, label: str, on: bool, says: str) -> bool:
        line = box.cut_top(30, 4)
        on = ui.toggle(line.cut_left(200), label, on)
        ui.text(line, says, colour=MUTED)
        return on

    def _set_switches(self, rules: RuleSet) -> None:
        flipped = {each: each in rules for each in SWITCHES if (each in rules) != (each in RULE_SETS[rules.name])}
        self.desk.bench.change(self.desk.draft.with_setting("switches", to=flipped), "Flip a rule")

    def _zones(self, none: str = "") -> dict[str, str]:
        zones = (piece.name for piece in self.desk.draft.pieces if piece.kind == "zone")
        return ({"": none} if none else {}) | {as_id(name): forms.spoken(name) for name in zones if name}

    def _side_titles(self) -> dict[str, str]:
        return {side: self.desk.draft.side_title(side) for side in self.desk.draft.sides}

    def _sides(self, ui: Ui, box: Box) -> None:
        desk = self.desk
        for number, side in enumerate(desk.draft.sides):
            self._side(ui, _card(ui, box, 92), number, side)
        full = f"The most is {len(SIDES)}." * (len(desk.draft.sides) >= len(SIDES))
        if ui.button(box.cut_top(32).cut_left(140), "Add a side", icon="plus", tip="Add a side.", disabled=full):
            key = next(
                key for number in count(len(desk.draft.sides) + 1) if (key := f"side_{number}") not in desk.draft.sides
            )
            desk.bench.change(desk.draft.with_setting("sides", key, to={"player": "normal"}), "Add a side")

    def _side(self, ui: Ui, box: Box, number: int, key: str) -> None:
        desk = self.desk
        side = self.desk.draft.sides.get(key, {})
        top, bottom = box.rows(2, 8)
        ui.picture(top.cut_left(22, 8), side_mark(number, round(20 * ui.scale)))
        last = "A battle needs two sides." * (len(desk.draft.sides) <= 2)
        removing = ui.button(
            top.cut_right(32, 8), "Remove side", icon="trash", tip="Remove it and its units.", disabled=last
        )
        title, player, deploy, leave = top.columns(4, 8)
        zones = {"deploy": ("Starts where placed", "Deploys in"), "exit": ("Has no exit", "Leaves by")}
        lists = {"player": PLAYERS} | {
            name: {"": none} | {zone: f"{verb} {words.lower()}" for zone, words in self._zones().items()}
            for name, (none, verb) in zones.items()
        }
        tips = {
            "player": "Who plays it, unless set otherwise.",
            "deploy": "Where it may rearrange its units before turn 1.",
        }
        for name, place in (("player", player), ("deploy", deploy), ("exit", leave)):
            was = as_id(side.get(name, "normal" * (name == "player")))
            tip = tips.get(name, "Where its units may leave the map.")
            desk.set("sides", key, name, to=forms.listed(ui, place, name.capitalize(), lists[name], was, tip), was=was)
        bottom.cut_left(30)
        for name, place, hint in (
            ("title", title, forms.spoken(key)),
            ("team", bottom.cut_left(title.w, 8), "Team, if it has allies"),
            ("briefing", bottom, "What only this side is told"),
        ):
            was = side.get(name, "")
            desk.set("sides", key, name, to=ui.field(place, f"Side {name}", was, hint=hint), was=was)
        if removing:
            desk.bench.change(desk.draft.without_side(key), "Remove a side")
            desk.selected = None

    def _objectives(self, ui: Ui, box: Box) -> None:
        desk = self.desk
        data = self.desk.draft.data
        line = box.cut_top(36, 6)
        limit = data.get("turn_limit", 12)
        late = data.get("on_time", "")
        desk.set("turn_limit", to=forms.number(ui, line.cut_left(210, 40), "Turn limit", limit, 1, 999), was=limit)
        winners = {"": "A draw"} | {side: f"A win for {title}" for side, title in self._side_titles().items()}
        tip = "What happens if nobody has won by the turn limit."
        desk.set(
            "on_time",
            to=forms.option(ui, line.cut_left(400), "Running out of time is", winners, late, tip, 160),
            was=late,
        )
        goals: list[dict[str, Any]] = data.get("objectives", [])
        changed = [edited for goal in goals if (edited := self._objective(ui, _card(ui, box, 92), goal))]
        line = box.cut_top(32)
        if ui.button(line.cut_left(170, 16), "Add an objective", icon="plus", tip="Give a side something to do."):
            changed.append({"side": next(iter(desk.draft.sides)), "kind": "destroy"})
        ui.text(line, "A side wins by meeting all its objectives, or by being the last one fighting.", colour=MUTED)
        if len(changed) != len(goals):
            desk.bench.end_undo_group()
        desk.set("objectives", to=changed, was=goals)

    def _objective(self, ui: Ui, box: Box, goal: dict[str, Any]) -> dict[str, Any] | None:
        """Shows an objective, and returns it as the user has changed it, or None if they have removed it."""
        (top, bottom) = box.rows(2, 8)
        new = dict(goal)
        if ui.button(top.cut_right(32, 8), "Remove objective", icon="trash", tip="Remove this objective."):
            return None
        amount = top.cut_right(170)
        side, kind, who, zone = top.inset(0).columns(4, 8)
        new["side"] = forms.listed(ui, side, "Whose", self._side_titles(), goal["side"], "Whose objective it is.")
        kinds = {key: label for key, (label, _) in GOALS.items()}
        new["kind"] = forms.listed(ui, kind, "Kind", kinds, goal["kind"], GOALS[goal["kind"]][1])
        if goal["kind"] != "hold":
            tip = "Which units or items count: a side, a type, or those given a tag."
            new["who"] = forms.listed(ui, who, "Who", self._subjects(goal["kind"]), goal.get("who", ""), tip)
        if goal["kind"] in ZONED:
            zones = self._zones() or {"": "Paint a zone first"}
            new["zone"] = forms.listed(
                ui, who if goal["kind"] == "hold" else zone, "Zone", zones, goal.get("zone", ""), "Where."
            )
        if goal["kind"] != "survive":
            ui.text(
                amount.cut_left(62, 8),
                "Points" if goal["kind"] == "hold" else "Count" if goal.get("count") else "0 is all",
                colour=MUTED,
                align="right",
            )
            new["count"] = ui.stepper(amount, "Count", goal.get("count", 0), 0, 999, tip="How many; 0 is all of them.")
        new["optional"] = ui.toggle(
            bottom.cut_right(132, 12), "Optional", goal.get("optional", False), tip="Not needed to win."
        )
        new["text"] = ui.field(bottom, "Wording", goal.get("text", ""), hint="Your own wording, if you like", limit=200)
        if new["kind"] != goal["kind"]:
            zone_name = goal.get("zone") or ("centre" if "centre" in self._zones() else next(iter(self._zones()), ""))
            new |= {
                "who": "",
                "zone": zone_name * (new["kind"] in ZONED),
                "count": {"hold": 6, "casualties": 1}.get(new["kind"]),
            }
        return {key: value for key, value in new.items() if value or goal.get(key, 1) == value}

    def _subjects(self, kind: str) -> dict[str, str]:
        draft = self.desk.draft
        usual = {"destroy": "Every enemy", "escort": "The civilians", "retrieve": "Choose what"}.get(
            kind, "Its own units"
        )
        found = {"": usual} | ({} if kind == "retrieve" else self._side_titles())
        for piece in draft.pieces:
            if piece.kind == "unit" or (piece.kind == "item" and kind == "retrieve"):
                found.setdefault(draft.type_of(piece), pieces.title_of(draft, replace(piece, name="")))
                if tag := piece.properties.get("tag"):
                    found.setdefault(as_id(tag), f"Tagged {tag}")
        return found


def _card(ui: Ui, box: Box, height: float) -> Box:
    card = box.cut_top(height, 8)
    ui.plate(card, mix(PANEL, CARD, 0.5), LINE, 8)
    return card.inset(12)
