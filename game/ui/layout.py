"""Lays a screen out by cutting pieces off rectangles, in logical pixels."""

from game.base.quick_dataclass import dataclass

Point = tuple[float, float]


@dataclass(slots=True)
class Box:
    """A rectangle. The `cut_` methods shrink it and return the piece; every other method leaves it as it is."""

    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def cut_top(self, height: float, gap: float = 0) -> "Box":
        """Takes `height` off the top, and then a `gap`."""
        piece = Box(self.x, self.y, self.w, height)
        self.y += height + gap
        self.h -= height + gap
        return piece

    def cut_bottom(self, height: float, gap: float = 0) -> "Box":
        """Takes `height` off the bottom, and then a `gap`."""
        piece = Box(self.x, self.bottom - height, self.w, height)
        self.h -= height + gap
        return piece

    def cut_left(self, width: float, gap: float = 0) -> "Box":
        """Takes `width` off the left, and then a `gap`."""
        piece = Box(self.x, self.y, width, self.h)
        self.x += width + gap
        self.w -= width + gap
        return piece

    def cut_right(self, width: float, gap: float = 0) -> "Box":
        """Takes `width` off the right, and then a `gap`."""
        piece = Box(self.right - width, self.y, width, self.h)
        self.w -= width + gap
        return piece

    def copy(self) -> "Box":
        """A copy, which can be cut up without changing this box."""
        return Box(self.x, self.y, self.w, self.h)

    def inset(self, across: float, down: float | None = None) -> "Box":
        """A copy with `across` taken off the left and right, and `down` (or the same) off the top and bottom."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        """A copy, shifted."""
        return Box(self.x + across, self.y + down, self.w, self.h)

    def centred(self, width: float, height: float) -> "Box":
        """A box of this size around the same centre."""
        return self.inset((self.w - width) / 2, (self.h - height) / 2)

    def within(self, outer: "Box") -> "Box":
        """A copy, moved the shortest way that brings it inside `outer`."""
        x = min(self.x, outer.right - self.w)
        y = min(self.y, outer.bottom - self.h)
        return Box(max(outer.x, x), max(outer.y, y), self.w, self.h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        """The box divided into equal parts, from left to right."""
        width = (self.w - gap * (count - 1)) / max(1, count)
        return [Box(self.x + index * (width + gap), self.y, width, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        """The box divided into equal parts, from top to bottom."""
        height = (self.h - gap * (count - 1)) / max(1, count)
        return [Box(self.x, self.y + index * (height + gap), self.w, height) for index in range(count)]

    def holds(self, point: Point) -> bool:
        """True if a point is inside."""
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom
