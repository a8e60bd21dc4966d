"""Everyone's turn in one grid: a row for each unit and a column for each phase."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from components.actions import Attack
from game.draw.palette import ACCENT, CARD, COMMANDO, DANGER, FAINT, HEALTH, MUTED, PANEL, POWER, TEXT, Colour, mix
from game.draw.token_style import token_of
from game.draw.tokens import portrait
from game.model.actions import weapon_of
from game.model.clock import PHASE_NAMES, PHASES, within_cycle
from game.model.scene import View
from game.model.unit import Unit
from game.planning.action_edits import with_actions_changed, without_actions
from game.planning.attacks import ready_weapons
from game.planning.squad_forecast import SquadForecast
from game.planning.view_cache import ViewCache
from game.text.labels import action_name, deed_words, unit_name
from game.text.numbers import count, percent
from game.ui.battle.track import phase_words
from game.ui.gm.gm_order_state import GmOrderState, roster_of
from game.ui.widgets import Box, Item, Ui

HEAD = 26
ROW = 24
NAMES = 124


class Cell(NamedTuple):
    """What a unit does in a phase."""

    words: str
    colour: Colour
    tip: str


class DeclarationsGrid:
    """It works out only the rows that are in view."""

    def __init__(self) -> None:
        self._turns = ViewCache(_blank_turns, size=2)
        self._rows = 6

    def cut_from(self, room: Box, view: View | None) -> Box:
        """Cuts its place off the map's `room`. With no view it keeps its rows, so that the map holds still."""
        self._rows = self._rows if view is None else len(_listed(view))
        return room.cut_bottom(HEAD + 8 + ROW * max(1, min(self._rows, int((room.h * 0.45 - HEAD) // ROW))))

    def draw(self, ui: Ui, box: Box, view: View, phase: int, desk: GmOrderState | None) -> Unit | None:
        """With a `desk`, a click on a cell offers to change it. Returns the unit that was clicked."""
        ui.fill(box)
        ui.rule(box)
        box = box.inset(8, 4)
        units = _listed(view)
        clicked = None
        head = box.cut_top(HEAD)
        head.w -= 12 * (len(units) * ROW > box.h)
        ui.heading(head.cut_left(NAMES), "Declarations")
        for number, cell in zip(PHASES, head.columns(len(PHASES), 2), strict=True):
            now = number == max(1, phase)
            colour = ACCENT if now else FAINT if number < phase else MUTED
            ui.text(cell, f"{number} {PHASE_NAMES[within_cycle(number) - 1]}", 12, colour, now, "centre")
            ui.tip(cell, phase_words(number))
        selected = next((place for place, unit in enumerate(units) if desk and unit.id == desk.selected), None)
        for place, row in ui.rows(box, "declarations", len(units), ROW - 2, 2, show=selected):
            unit = units[place]
            name = row.cut_left(NAMES)
            if ui.card(name.inset(1, 0), f"Row of {unit.name}", place == selected, quiet=True):
                clicked = unit
            ui.picture(name.cut_left(28), portrait(token_of(view, unit), round(18 * ui.scale)))
            ui.text(name, unit.name, 12, TEXT if unit.working else MUTED)
            turn = self._turn_of(view, unit)
            for number, cell in zip(PHASES, row.columns(len(PHASES), 2), strict=True):
                if _draw_cell(ui, cell, f"{unit.name}, phase {number}", turn.get(number), number, phase) and desk:
                    clicked = unit
                    if number >= phase and not unit.type.civilian and (offers := _offers(ui, desk, unit, number)):
                        ui.menu(cell, offers)
        return clicked

    def _turn_of(self, view: View, unit: Unit) -> dict[int, Cell]:
        squad_forecast, turns = self._turns(view)
        if unit.id not in turns:
            turns[unit.id] = _turn(squad_forecast, unit)
        return turns[unit.id]


def _listed(view: View) -> list[Unit]:
    return [unit for unit in roster_of(view) if unit.standing]


def _blank_turns(view: View) -> tuple[SquadForecast, dict[int, dict[int, Cell]]]:
    return SquadForecast(view), {}


def _turn(squad_forecast: SquadForecast, unit: Unit) -> dict[int, Cell]:
    view = squad_forecast.view
    cells = {}
    for act in unit.plan.actions:
        skipped = act.skip or act.phase in unit.activity.skipped
        cells[act.phase] = Cell(action_name(view, act), FAINT if skipped else MUTED, "Skipped." if skipped else "Done.")
    if not unit.working or not view.clock.turn:
        return cells
    for prospect in squad_forecast.action_previews(unit):
        act = prospect.action
        name = action_name(view, prospect.action)
        aim = ""
        if isinstance(act, Attack):
            if act.target is not None:
                aim = unit_name(view, act.target)
            elif act.at is not None:
                aim = view.board.grid.name_of(act.at)
            what = f"{name} at {aim}" if aim else f"{name} on overwatch"
        else:
            what = deed_words(view, unit, act)
        odds = f": {percent(prospect.odds.lands)} to hit" if prospect.odds else ""
        if prospect.hindrance and not act.skip and (aim or not isinstance(act, Attack)):
            cells[act.phase] = Cell(name, POWER, f"{what}: {prospect.hindrance.value.lower()}.")
        elif not act.skip:
            cells[act.phase] = Cell(name, DANGER if isinstance(act, Attack) else HEALTH, f"{what}{odds}.")
    for number, phase in squad_forecast.budget(unit).phases.items():
        if moves := phase.moves:
            words = "Leap" if moves[0].leap else count(len(moves), "hex")
            pu = sum(move.pu for move in moves)
            tip = f"{words} to {view.board.grid.name_of(moves[-1].to)}" + f", for {pu} PU" * bool(pu)
            cells[number] = Cell(words, COMMANDO, f"{tip}.")
    return cells


def _draw_cell(ui: Ui, box: Box, label: str, cell: Cell | None, number: int, phase: int) -> bool:
    touch = ui.area(box, label, tip=cell.tip if cell else "")
    fill = mix(CARD, ACCENT, 0.12) if number == max(1, phase) else mix(PANEL, CARD, 0.4) if number < phase else CARD
    ui.plate(box, mix(PANEL, cell.colour, 0.22) if cell else fill, MUTED if touch.hovered else None, 4)
    if cell:
        size = 12 if ui.text_width(cell.words, 12, True) <= box.w else 11
        ui.text(box, cell.words, size, cell.colour, size == 12, "centre")
    return touch.clicked


def _offers(ui: Ui, desk: GmOrderState, unit: Unit, phase: int) -> list[Item]:
    """Whatever could act in a phase, lawful or not: the GM can overrule a refusal."""
    view = desk.view
    present = unit.action_in(phase)
    others = tuple(act for act in unit.plan.actions if act.phase != phase)
    target = next((act.target for act in unit.plan.actions if isinstance(act, Attack) and act.target is not None), None)
    plans = {
        f"Declare {view.game_data.weapons[id].name}": replace(
            unit.plan,
            actions=tuple(sorted((*others, Attack(phase, weapon=id, target=target)), key=lambda act: act.phase)),
        )
        for id in ready_weapons(view, unit)
        if view.game_data.weapons[id].phase == within_cycle(phase) and not (present and weapon_of(present) == id)
    }
    if present and present.skip:
        plans["Do it after all"] = with_actions_changed(unit.plan, [phase], lambda act: replace(act, skip=False))
    elif present:
        plans[f"Cancel {action_name(view, present)}"] = without_actions(view, unit, [phase])
    return [Item(label, partial(desk.give_plan, ui, plan)) for label, plan in plans.items()] if unit.working else []
