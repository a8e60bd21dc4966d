"""Puts the user's own commandos into a scenario."""

from collections.abc import Sequence
from dataclasses import replace

from game.files.commando_references import commando_type_id
from game.files.commandos import SavedCommando
from game.files.handbook import handbook
from game.model.scenario import Scenario, with_recruits
from game.rules.characters.carry_over import recruit_of


def with_commandos(scenario: Scenario, side: str, commandos: Sequence[SavedCommando]) -> Scenario:
    """A copy of `scenario` with `commandos` in the places of a side's CCs."""
    if not commandos:
        return scenario
    book = replace(handbook(), game_data=scenario.game_data)
    recruits = {commando_type_id(commando): recruit_of(book, commando.character) for commando in commandos}
    return with_recruits(scenario, side, recruits)
