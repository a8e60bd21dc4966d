"""A scenario's whole map, showing no more than one side will see when the battle starts."""

from pathlib import Path
from typing import NamedTuple

from game.draw.minimap import Minimap
from game.draw.palette import INK
from game.draw.scene import draw_scene
from game.draw.tiled_art import art_at
from game.model.scenario import Scenario
from game.model.scene import View
from game.session.watchers import shared_starting_view, starting_views
from game.ui.widgets import Box, Ui

MARGIN = 6
MIN_LABEL_SCALE = 6
"""Pixels per hex from which places are named. It is lower than in a battle, since a preview cannot be zoomed."""


class _Shown(NamedTuple):
    """The view that a preview is showing, and what it was made from."""

    scenario: Scenario
    side: str | None
    view: View


class MapPreview:
    """Draws a scenario's map. It keeps the view until the scenario changes, and the ground until the map does."""

    def __init__(self) -> None:
        self._shown: _Shown | None = None
        self._ground: Minimap | None = None

    @property
    def view(self) -> View | None:
        """The view that was last drawn."""
        return self._shown.view if self._shown else None

    def draw(self, ui: Ui, box: Box, scenario: Scenario, side: str | None = None) -> None:
        """Draws what `side` sees. With no `side`, as when rivals look on together, only the ground and the zones."""
        rect = ui.px(box.inset(MARGIN))
        shown = self._shown
        if not shown or shown.scenario is not scenario or shown.side != side:
            if not shown or shown.scenario.board is not scenario.board:
                self._ground = None
            shown = _Shown(scenario, side, _starting_view(scenario, side))
            self._shown = shown
        if not self._ground:
            art = art_at(Path(scenario.settings.map_path), scenario.game_data) if scenario.settings.map_path else None
            self._ground = Minimap(scenario.board, rect, art)
        elif self._ground.rect != rect:
            self._ground.place(rect)
        ui.panel(box, INK)
        self._ground.draw(ui.surface)
        draw_scene(ui.surface, self._ground.camera, shown.view, min_label_scale=MIN_LABEL_SCALE)
        if self._ground.busy:
            ui.animate()


def preview_height(scenario: Scenario, width: float, most: float) -> float:
    """The height, up to `most`, at which a preview of this width has no bands above and below the map."""
    across, down = scenario.board.grid.extent
    return min(most, (width - 2 * MARGIN) * down / across + 2 * MARGIN)


def _starting_view(scenario: Scenario, side: str | None) -> View:
    """What a side sees when the battle starts. With no side, a view with no units or items in it."""
    return starting_views(scenario)(side) if side else shared_starting_view(scenario)
