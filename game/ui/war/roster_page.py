"""The roster: everyone who has served, and for one of them the repairs, studies, rank, gear and augments."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from components.cybernetics import Fitting
from game.campaign.force import purchases
from game.campaign.force.bases import can_educate, is_at_primary
from game.campaign.force.calendar import span_text
from game.campaign.force.education import days_of_study, study_hours_a_day, train, with_changes_since
from game.campaign.force.roster import as_fielded, damage_of, learning_of, power_of
from game.campaign.force.upkeep import days_of_repair, has_parts, upkeep_a_day
from game.draw.palette import DANGER, MUTED, POWER, TEXT, Colour
from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.model.character import Character
from game.model.force import Force, Member
from game.model.war_figures import Effect
from game.rules.aftermath.ageing import age_class
from game.rules.aftermath.learning import experience_bonuses
from game.rules.aftermath.upkeep import JAZZ_PRICE
from game.rules.characters.augmenting import character_body
from game.rules.characters.building import CharacterBuilder
from game.rules.characters.derived_stats import unit_type
from game.rules.characters.points import points_left
from game.rules.characters.random_builds import spend_at_random
from game.rules.characters.ranks import next_promotion, rank_number
from game.text import augments
from game.text.lists import joined_with_and
from game.text.numbers import count
from game.text.strengths import strengths_text
from game.ui.barracks.augment_screen import AugmentScreen
from game.ui.barracks.builder import BuilderScreen
from game.ui.barracks.record import draw_main_stats, draw_portrait, print_sheet
from game.ui.barracks.service_panel import draw_service
from game.ui.war import shortcuts
from game.ui.war.barracks_copies import copy_to_barracks
from game.ui.war.force_page import ChangeForce, page_room
from game.ui.war.member_status import card_of, whereabouts
from game.ui.war.roster_panel import ROSTER_HEIGHT, draw_roster_card
from game.ui.widgets import Box, Item, Ui
from game.ui.widgets.controls import Style

_STATUS_ORDER = ("serving", "missing", "thrall", "dead")
_BATTLE_EFFECTS: dict[Effect, str] = {
    "weapon_skill": "+{} weapon skill",
    "dv": "+{} DV",
    "pu": "+{} PU",
    "ip_percent": "+{}% IP",
}


class RosterPage:
    """Lists the commandos beside the record of the chosen one."""

    def __init__(self, change: ChangeForce) -> None:
        self.change = change
        self.chosen_id: int | None = None

    def draw(self, ui: Ui, body: Box, force: Force, refusal: str, rules: list[str]) -> None:
        """`refusal` is why nothing can be changed now, or "". `rules` are the optional rules in play."""
        members = sorted(force.roster, key=lambda member: _STATUS_ORDER.index(member.status))
        box = page_room(body)
        side = box.cut_left(270, 28)
        self.draw_list_button(ui, side.cut_bottom(36, 10), force)
        if not members:
            return
        ids = [member.id for member in members]
        shown = ids.index(self.chosen_id) if self.chosen_id in ids else _first_with_points(members)
        chosen = ui.index_after_arrows(shown, len(members))
        for index, row in ui.rows(side, "roster", len(members), ROSTER_HEIGHT, 6, show=chosen):
            card = card_of(force, members[index])._replace(key=str(index + 1))
            if draw_roster_card(ui, row, card, highlighted=index == shown):
                chosen = index
        self.chosen_id = ids[chosen]
        if chosen != shown:
            ui.window.redraw()
        member = members[shown]
        if member.status != "serving":
            refusal = f"{member.name} is not with you."
        self._draw_buttons(ui, box.cut_bottom(36, 12), force, member, refusal, rules)
        with ui.scroll(box, f"record {member.id}") as column:
            _draw_record(ui, column, force, member, rules)

    def draw_list_button(self, ui: Ui, box: Box, force: Force) -> None:
        """Draws the button under the list."""
        tip = "Save those who are serving to the Barracks, to field them elsewhere."
        if ui.button(box, "Copy to the Barracks", key=shortcuts.COPY_TO_BARRACKS, cap=True, tip=tip):
            copy_to_barracks(ui.window, [replace(member.character, ip=None, pu=None) for member in force.serving])

    def draw_more_buttons(self, ui: Ui, row: Box, member: Member) -> None:
        """Draws any further buttons in what is left of their row."""

    def spend_points(self, member: Member, builder: CharacterBuilder) -> None:
        """Spends the points that are left on the points screen, when the user asks for that to be done."""
        spend_at_random(builder, Random())

    def equipment_refusal(self, force: Force, member: Member) -> str:
        """Why a commando cannot buy equipment with its points now, or ""."""
        return ""

    def _draw_buttons(self, ui: Ui, row: Box, force: Force, member: Member, refusal: str, rules: list[str]) -> None:
        unspent = points_left(handbook(), member.character)
        label = f"Spend {count(unspent, 'point')}" if unspent > 0 else "Stats and skills"
        tip = "Stats, skills and equipment. Some points of skill count only after study at the Primary."
        style: Style = "primary" if unspent > 0 else "plain"
        if ui.button(
            row.cut_left(180, 8), label, key=shortcuts.SPEND, cap=True, tip=tip, disabled=refusal, style=style
        ):
            builder = CharacterBuilder(handbook(), member.character, before_training=member.character)
            builder.equipment_refusal = self.equipment_refusal(force, member)
            builder.study_hours_a_day = study_hours_a_day(force)
            save = partial(self._train, member)
            ui.window.push(BuilderScreen("Spend points", builder, save, partial(self.spend_points, member)))
        if not refusal and not is_at_primary(force, member):
            refusal = f"{member.name} is not at the Primary."
        if "augments" in rules:
            tip = "Spend credits on armour, implants and weapons. They bring strain, and cost upkeep."
            if ui.button(row.cut_left(140, 8), "Augments", key=shortcuts.AUGMENT, cap=True, tip=tip, disabled=refusal):
                body = character_body(handbook(), member.character)
                fit = partial(self._fit, member.id, body.fittings)
                ui.window.push(AugmentScreen(member.name, body, fit, max(0, force.credits)))
        if items := self._things_to_buy(force, member, rules):
            place = row.cut_left(100, 8)
            if ui.button(place, "Buy", icon="down", tip="Replace lost gear, or buy a dose.", disabled=refusal):
                ui.menu(place, items)
        if ui.button(row.cut_left(110), "Print sheet", tip="Save the record sheet as a PDF."):
            print_sheet(ui, member.character)
        self.draw_more_buttons(ui, row, member)

    def _things_to_buy(self, force: Force, member: Member, rules: list[str]) -> list[Item]:
        def replace_gear(gear: str, saved: Force) -> None:
            purchases.replace_gear(saved, saved.member(member.id), gear)

        def buy_jazz(saved: Force) -> None:
            purchases.buy_jazz(saved, saved.member(member.id))

        def item(label: str, price: int, buy: Callable[[Force], None]) -> Item:
            refusal = "You have too few credits." if price > force.credits else ""
            return Item(label, partial(self.change, buy), disabled=refusal, note=f"{price:,} credits")

        items = [
            item(handbook().equipment[gear].name, purchases.gear_price(gear), partial(replace_gear, gear))
            for gear in member.lost_gear
        ]
        if "strain" in rules:
            items.append(item("A dose of Jazz", JAZZ_PRICE, buy_jazz))
        return items

    def _train(self, shown: Member, trained: Character) -> None:
        """Saves what has been bought with points. Anything won meanwhile in another window is kept."""

        def enrol(force: Force) -> None:
            member = force.member(shown.id)
            train(force, member, with_changes_since(shown.character, trained, member))

        self.change(enrol)

    def _fit(self, member_id: int, at_first: tuple[Fitting, ...], fittings: tuple[Fitting, ...]) -> None:
        """Saves a change of augments. Whatever was fitted since their screen opened can be taken out for a refund."""
        self.change(lambda force: purchases.fit_augments(force, force.member(member_id), fittings, at_first))


def _first_with_points(members: list[Member]) -> int:
    """The index of the first serving commando with points to spend, or else 0."""
    for index, member in enumerate(members):
        if member.status == "serving" and points_left(handbook(), member.character) > 0:
            return index
    return 0


def _draw_record(ui: Ui, column: Box, force: Force, member: Member, rules: list[str]) -> None:
    book = handbook()
    fielded = as_fielded(member)
    head = column.cut_top(84, 16)
    draw_portrait(ui, head.cut_left(84, 16), member.character, down=member.status != "serving")
    ui.text(head.cut_top(36), member.name, 26, bold=True)
    facts = (book.ranks[member.rank].name, f"aged {member.age}", strengths_text(unit_type(book, fielded)))
    ui.text(head.cut_top(22), " · ".join(filter(None, facts)), 14, MUTED)
    ui.text(head.cut_top(22), whereabouts(force, member), 14, MUTED if member.status == "serving" else DANGER)
    draw_main_stats(ui, column.cut_top(66, 16).columns(6, 8), fielded)
    if member.status == "serving":
        for label, text, colour in _condition_lines(force, member, rules):
            row = column.cut_top(ui.paragraph_height(text, column.w - 110), 6)
            ui.text(row.cut_left(110).cut_top(20), label, colour=MUTED)
            ui.paragraph(row, text, colour=colour)
    column.cut_top(10)
    draw_service(ui, column, member.character.service)


def _condition_lines(force: Force, member: Member, rules: list[str]) -> list[tuple[str, str, Colour]]:
    """A heading, a sentence and a colour for each thing that is worth saying of a commando."""
    book = handbook()
    lines = [("Promotion", _promotion_text(member), TEXT)]
    if damage := damage_of(member):
        days = count(days_of_repair(force, member), "day")
        shortage = "" if has_parts(force) else " There are no spare parts, so it is slow."
        lines.append(("Repairs", f"{damage} IP to mend: {days} at the Primary.{shortage}", POWER))
    if member.breakages:
        names = ", ".join(breakage.name for breakage in member.breakages)
        lines.append(("Out of use", f"{names}. The Primary mends one a day.", POWER))
    if member.character.pu is not None:
        lines.append(("Power", f"{power_of(member)} PU left. A base gives a fresh battery.", POWER))
    if member.turns_awake and "loads" in rules:
        awake = f"Awake for {span_text(member.turns_awake)}."
        lines.append(("Sleep", f"{awake} It goes into battle that tired, unless it camps or stops at a base.", TEXT))
    if member.courses:
        skills = Counter(book.skills[course.skill].name for course in member.courses)
        subjects = ", ".join(f"{name} +{points}" for name, points in skills.items())
        delay = "" if can_educate(force) else " No Primary can teach yet."
        days = count(days_of_study(force, member), "day")
        lines.append(("Education", f"{subjects}: {days} at the Primary.{delay}", TEXT))
    if bonuses := experience_bonuses(book.game_data.rulings, learning_of(member)):
        phrases = [f"+{bonus} to all {book.skills[category].name} skills" for category, bonus in bonuses.items()]
        lines.append(("Experience", f"{joined_with_and(phrases)}, learnt by use.", TEXT))
    if member.lost_gear:
        lines.append(("Lost gear", ", ".join(book.equipment[gear].name for gear in member.lost_gear), DANGER))
    if member.finds:
        lines.append(("Carries", ", ".join(find.name for find in member.finds), TEXT))
    if member.character.augments:
        body = character_body(book, member.character)
        names = ", ".join(augments.fitting_name(body, fitting, book.skills) for fitting in body.fittings)
        lines.append(("Augments", f"{names}. Upkeep is {upkeep_a_day(member):,} credits a day.", TEXT))
    if support := _support_text(force):
        lines.append(("Support", support, TEXT))
    if age_class(book.game_data.rulings, member.age):
        lines.append(("Age", "The years have lowered its stats. The figures above allow for that.", POWER))
    if member.wear.days_unserviced:
        lines.append(("Servicing", f"Missed for {count(member.wear.days_unserviced, 'day')}.", POWER))
    if member.wear.jazz:
        lines.append(("Jazz", count(member.wear.jazz, "dose"), TEXT))
    return lines


def _support_text(force: Force) -> str:
    """What the staff and the discoveries add to every commando in a battle, or ""."""
    figures = war_figures()
    sources = [figures.posts[post] for post in force.staff]
    sources += [figures.discoveries[discovery] for discovery in force.discoveries]
    phrases = [
        f"{wording.format(source.effects[effect])} ({source.name})"
        for source in sources
        for effect, wording in _BATTLE_EFFECTS.items()
        if effect in source.effects
    ]
    return f"In battle, also {joined_with_and(phrases)}." if phrases else ""


def _promotion_text(member: Member) -> str:
    book = handbook()
    if rank_number(book, member.character) > member.rank:
        rank = book.ranks[member.rank + 1].name
        return f"Has the points for {rank}. The board sits after {count(max(1, member.review_in), 'more mission')}."
    if promotion := next_promotion(book, member.character):
        return f"{count(promotion[1], 'more point')} to {promotion[0].name}."
    return "At the highest rank."
