"""The figures of a hacker that a GM sets under Optional rules. The Networks dialog sets the rest."""

from collections.abc import Callable, Mapping

from components.cybernetics import Deck
from components.networks import Avatar
from game.model.figures import Figure
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.networks import PROGRAMS

_IRREGULAR_PLURALS = {"ai": "AIs", "sentry": "sentries"}


def _data_names(scene: Scene, unit: Unit) -> dict[str, str]:
    """The name of each piece of data, by its id."""
    return {asset.id: asset.name for network in scene.networks for asset in network.assets if asset.kind == "data"}


def _ways_to_wear(scene: Scene, unit: Unit) -> dict[str, str]:
    """Words for each skill with each kind of opposition that it could meet, by their key in an avatar's `wear`."""
    kinds = {asset.kind for network in scene.networks for asset in network.assets}
    programs: list[str] = [kind for kind in PROGRAMS if kind in kinds]
    pairs = [("attack", kind) for kind in programs]
    pairs += [("infiltration", kind) for kind in (*programs, "gate", "lock")]
    pairs += [("confiscation", "lock"), ("neutralisation", "lock"), ("misdirection", "trace")]
    return {f"{skill} {kind}": f"{skill.capitalize()} against {_plural(kind)}" for skill, kind in pairs}


def _plural(kind: str) -> str:
    return _IRREGULAR_PLURALS.get(kind, f"{kind}s")


def _while_jacked_in(
    label: str,
    field_name: str,
    tip: str,
    step: int | None = None,
    entries: Callable[[Scene, Unit], Mapping[str, str]] | None = None,
) -> Figure:
    """A figure that jacking out clears."""
    return Figure(label, Avatar, field_name, step=step, only_if=lambda unit: unit.jacked_in, tip=tip, entries=entries)


FIGURES = (
    _while_jacked_in("Network damage", "damage", "How much of its capacity programs have filled."),
    _while_jacked_in("Work done", "effort", "On its present operation. A phase at full speed is 100.", step=10),
    _while_jacked_in("Work on copying", "copied", "A phase at full speed is 100.", step=10, entries=_data_names),
    _while_jacked_in("Phases in this node", "lingered", "A gate notices a long stay."),
    _while_jacked_in("Tracer's Misdirection", "trace_skill", "What it must beat to stall a trace."),
    Figure(
        "Obsolete",
        Avatar,
        "wear",
        if_missing=Avatar(),
        only_if=lambda unit: Deck in unit,
        entries=_ways_to_wear,
        tip="What the skill has lost against that opposition.",
    ),
)
