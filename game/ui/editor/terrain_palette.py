"""The choice of a terrain, its look and its height."""

from collections.abc import Mapping
from dataclasses import replace

import pygame

from game.draw.ground.looks import looks_for
from game.draw.ground.painter import swatch
from game.files.tmx.ground import HIGHEST
from game.model.board import Ground
from game.model.definitions import Terrain, centimetres
from game.ui.editor import forms
from game.ui.widgets import Box, Ui

_swatches: dict[tuple[str, str, Terrain, int], pygame.Surface] = {}


def swatch_of(terrains: Mapping[str, Terrain], terrain: str, look: str, size: float) -> pygame.Surface:
    """One hex of a terrain, about `size` pixels wide."""
    key = terrain, look, terrains[terrain], round(size)
    if key not in _swatches:
        _swatches[key] = swatch(terrains, Ground(terrain, look), round(size))
    return _swatches[key]


def described(terrain: Terrain) -> str:
    """What a terrain does, in a line."""
    facts = (
        f"movement {terrain.modifier:+}".replace("-", "−") if terrain.modifier else "",
        f"{terrain.height:g} m high" if terrain.height else "",
        "solid" if terrain.solid else f"opacity {terrain.opacity} of 10" if terrain.opacity else "",
        "gives cover" if terrain.cover else "",
        "joins levels up to 60° apart" if terrain.stairs else "",
        f"{terrain.ip} IP" if terrain.ip else "",
    )
    return f"{terrain.name}: {', '.join(filter(None, facts)) or 'no hindrance'}."


def choose_terrain(ui: Ui, box: Box, terrains: Mapping[str, Terrain], ground: Ground, looks: bool = True) -> Ground:
    """Cuts a palette off the top of `box`, and returns `ground` as the user has changed it."""
    ui.heading(box.cut_top(22), "Terrain")
    for key, cell in forms.cells(box, list(terrains), 4, 48):
        picture = swatch_of(terrains, key, "", 23 * ui.scale)
        if forms.tile(ui, cell, terrains[key].name, picture, key == ground.terrain, described(terrains[key])):
            ground = Ground(key)
    terrain = terrains.get(ground.terrain)
    if terrain is None:
        return Ground()
    forms.note(ui, box.cut_top(40), described(terrain))
    if terrain.height:
        own = centimetres(terrain.height)
        metres = (own if ground.height is None else ground.height) / 100
        wanted = centimetres(forms.number(ui, box, "Height, m", metres, 0.0, float(HIGHEST), 0.5))
        ground = replace(ground, height=None if wanted == own else wanted)
    choices = list(looks_for(ground.terrain, terrain))
    ground = replace(ground, look=ground.look or choices[0])
    if looks and len(choices) > 1:
        ui.heading(box.cut_top(22), "Look")
        for look, cell in forms.cells(box, choices, 4, 48):
            picture = swatch_of(terrains, ground.terrain, look, 23 * ui.scale)
            if forms.tile(ui, cell, forms.spoken(look), picture, look == ground.look, "It changes no rule."):
                ground = replace(ground, look=look)
    return ground
