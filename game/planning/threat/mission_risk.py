"""The chance that a turn's losses lose the battle."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from components.battlefield import ObjectiveProgress
from components.capabilities import RunsPrograms
from components.vitals import Life
from game.model.scenario import Objective
from game.model.scene import View
from game.model.unit import Unit
from game.planning.threat.jobs import Job, Work
from game.planning.threat.threats import Outlook
from game.rules.guesses import unit_from_ghost
from game.rules.objectives import subjects

MOST_LOSSES = 3
"""A stake that takes more losses than this is not weighed, since every enemy is counted against each unit."""


class Stake(NamedTuple):
    """A team loses the battle if `losses` more of `units` fall."""

    objective: Objective | None
    """None if the units are the last that it has."""
    units: list[Unit]
    losses: int


class MissionRisk(NamedTuple):
    """The chance that a stake is lost this turn, and the units that could fall, the likeliest first."""

    stake: Stake
    chance: float
    in_danger: list[tuple[Unit, Outlook]]


def worst_mission_risk(view: View, outlook_of: Callable[[Unit], Job[Outlook]]) -> Work[MissionRisk | None]:
    """The likeliest way for a side to lose the battle this turn, if it has one."""
    worst = None
    for stake in stakes_of(view):
        if stake.losses > MOST_LOSSES:
            continue
        risk = yield from _risk_to(stake, outlook_of)
        if risk and (worst is None or risk.chance > worst.chance):
            worst = risk
    return worst


def stakes_of(view: View) -> Iterator[Stake]:
    """Each group of units that the view's side cannot afford to lose. A battle at a GM's table has none."""
    settings = view.settings
    if view.side is None or settings.mode == "table":
        return
    team = settings.team_of(view.side)
    with_remembered = view.with_units(unit_from_ghost(view, ghost) for ghost in view.ghosts)
    for objective, progress in zip(settings.objectives, view.objective_progress, strict=True):
        if objective.optional or progress.state != "open":
            continue
        units = [each for each in subjects(with_remembered, objective) if isinstance(each, Unit)]
        losses = _losses_that_decide(objective, progress, units, settings.team_of(objective.side) == team)
        in_view = [unit for unit in units if unit.standing and unit.id in view.units]
        friends = [unit for unit in in_view if unit.type.civilian or view.team_of(unit) == team]
        if objective.kind != "destroy":
            friends = [unit for unit in friends if Life not in unit]  # A fall would leave them dying, and not yet lost.
        if losses is not None:
            yield Stake(objective, friends, max(1, losses))
    own = [unit for unit in view.standing if view.team_of(unit) == team and not unit.type.civilian]
    faces_commandos = any(RunsPrograms in unit for unit in view.standing if view.team_of(unit) != team)
    if own and not faces_commandos:  # In ultraspeed they could kill nearly anyone, so that would always be the risk.
        yield Stake(None, own, len(own))


def _losses_that_decide(
    objective: Objective, progress: ObjectiveProgress, units: Sequence[Unit], is_own: bool
) -> int | None:
    """How many more of its units must fall to fail a team's own objective, or to meet an enemy's. None if none do."""
    living = len([unit for unit in units if not unit.dead])
    match (objective.kind, is_own):
        case ("casualties", True):
            return (objective.count or 1) - progress.done
        case ("survive", True):
            return len([unit for unit in units if unit.ip or unit.dying]) - (objective.count or 1) + 1
        case ("escort" | "escape", True):
            return living - (objective.count or len(units)) + 1
        case ("destroy", False):
            return (objective.count or len(units)) - progress.done
    return None


def _risk_to(stake: Stake, outlook_of: Callable[[Unit], Job[Outlook]]) -> Work[MissionRisk | None]:
    """The risk to a stake, taking each unit's chance to fall apart from the rest. It stops once enough are safe."""
    in_danger = []
    could_fall = len(stake.units)
    by_losses = [1.0]  # The chance of each number of losses.
    for unit in stake.units:
        if could_fall < stake.losses:
            return None
        outlook = yield from outlook_of(unit).wait()
        if outlook.falls:
            in_danger.append((unit, outlook))
            pairs = zip([*by_losses, 0], [0, *by_losses], strict=True)
            by_losses = [same * (1 - outlook.falls) + one_fewer * outlook.falls for same, one_fewer in pairs]
        else:
            could_fall -= 1
    chance = sum(by_losses[stake.losses :])
    if not chance or not _are_enough([outlook for _, outlook in in_danger], stake.losses):
        return None
    return MissionRisk(stake, chance, sorted(in_danger, key=lambda each: -each[1].falls))


def _are_enough(outlooks: Sequence[Outlook], losses: int) -> bool:
    """True if there are attacks enough in some outlooks to fell so many units. Only a blast can fell several."""
    attacks = [attack for outlook in outlooks for attack in outlook.attacks]
    has_blast = any(attack.odds.shot.blast for attack in attacks)
    return has_blast or len({(attack.enemy.id, attack.phase) for attack in attacks}) >= losses
