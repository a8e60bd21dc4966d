"""Fixed orders give the recorded battle, line for line."""

import pytest

from tests.golden.transcript import TRANSCRIPTS, played_again


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_the_orders_give_the_recorded_battle(path):
    recorded = path.read_text(encoding="utf-8")
    assert played_again(recorded).splitlines() == recorded.splitlines()
