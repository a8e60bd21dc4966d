"""Looking ahead: the computer takes the enemy's seat, with only what it can see of them, and plays their turn."""

from dataclasses import replace

from components.battlefield import Knowledge
from components.plan import Plan
from components.vitals import Power
from game.ai.appraisal import Appraisal
from game.ai.assigning import assign
from game.ai.difficulty import DIFFICULTIES
from game.ai.planning import plans
from game.ai.situation import Situation
from game.model.clock import PHASES_A_TURN
from game.model.scene import View
from game.model.unit import gap
from game.planning.forecast import forecast

MOST_FORESEEN = 16
"""The enemies whose turns are played, nearest first, which bounds the work."""


def foresee(situation: Situation) -> None:
    """Gives the enemies in sight the tracks that a sound player would give them."""
    seen = [foe for foe in situation.foes if foe.seen and foe.unit.working and foe.unit.side]
    seen.sort(key=lambda foe: min(gap(foe.unit, unit) for unit in situation.squad))
    foes = {foe.unit.id: foe for foe in seen[:MOST_FORESEEN]}
    for side in dict.fromkeys(foe.unit.side for foe in foes.values()):
        view = _from_their_seat(situation.view, side)
        theirs = Situation(view, DIFFICULTIES["normal"], side)
        appraisal = Appraisal(theirs)
        units = [unit for unit in theirs.squad if unit.id in foes]
        for unit, plan in plans(appraisal, units, assign(appraisal)):
            if plan.relative_move is None:
                ahead = forecast(view, unit.having(plan))
                track = {phase: each.at for phase, each in ahead.phases.items()}
                foes[unit.id].track = track | {PHASES_A_TURN + 1: ahead.end}


def _from_their_seat(view: View, side: str) -> View:
    """The view as another side might have it, if it saw all of ours, knew none of our plans and had half its power."""
    team = view.settings.team_of(side)
    units = {
        id: unit.having(Power(unit.type.pu // 2, unit.type.pu), Plan()) if unit.is_cc else unit.having(Plan())
        for id, unit in view.units.items()
    }
    known = Knowledge(seen=tuple(id for id, unit in units.items() if view.team_of(unit) != team))
    return replace(view, side=side, units=units, knowledge={team: known}, ghosts=())
