"""The dialog for the parts of a scenario that are not on its map: objectives, sides, story and rules."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.catalogue import RULE_SETS, SWITCHES, with_rule_set, with_switch, with_switches
from game.draw.palette import MUTED
from game.files.documents import as_id
from game.model.scenario import RuleSet
from game.ui.dialogs import Dialog
from game.ui.editor import forms
from game.ui.editor.editor_state import EditorState
from game.ui.editor.networks_page import NetworksPage
from game.ui.editor.objectives_page import objectives_page
from game.ui.editor.sides_page import sides_page
from game.ui.widgets import Box, Ui

MODES = {"solo": "One player", "hotseat": "Hotseat", "table": "The GM's table"}


class ScenarioDialog(Dialog):
    """Tabbed pages. Each change is made at once, and can be undone in the editor."""

    title = "Scenario"
    size = (1000, 620)

    def __init__(self, state: EditorState) -> None:
        self.state = state
        self.page = "Objectives"
        self._networks_page = NetworksPage(state)

    def body(self, ui: Ui, box: Box) -> None:
        pages: dict[str, Callable[[Ui, Box], None]] = {
            "Objectives": partial(objectives_page, state=self.state),
            "Sides": partial(sides_page, state=self.state),
            "Networks": self._networks_page,
            "Story": self._story_page,
            "Rules": self._rules_page,
        }
        self.page = ui.tabs(box.cut_top(36, 14), list(pages), self.page)
        done_button = box.cut_bottom(36, 12).cut_right(104)
        if ui.button(done_button, "Done", style="primary", key="enter", tip="Back to the map."):
            ui.window.close(self)
        with ui.scroll(box, self.page) as column:
            draw_page = pages[self.page]
            draw_page(ui, column)

    def _story_page(self, ui: Ui, box: Box) -> None:
        self._text_row(ui, box, "title", "What the battle is called")
        self._text_row(ui, box, "summary", "One line, for the list of scenarios")
        self._text_row(ui, box, "briefing", "What every side is told before it begins", height=270)
        mode = self.state.draft.data.get("mode", "solo")
        tip = "At the table, a battle runs until the GM stops it."
        new_mode = forms.dropdown_row(ui, box.cut_top(36).cut_left(340), "Meant for", MODES, mode, tip)
        self.state.change_setting("mode", old=mode, new=new_mode)

    def _text_row(self, ui: Ui, box: Box, key: str, hint: str, height: float = forms.ROW_HEIGHT) -> None:
        """Draws a field for one of the scenario's texts. One taller than a row takes several lines."""
        text = self.state.draft.data.get(key, "")
        label = key.capitalize()
        row = forms.labelled_row(ui, box, label, height=height)
        new_text = ui.field(row, label, text, hint=hint, multiline=height > forms.ROW_HEIGHT)
        self.state.change_setting(key, old=text, new=new_text)

    def _rules_page(self, ui: Ui, box: Box) -> None:
        state = self.state
        data = state.draft.data
        name = data.get("rules", "basic")
        row = forms.labelled_row(ui, box, "Rule set", height=32).cut_left(240)
        chosen = ui.choice(row, {"basic": "Basic", "advanced": "Advanced"}, name)
        flips = {as_id(key): on for key, on in data.get("switches", {}).items()}
        rules = with_switches(RULE_SETS[name], flips)
        if chosen != name:
            flipped = _flips_in(with_rule_set(rules, chosen))
            draft = state.draft.with_setting("rules", to=chosen).with_setting("switches", to=flipped or None)
            state.session.change(draft, "Change rule set")
            return
        for switch, module in SWITCHES.items():
            if self._switch(ui, box, module.name, switch in rules, module.summary) != (switch in rules):
                self._set_switches(with_switch(rules, switch, switch not in rules))
        box.cut_top(12)

        fog = data.get("fog", True)
        new_fog = self._switch(ui, box, "Fog of war", fog, "A side sees only what its units can.")
        state.change_setting("fog", old=fog, new=new_fog)
        announces = data.get("announce_waves", True)
        tip = "Warn a side a turn before enemy reinforcements arrive, with their edge of the map."
        new_announces = self._switch(ui, box, "Announce waves", announces, tip)
        state.change_setting("announce_waves", old=announces, new=new_announces)

        board = state.draft.board
        row = forms.labelled_row(ui, box, "A hex is", height=32).cut_left(240)
        metres = ui.choice(row, forms.HEX_WIDTHS, board.metres_per_hex, tip="How far it is across a hex.")
        if metres != board.metres_per_hex:
            rescaled = replace(board, metres_per_hex=metres)
            state.session.change(replace(state.draft, board=rescaled), "Change hex size")

    def _switch(self, ui: Ui, box: Box, label: str, on: bool, description: str) -> bool:
        """Draws a row with a toggle and its description. Returns True if the toggle is on."""
        row = box.cut_top(30, 4)
        on = ui.toggle(row.cut_left(200), label, on)
        ui.text(row, description, colour=MUTED)
        return on

    def _set_switches(self, rules: RuleSet) -> None:
        """Writes into the scenario each switch in which `rules` differs from the rule set that it is based on."""
        flipped = _flips_in(rules)
        self.state.session.change(self.state.draft.with_setting("switches", to=flipped), "Flip a rule")


def _flips_in(rules: RuleSet) -> dict[str, bool]:
    """The switches that are not as the rule set has them, as a scenario's file lists them."""
    return {each: each in rules for each in SWITCHES if (each in rules) != (each in RULE_SETS[rules.name])}
