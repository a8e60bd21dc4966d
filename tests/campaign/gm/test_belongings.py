"""What a party finds, loses and breaks at the table goes with it to its next battle."""

from dataclasses import replace
from functools import partial

from components.conditions import Condition
from components.identity import ItemIdentity
from components.vitals import Armament, Maimed
from game.campaign.gm.awards import Award
from game.campaign.gm.battles import begin_battle, end_battle, members_by_key, recruits
from game.campaign.gm.clock import wait
from game.campaign.gm.session import CampaignSession
from game.files.saves.storage import autosave_path, write_save
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.gm.campaign_battle import begin_with_party
from game.gm.party import bring_party, party_of
from game.model.definitions import ItemType
from game.model.edits import Remove, SetVitals
from game.model.force import Breakage, Find
from game.ui.campaign.screen import CampaignScreen
from tests.support.campaigns import campaign_with, edit_in_barracks, first
from tests.support.driver import Driver
from tests.support.tours import unit_named

IDOL = ItemType("Idol", mass=2)
GEAR = ("rifle", "battery_pack", "mirror_shield")


def equipped_party():
    return campaign_with("Ada", equipment=GEAR, earned=9)


def begin(session):
    """Opens a battle, and returns its table and Ada's unit."""
    campaign = session.campaign
    battle_id = f"battle-{len(session.undo_steps)}"
    sent = recruits(campaign)
    table = begin_with_party(load_scenario(find("ferry-road")), sent, "Home", battle_id, members_by_key(campaign))
    session.change("begin", partial(begin_battle, battle_id=battle_id, title="Here", sent=sent))
    return table, unit_named(table.match, "Ada")


def end(session, table, result="won"):
    write_save(autosave_path(table.party_battle_id), table.record())
    session.change("end", partial(end_battle, battle_id=table.party_battle_id, result=result, award=Award([])))
    return first(CampaignSession(session.path))


def change_unit(table, unit, items, *components):
    """Has a unit come back to its map with other items and components."""
    party = party_of(table, [unit.id])
    kinds = set(map(type, components))
    kept = [each for each in party.members[0].components if type(each) not in kinds]
    member = replace(party.members[0], items=items, components=(*kept, *components))
    game_data = replace(party.game_data, items=party.game_data.items | {"idol": IDOL})
    assert bring_party(table, replace(party, members=(member,), game_data=game_data), [member.key]) is None


def names_of_items(table, unit):
    return sorted(item.name for item in table.view.items_of(unit))


def test_a_find_goes_to_the_next_battle_and_lost_gear_does_not_but_a_battery_is_replaced():
    session = equipped_party()
    table, ada = begin(session)
    without_rifle = Armament(tuple(id for id in ada.type.weapons if id != "rifle"))
    change_unit(table, ada, (ItemIdentity("idol", "Jade idol", "prize"),), without_rifle)
    member = end(session, table)
    assert (member.lost_gear, member.breakages) == (["rifle", "mirror_shield"], [])
    assert "brought out: Jade idol. Ada no longer has: Rifle and" in session.campaign.evenings[0].entries[-1].text
    table, ada = begin(session)
    assert names_of_items(table, ada) == ["Battery pack", "Jade idol"] and "rifle" not in ada[Armament].weapons
    assert end(session, table).finds == [Find("Jade idol", "idol", IDOL)]
    table, ada = begin(session)
    table.edit(*(Remove(item.id) for item in table.view.items_of(ada)))
    member = end(session, table)
    assert (member.finds, member.lost_gear) == ([], ["rifle", "mirror_shield"])


def test_gear_that_is_bought_during_a_battle_is_not_lost_in_it():
    session = campaign_with(earned=4)
    table, _ = begin(session)
    edit_in_barracks(equipment=("mirror_shield",))
    member = end(session, table)
    assert (member.character.equipment, member.lost_gear) == (("mirror_shield",), [])


def test_the_fallen_lose_what_they_drop_only_on_a_lost_field():
    session = equipped_party()
    table, ada = begin(session)
    table.edit(SetVitals(ada.id, ip=0))
    assert names_of_items(table, ada) == []
    assert end(session, table).lost_gear == []
    session.undo()
    assert end(session, table, "lost").lost_gear == ["mirror_shield"]


def test_broken_parts_and_weapons_stay_so_until_each_has_had_a_day_at_the_primary():
    session = campaign_with()
    table, ada = begin(session)
    destroyed, failed, *others = ada.type.weapons
    broken = Maimed(disabled=("head",), destroyed=("left_arm",)), Armament((failed, *others), (failed,))
    change_unit(table, ada, (), *broken)
    end(session, table)
    table, ada = begin(session)
    assert (ada[Maimed], ada[Armament]) == broken and Condition.BLIND in ada.conditions
    assert len(end(session, table).breakages) == 4
    session.change("wait", partial(wait, days=3))
    assert ([each.id for each in first(session).breakages], session.campaign.force.parts) == ([failed], 47)
    session.change("wait", partial(wait, days=1))
    assert "Ada was repaired." in session.campaign.evenings[0].entries[-1].text
    assert begin(session)[1][Armament].weapons[0] == destroyed


def test_the_gm_sees_them_on_the_roster_and_can_put_them_right():
    def burden(campaign):
        member = campaign.force.roster[0]
        member.finds = [Find("Jade idol", "idol", IDOL)]
        member.breakages = [Breakage("head", "part", "head")]
        member.lost_gear = ["rifle"]

    session = equipped_party()
    session.change("burden", burden)
    gm = Driver(CampaignScreen(session))
    gm.press("o")
    assert gm.sees("Jade idol") and gm.sees("Out of use") and gm.sees("Repair, 1 day") and not gm.faults()
    for choice in ("Mend its parts and weapons", "Give back its lost gear", "Take away: Jade idol"):
        gm.choose("Change", choice)
    assert (first(session).finds, first(session).breakages, first(session).lost_gear) == ([], [], [])
