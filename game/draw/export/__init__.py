"""Maps to take away: PNG pictures, presets for other tabletops, and PDFs to print."""
