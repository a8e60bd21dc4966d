"""The Barracks, where commandos are built and kept, and the base between a tour's missions."""
