"""Reads Markdown into the blocks that the rulebook sets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from markdown_it.token import Token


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
        """Its words without their styles."""
        return " ".join("".join(run.text for run in cell) for cell in self.cells)


def slug(heading: str) -> str:
    """A heading's topic, as links to it are written: "Stray shots" is stray-shots."""
    return re.sub(r"[^\w -]", "", heading.strip().casefold()).replace(" ", "-")


def read_blocks(source: str) -> list[Block]:
    """The blocks of a document, in order. Pictures and HTML are left out."""
    from markdown_it import MarkdownIt  # Here, since every battle links to the rulebook and few open it.

    blocks: list[Block] = []
    depth = 0
    bullet = ""
    quoted = False
    for token in MarkdownIt("commonmark").enable("table").parse(source):
        match token.type:
            case "heading_open":
                blocks.append(Block("heading", level=int(token.tag[1])))
            case "paragraph_open":
                blocks.append(Block("quote" if quoted else "paragraph", level=depth, bullet=bullet))
                bullet = ""
            case "list_item_open" | "list_item_close":
                depth = depth + token.nesting
                bullet = f"{token.info}." if token.info else "•" * (token.nesting > 0)
            case "blockquote_open" | "blockquote_close":
                quoted = token.nesting > 0
            case "tr_open":
                blocks.append(Block("row"))
            case "th_open":
                blocks[-1].kind = "header"
            case "fence" | "code_block":
                blocks += [Block("code", [[Run(line)]], depth) for line in token.content.splitlines()]
            case "inline":
                styles = groupby(_runs(token), lambda run: run[1:])
                blocks[-1].cells.append([Run("".join(run.text for run in runs), *style) for style, runs in styles])
    return blocks


def _runs(inline: "Token") -> Iterator[Run]:
    bold = 0
    link = ""
    for token in inline.children or ():
        if token.tag == "strong":
            bold += token.nesting
        elif token.tag == "a":
            target = str(token.attrGet("href") or "")
            link = target[1:] if target.startswith("#") else ""
        elif token.type in ("text", "code_inline", "softbreak", "hardbreak"):
            text = " " if token.type.endswith("break") else token.content
            yield Run(text, bold > 0, token.type == "code_inline", link)
