"""Finds the mistakes in a war's file that its types cannot: names of things that do not exist."""

from collections.abc import Iterator, Mapping

from game.base.faults import Fault
from game.base.hexes import Hex
from game.campaign.war.alerts import HIVE_GOALS
from game.campaign.war.country import theatre_of
from game.campaign.war.optional_rules import OPTIONAL_RULES
from game.files.force_checks import checked_character, force_faults, raise_any, unknown_names
from game.files.handbook import handbook
from game.files.shipped import shipped_scenarios
from game.files.war_figures import PATH, missing_entries, war_figures
from game.mapgen.corridors import INTERIORS
from game.mapgen.generator import BIOMES
from game.mapgen.goals import GOALS
from game.model.war import Alert, Mission, War


def check_figures() -> None:
    """Raises the mistakes in the war's figures that name a goal, a scenario, a biome or a rule."""
    figures = war_figures()
    file = str(PATH)
    faults = [*unknown_names(file, "goals", figures.goals, GOALS), *missing_entries("goals", HIVE_GOALS, figures.goals)]
    faults += unknown_names(file, "set_pieces", figures.set_pieces, shipped_scenarios())
    for name, piece in figures.set_pieces.items():
        faults += unknown_names(file, f"set_pieces.{name}.biomes", piece.biomes, BIOMES)
        faults += unknown_names(file, f"set_pieces.{name}.needs", [piece.needs], ["", *OPTIONAL_RULES])
    raise_any(faults)


def mission_faults(missions: Mapping[str, Mission | None], file: str) -> Iterator[Fault]:
    """A fault for each unknown scenario, biome or goal. The keys are the missions' places in the file."""
    for place, mission in missions.items():
        if mission and mission.scenario:
            yield from unknown_names(file, f"{place}.scenario", [mission.scenario], shipped_scenarios())
        elif mission:
            yield from unknown_names(file, f"{place}.biome", [mission.biome], [*BIOMES, *INTERIORS])
            yield from unknown_names(file, f"{place}.goal", [mission.goal], war_figures().goals)


def check_war(war: War, file: str, key: str) -> None:
    """Raises every mistake in the war that a file holds under `key`."""
    check_figures()
    for number, member in enumerate(war.force.roster, 1):
        member.character = checked_character(member.character, f"{file}: {key}.force.roster[{number}]")
    faults = [*_force_faults(war, file), *_theatre_faults(war, file)]
    alerts = {f"alerts[{number}]": alert for number, alert in enumerate(war.alerts, 1)}
    if war.underway:
        alerts["underway"] = war.underway
    for place, alert in alerts.items():
        faults += _alert_faults(war, alert, file, place)
    raise_any(Fault(file, f"{key}.{fault.place}", fault.problem, fault.fix) for fault in faults)


def _force_faults(war: War, file: str) -> Iterator[Fault]:
    if not war.force.roster:
        yield Fault(file, "force.roster", "is empty", "Restore a copy.")
    yield from force_faults(war.force, file)
    yield from unknown_names(file, "rules", war.rules, OPTIONAL_RULES)
    yield from unknown_names(file, "rules_to_come", war.rules_to_come, OPTIONAL_RULES)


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
    yield from unknown_names(file, "hives", [hive.breeds for hive in war.hives], handbook().game_data.units)


def _off_land(war: War, file: str, place: str, at: Hex | None) -> Iterator[Fault]:
    if at is None or theatre_of(war).cost_to_enter(at) is None:
        yield Fault(file, place, "is not on the theatre's land", "Restore a copy, or put back the war's `seed`.")


def _alert_faults(war: War, alert: Alert, file: str, place: str) -> Iterator[Fault]:
    yield from mission_faults({f"{place}.mission": alert.mission}, file)
    yield from _off_land(war, file, f"{place}.at", alert.at)
    yield from unknown_names(file, f"{place}.enemy", alert.enemy, handbook().game_data.units)
    yield from unknown_names(file, f"{place}.reward.post", [alert.reward.post], ["", *war_figures().posts])
    ids = [member.id for member in war.force.roster]
    yield from unknown_names(file, f"{place}.captives", alert.captives, ids)
    yield from unknown_names(file, f"{place}.thralls", alert.thralls, ids)
    if alert.hive or alert.kind == "assault":
        yield from unknown_names(file, f"{place}.hive", [alert.hive], [hive.id for hive in war.hives])
    if alert.threat == "town":
        yield from unknown_names(file, f"{place}.site", [alert.site], [town.id for town in war.towns])
    if alert.threat == "base":
        yield from unknown_names(file, f"{place}.site", [alert.site], [base.id for base in war.force.bases])
