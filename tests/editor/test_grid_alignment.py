import random

import pytest

from game.editor.grid_alignment import GridAlignment


@pytest.mark.parametrize("seed", range(12))
def test_a_grid_that_covers_a_picture_keeps_a_hex_on_the_pivot(seed):
    dice = random.Random(seed)
    moved = GridAlignment.first_guess((900, 700)).moved_by(dice.uniform(0, 800), dice.uniform(0, 600))
    covering = moved.with_hex_size(dice.uniform(20, 90), dice.uniform(0.8, 1.2)).covering_picture(bool(seed % 2))
    assert covering.with_pivot_at(moved.pivot).pivot == pytest.approx(moved.pivot)
    centres = [covering.pixel_of(covering.grid.centre(at)) for at in covering.grid]
    for axis, length in enumerate((900, 700)):
        along = [centre[axis] for centre in centres]
        size = covering.hex_size * covering.stretch**axis
        assert 0 <= min(along) < 1.2 * size
        assert length - 1.2 * size < max(along) <= length
    assert GridAlignment.from_picture_box((900, 700), covering.grid, covering.picture_box).origin == pytest.approx(
        covering.origin
    )
