"""The dialog in which the GM sets the state of a network, and of the hackers in it."""

from dataclasses import replace

from components.networks import Asset, LastSeen, Network, Node
from game.draw.palette import MUTED
from game.model.edits import SetNetwork
from game.model.scenario import ScenarioSettings
from game.rules.networks import PROGRAMS, capacity_of, figures_of, node_behind, terminals_of
from game.ui.dialogs import Dialog
from game.ui.editor import forms
from game.ui.gm import hacker_rows
from game.ui.gm.tool_context import ToolContext
from game.ui.network.diagram import Marks, draw_diagram
from game.ui.widgets import Box, Ui
from systems.optional.cyberspace.hacker import hackers_in

HIGHEST_RATING = 200


class NetworkDialog(Dialog):
    """Each change is an edit, made at once, which the table's Undo takes back."""

    title = "Networks"
    size = (1000, 640)

    def __init__(self, context: ToolContext) -> None:
        self.context = context
        self.network_id = context.view.networks[0].id
        self.selected = ""
        """The id of the node or the asset whose state is on show."""
        self.believer = ""
        """The team whose idea of that asset is on show, or "" for the asset as it is."""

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
            self.believer = ""
        left, right = box.columns(2, 40)
        with ui.scroll(left, "part") as column:
            if asset := old.asset(self.selected):
                self._draw_asset_heading(ui, column, old, asset)
                if self.believer:
                    network = self._edit_belief(ui, column, network, asset)
                else:
                    network = network.having(self._edit_asset(ui, column, old, asset))
                    if asset.kind == "data":
                        hacker_rows.draw_carrier(ui, column, self.context, hackers, asset)
            elif node := old.node(self.selected):
                network = network.having(self._edit_node(ui, column, node))
                hacker_rows.draw_visits(ui, column, self.context, node)
            else:
                ui.text(column.cut_top(30), "Click a node or an icon to set it.", colour=MUTED)
        if network != old:
            self.context.edit(ui, SetNetwork(network), merge_key=("network", self.selected, self.believer))
        with ui.scroll(right, "hackers") as column:
            for hacker in hackers:
                hacker_rows.draw_state(ui, column, self.context, hacker)

    def _edit_node(self, ui: Ui, column: Box, node: Node) -> Node:
        settings = self.context.view.settings
        ui.heading(column.cut_top(22, 4), node.name)
        lock = forms.number_row(ui, column, "Locks", node.lock, 0, HIGHEST_RATING)
        gate = forms.number_row(ui, column, "Phases that its gate allows", node.gate, 0, hacker_rows.MOST_PHASES)
        hidden = ui.toggle(column.cut_top(28, 2), "Hidden", node.hidden)
        known = ui.toggle(column.cut_top(28, 2), "Known to everyone", node.known)
        found_by = list(node.found_by)
        for team, title in _team_titles(settings).items():
            if ui.toggle(column.cut_top(28, 2), f"Found by {title}", team in found_by) != (team in found_by):
                found_by = [each for each in found_by if each != team] if team in found_by else [*found_by, team]
        return replace(node, lock=lock, gate=gate, hidden=hidden, known=known, found_by=tuple(found_by))

    def _draw_asset_heading(self, ui: Ui, column: Box, network: Network, asset: Asset) -> None:
        """Draws an asset's name, and the choice of whose idea of it to set. The owner is never misled."""
        settings = self.context.view.settings
        ui.heading(column.cut_top(22, 4), asset.name)
        misled = {each.team for each in network.last_seen if each.asset.id == asset.id and each.asset != asset}
        options = {"": "As it is"}
        for team, title in _team_titles(settings).items():
            if team != settings.team_of(network.side):
                options[team] = f"As last seen by {title}{' (out of date)' if team in misled else ''}"
        tip = "A team learns of another's changes only once one of its hackers is in the node."
        self.believer = forms.dropdown_row(ui, column, "Set it", options, self.believer, tip)

    def _edit_belief(self, ui: Ui, column: Box, network: Network, asset: Asset) -> Network:
        """The network, with what the chosen team last saw of an asset as the GM has changed it."""
        own = [each for each in network.last_seen if (each.team, each.asset.id) == (self.believer, asset.id)]
        before = own[0].asset if own else asset
        believed = self._edit_asset(ui, column, network, before)
        if before != asset and ui.button(column.cut_top(30), "Bring up to date", tip="Let this team see it as it is."):
            believed = asset
        if believed == before:
            return network
        others = tuple(each for each in network.last_seen if each not in own)
        return replace(network, last_seen=others if believed == asset else (*others, LastSeen(self.believer, believed)))

    def _edit_asset(self, ui: Ui, column: Box, network: Network, asset: Asset) -> Asset:
        settings = self.context.view.settings
        if asset.kind in PROGRAMS:
            capacity = capacity_of(figures_of(asset).mental)
            damage = forms.number_row(ui, column, f"Damage, of {capacity}", asset.damage, 0, capacity)
            wear = forms.number_row(ui, column, "Attack lost to obsolescence", asset.wear, 0, HIGHEST_RATING)
            nodes = {node.id: node.name for node in network.nodes}
            node = forms.dropdown_row(ui, column, "In", nodes, asset.node, "The node that it guards.")
            return replace(asset, damage=damage, wear=wear, node=node)
        if asset.carried:
            return asset
        sides = {"": "The network's owner"} | {side: settings.title_of(side) for side in settings.sides}
        asset = replace(asset, holder=forms.dropdown_row(ui, column, "Held by", sides, asset.holder, "Who has it."))
        if asset.kind == "data":
            asset = replace(asset, unlocked=ui.toggle(column.cut_top(28, 2), "Unlocked", asset.unlocked))
        return asset


def _team_titles(settings: ScenarioSettings) -> dict[str, str]:
    return {settings.team_of(side): settings.team_title(side) for side in settings.sides}
