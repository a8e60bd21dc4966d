"""Small Tiled maps of our own, written as someone else's tools would write them."""

import base64
import gzip
import os
import shutil
import subprocess
import zlib

import numpy as np
import pygame
import pytest
import zstandard

COLOURS = ((200, 40, 40), (40, 160, 60), (40, 80, 220), (230, 200, 40))
needs_tiled = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")


def properties(**typed):
    lines = "".join(f'<property name="{name}" value="{value}"/>' for name, value in typed.items())
    return f"<properties>{lines}</properties>"


def tile(number, attributes="", **typed):
    return f'<tile id="{number}" {attributes}>{properties(**typed)}</tile>'


def write_sheet(path, size=(32, 32), margin=0, spacing=0):
    """Four lopsided tiles in a row, so that a wrong flip or turn shows."""
    width, height = size
    sheet = pygame.Surface((2 * margin + 4 * width + 3 * spacing, 2 * margin + height), pygame.SRCALPHA)
    for number, colour in enumerate(COLOURS):
        left = margin + number * (width + spacing)
        sheet.fill(colour, (left + 2, margin + 2, width - 4, height - 4))
        sheet.fill("white", (left + 2, margin + 2, width // 3, height // 4))
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(sheet, path)


def tileset(inside="", first='firstgid="1"', image="sheet.png", size=(32, 32), attributes="", trans=""):
    head = f'<tileset {first} name="land" tilewidth="{size[0]}" tileheight="{size[1]}" {attributes}>'
    return f'{head}<image source="{image}" width="{4 * size[0]}" height="{size[1]}" {trans}/>{inside}</tileset>'


def data(rows, form="csv"):
    gids = np.array(rows, "<u4")
    if form == "csv":
        return '<data encoding="csv">\n' + ",\n".join(",".join(map(str, row)) for row in rows) + "\n</data>"
    if form == "xml":
        return "<data>" + "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids.ravel()) + "</data>"
    pack = {"base64": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}[form]
    compression = "" if form == "base64" else f' compression="{form}"'
    return f'<data encoding="base64"{compression}>\n {base64.b64encode(pack(gids.tobytes())).decode()}\n</data>'


def layer(rows, attributes="", form="csv", name="Ground"):
    return f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}" {attributes}>{data(rows, form)}</layer>'


def chunked(*chunks):
    """An infinite map's layer, from (column, row, rows)."""
    parts = "".join(
        f'<chunk x="{x}" y="{y}" width="{len(rows[0])}" height="{len(rows)}">{data(rows)[21:-7]}</chunk>'
        for x, y, rows in chunks
    )
    return f'<layer name="Ground" width="9" height="9"><data encoding="csv">{parts}</data></layer>'


def objects(*inside, attributes=""):
    return f'<objectgroup name="Things" {attributes}>{"".join(inside)}</objectgroup>'


def write_tmx(folder, *parts, name="map.tmx", **header):
    """A map of 32 px tiles, 3 × 2 unless `header` says otherwise, with sheet.png beside it."""
    usual = {"version": "1.10", "orientation": "hexagonal", "width": 3, "height": 2, "tilewidth": 32, "tileheight": 32}
    usual |= {"hexsidelength": 16, "staggeraxis": "y", "staggerindex": "odd"}
    attributes = " ".join(f'{key}="{value}"' for key, value in (usual | header).items())
    if not (folder / "sheet.png").exists():
        write_sheet(folder / "sheet.png")
    body = "\n".join(parts)
    text = f'<?xml version="1.0" encoding="UTF-8"?>\n<map {attributes}>\n{body}\n</map>\n'
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def drawn_by_tiled(path, *hidden):
    """What tmxrasterizer makes of a map, without the layers named."""
    picture = path.with_suffix(".tiled.png")
    hide = [word for name in hidden for word in ("--hide-layer", name)]
    command = ["tmxrasterizer", "--no-smoothing", *hide, path, picture]
    subprocess.run(command, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, capture_output=True, check=True)
    return pygame.image.load(picture)


def share_that_differs(first, second):
    """Of two pictures' pixels, once both are laid on black."""
    assert first.get_size() == second.get_size()
    pixels = []
    for picture in (first, second):
        flat = pygame.Surface(picture.get_size())
        flat.blit(picture, (0, 0))
        pixels.append(pygame.surfarray.array3d(flat).astype(int))
    return (np.abs(pixels[0] - pixels[1]).max(axis=2) > 16).mean()
