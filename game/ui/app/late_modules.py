"""Loads what a battle needs soon, but not for its first picture, so that no hover or click has to wait for it."""

import gc
import sys
from collections.abc import Iterator
from importlib import import_module

from game.draw import spare_time
from game.session.autosave import hold_autosaves, release_autosaves

LATE_MODULES = (
    "game.ai.player",
    "game.draw.playback",
    "game.ordering.suggesting.drafting",
    "pydantic_core",
    "pydantic.fields",
    "pydantic.type_adapter",
    "importlib.metadata",
    "filelock",
    "game.files.saves.record_form",
)
"""The computer, the animations, Suggest and what saving takes, in pieces that each load in about a frame's time."""


def load_in_spare_time() -> None:
    """Has the late modules imported between the coming frames.

    The first autosave waits for them. If it imported them in its own thread, every frame meanwhile would crawl.
    """
    if missing := [name for name in LATE_MODULES if name not in sys.modules]:
        hold_autosaves()
        spare_time.set_chores(_load(missing))


def _load(names: list[str]) -> Iterator[object]:
    yield from map(import_module, names)
    gc.freeze()  # Modules stay, so no frame need wait while they are searched for garbage.
    release_autosaves()
