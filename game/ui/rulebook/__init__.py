"""The rulebook inside the game: reading its Markdown, laying it out and showing it."""
