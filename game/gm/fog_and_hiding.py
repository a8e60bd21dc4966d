"""The two ways in which the GM keeps secrets from the players: fog, and hidden units and items."""

from components.gm import FollowingFog
from components.identity import Concealed
from game.base.hex_set import NO_HEXES
from game.base.ids import EntityId
from game.model.edits import Conceal, Edit, PaintFog, SetFollowingFog, UseRulesFog
from game.model.scene import View


def hidden_ids(view: View) -> set[EntityId]:
    """The ids of the units and items in `view` that are hidden."""
    return {thing.id for thing in view.things() if Concealed in thing}


def edits_to_copy_fog(source: View, target: View) -> list[Edit]:
    """The edits that give `target` the fog of `source`. No edit on the way shows more than one of the two does."""
    following = source.following_fog
    if following is None and target.following_fog:
        following = FollowingFog(target.following_fog.teams, is_on=False)
    edits: list[Edit] = []
    if following and following != target.following_fog:
        edits.append(SetFollowingFog(following))
    if source.revealed == target.revealed:
        return edits
    if source.revealed is None:
        return [*edits, UseRulesFog()]
    to_cover = (target.revealed or NO_HEXES) - source.revealed
    covering = [PaintFog(to_cover, False)] if to_cover else []
    return [*covering, PaintFog(source.revealed, True), *edits]


def edits_to_keep_secrets(present: View, earlier: View) -> list[Edit]:
    """The edits that give an earlier moment the present fog, and hide in it all that is hidden at present."""
    hidden_since = hidden_ids(present) - hidden_ids(earlier)
    hides = [Conceal(id, True) for id in sorted(hidden_since) if earlier.thing(id)]
    return [*hides, *edits_to_copy_fog(present, earlier)]
