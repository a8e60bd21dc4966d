"""An open campaign. Every change is saved as it is made, to the file as it then stands, and can be undone."""

from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

from game.base.faults import BadInputError, Fault
from game.base.folders import user_folder
from game.campaign.force.promotion import hold_board
from game.campaign.gm.barracks import rebased, share
from game.campaign.gm.journal import file_entries
from game.campaign.gm.places import update_bases
from game.files.campaigns import load_campaign, new_campaign_path, save_campaign
from game.files.documents import is_file
from game.files.handbook import handbook
from game.files.sharing import locked, stamp_of
from game.model.campaign import Campaign
from game.rules.characters.ranks import rank_number

MOST_UNDO_STEPS = 100


class Step(NamedTuple):
    """One change, with a few words for it."""

    name: str
    before: Campaign
    after: Campaign


class CampaignSession:
    """The campaign in the file at `path`. Read `campaign` freely, but change it only through `change`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = stamp_of(path)
        self.campaign = load_campaign(path)
        self.troubles: dict[int, str] = {}
        """Why a member's file in the Barracks is not up to date, by the member's id."""
        self.fault = ""
        """Why the last `refresh` failed, or ""."""
        self.undo_steps: list[Step] = []
        self.redo_steps: list[Step] = []
        self._stamps_seen: object = None
        self.refresh()

    @classmethod
    def create(cls, campaign: Campaign) -> "CampaignSession":
        """Saves a new campaign in the user's folder, and opens it."""
        with locked("campaigns"):
            path = new_campaign_path(campaign.name)
            save_campaign(campaign, path)
        return cls(path)

    def refresh(self) -> None:
        """Takes in whatever the Barracks or another copy of the game has changed. It is quick if nothing has."""
        if self._stamps_seen == self._stamps():
            return
        try:
            with locked("campaigns"):
                self._catch_up()
        except BadInputError as error:
            self.fault = str(error)
            self._stamps_seen = self._stamps()

    def change(self, name: str, act: Callable[[Campaign], object], *, merges: bool = False) -> None:
        """Calls `act` on the campaign and saves it, as one step. If either raises, nothing has changed.

        With `merges`, it joins the last step if that has the same `name`.
        """
        with locked("campaigns"):
            self._catch_up()
            before = self.campaign
            changed = deepcopy(before)
            act(changed)
            self._keep(changed)
        if self.campaign == before:
            return
        if merges and self.undo_steps and self.undo_steps[-1].name == name:
            last = self.undo_steps[-1]
            if last.after == before:
                before = self.undo_steps.pop().before
        self.undo_steps = [*self.undo_steps, Step(name, before, self.campaign)][-MOST_UNDO_STEPS:]
        self.redo_steps = []

    def undo(self) -> None:
        """Takes back the last step, in the Barracks too. What has been changed there since is kept."""
        self._reverse(self.undo_steps, self.redo_steps)

    def redo(self) -> None:
        """Makes again the step that was last undone."""
        self._reverse(self.redo_steps, self.undo_steps)

    def _reverse(self, steps: list[Step], opposites: list[Step]) -> None:
        with locked("campaigns"):
            self._catch_up()
            if steps:
                present = self.campaign
                self._keep(_reversed(steps[-1], present))
                opposites.append(Step(steps.pop().name, present, self.campaign))

    def _catch_up(self) -> None:
        """Reads the file again if another program has written it. Undo must not take back that program's work."""
        if self._stamps_seen == self._stamps() and not self.fault:
            return
        if is_file(self.path) and (stamp := stamp_of(self.path)) != self._stamp:
            self.campaign = load_campaign(self.path)
            self._stamp = stamp
            self.undo_steps.clear()
            self.redo_steps.clear()
        self._keep(deepcopy(self.campaign))

    def _keep(self, campaign: Campaign) -> None:
        """Saves a campaign, shares its commandos with the Barracks, and makes it the present one."""

        def save() -> None:
            _tidy(campaign)
            if campaign != self.campaign:
                save_campaign(campaign, self.path)
                self._stamp = stamp_of(self.path)
                self.campaign = deepcopy(campaign)

        self.troubles = share(campaign, save)
        self.fault = ""
        self._stamps_seen = self._stamps()

    def _stamps(self) -> object:
        paths = [self.path, *user_folder("commandos").glob("*")]
        return {path: stamp_of(path) for path in paths}


def _tidy(campaign: Campaign) -> None:
    """Brings up to date what follows from the rest. The GM is the promotion board, and grants what is earned."""
    force = campaign.force
    update_bases(campaign)
    for member in force.roster:
        earned = rank_number(handbook(), member.character)
        member.rank = min(member.rank, earned)
        member.failures = 0
        for _ in range(member.rank, earned):
            hold_board(force, member)
    force.squad = [member.id for member in force.serving if member.id in force.squad]
    file_entries(campaign)


def _reversed(step: Step, present: Campaign) -> Campaign:
    """The campaign as it was before a step, with the changes that the Barracks has made to its commandos since."""
    campaign = deepcopy(step.before)
    after = {member.id: member.character for member in step.after.force.roster}
    now = {member.id: member.character for member in present.force.roster}
    for member in campaign.force.roster:
        if member.id not in after or member.id not in now:
            continue
        character = rebased(after[member.id], member.character, now[member.id])
        if character is None:
            problem = "has since been changed in the Barracks, in a way that depends on this"
            raise BadInputError(Fault("", member.name, problem, "Take that back there first."))
        member.character = character
        if member.id in present.links:
            campaign.links[member.id] = deepcopy(present.links[member.id])
    return campaign
