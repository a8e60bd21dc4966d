"""Edits to a draft's unit types: pictures, and types that come from the bestiary."""

from dataclasses import replace

from game.editor.naming import unused_numbered_id
from game.editor.piece_properties import with_properties
from game.editor.scenario_draft import ScenarioDraft
from game.files.bestiary import BestiaryEntry, tables_for
from game.files.commando_references import commando_type_id, names_a_commando
from game.files.commandos import roster, update_commando


def with_bestiary_type(draft: ScenarioDraft, entry: BestiaryEntry) -> ScenarioDraft:
    """A draft with its own copy of a bestiary's type and whatever that needs, so that the scenario stands alone."""
    tables = tables_for(entry.game_data, [entry.type_id], draft.game_data)
    data = draft.data | {name: draft.data.get(name, {}) | table for name, table in tables.items()}
    draft = replace(draft, data=data).with_setting("units", to=data["units"])
    if "terrain" in tables:
        return replace(draft, board=replace(draft.board, terrains=draft.game_data.terrain))
    return draft


def with_type_picture(draft: ScenarioDraft, type_id: str, token: str) -> ScenarioDraft:
    """A draft in which a type has a token. That of a commando from the Barracks is written to the commando's file."""
    if names_a_commando(type_id):
        for commando in roster()[0]:
            if commando_type_id(commando) == type_id:
                appearance = commando.character.appearance.having(picture=token)
                update_commando(commando, replace(commando.character, appearance=appearance))
                return draft.with_commandos_looked_up()
    return draft.with_setting("units", type_id, "appearance", "picture", to=token)


def with_own_picture(draft: ScenarioDraft, index: int, token: str) -> ScenarioDraft:
    """A draft in which one unit has a type of its own, which differs from its old one only in its token."""
    piece = draft.pieces[index]
    old_id = draft.type_of(piece)
    new_id = unused_numbered_id(old_id, draft.game_data.units, first_number=2)
    draft = draft.with_setting("units", new_id, to={"like": old_id, "appearance": {"picture": token}})
    return draft.with_piece_replaced(index, with_properties(piece, unit=new_id))
