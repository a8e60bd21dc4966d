"""A player that a user has written in a Python file. Only `simulate --ai SIDE=FILE.py` ever runs one."""

import os
import random
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from pathlib import Path
from types import CodeType, ModuleType
from typing import Self

from game.base.faults import BadInputError, Fault
from game.base.quick_dataclass import dataclass
from game.files.documents import read_bytes
from game.model.orders import Order
from game.model.scene import View
from game.session.order_json import checked_orders

_STDOUT = 1
_STDERR = 2


@dataclass(frozen=True)
class PlayerFile:
    """A file's source, read once so that every process plays the same program."""

    path: Path
    source: bytes

    @classmethod
    def read(cls, path: Path) -> Self:
        """Reads a file and checks its syntax, without running it."""
        file = cls(path, read_bytes(path))
        file.compiled()
        return file

    def compiled(self) -> CodeType:
        """The file's code."""
        try:
            return compile(self.source, str(self.path), "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            line = getattr(error, "lineno", None)
            problem = f"is not valid Python: {getattr(error, 'msg', error)}"
            raise BadInputError(Fault(str(self.path), f"line {line}" if line else "", problem, "Correct it.")) from None


class FilePlayer:
    """One battle's run of a player file. It starts afresh, so that no result depends on which process played it."""

    def __init__(self, file: PlayerFile, side: str, seed: int) -> None:
        self._name = str(file.path)
        module = ModuleType(f"player_of_{side}")
        module.__file__ = self._name
        sys.modules[module.__name__] = module  # Dataclasses look their module up.
        folder = str(file.path.resolve().parent)
        if folder not in sys.path:
            sys.path.append(folder)
        random.seed(seed)
        code = file.compiled()
        with self._running("as it was loaded"):
            exec(code, vars(module))
        orders = vars(module).get("orders")
        if not callable(orders):
            fix = "Add `def orders(view):`, which returns a list of orders."
            raise BadInputError(Fault(self._name, "", "has no function called orders", fix))
        self._orders: Callable[[View], object] = orders

    def orders(self, view: View) -> list[Order]:
        """What the file's `orders(view)` returns. If it fails or returns anything else, a BadInputError says where."""
        when = f"in turn {view.clock.turn}, phase {view.clock.phase}"
        with self._running(when):
            returned = self._orders(view)
        try:
            return checked_orders(returned, self._name)
        except BadInputError as error:
            place = f"{self._line_of_orders()}: what orders(view) returned {when}"
            faults = (replace(fault, place=f"{place}: {fault.place}") for fault in error.faults)
            raise BadInputError(*faults) from None

    @contextmanager
    def _running(self, when: str) -> Iterator[None]:
        """Runs some of the user's code, turning its errors into faults and sending its output to standard error."""
        try:
            with _printing_to_stderr():
                yield
        except (Exception, SystemExit) as error:
            own_calls = [call for call in traceback.extract_tb(error.__traceback__) if call.filename == self._name]
            place = f"line {own_calls[-1].lineno}" if own_calls else self._line_of_orders()
            problem = f"raised {type(error).__name__} {when}: {error}".removesuffix(": ")
            raise BadInputError(Fault(self._name, place, problem, "Correct the program.")) from None

    def _line_of_orders(self) -> str:
        """Where the file defines `orders`, or just that name if it is no plain function of that file."""
        code = getattr(self._orders, "__code__", None)
        return f"line {code.co_firstlineno}" if code and code.co_filename == self._name else "orders"


@contextmanager
def _printing_to_stderr() -> Iterator[None]:
    """Sends standard output to standard error for a while, also that of C libraries and child processes."""
    stdout = sys.stdout
    stdout.flush()
    original = os.dup(_STDOUT)
    os.dup2(_STDERR, _STDOUT)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        stdout.flush()
        os.dup2(original, _STDOUT)
        os.close(original)
