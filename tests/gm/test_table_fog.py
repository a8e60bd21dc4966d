from pathlib import Path

from game.base.hex_set import HexSet
from game.base.hexes import disc, ring
from game.battle.verification import verify
from game.files.saves.storage import read_save, write_save
from game.gm.gm_session import GmSession
from game.gm.table_fog import choose_fog, fog_kind, paint_fog
from game.model.board import Ground
from game.model.edits import Drag
from game.session.match import Match
from game.ui.gm.gm_order_state import GmOrderState
from tests.support.boards import board_of
from tests.support.skirmish import at, lying, put, scenario_of

COMMANDO, NEAR_ENEMY, FAR_ENEMY, CIVILIAN = 1, 2, 3, 4
NEAR, FAR = at(6), at(22)


def table(begun=True):
    ridge = {(column, row): "building" for column in (15, 16) for row in range(12)}
    units = put("cc", 3), put("trooper", 6), put("trooper", 22), put("civilian", 24)
    session = GmSession.begin(scenario_of(*units, board=board_of(ridge, 30, 12), items=[lying("battery", 20)]), 1)
    if begun:
        session.run_phase()
    return session


def shown(session):
    return session.view_shown_to("commandos")


def ghosts(view):
    return [ghost.unit for ghost in view.ghosts]


def test_a_briefed_civilian_is_marked_on_the_black_where_it_was_until_that_is_covered():
    session = table()
    session.edit(Drag(CIVILIAN, at(27)))
    assert [ghost.at for ghost in shown(session).ghosts] == [at(24)] and at(24) not in shown(session).revealed
    paint_fog(session, HexSet.of([at(24)]), "cover")
    assert not shown(session).ghosts


def test_ground_is_black_until_seen_and_dim_afterwards():
    session = table()
    view = shown(session)
    assert NEAR in view.lit and FAR not in view.revealed
    assert (set(view.units), view.items, ghosts(view)) == ({COMMANDO, NEAR_ENEMY}, {}, [CIVILIAN])
    session.edit(Drag(COMMANDO, at(19)))
    view = shown(session)
    assert FAR in view.lit and NEAR in view.revealed and NEAR not in view.lit
    assert NEAR_ENEMY not in view.units and ghosts(view) == [NEAR_ENEMY]
    assert {NEAR, FAR} <= session.view_of("commandos").knowledge["commandos"].explored
    session.undo()
    assert FAR not in shown(session).revealed


def test_where_the_gm_tries_a_unit_during_set_up_is_not_remembered():
    session = table(begun=False)
    assert not session.can_undo and NEAR in shown(session).lit
    session.edit(Drag(COMMANDO, at(19)))
    session.edit(Drag(COMMANDO, at(3)))
    session.run_phase()
    assert FAR not in shown(session).revealed


def test_paint_lies_over_it_and_outlasts_other_fogs_a_rewind_and_a_save(tmp_path):
    session = table()
    session.run_phase()
    paint_fog(session, HexSet.of([NEAR]), "cover")
    paint_fog(session, HexSet.of([FAR]), "reveal")
    for kind in ("painted", "rules", "following"):
        choose_fog(session, kind)
        assert fog_kind(session.view) == kind
    session.rewind(session.rewind_points()[0])
    write_save(tmp_path / "save.json", session.record())
    record = read_save(tmp_path / "save.json")
    assert verify(record).difference is None
    session = GmSession(Match.resume(record))
    view = shown(session)
    assert (set(view.units), ghosts(view)) == ({COMMANDO, FAR_ENEMY}, [CIVILIAN])
    assert NEAR not in view.revealed and FAR in view.lit and view.following_fog is None
    paint_fog(session, HexSet.of([NEAR, FAR]), "erase")
    assert set(shown(session).units) == {COMMANDO, NEAR_ENEMY} and FAR not in shown(session).revealed


def test_a_side_starts_to_remember_once_it_is_shown():
    session = table()
    session.shown_side = "aliens"
    assert FAR in session.view_of("aliens").knowledge["aliens"].explored


def test_a_table_of_release_1_keeps_its_fog():
    session = GmSession(Match.resume(read_save(Path(__file__).parents[1] / "files" / "version_1" / "save.json")))
    assert fog_kind(session.view) == "painted" and session.view.following_fog is None


def test_from_inside_a_room_its_walls_show_and_nothing_beyond_them():
    walls = set(ring(at(8), 3))
    cells = dict.fromkeys(disc(at(8), 2), Ground(ceiling=300)) | dict.fromkeys(walls, "wall")
    session = GmSession.begin(scenario_of(put("cc", 8), put("trooper", 20), cells=cells), 1)
    assert set(shown(session).revealed) == set(disc(at(8), 3))


def test_a_stroke_forecasts_nothing_again_but_any_other_edit_renews_the_cards(monkeypatch):
    session = table()
    orders = GmOrderState(session)
    status = orders.status(session.view.units[COMMANDO])
    monkeypatch.setattr("game.ordering.order_state.status_of", lambda *_: status._replace(words="Renewed"))
    paint_fog(session, HexSet.of([FAR]), "reveal")
    orders.refresh()
    assert orders.status(session.view.units[COMMANDO]) == status
    session.edit(Drag(NEAR_ENEMY, at(9)))
    orders.refresh()
    assert orders.status(session.view.units[COMMANDO]).words == "Renewed"
