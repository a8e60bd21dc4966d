"""The Scenario dialog's page for drawing networks."""

from functools import partial
from typing import Any, get_args

from components.networks import AssetKind, Network
from game.draw.palette import MUTED
from game.editor import network_edits as edits
from game.editor.scenario_draft import ScenarioDraft
from game.files.documents import as_id, find_matching
from game.files.networks import KEYS_OF_KIND, MOST_NETWORKS, WrittenAsset, WrittenNode, name_for
from game.rules.networks import MOST_ASSETS_IN_A_NODE, MOST_NODES, PROGRAMS
from game.ui.editor import forms
from game.ui.editor.editor_state import EditorState
from game.ui.network.diagram import Marks, draw_diagram, size_of
from game.ui.widgets import Box, Item, Ui

EMPTY_NOTE = "A network lets a unit with a deck work doors, turrets and cameras, and steal data. "
EMPTY_NOTE += "Place a Terminal with the item tool, and then add one."
_NUMBERS = {
    "lock": ("Locks", 0, 200, "The rating that its data, devices and gate resist with."),
    "gate": ("Gate", 0, 99, "The phases that an intruder may stay unnoticed. 0 is no gate."),
    "distance": ("Distance", 0, 100, "What it adds to a hacker's lag."),
    "size": ("Size", 1, 9999, "The capacity that it fills. An action copies 10."),
    "radius": ("Radius", 1, 50, "The hexes that it sees around it."),
    "skill": ("Skill", 40, 200, "Its Mental, and each of its skills."),
}
"""The label, the least and the most value, and the tip of each key that holds a number."""


class NetworksPage:
    """Shows one network as a diagram, with a form for whichever node or asset is selected."""

    def __init__(self, state: EditorState) -> None:
        self.state = state
        self.network = ""
        self.selected = ""

    def __call__(self, ui: Ui, box: Box) -> None:
        self._draw_choice_of_network(ui, box.cut_top(32, 10))
        if self.network not in edits.networks_in(self.state.draft):
            forms.note(ui, box, EMPTY_NOTE)
            return
        draft = self.state.draft
        sketch = edits.sketch_of(draft, self.network)
        if not (sketch.node(self.selected) or sketch.asset(self.selected)):
            self.selected = sketch.nodes[0].id if sketch.nodes else ""
        ids = [node.id for node in sketch.nodes]
        entries = [find_matching(each.properties.get("tag", ""), ids) or "" for _, each in edits.terminals_in(draft)]
        height = max(110, size_of(sketch, entries)[1])
        pointed = draw_diagram(ui, box.cut_top(height, 16), sketch, Marks(entries, chosen=[self.selected]))
        if pointed and pointed.touch.clicked:
            self.selected = pointed.id
            self.state.session.end_undo_group()
        form = box.cut_top(190)
        if asset := sketch.asset(self.selected):
            self._draw_asset(ui, form, asset.node)
        elif self.selected:
            self._draw_node(ui, form, sketch)

    def _draw_choice_of_network(self, ui: Ui, row: Box) -> None:
        networks = edits.networks_in(self.state.draft)
        if self.network not in networks:
            self.network = next(iter(networks), "")
        full = f"A scenario holds at most {MOST_NETWORKS}." if len(networks) >= MOST_NETWORKS else ""
        if ui.button(row.cut_left(150, 8), "Add a network", icon="plus", tip="Start with three nodes.", disabled=full):
            draft, self.network = edits.with_new_network(self.state.draft)
            self._change(draft, "Add a network")
        if not networks:
            return
        table = networks.get(self.network, {})
        names = edits.network_names(self.state.draft)
        remove = ui.button(row.cut_right(32, 8), "Remove network", icon="trash", tip="Remove this network.")
        nodes = table.get("nodes", {})
        full = f"A network has at most {MOST_NODES} nodes." if len(nodes) >= MOST_NODES else ""
        tip = "Add a node, linked to the selected one."
        if ui.button(row.cut_right(120, 8), "Add a node", icon="plus", tip=tip, disabled=full):
            linked_to = self.selected if self.selected in nodes else next(iter(nodes), "")
            draft, self.selected = edits.with_new_node(self.state.draft, self.network, linked_to)
            self._change(draft, "Add a node")
        chooser, name_box, owner_box = row.columns(3, 8)
        path = ("networks", self.network)
        name = forms.text_field(ui, name_box, "Network's name", table.get("name", ""), hint="Its name")
        self._set(path, table, "name", name, "")
        owners = {"": "Owned by nobody"} | {
            id: f"Owned by {name}" for id, name in self.state.draft.side_titles().items()
        }
        owner = forms.dropdown(ui, owner_box, "Owner", owners, table.get("side", ""), "Whose programs guard it.")
        self._set(path, table, "side", owner, "")
        if remove:
            self._change(self.state.draft.with_setting(*path, to=None), "Remove a network")
        elif self.network in names:
            self.network = ui.dropdown(chooser, "Network", names, self.network, tip="Which network to show.")

    def _draw_node(self, ui: Ui, form: Box, sketch: Network) -> None:
        id = self.selected
        path = ("networks", self.network, "nodes", id)
        nodes = edits.nodes_in(self.state.draft, self.network)
        table = nodes[id]
        left, middle, right = form.columns(3, 28)
        self._draw_name(ui, left, path, table)
        for key in ("lock", "gate", "distance"):
            self._draw_number(ui, left, path, table, key, getattr(WrittenNode, key))
        for key, label in (("hidden", "Hidden until searched for"), ("known", "Known from the start")):
            self._set(path, table, key, ui.toggle(middle.cut_top(30, 6), label, table.get(key, False)), False)
        others = (node for node in sketch.nodes if node.id != id)
        links = [self._link_item(node.id, node.name, edits.are_linked(nodes, id, node.id)) for node in others]
        self._menu_button(ui, middle, "Links…", "Join it to another node, or part them.", links)
        no_terminal = "Place a Terminal with the item tool first."
        self._menu_button(ui, middle, "Terminals…", "Lead a terminal here.", self._terminal_items(), no_terminal)
        kinds = [Item(_kind_label(kind), partial(self._add_asset, kind)) for kind in get_args(AssetKind)]
        if len(table.get("holds", {})) >= MOST_ASSETS_IN_A_NODE:
            kinds = []
        full = f"A node holds at most {MOST_ASSETS_IN_A_NODE} things."
        self._menu_button(ui, right, "Add data, a device or a program…", "Put something in this node.", kinds, full)
        if ui.button(right.cut_top(30), "Remove node", icon="trash", tip="Remove it, and all that it holds."):
            self._change(edits.without_node(self.state.draft, self.network, id), "Remove a node")

    def _draw_asset(self, ui: Ui, form: Box, node: str) -> None:
        draft = self.state.draft
        path = ("networks", self.network, "nodes", node, "holds", self.selected)
        table = edits.nodes_in(draft, self.network)[node]["holds"][self.selected]
        kind = as_id(table["kind"])
        left, _, right = form.columns(3, 28)
        ui.text(left.cut_top(24, 4), _kind_label(kind), colour=MUTED)
        self._draw_name(ui, left, path, table)
        for key in KEYS_OF_KIND.get(kind, ()):
            if key == "at":
                written = table.get("at", "")
                old = written if isinstance(written, str) else "{},{}".format(*written)
                new = forms.text_field(ui, forms.labelled_row(ui, left, "At"), "At", old, hint="COLUMN,ROW")
                self.state.change_setting(*path, "at", old=old, new=new)
            elif key == "who":
                tip = "The tag or the type of the units that it works."
                who = forms.dropdown_row(ui, left, "Works", _unit_names(draft), table.get("who", ""), tip)
                self._set(path, table, "who", who, "")
            else:
                self._draw_number(ui, left, path, table, key, getattr(WrittenAsset, key))
        if ui.button(right.cut_top(30), "Remove it", icon="trash", tip="Take it out of its node."):
            self._change(self.state.draft.with_setting(*path, to=None), "Remove from a node")
            self.selected = node

    def _draw_name(self, ui: Ui, column: Box, path: tuple[str, ...], table: edits.Table) -> None:
        row = forms.labelled_row(ui, column, "Name")
        name = forms.text_field(ui, row, "Name", table.get("name", ""), hint=name_for(self.selected))
        self._set(path, table, "name", name, "")

    def _draw_number(self, ui: Ui, box: Box, path: tuple[str, ...], table: edits.Table, key: str, usual: int) -> None:
        label, least, most, tip = _NUMBERS[key]
        self._set(
            path, table, key, forms.number_row(ui, box, label, table.get(key, usual), least, most, tip=tip), usual
        )

    def _menu_button(self, ui: Ui, column: Box, label: str, tip: str, items: list[Item], if_empty: str = "") -> None:
        place = column.cut_top(30, 6)
        if ui.button(place, label, tip=tip, disabled="" if items else if_empty or "There is nothing to choose."):
            ui.menu(place, items)

    def _link_item(self, other: str, name: str, is_linked: bool) -> Item:
        def flip() -> None:
            draft = edits.with_link(self.state.draft, self.network, self.selected, other, linked=not is_linked)
            self._change(draft, "Change a link")

        return Item(name, flip, ticked=is_linked)

    def _terminal_items(self) -> list[Item]:
        def lead_here(index: int) -> None:
            self._change(edits.with_terminal_led_to(self.state.draft, index, self.selected), "Join a terminal")

        draft = self.state.draft
        items = []
        for index, piece in edits.terminals_in(draft):
            leads_here = as_id(piece.properties.get("tag", "")) == as_id(self.selected)
            label = f"{draft.title_of(piece)} at {draft.board.grid.name_of(piece.hexes[0])}"
            items.append(Item(label, partial(lead_here, index), ticked=leads_here))
        return items

    def _add_asset(self, kind: str) -> None:
        draft, self.selected = edits.with_new_asset(self.state.draft, self.network, self.selected, kind)
        self._change(draft, "Add to a node")

    def _set(self, path: tuple[str, ...], table: edits.Table, key: str, value: Any, usual: Any) -> None:
        """Writes a key of a table, if the user has changed it."""
        self.state.change_setting(*path, key, old=table.get(key, usual), new=value)

    def _change(self, draft: ScenarioDraft, edit_name: str) -> None:
        self.state.session.end_undo_group()
        self.state.session.change(draft, edit_name)


def _kind_label(kind: str) -> str:
    if kind in PROGRAMS:
        return f"Program: {name_for(kind)}"
    return "Data" if kind == "data" else f"Device: {name_for(kind)}"


def _unit_names(draft: ScenarioDraft) -> dict[str, str]:
    """The tags and the types of the units on the map, each with its label."""
    names = {}
    for piece in draft.pieces_of_kind("unit"):
        names[draft.type_of(piece)] = f"Every {draft.type_name_of(piece)}"
        if tag := piece.properties.get("tag"):
            names[tag] = f"Tagged {tag}"
    return names
