"""What format 1 stored must open in every later release. Never regenerate these files; write a migration."""

from pathlib import Path

from components.battlefield import Clock
from game.base.hexes import Hex
from game.files.saves.storage import read_save
from game.session.match import Match
from game.text.narration import log_text

KEPT = Path(__file__).parent / "version_1"


def test_a_version_1_save_opens_whole_and_plays_on():
    match = Match.resume(read_save(KEPT / "save.json"))
    battle, view = match.battle, match.battle.view(None)
    assert (battle.clock, len(battle.journal), len(battle.reports)) == (Clock(2, 6), 65, 20)
    assert [unit.ip for unit in view.units.values()] == [136, 175, 112, 175, 0, 0, 12, 70, 85, 90, 52, 406, 52]
    assert (view.units[1].at, view.units[1].pu, view.revealed) == (Hex(7, 2), 77, {Hex(7, 2)})
    assert (match.waiting, match.seating.rewound, match.seating.table) == (["red"], True, None)
    assert "against defence" in log_text(battle.side_reports("red"), view.settings, view.game_data, view.board)
    match.ready("red")
    match.run()
    assert battle.clock == Clock(3, 0)
