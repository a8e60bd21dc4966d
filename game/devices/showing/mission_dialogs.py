"""The page's menu, and the dialogs that tell of the mission: the briefing, the messages and the outcome."""

from collections.abc import Callable, Sequence
from functools import partial

from game.devices.showing.blocks import Blocks
from game.devices.showing.page_state import PageState
from game.draw.palette import DANGER, HEALTH, MUTED, TEXT
from game.model.orders import Concede
from game.model.scenario import Handout
from game.model.scene import View
from game.ordering.choice import Choice
from game.ordering.landmarks import place_on_floor
from game.ordering.mission import briefing_text, goals_of, wave_warning
from game.session.seat import Seat
from game.text.buildings import floor_name
from game.text.naming import capitalised
from game.text.objectives import outcome_text

_GOAL_COLOURS = {"open": TEXT, "met": HEALTH, "failed": DANGER}


def open_briefing(page: PageState) -> None:
    """Opens the briefing, with the objectives as they stand."""

    def fill(blocks: Blocks) -> None:
        _write_goals(blocks, page.view)
        blocks.heading("Briefing")
        blocks.note(briefing_text(page.view))

    page.open(page.view.settings.title, fill)


def open_messages(page: PageState, messages: Sequence[Handout], *, with_outcome: bool = False) -> None:
    """Opens some messages and handouts and, if the battle has just ended, how it did."""

    def fill(blocks: Blocks) -> None:
        for message in messages:
            if message.title:
                blocks.title(message.title)
            if message.picture:
                blocks.picture(page.pictures.handout(message.picture), message.title)
            blocks.note(message.text)
        if with_outcome:
            write_outcome(page, blocks)

    title = "Messages" if len(messages) > 1 else "Message"
    page.open(verdict_of(page.view) if with_outcome else title, fill, is_lasting=True)


def verdict_of(view: View) -> str:
    """How the battle ended for the view's side, in a word or a few."""
    assert view.outcome
    if view.side is None or not view.outcome.winners:
        return outcome_text(view.outcome, view.settings)[0]
    return "Victory" if view.side in view.outcome.winners else "Defeat"


def write_outcome(page: PageState, blocks: Blocks) -> None:
    """Writes who won and why, and how each objective ended."""
    if page.view.outcome:
        headline, reason = outcome_text(page.view.outcome, page.view.settings)
        blocks.title(headline)
        blocks.note(f"{reason}.")
        _write_goals(blocks, page.view)


def open_menu(page: PageState, seat: Seat | None, watch_again: Callable[[], object] | None) -> None:
    """Opens what is needed only now and then. `seat` is given if it may concede."""
    view = page.view
    choices = [Choice("Briefing and objectives", partial(open_briefing, page))]
    if view.messages:
        choices.append(Choice("Messages", partial(open_messages, page, view.messages[::-1])))
    if watch_again:
        choices.append(Choice("Watch the last turn again", watch_again))
    board = view.board
    middle = board.grid.hex_under(board.grid.extent[0] / 2, board.grid.extent[1] / 2)
    start = next((unit.at for unit in view.squad if unit.standing), middle)
    floors = board.floors if len(board.floors) > 1 else ()
    for floor in floors:
        choices.append(
            Choice(capitalised(floor_name(floor)), partial(page.look_at, place_on_floor(board, start, floor)))
        )
    if seat:
        choices.append(Choice("Concede…", partial(page.open, "Concede", partial(_ask_to_concede, page, seat))))
    page.open("Menu", lambda blocks: blocks.lines(choices))


def _ask_to_concede(page: PageState, seat: Seat, blocks: Blocks) -> None:
    def concede() -> None:
        for refused in seat.submit([Concede()]):
            page.show_refusal(refused.reason.value)

    blocks.note("Your side gives up the battle. This cannot be undone.")
    blocks.row([Choice("Fight on", lambda: None), Choice("Give up", concede)])


def _write_goals(blocks: Blocks, view: View) -> None:
    if goals := goals_of(view):
        blocks.heading("Objectives")
    for goal in goals:
        progress = goal.score if goal.state == "open" else f"{goal.score} {goal.state}".strip()
        blocks.fact(goal.words, progress, colour=_GOAL_COLOURS[goal.state])
    if view.waves.next_turn:
        blocks.note(wave_warning(view.waves), DANGER)
    elif view.waves.more_coming:
        blocks.note("More enemies are coming.", MUTED)
