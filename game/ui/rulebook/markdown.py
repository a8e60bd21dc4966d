"""Reads Markdown into the blocks that the rulebook shows."""

import re
from collections.abc import Iterator
from dataclasses import field
from itertools import groupby
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from game.base.folders import RULEBOOK_PAGES
from game.base.quick_dataclass import dataclass


class Run(NamedTuple):
    """Text in one style. `link` is the topic that it leads to."""

    text: str
    bold: bool = False
    code: bool = False
    link: str = ""


@dataclass
class Block:
    """A heading, a paragraph or one row of a table. `level` is a heading's rank or a list's depth."""

    kind: Literal["heading", "paragraph", "quote", "code", "header", "row"]
    cells: list[list[Run]] = field(default_factory=list)
    level: int = 0
    bullet: str = ""

    @property
    def text(self) -> str:
        """The block's words, without their styles."""
        return " ".join("".join(run.text for run in cell) for cell in self.cells)


def slug(heading: str) -> str:
    """A heading's topic, as links to it are written: "Stray shots" is stray-shots."""
    return re.sub(r"[^\w -]", "", heading.strip().casefold()).replace(" ", "-")


def read_blocks(source: str) -> list[Block]:
    """The blocks of a document, in order. Pictures and HTML are left out."""
    blocks: list[Block] = []
    depth = 0
    bullet = ""
    in_quote = False
    for token in MarkdownIt("commonmark").enable("table").parse(source):
        match token.type:
            case "heading_open":
                blocks.append(Block("heading", level=int(token.tag[1])))
            case "paragraph_open":
                blocks.append(Block("quote" if in_quote else "paragraph", level=depth, bullet=bullet))
                bullet = ""
            case "list_item_open":
                depth += 1
                bullet = f"{token.info}." if token.info else "•"
            case "list_item_close":
                depth -= 1
                bullet = ""
            case "blockquote_open" | "blockquote_close":
                in_quote = token.nesting > 0
            case "tr_open":
                blocks.append(Block("row"))
            case "th_open":
                blocks[-1].kind = "header"
            case "fence" | "code_block":
                blocks += [Block("code", [[Run(line)]], depth) for line in token.content.splitlines()]
            case "inline":
                blocks[-1].cells.append(_join_same_style(_runs_in(token)))
    return blocks


def _join_same_style(runs: Iterator[Run]) -> list[Run]:
    """Joins neighbouring runs that have the same style."""
    groups = groupby(runs, lambda run: run._replace(text=""))
    return [style._replace(text="".join(run.text for run in group)) for style, group in groups]


def _runs_in(inline: Token) -> Iterator[Run]:
    """The styled text of one inline token. Only links to headings of the rulebook are kept."""
    bold_depth = 0
    link = ""
    for token in inline.children or ():
        if token.tag == "strong":
            bold_depth += token.nesting
        elif token.tag == "a":
            link = _topic_of(str(token.attrGet("href") or ""))
        elif token.type in ("text", "code_inline", "softbreak", "hardbreak"):
            text = " " if token.type.endswith("break") else token.content
            yield Run(text, bold_depth > 0, token.type == "code_inline", link)


def _topic_of(address: str) -> str:
    """The topic that a link's address names, or nothing if the address is outside the rulebook."""
    page, _, topic = address.partition("#")
    is_in_rulebook = not page or page in [each.name for each in RULEBOOK_PAGES]
    return topic if is_in_rulebook else ""
