"""The controls for choosing a terrain, its height and its look."""

from collections.abc import Mapping
from dataclasses import replace

import pygame

from game.draw.ground.looks import looks_for
from game.draw.ground.painter import swatch
from game.editor.naming import id_as_words
from game.files.tmx.ground import HIGHEST
from game.model.board import Ground
from game.model.definitions import Terrain, centimetres
from game.ui.editor import forms
from game.ui.editor.editor_state import EditorState
from game.ui.widgets import Box, Ui

SWATCH_SIZE = 23
TILE_HEIGHT = 48
TILES_IN_A_ROW = 4

_swatches: dict[tuple[str, str, Terrain, int], pygame.Surface] = {}


def cached_swatch(terrains: Mapping[str, Terrain], terrain_id: str, look: str, size: float) -> pygame.Surface:
    """A picture of one hex of a terrain, about `size` pixels wide."""
    key = terrain_id, look, terrains[terrain_id], round(size)
    if key not in _swatches:
        _swatches[key] = swatch(terrains, Ground(terrain_id, look), round(size))
    return _swatches[key]


def pick_terrain(ui: Ui, box: Box, terrains: Mapping[str, Terrain], ground: Ground, offer_looks: bool = True) -> Ground:
    """Draws the controls, cut off the top of `box`. Returns `ground` as the user has changed it."""
    ui.heading(box.cut_top(22), "Terrain")
    for terrain_id, cell in forms.grid_cells(box, list(terrains), TILES_IN_A_ROW, TILE_HEIGHT):
        each = terrains[terrain_id]
        picture = cached_swatch(terrains, terrain_id, "", SWATCH_SIZE * ui.scale)
        if forms.picture_tile(ui, cell, each.name, picture, terrain_id == ground.terrain, _describe(each)):
            ground = Ground(terrain_id)
    terrain = terrains.get(ground.terrain)
    if terrain is None:
        return Ground()
    forms.note(ui, box.cut_top(40), _describe(terrain))

    if terrain.height:
        default_height = centimetres(terrain.height)
        height = default_height if ground.height is None else ground.height
        new_height = centimetres(forms.number_row(ui, box, "Height, m", height / 100, 0.0, float(HIGHEST), step=0.5))
        ground = replace(ground, height=None if new_height == default_height else new_height)

    looks = list(looks_for(ground.terrain, terrain))
    ground = replace(ground, look=ground.look or looks[0])
    if offer_looks and len(looks) > 1:
        ui.heading(box.cut_top(22), "Look")
        for look, cell in forms.grid_cells(box, looks, TILES_IN_A_ROW, TILE_HEIGHT):
            picture = cached_swatch(terrains, ground.terrain, look, SWATCH_SIZE * ui.scale)
            if forms.picture_tile(ui, cell, id_as_words(look), picture, look == ground.look, "It changes no rule."):
                ground = replace(ground, look=look)
    return ground


def paint_cover_toggle(ui: Ui, box: Box, state: EditorState) -> None:
    """On a map with its own art, draws the switch that shows the paint over that art, cut off the top of `box`."""
    draft = state.draft
    if draft.document.map.own_art:
        tip = "Off, painting leaves the map's own art in view, and only says what each hex is."
        was_shown = draft.document.paint_shown
        shown = ui.toggle(box.cut_top(28, 4), "Paint covers the map's art", was_shown, tip=tip)
        if shown != was_shown:
            document = draft.edited_document().with_paint_shown(shown)
            state.session.change(draft.with_document(document), "Show paint" if shown else "Hide paint")


def _describe(terrain: Terrain) -> str:
    """One line that says what a terrain does in the rules."""
    facts = []
    if terrain.modifier:
        facts.append(f"movement {terrain.modifier:+}".replace("-", "−"))
    if terrain.height:
        facts.append(f"{terrain.height:g} m high")
    if terrain.solid:
        facts.append("solid")
    elif terrain.opacity:
        facts.append(f"opacity {terrain.opacity} of 10")
    if terrain.cover:
        facts.append("gives cover")
    if terrain.stairs:
        facts.append("joins levels up to 60° apart")
    if terrain.ip:
        facts.append(f"{terrain.ip} IP")
    return f"{terrain.name}: {', '.join(facts) or 'no hindrance'}."
