"""The lines of the Menu at the GM's table."""

from collections.abc import Callable
from functools import partial

from game.files.commando_references import names_a_commando
from game.model.scenario import ScenarioSettings
from game.text.objectives import objective_text
from game.ui import destinations
from game.ui.battle import shortcuts as battle_shortcuts
from game.ui.destinations import Page
from game.ui.gm import exports, shortcuts
from game.ui.gm.network_dialog import NetworkDialog
from game.ui.gm.tool_context import ToolContext
from game.ui.keys import Key
from game.ui.widgets import Item
from game.ui.window import Window


def menu_items(
    window: Window, context: ToolContext, busy: str, leave: Callable[[], object], travel: Callable[[], object]
) -> list[Item]:
    """All of the Menu's lines. `busy` is why those that need a pause are disabled, or "".

    `leave` closes the table, and `travel` asks where the party is to go.
    """
    session = context.session
    settings = session.view.settings
    nothing_to_redo = "" if session.can_redo else "Nothing has been undone."
    return [
        Item("Redo", session.redo, key=battle_shortcuts.REDO, disabled=busy or nothing_to_redo),
        *_network_items(window, context, busy),
        *_display_items(window, context),
        Item("Take the party to another map…", travel, key=shortcuts.JOURNEY, disabled=busy),
        *_file_items(window, context),
        Item("Watch the replay", lambda: window.go_to(destinations.Replay(session.record())), disabled=busy),
        Item("Briefing", partial(_show_briefing, window, settings), key=battle_shortcuts.OBJECTIVES),
        Item("Rulebook", partial(window.go_to, destinations.Rulebook()), key=battle_shortcuts.RULES),
        Item("Settings", partial(window.go_to, Page.SETTINGS)),
        Item("Save and leave", leave, "Close the table. Continue takes it up again."),
    ]


def _network_items(window: Window, context: ToolContext, busy: str) -> list[Item]:
    """The line that opens the networks, if the battle has any."""
    if not context.view.networks:
        return []
    tip = "See every node, and set alarms, programs, devices and hackers."
    return [Item("Networks…", lambda: window.push(NetworkDialog(context)), tip, disabled=busy)]


def _display_items(window: Window, context: ToolContext) -> list[Item]:
    """The lines that switch the players' window, and the marks on the GM's map, on and off."""
    players_screen = context.players_screen
    toggle_window = partial(players_screen.toggle_window, window)
    items = [
        Item("Players' window", toggle_window, key=shortcuts.WINDOW, ticked=players_screen.window is not None),
        _toggle_item("Curtain", players_screen, "curtain_is_drawn", shortcuts.CURTAIN),
        _toggle_item("Hex numbers", context.map, "shows_hex_numbers", shortcuts.NUMBERS),
        _toggle_item("Contours", context.map, "shows_contours", shortcuts.CONTOURS),
    ]
    if context.map.art is not None:
        items.append(_toggle_item("Terrain badges", context.map, "shows_terrain_badges"))
    return items


def _toggle_item(label: str, owner: object, attribute: str, key: Key = "") -> Item:
    """A line that flips a true-or-false attribute of `owner`, and is ticked while that is true."""
    is_on = getattr(owner, attribute)
    return Item(label, partial(setattr, owner, attribute, not is_on), key=key, ticked=is_on)


def _file_items(window: Window, context: ToolContext) -> list[Item]:
    """The lines that write a file."""
    session = context.session
    export_map = partial(exports.export_map, window, session, context.map.art)
    export_log = partial(exports.export_log, window, session)
    carry_back = partial(exports.export_ip_and_pu, window, session)
    has_others = any(names_a_commando(unit.identity.type) for unit in session.view.units.values())
    is_campaigns = session.party_battle_id and not has_others
    needless = "The campaign takes them back when you end the battle there." if is_campaigns else ""
    return [
        Item("Save as…", lambda: window.go_to(destinations.SaveAs(session.record())), key=battle_shortcuts.SAVE),
        Item("Export or print the map…", export_map, key=shortcuts.EXPORT),
        Item("Export the log…", partial(export_log, None), "Everything, as text."),
        Item("Export the players' log…", partial(export_log, session.shown_side)),
        Item("Carry IP and PU back…", carry_back, "To the Barracks' files.", disabled=needless),
    ]


def _show_briefing(window: Window, settings: ScenarioSettings) -> None:
    """Shows the scenario's briefing, every side's own briefing, and every side's objectives."""
    paragraphs = [settings.briefing or settings.summary]
    for name, side in settings.sides.items():
        if side.briefing:
            paragraphs.append(f"{settings.title_of(name)}: {side.briefing}")
    objectives = [f"{settings.title_of(each.side)}: {objective_text(each)}" for each in settings.objectives]
    paragraphs.append("\n".join(objectives))
    text = "\n\n".join(paragraph for paragraph in paragraphs if paragraph)
    window.tell(settings.title, text or "There is no briefing.")
