"""What the GM keeps from the players: the painted fog, and whatever is hidden."""

from collections.abc import Iterator

from components.identity import Concealed
from game.base.ids import EntityId
from game.model.orders import Conceal, Edit, PaintFog, UseRulesFog
from game.model.scene import View


def hidden_in(view: View) -> set[EntityId]:
    """The ids of the hidden units and items."""
    return {id for things in (view.units, view.items) for id, thing in things.items() if Concealed in thing}


def fog_like(now: View, then: View) -> Iterator[Edit]:
    """The edits that give `then` the fog of `now`. Those that cover come first."""
    if now.revealed == then.revealed:
        return
    if now.revealed is None:
        yield UseRulesFog()
        return
    if covered := (then.revealed or frozenset()) - now.revealed:
        yield PaintFog(tuple(sorted(covered)), False)
    yield PaintFog(tuple(sorted(now.revealed)), True)


def secrets_like(now: View, then: View) -> list[Edit]:
    """The edits after which an earlier moment, `then`, has the fog of `now` and hides all that it hides."""
    showing = sorted(id for id in hidden_in(now) - hidden_in(then) if then.thing(id))
    return [*(Conceal(id, True) for id in showing), *fog_like(now, then)]
