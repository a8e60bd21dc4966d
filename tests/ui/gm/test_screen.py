from components.conditions import Condition
from components.gm import Adjusted
from components.identity import Concealed
from game.battle.battle import Battle
from game.cli import main
from game.files.saves.storage import list_saves, read_save
from game.model import edits
from game.ui.menu.main_menu import MainMenu
from systems.triggers.causes import TurnComes
from systems.triggers.effects import ShowMessage
from tests.support.driver import Driver
from tests.support.gm_table import Gm, gm_in_battle
from tests.support.skirmish import at, lying, put
from tests.support.triggers import prepared


def test_every_edit_is_journalled_saved_replayed_and_reopened():
    units = put("cc", 3), put("trooper", 9, duty="wait"), put("skitter", 12, 9)
    gm = Gm(prepared(*units, items=[lying("battery", 5, 8)], triggers=[(TurnComes(5), ShowMessage("Now"))]))
    gm.run()
    gm.drag_from("cc", at(3, 6), at(4, 6))
    gm.press("ctrl+2")
    gm.set_number("IP of 230", 100)
    gm.set_number("PU of 200", 55)
    gm.set_number("Laser DV", 33)
    gm.set_number("Attack modifier", -4)
    gm.fill("Reason", "Glare")
    gm.click("Blind")
    gm.choose("Played by", "Computer: easy")
    gm.drag_from(at(5, 8), at(6, 8))
    gm.click_on("trooper")
    gm.press("ctrl+h")
    gm.click_on("skitter")
    gm.press("delete")
    gm.click_on(at(7, 3), holding="ctrl")
    gm.press("ctrl+3")
    gm.click("Stalker")
    gm.click("Hidden")
    gm.click_on(at(12, 3))
    gm.click("Items")
    gm.click_on(at(7, 7))
    gm.press("ctrl+5")
    gm.click("Painted")
    gm.click("Cover all")
    gm.drag_from(at(4, 4), at(8, 4))
    assert at(6, 4) in gm.view.revealed
    assert at(6, 9) not in gm.view.revealed
    gm.click("By the rules")
    gm.press("ctrl+7")
    gm.click("Hold")
    gm.click("Fire now")
    gm.click_on("trooper", button=3)
    gm.click("Wake Trooper 1")
    cc = gm.named("cc")
    assert (cc.at, cc.ip, cc.pu, cc.conditions) == (at(4, 6), 100, 55, {Condition.BLIND})
    assert cc[Adjusted] == Adjusted({"laser": 33}, -4, "Glare")
    assert Concealed in gm.named("trooper") and Concealed in gm.named("stalker")
    assert (gm.named("stalker").side, gm.named("skitter").place) == ("aliens", None)
    assert {item.place for item in gm.view.items.values()} >= {at(6, 8), at(7, 7)}
    gm.run()
    battle = gm.session.battle
    unused = {edits.Overrule, edits.SupplyDice, edits.ChooseVictim}
    unused |= {edits.CallCheck, edits.RollDice, edits.SetPicture, edits.PartyArrives, edits.SetDuration}
    unused |= {edits.SetFigure, edits.SetDoor, edits.SetNetwork, edits.SetAugments, edits.SetAvatar}
    assert set(edits.Edit.__args__) - {type(entry) for entry in battle.journal} == unused
    (save,) = list_saves()
    assert Battle.resume(read_save(save.path)).rerun().snapshot() == battle.snapshot()
    assert main(["replay", str(save.path), "--verify"]) == 0
    menu = Driver(MainMenu())
    menu.press("c")
    assert menu.screen.session.battle.journal == battle.journal


def test_a_save_opens_whoever_has_been_handed_over_or_rewound():
    gm = gm_in_battle()
    for deed in (lambda: gm.choose("Computer", "Aliens: computer, easy"), gm.run, lambda: gm.press("ctrl+z", "ctrl+z")):
        deed()
        gm.step(2)
        gm.wait()
        gm.step(2)
        assert read_save(list_saves()[0].path).seating.players == {"commandos": "human", "aliens": "easy"}


def test_nothing_is_clipped_in_any_tool():
    gm = Gm("market-day")
    gm.run()
    gm.press("l")
    gm.press("ctrl+d", "ctrl+p")
    for size, scale in (((1280, 720), 100), ((3840, 2160), 200)):
        gm.resize(size, scale)
        for keys in ("ctrl+1", "ctrl+2", "ctrl+3", "i", "i", "ctrl+4", "s", "z", "ctrl+5", "ctrl+6"):
            gm.press(keys)
            gm.move(gm.table_screen.context.map.camera.viewport.center)
            assert gm.faults() == [], (size, keys)
        gm.players.resize(size, scale)
        assert gm.players.faults() == []
