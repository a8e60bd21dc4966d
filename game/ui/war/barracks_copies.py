"""Copies a tour's commandos to the Barracks."""

from functools import partial

from game.files.commandos import enlist, replace_commando, roster
from game.model.character import Character
from game.ui.dialogs import Answer, Question
from game.ui.window import Window


def copy_to_barracks(window: Window, squad: list[Character]) -> None:
    """Saves each commando, asking first if the Barracks has a different one of the same name."""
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
