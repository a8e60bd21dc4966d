from game.files.game_data import shipped_data


def test_sides_story_and_rules(gm):
    gm.press("s")
    gm.click("Turn limit +")
    gm.click("Sides")
    gm.click("Add a side")
    gm.click("Remove side", nth=1)
    gm.choose("Player", "Computer: hard", nth=1)
    gm.click("Story")
    gm.fill("Title", "Last light")
    gm.click("Rules")
    for label in ("Part condition", "Stray shots", "Fog of war", "10 m"):
        gm.click(label)
    scenario = gm.draft.scenario()
    settings = scenario.settings
    assert {key: side.player for key, side in settings.sides.items()} == {"commandos": "human", "side_3": "hard"}
    assert (settings.title, settings.turn_limit, settings.fog, scenario.board.metres_per_hex) == (
        "Last light",
        13,
        False,
        10,
    )
    assert settings.rules.switches == ("hit_locations", "part_condition")


def test_a_unit_type_is_edited_or_added_for_this_scenario_only(gm):
    gm.press("u")
    gm.click("Trooper")
    gm.click("Edit this type")
    gm.click("Laser +")
    gm.click("Apply")
    gm.click("New type")
    gm.type("Hive guard")
    gm.click("Claws")
    gm.click("Add")
    gm.tap(5, 5)
    scenario = gm.draft.scenario()
    shipped = shipped_data().units["trooper"]
    guard = scenario.game_data.units[scenario.units[0].unit]
    assert scenario.game_data.units["trooper"].dv.laser == guard.dv.laser == shipped.dv.laser + 5
    assert (guard.name, guard.weapons, guard.art) == ("Hive guard", (*shipped.weapons, "claws"), "trooper")
