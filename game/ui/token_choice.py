"""What the table, the editor and the Barracks share in giving a unit a picture."""

from collections.abc import Callable
from pathlib import Path

from game.base.hexes import Hex
from game.draw.camera import Camera
from game.files.preparation import PICTURE_SUFFIXES
from game.files.token_pictures import token_from
from game.ui.dialogs import Answer, Question
from game.ui.file_browser import FileBrowser
from game.ui.widgets import Box, Item, Ui
from game.ui.window import Window

PICTURE_TIP = "Make its token from a picture. Dropping one on it does the same."


def is_picture(path: Path) -> bool:
    """True if a file is named as a picture is."""
    return path.suffix.lower() in PICTURE_SUFFIXES


def hex_dropped_on(window: Window, camera: Camera) -> Hex | None:
    """The hex on which a file has just been dropped."""
    return camera.hex_under(window.input_state.pointer)


def picture_button(ui: Ui, box: Box, has_picture: bool, on_chosen: Callable[[str], object]) -> None:
    """Draws the button that asks for a picture, and gives `on_chosen` its token, or "" to take the picture away."""

    def browse() -> None:
        ui.window.push(
            FileBrowser("Choose a picture", Path.home(), PICTURE_SUFFIXES, lambda path: on_chosen(token_from(path)))
        )

    if not ui.button(box, "Picture…", tip=PICTURE_TIP):
        return
    if has_picture:
        ui.menu(box, [Item("Choose another…", browse), Item("Take the picture away", lambda: on_chosen(""))])
    else:
        browse()


def ask_one_or_all(
    window: Window, type_name: str, for_one: Callable[[], object], for_all: Callable[[], object]
) -> None:
    """Asks whether a picture is for one unit, or for every unit of its type."""
    answers = [
        Answer("Cancel", key="escape"),
        Answer("All of them", for_all, key="a"),
        Answer("Only this one", for_one, "primary", "enter"),
    ]
    window.push(Question("Whose picture?", f"There are other units of the type {type_name}.", answers))


def ask_token_or_map(window: Window, name: str, as_token: Callable[[], object], as_map: Callable[[], object]) -> None:
    """Asks what is meant by a picture that was not dropped on a unit, while the unit `name` is selected."""
    answers = [
        Answer("Cancel", key="escape"),
        Answer("Open it as a map", as_map, key="m"),
        Answer("Make it the token", as_token, "primary", "enter"),
    ]
    window.push(Question("A token or a map?", f"The picture did not land on a unit. {name} is selected.", answers))
