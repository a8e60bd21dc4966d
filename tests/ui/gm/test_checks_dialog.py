from dataclasses import replace

import pytest

from game.battle.verification import verify
from game.files.handbook import handbook
from game.files.saves.storage import read_save, write_save
from game.gm.typed_dice import parse_dice
from game.model.edits import CallCheck, RollDice
from game.model.events import CheckCalled, DiceRolled
from game.rules.characters.conversion import convert_to_advanced
from game.rules.characters.derived_stats import unit_type
from game.rules.stats import stat_scores
from game.text.narration import log_text
from tests.support.gm_table import events_of, gm_in_battle
from tests.support.skirmish import Skirmish, put


def log_of(gm, reports):
    return log_text(reports, gm.view.settings, gm.view.game_data, gm.view.board)


def test_the_party_checks_a_skill_with_real_and_rolled_dice_as_one_step(tmp_path):
    gm = gm_in_battle(put("cc", 3, name="Ada"), put("cc", 4, name="Bo"), put("trooper", 9))
    gm.press("ctrl+p", "ctrl+g")
    gm.type("personal tac")
    gm.fill("Modifier", "5")
    gm.fill("Ada's dice", "3 11")
    assert "Ada" in gm.refusal("Roll")
    gm.fill("Ada's dice", "3 5")
    gm.click("Roll")
    ada, bo = events_of(gm, CheckCalled)
    assert (ada.faces, ada.score, ada.passed, bo.unit, bo.score) == ((3, 5), 15, True, 2, 15)
    assert gm.sees("Ada passes the") and ada.title == handbook().skills[211].name
    assert not gm.faults_at_every_size(may_shorten=[" "])
    gm.settle(until=lambda: gm.players.sees("Ada passes"))
    write_save(tmp_path / "save.json", gm.session.record())
    record = read_save(tmp_path / "save.json")
    assert verify(record).difference is None and record.reports[-1].events == (bo,)
    gm.click("Close")
    gm.press("ctrl+z")
    assert events_of(gm, CheckCalled) == []


def test_a_secret_roll_is_in_the_gms_log_alone_and_each_roll_is_fresh():
    gm = gm_in_battle()
    gm.press("ctrl+g")
    gm.click("Any dice")
    gm.fill("Dice", "20d6-2")
    gm.fill("What for", "Weather")
    gm.click("Secret")
    gm.click("Roll")
    gm.click("Roll")
    first, second = events_of(gm, DiceRolled)
    assert first.faces != second.faces and first.total == sum(first.faces) - 2
    assert f"In secret: Weather: {first.total}" in log_of(gm, gm.session.watcher.log())
    assert "Weather" not in log_of(gm, gm.session.log_shown_to("commandos"))


@pytest.mark.parametrize("typed", ["", "d1", "101d6", "d1001", "3d10x", "2d6+", "0d6", "٣d6"])
def test_what_is_no_roll_is_refused(typed):
    assert parse_dice(typed) is None and parse_dice(" D10x + 3") == RollDice(2, 10, 3, multiplied=True)


def test_impossible_faces_are_refused():
    battle = Skirmish.of(put("cc", 3))
    assert battle.edit(CallCheck(1, "mental", "Mental", faces=(0, 4))) and battle.edit(CallCheck(1, "luck", "Luck"))


def test_an_advanced_commando_has_all_nine_stats():
    character = convert_to_advanced(handbook(), handbook().builds[0])
    character = replace(character, stats={key: 11 + number for number, key in enumerate(character.method.stats)})
    battle = Skirmish.of(put("cc", 3))
    unit = battle.unit(1)
    unit = type(unit)(1, unit.components.values(), unit_type(handbook(), character), False)
    body = unit.type.physical - 17
    assert list(stat_scores(unit).values()) == [11, 12, 13, 14, 15, 16, 17 + body, 18 + body, 19 + body]
