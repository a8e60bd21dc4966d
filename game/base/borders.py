"""Traces the outline of a set of hexes."""

from collections.abc import Iterator, Set

from game.base.hexes import DIRECTIONS, Hex


def borders(region: Set[Hex]) -> Iterator[list[tuple[int, int, int]]]:
    """Each closed border of a region, as its edges in order: clockwise round the region, anticlockwise round its holes.

    An edge is (q, r, side): the side of the hex q, r that faces DIRECTIONS[side].
    """
    untraced = {
        (q, r, side) for side, (dq, dr) in enumerate(DIRECTIONS) for q, r in region if (q + dq, r + dr) not in region
    }
    for q, r, side in sorted(untraced):
        border = []
        while (q, r, side) in untraced:
            untraced.remove((q, r, side))
            border.append((q, r, side))
            # The border goes on round this hex, unless its next side faces another hex of the region.
            next_side = (side + 1) % 6
            dq, dr = DIRECTIONS[next_side]
            if (q + dq, r + dr) in region:
                q += dq
                r += dr
                side = (side - 1) % 6
            else:
                side = next_side
        if border:
            yield border
