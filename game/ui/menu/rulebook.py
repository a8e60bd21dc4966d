"""The rulebook inside the game: its contents, a search, and the text."""

import re
from bisect import bisect_right
from collections import Counter

from game.base.folders import RULEBOOK
from game.draw.palette import ACCENT, BACKDROP, CARD, MUTED, POWER, RAISED, TEXT, mix
from game.files.documents import as_id, read_bytes
from game.ui.menu.markdown import read_blocks, slug
from game.ui.menu.typesetting import Passage, Piece, typeset
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui

COLUMN = 860
MARGIN = 20


class Rulebook(Screen):
    """A search finds the blocks that hold all of its words, and narrows the contents to their sections."""

    def __init__(self, source: str, topic: str = "") -> None:
        self.blocks = read_blocks(source)
        self.headings = [index for index, block in enumerate(self.blocks) if block.kind == "heading"]
        self.query = ""
        self.found = list[int]()
        self.target = self.heading_for(topic)
        self._jumping = True
        self._passages: list[Passage] = []
        self._set_for = (0.0, 0.0)
        self._reading = self.target or 0

    def heading_for(self, topic: str) -> int | None:
        """The number of the block that a topic names."""
        return next((n for n in self.headings if as_id(slug(self.blocks[n].text)) == as_id(topic)), None)

    @classmethod
    def shipped(cls, topic: str = "") -> "Rulebook":
        """The game's own rulebook, open at the heading whose slug is `topic`."""
        return cls(read_bytes(RULEBOOK).decode("utf-8"), topic)

    def frame(self, ui: Ui) -> None:
        body, _, back = ui.page("Rulebook")
        if back:
            ui.window.close(self)
        side = body.cut_left(300)
        ui.fill(side)
        ui.rule(side, "right")
        side = side.inset(12)
        self._search(ui, side)
        self._contents(ui, side)
        self._text(ui, body.inset(6, 0))

    def _go(self, ui: Ui, index: int | None) -> None:
        self.target = index
        self._jumping = True
        ui.window.redraw()

    def _search(self, ui: Ui, side: Box) -> None:
        query = ui.field(side.cut_top(36, 8), "Search", self.query, hint="Search the rules", key="ctrl+f", focus=True)
        if query != self.query:
            self.query = query
            words = query.casefold().split()
            texts = (block.text.casefold() for block in self.blocks)
            self.found = [index for index, text in enumerate(texts) if words and all(word in text for word in words)]
            self._go(ui, next((n for n in self.found if n in self.headings), self.found[0] if self.found else None))
        if not query.strip():
            return
        row = side.cut_top(30, 8)
        none = "" if self.found else "Nothing was found."
        onward = ui.button(row.cut_right(32, 4), "Next", key="enter", icon="down", tip="Next find.", disabled=none)
        back = ui.button(row.cut_right(32), "Previous", key="shift+enter", icon="up", tip="Last find.", disabled=none)
        at = self.found.index(self.target) if self.target in self.found else -1
        ui.text(row.inset(4, 0), none or f"{max(0, at) + 1} of {len(self.found)}", colour=MUTED)
        if onward or back:
            self._go(ui, self.found[(at + onward - back) % len(self.found)])

    def _contents(self, ui: Ui, box: Box) -> None:
        finds = Counter(map(self._section_of, self.found))
        listed = [n for n in self.headings if (n in finds if self.query.strip() else self.blocks[n].level <= 3)]
        current = max((place for place, n in enumerate(listed) if n <= self._reading), default=None)
        for place, row in ui.rows(box, "contents", len(listed), 28, 1, show=current):
            heading = listed[place]
            block = self.blocks[listed[place]]
            if ui.card(row, block.text, place == current, quiet=True):
                self._go(ui, next((n for n in self.found if self._section_of(n) == heading), heading))
            row = row.inset(10, 0)
            if finds:
                ui.text(row.cut_right(24), str(finds[heading]), 12, POWER, align="right")
            row.cut_left(14 * (block.level > 2))
            ui.text(
                row, block.text, colour=TEXT if block.level < 3 or place == current else MUTED, bold=block.level < 3
            )

    def _section_of(self, index: int) -> int:
        return max((heading for heading in self.headings if heading <= index), default=0)

    def _text(self, ui: Ui, box: Box) -> None:
        width = min(COLUMN, box.w - 72)
        scroll = ui.scroll_of("text")
        if self._set_for != (width, ui.scale):
            self._passages = typeset(ui, self.blocks, width)
            self._set_for = (width, ui.scale)
            self.target = self._reading if scroll.offset else self.target
            self._jumping = True
        if self._jumping and self.target is not None:
            context = 0 if self.target in self.headings else 90
            scroll.offset = max(0, self._passages[self.target].box.y - context)
        self._jumping = False
        scroll.offset += 48 * (ui.pressed("down", repeats=True) - ui.pressed("up", repeats=True))
        first = max(0, bisect_right(self._passages, scroll.offset + 100, key=lambda passage: passage.box.y) - 1)
        aimed = self.target is not None and 0 <= self._passages[self.target].box.y - scroll.offset + 1 < 100
        reading = self.target if aimed and self.target is not None else first
        if reading != self._reading:
            self._reading = reading
            ui.window.redraw()
        with ui.scroll(box, "text") as column:
            left = box.x + (box.w - width) / 2
            top = column.y + MARGIN
            for index, passage in enumerate(self._passages):
                if box.y - passage.box.h - 20 < top + passage.box.y < box.bottom + 20:
                    self._passage(ui, passage, left, top, index)
            column.cut_top(self._passages[-1].box.bottom + box.h - 120)

    def _passage(self, ui: Ui, passage: Passage, left: float, top: float, index: int) -> None:
        box = passage.box.moved(left, top)
        kind = passage.block.kind
        if kind in ("header", "code"):
            ui.fill(box, RAISED if kind == "header" else CARD)
        elif kind == "row" or (kind == "heading" and passage.block.level == 2):
            ui.rule(box, "bottom")
        elif kind == "quote":
            ui.plate(Box(box.x, box.y, 3, box.h), MUTED, radius=1)
        if index == self.target:
            ui.plate(Box(box.x - 16, box.y + 2, 4, box.h - 4), POWER if index in self.found else ACCENT, radius=2)
        for piece in passage.pieces:
            self._piece(ui, piece, piece.box.moved(left, top), index in self.found)

    def _piece(self, ui: Ui, piece: Piece, box: Box, found: bool) -> None:
        run = piece.run
        size = piece.size
        if run.code:
            ui.plate(box.inset(-1, 2), RAISED, radius=4)
        for word in re.finditer("|".join(map(re.escape, self.query.split())), run.text, re.I) if found else ():
            start, end = (ui.text_width(run.text[:at], size, run.bold) for at in word.span())
            ui.plate(Box(box.x + start - 2, box.y + 2, end - start + 2, box.h - 4), mix(BACKDROP, POWER, 0.4), radius=3)
        if run.link:
            ui.rule(box.inset(1, 3), "bottom", ACCENT)
            if ui.area(box, run.text, tip="Go to this rule."):
                self._go(ui, self.heading_for(run.link))
        ui.text(box, run.text, size, ACCENT if run.link else TEXT if run.bold else mix(TEXT, MUTED, 0.25), run.bold)
