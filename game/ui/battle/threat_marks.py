"""Marks the threat to the selected unit on its track, and on an enemy's card."""

from game.draw.palette import DANGER, HEALTH, MUTED, TEXT
from game.model.unit import Unit
from game.planning.threat.possible_attack import PossibleAttack
from game.planning.threat.words import attack_lines, attack_odds_words, phases_words
from game.ui.battle.order_state import OrderState
from game.ui.battle.threat_watch import NO_THREAT
from game.ui.battle.unit_details import CardLine
from game.ui.widgets import Box, Ui


def draw_phase_mark(ui: Ui, cell: Box, attacks: list[PossibleAttack]) -> None:
    """Marks a phase of the track in which the unit could be hit, with the mean damage of the worst that could be."""
    if not attacks:
        return
    ui.fill(Box(cell.x + 6, cell.y, cell.w - 12, 2), DANGER)
    worst_by_enemy = {attack.enemy.id: attack.harm for attack in reversed(attacks)}
    harm = max(1, round(sum(worst_by_enemy.values())))
    ui.text(Box(cell.x, cell.y + 3, cell.w - 6, 19), f"−{harm}", 12, DANGER, bold=True, align="right")


def phase_threat_tip(attacks: list[PossibleAttack]) -> str:
    """The lines for a phase's tooltip on what could hit the unit in it. It is empty if nothing could."""
    return "\n".join(["The unit could be hit by:", *attack_lines(attacks), ""]) if attacks else ""


def enemy_card_lines(orders: OrderState, enemy: Unit) -> list[CardLine]:
    """The lines for an enemy's card on what each of its weapons could do to the selected unit, as that is ordered."""
    unit = orders.unit
    if unit is None or not unit.standing:
        return []
    outlook = orders.outlook(unit)
    if outlook is NO_THREAT:
        return []
    by_weapon: dict[str, list[PossibleAttack]] = {}
    for attack in outlook.attacks:
        if attack.enemy.id == enemy.id:
            by_weapon.setdefault(attack.weapon.name, []).append(attack)
    if by_weapon:
        lines = [CardLine(f"Could hit {unit.name} this turn", "", DANGER)]
    else:
        lines = [CardLine(f"Cannot hit {unit.name} on this plan", "", HEALTH)]
    for name, attacks in by_weapon.items():
        worst = max(attacks, key=lambda attack: attack.harm)
        phases = phases_words(attack.phase for attack in attacks)
        lines.append(CardLine(f"{name}, {phases}", attack_odds_words(worst), TEXT))
    for attack in orders.watch.threats.attacks_in_the_open(enemy.id, unit):
        if attack.weapon.name not in by_weapon:
            lines.append(CardLine(f"{attack.weapon.name}, if it could", attack_odds_words(attack), MUTED))
    return lines
