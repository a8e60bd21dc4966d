"""The parts of the page that follow from a view alone: the head, the ground, and what stands on it."""

from components.battlefield import Clock
from game.devices.showing.ground_tiles import GroundTiles
from game.devices.showing.messages import Message, rounded
from game.devices.showing.pictures import Pictures
from game.devices.showing.shapes import Shapes
from game.draw.art import css
from game.draw.draw_list import draw_list_of
from game.draw.palette import HEALTH
from game.draw.tokens import side_colour
from game.model.scene import View
from game.ordering.landmarks import landmarks_to_mark
from game.ordering.mission import goals_of, is_late, phase_text, turn_text, wave_warning


def head_of(view: View, clock: Clock, title: str) -> Message:
    """The seat's name, the clock, and the most pressing goal."""
    goals = [f"{goal.words} {goal.score}".strip() for goal in goals_of(view) if goal.state == "open"]
    return {
        "seat": title,
        "battle": view.settings.title,
        "turn": turn_text(view, clock),
        "late": is_late(view, clock),
        "phase": phase_text(view, clock),
        "phaseNumber": clock.phase,
        "goals": [wave_warning(view.waves).removesuffix("."), *goals] if view.waves.next_turn else goals,
    }


def scenery_of(whole: View, known: View, tiles: GroundTiles, pictures: Pictures) -> Message:
    """The ground, its fog and all that lies on it. `known` is the `whole` view without the ground that is unseen."""
    shapes = Shapes(known.board.grid, pictures)
    shapes.draw_scene_without_units(draw_list_of(known))
    return {"ground": tiles.describe(whole), "things": shapes.listed}


def tokens_of(view: View, pictures: Pictures) -> list[Message]:
    """Every unit on the map."""
    shapes = Shapes(view.board.grid, pictures)
    shapes.draw_units(draw_list_of(view).units)
    return shapes.listed


def landmarks_of_view(view: View, pictures: Pictures) -> list[Message]:
    """The goals and enemies that the page points toward while they are out of the picture."""
    enemies = view.enemies_of(view.squad[0]) if view.squad else ()
    enemy_places = {unit.at for unit in enemies if unit.standing and not unit.type.civilian}
    return [
        {
            "at": rounded(view.board.grid.centre(each.at)),
            "picture": pictures.portrait(each.token._replace(appearance=None)) if each.token else None,
            "colour": css(side_colour(each.token.side) if each.token else HEALTH),
            "enemy": each.at in enemy_places,
        }
        for each in sorted(landmarks_to_mark(view), key=lambda each: each.at)
    ]
