"""Building a map and its scenario: the draft, its brushes, its history and its files."""
