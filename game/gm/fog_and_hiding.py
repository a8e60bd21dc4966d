"""The two ways in which the GM keeps secrets from the players: painted fog, and hidden units and items."""

from components.identity import Concealed
from game.base.ids import EntityId
from game.model.orders import Conceal, Edit, PaintFog, UseRulesFog
from game.model.scene import View


def hidden_ids(view: View) -> set[EntityId]:
    """The ids of the units and items in `view` that are hidden."""
    return {thing.id for thing in view.things() if Concealed in thing}


def edits_to_copy_fog(source: View, target: View) -> list[Edit]:
    """The edits that give `target` the fog of `source`. Hexes are covered before any are revealed."""
    if source.revealed == target.revealed:
        return []
    if source.revealed is None:
        return [UseRulesFog()]
    edits: list[Edit] = []
    to_cover = (target.revealed or frozenset()) - source.revealed
    if to_cover:
        edits.append(PaintFog(tuple(sorted(to_cover)), False))
    edits.append(PaintFog(tuple(sorted(source.revealed)), True))
    return edits


def edits_to_keep_secrets(present: View, earlier: View) -> list[Edit]:
    """The edits that give an earlier moment the present fog, and hide in it all that is hidden at present."""
    hidden_since = hidden_ids(present) - hidden_ids(earlier)
    hides = [Conceal(id, True) for id in sorted(hidden_since) if earlier.thing(id)]
    return [*hides, *edits_to_copy_fog(present, earlier)]
