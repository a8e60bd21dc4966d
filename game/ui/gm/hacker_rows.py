"""The rows of the GM's Networks dialog that set a hacker: how it stands, what it carries and where it has been."""

from collections.abc import Sequence
from dataclasses import replace

from components.cybernetics import Deck
from components.networks import Asset, Avatar, Node, Operation, Verb
from game.model.edits import SetAvatar
from game.planning.hacking import operation_words
from game.rules.networks import path_between
from game.ui.editor import forms
from game.ui.gm.tool_context import ToolContext
from game.ui.widgets import Box, Ui
from systems.optional.cyberspace.hacker import Hacker

MOST_PHASES = 99
_VERBS_WITHOUT_A_TARGET = (Verb.SEARCH, Verb.MISDIRECT, Verb.MEND)
_VERBS_ON_AN_ASSET = (Verb.ATTACK, Verb.UNLOCK, Verb.COPY, Verb.TAKE_OVER, Verb.OPEN, Verb.LOCK, Verb.HAND_OVER)


def draw_state(ui: Ui, column: Box, context: ToolContext, hacker: Hacker) -> None:
    """Draws where a hacker is, what it works on, its damage and its trace, and makes an edit for each change."""
    avatar = hacker.avatar

    def change(changed: Avatar) -> None:
        if changed != avatar:
            context.edit(ui, SetAvatar(hacker.unit.id, changed))

    def number_row(label: str, value: int, most: int, field_name: str) -> None:
        entered = forms.number_row(ui, column, label, value, 0, most)
        if entered != value:
            changed = hacker.changed(**{field_name: entered}).avatar
            context.edit(ui, SetAvatar(hacker.unit.id, changed), merge_key=(hacker.unit.id, field_name))

    ui.heading(column.cut_top(22, 4), hacker.unit.name)
    change(_node_row(ui, column, hacker))
    change(_operation_row(ui, column, hacker))
    number_row(f"Damage, of {hacker.capacity}", avatar.damage, hacker.capacity, "damage")
    row = column.cut_top(forms.ROW_HEIGHT, 6)
    unworn = "" if avatar.wear else "None of its skills is obsolete."
    if ui.button(row.cut_right(170), "Clear obsolescence", tip="Make its skills as good as new.", disabled=unworn):
        change(replace(avatar, wear={}))
    if ui.toggle(row, "Being traced", avatar.traced) != avatar.traced:
        change(replace(avatar, traced=False) if avatar.traced else hacker.newly_traced().avatar)
    if avatar.traced:
        number_row("Nodes left to cross", avatar.trace_nodes, len(hacker.network.nodes), "trace_nodes")
        number_row("Phases until it moves", avatar.trace_wait, MOST_PHASES, "trace_wait")
    if hacker.data:
        forms.note(ui, column, f"Carrying {', '.join(data.name for data in hacker.data)}.")
    column.cut_top(10)


def _node_row(ui: Ui, column: Box, hacker: Hacker) -> Avatar:
    """Returns the avatar in the node that the GM has chosen, as if it had come by the shortest way."""
    avatar = hacker.avatar
    nodes = {node.id: node.name for node in hacker.network.nodes}
    node = forms.dropdown_row(ui, column, "Is in", nodes, hacker.here, "The node that the hacker is in.")
    if node == hacker.here:
        return avatar
    route = (avatar.route[0], *(path_between(hacker.network, avatar.route[0], node) or ()))
    visited = tuple(dict.fromkeys((*avatar.visited, route[-1])))
    return replace(avatar, route=route, visited=visited, lingered=0, doing=None, effort=0)


def _operation_row(ui: Ui, column: Box, hacker: Hacker) -> Avatar:
    """Returns the avatar at work on the operation that the GM has chosen."""
    avatar = hacker.avatar
    operations = [None, *_possible_operations(hacker)]
    if avatar.doing not in operations:
        operations.append(avatar.doing)
    labels = {str(each): operation_words(hacker.network, each) if each else "Nothing" for each in operations}
    tip = "The operation that it has begun. One that you choose goes ahead of its other orders."
    key = forms.dropdown_row(ui, column, "Working on", labels, str(avatar.doing), tip)
    chosen = next((each for each in operations if str(each) == key), avatar.doing)
    return avatar if chosen == avatar.doing else replace(avatar, doing=chosen, effort=0)


def _possible_operations(hacker: Hacker) -> list[Operation]:
    """What a hacker could work on where it is."""
    operations = [Operation(verb, asset.id) for asset in hacker.network.assets for verb in _VERBS_ON_AN_ASSET]
    operations += [Operation(Verb.MOVE, link) for link in hacker.node.links]
    operations += [Operation(verb) for verb in _VERBS_WITHOUT_A_TARGET]
    return [operation for operation in operations if hacker.refusal(operation) is None]


def draw_carrier(ui: Ui, column: Box, context: ToolContext, hackers: Sequence[Hacker], data: Asset) -> None:
    """Draws which of a network's hackers carries some data, if it has any, and makes an edit for a change."""
    if not hackers:
        return
    by_key = {str(hacker.unit.id): hacker for hacker in hackers}
    before = next((key for key, hacker in by_key.items() if data.id in hacker.avatar.carrying), "")
    names = {"": "Nobody"} | {key: hacker.unit.name for key, hacker in by_key.items()}
    tip = "Who has copied it. A hacker in the terminal's node brings it out at once."
    chosen = forms.dropdown_row(ui, column, "Carried by", names, before, tip)
    if chosen == before:
        return
    hacker = by_key[chosen or before]
    others = tuple(id for id in hacker.avatar.carrying if id != data.id)
    carrying = (*others, data.id) if chosen else others
    context.edit(ui, SetAvatar(hacker.unit.id, replace(hacker.avatar, carrying=carrying)))


def draw_visits(ui: Ui, column: Box, context: ToolContext, node: Node) -> None:
    """Draws whether each unit with a deck has entered and searched a node, and makes an edit for a change."""
    entered_tip = "A trigger can watch for this, and the computer explores the nodes that it has not entered."
    searched_tip = "The computer does not search a node twice. To reveal a hidden node, set who has found that one."
    for unit in context.view.units.values():
        if Deck not in unit:
            continue
        avatar = unit.get_or_default(Avatar)
        left, right = column.cut_top(28, 2).columns(2, 8)
        entered = ui.toggle(left, f"Entered by {unit.name}", node.id in avatar.visited, tip=entered_tip)
        searched = ui.toggle(right, f"Searched by {unit.name}", node.id in avatar.searched, tip=searched_tip)
        visited_nodes = _including(avatar.visited, node.id, entered)
        searched_nodes = _including(avatar.searched, node.id, searched)
        changed = replace(avatar, visited=visited_nodes, searched=searched_nodes)
        if changed != avatar:
            context.edit(ui, SetAvatar(unit.id, changed))


def _including(ids: tuple[str, ...], id: str, is_wanted: bool) -> tuple[str, ...]:
    """Some ids in their order, with or without one."""
    if is_wanted:
        return ids if id in ids else (*ids, id)
    return tuple(each for each in ids if each != id)
