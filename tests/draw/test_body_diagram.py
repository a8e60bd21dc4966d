import pygame
import pytest

from game.draw.body_diagram import PartLook, draw_body, part_at, part_centre
from game.files.game_data import shipped_data
from tests.support.sample_views import pixels

BOX = pygame.Rect(20, 10, 200, 140)
BODIES = {
    name: [PartLook(key, part.role) for key, part in body.items()] for name, body in shipped_data().bodies.items()
}
BODIES["blob"] = [PartLook("mass", "trunk")]
BODIES["hydra"] = [
    PartLook(f"{role}_{n}", role)
    for role, count in (("head", 5), ("arm", 5), ("leg", 8), ("trunk", 1))
    for n in range(count)
]


def drawn(parts, picked=None):
    surface = pygame.Surface((240, 160))
    draw_body(surface, BOX, parts, picked)
    return surface


@pytest.mark.parametrize("body", BODIES)
def test_each_part_can_be_clicked_where_it_is_drawn(body):
    parts = BODIES[body]
    for place, part in enumerate(parts):
        pixel = part_centre(BOX, parts, part.name)
        hurt = [*parts[:place], part._replace(health=0), *parts[place + 1 :]]
        assert part_at(BOX, parts, pixel) == part.name
        assert drawn(hurt).get_at(pixel) != drawn(parts).get_at(pixel)
    assert part_at(BOX, parts, BOX.topleft) is part_at(BOX, parts, (0, 0)) is None


def test_a_parts_states_differ_in_greyscale():
    head, *rest = BODIES["humanoid"]
    states = [
        {},
        {"health": 0.8},
        {"health": 0},
        {"health": 0, "state": "disabled"},
        {"health": 0, "state": "destroyed"},
    ]
    pictures = [drawn([head._replace(**state), *rest]) for state in states] + [drawn([head, *rest], picked="head")]
    assert len({pixels(pygame.transform.grayscale(picture)) for picture in pictures}) == len(pictures)
