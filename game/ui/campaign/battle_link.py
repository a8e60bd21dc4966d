"""Opens a campaign's battle at the table, and asks how it went."""

from functools import partial
from secrets import token_hex

from game.base.faults import BadInputError, Fault
from game.campaign.gm.awards import Award
from game.campaign.gm.battles import begin_battle, end_battle, maps_fought, members_by_key, recruits, saves_of
from game.campaign.gm.places import battle_path
from game.campaign.gm.session import CampaignSession
from game.draw.palette import MUTED, POWER
from game.editor.edit_session import EditSession
from game.files.saves.slots import fresh_slot
from game.files.saves.storage import autosave_path, write_save
from game.gm.campaign_battle import begin_with_party
from game.gm.commandos import evident_winners
from game.gm.gm_session import GmSession
from game.model.campaign import Campaign, OpenBattle, Place
from game.model.service import BattleResult, result_for
from game.rules.power import own_power
from game.ui import destinations
from game.ui.barracks.record_dialogs import USUAL_POINTS_AN_EVENING
from game.ui.campaign.award_dialog import draw_points_and_credits
from game.ui.dialogs import Dialog
from game.ui.gm.editor_link import record_source
from game.ui.widgets import Box, Ui
from game.ui.window import Window

_RESULTS: dict[BattleResult, str] = {"won": "Won", "drawn": "Drawn", "lost": "Lost", "unfinished": "Broken off"}


def open_battle(window: Window, session: CampaignSession, place: Place) -> None:
    """Sets up a place's battle with the party as it stands. It is saved before the campaign counts on it."""
    opened = EditSession.open(battle_path(place, session.path.parent))
    battle_id = token_hex(4)
    sent = recruits(session.campaign)
    party = members_by_key(session.campaign)
    table = begin_with_party(opened.scenario_to_run(), sent, session.campaign.name, battle_id, party)
    record_source(table, opened)
    path = autosave_path(fresh_slot(table.view.settings.name))
    write_save(path, table.record())
    session.change("opening the battle", partial(begin_battle, battle_id=battle_id, title=place.name, sent=sent))
    window.go_to(destinations.SavedBattle(path))


def resume_battle(window: Window, battle: OpenBattle) -> None:
    """Opens the newest save of a battle."""
    saves = saves_of(battle)
    if not saves:
        fix = "Put its save back, or end it or call it off here."
        raise BadInputError(Fault("", f"The battle at {battle.title}", "is not among your saves", fix))
    window.go_to(destinations.SavedBattle(saves[0]))


class EndBattleDialog(Dialog):
    """Shows the party as the table left it, and takes the result and the award."""

    def __init__(self, session: CampaignSession, battle: OpenBattle) -> None:
        self.title = f"End the battle at {battle.title}?"
        self._session = session
        self._battle = battle
        self._fault = ""
        try:
            maps = maps_fought(battle)
        except BadInputError as error:
            self._fault = f"Its save cannot be read. Restore that, or call the battle off.\n{error}"
            maps = []
        self._units = [unit for each in maps for unit in each.units.values()]
        self.size = 600, 330 + 24 * min(8, max(1, len(self._units)))
        self._result: BattleResult = "unfinished"
        if maps:
            table = GmSession(maps[0].match)
            winners = evident_winners(table.view)
            self._result = "unfinished" if winners is None else result_for(table.shown_side, winners)
        self._points = USUAL_POINTS_AN_EVENING
        self._credits = 0

    def body(self, ui: Ui, box: Box) -> None:
        row = box.cut_bottom(36, 16)
        tip = "Their IP, PU, service and points go to the Barracks, and the battle goes in the journal."
        place = row.cut_right(150, 8)
        confirmed = ui.button(place, "End the battle", key="enter", style="primary", tip=tip, disabled=self._fault)
        if ui.button(row.cut_right(130), "Not over yet", key="escape", tip="It waits on the table."):
            ui.window.close(self)
        if ui.button(row.cut_left(110), "Call it off", tip="Carry on as if it had never been fought."):
            self._session.change("calling the battle off", self._call_off)
            ui.window.close(self)
        self._result = ui.choice(box.cut_top(34, 12), _RESULTS, self._result, key="r")
        self._points, self._credits = draw_points_and_credits(ui, box, self._points, self._credits)
        box.cut_top(8)
        with ui.scroll(box, "party") as column:
            if not self._units:
                ui.paragraph(column, self._fault or "Its save has gone, so the party stays as it went in.", 14, POWER)
            for unit in self._units:
                state = "Dead" if unit.dead else f"{unit.ip} IP, {own_power(unit)} PU"
                ui.pair(column.cut_top(24), unit.name, state, POWER if unit.ip <= 0 else MUTED)
        if confirmed:
            award = Award(self._battle.vitals, self._points, None, self._credits, self._battle.title)
            end = partial(end_battle, battle_id=self._battle.id, result=self._result, award=award)
            self._session.change("ending the battle", end)
            ui.window.close(self)

    def _call_off(self, campaign: Campaign) -> None:
        if campaign.open_battle == self._battle:
            campaign.open_battle = None
