"""Makes the alerts: a burst's raids and attacks on bases, rescues, and assaults on hives."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from random import Random

from game.base.folders import MAPS
from game.base.hexes import Hex, disc, distance
from game.campaign.force.bases import benefit, empty_posts
from game.campaign.force.calendar import TURNS_A_DAY
from game.campaign.force.dice import dice_for
from game.campaign.war.country import slowest_march, theatre_of
from game.campaign.war.deadlines import set_deadlines
from game.campaign.war.enemy import extinct_types, set_piece_enemy, with_enemy
from game.files.documents import read_toml
from game.files.war_figures import war_figures
from game.mapgen.goals import GOALS
from game.model.force import Base, Member
from game.model.war import LARGEST_SQUAD, Alert, AlertKind, Hive, Mission, Reward, Threat, Town, War
from game.text.lists import joined_with_and

_FEWEST_IN_A_BURST = 2
HIVE_GOALS = ("nest", "battery", "sweep")
_ROUND_CREDITS_TO = 500
_LEAST_GAP = 5
"""The hexes that lie between two alerts, if there are towns enough."""


def begin_burst(war: War) -> None:
    """Opens two or three alerts at once, and sets the time of the next burst."""
    figures = war_figures().aliens
    dice = dice_for(war.force, f"burst {war.bursts}")
    hives = dice.sample(war.active_hives, len(war.active_hives))
    count = min(len(figures.raid_strengths), max(_FEWEST_IN_A_BURST, len(hives) + 1))
    shares = dice.sample(figures.raid_strengths, count)
    threats: list[Threat] = dice.sample(["town", "spread", "harden", "supplies"], count)
    prizes = _prizes(war, dice)
    wants_set_piece = dice.randrange(100) < figures.set_piece_percent and war.bursts < figures.set_piece_bursts
    thralls = [member.id for member in war.force.roster if member.status == "thrall"]
    for hive, share, threat, prize in zip(cycle(hives), shares, threats, prizes, strict=False):
        if base := _base_to_attack(war, hive):
            alert = _defence(war, hive, base)
            share = figures.defence_strength
        else:
            alert = _raid(war, hive, threat, dice, wants_set_piece)
        if alert.mission.scenario:
            wants_set_piece = False
            share = min(figures.raid_strengths)
        elif thralls:
            alert.thralls = [thralls.pop()]
        alert.reward = replace(prize, credits=_credits(share))
        war.alerts.append(with_enemy(war, alert, share))
    set_deadlines(war, war.alerts[-count:], dice)
    places = joined_with_and([alert.place for alert in war.alerts[-count:]])
    war.force.note("alert", f"The aliens moved against {places}.")
    war.bursts += 1
    war.next_burst = war.force.time + TURNS_A_DAY * dice.randint(*figures.lull_days) + max(figures.deadline_turns)
    update_assaults(war)


def open_rescue(war: War, captives: Sequence[Member], at: Hex, place: str) -> None:
    """Opens an alert to bring back some missing commandos from where they fell."""
    figures = war_figures().aliens
    mission = Mission("Rescue", biome=theatre_of(war).biome_at(at), goal="sweep", rescue=True)
    alert = _new_alert(war, "rescue", mission, at, place)
    turns = slowest_march(war, at) + figures.rescue_turns + benefit(war.force, "captive_turns")
    alert.deadline = war.force.time + turns
    alert.captives = [member.id for member in captives]
    alert.threat = "captives"
    alert.reward = Reward(credits=_credits(figures.rescue_strength))
    war.alerts.append(with_enemy(war, alert, figures.rescue_strength))


def leads_needed(hive: Hive) -> int:
    """How many leads open a hive to an assault."""
    figures = war_figures().aliens
    return figures.ship_leads if hive.ship else figures.leads


def threatens_primary(war: War, alert: Alert) -> bool:
    """True for an attack on the Primary."""
    return alert.kind == "defence" and war.force.base(alert.site).kind == "primary"


def update_assaults(war: War) -> None:
    """Offers an assault on each hive that is open to one, against its guard as it now is."""
    figures = war_figures().aliens
    offered = {alert.hive: alert for alert in war.alerts if alert.kind == "assault"}
    war.alerts = [alert for alert in war.alerts if alert.kind != "assault"]
    for hive in war.active_hives:
        is_underway = war.underway is not None and (war.underway.kind, war.underway.hive) == ("assault", hive.id)
        if hive.leads >= leads_needed(hive) and not is_underway:
            share = figures.ship_strength if hive.ship else figures.hive_strength
            share += figures.hardening * (hive.hardened - hive.leads + leads_needed(hive))
            share *= 1 - benefit(war.force, "guards_fewer_percent") / 100
            alert = offered.get(hive.id) or _assault(war, hive)
            war.alerts.append(with_enemy(war, alert, max(share, figures.rescue_strength)))


def _new_alert(war: War, kind: AlertKind, mission: Mission, at: Hex, place: str) -> Alert:
    war.alerts_made += 1
    seed = dice_for(war.force, f"alert {war.alerts_made}").randrange(1_000_000)
    return Alert(war.alerts_made, kind, mission, at, place, seed)


def _credits(share: float) -> int:
    return round(war_figures().aliens.battle_credits * share / _ROUND_CREDITS_TO) * _ROUND_CREDITS_TO


def _prizes(war: War, dice: Random) -> list[Reward]:
    """A different reward for each alert of a burst, in a random order."""
    figures = war_figures().aliens
    force = war.force
    prizes = [Reward(samples=figures.reward_samples), Reward(parts=figures.reward_parts)]
    posts = empty_posts(force)
    if "xenospecialist" in posts and war.samples:
        posts = ["xenospecialist"]
    prizes.append(Reward(post=dice.choice(posts)) if posts else prizes[0])
    dice.shuffle(prizes)
    is_short = len(force.serving) < LARGEST_SQUAD
    if war.has_room_for_a_recruit and (is_short or dice.randrange(100) < figures.recruit_percent):
        prizes[0] = Reward(recruit=True)
    return prizes


def _raid(war: War, hive: Hive, threat: Threat, dice: Random, wants_set_piece: bool) -> Alert:
    """A raid at or beside a town that is far from other alerts and, if it can be, free and near the hive."""
    theatre = theatre_of(war)
    towns = [town for town in war.towns if all(alert.site != town.id for alert in war.alerts)]
    others = [alert.at for alert in war.alerts if alert.kind != "assault"]

    def drawbacks(town: Town) -> tuple[bool, bool, float]:
        is_crowded = any(distance(town.at, at) < _LEAST_GAP for at in others)
        return is_crowded, town.lost, distance(town.at, hive.at) * dice.uniform(0.4, 1)

    town = min(towns, key=drawbacks)
    taken = {site.at for site in theatre.sites} | {alert.at for alert in war.alerts}
    beside = [at for at in disc(town.at, 1) if at not in taken and theatre.cost_to_enter(at)]
    at = dice.choice([town.at, town.at, *beside])
    biome = theatre.biome_at(at)
    mission = _take_set_piece(war, biome) if wants_set_piece else None
    if mission is None:
        extinct = extinct_types(war)
        goal = dice.choice([each for each in war_figures().goals if extinct.isdisjoint(GOALS[each].fixed_aliens)])
        title = "Evacuation" if goal == "rescue" else GOALS[goal].title  # Here a rescue is one of missing commandos.
        mission = Mission(f"{town.name} {title}", biome=biome, goal=goal)
    alert = _new_alert(war, "raid", mission, at, town.name)
    is_empty = {"town": town.lost, "supplies": war.force.parts < war_figures().aliens.reward_parts}
    alert.threat = "spread" if is_empty.get(threat) else threat
    alert.hive = hive.id
    alert.site = town.id
    return alert


def _take_set_piece(war: War, biome: str) -> Mission | None:
    """The first of the war's set pieces that fits a biome, the rules and the living breeds. It is offered once."""
    for name in war.set_pieces:
        fit = war_figures().set_pieces.get(name)
        fits = fit and biome in fit.biomes and (not fit.needs or fit.needs in war.rules)
        if fits and extinct_types(war).isdisjoint(set_piece_enemy(name)):
            war.set_pieces.remove(name)
            return Mission(read_toml(MAPS / f"{name}.toml")["title"], name)
    return None


def _base_to_attack(war: War, hive: Hive) -> Base | None:
    """A base that a hive has reached, the Primary before any other. A Secondary is not worth an attack."""
    busy = [alert.site for alert in (*war.alerts, war.underway) if alert]
    bases = [base for base in war.force.bases if not base.fallen and base.kind != "secondary" and base.id not in busy]
    reached = [base for base in bases if base.at is not None and hive.covers(base.at)]
    return min(reached, key=lambda base: base.kind != "primary", default=None)


def _defence(war: War, hive: Hive, base: Base) -> Alert:
    assert base.at is not None
    mission = Mission(f"Defence of {base.name}", biome="base", goal="sweep")
    alert = _new_alert(war, "defence", mission, base.at, base.name)
    alert.hive = hive.id
    alert.site = base.id
    alert.threat = "base"
    return alert


def _assault(war: War, hive: Hive) -> Alert:
    figures = war_figures().aliens
    if hive.ship:
        mission = Mission(f"Boarding {hive.name}", biome="ship", goal="nest")
    else:
        goal = HIVE_GOALS[(war.seed + war.hives.index(hive)) % len(HIVE_GOALS)]
        mission = Mission(f"Assault on {hive.name}", biome=theatre_of(war).biome_at(hive.at), goal=goal)
    alert = _new_alert(war, "assault", mission, hive.at, hive.name)
    alert.hive = hive.id
    alert.reward = Reward(credits=_credits(figures.hive_strength), samples=figures.reward_samples)
    return alert
