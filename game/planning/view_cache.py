"""Keeps the results of a function of a view, so that they are not worked out again in every frame."""

from collections import deque
from collections.abc import Callable
from typing import Concatenate, Generic, ParamSpec, TypeVar

from game.model.scene import View

P = ParamSpec("P")
T = TypeVar("T")


class ViewCache(Generic[P, T]):
    """Wraps a function whose first argument is a view, and keeps its last `size` results.

    Views are matched by identity, since comparing two is slow. The other arguments are matched by equality.
    """

    def __init__(self, function: Callable[Concatenate[View, P], T], size: int = 1) -> None:
        self._function = function
        self._results: deque[tuple[View, object, T]] = deque(maxlen=size)

    def __call__(self, view: View, /, *args: P.args, **kwargs: P.kwargs) -> T:
        for cached_view, cached_arguments, result in tuple(self._results):  # A copy, since threads may share it.
            if cached_view is view and cached_arguments == (args, kwargs):
                return result
        result = self._function(view, *args, **kwargs)
        self._results.appendleft((view, (args, kwargs), result))
        return result
