"""The selected unit's orders as buttons: what it can use now, with everything rarer behind one menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from components.actions import Attack, OnHex
from components.capabilities import HasBattery, RunsPrograms
from components.plan import Plan, Program
from game.draw.palette import FAINT, MUTED
from game.model.actions import weapon_of
from game.model.clock import cycle_of, in_cycle
from game.model.definitions import Delivery
from game.model.scene import View
from game.model.unit import Unit
from game.planning.action_edits import BOTH, cleared_plan, upcoming_actions, within_action_limit, without_actions
from game.planning.attacks import declaring_refusal, propose_attack, ready_weapons
from game.planning.errands import deeds_on_the_way
from game.planning.pointing import Tool
from game.planning.routes.plan_edits import buy_to_keep_arriving
from game.rules.combat.weapons import range_of
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import may_move
from game.rules.movement.terrain import AUTOPILOT_RELIEF
from game.rules.programs import ULTRASPEED_CUTS_OUT_UNDER, ULTRASPEED_TIMES, program_cost, program_refusal
from game.text.labels import PROGRAM_NAMES
from game.ui.battle import shortcuts
from game.ui.battle.feedback import show_refusal
from game.ui.battle.order_map import menu_item
from game.ui.battle.order_state import OrderState
from game.ui.keys import Key
from game.ui.widgets import Box, Item, Ui

GAP = 6
LOCKED = "Other weapons can be declared next turn."
KEEP_AWAY_GAPS = (5, 10, 20)


def draw_action_bar(ui: Ui, box: Box, desk: OrderState) -> None:
    """Draws the buttons and takes their keys. Those that have no room go in the menu."""
    unit = desk.unit
    if desk.deploying:
        ui.text(box, "Click a hex in your zone to place the selected unit, or begin as you stand.", 15)
        return
    if unit is None or not unit.working:
        ui.text(box, f"{unit.name} cannot take orders." if unit else "Nobody can take orders.", 15, MUTED)
        return
    weapons = _weapons(ui, desk, unit)
    shown = [*_moves(desk, unit), *(item for item in weapons if not item.disabled)]
    locked = [item for item in weapons if item.disabled]
    nothing = "There are no orders to clear." if cleared_plan(desk.view, unit) == unit.plan else ""
    clear = partial(desk.replan, ui, cleared_plan(desk.view, unit))
    ends = [Item("Clear", clear, "Cancel all of this unit's orders.", shortcuts.CLEAR, nothing)]
    spilt: list[Item] = []
    more_width = ui.button_width("More", shortcuts.MORE) - 8
    while shown and sum(_width(ui, item) + GAP for item in shown + ends) + more_width > box.w:
        spilt.insert(0, ends.pop(0) if ends else shown.pop())
    for item in shown:
        _button(ui, box.cut_left(_width(ui, item), GAP), item)
    more = box.cut_left(more_width, GAP)
    for item in reversed(ends):
        _button(ui, box.cut_right(_width(ui, item), GAP), item)
    if locked and ui.text_width(LOCKED, 13) < box.w - 16:
        ui.text(box.inset(8, 0), LOCKED, 13, FAINT)
        ui.tip(box, f"{locked[0].disabled}.")
    hidden = [*_shadows(desk, unit), *_programs(ui, desk, unit), *spilt]
    tip = "Follow or keep away, programs, and whatever else this unit could do on its way."
    if ui.button(more, "More", key=shortcuts.MORE, cap=True, tip=tip):
        ui.menu(more, [*_deeds(ui, desk, unit), *hidden, *_options(ui, desk, unit)])
    for item in hidden + locked:
        if item.key and ui.pressed(item.key):
            if item.disabled:
                show_refusal(ui, item.disabled)
            else:
                item.act()


def _width(ui: Ui, item: Item) -> float:
    return ui.button_width(item.label, item.key) - 8


def _button(ui: Ui, box: Box, item: Item) -> None:
    if ui.button(box, item.label, tip=item.tip, key=item.key, disabled=item.disabled, selected=item.ticked, cap=True):
        item.act()


def _tool_item(desk: OrderState, unit: Unit, label: str, tool: Tool, tip: str, key: Key) -> Item:
    def pick() -> None:
        desk.tool = Tool() if desk.tool == tool else tool

    return Item(label, pick, tip, key, "" if may_move(unit) else "The unit is being held.", desk.tool == tool)


def _moves(desk: OrderState, unit: Unit) -> list[Item]:
    gait = gait_of(desk.view, unit)
    move = "Click a hex to go there; Shift-click adds a waypoint. Blue is free, and amber costs PU."
    leap = (
        f"Leap up to {gait.leap_long} m long and {gait.leap_high} m high, from the end of the route. It takes a phase"
    )
    leap += "." if gait.leaps_free else ", and 1 PU a metre."
    items = [_tool_item(desk, unit, "Move", Tool("move"), move, shortcuts.MOVE)]
    return items + ([_tool_item(desk, unit, "Leap", Tool("leap"), leap, shortcuts.LEAP)] if gait.leap_long else [])


def _shadows(desk: OrderState, unit: Unit) -> list[Item]:
    return [
        _tool_item(desk, unit, "Follow…", Tool("follow"), "Then click a unit to stay beside.", shortcuts.FOLLOW),
        _tool_item(
            desk, unit, "Keep away…", Tool("keep_away"), "Then click a unit to back off from.", shortcuts.KEEP_AWAY
        ),
    ]


def _weapons(ui: Ui, desk: OrderState, unit: Unit) -> list[Item]:
    view = desk.view
    table = desk.view.game_data.weapons
    keys = shortcuts.weapon_keys((id, table[id].key) for id in unit.type.weapons)
    in_plan = {weapon_of(act) for act in upcoming_actions(view, unit.plan) if not act.skip}
    return [
        Item(
            table[id].name,
            partial(_take_weapon, ui, desk, unit, id),
            _weapon_tip(view, unit, id),
            keys[id],
            refusal.value if (refusal := declaring_refusal(view, unit, id)) else "",
            ticked=id in in_plan or desk.tool.weapon == id,
        )
        for id in ready_weapons(view, unit)
    ]


def _weapon_tip(view: View, unit: Unit, id: str) -> str:
    weapon = view.game_data.weapons[id]
    cost = (
        f"{weapon.pu_per_metre} PU a metre" if weapon.pu_per_metre else f"{weapon.pu} PU" if weapon.pu else "no power"
    )
    reach = range_of(view, unit, id) * view.board.metres_per_hex
    facts = f"Phases {weapon.phase} and {in_cycle(weapon.phase, 2)} · {weapon.form.capitalize()} · {reach:,} m · {cost}"
    how = "Then click any hex." if weapon.delivery is Delivery.LOBBED else "Then click an enemy or a structure."
    return f"{facts}\n{how} With no target it is on overwatch. Use it again to take it back."


def _take_weapon(ui: Ui, desk: OrderState, unit: Unit, id: str) -> None:
    """Declares a weapon at once, at the unit's present target, and waits for a click on another."""
    view = desk.view
    cycles = BOTH if desk.phase is None else (cycle_of(desk.phase),)
    actions = [
        act for act in upcoming_actions(view, unit.plan) if isinstance(act, Attack) and cycle_of(act.phase) in cycles
    ]
    if desk.tool.weapon == id:
        desk.tool = Tool()
        desk.replan(ui, without_actions(view, unit, (act.phase for act in actions if act.weapon == id)))
        return
    targets = (target for act in actions if (target := view.unit(act.target)) and target.standing)
    places = (act.at for act in actions if act.weapon == id)
    desk.accept(ui, propose_attack(view, unit, id, next(targets, None) or next(places, None), cycles))
    desk.tool = Tool("weapon", id)


def _programs(ui: Ui, desk: OrderState, unit: Unit) -> list[Item]:
    view = desk.view
    rulings = desk.view.game_data.rulings
    tips = {
        Program.AUTOPILOT: f"Shrinks each step's penalty for terrain and slope by up to {AUTOPILOT_RELIEF}.",
        Program.ULTRASPEED: f"{ULTRASPEED_TIMES} × movement and Actions. A spare Action shoots down a projectile.",
        Program.EMMER_NET: f"+{rulings.emmer_dv} Electromagnetic defence.",
        Program.DAMPING: f"+{rulings.damping_dv} Sonic defence.",
    }
    items = []
    for program in Program if RunsPrograms in unit else ():
        running = program in unit.plan.programs
        refusal = program_refusal(view, unit, program)
        programs = tuple(each for each in Program if (each in unit.plan.programs) != (each is program))
        switch = partial(_switch, ui, desk, unit, replace(unit.plan, programs=programs))
        disabled = refusal.value if refusal and not (running and view.clock.phase == 0) else ""
        cost = f"{program_cost(view, program)} PU a turn"
        items.append(
            Item(PROGRAM_NAMES[program], switch, tips[program], shortcuts.PROGRAMS[program], disabled, running, cost)
        )
    return items


def _switch(ui: Ui, desk: OrderState, unit: Unit, plan: Plan) -> None:
    desk.replan(ui, buy_to_keep_arriving(desk.view, unit, within_action_limit(desk.view, unit, plan)))


def _deeds(ui: Ui, desk: OrderState, unit: Unit) -> list[Item]:
    items = []
    for offer in deeds_on_the_way(desk.view, unit, None if desk.phase is None else cycle_of(desk.phase)):
        item = menu_item(ui, desk, offer)
        act = unit.having(offer.plan).action_in(offer.phase or 0)
        if isinstance(act, OnHex):
            pick = partial(setattr, desk, "tool", Tool("deed", deed=act))
            item = replace(item, label=f"{item.label}…", act=pick, tip="Then click a hex.")
        items.append(item)
    return items


def _options(ui: Ui, desk: OrderState, unit: Unit) -> list[Item]:
    plan = unit.plan

    def setting(changed: Plan) -> Callable[[], object]:
        return partial(desk.replan, ui, changed)

    items = []
    if Program.ULTRASPEED in plan.programs:
        tip = f"Keep ultraspeed running under {ULTRASPEED_CUTS_OUT_UNDER} PU."
        reckless = setting(replace(plan, reckless=not plan.reckless))
        items.append(Item("Override the cut-out", reckless, tip, ticked=plan.reckless))
    if HasBattery in unit and (plan.steps or plan.relative_move):
        tip = "Pay 1 PU a hex to go beyond the turn's allowance."
        items.append(Item("Buy movement", setting(replace(plan, buy=not plan.buy)), tip, ticked=plan.buy))
    for gap in KEEP_AWAY_GAPS if plan.relative_move and plan.relative_move.mode == "keep_away" else ():
        assert plan.relative_move
        wider = replace(plan, relative_move=replace(plan.relative_move, gap=gap))
        items.append(Item(f"Keep {gap} hexes away", setting(wider), ticked=plan.relative_move.gap == gap))
    if desk.view.settings.sides[unit.side].exit:
        tip = "Leave the field on reaching the exit."
        items.append(Item("Leave by the exit", setting(replace(plan, leave=not plan.leave)), tip, ticked=plan.leave))
    return items
