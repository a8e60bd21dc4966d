"""The notes that release 1 kept for a tour, a tutorial and a GM's table open as the same state."""

import json
from pathlib import Path

import pytest

from game.base.folders import user_folder
from game.files.saves.storage import autosave_path, list_saves, read_save, write_save
from game.model.seating import TableState, TutorialProgress
from game.tutorial.lessons import LESSONS

OLD_SAVE = Path(__file__).parents[1] / "version_1" / "save.json"


@pytest.fixture(params=["as it is", "saved again"])
def opened(request):
    """The seating and the summary of a format-1 save with some notes."""

    def open_with(**notes):
        document = json.loads(OLD_SAVE.read_text(encoding="utf-8"))
        document["seating"]["notes"] = document["about"]["notes"] = notes
        path = autosave_path()
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(document))
        if request.param == "saved again":
            write_save(path, read_save(path))
        (summary,) = list_saves()
        return read_save(path).seating, (summary.tour, summary.table)

    return open_with


def test_a_tours_mission(opened):
    seating, kind = opened(tour="ada.tour", mission="tour-7-2")
    assert (seating.tour_mission, seating.tutorial, seating.table, kind) == ("tour-7-2", None, None, (True, False))


def test_a_tutorial(opened):
    seating, kind = opened(lesson="3", since="12")
    assert (seating.tutorial, kind) == (TutorialProgress(3, 12), (False, False))


def test_a_table_that_was_once_a_tours_mission(opened):
    source = user_folder("maps") / "cave.tmx"
    source.parent.mkdir(parents=True)
    source.touch()
    notes = {"screen": "gm", "asks": "dice", "shown": "red", "by_hand": "1 12", "source": str(source), "copy": ""}
    seating, kind = opened(mission="tour-7-2", **notes)
    assert seating.table == TableState("dice", "red", {1, 12}, str(source), "")
    assert (seating.tour_mission, kind) == ("", (False, True))


def test_a_tutorial_that_was_saved_in_the_final_test_opens_in_it(opened):
    seating, _ = opened(lesson="8", since="12")
    assert LESSONS[seating.tutorial.lesson].title == "The final test"
