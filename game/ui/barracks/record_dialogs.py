"""The dialogs that update a commando between fights: awarding points, and setting IP and PU."""

from collections.abc import Callable
from dataclasses import replace

from game.draw.palette import POWER
from game.files.handbook import handbook
from game.model.character import Character
from game.rules.characters.building import CharacterBuilder, with_points_awarded
from game.rules.characters.carry_over import capped_at_full
from game.rules.characters.derived_stats import derived_stats
from game.rules.characters.ranks import rank_of
from game.ui.barracks.builder import BuilderScreen
from game.ui.dialogs import Dialog
from game.ui.widgets import Box, Ui

FEWEST_POINTS_AN_EVENING = 2
USUAL_POINTS_AN_EVENING = 4
MOST_POINTS_AN_EVENING = 6
LARGEST_AWARD = 999


class AwardDialog(Dialog):
    """Awards points to a commando and saves them at once, then opens the builder to spend them."""

    size = (520, 270)

    def __init__(self, character: Character, save: Callable[[Character], object]) -> None:
        self.title = f"Award points to {character.name}"
        self.character = character
        self.save = save
        self.points = USUAL_POINTS_AN_EVENING * character.method.scale
        self.at_base = True

    def body(self, ui: Ui, box: Box) -> None:
        book = handbook()
        scale = self.character.method.scale
        row = box.cut_top(32, 10)
        self.points = ui.stepper(row.cut_right(120), "Points", self.points, 0, LARGEST_AWARD)
        fewest = FEWEST_POINTS_AN_EVENING * scale
        most = MOST_POINTS_AN_EVENING * scale
        ui.text(row, f"An evening's play earns {fewest} to {most}.")
        tip = "Away from a base there is no equipment, and a skill at 10 or less or passing a multiple of 10 must wait."
        self.at_base = ui.toggle(box.cut_top(28, 8), "At a base, for equipment and schooling", self.at_base, tip=tip)
        awarded = with_points_awarded(self.character, self.points)
        if rank_of(book, awarded) != rank_of(book, self.character):
            ui.text(box.cut_top(24), f"This earns a promotion to {rank_of(book, awarded).name}.", colour=POWER)
        if self.footer(ui, box, "Award and spend", tip="Add the points, then choose what to spend them on."):
            self.save(awarded)
            builder = CharacterBuilder(book, awarded, before_training=awarded, at_base=self.at_base)
            ui.window.replace(self, BuilderScreen("Spend points", builder, self.save))


class ConditionDialog(Dialog):
    """Sets the IP and PU that a commando carries into its next fight."""

    size = (520, 270)

    def __init__(self, character: Character, save: Callable[[Character], object]) -> None:
        self.title = f"{character.name}: IP and PU"
        self.character = character
        self.save = save
        stats = derived_stats(handbook(), character)
        self.full = {"IP": stats.ip, "PU": stats.pu}
        self.left = dict(self.full)
        if character.ip is not None:
            self.left["IP"] = character.ip
        if character.pu is not None:
            self.left["PU"] = character.pu

    def body(self, ui: Ui, box: Box) -> None:
        for key, full in self.full.items():
            row = box.cut_top(32, 8)
            self.left[key] = ui.stepper(row.cut_right(130), key, self.left[key], 0, full)
            ui.text(row, f"{key} for the next fight, out of {full}")
        if ui.button(box.cut_top(32).cut_left(180), "Repair and recharge", tip="Set both to full."):
            self.left = dict(self.full)
        if self.footer(ui, box, "Save", tip="Keep these figures."):
            self.save(capped_at_full(handbook(), replace(self.character, ip=self.left["IP"], pu=self.left["PU"])))
            ui.window.close(self)
