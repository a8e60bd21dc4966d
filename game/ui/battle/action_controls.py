"""The controls of one action: its boosts, the manner of it, and what to do if its target is lost."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from components.actions import Action, Attack, WithAmount
from game.catalogue import DEED_SPECS
from game.draw.body_diagram import draw_body, part_at
from game.draw.palette import MUTED
from game.model.actions import weapon_of
from game.model.clock import cycle_of
from game.model.definitions import Delivery
from game.model.orders import SetPlan
from game.model.unit import Unit
from game.planning.action_edits import upcoming_actions, with_actions_changed
from game.planning.action_preview import ActionPreview
from game.planning.attacks import declaring_refusal, propose_attack, ready_weapons
from game.rules.body import callable_parts, parts_of
from game.rules.combat.attack import shot_at
from game.rules.combat.attack_options import options_refusal
from game.rules.combat.odds import odds_of
from game.rules.combat.unarmed import specials_of
from game.rules.combat.weapons import is_unarmed
from game.rules.deeds import AmountLimit
from game.text.labels import label_of_id
from game.text.numbers import percent
from game.ui.battle import shortcuts
from game.ui.battle.order_state import OrderState
from game.ui.battle.unit_details import body_of
from game.ui.dialogs import Dialog
from game.ui.widgets import Box, Item, Ui
from systems.optional.boosts import AIM_BONUS, AIM_PU, KICK_STEP

HEIGHT = 26
STRAY_LIMITS = (0, 5, 10, 25, 100)
SPECIAL_TIPS = {
    "seize": "Get a grip on what the target holds.",
    "disarm": "Take a weapon from the target.",
    "grapple": "Stop the target moving or shooting; later punches squeeze it with no roll.",
    "pin": "Hold the target down; later punches squeeze it with no roll.",
    "kick": "Damage and stun.",
    "flip": "Stun the target, and move it up to 2 m.",
    "throw": "Damage the target, and move it up to 2 m.",
}
PART_TIPS = {
    "": "Let the dice place the hit.",
    "trunk": "When this is at 0, the target falls.",
    "head": "Half its IP in one called shot severs it, which kills a human and blinds anything else.",
    "arm": "Half its IP in one called shot severs it, and the weapons in it go too.",
    "leg": "Half its IP in one called shot severs it. Losing half its legs halves the target's speed.",
}
Change = Callable[..., object]


def controls_of(ui: Ui, desk: OrderState, prospect: ActionPreview) -> list[Callable[[Box], None]]:
    """What draws each row of controls. They change the rehearsed phase, or else every use of the same weapon."""
    act = prospect.action
    scene = prospect.scene
    unit = prospect.unit
    change = partial(_change, ui, desk, act)
    rows: list[Callable[[Box], None]] = []
    if isinstance(act, WithAmount) and (limit := DEED_SPECS[act.TAG].amount):
        rows.append(lambda row: _draw_amount(ui, row, unit, act, limit, change))
    if isinstance(act, Attack):
        if not options_refusal(scene, unit, replace(act, aim=True)):
            rows.append(lambda row: _draw_boosts(ui, row, act, scene.game_data.rulings.most_kick, change))
        if manners := _manners(ui, desk, prospect, act, change):
            rows.append(lambda row: _draw_manner(ui, row, prospect, act, manners))
    return [*rows, lambda row: _draw_fallback(ui, row, desk, prospect, change)]


def _draw_fallback(ui: Ui, row: Box, desk: OrderState, prospect: ActionPreview, change: Change) -> None:
    act = prospect.action
    tip = "Let this one phase go by. It costs no power, and the unit may move in it."
    if ui.button(row.cut_right(76, 5), "Skip", key=shortcuts.SKIP, cap=True, tip=tip, selected=act.skip, size=13):
        _change(ui, desk, act, skip=not act.skip, alone=True)
    if isinstance(act, Attack):
        _draw_standing(ui, row, act, prospect.scene.game_data.rulings.stray_limit_percent, change)


def _change(ui: Ui, desk: OrderState, act: Action, alone: bool = False, **changes: Any) -> None:
    if unit := desk.unit:
        alike = [each.phase for each in upcoming_actions(desk.view, unit.plan) if weapon_of(each) == weapon_of(act)]
        phases = [act.phase] if alone or desk.phase is not None or not weapon_of(act) else alike
        desk.replan(ui, with_actions_changed(unit.plan, phases, lambda each: replace(each, **changes)))


def _draw_boosts(ui: Ui, row: Box, act: Attack, most: int, change: Change) -> None:
    aim, kick = row.columns(2, 5)
    tip = f"The aiming program: +{AIM_BONUS} to hit and to damage, for {AIM_PU} PU a shot."
    if ui.button(aim, f"Aim +{AIM_BONUS}", key=shortcuts.AIM, cap=True, tip=tip, selected=act.aim, size=13):
        change(aim=not act.aim)
    for end, label, key, step, limit in (
        (kick.cut_left(HEIGHT), "Less kick", shortcuts.LESS_KICK, -KICK_STEP, 0),
        (kick.cut_right(HEIGHT), "More kick", shortcuts.MORE_KICK, KICK_STEP, most),
    ):
        beyond = not 0 <= act.kick + step <= most
        tip = f"{label}: each PU adds 1 to the damage."
        disabled = f"The limit is {limit}." if beyond else ""
        if ui.button(end, label, key=key, icon="plus" if step > 0 else "minus", tip=tip, disabled=disabled):
            change(kick=act.kick + step)
    ui.text(kick, f"Kick {act.kick}", 13, bold=bool(act.kick), align="centre")


def _draw_amount(ui: Ui, row: Box, unit: Unit, act: WithAmount, limit: AmountLimit, change: Change) -> None:
    label = limit.label
    most = limit.most(unit)
    amount = ui.stepper(row.cut_right(130), label, act.amount, 1, max(1, most, act.amount))
    ui.text(row, label, 13, MUTED)
    if amount != act.amount:
        change(amount=amount)


def _draw_standing(ui: Ui, box: Box, act: Attack, ruling: int, change: Change) -> None:
    limit = ruling if act.stray_limit is None else act.stray_limit
    words = "If no shot: hold fire" if act.hold else "If no shot: best target"
    if act.target is None and act.at is None and not act.hold:
        words = f"Stray risk up to {limit}%"
    tip = "Standing instructions: what to do with no shot at the chosen target."
    tip += "" if act.hold else f" It holds fire if the risk to friends and civilians is over {limit}%."
    if ui.button(box, words, key=shortcuts.INSTRUCTIONS, cap=True, tip=tip, size=13):
        items = [Item("Hold fire", partial(change, hold=True), "Shoot the chosen target or nothing.", ticked=act.hold)]
        for each in sorted({*STRAY_LIMITS, ruling}):
            risk = "whatever the risk" if each == 100 else f"up to {each}% risk" if each else "if there is no risk"
            pick = partial(change, hold=False, stray_limit=each)
            tip = "The risk is the chance of hitting a friend or a civilian."
            items.append(Item(f"Take the best target, {risk}", pick, tip, ticked=not act.hold and each == limit))
        ui.menu(box, items)


def _manners(ui: Ui, desk: OrderState, prospect: ActionPreview, act: Attack, change: Change) -> list[Item]:
    """A called shot, unarmed specials and sonic partners, whichever the attack allows."""
    scene = prospect.scene
    unit = prospect.unit
    target = prospect.chosen_target
    weapon = scene.game_data.weapons[act.weapon]
    items = []
    if not isinstance(target, Unit) or weapon.delivery is Delivery.LOBBED:
        return []
    if callable_parts(scene, target, cover=False):
        items.append(Item("Call the shot…", partial(ui.window.push, CalledShot(prospect, act, target, change))))
    for special in specials_of(scene, unit, target) if is_unarmed(weapon) else ():
        pick = partial(change, special=None if special is act.special else special)
        items.append(Item(label_of_id(special), pick, SPECIAL_TIPS[special], ticked=special is act.special))
    for other in desk.view.squad if weapon.delivery is Delivery.SUSTAINED else ():
        able = other.working and act.weapon in ready_weapons(scene, other)
        if other.id != unit.id and able and not declaring_refusal(desk.view, other, act.weapon):
            tip = "Both hold the same target, and each pays half."
            share = partial(_share, ui, desk, act, other, target)
            items.append(Item(f"Share with {other.name}", share, tip, ticked=act.partner == other.id))
    return items


def _draw_manner(ui: Ui, row: Box, prospect: ActionPreview, act: Attack, items: list[Item]) -> None:
    scene = prospect.scene
    partner = scene.unit(act.partner)
    weapon = scene.game_data.weapons[act.weapon]
    chosen = [label_of_id(act.called), label_of_id(act.special or ""), f"with {partner.name}" if partner else ""]
    only_called = len(items) == 1 and items[0].label.endswith("…")
    offered = items[0].label if only_called else "Specials…" if is_unarmed(weapon) else "Share or call it…"
    label = ", ".join(filter(None, chosen))
    tip = "Choose how the attack is made."
    if ui.button(row, label or offered, key=shortcuts.MANNER, cap=True, tip=tip, selected=bool(label), size=13):
        if only_called:
            items[0].act()
        else:
            ui.menu(row, items)


def _share(ui: Ui, desk: OrderState, act: Attack, other: Unit, target: Unit) -> None:
    """Has two units name each other for the same attack, or if they already do, neither."""
    unit = desk.unit
    view = desk.view
    parting = act.partner == other.id
    assert unit
    phases = [each.phase for each in upcoming_actions(view, unit.plan) if weapon_of(each) == weapon_of(act)]
    theirs = propose_attack(view, other, act.weapon, view.units[target.id], [cycle_of(phase) for phase in phases]).plan
    orders = [
        SetPlan(one.id, with_actions_changed(plan, phases, partial(replace, partner=None if parting else two.id)))
        for one, two, plan in ((unit, other, unit.plan), (other, unit, theirs or other.plan))
    ]
    desk.give(ui, *orders)


class CalledShot(Dialog):
    """The target's body, with the odds of hitting each part."""

    title = "Call the shot"

    def __init__(self, prospect: ActionPreview, attack: Attack, target: Unit, change: Change) -> None:
        self.prospect = prospect
        self.target = target
        self.change = change
        scene = prospect.scene
        unit = prospect.unit
        cover = shot_at(scene, unit, attack, target).cover
        self.odds = {
            part: odds_of(scene, shot_at(scene, unit, replace(attack, called=part), target))
            for part in ("", *callable_parts(scene, target, cover))
        }
        self.at = list(self.odds).index(attack.called) if attack.called in self.odds else 0
        self.size = 600, max(380, 110 + 34 * len(self.odds))

    def body(self, ui: Ui, box: Box) -> None:
        figure = box.cut_left(260, 20)
        parts = body_of(self.prospect.scene, self.target)
        touch = ui.area(figure, "body")
        pointed = part_at(ui.px(figure), parts, ui.pointer_px)
        chosen = pointed if touch.clicked and pointed in self.odds else None
        self.at = ui.index_after_arrows(self.at, len(self.odds))
        marked = list(self.odds)[self.at]
        chosen = marked if ui.pressed("enter") else chosen
        with ui.scroll(box, "parts") as column:
            for number, (part, odds) in enumerate(self.odds.items()):
                row = column.cut_top(30, 4)
                label = label_of_id(part) or "Anywhere"
                role = parts_of(self.prospect.scene, self.target)[part].role if part else ""
                tip = PART_TIPS[role]
                card = ui.area(row, label, tip=tip, key=str(number) if number < 10 else "", kind="button")
                ui.paint_button(row, card, selected=part == marked)
                ui.pair(row.inset(10, 0), label, f"{percent(odds.lands)} for {odds.mean_hit:.0f}")
                pointed = part if card.hovered else pointed
                chosen = part if card else chosen
        draw_body(ui.surface, ui.px(figure), parts, pointed or marked)
        if chosen is not None:
            ui.window.close(self)
            self.change(called=chosen)
