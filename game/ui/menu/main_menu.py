"""The main menu."""

from functools import lru_cache
from pathlib import Path

import pygame

from game.base.folders import ASSETS
from game.draw.art import logo
from game.draw.palette import ACCENT, FAINT, INK, MUTED, TEXT, mix
from game.files.saves.storage import SaveInfo, list_saves
from game.ui import destinations
from game.ui.destinations import Destination, Page
from game.ui.keys import KeyBinding
from game.ui.menu import shortcuts
from game.ui.menu.save_labels import describe_save
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui
from game.ui.window import Window

BACKDROP_PICTURE = ASSETS / "menu" / "backdrop.jpg"
COLUMN = 548
NOTICE = "An unofficial fan game, neither made nor approved by the owners of Cyborg Commando (1987)."

Entry = tuple[KeyBinding, str, str, Destination | None]
WAYS_TO_PLAY: tuple[Entry, ...] = (
    (shortcuts.TUTORIAL, "flag", "Learn by playing, in ten minutes", Page.TUTORIAL),
    (shortcuts.PLAY, "play", "A scenario against the computer", destinations.Setup()),
    (shortcuts.SKIRMISH, "dice", "A new map and a matched enemy", Page.QUICK_SKIRMISH),
    (shortcuts.HOTSEAT, "people", "Two to four at this screen", destinations.Setup(hotseat=True)),
    (shortcuts.TOUR, "chevrons", "One squad, mission after mission", Page.TOURS),
    (shortcuts.BARRACKS, "person", "Build your own commandos", Page.BARRACKS),
    (shortcuts.GM_TABLE, "hex", "Build, run and print a battle", destinations.GmTable()),
    (shortcuts.LOAD, "folder", "Take up a saved battle", Page.SAVES),
)
TIPS = {
    shortcuts.CONTINUE: "Go on with the battle that was saved last. Load has the others.",
    shortcuts.TUTORIAL: "Phases, terrain, a leap, sight and cover, a stray shot and power, one at a time.",
    shortcuts.PLAY: "Choose a scenario, your side, the computer's level and the rules.",
    shortcuts.SKIRMISH: "Choose the country, the mission and the difficulty, and the game makes the rest.",
    shortcuts.HOTSEAT: "Give secret orders in turn. The computer can take any side that nobody does.",
    shortcuts.TOUR: "Earn points, equipment and rank, and go back for those you leave behind.",
    shortcuts.BARRACKS: "Make or type in characters, and print their record sheets.",
    shortcuts.GM_TABLE: "Open or paint a map, place the units, and run the fight for your players.",
    shortcuts.LOAD: "Every unfinished battle is here, with those that you saved under a name.",
}
THE_REST: tuple[Entry, ...] = (
    (shortcuts.REPLAYS, "eye", "Watch a battle again.", Page.REPLAYS),
    (shortcuts.RULEBOOK, "book", "Read and search the rules.", destinations.Rulebook()),
    (shortcuts.SETTINGS, "sliders", "Display, sound, animation and keys.", Page.SETTINGS),
    (shortcuts.QUIT, "close", "Leave the game.", None),
)


class MainMenu(Screen):
    """The first screen, at the bottom of the stack."""

    def __init__(self) -> None:
        self.latest: SaveInfo | None = None
        self.newcomer = True

    def dropped(self, ui: Ui, path: Path) -> bool:
        ui.window.go_to(destinations.File(path))
        return True

    def frame(self, ui: Ui) -> None:
        if ui.resumed:
            saves = list_saves()
            self.newcomer = not saves
            self.latest = _under_way(saves)
        ui.surface.blit(_backdrop(ui.surface.size))
        box = Box(48 + (ui.box.w - 1280) * 0.12, 0, COLUMN, ui.box.h).centred(COLUMN, 640)
        _title(ui, box.cut_top(104, 26))
        self._continue(ui, box.cut_top(66, 10))
        tiles = [tile for row in box.cut_top(4 * 68 + 30, 22).rows(4, 10) for tile in row.columns(2, 10)]
        for tile, (action, icon, blurb, destination) in zip(tiles, WAYS_TO_PLAY, strict=True):
            if _tile(ui, tile, action, icon, blurb, primary=self.newcomer and action is shortcuts.TUTORIAL):
                _leave_for(ui.window, destination)
        for place, (action, icon, tip, destination) in zip(box.cut_top(40).columns(4, 10), THE_REST, strict=True):
            if ui.button(place, action.label, key=action, icon=icon, tip=tip):
                _leave_for(ui.window, destination)
        ui.text(box.cut_bottom(36), NOTICE, 12, MUTED)

    def _continue(self, ui: Ui, box: Box) -> None:
        save = self.latest
        note = describe_save(save) if save else "No battle is under way"
        if (
            _tile(ui, box, shortcuts.CONTINUE, "right", note, primary=True, disabled="" if save else f"{note}.")
            and save
        ):
            ui.window.go_to(destinations.File(save.path))


def _leave_for(window: Window, destination: Destination | None) -> None:
    """Opens a destination; with none, quits the game."""
    if destination is None:
        window.quit()
    else:
        window.go_to(destination)


def _under_way(saves: list[SaveInfo]) -> SaveInfo | None:
    """The newest unfinished battle. A named save of a scenario that has since been fought out is left to Load."""
    finished = set()
    for save in saves:
        if save.finished:
            finished.add(save.title)
        elif not save.fault and (save.autosave or save.title not in finished):
            return save
    return None


def _title(ui: Ui, box: Box) -> None:
    emblem = box.cut_left(box.h, 20)
    ui.picture(emblem, logo(ui.px(emblem).h))
    box = box.inset(0, 6)
    line = box.cut_top(64)
    line.cut_left(ui.text(line, "SCALE", 62, bold=True) + 16)
    ui.text(line, "ZERO", 62, ACCENT, bold=True)
    ui.text(box.inset(3, 0), "Commandos against giant aliens, ten phases to the turn", 16, MUTED)


def _tile(
    ui: Ui, box: Box, action: KeyBinding, icon: str, blurb: str, primary: bool = False, disabled: str = ""
) -> bool:
    touch = ui.area(box, action.label, tip=TIPS[action], key=action, disabled=disabled, focusable=True, kind="button")
    ink = ui.paint_button(box, touch, "primary" if primary else "plain", touch.hovered and not primary, bool(disabled))
    inner = box.inset(10, 11)
    quiet = MUTED if ink == TEXT else ink
    ui.icon(inner.cut_left(34, 8), icon, ACCENT if ink == TEXT else ink, 24)
    line = inner.cut_top(inner.h - 19)
    cap = ui.key_name(action)
    ui.key_cap(
        line.cut_right(ui.cap_width(cap)),
        cap,
        FAINT if disabled else quiet,
        mix(ACCENT, INK, 0.18) if ink == INK else INK,
    )
    ui.text(line, action.label, 18, ink, bold=True)
    ui.text(inner, blurb, 13, quiet)
    return touch.clicked


@lru_cache(maxsize=1)
def _backdrop(size: tuple[int, int]) -> pygame.Surface:
    """The menu's picture, enlarged to cover the window."""
    backdrop = pygame.Surface(size)
    picture = pygame.image.load(BACKDROP_PICTURE).convert(backdrop)
    part = backdrop.get_rect().fit(picture.get_rect()).move_to(left=0).clip(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(part), size, backdrop)
