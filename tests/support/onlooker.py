"""Writes down everything that reaches one person: each frame's pixels and text, each sound, and each export."""

import json
import zlib
from itertools import zip_longest

import pygame

from game.draw import spare_time
from game.draw.export.source import ExportOptions, ExportSource, draw_in_steps
from game.draw.ground.painter import run_to_completion
from game.text.narration import log_text
from game.ui.app.game_window import GameWindow
from tests.support import seat_json

EXPORT_SCALE = 12


class Onlooker:
    """Hears every sound, and sees every frame of each window for which `looks_at` is true."""

    def __init__(self, monkeypatch):
        self.record = []
        self.looks_at = lambda window: True
        step = GameWindow.step

        def watched_step(window, *arguments):
            spare_time.run_until(1)
            step(window, *arguments)
            for each in (window, *window.others):
                if each.stack and self.looks_at(each):
                    self._see(each)

        monkeypatch.setattr(GameWindow, "step", watched_step)
        # Painting and thinking never run out of time, so that the machine's speed changes no frame.
        monkeypatch.setattr("time.perf_counter", lambda: 0.0)
        monkeypatch.setattr("game.session.runner.LONGEST_WAIT", 60)
        monkeypatch.setattr("game.ui.sound.play", lambda cue, volume: self.record.append(("sound", cue)))

    def read_out(self, seat):
        """Takes all that can be sent or exported from a seat: its JSON, its log and its map."""
        view = seat.view
        frames = [seat_json.frame_json(seat.frame(number)) for number in range(seat.report_count)]
        for value in (seat_json.scenario_json(view), seat_json.seat_json(seat), *frames):
            self.record.append(("json", json.dumps(value)))
        self.record.append(("log", log_text(seat.log(), view.settings, view.game_data, view.board)))
        whole_map = pygame.Rect(0, 0, *(side * EXPORT_SCALE for side in view.board.grid.extent))
        picture = run_to_completion(draw_in_steps(ExportSource.of(view), ExportOptions(), EXPORT_SCALE, whole_map))
        self.record.append(("export", zlib.crc32(picture.get_buffer())))

    def take_record(self):
        record = self.record
        self.record = []
        return record

    def _see(self, window):
        marks = window.stack[-1][1].marks + window.overlay.marks
        frame = [("text", [mark.label for mark in marks]), ("pixels", zlib.crc32(window.surface.get_buffer()))]
        if window.is_main or frame != self.record[-2:]:  # A second window stands still while the first is busy.
            self.record += frame


def first_difference(first, second):
    """The words round the first place where two records differ, in each of them, or None if they are the same."""
    for number, entries in enumerate(zip_longest(first, second)):
        if entries[0] != entries[1]:
            texts = [str(entry) for entry in entries]
            place = next(index for index, pair in enumerate(zip_longest(*texts)) if pair[0] != pair[1])
            return f"entry {number}: " + " but ".join(text[max(0, place - 80) : place + 80] for text in texts)
    return None
