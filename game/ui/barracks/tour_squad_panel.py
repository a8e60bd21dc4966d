"""A tour's squad at its base: each commando's card and points to spend, and copying them to the Barracks."""

from functools import partial

from game.campaign.tour_session import TourSession
from game.draw.palette import ACCENT, CARD, DANGER, HEALTH, MUTED
from game.files.commandos import enlist, replace_commando, roster
from game.files.handbook import handbook
from game.model.character import Character
from game.model.tour import SquadMember, Tour
from game.rules.characters.building import CharacterBuilder
from game.rules.characters.derived_stats import unit_type
from game.rules.characters.points import points_left, total_points
from game.rules.characters.ranks import next_promotion, rank_of
from game.text import commando_record, service_record
from game.text.numbers import count
from game.text.strengths import strengths_text
from game.ui.barracks import shortcuts
from game.ui.barracks.builder import BuilderScreen
from game.ui.barracks.record import draw_portrait, print_sheet
from game.ui.dialogs import Answer, Question
from game.ui.widgets import Box, Ui
from game.ui.window import Window


def away_refusal(tour: Tour) -> str:
    """Why nothing can be changed at the base while a mission is underway; "" between missions."""
    return "The squad is out on a mission." if tour.underway else ""


def draw_squad(ui: Ui, box: Box, session: TourSession) -> None:
    """Draws a card for each member of the squad, over the button that copies them to the Barracks."""
    tour = session.tour
    tip = "Save the squad as it stands to the Barracks, to field it elsewhere."
    if ui.button(box.cut_bottom(34, 10), "Copy to the Barracks", key=shortcuts.COPY_TO_BARRACKS, cap=True, tip=tip):
        _copy_to_barracks(ui.window, tour)
    head = box.cut_top(26)
    ui.tip(head, "Every mission starts at full IP, with as much power as that mission allows.")
    ui.text(head.cut_right(200), "" if tour.underway else "Repaired and recharged", 12, HEALTH, align="right")
    ui.heading(head, "Squad")
    for index, member in enumerate(tour.squad):
        _draw_member(ui, box.cut_top(132, 8), session, index, member)


def _draw_member(ui: Ui, box: Box, session: TourSession, index: int, member: SquadMember) -> None:
    """Draws the card of the commando at `index` in the squad, with its buttons."""
    character = member.character
    book = handbook()
    ui.plate(box, CARD, DANGER if member.missing else None, 8)
    box = box.inset(12, 10)
    head = box.cut_top(54, 2)
    draw_portrait(ui, head.cut_left(54, 10), character, down=member.missing)
    ui.tip(head, f"{service_record.totals_text(character.service)}. {service_record.kills_text(character.service)}")
    name_row = head.cut_top(20)
    if character.service:
        kills = count(service_record.totals(character.service)["kills"], "kill")
        ui.text(name_row.cut_right(56, 4), kills, 12, MUTED, align="right")
    ui.text(name_row, character.name, 15, bold=True)
    good_at = strengths_text(unit_type(book, character), most=1)
    ui.text(head.cut_top(17), " · ".join(filter(None, (rank_of(book, character).name, good_at))), 12, MUTED)
    status = "Missing in action" if member.missing else commando_record.summary(book, character)
    ui.text(head, status, 12, DANGER if member.missing else MUTED)
    _draw_progress_to_promotion(ui, box.cut_top(20, 6), character)
    if ui.button(box.cut_right(70, 6), "Sheet", tip=f"Save {character.name}’s record sheet as a PDF."):
        print_sheet(ui, character)
    unspent = points_left(book, character)
    refusal = f"{character.name} is missing." if member.missing else away_refusal(session.tour)
    label = f"Spend {count(unspent, 'point')}" if unspent else "Record"
    tip = "Stats, skills and equipment."
    if ui.button(box, label, key=str(index + 1), cap=True, tip=tip, disabled=refusal, selected=unspent > 0):
        builder = CharacterBuilder(book, character, before_training=character)
        title = "Spend points" if unspent else "Record"
        ui.window.push(BuilderScreen(title, builder, partial(session.replace_character, index)))


def _draw_progress_to_promotion(ui: Ui, row: Box, character: Character) -> None:
    book = handbook()
    promotion = next_promotion(book, character)
    if not promotion:
        return
    next_rank, points_needed = promotion
    earned_in_rank = total_points(character) - rank_of(book, character).points * character.method.scale
    ui.text(row.cut_right(170, 8), f"{points_needed} to {next_rank.name}", 12, MUTED, align="right")
    ui.bar(row.centred(row.w, 6), earned_in_rank / (earned_in_rank + points_needed), ACCENT)


def _copy_to_barracks(window: Window, tour: Tour) -> None:
    """Saves each commando who is not missing, asking first if the Barracks has a different one of the same name."""
    squad = [member.character for member in tour.squad if not member.missing]
    in_barracks, _ = roster()
    saved_characters = [each.character for each in in_barracks]
    to_save = [character for character in squad if character not in saved_characters]
    other_paths_by_name = {each.character.name: each.path for each in in_barracks if each.character not in squad}
    clashing_names = [character.name for character in to_save if character.name in other_paths_by_name]

    def copy(replacing: bool) -> None:
        for character in to_save:
            if replacing and character.name in other_paths_by_name:
                replace_commando(other_paths_by_name.pop(character.name), character)
            else:
                enlist(character)
        names = ", ".join(character.name for character in squad)
        window.toast(f"In the Barracks: {names or 'nobody'}.")

    if not clashing_names:
        copy(replacing=False)
        return
    answers = [
        Answer("Cancel", key="escape"),
        Answer("Keep both", partial(copy, replacing=False), key="k"),
        Answer("Replace", partial(copy, replacing=True), "danger", "y"),
    ]
    text = f"The Barracks already has a different record for {', '.join(clashing_names)}."
    window.push(Question("Replace the earlier records?", text, answers))
