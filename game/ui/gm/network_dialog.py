"""The dialog in which the GM sets the state of a network, and of the hackers in it."""

from dataclasses import replace

from components.networks import Asset, Network, Node
from game.draw.palette import MUTED
from game.model.edits import SetAvatar, SetNetwork
from game.rules.networks import PROGRAMS, capacity_of, figures_of, node_behind, path_between, terminals_of
from game.ui.dialogs import Dialog
from game.ui.editor import forms
from game.ui.gm.tool_context import ToolContext
from game.ui.network.diagram import Marks, draw_diagram
from game.ui.network.overlay import hackers_in
from game.ui.widgets import Box, Ui
from systems.optional.cyberspace.hacker import Hacker

HIGHEST_RATING = 200
MOST_PHASES = 99


class NetworkDialog(Dialog):
    """Each change is an edit, made at once, which the table's Undo takes back."""

    title = "Networks"
    size = (1000, 640)

    def __init__(self, context: ToolContext) -> None:
        self.context = context
        self.network_id = context.view.networks[0].id
        self.selected = ""
        """The id of the node or the asset whose state is on show."""

    def body(self, ui: Ui, box: Box) -> None:
        view = self.context.view
        networks = {network.id: network for network in view.networks}
        row = box.cut_top(34, 8)
        alarm_box = row.cut_right(110, 16)
        self.network_id = ui.tabs(row, {id: each.name for id, each in networks.items()}, self.network_id)
        old = networks[self.network_id]
        network = replace(old, alarm=ui.toggle(alarm_box, "Alarm", old.alarm))
        hackers = hackers_in(view, old)
        names = {each.here: [other.unit.name for other in hackers if other.here == each.here] for each in hackers}
        entries = [node_behind(terminal) for terminal in terminals_of(view, old)]
        pointed = draw_diagram(ui, box.cut_top(226, 12), old, Marks(entries, names, chosen=[self.selected]))
        if pointed and pointed.touch.clicked:
            self.selected = pointed.id
        left, right = box.columns(2, 40)
        with ui.scroll(left, "part") as column:
            if asset := old.asset(self.selected):
                network = network.having(self._edit_asset(ui, column, old, asset))
            elif node := old.node(self.selected):
                network = network.having(self._edit_node(ui, column, node))
            else:
                ui.text(column.cut_top(30), "Click a node or an icon to set it.", colour=MUTED)
        if network != old:
            self.context.edit(ui, SetNetwork(network), merge_key=("network", self.selected))
        with ui.scroll(right, "hackers") as column:
            for hacker in hackers:
                self._edit_hacker(ui, column, hacker)

    def _edit_node(self, ui: Ui, column: Box, node: Node) -> Node:
        settings = self.context.view.settings
        ui.heading(column.cut_top(22, 4), node.name)
        lock = forms.number_row(ui, column, "Locks", node.lock, 0, HIGHEST_RATING)
        gate = forms.number_row(ui, column, "Phases that its gate allows", node.gate, 0, MOST_PHASES)
        hidden = ui.toggle(column.cut_top(28, 2), "Hidden", node.hidden)
        known = ui.toggle(column.cut_top(28, 2), "Known to everyone", node.known)
        found_by = list(node.found_by)
        for team in settings.teams:
            title = settings.team_title(next(side for side in settings.sides if settings.team_of(side) == team))
            if ui.toggle(column.cut_top(28, 2), f"Found by {title}", team in found_by) != (team in found_by):
                found_by = [each for each in found_by if each != team] if team in found_by else [*found_by, team]
        return replace(node, lock=lock, gate=gate, hidden=hidden, known=known, found_by=tuple(found_by))

    def _edit_asset(self, ui: Ui, column: Box, network: Network, asset: Asset) -> Asset:
        settings = self.context.view.settings
        ui.heading(column.cut_top(22, 4), asset.name)
        if asset.kind in PROGRAMS:
            capacity = capacity_of(figures_of(asset).mental)
            damage = forms.number_row(ui, column, f"Damage, of {capacity}", asset.damage, 0, capacity)
            wear = forms.number_row(ui, column, "Attack lost to obsolescence", asset.wear, 0, HIGHEST_RATING)
            nodes = {node.id: node.name for node in network.nodes}
            node = forms.dropdown_row(ui, column, "In", nodes, asset.node, "The node that it guards.")
            return replace(asset, damage=damage, wear=wear, node=node)
        if asset.carried:
            forms.note(ui, column, "A hacker is carrying it.")
            return asset
        sides = {"": "The network's owner"} | {side: settings.title_of(side) for side in settings.sides}
        asset = replace(asset, holder=forms.dropdown_row(ui, column, "Held by", sides, asset.holder, "Who has it."))
        if asset.kind == "data":
            asset = replace(asset, unlocked=ui.toggle(column.cut_top(28, 2), "Unlocked", asset.unlocked))
        return asset

    def _edit_hacker(self, ui: Ui, column: Box, hacker: Hacker) -> None:
        old = hacker.avatar
        ui.heading(column.cut_top(22, 4), hacker.unit.name)
        nodes = {node.id: node.name for node in hacker.network.nodes}
        node = forms.dropdown_row(ui, column, "Is in", nodes, hacker.here, "The node that the hacker is in.")
        avatar = old
        if node != hacker.here:
            avatar = replace(old, route=(old.route[0], *(path_between(hacker.network, old.route[0], node) or ())))
        damage = forms.number_row(ui, column, f"Damage, of {hacker.capacity}", old.damage, 0, hacker.capacity)
        row = column.cut_top(30, 6)
        if ui.button(row.cut_right(170), "Clear obsolescence", tip="Make its skills as good as new."):
            avatar = replace(avatar, wear={})
        avatar = replace(avatar, damage=damage, traced=ui.toggle(row, "Being traced", old.traced))
        if old.traced:
            nodes_left = forms.number_row(ui, column, "Nodes left to cross", old.trace_nodes, 0, len(nodes))
            wait = forms.number_row(ui, column, "Phases until it moves", old.trace_wait, 0, MOST_PHASES)
            avatar = replace(avatar, trace_nodes=nodes_left, trace_wait=wait)
        column.cut_top(10)
        if avatar != old:
            self.context.edit(ui, SetAvatar(hacker.unit.id, avatar), merge_key=("avatar", hacker.unit.id))
