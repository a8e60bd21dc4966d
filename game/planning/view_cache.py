"""Keeps what was worked out from a view until that view is replaced."""

from collections import deque
from collections.abc import Callable
from typing import Concatenate, Generic, ParamSpec, TypeVar

from game.model.scene import View

P = ParamSpec("P")
T = TypeVar("T")


class ViewCache(Generic[P, T]):
    """`work`, with its last few answers kept. The view counts by identity, since comparing two is slow."""

    def __init__(self, work: Callable[Concatenate[View, P], T], size: int = 1) -> None:
        self._work = work
        self._answers: deque[tuple[View, object, T]] = deque(maxlen=size)

    def __call__(self, view: View, /, *args: P.args, **kwargs: P.kwargs) -> T:
        for known, asked, answer in self._answers:
            if known is view and asked == (args, kwargs):
                return answer
        answer = self._work(view, *args, **kwargs)
        self._answers.appendleft((view, (args, kwargs), answer))
        return answer
