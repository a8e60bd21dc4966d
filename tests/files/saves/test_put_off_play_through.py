"""A format-1 save that would be slow to play through is played through only for a rewind."""

from game.battle import reconstruction
from game.battle.battle import Battle
from game.files.saves.storage import read_save
from tests.support.saves import OLD_SAVES, old_save


def test_a_rewind_reaches_the_same_moment_whether_or_not_the_play_through_was_put_off(tmp_path, monkeypatch):
    compared = 0
    for name in OLD_SAVES:
        path = old_save(name, tmp_path)
        monkeypatch.setattr(reconstruction, "MOST_PLAYED_ON_OPENING", 10**9)
        at_once = Battle.resume(read_save(path))
        if not all(change.exact for change in at_once.history.changes):
            continue  # Today's rules play this one differently.
        monkeypatch.setattr(reconstruction, "MOST_PLAYED_ON_OPENING", 0)
        put_off = Battle.resume(read_save(path))
        moment = put_off.history.moment_before_report(len(put_off.reports) // 2)
        assert not put_off.history.is_exact_at(moment)
        if not put_off.outcome:
            put_off.advance()
        assert put_off.truncated(moment).history == at_once.truncated(moment).history
        compared += 1
    assert compared
