"""Gives pictures to the units at the GM's table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.files.token_pictures import token_from
from game.model.edits import SetPicture
from game.model.unit import Unit
from game.ui.gm.tool_context import ToolContext
from game.ui.token_choice import ask_one_or_all, ask_token_or_map, hex_dropped_on
from game.ui.widgets import Ui


def take_dropped_picture(ui: Ui, context: ToolContext, path: Path, open_as_map: Callable[[], object]) -> None:
    """Makes a picture the token of the unit that it was dropped on. Anywhere else, it may be meant as a map."""

    def give_to(unit: Unit) -> None:
        give_picture(ui, context, unit, token_from(path))

    at = hex_dropped_on(ui.window, context.map.camera)
    units = [] if at is None else [piece for piece in context.pieces_at(at) if isinstance(piece, Unit)]
    if units:
        give_to(units[0])
    elif selected := context.view.unit(context.selected_id):
        ask_token_or_map(ui.window, selected.name, partial(give_to, selected), open_as_map)
    else:
        open_as_map()


def give_picture(ui: Ui, context: ToolContext, unit: Unit, token: str) -> None:
    """Gives a unit a token, or with "" takes its picture away. It may be for all nameless units of its type too."""
    for_one = partial(context.edit, ui, SetPicture(unit.id, token))
    units = context.view.units.values()
    alike = [each for each in units if each.identity.type == unit.identity.type and not each.identity.name]
    if len(alike) > 1 and not unit.identity.name:
        for_all = partial(context.edit, ui, *(SetPicture(each.id, token) for each in alike))
        ask_one_or_all(ui.window, unit.type.name, for_one, for_all)
    else:
        for_one()
