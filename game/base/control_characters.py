"""Keeps the control characters in a user's text from acting on a terminal."""

_CODES = (*range(0x20), *range(0x7F, 0xA0))
_ESCAPES = {code: f"\\x{code:02x}" for code in _CODES if chr(code) not in "\t\n"}


def with_controls_escaped(text: str) -> str:
    """Text with each control character, but for tabs and new lines, spelled out as its code."""
    return text.translate(_ESCAPES)
