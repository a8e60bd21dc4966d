"""Works a `SeatPage` as its page would, with no browser and no socket."""

import json
import zlib

from game.devices.showing.seat_page import SeatPage

TILE_SCALE = 12


class Tab:
    """Keeps the page's parts as they stand, and all that it has been sent."""

    def __init__(self, watcher, **callbacks):
        self.watcher = watcher
        self.page = SeatPage(watcher, "Seat", **callbacks)
        self.parts = {}
        self.sent = []
        self._take(self.page.welcome())
        self.poll()

    def poll(self):
        """Takes the news, and has the threats worked out."""
        self._take(self.page.news())
        while self.parts["busy"]:
            replies = self.page.receive({"type": "work"})
            self._take([reply for reply in replies if reply.get("parts") != {}])
        self._take(self.page.news())

    def send(self, kind, at=None, **fields):
        if at is not None:
            fields["at"] = list(self.watcher.view.board.grid.centre(at))
        self._take(self.page.receive({"type": kind, "pause": self.parts["pause"], **fields}))
        self.poll()

    def tap(self, at, times=1):
        for _ in range(times):
            self.send("tap", at)

    def buttons(self, part):
        return list(_objects_with("key", self.parts[part]))

    def press(self, part, label):
        """Presses the first button of a part whose label starts with some words."""
        labels = {button["label"]: button["key"] for button in reversed(self.buttons(part))}
        keys = [key for words, key in labels.items() if words.startswith(label)]
        assert keys, f"{part} has only {list(labels)}"
        self.send("choose", key=keys[-1])

    def words(self, part):
        return json.dumps(self.parts[part], ensure_ascii=False)

    def of_type(self, kind):
        return [message for message in self.sent if message["type"] == kind]

    def picture_names(self):
        """Every picture that a message has named, with each ground's tiles at one scale."""
        names = [each["picture"] for each in _objects_with("picture", self.sent) if each["picture"]]
        names += [badge for each in _objects_with("badges", self.sent) for badge in each["badges"]]
        frames = [frame for effect in _objects_with("frames", self.sent) for frame in effect["frames"]]
        names += [stroke[1] for frame in frames for stroke in frame if stroke[0] == "stamp"]
        for ground in _objects_with("scales", self.sent):
            columns, rows = (int(length * TILE_SCALE // ground["side"]) + 1 for length in ground["extent"])
            names += [
                f"{ground['name']}-{TILE_SCALE}-{column}-{row}" for column in range(columns) for row in range(rows)
            ]
        return list(dict.fromkeys(names))

    def everything(self):
        """The text of each message, and then a checksum of each picture."""
        pictures = [f"{name} {zlib.crc32(self.page.picture(name)[0])}" for name in self.picture_names()]
        return [*map(json.dumps, self.sent), *pictures]

    def _take(self, messages):
        for message in json.loads(json.dumps(messages, allow_nan=False)):
            self.sent.append(message)
            self.parts = self.parts | message.get("parts", {})


def _objects_with(key, value):
    if isinstance(value, dict):
        if key in value:
            yield value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _objects_with(key, each)
