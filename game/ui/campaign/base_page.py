"""The page on which a GM sets the staff, the stores and the soldiers, and keeps the ledger."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.campaign.force.calendar import day_of
from game.campaign.force.ward import care_given, recovery_text
from game.campaign.gm.session import CampaignSession
from game.draw.palette import FAINT, HEALTH, MUTED, TEXT
from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.model.campaign import LONGEST_TITLE
from game.model.force import Force, Payment, Soldier
from game.ui.campaign.award_dialog import MOST_CREDITS
from game.ui.editor import forms
from game.ui.war.force_page import page_room
from game.ui.widgets import Box, Ui

MOST_PARTS = 9999
_EFFECTS_IN_A_CAMPAIGN = {"weapon_skill", "dv", "study_percent", "repair_percent", "care", "power_saved_percent"}
"""The other effects of posts are on the aliens' moves and on a tour's rewards."""


class BasePage:
    """Each change is saved as it is made."""

    def __init__(self, session: CampaignSession) -> None:
        self._session = session
        self._text = ""
        self._amount = 1000

    def draw(self, ui: Ui, body: Box) -> None:
        """Draws the three columns."""
        force = self._session.campaign.force
        box = page_room(body)
        self._draw_staff(ui, box.cut_left(340, 32), force)
        self._draw_stores(ui, box.cut_left(320, 32), force)
        self._draw_ledger(ui, box, force)

    def _change(self, name: str, act: Callable[[Force], object], *, merges: bool = False) -> None:
        self._session.change(name, lambda campaign: act(campaign.force), merges=merges)

    def _draw_staff(self, ui: Ui, box: Box, force: Force) -> None:
        def fill(post: str, is_filled: bool, saved: Force) -> None:
            others = [each for each in saved.staff if each != post]
            saved.staff = [*others, post] if is_filled else others

        ui.heading(box.cut_top(24, 4), "Support staff")
        for key, post in war_figures().posts.items():
            if _EFFECTS_IN_A_CAMPAIGN & post.effects.keys():
                is_filled = ui.toggle(box.cut_top(28), post.name, key in force.staff)
                ui.text(box.cut_top(20, 12), post.text, 13, MUTED)
                if is_filled != (key in force.staff):
                    self._change("changing the staff", partial(fill, key, is_filled))

    def _draw_stores(self, ui: Ui, box: Box, force: Force) -> None:
        def set_damage(name: str, damage: int, saved: Force) -> None:
            for soldier in saved.soldiers:
                if soldier.name == name:
                    soldier.damage = damage
                    if not damage:
                        soldier.constitution_lost = 0
                        soldier.infected = False

        def dismiss(name: str, saved: Force) -> None:
            saved.soldiers = [each for each in saved.soldiers if each.name != name]

        ui.heading(box.cut_top(24, 4), "Stores")
        tip = f"A part mends {war_figures().force.ip_a_part} IP. With none, repairs are slow."
        parts = forms.number_row(ui, box, "Spare parts", force.parts, 0, MOST_PARTS, tip=tip)
        if parts != force.parts:
            self._change("setting the parts", lambda saved: setattr(saved, "parts", parts), merges=True)
        box.cut_top(16)
        ui.heading(box.cut_top(24, 4), "Wounded soldiers, and their damage")
        ui.pair(box.cut_top(26, 4), "They heal with", care_given(force).replace("_", " ").capitalize())
        taken = {soldier.name for soldier in force.soldiers}
        name = next((name for name in war_figures().force.soldier_names if name not in taken), "")
        full = "" if name else "The ward is full."
        if ui.button(box.cut_top(32, 8), "Add a soldier", tip="They heal as days pass.", disabled=full):
            self._change("adding a soldier", lambda saved: saved.soldiers.append(Soldier(name)))
        with ui.scroll(box, "soldiers") as column:
            for soldier in force.soldiers:
                row = column.cut_top(30, 4)
                if ui.button(row.cut_right(30, 6), f"Dismiss {soldier.name}", icon="close", style="quiet", tip=""):
                    self._change("dismissing a soldier", partial(dismiss, soldier.name))
                shown = ceil(soldier.damage)
                most = max(shown, handbook().game_data.units["soldier"].ip)
                damage = forms.number_row(ui, row, soldier.name, shown, 0, most)
                if damage != shown:
                    self._change("setting a wound", partial(set_damage, soldier.name, damage), merges=True)
                if not soldier.is_fit:
                    ui.text(column.cut_top(16, 6), recovery_text(force, soldier).capitalize(), 13, MUTED)

    def _draw_ledger(self, ui: Ui, box: Box, force: Force) -> None:
        def strike_out(payment: Payment, saved: Force) -> None:
            if payment in saved.ledger:
                saved.ledger.remove(payment)

        def pay(text: str, amount: int, saved: Force) -> None:
            saved.pay(text, amount)

        ui.heading(box.cut_top(24, 4), f"Ledger: {force.credits:,} credits")
        self._text = ui.field(box.cut_top(32, 6), "What for", self._text, hint="What for?", limit=LONGEST_TITLE)
        amount, *buttons = box.cut_top(32, 12).columns(3, 6)
        self._amount = ui.stepper(amount, "Credits", self._amount, 1, MOST_CREDITS, 1000)
        for place, label, sign in zip(buttons, ("Spent", "Received"), (-1, 1), strict=True):
            if ui.button(place, label, tip="Add this line to the ledger."):
                self._change("the ledger's line", partial(pay, self._text.strip() or label, sign * self._amount))
                self._text = ""
        for index, row in ui.rows(box, "ledger", len(force.ledger), 28):
            payment = force.ledger[-1 - index]
            if ui.button(row.cut_right(28, 4), "Strike out", icon="close", style="quiet", tip="Remove this line."):
                self._change("striking a line out", partial(strike_out, payment))
            ui.text(row.cut_left(64), f"Day {day_of(payment.time)}", 13, FAINT)
            figure = f"{payment.credits:+,}".replace("-", "−")
            ui.pair(row, payment.text, figure, HEALTH if payment.credits > 0 else TEXT)
