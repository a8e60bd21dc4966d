"""Small battles with triggers."""

import base64
import io
from dataclasses import replace

from PIL import Image

from game.base.scripted_dice import ScriptedDice
from game.model.scenario import Handout, Preparation, Side
from game.model.triggers import Trigger
from systems.triggers.causes import TurnComes
from systems.triggers.effects import ShowHandout, ShowMessage
from tests.support.skirmish import Skirmish, put, scenario_of


def prepared(*units, triggers=(), handouts=(), notes=(), **options):
    """A scenario with `triggers`, each a When followed by its Thens. They are named T1, T2 and so on."""
    scenario = scenario_of(*units, **options)
    named = tuple(Trigger(f"T{number}", when, tuple(then)) for number, (when, *then) in enumerate(triggers, 1))
    reserves = tuple(place for place in scenario.units if place.reserve)
    return replace(
        scenario,
        units=tuple(place for place in scenario.units if not place.reserve),
        preparation=Preparation(named, reserves, tuple(handouts), tuple(notes)),
    )


def skirmish_with(*units, **options):
    """A `prepared` battle at its first Command phase, with scripted dice."""
    battle = Skirmish(prepared(*units, **options), 0, ScriptedDice())
    battle.advance()
    return battle


def prepared_with_a_message(turn=1):
    """A solo scenario in which the commandos are shown a message and a picture as a turn begins."""
    picture = io.BytesIO()
    Image.new("RGB", (40, 30), "red").save(picture, "PNG")
    handout = Handout("The face", "Remember it.", base64.b64encode(picture.getvalue()).decode())
    triggers = [(TurnComes(turn), ShowMessage("A radio crackles."), ShowHandout("The face", "commandos"))]
    units = put("cc", 3), put("stalker", 30, duty="wait", note="It limps.")
    sides = {"commandos": Side(player="human"), "aliens": Side()}
    return prepared(*units, triggers=triggers, handouts=[handout], sides=sides, mode="solo")
