"""Every part of a face shows, and a commando's token keeps its side."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.base.folders import MAPS
from game.draw.faces import face_picture
from game.draw.token_style import token_of, token_of_identity
from game.draw.tokens import Token, token_picture
from game.files.handbook import handbook
from game.files.scenarios import load_scenario
from game.model.appearance import OPTIONS, SHIPPED_SQUADS, Appearance, whole_appearance
from game.session.match import Match

VEGA = SHIPPED_SQUADS["Vega"]


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


@pytest.mark.parametrize("part", OPTIONS)
def test_each_option_draws_a_different_face(part):
    faces = {pixels(face_picture(VEGA.having(**{part: option}), 32, None, False)) for option in OPTIONS[part]}
    assert len(faces) == len(OPTIONS[part])


def test_no_two_shipped_commandos_look_alike():
    looks = [*SHIPPED_SQUADS.values(), *(build.appearance for build in handbook().builds)]
    for first, second in combinations(looks, 2):
        assert len(first.chosen.items() - second.chosen.items()) >= 4
    for group in (SHIPPED_SQUADS.values(), [build.appearance for build in handbook().builds]):
        assert len({look.colour for look in group}) == len({look.emblem for look in group}) == len(group)


def test_a_name_gives_the_same_look_in_every_release():
    look = whole_appearance("Zoë Marsh", Appearance())
    assert list(look.chosen.values()) == [
        "oval",
        "fair",
        "curls",
        "auburn",
        "stern",
        "moustache",
        "plate",
        "red",
        "heart",
    ]


def test_a_token_shows_its_own_colour_inside_its_sides_plate():
    plain = token_picture(Token("cc"), 60)
    own = token_picture(Token("cc", appearance=VEGA), 60)
    x, y = own.get_rect().center
    red, green, blue, _ = own.get_at((x, y + 2))
    assert red > 2 * max(green, blue)
    for on_rim in ((x + 27, y), (x, y - 27), (x, y + 27)):
        assert own.get_at(on_rim) == plain.get_at(on_rim)


def test_only_commandos_without_a_picture_of_their_own_have_faces():
    view = Match.begin(load_scenario(MAPS / "ferry-road.toml"), 1).battle.view(None)
    looks = {unit.name: token_of(view, unit).appearance for unit in view.units.values()}
    assert {name for name, look in looks.items() if look} == {"Vega", "Okoro", "Lindqvist"}
    vega = next(unit for unit in view.units.values() if unit.name == "Vega")
    units = view.game_data.units | {vega.identity.type: replace(vega.type, art="mine.png")}
    with_own_art = replace(view, game_data=replace(view.game_data, units=units))
    assert token_of_identity(with_own_art, vega.identity).appearance is None
