"""The three kinds of fog that a GM can choose, and the edits that choose and paint them."""

from dataclasses import replace
from typing import Literal

from components.gm import FollowingFog
from game.base.hex_set import HexSet
from game.gm.gm_session import GmSession
from game.model.edits import Edit, PaintFog, SetFollowingFog, UseRulesFog
from game.model.scene import View
from game.rules.ground_in_sight import ground_in_sight

FogKind = Literal["following", "rules", "painted"]
Paint = Literal["reveal", "cover", "erase"]
"""What a stroke does. Erasing takes the paint off the fog that follows the party."""


def fog_kind(gm_view: View) -> FogKind:
    """The kind of fog that the players are under."""
    if gm_view.revealed is not None:
        return "painted"
    return "following" if gm_view.following_fog and gm_view.following_fog.is_on else "rules"


def choose_fog(session: GmSession, kind: FogKind) -> None:
    """Changes to another kind of fog, as one step. The paint of each kind is kept for when it is chosen again."""
    if kind == "painted":
        session.edit(*_start_of_painting(session))
        return
    edits: list[Edit] = []
    if session.view.revealed is not None:
        session.put_painting_aside()
        edits.append(UseRulesFog())
    fog = session.view.following_fog
    if kind == "following":
        edits.append(SetFollowingFog(replace((fog or FollowingFog()).watching(session.shown_team), is_on=True)))
    elif fog and fog.is_on:
        edits.append(SetFollowingFog(replace(fog, is_on=False)))
    session.edit(*edits)


def paint_fog(session: GmSession, hexes: HexSet, paint: Paint) -> None:
    """Makes one stroke, as one step. Under the rules' fog, it first changes to painted fog."""
    fog = session.view.following_fog
    if fog is None or fog_kind(session.view) != "following":
        session.edit(*_start_of_painting(session), PaintFog(hexes, paint == "reveal"))
        return
    revealed = fog.revealed | hexes if paint == "reveal" else fog.revealed - hexes
    covered = fog.covered | hexes if paint == "cover" else fog.covered - hexes
    session.edit(SetFollowingFog(replace(fog, revealed=revealed, covered=covered)))


def sight_of_players(session: GmSession) -> HexSet:
    """Every hex that the players' units see by the rules."""
    view = session.view
    return ground_in_sight(view, session.shown_team, view.knowledge[session.shown_team])


def _start_of_painting(session: GmSession) -> list[PaintFog]:
    """What painted fog starts from: the earlier painting, or else what the players see. Nothing if it has started."""
    if session.view.revealed is not None:
        return []
    if session.painting is not None:
        return [PaintFog(session.painting, True)]
    lit = session.view_shown_to(session.shown_side).lit
    return [PaintFog(sight_of_players(session) if lit is None else lit, True)]
