"""Draws text in scripts that the game's typeface lacks, such as Japanese or Arabic, with the system's own fonts.

The system is asked for its fonts only when such a character is first met.
"""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame

from game.draw.palette import Colour


class _Script(NamedTuple):
    """A way of writing: its ISO 15924 `tag`, and the font families that have it on Linux, Windows and macOS."""

    tag: str
    families: tuple[str, ...]
    right_to_left: bool = False


_JAPANESE_FAMILIES = ("Noto Sans CJK JP", "Noto Sans JP", "Yu Gothic", "Meiryo", "MS Gothic", "Hiragino Sans")
_CHINESE_FAMILIES = ("Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "WenQuanYi Zen Hei", "Droid Sans Fallback")
_KOREAN_FAMILIES = ("Noto Sans CJK JP", "Noto Sans KR", "Malgun Gothic", "Apple SD Gothic Neo", "NanumGothic")
_HAN = _Script("Hani", _JAPANESE_FAMILIES + _CHINESE_FAMILIES)
_SCRIPTS = dict.fromkeys(("CJK", "HIRAGANA", "KATAKANA", "IDEOGRAPHIC", "FULLWIDTH", "HALFWIDTH"), _HAN) | {
    "HANGUL": _Script("Hang", _KOREAN_FAMILIES),
    "ARABIC": _Script("Arab", ("Noto Sans Arabic", "Segoe UI", "Geeza Pro", "Arial", "DejaVu Sans"), True),
    "HEBREW": _Script("Hebr", ("Noto Sans Hebrew", "Segoe UI", "Arial", "DejaVu Sans"), True),
    "THAI": _Script("Thai", ("Noto Sans Thai", "Leelawadee UI", "Tahoma", "Thonburi", "Loma")),
    "DEVANAGARI": _Script("Deva", ("Noto Sans Devanagari", "Nirmala UI", "Kohinoor Devanagari")),
}
"""By the first word of a character's Unicode name."""
_LAST_RESORT = "Arial Unicode MS"
_CJK_PUNCTUATION = range(0x3000, 0x3040)


class _Face(NamedTuple):
    """A font file, and the script to shape with it."""

    path: str
    script: _Script


class Run(NamedTuple):
    """A part of a line, and the font that draws it."""

    text: str
    font: pygame.Font


def are_in(text: str) -> bool:
    """True if any of a text is in one of these scripts."""
    return not text.isascii() and any(map(_script_of, text))


def runs_of(line: str, usual: pygame.Font, bold: bool) -> list[Run]:
    """A line's parts from left to right. What is in no other script, or in no font at all, is in the `usual` font."""
    runs: list[Run] = []
    stretch_start = None  # Where in `runs` the right-to-left words that are being read began.
    between: list[Run] = []  # The spaces and signs since the last such word. They turn round only if another follows.
    for face, characters in groupby(line, lambda character: _face_for(character, bold)):
        text = "".join(characters)
        run = Run(text, _shaping_font(face, usual.point_size) if face else usual)
        if face and face.script.right_to_left:
            if stretch_start is None:
                stretch_start = len(runs)
            runs[stretch_start:stretch_start] = [run, *map(_turned_round, between)]
            between = []
        elif stretch_start is not None and not face and not any(map(str.isalpha, text)):
            between = [run]
        else:
            runs += [*between, run]
            between = []
            stretch_start = None
    return runs + between


def width(runs: list[Run]) -> int:
    """The width of a line's parts together."""
    return sum(run.font.size(run.text)[0] for run in runs)


def render(runs: list[Run], usual: pygame.Font, colour: Colour) -> pygame.Surface:
    """A picture of a line's parts, side by side on the baseline of the `usual` font."""
    picture = pygame.Surface((width(runs), usual.get_height() + usual.point_size // 2), pygame.SRCALPHA)
    x = 0
    for text, font in runs:
        if advance := font.size(text)[0]:
            picture.blit(font.render(text, True, colour), (x, usual.get_ascent() - font.get_ascent()))
            x += advance
    return picture


def _turned_round(run: Run) -> Run:
    """Spaces, signs and numbers in the opposite order. Each number's own figures keep theirs."""
    parts = ["".join(part) for _, part in groupby(run.text, str.isspace)]
    return Run("".join(reversed(parts)), run.font)


@lru_cache(maxsize=8192)
def _script_of(character: str) -> _Script | None:
    if ord(character) in _CJK_PUNCTUATION:
        return _HAN
    first_word = unicodedata.name(character, "").replace("-", " ").partition(" ")[0]
    return _SCRIPTS.get(first_word)


@lru_cache(maxsize=8192)
def _face_for(character: str, bold: bool) -> _Face | None:
    """The first of its script's fonts that the system has and that has a character."""
    script = _script_of(character)
    if script is None:
        return None
    for family in (*script.families, _LAST_RESORT):
        path = pygame.font.match_font(family, bold)
        if path and _has_glyph(path, character):
            return _Face(path, script)
    return None


def _has_glyph(path: str, character: str) -> bool:
    import pygame.freetype

    pygame.freetype.init()
    return pygame.freetype.Font(path, size=12).get_metrics(character)[0] is not None


@cache
def _shaping_font(face: _Face, size: int) -> pygame.Font:
    """A font that joins and orders its script's letters."""
    font = pygame.Font(face.path, size)
    font.set_script(face.script.tag)
    if face.script.right_to_left:
        font.set_direction(pygame.DIRECTION_RTL)
    return font
