"""Lays Markdown blocks out in a column of a given width, in logical pixels."""

import re
from collections.abc import Iterator
from itertools import groupby

from game.base.quick_dataclass import dataclass
from game.ui.rulebook.markdown import Block, Run
from game.ui.widgets import Box, Ui

BODY_SIZE = 16
TABLE_SIZE = 14
HEADING_SIZES = {1: 30, 2: 24, 3: 18}
LINE_SPACING = 1.5
INDENT = 26
TABLE_GAP = 14
CELL_PADDING = 10


@dataclass(frozen=True)
class PlacedRun:
    """A run, or the part of it that is on one line, with its place and its text size."""

    box: Box
    run: Run
    size: float


@dataclass(frozen=True)
class PlacedBlock:
    """A block with its place, and the places of its runs."""

    block: Block
    box: Box
    placed_runs: list[PlacedRun]


def lay_out_blocks(ui: Ui, blocks: list[Block], width: float) -> list[PlacedBlock]:
    """Places each block, from (0, 0) down."""
    placed_blocks: list[PlacedBlock] = []
    top = 0.0
    for in_table, group in groupby(blocks, lambda block: block.kind in ("header", "row")):
        lay_out = _lay_out_tables if in_table else _lay_out_prose
        placed_blocks.extend(lay_out(ui, list(group), top, width))
        top = placed_blocks[-1].box.bottom + TABLE_GAP
    return placed_blocks


def _lay_out_prose(ui: Ui, blocks: list[Block], top: float, width: float) -> Iterator[PlacedBlock]:
    """Places headings, paragraphs, list items, quotes and code, from `top` down."""
    for block in blocks:
        runs = block.cells[0]
        size = BODY_SIZE
        left = float(INDENT * block.level)
        if block.kind == "heading":
            runs = [run._replace(bold=True) for run in runs]
            size = HEADING_SIZES.get(block.level, BODY_SIZE)
            left = 0
            if top:
                top += size * 0.9
        elif block.kind != "paragraph":
            left += 16
        placed_runs = _wrap_runs(ui, runs, Box(left, top, width - left, 0), size)
        box = Box(0, top, width, _bottom(placed_runs, top + size) - top)
        if block.bullet:
            bullet_box = Box(left - INDENT + 4, top, INDENT, round(size * LINE_SPACING))
            placed_runs.append(PlacedRun(bullet_box, Run(block.bullet), size))
        yield PlacedBlock(block, box, placed_runs)
        top = box.bottom + _gap_after(block)


def _gap_after(block: Block) -> float:
    """The space under a block: none between lines of code, and less after a heading or a list item."""
    if block.kind == "code":
        return 0
    return 6 if block.level else 12


def _lay_out_tables(ui: Ui, rows: list[Block], top: float, width: float) -> Iterator[PlacedBlock]:
    """Places table rows, from `top` down. Each header row starts a new table."""
    starts = [index for index, row in enumerate(rows) if row.kind == "header"]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        widths = _column_widths(ui, rows[start:end], width)
        for row in rows[start:end]:
            placed_runs = []
            line = Box(0, top + 5, width, 0)
            for cell, room in zip(row.cells, widths, strict=True):
                runs = [run._replace(bold=run.bold or row.kind == "header") for run in cell]
                placed_runs += _wrap_runs(ui, runs, line.cut_left(room).inset(CELL_PADDING, 0), TABLE_SIZE)
            box = Box(0, top, sum(widths), _bottom(placed_runs, top + 20) + 5 - top)
            yield PlacedBlock(row, box, placed_runs)
            top = box.bottom
        top += TABLE_GAP


def _column_widths(ui: Ui, rows: list[Block], width: float) -> list[float]:
    """Gives each column room for its longest word, and shares the rest evenly, so that short columns do not wrap."""
    least = []
    extra_wanted = []
    for column in zip(*(row.cells for row in rows), strict=True):
        texts = ["".join(run.text for run in cell) for cell in column]
        words = [word for text in texts for word in text.split()] or [""]
        for_longest_word = max(ui.text_width(word, TABLE_SIZE, bold=True) for word in words) + 2 * CELL_PADDING + 4
        for_longest_cell = max(ui.text_width(text, TABLE_SIZE, bold=True) for text in texts) + 2 * CELL_PADDING + 8
        least.append(for_longest_word)
        extra_wanted.append(max(0, for_longest_cell - for_longest_word))
    widths = least.copy()
    spare = max(0, width - sum(least))
    least_wanting_first = sorted(range(len(least)), key=lambda index: extra_wanted[index])
    for columns_done, index in enumerate(least_wanting_first):
        extra = min(extra_wanted[index], spare / (len(least) - columns_done))
        widths[index] += extra
        spare -= extra
    return widths


def _wrap_runs(ui: Ui, runs: list[Run], box: Box, size: float) -> list[PlacedRun]:
    """Breaks styled text into lines at its spaces."""
    placed_runs: list[PlacedRun] = []
    x = box.x
    y = box.y
    line_height = round(size * LINE_SPACING)

    def place(run: Run, text: str) -> float:
        """Places `text` at (x, y) in the style of `run`, and returns its width."""
        width = ui.text_width(text, size, run.bold)
        if text:
            placed_runs.append(PlacedRun(Box(x, y, width + 1, line_height), run._replace(text=text), size))
        return width - 1 / ui.scale

    for run in runs:
        text = ""
        for word in re.findall(r"\S+ *| +", run.text):
            follows_another_run = not text and x > box.x
            must_stay_on_line = follows_another_run and (word[0] == " " or not placed_runs[-1].run.text.endswith(" "))
            line_is_empty = not text and not follows_another_run
            overflows = x + ui.text_width((text + word).rstrip(), size, run.bold) > box.right
            if overflows and not line_is_empty and not must_stay_on_line:
                place(run, text)
                x = box.x
                y += line_height
                text = ""
            text += word
        x += place(run, text)
    return placed_runs


def _bottom(placed_runs: list[PlacedRun], if_empty: float) -> float:
    """The bottom of the lowest run."""
    return max((placed_run.box.bottom for placed_run in placed_runs), default=if_empty)
