"""Words for what the enemy could do."""

from collections import Counter
from collections.abc import Iterable, Sequence

from components.vitals import Life
from game.model.unit import Unit
from game.planning.threat.mission_risk import MissionRisk
from game.planning.threat.possible_attack import PossibleAttack
from game.planning.threat.possible_bursts import PossibleBurst
from game.planning.threat.threats import Outlook
from game.text.naming import uncapitalised
from game.text.numbers import count, percent
from game.text.objectives import objective_text

MOST_NAMED = 3


def fall_words(unit: Unit) -> str:
    """What the loss of all its IP would mean for a unit."""
    if unit.type.is_vehicle and not unit.type.animal:
        return "can be wrecked"
    return "can be left dying" if Life in unit else "can be killed"


def phases_words(phases: Iterable[int]) -> str:
    """Some phases in order: "phase 5", or "phases 2, 7"."""
    numbers = sorted(set(phases))
    return f"phase{'s' if len(numbers) > 1 else ''} {', '.join(map(str, numbers))}"


def attack_odds_words(attack: PossibleAttack) -> str:
    """An attack's chance to hit, and what a hit does: "2 × 41% for 52"."""
    rolls = f"{attack.rolls} × " if attack.rolls > 1 else ""
    damage = f" for {attack.odds.mean_hit:.0f}" if attack.damage else ""
    stun = " and may stun" if attack.odds.stun or not attack.damage else ""
    return f"{rolls}{percent(attack.lands)}{damage}{stun}"


def attack_list_words(attacks: Sequence[PossibleAttack]) -> list[str]:
    """A line for each of the first few attacks, with those that are alike put together."""
    alike = Counter(f"{attack.name}: {attack_odds_words(attack)}" for attack in attacks)
    lines = [words if number == 1 else f"{words} ({number} of them)" for words, number in alike.items()]
    if unnamed := sum(list(alike.values())[MOST_NAMED:]):
        return [*lines[:MOST_NAMED], f"and {count(unnamed, 'more attack')}"]
    return lines


def worst_attack_words(outlook: Outlook) -> str:
    """The most harmful attack of an outlook that has some, with each phase in which that could be made."""
    return name_and_phases_words(outlook, max(outlook.attacks, key=lambda attack: attack.harm))


def name_and_phases_words(outlook: Outlook, attack: PossibleAttack) -> str:
    """One attack of an outlook, with each phase in which it could be made."""
    phases = (each.phase for each in outlook.attacks if each.name == attack.name)
    return f"{attack.name} in {phases_words(phases)}"


def burst_place_words(burst: PossibleBurst) -> str:
    """Where a burst would find a unit: "By a live cable"."""
    return f"By a {burst.source.name.lower()}"


def burst_effect_words(burst: PossibleBurst) -> str:
    """What a burst does at worst, in short: "stun", or "50 damage"."""
    return "stun" if burst.odds.stun else f"{burst.odds.mean_hit:.0f} damage"


def burst_risk_words(bursts: Sequence[PossibleBurst]) -> str:
    """A line for each of the first few bursts: whom it would catch, when, and with what odds."""
    lines = []
    for burst in bursts[:MOST_NAMED]:
        cause = "It bursts" if burst.source.is_marked else f"{burst.enemy.name} could set it off"
        place = uncapitalised(burst_place_words(burst))
        effect = "a stun" if burst.odds.stun else burst_effect_words(burst)
        odds = f"{percent(burst.lands)} risk of {effect}"
        lines.append(f"{burst.target.name} will be {place}. {cause} in phase {burst.phase}: {odds}.")
    if unnamed := len(bursts[MOST_NAMED:]):
        lines.append(f"And {unnamed} more like that.")
    return "\n".join(lines)


def mission_risk_words(risk: MissionRisk) -> str:
    """Who could fall, to what, and why that would lose the battle."""
    lines = [
        f"{unit.name} {fall_words(unit)} this turn: {percent(outlook.falls)} ({worst_attack_words(outlook)})."
        for unit, outlook in risk.in_danger[:MOST_NAMED]
    ]
    if unnamed := len(risk.in_danger[MOST_NAMED:]):
        lines.append(f"So can {count(unnamed, 'other')}.")
    stake = risk.stake
    if len(risk.in_danger) == 1:
        loss = "That"
    elif stake.losses == len(risk.in_danger):
        loss = "Losing both" if stake.losses == 2 else "Losing them all"
    else:
        loss = f"Losing {stake.losses} of them"
    why = f"“{objective_text(stake.objective)}”" if stake.objective else "nobody would be left to fight"
    if len(risk.in_danger) > 1:
        lines.append("Each figure is a worst case, with every enemy turning on that one.")
    return "\n".join([*lines, "", f"{loss} would lose the battle: {why}."])
