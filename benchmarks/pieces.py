"""Drawing 100 units at 1080p, at rest and in a fight, beside the 16.7 ms of a frame. The ground is not included."""

import random

import numpy as np
import pygame

from benchmarks.timing import Row, milliseconds
from game.ai.player import decide
from game.base.grid import Grid
from game.battle.battle import Battle
from game.catalogue import RULE_SETS
from game.draw.camera import Camera
from game.draw.playback import Playback
from game.draw.scene import draw_scene
from game.files.game_data import shipped_data
from game.model.board import Board, Ground
from game.model.scenario import Placement, Scenario, ScenarioSettings, Side

FRAME_MILLISECONDS = 1000 / 60
BUDGET = 4 / FRAME_MILLISECONDS
"""Half of a frame's 8 ms; the ground and the panels have the rest."""


def run() -> list[Row]:
    battle = _crowded_battle()
    surface = pygame.Surface((1920, 1080))
    camera = Camera(battle.scenario.board.grid, surface.get_rect(), 40)
    view = battle.view(None)
    resting = milliseconds(lambda: draw_scene(surface, camera, view), 21)
    playback = Playback()
    frames = []
    for number in range(len(battle.reports)):
        playback.play(battle.frame(None, number))
        while not playback.ready:
            playback.advance(FRAME_MILLISECONDS / 1000)
            frames.append(milliseconds(lambda: playback.draw(surface, camera), 1))
    median, worst = np.percentile(frames, [50, 99])
    return [
        Row("100 units at rest", resting, "a frame", FRAME_MILLISECONDS, BUDGET),
        Row("100 units fighting, median frame", median, "a frame", FRAME_MILLISECONDS, BUDGET),
        Row("100 units fighting, 99th percentile", worst, "a frame", FRAME_MILLISECONDS, 2 * BUDGET),
    ]


def _crowded_battle() -> Battle:
    """One turn of 30 commandos against 70 aliens, all on screen."""
    game_data = shipped_data()
    grid = Grid(46, 30)
    dice = random.Random(1)
    board = Board(grid, (Ground(),), np.zeros((30, 46), np.int32), game_data.terrain, game_data.rulings)
    places = [grid.hex_at(column, row) for column in range(3, 42, 4) for row in range(1, 30, 3)]
    aliens = ["skitter", "skitter", "skitter", "trooper", "mirrorback", "stalker"]
    units = [Placement("cc", "blue", at) for at in places[:30]]
    units += [Placement(dice.choice(aliens), "red", at) for at in places[30:]]
    settings = ScenarioSettings("brawl", "Brawl", {"blue": Side(), "red": Side()}, RULE_SETS["basic"], fog=False)
    battle = Battle(Scenario(settings, board, game_data, tuple(units)), 1)
    battle.advance()
    for side in settings.sides:
        for order in decide(battle.view(side), "easy", 1):
            battle.order(side, order)
    while battle.clock.turn == 1 and not battle.outcome:
        battle.advance()
    return battle
