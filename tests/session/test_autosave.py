"""Autosaves are written in the background, in order, and their failures are noticed."""

import threading

from game.files.saves.storage import autosave_path, read_save, write_save
from game.session.autosave import Autosave, wait_for_autosaves
from game.session.local_session import LocalSession, Stage
from game.session.match import Match
from tests.support.skirmish import put, scenario_of


def begun():
    return Match.begin(scenario_of(put("cc", 2), put("trooper", 30), mode="solo"), 1, {"commandos": "human"})


def test_play_goes_on_while_a_save_is_written_and_the_newest_is_kept(monkeypatch):
    may_write, written = threading.Event(), []

    def slow_write(path, record):
        assert may_write.wait(30)
        written.append(record)
        write_save(path, record)

    monkeypatch.setattr("game.session.autosave.write_save", slow_write)
    session = LocalSession(match := begun(), "slot")
    session.move_on()
    for _ in range(3):
        assert session.stage is Stage.ORDERING and session.hand_in([]) is None
        match.run()
        session.finish_watching()
    assert not written
    may_write.set()
    session.close()
    assert len(written) <= 2
    assert Match.resume(read_save(autosave_path("slot"))).battle.clock == match.battle.clock


def test_a_run_of_failures_is_news_once_and_ends_with_a_save_that_works():
    autosave, record, news = Autosave("slot"), begun().record(), []
    autosave.path.mkdir(parents=True)
    for _ in range(2):
        autosave.save_soon(record)
        wait_for_autosaves()
        news.append(autosave.poll())
    assert news == [True, False] and "cannot be written" in autosave.fault
    autosave.path.rmdir()
    assert autosave.save_now(record) and not autosave.fault


def test_giving_up_also_forgets_a_save_that_is_still_being_written():
    autosave = Autosave("slot")
    autosave.path.mkdir(parents=True)
    autosave.save_soon(begun().record())
    autosave.give_up()
    wait_for_autosaves()
    assert autosave.finish() and not autosave.fault
