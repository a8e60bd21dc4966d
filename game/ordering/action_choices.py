"""The choices that change an action which has been ordered: its boosts, its manner and its standing instructions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from components.actions import Action, Attack, Special, WithAmount
from components.plan import Plan
from game.model.clock import cycle_of
from game.model.definitions import Delivery
from game.model.orders import Refusal, SetPlan
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.choice import Choice, Feedback
from game.ordering.order_state import OrderState
from game.planning.action_edits import upcoming_phases_of, with_actions_changed
from game.planning.action_preview import ActionPreview
from game.planning.attacks import declaring_refusal, propose_attack, ready_weapons
from game.rules.combat.attack_options import options_refusal
from game.rules.combat.unarmed import HOLDS, specials_of
from game.rules.combat.weapons import is_unarmed
from game.rules.deeds import AmountLimit
from game.rules.programs import has_madmac
from game.text.labels import label_of_id
from systems.optional.boosts import AIM_BONUS, AIM_PU, KICK_STEP

SetParameters = Callable[..., object]
"""Changes the action on show. Its keyword arguments are that action's fields."""
SPECIAL_TIPS = {
    Special.SEIZE: "Get a grip on what the target holds.",
    Special.DISARM: "Take a carried weapon from the target.",
    Special.GRAPPLE: "Stop the target moving, shooting or dodging, and squeeze it. Later punches need no roll.",
    Special.PIN: "Hold the target down, and squeeze it. Later punches need no roll.",
    Special.KICK: "Damage and stun.",
    Special.FLIP: "Stun the target, and move it up to 2 m.",
    Special.THROW: "Damage the target, and move it up to 2 m.",
}
STRAY_LIMITS = (0, 5, 10, 25, 100)
"""The limits on the risk to friends and civilians that a player can choose from, in percent."""


def unit_aimed_at(preview: ActionPreview, attack: Attack) -> Unit | None:
    """The unit that an attack is aimed straight at, if there is one."""
    target = preview.chosen_target
    is_lobbed = preview.scene.game_data.weapons[attack.weapon].delivery is Delivery.LOBBED
    return target if isinstance(target, Unit) and not is_lobbed else None


def aim_choice(preview: ActionPreview, attack: Attack, set_parameters: SetParameters) -> Choice | None:
    """Turns the aiming program on or off. None if the attack can take no boost."""
    if options_refusal(preview.scene, preview.unit, replace(attack, aim=True)) not in (None, Refusal.NEEDS_MADMAC):
        return None
    tip = f"The aiming program: +{AIM_BONUS} to hit and to damage, for {AIM_PU} PU a shot."
    disabled = "" if attack.aim or has_madmac(preview.unit) else Refusal.NEEDS_MADMAC.value
    return Choice(f"Aim +{AIM_BONUS}", partial(set_parameters, aim=not attack.aim), tip, "aim", disabled, attack.aim)


def kick_choices(preview: ActionPreview, attack: Attack, set_parameters: SetParameters) -> list[Choice]:
    """Less kick and more kick, for a weapon that takes one."""
    does_damage = preview.scene.game_data.weapons[attack.weapon].damage != "none"
    if not does_damage or options_refusal(preview.scene, preview.unit, replace(attack, aim=False, kick=KICK_STEP)):
        return []
    most_kick = preview.scene.game_data.rulings.most_kick
    choices = []
    for label, command, new_kick, limit in (
        ("Less kick", "less_kick", attack.kick - KICK_STEP, 0),
        ("More kick", "more_kick", attack.kick + KICK_STEP, most_kick),
    ):
        tip = f"{label}: each PU adds 1 to the damage."
        disabled = "" if 0 <= new_kick <= most_kick else f"The limit is {limit}."
        choices.append(Choice(label, partial(set_parameters, kick=new_kick), tip, command, disabled))
    return choices


def skip_choice(feedback: Feedback, orders: OrderState, action: Action) -> Choice:
    """Skips one action, or stops skipping it."""
    tip = "Let this one phase go by. It costs no power, and the unit may move in it."
    toggle = partial(_change_actions_in, feedback, orders, [action.phase], skip=not action.skip)
    return Choice("Skip", toggle, tip, "skip", ticked=action.skip)


def stray_limit_of(scene: View, attack: Attack) -> int:
    """The most risk to friends and civilians, in percent, at which an attack takes a target that was not chosen."""
    return scene.game_data.rulings.stray_limit_percent if attack.stray_limit is None else attack.stray_limit


def standing_choices(scene: View, attack: Attack, set_parameters: SetParameters) -> list[Choice]:
    """What an attack could do when it has no shot at its chosen target."""
    hold_fire = partial(set_parameters, hold=True)
    choices = [Choice("Hold fire", hold_fire, "Shoot the chosen target or nothing.", ticked=attack.hold)]
    for limit in sorted({*STRAY_LIMITS, scene.game_data.rulings.stray_limit_percent}):
        label = f"Take the best target, {_risk_words(limit)}"
        choose = partial(set_parameters, hold=False, stray_limit=limit)
        tip = "The risk is the chance of hitting a friend or a civilian."
        choices.append(Choice(label, choose, tip, ticked=not attack.hold and limit == stray_limit_of(scene, attack)))
    return choices


def most_amount(unit: Unit, deed: WithAmount, limit: AmountLimit) -> int:
    """The greatest amount that a deed can be given."""
    return max(1, limit.most(unit), deed.amount)


def manner_choices(
    feedback: Feedback, orders: OrderState, preview: ActionPreview, attack: Attack, set_parameters: SetParameters
) -> list[Choice]:
    """An attack's specials and partners. There are none unless it is aimed straight at a unit."""
    scene = preview.scene
    target = unit_aimed_at(preview, attack)
    weapon = scene.game_data.weapons[attack.weapon]
    if target is None:
        return []
    choices = []
    if is_unarmed(weapon):
        for special in specials_of(scene, preview.unit, target):
            is_chosen = special is attack.special
            toggle = partial(set_parameters, special=None if is_chosen else special)
            choices.append(Choice(label_of_id(special), toggle, SPECIAL_TIPS[special], ticked=is_chosen))
        if attack.special in HOLDS:
            toggle = partial(set_parameters, gentle=not attack.gentle)
            choices.append(Choice("Do not squeeze", toggle, "Take hold without doing damage.", ticked=attack.gentle))
    if weapon.delivery is Delivery.SUSTAINED:
        for partner in _possible_partners(orders, preview, attack):
            share = partial(_toggle_sharing, feedback, orders, attack, partner, target)
            tip = "Both hold the same target, and each pays half."
            choices.append(Choice(f"Share with {partner.name}", share, tip, ticked=attack.partner == partner.id))
    return choices


def manner_words(scene: View, attack: Attack) -> str:
    """An attack's called part, special and partner. It is empty for a plain attack."""
    phrases = []
    if attack.called:
        phrases.append(label_of_id(attack.called))
    if attack.special:
        phrases.append(label_of_id(attack.special))
    if partner := scene.unit(attack.partner):
        phrases.append(f"with {partner.name}")
    return ", ".join(phrases)


def _possible_partners(orders: OrderState, preview: ActionPreview, attack: Attack) -> list[Unit]:
    """The other units of the squad that have the same weapon, and can still use it this turn."""
    view = orders.view
    others = [other for other in view.squad if other.working and other.id != preview.unit.id]
    armed = [other for other in others if attack.weapon in ready_weapons(preview.scene, other)]
    return [other for other in armed if orders.commands(other) and not declaring_refusal(view, other, attack.weapon)]


def _toggle_sharing(feedback: Feedback, orders: OrderState, attack: Attack, partner: Unit, target: Unit) -> None:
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
    orders.give(feedback, own_order, partners_order)


def change_action(feedback: Feedback, orders: OrderState, action: Action, **parameters: Any) -> None:
    """Changes one of the selected unit's actions. Unless a phase is rehearsed, every use of the same weapon changes."""
    phases = [action.phase]
    if orders.unit and isinstance(action, Attack) and orders.phase is None:
        phases = upcoming_phases_of(orders.view, orders.unit.plan, action.weapon)
    _change_actions_in(feedback, orders, phases, **parameters)


def _change_actions_in(feedback: Feedback, orders: OrderState, phases: list[int], **parameters: Any) -> None:
    """Changes the selected unit's actions in some phases."""
    if unit := orders.unit:
        orders.give_plan(
            feedback, with_actions_changed(unit.plan, phases, lambda action: replace(action, **parameters))
        )


def _risk_words(limit_percent: int) -> str:
    if limit_percent == 100:
        return "whatever the risk"
    return f"up to {limit_percent}% risk" if limit_percent else "if there is no risk"
