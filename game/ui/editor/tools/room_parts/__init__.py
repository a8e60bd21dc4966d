"""The things that the Rooms tool builds. Each is a small tool of its own, with a tile in that tool's panel."""
