"""Looks up a map's own tiles: those from any tileset but the game's. A tile is identified by its gid."""

import numpy as np

from game.base.hexes import Hex
from game.editor.scenario_draft import ScenarioDraft
from game.files.tmx.cells import TILE_BITS
from game.files.tmx.ground import meaning_of


def has_own_tiles(draft: ScenarioDraft) -> bool:
    """True if any layer, visible or not, uses one of the map's own tiles."""
    return any(_is_own_tile(draft, gid) for layer in draft.document.tiled.tile_layers for gid in layer.used)


def tiles_without_terrain(draft: ScenarioDraft) -> list[int]:
    """The gids, in order, of the map's own tiles that are on a visible layer and name no terrain."""
    tiled = draft.document.tiled
    in_use = {gid & TILE_BITS for layer in tiled.tile_layers if layer.style.visible for gid in layer.used}
    gids = []
    for gid in sorted(in_use):
        tile = tiled.tile(gid)
        if tile and not tile.tileset.built_in and "terrain" not in meaning_of(tile, draft.game_data.terrain, []):
            gids.append(gid)
    return gids


def own_tile_at(draft: ScenarioDraft, at: Hex) -> int | None:
    """The gid of the topmost of the map's own tiles that shows at a hex, or None."""
    tiled = draft.document.tiled
    grid = tiled.layout.grid
    column, row = grid.cell_of(at)
    for layer in reversed(tiled.tile_layers):
        gid: int = layer.gids.item(row - grid.first_row, column - grid.first_column) & TILE_BITS
        if layer.style.visible and _is_own_tile(draft, gid):
            return gid
    return None


def first_hex_with_tile(draft: ScenarioDraft, gid: int) -> Hex | None:
    """The first hex, row by row, that has this tile on any layer."""
    has_tile = np.any([layer.gids & TILE_BITS == gid for layer in draft.document.tiled.tile_layers], axis=0)
    cells = np.argwhere(has_tile)
    if len(cells) == 0:
        return None
    row, column = cells[0].tolist()
    grid = draft.board.grid
    return grid.hex_at(column + grid.first_column, row + grid.first_row)


def _is_own_tile(draft: ScenarioDraft, gid: int) -> bool:
    tile = draft.document.tiled.tile(gid)
    return tile is not None and not tile.tileset.built_in
