"""The console for tables and progress bars."""

from typing import Any

import rich.console
from rich.text import Text

from game.base.control_characters import with_controls_escaped
from game.cli.escaped_output import EscapingStream


class Console(rich.console.Console):
    """Its own colours and cursor moves reach the terminal, and the control characters in its text do not."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        if isinstance(self.file, EscapingStream):
            self.file = self.file.raw

    def render_str(self, text: str, **options: Any) -> Text:
        return super().render_str(with_controls_escaped(text), **options)
