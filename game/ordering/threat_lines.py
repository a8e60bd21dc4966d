"""Words on the threat to the selected unit, for its track and for the card of the unit under the pointer."""

from game.base.hexes import Hex
from game.draw.palette import DANGER, HEALTH, MUTED
from game.model.clock import in_cycle
from game.model.unit import Unit
from game.ordering.order_state import OrderState
from game.ordering.threat_watch import NO_THREAT
from game.ordering.unit_facts import CardLine
from game.planning.threat.possible_attack import PossibleAttack
from game.planning.threat.possible_bursts import PossibleBurst
from game.planning.threat.words import attack_list_words, attack_odds_words, fall_words, phases_words
from game.rules.combat.weapons import range_of
from game.text.numbers import percent


def harm_figure(attacks: list[PossibleAttack]) -> str:
    """The mean damage of the worst that could hit the unit in a phase, as the track shows it. "" if nothing could."""
    if not attacks:
        return ""
    worst_by_enemy = {attack.enemy.id: attack.harm for attack in reversed(attacks)}
    return f"−{max(1, round(sum(worst_by_enemy.values())))}"


def phase_threat_tip(attacks: list[PossibleAttack]) -> str:
    """The lines for a phase's tooltip on what could hit the unit in it. It is empty if nothing could."""
    return "\n".join(["The unit could be hit by:", *attack_list_words(attacks), ""]) if attacks else ""


def card_lines(orders: OrderState, at: Hex) -> list[CardLine]:
    """The lines on threat for the card of the unit in a hex: what an enemy could do, or what a friend could suffer."""
    if enemy := enemy_at(orders, at):
        return _enemy_card_lines(orders, enemy)
    other = orders.view.occupants.get(at)
    outlook = orders.outlook(other) if other and orders.unit else NO_THREAT
    lines = [CardLine(burst.name, attack_odds_words(burst), DANGER) for burst in outlook.bursts]
    if other and outlook.falls:
        lines.append(CardLine(f"{fall_words(other).capitalize()} this turn: {percent(outlook.falls)}", "", DANGER))
    return lines


def _enemy_card_lines(orders: OrderState, enemy: Unit) -> list[CardLine]:
    """The lines for an enemy's card on what each of its weapons could do to the selected unit, as that is ordered."""
    unit = orders.unit
    if unit is None or not unit.standing:
        return []
    outlook = orders.outlook(unit)
    if outlook is NO_THREAT:
        return []
    possible = [attack for attack in outlook.attacks if attack.enemy.id == enemy.id]
    if possible:
        lines = [CardLine(f"Could hit {unit.name} this turn", "", DANGER)]
    else:
        lines = [CardLine(f"Cannot hit {unit.name} on this plan", "", HEALTH)]
    for in_the_open in orders.watch.threats.attacks_in_the_open(enemy.id, unit):
        weapon_id = in_the_open.attack.weapon
        weapon = in_the_open.weapon
        attacks = [attack for attack in possible if attack.attack.weapon == weapon_id]
        worst = max(attacks, key=lambda attack: attack.harm, default=in_the_open)
        phases = [attack.phase for attack in attacks] or [weapon.phase, in_cycle(weapon.phase, 2)]
        metres = range_of(orders.view, enemy, weapon_id) * orders.view.board.metres_per_hex
        words = f"{weapon.name} · {metres:,} m · {phases_words(phases)}"
        lines.append(CardLine(words, attack_odds_words(worst), DANGER if attacks else MUTED, weapon_id))
    bursts = {attack.name: attack for attack in possible if isinstance(attack, PossibleBurst)}
    lines += [CardLine(name, attack_odds_words(burst), DANGER) for name, burst in bursts.items()]
    return lines


def enemy_at(orders: OrderState, at: Hex | None) -> Unit | None:
    """The selected unit's enemy in a hex, once the battle has begun."""
    unit = orders.unit
    other = None if at is None else orders.view.occupants.get(at)
    return other if unit and other and not orders.deploying and orders.view.hostile(unit, other) else None
