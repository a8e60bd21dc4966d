"""Sets Markdown blocks in a column of a given width, in logical pixels."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from game.ui.menu.markdown import Block, Run
from game.ui.widgets import Box, Ui

BODY = 16
TABLE = 14
HEADINGS = {1: 30, 2: 24, 3: 18}
INDENT = 26
PADDING = 10


@dataclass(frozen=True)
class Piece:
    """A run, or the part of it that is on one line."""

    box: Box
    run: Run
    size: float


@dataclass(frozen=True)
class Passage:
    """A block in its place."""

    block: Block
    box: Box
    pieces: list[Piece]


def typeset(ui: Ui, blocks: list[Block], width: float) -> list[Passage]:
    """One passage for each block, from (0, 0) down."""
    passages = []
    top = 0.0
    for in_table, group in groupby(blocks, lambda block: block.kind in ("header", "row")):
        for passage in _table(ui, list(group), top, width) if in_table else _prose(ui, list(group), top, width):
            passages.append(passage)
        top = passages[-1].box.bottom + 14
    return passages


def _prose(ui: Ui, blocks: list[Block], top: float, width: float) -> Iterator[Passage]:
    for block in blocks:
        runs = block.cells[0]
        size = BODY
        left = float(INDENT * block.level)
        if block.kind == "heading":
            runs = [run._replace(bold=True) for run in runs]
            size = HEADINGS.get(block.level, BODY)
            left = 0
            top += size * 0.9 if top else 0
        elif block.kind != "paragraph":
            left += 16
        pieces = _flow(ui, runs, Box(left, top, width - left, 0), size)
        box = Box(0, top, width, _bottom(pieces, top + size) - top)
        if block.bullet:
            pieces.append(Piece(Box(left - INDENT + 4, top, INDENT, round(size * 1.5)), Run(block.bullet), size))
        yield Passage(block, box, pieces)
        top = box.bottom + (0 if block.kind == "code" else 6 if block.level else 12)


def _table(ui: Ui, rows: list[Block], top: float, width: float) -> Iterator[Passage]:
    starts = [index for index, row in enumerate(rows) if row.kind == "header"]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        widths = _column_widths(ui, rows[start:end], width)
        for row in rows[start:end]:
            pieces = []
            line = Box(0, top + 5, width, 0)
            for cell, room in zip(row.cells, widths, strict=True):
                runs = [run._replace(bold=run.bold or row.kind == "header") for run in cell]
                pieces += _flow(ui, runs, line.cut_left(room).inset(PADDING, 0), TABLE)
            box = Box(0, top, sum(widths), _bottom(pieces, top + 20) + 5 - top)
            yield Passage(row, box, pieces)
            top = box.bottom
        top += 14


def _column_widths(ui: Ui, rows: list[Block], width: float) -> list[float]:
    """Each column gets its longest word, and the rest is shared evenly, so that short columns do not wrap."""
    least = []
    most = []
    for column in zip(*(row.cells for row in rows), strict=True):
        texts = ["".join(run.text for run in cell) for cell in column]
        words = [word for text in texts for word in text.split()] or [""]
        least.append(max(ui.text_width(word, TABLE, bold=True) for word in words) + 2 * PADDING + 4)
        most.append(max(least[-1], max(ui.text_width(text, TABLE, bold=True) for text in texts) + 2 * PADDING + 8))
    widths = least.copy()
    spare = max(0, width - sum(least))
    order = sorted(range(len(least)), key=lambda column: most[column] - least[column])
    for served, index in enumerate(order):
        more = min(most[index] - least[index], spare / (len(order) - served))
        widths[index] = least[index] + more
        spare = spare - more
    return widths


def _flow(ui: Ui, runs: list[Run], box: Box, size: float) -> list[Piece]:
    """Breaks styled text into lines at its spaces."""
    pieces: list[Piece] = []
    x = box.x
    y = box.y
    step = round(size * 1.5)

    def place(run: Run, text: str) -> float:
        width = ui.text_width(text, size, run.bold)
        if text:
            pieces.append(Piece(Box(x, y, width + 1, step), run._replace(text=text), size))
        return width - 1 / ui.scale

    for run in runs:
        text = ""
        for word in re.findall(r"\S+ *| +", run.text):
            clings = not text and x > box.x and (word[0] == " " or not pieces[-1].run.text.endswith(" "))
            overflows = x + ui.text_width((text + word).rstrip(), size, run.bold) > box.right
            if overflows and (text or x > box.x) and not clings:
                place(run, text)
                x = box.x
                y = y + step
                text = ""
            text += word
        x += place(run, text)
    return pieces


def _bottom(pieces: list[Piece], least: float) -> float:
    return max((piece.box.bottom for piece in pieces), default=least)
