"""The edges round a set of hexes."""

from collections.abc import Iterator, Set

from game.base.hexes import DIRECTIONS, Hex


def borders(region: Set[Hex]) -> Iterator[list[tuple[int, int, int]]]:
    """Each closed border as its edges (q, r, side): clockwise round the region, anticlockwise round its holes."""
    edges = {
        (q, r, side) for side, (dq, dr) in enumerate(DIRECTIONS) for q, r in region if (q + dq, r + dr) not in region
    }
    for q, r, side in sorted(edges):
        walked = []
        while (q, r, side) in edges:
            edges.remove((q, r, side))
            walked.append((q, r, side))
            dq, dr = DIRECTIONS[(side + 1) % 6]
            q, r, side = (q + dq, r + dr, (side - 1) % 6) if (q + dq, r + dr) in region else (q, r, (side + 1) % 6)
        if walked:
            yield walked
