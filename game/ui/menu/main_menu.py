"""The main menu."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

from game.base.folders import ASSETS, user_folder
from game.draw.art import logo
from game.draw.palette import ACCENT, INK, MUTED, TEXT, mix
from game.files.saves.storage import SaveInfo, list_saves
from game.ui import destinations
from game.ui.destinations import Destination, Page
from game.ui.display import SMALLEST_SIZE
from game.ui.keys import KeyBinding
from game.ui.menu import shortcuts
from game.ui.menu.save_labels import describe_save
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui

BACKDROP_PICTURE = ASSETS / "menu" / "backdrop.jpg"
MENU_WIDTH = 548
NOTICE = "An unofficial fan game, neither made nor approved by the owners of Cyborg Commando (1987)."


class MenuEntry(NamedTuple):
    """A button of the menu, labelled by its key's binding. A large one also has a `subtitle`."""

    key: KeyBinding
    destination: Destination
    icon: str
    tip: str
    subtitle: str = ""


LARGE_ENTRIES = (
    MenuEntry(
        shortcuts.TUTORIAL,
        Page.TUTORIAL,
        "flag",
        subtitle="Learn by playing, in ten minutes",
        tip="Phases, terrain, a leap, sight and cover, a stray shot and power, one at a time.",
    ),
    MenuEntry(
        shortcuts.PLAY,
        destinations.Setup(),
        "play",
        subtitle="A scenario against the computer",
        tip="Choose a scenario, your side, the computer's level and the rules.",
    ),
    MenuEntry(
        shortcuts.SKIRMISH,
        Page.QUICK_SKIRMISH,
        "dice",
        subtitle="A new map and a matched enemy",
        tip="Choose the country, the mission and the difficulty, and the game makes the rest.",
    ),
    MenuEntry(
        shortcuts.HOTSEAT,
        destinations.Setup(hotseat=True),
        "people",
        subtitle="Two to four at this screen",
        tip="Give secret orders in turn. The computer can take any side that nobody does.",
    ),
    MenuEntry(
        shortcuts.VERSUS,
        Page.VERSUS,
        "target",
        subtitle="Buy forces in secret, and fight",
        tip="Two to four players spend one budget on commandos, soldiers or aliens, and meet on a fair map.",
    ),
    MenuEntry(
        shortcuts.TOUR,
        Page.TOURS,
        "chevrons",
        subtitle="A war that you can win or lose",
        tip="Defend a country with one roster of commandos, whose wounds, losses and ranks last.",
    ),
    MenuEntry(
        shortcuts.BARRACKS,
        Page.BARRACKS,
        "person",
        subtitle="Build your own commandos",
        tip="Make or type in characters, and print their record sheets.",
    ),
    MenuEntry(
        shortcuts.GM_TABLE,
        destinations.GmTable(),
        "hex",
        subtitle="Build, run and print a battle",
        tip="Open or paint a map, place the units, and run the fight for your players.",
    ),
)
SMALL_ENTRIES = (
    MenuEntry(shortcuts.LOAD, Page.SAVES, "folder", "Take up an unfinished battle, or one saved under a name."),
    MenuEntry(shortcuts.REPLAYS, Page.REPLAYS, "eye", "Watch a battle again."),
    MenuEntry(shortcuts.RULEBOOK, destinations.Rulebook(), "book", "Read and search the rules."),
    MenuEntry(shortcuts.SETTINGS, Page.SETTINGS, "sliders", "Display, sound, animation and keys."),
)


class MainMenu(Screen):
    """The first screen, at the bottom of the stack."""

    def __init__(self) -> None:
        self.save_to_continue: SaveInfo | None = None
        self.has_tours = False
        self.is_new_player = True

    def dropped(self, ui: Ui, path: Path) -> bool:
        ui.window.go_to(destinations.File(path))
        return True

    def frame(self, ui: Ui) -> None:
        if ui.resumed:
            saves = list_saves()
            self.has_tours = any(user_folder("tours").glob("*.tour"))
            self.is_new_player = not saves and not self.has_tours
            self.save_to_continue = _newest_unfinished(saves)
        ui.surface.blit(_backdrop(ui.surface.size))
        left_margin = 48 + (ui.box.w - SMALLEST_SIZE[0]) * 0.12
        box = Box(left_margin, 0, MENU_WIDTH, ui.box.h).centred(MENU_WIDTH, 640)
        _draw_title(ui, box.cut_top(104, 26))
        self._continue_button(ui, box.cut_top(66, 10))
        tiles = [tile for row in box.cut_top(4 * 68 + 30, 22).rows(4, 10) for tile in row.columns(2, 10)]
        for tile, entry in zip(tiles, LARGE_ENTRIES, strict=True):
            is_suggested = self.is_new_player and entry.destination is Page.TUTORIAL
            if _large_button(ui, tile, entry.key, entry.icon, entry.subtitle, entry.tip, primary=is_suggested):
                ui.window.go_to(entry.destination)
        *places, quit_place = box.cut_top(40).columns(len(SMALL_ENTRIES) + 1, 10)
        for place, entry in zip(places, SMALL_ENTRIES, strict=True):
            if ui.button(place, entry.key.label, key=entry.key, icon=entry.icon, tip=entry.tip):
                ui.window.go_to(entry.destination)
        if ui.button(quit_place, shortcuts.QUIT.label, key=shortcuts.QUIT, icon="close", tip="Leave the game."):
            ui.window.quit()
        ui.text(box.cut_bottom(36), NOTICE, 12, MUTED)

    def _continue_button(self, ui: Ui, box: Box) -> None:
        save = self.save_to_continue
        if not save and self.has_tours:
            tip = "Open the list of your tours, which has the latest first."
            if _large_button(ui, box, shortcuts.CONTINUE, "right", "Your tour of duty", tip, primary=True):
                ui.window.go_to(Page.TOURS)
            return
        subtitle = describe_save(save) if save else "No battle is under way"
        refusal = "" if save else f"{subtitle}."
        tip = "Go on with the battle that was saved last. Load has the others."
        clicked = _large_button(ui, box, shortcuts.CONTINUE, "right", subtitle, tip, primary=True, disabled=refusal)
        if clicked and save:
            ui.window.go_to(destinations.File(save.path))


def _newest_unfinished(saves: list[SaveInfo]) -> SaveInfo | None:
    """The newest unfinished battle, passing over a named save whose scenario has been played to its end since."""
    finished_titles = set()
    for save in saves:
        if save.finished:
            finished_titles.add(save.title)
        elif not save.fault and (save.autosave or save.title not in finished_titles):
            return save
    return None


def _draw_title(ui: Ui, box: Box) -> None:
    emblem = box.cut_left(box.h, 20)
    ui.picture(emblem, logo(ui.px(emblem).h))
    box = box.inset(0, 6)
    line = box.cut_top(64)
    first_word_width = ui.text(line, "SCALE", 62, bold=True)
    line.cut_left(first_word_width + 16)
    ui.text(line, "ZERO", 62, ACCENT, bold=True)
    ui.text(box.inset(3, 0), "Commandos against giant aliens, ten phases to the turn", 16, MUTED)


def _large_button(
    ui: Ui, box: Box, key: KeyBinding, icon: str, subtitle: str, tip: str, primary: bool, disabled: str = ""
) -> bool:
    """A button with an icon, a subtitle and its key's cap. Returns True when it is used."""
    touch = ui.area(box, key.label, tip=tip, key=key, disabled=disabled, focusable=True, kind="button")
    is_highlighted = touch.hovered and not primary
    ink = ui.paint_button(box, touch, "primary" if primary else "plain", is_highlighted, off=bool(disabled))
    inner = box.inset(10, 11)
    muted_ink = MUTED if ink == TEXT else ink
    ui.icon(inner.cut_left(34, 8), icon, ACCENT if ink == TEXT else ink, 24)
    line = inner.cut_top(inner.h - 19)
    key_name = ui.key_name(key)
    cap_fill = mix(ACCENT, INK, 0.18) if ink == INK else INK
    ui.key_cap(line.cut_right(ui.cap_width(key_name)), key_name, muted_ink, cap_fill)
    ui.text(line, key.label, 18, ink, bold=True)
    ui.text(inner, subtitle, 13, muted_ink)
    return touch.clicked


@lru_cache(maxsize=1)
def _backdrop(size: tuple[int, int]) -> pygame.Surface:
    """The menu's picture, enlarged to cover the window."""
    backdrop = pygame.Surface(size)
    picture = pygame.image.load(BACKDROP_PICTURE).convert(backdrop)
    part = backdrop.get_rect().fit(picture.get_rect()).move_to(left=0).clip(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(part), size, backdrop)
