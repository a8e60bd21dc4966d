"""The button and menu for the manner of an attack: a called shot, an unarmed special, or a partner to share it with."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from components.actions import Attack, Special
from components.plan import Plan
from game.model.clock import cycle_of
from game.model.definitions import Delivery
from game.model.orders import SetPlan
from game.model.scene import View
from game.model.unit import Unit
from game.planning.action_edits import upcoming_phases_of, with_actions_changed
from game.planning.action_preview import ActionPreview
from game.planning.attacks import declaring_refusal, propose_attack, ready_weapons
from game.rules.body import callable_parts
from game.rules.combat.unarmed import HOLDS, specials_of
from game.rules.combat.weapons import is_unarmed
from game.text.labels import label_of_id
from game.ui.battle import shortcuts
from game.ui.battle.called_shot_dialog import CalledShotDialog
from game.ui.battle.order_state import OrderState
from game.ui.widgets import Box, Item, Ui

SetParameters = Callable[..., object]
"""Changes the action on show. Its keyword arguments are that action's fields."""

CALL_THE_SHOT = "Call the shot…"
SPECIAL_TIPS = {
    Special.SEIZE: "Get a grip on what the target holds.",
    Special.DISARM: "Take a carried weapon from the target.",
    Special.GRAPPLE: "Stop the target moving, shooting or dodging, and squeeze it. Later punches need no roll.",
    Special.PIN: "Hold the target down, and squeeze it. Later punches need no roll.",
    Special.KICK: "Damage and stun.",
    Special.FLIP: "Stun the target, and move it up to 2 m.",
    Special.THROW: "Damage the target, and move it up to 2 m.",
}


def manner_items(
    ui: Ui, orders: OrderState, preview: ActionPreview, attack: Attack, set_parameters: SetParameters
) -> list[Item]:
    """A menu line for each manner that an attack allows. There are none unless it is aimed straight at a unit."""
    scene = preview.scene
    target = preview.chosen_target
    weapon = scene.game_data.weapons[attack.weapon]
    if not isinstance(target, Unit) or weapon.delivery is Delivery.LOBBED:
        return []
    items = []
    if callable_parts(scene, target, cover=False):
        dialog = CalledShotDialog(scene, preview.unit, attack, target, lambda part: set_parameters(called=part))
        items.append(Item(CALL_THE_SHOT, partial(ui.window.push, dialog)))
    if is_unarmed(weapon):
        for special in specials_of(scene, preview.unit, target):
            is_chosen = special is attack.special
            toggle = partial(set_parameters, special=None if is_chosen else special)
            items.append(Item(label_of_id(special), toggle, SPECIAL_TIPS[special], ticked=is_chosen))
        if attack.special in HOLDS:
            toggle = partial(set_parameters, gentle=not attack.gentle)
            items.append(Item("Do not squeeze", toggle, "Take hold without doing damage.", ticked=attack.gentle))
    if weapon.delivery is Delivery.SUSTAINED:
        for partner in _possible_partners(orders.view, preview, attack):
            share = partial(_toggle_sharing, ui, orders, attack, partner, target)
            tip = "Both hold the same target, and each pays half."
            items.append(Item(f"Share with {partner.name}", share, tip, ticked=attack.partner == partner.id))
    return items


def draw_manner_button(ui: Ui, row: Box, scene: View, attack: Attack, items: list[Item]) -> None:
    """Draws a button that names the manner chosen and opens a menu of `items`. A lone called shot needs no menu."""
    only_called_shot = [item.label for item in items] == [CALL_THE_SHOT]
    chosen = _manner_words(scene, attack)
    if chosen:
        label = chosen
    elif only_called_shot:
        label = CALL_THE_SHOT
    elif is_unarmed(scene.game_data.weapons[attack.weapon]):
        label = "Specials…"
    else:
        label = "Share or call it…"
    tip = "Choose how the attack is made."
    if ui.button(row, label, key=shortcuts.MANNER, cap=True, tip=tip, selected=bool(chosen), size=13):
        if only_called_shot:
            items[0].act()
        else:
            ui.menu(row, items)


def _manner_words(scene: View, attack: Attack) -> str:
    """An attack's called part, special and partner. It is empty for a plain attack."""
    phrases = []
    if attack.called:
        phrases.append(label_of_id(attack.called))
    if attack.special:
        phrases.append(label_of_id(attack.special))
    if partner := scene.unit(attack.partner):
        phrases.append(f"with {partner.name}")
    return ", ".join(phrases)


def _possible_partners(view: View, preview: ActionPreview, attack: Attack) -> list[Unit]:
    """The other units of the squad that have the same weapon, and can still use it this turn."""
    others = [other for other in view.squad if other.working and other.id != preview.unit.id]
    armed = [other for other in others if attack.weapon in ready_weapons(preview.scene, other)]
    return [other for other in armed if not declaring_refusal(view, other, attack.weapon)]


def _toggle_sharing(ui: Ui, orders: OrderState, attack: Attack, partner: Unit, target: Unit) -> None:
    """Gives a partner the selected unit's attack, and has each name the other. If they already do, they stop."""
    unit = orders.unit
    assert unit
    view = orders.view
    already_shared = attack.partner == partner.id
    phases = upcoming_phases_of(view, unit.plan, attack.weapon)
    cycles = [cycle_of(phase) for phase in phases]
    partners_plan = propose_attack(view, partner, attack.weapon, view.units[target.id], cycles).plan or partner.plan

    def shared_with(plan: Plan, other: Unit) -> Plan:
        return with_actions_changed(plan, phases, partial(replace, partner=None if already_shared else other.id))

    own_order = SetPlan(unit.id, shared_with(unit.plan, partner))
    partners_order = SetPlan(partner.id, shared_with(partners_plan, unit))
    orders.give(ui, own_order, partners_order)
