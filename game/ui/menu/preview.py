"""A scenario's whole map, showing no more than one side will see when the battle starts."""

from dataclasses import replace
from pathlib import Path

from game.draw.minimap import Minimap
from game.draw.palette import INK
from game.draw.scene import draw_scene
from game.draw.tiled_art import art_at
from game.model.scenario import Scenario
from game.model.scene import View
from game.session.watchers import starting_views
from game.ui.widgets import Box, Ui


class MapPreview:
    """Keeps its picture until the scenario changes."""

    def __init__(self) -> None:
        self._shown: tuple[Scenario, str | None, View] | None = None
        self._ground: Minimap | None = None

    @property
    def view(self) -> View | None:
        """What was last drawn."""
        return self._shown[2] if self._shown else None

    def draw(self, ui: Ui, box: Box, scenario: Scenario, side: str | None = None) -> None:
        """With no `side`, as when rivals look on together, it shows the ground and the zones alone."""
        rect = ui.px(box.inset(6))
        known = self._shown
        if not known or known[0] is not scenario or known[1] != side:
            view = starting_views(scenario)(side or next(iter(scenario.settings.sides)))
            view = view if side else replace(view, units={}, items={}, ghosts=())
            self._ground = self._ground if known and known[0].board is scenario.board else None
            self._shown = known = scenario, side, view
        if not self._ground:
            art = art_at(Path(scenario.settings.map_path), scenario.game_data) if scenario.settings.map_path else None
            self._ground = Minimap(scenario.board, rect, art)
        elif self._ground.rect != rect:
            self._ground.place(rect)
        ui.panel(box, INK)
        self._ground.draw(ui.surface)
        draw_scene(ui.surface, self._ground.camera, known[2])
        if self._ground.busy:
            ui.animate()


def preview_height(scenario: Scenario, width: float, most: float) -> float:
    """The height at which a preview of this width has no bands above and below the map."""
    across, down = scenario.board.grid.extent
    return min(most, (width - 12) * down / across + 12)
