"""Reads from a finished battle all that the war needs to know of it."""

from collections import Counter
from dataclasses import field

from components.identity import Departed
from components.loads import Fatigue
from components.strain import StartingWear
from components.vitals import Fallen, Integrity
from game.base.quick_dataclass import dataclass
from game.campaign.force.dice import faces_for
from game.campaign.force.learning import Lesson, lesson_of
from game.campaign.war.enemy import squad_side
from game.campaign.war.missions import RESCUE_ZONE, member_type_id, soldier_type_id
from game.model.definitions import Kind
from game.model.events import Damaged
from game.model.force import Member
from game.model.scene import View
from game.model.service import Service, result_for
from game.model.unit import Unit
from game.model.war import MissionResult, War
from game.rules.aftermath.healing import Casualty, casualties_in
from game.rules.aftermath.upkeep import as_starting_wear, wear_after_battle
from game.rules.power import own_power
from game.session.match import Match
from game.session.service import with_battle_entered


@dataclass(frozen=True)
class Fate:
    """How one commando came out of a battle."""

    ip: int
    full_ip: int
    pu: int
    got_away: bool
    """True if it is standing, has left the field, is being carried, or was a captive and has been brought back."""
    dead: bool = False
    on_own_side: bool = True
    service: Service | None = None
    """Its whole service record with this battle in it."""
    lesson: Lesson | None = None
    fatigue: Fatigue | None = None
    wear: StartingWear | None = None


@dataclass(frozen=True)
class BattleReport:
    """The facts of a finished battle."""

    result: MissionResult
    fates: dict[int, Fate]
    """By id, for the squad, the captives and the Thralls."""
    spotless: bool = False
    """True if no civilian died and no optional objective was missed."""
    soldiers: dict[str, Casualty] = field(default_factory=dict)
    """Those who were hurt or killed, by name."""
    harm: dict[str, int] = field(default_factory=dict)
    """The damage that each type of alien did to commandos."""


def report_of(war: War, match: Match) -> BattleReport:
    """The report of the finished battle of the mission that is underway."""
    assert match.outcome
    view = match.battle.view(None)
    side = squad_side(match.battle.scenario)
    units = {unit.identity.type: unit for unit in view.units.values()}
    result = result_for(side, match.outcome.winners)
    fates = {}
    for member in war.force.roster:
        if unit := units.get(member_type_id(member.id)):
            fates[member.id] = _fate(war, match, member, unit)
    casualties = casualties_in(view)
    soldiers = {}
    for soldier in war.force.soldiers:
        unit = units.get(soldier_type_id(soldier))
        if unit and unit.id in casualties:
            soldiers[soldier.name] = casualties[unit.id]
    civilian_died = any(unit.type.civilian and unit.dead for unit in view.units.values())
    spotless = not civilian_died and not _missed_optional_objective(view, side)
    return BattleReport(result, fates, spotless, soldiers, _harm(match, view))


def _fate(war: War, match: Match, member: Member, unit: Unit) -> Fate:
    assert match.outcome
    view = match.battle.view(None)
    carrier = view.unit(unit.carrier)
    got_away = Fallen not in unit or Departed in unit or (carrier is not None and carrier.side == unit.side)
    if member.status == "missing" and unit.place in view.hexes_of(RESCUE_ZONE):
        got_away = True
    wear = None
    if "strain" in view.settings.rules:
        faces = faces_for(war.force, f"{member.id} after battle {len(war.log)}")
        wear = as_starting_wear(wear_after_battle(view.game_data.rulings, unit, faces))
    return Fate(
        ip=0 if Fallen in unit else unit.ip,
        full_ip=unit[Integrity].full,
        pu=own_power(unit),
        got_away=got_away,
        dead=unit.dead,
        on_own_side=unit.side == squad_side(match.battle.scenario),
        service=with_battle_entered(member.character, match, unit, match.outcome.winners).service,
        lesson=lesson_of(member, unit),
        fatigue=unit.get(Fatigue),
        wear=wear,
    )


def _harm(match: Match, view: View) -> dict[str, int]:
    harm = Counter[str]()
    for report in match.battle.reports:
        for event in report.events:
            if isinstance(event, Damaged):
                attacker = view.unit(event.by)
                victim = view.unit(event.unit)
                if attacker and victim and attacker.type.kind is Kind.ALIEN and victim.type.kind is Kind.CC:
                    harm[attacker.identity.type] += event.amount
    return dict(harm)


def _missed_optional_objective(view: View, side: str) -> bool:
    """True if one of the side's optional objectives was not met. A limit on casualties is met unless it has failed."""
    for objective, progress in zip(view.settings.objectives, view.objective_progress, strict=True):
        if objective.optional and objective.side == side:
            missed = progress.state == "failed" if objective.kind == "casualties" else progress.state != "met"
            if missed:
                return True
    return False
