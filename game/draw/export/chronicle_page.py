"""Makes a chronicle into one web page that needs no other file: a map, what happened, and each commando's epilogue."""

import base64
import io
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

import pygame

from game.draw.faces import face_picture
from game.model.appearance import Appearance

FACE_PIXELS = 160
_STYLE = """
body { max-width: 46em; margin: 3em auto; padding: 0 1em; font: 17px/1.5 Georgia, serif; color: #20242a;
  background: #faf7f0; overflow-wrap: anywhere }
h1, h2, h3, dt { font-family: Lato, sans-serif }
h1, h3 { margin: 0 }
.map { width: 100%; border-radius: 8px }
dl { display: grid; grid-template-columns: 5em 1fr; gap: .5em 1em }
dt { grid-column: 1; color: #6b7480 }
dd { grid-column: 2; margin: 0; white-space: pre-line }
section { display: flex; gap: 1em; margin: 1.2em 0; break-inside: avoid }
section img { width: 80px; height: 80px }
section p { margin: .2em 0 }
"""


class Epilogue(NamedTuple):
    """What became of a commando."""

    title: str
    look: Appearance
    text: str
    fallen: bool = False


def chronicle_page(
    title: str,
    summary: str,
    entries: Sequence[tuple[str, str] | str],
    epilogues: Sequence[Epilogue] = (),
    map_picture: pygame.Surface | None = None,
) -> bytes:
    """The page, as HTML. Each of `entries` is a date and what happened then, or a heading. No text becomes markup."""
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title><style>{_STYLE}</style>",
        f"<h1>{escape(title)}</h1><p>{escape(summary)}</p>",
    ]
    if map_picture:
        parts.append(f'<img class="map" alt="The map" src="{_data_address(map_picture, "jpeg")}">')
    parts.append("<h2>Chronicle</h2><dl>")
    last_date = ""
    for entry in entries:
        if isinstance(entry, str):
            parts.append(f"</dl><h3>{escape(entry)}</h3><dl>")
            last_date = ""
            continue
        date, text = entry
        if date != last_date:
            parts.append(f"<dt>{escape(date)}</dt>")
        parts.append(f"<dd>{escape(text)}</dd>")
        last_date = date
    parts.append("</dl>")
    if epilogues:
        parts.append("<h2>The commandos</h2>")
    for epilogue in epilogues:
        face = face_picture(epilogue.look, FACE_PIXELS, None, epilogue.fallen)
        parts.append(f'<section><img alt="" src="{_data_address(face, "png")}">')
        parts.append(f"<div><h3>{escape(epilogue.title)}</h3><p>{escape(epilogue.text)}</p></div></section>")
    parts.append("</html>\n")
    return "\n".join(parts).encode()


def _data_address(picture: pygame.Surface, kind: str) -> str:
    """An address that holds the picture itself. `kind` is "png" or "jpeg"."""
    file = io.BytesIO()
    pygame.image.save(picture, file, f"picture.{kind}")
    return f"data:image/{kind};base64,{base64.b64encode(file.getvalue()).decode()}"
