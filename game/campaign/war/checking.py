"""Finds the mistakes in a war's file that its types cannot: names of things that do not exist."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from game.base.faults import BadInputError, Fault, suggest
from game.base.hexes import Hex
from game.campaign.war.country import theatre_of
from game.campaign.war.optional_rules import OPTIONAL_RULES
from game.files.commando_format import character_from, commando_table
from game.files.handbook import handbook
from game.files.shipped import shipped_scenarios
from game.files.war_figures import war_figures
from game.mapgen.corridors import INTERIORS
from game.mapgen.generator import BIOMES
from game.model.character import Character
from game.model.war import Alert, Mission, War


def raise_any(faults: Iterable[Fault]) -> None:
    """Raises some faults together, if there are any."""
    if found := list(faults):
        raise BadInputError(*found)


def checked_character(character: Character, place: str) -> Character:
    """A character that has been checked as a commando's file is."""
    return character_from(commando_table(character), place)


def mission_faults(missions: Mapping[str, Mission | None], file: str) -> Iterator[Fault]:
    """A fault for each unknown scenario, biome or goal. The keys are the missions' places in the file."""
    for place, mission in missions.items():
        if mission and mission.scenario:
            yield from _unknown(file, f"{place}.scenario", [mission.scenario], shipped_scenarios())
        elif mission:
            yield from _unknown(file, f"{place}.biome", [mission.biome], [*BIOMES, *INTERIORS])
            yield from _unknown(file, f"{place}.goal", [mission.goal], war_figures().goals)


def check_war(war: War, file: str, key: str) -> None:
    """Raises every mistake in the war that a file holds under `key`."""
    for number, member in enumerate(war.force.roster, 1):
        member.character = checked_character(member.character, f"{file}: {key}.force.roster[{number}]")
    faults = [*_force_faults(war, file), *_theatre_faults(war, file)]
    alerts = {f"alerts[{number}]": alert for number, alert in enumerate(war.alerts, 1)}
    if war.underway:
        alerts["underway"] = war.underway
    for place, alert in alerts.items():
        faults += _alert_faults(war, alert, file, place)
    raise_any(Fault(file, f"{key}.{fault.place}", fault.problem, fault.fix) for fault in faults)


def _unknown(file: str, place: str, names: Iterable[object], known: Collection[object]) -> Iterator[Fault]:
    for name in names:
        if name not in known:
            yield Fault(
                file, place, f'"{str(name)[:60]}" is unknown', suggest(str(name), [str(each) for each in known])
            )


def _force_faults(war: War, file: str) -> Iterator[Fault]:
    book = handbook()
    force = war.force
    ids = [member.id for member in force.roster]
    if not ids or len(set(ids)) < len(ids):
        yield Fault(file, "force.roster", "is empty, or has an id twice", "Give each commando an id of its own.")
    yield from _unknown(file, "force.squad", force.squad, [member.id for member in force.serving])
    yield from _unknown(file, "force.staff", force.staff, war_figures().posts)
    yield from _unknown(file, "force.discoveries", force.discoveries, war_figures().discoveries)
    for number, member in enumerate(force.roster, 1):
        place = f"force.roster[{number}]"
        yield from _unknown(file, f"{place}.rank", [member.rank], range(len(book.ranks)))
        yield from _unknown(file, f"{place}.lost_gear", member.lost_gear, book.equipment)
        yield from _unknown(file, f"{place}.courses", [course.skill for course in member.courses], book.skills)
    yield from _unknown(file, "rules", war.rules, OPTIONAL_RULES)
    yield from _unknown(file, "rules_to_come", war.rules_to_come, OPTIONAL_RULES)


def _theatre_faults(war: War, file: str) -> Iterator[Fault]:
    places = {"force.bases": war.force.bases, "towns": war.towns, "hives": war.hives}
    site_ids = [site.id for site in theatre_of(war).sites]
    listed = [place.id for group in (war.force.bases, war.towns, war.hives) for place in group]
    if sorted(listed) != sorted(site_ids):
        yield Fault(file, "towns", "with the bases and hives, are not the theatre's places", "Restore a copy.")
    for key, group in places.items():
        for number, place in enumerate(group, 1):  # type: ignore[var-annotated, arg-type]
            yield from _off_land(war, file, f"{key}[{number}].at", place.at)
    yield from _off_land(war, file, "force.squad_at", war.force.squad_at)
    yield from _unknown(file, "hives", [hive.breeds for hive in war.hives], handbook().game_data.units)


def _off_land(war: War, file: str, place: str, at: Hex | None) -> Iterator[Fault]:
    if at is None or theatre_of(war).cost_to_enter(at) is None:
        yield Fault(file, place, "is not on the theatre's land", "Restore a copy, or put back the war's `seed`.")


def _alert_faults(war: War, alert: Alert, file: str, place: str) -> Iterator[Fault]:
    yield from mission_faults({f"{place}.mission": alert.mission}, file)
    yield from _off_land(war, file, f"{place}.at", alert.at)
    yield from _unknown(file, f"{place}.enemy", alert.enemy, handbook().game_data.units)
    yield from _unknown(file, f"{place}.reward.post", [alert.reward.post], ["", *war_figures().posts])
    ids = [member.id for member in war.force.roster]
    yield from _unknown(file, f"{place}.captives", alert.captives, ids)
    yield from _unknown(file, f"{place}.thralls", alert.thralls, ids)
    if alert.hive or alert.kind == "assault":
        yield from _unknown(file, f"{place}.hive", [alert.hive], [hive.id for hive in war.hives])
    if alert.threat == "town":
        yield from _unknown(file, f"{place}.site", [alert.site], [town.id for town in war.towns])
    if alert.threat == "base":
        yield from _unknown(file, f"{place}.site", [alert.site], [base.id for base in war.force.bases])
