"""The rulebook's screen: its contents, a search, and the text."""

import re
from bisect import bisect_right
from collections import Counter

from game.base.folders import RULEBOOK_PAGES
from game.draw.palette import ACCENT, BACKDROP, CARD, MUTED, POWER, RAISED, TEXT, mix
from game.files.documents import as_id, read_bytes
from game.ui.rulebook.markdown import read_blocks, slug
from game.ui.rulebook.text_layout import PlacedBlock, PlacedRun, lay_out_blocks
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui

WIDEST_COLUMN = 860
TOP_MARGIN = 20
DEEPEST_LISTED_LEVEL = 3
ARROW_SCROLL = 48
CONTEXT_ABOVE_MATCH = 90
"""How much of the text above a search match is kept in view."""
READING_DEPTH = 100
"""The block that is this far below the top of the page counts as the one being read."""


class Rulebook(Screen):
    """The contents and a search box beside the text. Blocks are referred to by their index in `blocks`.

    A search matches the blocks that hold all of its words, and narrows the contents to their sections.
    """

    def __init__(self, source: str, topic: str = "") -> None:
        self.blocks = read_blocks(source)
        self.headings = [index for index, block in enumerate(self.blocks) if block.kind == "heading"]
        self.query = ""
        self.matches: list[int] = []
        self.target = self.heading_for(topic)
        """The block that was last jumped to. It is marked in the margin."""
        self._must_scroll_to_target = True
        self._placed_blocks: list[PlacedBlock] = []
        self._laid_out_for = (0.0, 0.0)
        self._being_read = self.target or 0

    @classmethod
    def shipped(cls, topic: str = "") -> "Rulebook":
        """The game's own rulebook, open at the heading whose slug is `topic`."""
        pages = [read_bytes(page).decode("utf-8") for page in RULEBOOK_PAGES]
        return cls("\n".join(pages), topic)

    def heading_for(self, topic: str) -> int | None:
        """The heading that a topic names, if there is one."""
        return next((index for index in self.headings if as_id(slug(self.blocks[index].text)) == as_id(topic)), None)

    def frame(self, ui: Ui) -> None:
        body, _, back = ui.page("Rulebook")
        if back:
            ui.window.close(self)
        side = body.cut_left(300)
        ui.fill(side)
        ui.rule(side, "right")
        side = side.inset(12)
        self._draw_search(ui, side)
        self._draw_contents(ui, side)
        self._draw_text(ui, body.inset(6, 0))

    def _jump_to(self, ui: Ui, index: int | None) -> None:
        self.target = index
        self._must_scroll_to_target = True
        ui.window.redraw()

    def _draw_search(self, ui: Ui, side: Box) -> None:
        """Draws the search box and the buttons that step through its matches, cut off the top of `side`."""
        query = ui.field(side.cut_top(36, 8), "Search", self.query, hint="Search the rules", key="ctrl+f", focus=True)
        if query != self.query:
            self._search_for(ui, query)
        if not query.strip():
            return
        row = side.cut_top(30, 8)
        refusal = "" if self.matches else "Nothing was found."
        step = 0
        if ui.button(row.cut_right(32, 4), "Next", key="enter", icon="down", tip="Next find.", disabled=refusal):
            step = 1
        if ui.button(row.cut_right(32), "Previous", key="shift+enter", icon="up", tip="Last find.", disabled=refusal):
            step = -1
        current = self.matches.index(self.target) if self.target in self.matches else -1
        ui.text(row.inset(4, 0), refusal or f"{max(0, current) + 1} of {len(self.matches)}", colour=MUTED)
        if step:
            self._jump_to(ui, self.matches[(current + step) % len(self.matches)])

    def _search_for(self, ui: Ui, query: str) -> None:
        """Finds the matches, and jumps to the first that is a heading or else to the first of all."""
        self.query = query
        words = query.casefold().split()
        texts = (block.text.casefold() for block in self.blocks)
        self.matches = [index for index, text in enumerate(texts) if words and all(word in text for word in words)]
        best_matches = [index for index in self.matches if index in self.headings] or self.matches
        self._jump_to(ui, best_matches[0] if best_matches else None)

    def _draw_contents(self, ui: Ui, box: Box) -> None:
        """Lists the headings or, during a search, those with matches under them and how many."""
        match_counts = Counter(self._heading_above(index) for index in self.matches)
        if self.query.strip():
            listed = [index for index in self.headings if index in match_counts]
        else:
            listed = [index for index in self.headings if self.blocks[index].level <= DEEPEST_LISTED_LEVEL]
        current_line = max((line for line, index in enumerate(listed) if index <= self._being_read), default=None)
        for line, row in ui.rows(box, "contents", len(listed), 28, 1, show=current_line):
            heading = listed[line]
            block = self.blocks[heading]
            if ui.card(row, block.text, line == current_line, quiet=True):
                matches_under = (index for index in self.matches if self._heading_above(index) == heading)
                self._jump_to(ui, next(matches_under, heading))
            row = row.inset(10, 0)
            if match_counts:
                ui.text(row.cut_right(24), str(match_counts[heading]), 12, POWER, align="right")
            is_subheading = block.level > 2
            if is_subheading:
                row.cut_left(14)
            colour = MUTED if is_subheading and line != current_line else TEXT
            ui.text(row, block.text, colour=colour, bold=not is_subheading)

    def _heading_above(self, index: int) -> int:
        """The heading of the section that a block is in."""
        return max((heading for heading in self.headings if heading <= index), default=0)

    def _draw_text(self, ui: Ui, box: Box) -> None:
        """Draws the blocks that are in view. If the width or the scale has changed, lays them out again first."""
        width = min(WIDEST_COLUMN, box.w - 72)
        scroll = ui.scroll_of("text")
        if self._laid_out_for != (width, ui.scale):
            self._placed_blocks = lay_out_blocks(ui, self.blocks, width)
            self._laid_out_for = (width, ui.scale)
            if scroll.offset:
                self.target = self._being_read
            self._must_scroll_to_target = True
        if self._must_scroll_to_target and self.target is not None:
            context = 0 if self.target in self.headings else CONTEXT_ABOVE_MATCH
            scroll.offset = max(0, self._placed_blocks[self.target].box.y - context)
        self._must_scroll_to_target = False
        scroll.offset += ARROW_SCROLL * ui.arrow_step()
        being_read = self._block_being_read(scroll.offset)
        if being_read != self._being_read:
            self._being_read = being_read
            ui.window.redraw()
        with ui.scroll(box, "text") as column:
            left = box.x + (box.w - width) / 2
            top = column.y + TOP_MARGIN
            for index, placed in enumerate(self._placed_blocks):
                if box.y - placed.box.h - 20 < top + placed.box.y < box.bottom + 20:
                    self._draw_block(ui, placed, left, top, index)
            room_to_scroll_past_end = box.h - 120
            column.cut_top(self._placed_blocks[-1].box.bottom + room_to_scroll_past_end)

    def _block_being_read(self, offset: float) -> int:
        """The target, if it is near the top of the page; or else the block at `READING_DEPTH`."""
        if self.target is not None and 0 <= self._placed_blocks[self.target].box.y - offset + 1 < READING_DEPTH:
            return self.target
        first_below = bisect_right(self._placed_blocks, offset + READING_DEPTH, key=lambda placed: placed.box.y)
        return max(0, first_below - 1)

    def _draw_block(self, ui: Ui, placed: PlacedBlock, left: float, top: float, index: int) -> None:
        """Draws block number `index`, where (`left`, `top`) is the corner of the whole text."""
        box = placed.box.moved(left, top)
        kind = placed.block.kind
        if kind in ("header", "code"):
            ui.fill(box, RAISED if kind == "header" else CARD)
        elif kind == "row" or (kind == "heading" and placed.block.level == 2):
            ui.rule(box, "bottom")
        elif kind == "quote":
            ui.plate(Box(box.x, box.y, 3, box.h), MUTED, radius=1)
        is_match = index in self.matches
        if index == self.target:
            ui.plate(Box(box.x - 16, box.y + 2, 4, box.h - 4), POWER if is_match else ACCENT, radius=2)
        for placed_run in placed.placed_runs:
            self._draw_run(ui, placed_run, placed_run.box.moved(left, top), is_match)

    def _draw_run(self, ui: Ui, placed_run: PlacedRun, box: Box, is_match: bool) -> None:
        """Draws text in its style, and follows its link if that is clicked."""
        run = placed_run.run
        if run.code:
            ui.plate(box.inset(-1, 2), RAISED, radius=4)
        if is_match:
            self._highlight_search_words(ui, placed_run, box)
        colour = TEXT if run.bold else mix(TEXT, MUTED, 0.25)
        if run.link:
            colour = ACCENT
            ui.rule(box.inset(1, 3), "bottom", ACCENT)
            if ui.area(box, run.text, tip="Go to this rule."):
                self._jump_to(ui, self.heading_for(run.link))
        ui.text(box, run.text, placed_run.size, colour, run.bold)

    def _highlight_search_words(self, ui: Ui, placed_run: PlacedRun, box: Box) -> None:
        run = placed_run.run
        any_search_word = "|".join(re.escape(word) for word in self.query.split())
        for found in re.finditer(any_search_word, run.text, re.IGNORECASE):
            start = ui.text_width(run.text[: found.start()], placed_run.size, run.bold)
            end = ui.text_width(run.text[: found.end()], placed_run.size, run.bold)
            ui.plate(Box(box.x + start - 2, box.y + 2, end - start + 2, box.h - 4), mix(BACKDROP, POWER, 0.4), radius=3)
