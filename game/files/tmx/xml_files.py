"""Reads Tiled's files into XML elements, refusing those that are damaged or unsafe, and turns XML back into bytes."""

import re
import xml.etree.ElementTree as ET
from pathlib import Path
from xml.parsers import expat

from game.base.faults import BadInputError, Fault

RESAVE = "Open it in Tiled and save it again."
LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
_JSON_SUFFIXES = {"map": ".tmj", "tileset": ".tsj", "template": ".tj"}
_DEEPEST_NESTING = 100
_NOT_ALLOWED_IN_XML = "[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]"


def parse_xml(content: bytes, path: Path, tag: str) -> ET.Element:
    """The root element of the XML in `content`, with its comments. It must be a `tag`. Errors name `path`."""

    def refusal(place: str, problem: str, fix: str) -> BadInputError:
        return BadInputError(Fault(str(path), place, problem, fix))

    def refuse_entity(*_: object) -> None:
        raise refusal(f"line {parser.CurrentLineNumber}", "defines an XML entity, which is not allowed", RESAVE)

    if not content.strip():
        raise refusal("", "is empty", "Save it again from Tiled.")
    if content.lstrip().startswith(b"{"):
        raise refusal("", "is JSON, not TMX", f"End its name with {_JSON_SUFFIXES[tag]}.")
    builder = ET.TreeBuilder(insert_comments=True)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.EntityDeclHandler = refuse_entity
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.CommentHandler = builder.comment
    try:
        parser.Parse(content, True)
    except expat.ExpatError as error:
        place = f"line {error.lineno}, column {error.offset + 1}"
        fix = "Mend the text there, save it as UTF-8, or save it again from Tiled."
        raise refusal(place, f"is not valid XML ({expat.ErrorString(error.code)})", fix) from error
    except (LookupError, ValueError) as error:
        raise refusal("line 1", f"is in an encoding that cannot be read ({error})", "Save it as UTF-8.") from error
    root = builder.close()
    if root.tag != tag:
        raise refusal("", f"holds a <{root.tag}>, not a Tiled {tag}", f"Name a {tag} file.")
    check_nesting(root, path)
    return root


def check_nesting(root: ET.Element, path: Path) -> None:
    """Raises a fault if the elements of the file at `path` nest too deeply to be read."""
    level = [root]
    for _ in range(_DEEPEST_NESTING):
        level = [child for node in level for child in node]
    if level:
        problem = f"nests deeper than the limit of {_DEEPEST_NESTING} levels"
        raise BadInputError(Fault(str(path), "", problem, "Use fewer groups within groups."))


def xml_text(value: object) -> str:
    """A value as text, without the characters that XML cannot hold."""
    return re.sub(_NOT_ALLOWED_IN_XML, "", str(value))


def to_bytes(root: ET.Element) -> bytes:
    """The content of an XML file with this root."""
    text = xml_text(ET.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()
