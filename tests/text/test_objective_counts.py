"""The counts of objectives."""

from components.battlefield import ObjectiveProgress
from game.model.scenario import Objective
from game.text.objectives import score_text


def test_a_count_stops_at_what_is_needed():
    escort = Objective("commandos", "escort", text="Lead them out")
    assert score_text(escort, ObjectiveProgress(3, 2, "met")) == "2/2"
    assert score_text(escort, ObjectiveProgress(1, 2, "open")) == "1/2"
