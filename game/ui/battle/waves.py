"""Tells of the waves that are coming: in the top bar, on the minimap and in a warning."""

import pygame

from game.draw.palette import DANGER, MUTED
from game.model.scene import Edge, Waves
from game.ordering.mission import wave_warning
from game.ui.widgets import Box, Ui

BAND_WIDTH = 4
"""The width of the band that marks a wave's edge on the minimap."""
MOST_EDGES_NAMED = 2
"""The top bar has room to name so many edges, and counts any more."""


def draw_wave_notice(ui: Ui, bar: Box, waves: Waves) -> None:
    """Cuts two short lines off the right of the top bar, if more enemies are known to be coming."""
    if not waves.more_coming:
        return
    lines = ("More are", "coming")
    tip = "Enemy reinforcements are due. You will be warned a turn before they arrive."
    if edges := waves.next_turn:
        lines = ("Wave next turn", " and ".join(edges) if len(edges) <= MOST_EDGES_NAMED else f"in {len(edges)} places")
        tip = f"{wave_warning(waves)} The minimap marks where."
    width = max(ui.text_width(line, 12, bold=True) for line in lines)
    notice = bar.cut_right(width + 12, 4).centred(width + 12, 34)
    ui.tip(notice, tip)
    for row, line in zip(notice.rows(len(lines)), lines, strict=True):
        ui.text(row, line, 12, DANGER if edges else MUTED, bold=True, align="centre")


def mark_wave_edges(ui: Ui, minimap: pygame.Rect, waves: Waves) -> None:
    """Marks each part of the minimap at which a wave arrives next turn."""
    width = round(BAND_WIDTH * ui.scale)
    for edge in waves.next_turn:
        band = _band(minimap, edge, width)
        pygame.draw.rect(ui.surface, DANGER, band, width // 2 if edge == "middle" else 0)


def _band(minimap: pygame.Rect, edge: Edge, width: int) -> pygame.Rect:
    bands = {
        "north": pygame.Rect(minimap.left, minimap.top, minimap.width, width),
        "south": pygame.Rect(minimap.left, minimap.bottom - width, minimap.width, width),
        "west": pygame.Rect(minimap.left, minimap.top, width, minimap.height),
        "east": pygame.Rect(minimap.right - width, minimap.top, width, minimap.height),
        "middle": minimap.scale_by(1 / 3),
    }
    return bands[edge]
