"""Sends a campaign's party into a battle, and takes in how it came out. The table's own saves hold the battle."""

from pathlib import Path
from typing import NamedTuple

from components.gm import Removed, Travelled
from components.loads import Fatigue
from components.vitals import Fallen, Integrity
from game.base.faults import BadInputError, Fault
from game.campaign.force.dice import faces_for
from game.campaign.force.learning import learn, lesson_of
from game.campaign.force.roster import carry_vitals, recruit_for, set_fatigue
from game.campaign.force.ward import take_in
from game.campaign.gm.awards import Award, give
from game.campaign.gm.belongings import take_belongings
from game.campaign.gm.clock import party, why_party_is_held
from game.files.handbook import handbook
from game.files.saves.storage import list_saves, read_save
from game.model.campaign import Campaign, OpenBattle
from game.model.definitions import Kind
from game.model.force import Force, Member
from game.model.scenario import Recruit
from game.model.service import BattleResult, entries_beyond
from game.model.unit import Unit
from game.rules.aftermath.healing import Casualty, casualties_in
from game.rules.aftermath.upkeep import as_starting_wear, wear_after_battle
from game.rules.power import own_power
from game.session.match import Match
from game.session.service import with_battle_entered

_THE_ENEMY = ""
"""Stands for whichever side beat the party."""
_RESULT_WORDS = {"won": "won", "drawn": "drawn", "lost": "lost", "unfinished": "broken off"}


class Fought(NamedTuple):
    """One map of a battle as it was last saved, with the party's units that are on it, by member's id."""

    path: Path
    match: Match
    units: dict[int, Unit]


def members_by_key(campaign: Campaign) -> dict[str, Member]:
    """The party, by the keys that its units will keep from map to map."""
    return {_key(member.id): member for member in party(campaign)}


def recruits(campaign: Campaign) -> dict[str, Recruit]:
    """The party as it would take the field, by those keys."""
    return {key: recruit_for(campaign.force, member) for key, member in members_by_key(campaign).items()}


def begin_battle(campaign: Campaign, battle_id: str, title: str, sent: dict[str, Recruit]) -> None:
    """Notes that the party is in a battle, which has been saved under `battle_id` with those who were `sent`."""
    if campaign.open_battle or sent != recruits(campaign):
        fix = why_party_is_held(campaign) or "Open the battle again."
        raise BadInputError(Fault("", "The party", "has been changed in another window", fix))
    vitals = {member.id: (member.character.ip, member.character.pu) for member in party(campaign)}
    campaign.open_battle = OpenBattle(battle_id, title, vitals)


def saves_of(battle: OpenBattle) -> list[Path]:
    """A battle's saves, the newest first."""
    return [save.path for save in list_saves() if save.party_battle_id == battle.id]


def maps_fought(battle: OpenBattle) -> list[Fought]:
    """The maps of a battle, the latest first. Each member is listed on the last that it was on."""
    maps: list[Fought] = []
    wanted = {_key(member_id): member_id for member_id in battle.vitals}
    for path in saves_of(battle):
        match = Match.resume(read_save(path))
        if any(each.match.battle.seed == match.battle.seed for each in maps):
            continue
        units = {}
        for unit in match.battle.view(None).units.values():
            if Travelled in unit and Removed not in unit and unit[Travelled].key in wanted:
                units[wanted.pop(unit[Travelled].key)] = unit
        maps.append(Fought(path, match, units))
    return maps


def end_battle(campaign: Campaign, battle_id: str, result: BattleResult, award: Award) -> None:
    """Gives the party what the battle's saves say of it, writes the journal and makes an award, all in one change."""
    battle = campaign.open_battle
    if battle is None or battle.id != battle_id:
        raise BadInputError(Fault("", "That battle", "has been ended in another window", "Nothing was awarded again."))
    force = campaign.force
    maps = maps_fought(battle)
    titles = " and ".join(dict.fromkeys(each.match.settings.title for each in reversed(maps))) or "A battle"
    sentences = [f"{titles}, at {battle.title}: {_RESULT_WORDS[result]}."]
    members = [member for member in force.roster if member.id in battle.vitals]
    lessons = []
    for member in members:
        for fought in (each for each in maps if member.id in each.units):
            sentences.append(_take_back(force, member, battle, fought, result))
            view = fought.match.battle.view(None)
            sentences += take_belongings(member, view, fought.units[member.id], lost_the_field=result == "lost")
            lessons.append((member, lesson_of(member, fought.units[member.id])))
    sentences.append(learn(force, lessons))
    sentences += take_in(force, _soldiers_hurt(maps), force.squad_at, lost_the_field=result == "lost")
    force.note("battle", " ".join(filter(None, sentences)), *members, at=force.squad_at)
    campaign.open_battle = None
    if place := campaign.place_at(force.squad_at):
        place.visited = True
        place.fought = True
    give(campaign, award)


def _take_back(force: Force, member: Member, battle: OpenBattle, fought: Fought, result: BattleResult) -> str:
    """Gives a member its unit's IP, PU, wear, tiredness and service, and returns a sentence on how it fared."""
    unit = fought.units[member.id]
    winners = {"won": (unit.side,), "drawn": (), "lost": (_THE_ENEMY,), "unfinished": None}[result]
    entered = with_battle_entered(member.character, fought.match, unit, winners)
    kills = sum(sum(entry.kills.values()) for entry in entries_beyond(entered.service, member.character.service))
    member.character = entered
    member.back_at = force.time
    if Fatigue in unit:
        set_fatigue(member, unit[Fatigue])
    if "strain" in fought.match.settings.rules:
        faces = faces_for(force, f"{member.id} after {battle.id}")
        member.wear = as_starting_wear(wear_after_battle(handbook().game_data.rulings, unit, faces))
    deeds = f"{member.name} felled {kills} and" if kills else member.name
    if not unit.dead and (entered.ip, entered.pu) != battle.vitals[member.id]:
        return f"{deeds} keeps the IP and PU that were set meanwhile."
    carry_vitals(force, member, 0 if Fallen in unit else unit.ip, unit[Integrity].full, own_power(unit))
    if unit.dead:
        member.status = "dead"
        return f"{deeds} was killed."
    ip = member.character.ip
    if ip == 0:
        return f"{deeds} fell."
    return f"{deeds} came out with full IP." if ip is None else f"{deeds} came out with {ip} IP."


def _soldiers_hurt(maps: list[Fought]) -> dict[str, Casualty]:
    """The casualties among the soldiers of the party's side, by name, on the maps that had the `wounds` switch on."""
    sides = {unit.side for fought in maps for unit in fought.units.values()}
    hurt = {}
    for fought in reversed(maps):
        if "wounds" in fought.match.settings.rules:
            view = fought.match.battle.view(None)
            for unit_id, casualty in casualties_in(view).items():
                unit = view.units[unit_id]
                is_a_soldier = unit.type.kind is Kind.HUMAN and not unit.type.civilian
                if is_a_soldier and unit.side in sides and Removed not in unit:
                    hurt[unit.name] = casualty
    return hurt


def _key(member_id: int) -> str:
    return f"party_{member_id}"
