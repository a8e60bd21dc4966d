"""The nouns of the game: board, definitions, scenarios, orders, events and views."""
