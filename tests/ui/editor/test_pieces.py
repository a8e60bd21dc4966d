def test_units_are_placed_moved_changed_and_removed(gm):
    gm.press("u")
    gm.tap(2, 2)
    gm.click("Bulwark")
    for refused in ((0, 5), (4, 2)):
        gm.tap(*refused)
    assert gm.sees("too big") and gm.sees("Commando is in the way")
    gm.tap(8, 5)
    gm.stroke((2, 2), (2, 4), (3, 6))
    gm.fill("Name", "Zoë")
    gm.fill("PU", "120")
    gm.press("enter")
    gm.click("Nothing")
    gm.click("Battery pack")
    gm.click("Hidden at first")
    zoe, bulwark = gm.draft.scenario().units
    assert (zoe.name, zoe.pu, zoe.items, zoe.hidden) == ("Zoë", 120, ("battery",), True)
    assert (gm.draft.board.grid.cell_of(zoe.at), bulwark.side) == ((3, 6), "aliens")
    gm.press("ctrl+d")
    gm.tap(9, 5, button=3)
    gm.click("Delete")
    assert [(unit.name, unit.pu) for unit in gm.draft.scenario().units] == [("Zoë", 120), ("", 120)]


def test_items_labels_private_notes_and_zones(gm):
    gm.press("i")
    gm.click("Beacon")
    gm.tap(1, 1)
    gm.press("n")
    gm.tap(3, 3)
    gm.type("The inn")
    gm.click("Private label")
    gm.tap(7, 3)
    gm.type("A trap")
    gm.press("escape", "z")
    gm.stroke((2, 6), (5, 6))
    gm.click("Erase")
    gm.tap(3, 6)
    gm.press("s")
    gm.click("Sides")
    gm.choose("Deploy", "Deploys in zone 1")
    gm.press("enter")
    gm.fill("Name", "West gate")
    scenario = gm.draft.scenario()
    assert [item.item for item in scenario.items] == ["beacon"]
    assert [(label.text, label.private) for label in scenario.labels] == [("The inn", False), ("A trap", True)]
    assert [scenario.board.grid.cell_of(at) for at in scenario.zones[0].hexes] == [(2, 6), (4, 6), (5, 6)]
    assert scenario.settings.sides["commandos"].deploy == scenario.zones[0].name == "West gate"


def test_a_problem_stops_the_run_and_leads_to_its_piece(gm):
    gm.press("u")
    gm.click("Trooper")
    gm.tap(5, 5)
    gm.press("t")
    gm.click("Wall")
    gm.tap(6, 5)
    gm.press("f5")
    assert (gm.battles, gm.sees("cannot stand at 5,5")) == ([], True)
    gm.click("Show")
    gm.press("delete", "f5")
    assert gm.battles[0].settings.mode == "table"


def test_enter_finishes_a_label_and_escape_goes_to_select(gm):
    gm.press("n")
    gm.click("Private label")
    gm.tap(2, 2)
    gm.step()
    gm.type("Trap")
    gm.press("enter", "u")
    assert (gm.draft.pieces[0].name, gm.editor.workspace.tool.name) == ("Trap", "Units")
    gm.press("escape")
    assert (gm.screen, gm.editor.workspace.tool.name) == (gm.editor, "Select")
    assert gm.sees("Private")
