"""A campaign and the Barracks keep each other's changes, whatever happens to either, and award nothing twice."""

from dataclasses import replace
from functools import partial

import pytest

from game.base.faults import BadInputError
from game.campaign.gm import barracks
from game.campaign.gm import session as session_module
from game.campaign.gm.awards import Award, give
from game.campaign.gm.session import CampaignSession
from game.files.commandos import enlist, roster, update_commando
from game.files.file_names import move_to_deleted
from game.files.handbook import handbook
from game.rules.characters.building import with_stat
from tests.support.campaigns import campaign_with, edit_in_barracks, first, in_barracks


def award(session, points=4, **more):
    session.change("award", partial(give, award=Award([1], points, **more)))


def test_an_award_reaches_the_file_and_undo_takes_it_back_past_a_renaming():
    session = campaign_with()
    award(session, credits=500)
    assert in_barracks().character.earned == 4
    edit_in_barracks(name="Bea", earned=5)
    session.undo()
    assert (first(session).name, in_barracks("Bea").character.earned, session.campaign.force.credits) == ("Bea", 1, 0)
    session.redo()
    assert (in_barracks("Bea").character.earned, session.campaign.force.credits) == (5, 500)


def test_points_that_were_spent_in_the_barracks_cannot_be_undone():
    session = campaign_with()
    award(session)
    ada = in_barracks()
    update_commando(ada, with_stat(ada.character, "neural", ada.character.stats["neural"] + 4))
    with pytest.raises(BadInputError, match="changed in the Barracks"):
        session.undo()
    assert in_barracks().character.earned == first(session).character.earned == 4


class KilledError(Exception):
    pass


@pytest.mark.parametrize("writes_made", range(6))
@pytest.mark.parametrize("awarded_meanwhile", [0, 4])
def test_a_kill_after_any_write_awards_once_to_all_or_to_nobody(monkeypatch, writes_made, awarded_meanwhile):
    session = campaign_with("Ada", "Bea")
    writes = []

    def dying(write):
        def counted(*arguments):
            if len(writes) == writes_made:
                raise KilledError
            writes.append(write(*arguments))

        return counted

    with monkeypatch.context() as patch:
        patch.setattr(barracks, "save_commando", dying(barracks.save_commando))
        patch.setattr(session_module, "save_campaign", dying(session_module.save_campaign))
        try:
            session.change("award", partial(give, award=Award([1, 2], 4, credits=100)))
        except KilledError:
            assert writes_made < 4
    edit_in_barracks(notes="Edited", earned=in_barracks().character.earned + awarded_meanwhile)
    reopened = CampaignSession(session.path)
    given = 4 if writes_made else 0
    assert [each.character.earned for each in roster()[0]] == [given + awarded_meanwhile, given]
    assert (reopened.campaign.force.credits, first(reopened).character.notes) == (given * 25, "Edited")


def test_a_file_is_followed_to_its_new_name():
    session = campaign_with()
    path = in_barracks().path
    path.rename(path.with_name("other.toml"))
    award(session)
    assert (in_barracks().path.name, in_barracks().character.earned) == ("other.toml", 4)


def test_a_deleted_commando_is_kept_and_a_namesake_is_left_alone():
    session = campaign_with()
    move_to_deleted(in_barracks().path)
    enlist(replace(handbook().builds[1], name="Ada"))
    award(session)
    assert session.troubles == {1: barracks.NOT_IN_THE_BARRACKS}
    assert in_barracks().character.earned == 0
    session.change("put back", lambda campaign: barracks.put_back(campaign, campaign.force.roster[0]))
    assert sorted(each.character.earned for each in roster()[0]) == [0, 4]
    assert not session.troubles


def test_a_copy_of_a_file_can_join_and_is_never_taken_for_the_original():
    session = campaign_with()
    twin = enlist(replace(in_barracks().character, name="Bea"))
    session.change("join", partial(barracks.join, commando=twin))
    session.change("join", partial(barracks.join, commando=twin))
    move_to_deleted(in_barracks().path)
    award(session)
    assert [(each.name, each.character.earned) for each in session.campaign.force.roster] == [("Ada", 4), ("Bea", 0)]


def test_awards_wait_while_a_file_is_broken_and_a_clash_keeps_both():
    session = campaign_with(earned=2)
    ada = in_barracks()
    text = ada.path.read_text()
    ada.path.write_text("not = = toml")
    award(session, 1, subject="neural")
    assert ada.path.read_text() == "not = = toml"
    ada.path.write_text(text)
    update_commando(ada, with_stat(ada.character, "mental", ada.character.stats["mental"] + 1))
    session.refresh()
    stats = ada.character.stats
    assert [each.character.stats for each in sorted(roster()[0], key=lambda each: each.character.earned)] == [
        stats | {"mental": stats["mental"] + 1},
        stats | {"neural": stats["neural"] + 1},
    ]


def test_two_copies_of_the_game_add_up_and_neither_undoes_the_other():
    one = campaign_with()
    other = CampaignSession(one.path)
    award(one, 1, credits=10)
    award(other, 2, credits=20)
    one.undo()
    assert (in_barracks().character.earned, one.campaign.force.credits) == (3, 30)


def test_two_campaigns_share_one_commando():
    one = campaign_with()
    other = campaign_with("Bea")
    other.change("join", partial(barracks.join, commando=in_barracks()))
    other.change("award", partial(give, award=Award([2], 2)))
    award(one, 3)
    other.refresh()
    assert other.campaign.force.roster[1].character.earned == in_barracks().character.earned == 5


def test_a_damaged_file_is_reported_and_not_written_over():
    session = campaign_with()
    session.path.write_text("{")
    session.refresh()
    assert "not valid JSON" in session.fault
    with pytest.raises(BadInputError):
        award(session)
    assert (session.path.read_text(), in_barracks().character.earned) == ("{", 0)
