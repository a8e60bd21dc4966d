from game.base.folders import user_folder
from game.files.scenarios import load_scenario
from game.session.match import Match
from tests.support.editor import Editing


def test_from_an_idea_to_a_battle_that_saves_and_plays():
    gm = Editing()
    gm.press("g")
    gm.click("Forest")
    gm.press("enter", "u")
    grid = gm.draft.board.grid
    west, east = (gm.draft.document.map.zone(name) for name in ("commandos", "aliens"))
    for at in west[20:23]:
        gm.tap(*grid.cell_of(at))
    gm.click("Skitter")
    gm.tap(*grid.cell_of(east[20]))
    gm.click("Arrives on turn +")
    gm.tap(*grid.cell_of(east[30]))
    gm.press("s")
    gm.click("Add an objective")
    gm.choose("Kind", "Hold a zone")
    gm.press("enter", "f5")
    assert gm.inputs <= 20
    (scenario,) = gm.battles
    assert [(unit.unit, unit.side, unit.turn) for unit in scenario.units] == [
        *[("cc", "commandos", 1)] * 3,
        *(("skitter", "aliens", turn) for turn in (1, 2)),
    ]
    assert [(goal.kind, goal.zone, goal.count) for goal in scenario.settings.objectives] == [("hold", "centre", 6)]
    assert len(Match.begin(scenario, 1).battle.view(None).units) >= 4

    gm.press("ctrl+s")
    gm.type("dark wood")
    gm.press("enter")
    saved = load_scenario(user_folder("maps") / "dark wood.toml")
    assert (saved.units, saved.zones, saved.settings.objectives) == (
        scenario.units,
        scenario.zones,
        scenario.settings.objectives,
    )
    assert (saved.settings.title, gm.sees("Not saved")) == ("Dark Wood", False)


def test_nothing_is_clipped_or_overlaps(gm):
    gm.press("u")
    gm.tap(3, 3)
    gm.tap(3, 3)
    assert gm.faults_at_every_size() == []
    for keys in ("t", "e", "c", "i", "z", "n", "v", "s", "ctrl+tab", "ctrl+tab", "ctrl+tab", "escape u"):
        gm.press(*keys.split())
        assert gm.faults() == []
    gm.click("New type")
    assert gm.faults() == []
