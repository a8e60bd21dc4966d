"""The buttons that spend points and credits as a careful commander would, and the words for what they bought."""

from collections.abc import Sequence

from game.campaign.war.session import WarSession
from game.campaign.war.spending import habits_in, has_anything_to_spend
from game.files.handbook import handbook
from game.model.character import Character, stat_name
from game.model.force import Force, Member
from game.model.war import War
from game.text.lists import joined_with_and
from game.ui.keys import Key
from game.ui.war import shortcuts
from game.ui.widgets import Box, Ui

SPEND_FOR_ALL_WIDTH = 180
_BUILD_NAMES = {"neural": "Neural", "physical": "Physical", "weapons": "weapon skill"}


class QuickSpending:
    """Spends for one commando, or for all, in one click."""

    def __init__(self, session: WarSession) -> None:
        self.session = session
        self._answers_are_for = session.war
        self._can_spend: dict[tuple[int, ...], bool] = {}
        """By the commandos' ids. It is emptied whenever the war changes."""

    def can_spend(self, members: Sequence[Member]) -> bool:
        """True if there is anything to spend on these commandos now."""
        war = self.session.war
        if war.ending or war.underway:
            return False
        if self._answers_are_for is not war:
            self._answers_are_for = war
            self._can_spend = {}
        ids = tuple(member.id for member in members)
        if ids not in self._can_spend:
            self._can_spend[ids] = has_anything_to_spend(war, members)
        return self._can_spend[ids]

    def draw_for_all(self, ui: Ui, box: Box) -> bool:
        """Draws the button for everyone who is serving, and returns True if it was used."""
        return self._draw(ui, box, "Spend for all", shortcuts.SPEND_FOR_ALL, self.session.war.force.serving)

    def draw_for_one(self, ui: Ui, box: Box, member: Member) -> None:
        """Draws the button for one commando."""
        self._draw(ui, box, "Spend for me", shortcuts.SPEND_FOR_ONE, [member])

    def _draw(self, ui: Ui, box: Box, label: str, key: Key, members: Sequence[Member]) -> bool:
        before = self.session.war
        refusal = "" if self.can_spend(members) else "There is nothing to spend now."
        tip = _plan_text(before)
        used = ui.button(box, label, key=key, cap=True, tip=tip, disabled=refusal, selected=not refusal)
        if used:
            self.session.spend_for([member.id for member in members])
            ui.window.toast(purchases_text(before.force, self.session.war.force))
        return used


def _plan_text(war: War) -> str:
    habits = habits_in(war)
    text = f"Puts points into {_BUILD_NAMES[habits.build]} first."
    if "augments" in war.rules:
        augment = handbook().game_data.augments[habits.purchase].name
        text += f" At the Primary it buys augments, {augment} first, and keeps credits for repairs and upkeep."
    return text


def purchases_text(before: Force, after: Force) -> str:
    """What each commando has gained. Those with the same gains share a sentence."""
    names_by_gains: dict[str, list[str]] = {}
    for member in after.serving:
        if gains := ", ".join(_gains(before.member(member.id).character, member.character)):
            names_by_gains.setdefault(gains, []).append(member.name)
    sentences = [f"{joined_with_and(names)}: {gains}." for gains, names in names_by_gains.items()]
    if cost := before.credits - after.credits:
        sentences.append(f"The augments cost {cost:,} credits.")
    return " ".join(sentences) or "Nothing could be raised."


def _gains(old: Character, new: Character) -> list[str]:
    book = handbook()
    old_levels = {fitting.id: fitting.level for fitting in old.augments}
    rises = {stat_name(stat): score - old.stats[stat] for stat, score in new.stats.items()}
    for skill, rating in new.skills.items():
        rises[book.skills[skill].name] = rating - old.rating(skill)
    for fitting in new.augments:
        if fitting not in old.augments:
            rises[book.game_data.augments[fitting.id].name] = fitting.level - old_levels.get(fitting.id, 0)
    return [f"{name} +{rise}" for name, rise in rises.items() if rise]
