"""What the probes call: a guard that stops code, and a tracer that also keeps events. docs/formats.md lists those."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import FrameType
from typing import Any

from functions import MARKS

#: The file name under which the user's code is compiled.
CODE = "<your code>"
MOST_PRINTED = 100_000
LAST_TICKS = 2000


class Stop(BaseException):
    """Raised through the user's code. If that catches it, the next probe raises it again."""


def running_line(skipping: int = 0) -> int:
    """The line of the innermost frame that is the user's, or of one further out."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_code.co_filename == CODE:
            if skipping == 0:
                return frame.f_lineno - 1
            skipping -= 1
        frame = frame.f_back
    return -1


class Guard:
    def __init__(self, most_ticks: int) -> None:
        self.left = most_ticks
        self.printed: list[str] = []
        self.length = 0
        #: Why it was stopped, as an ending of the result, and where.
        self.stopped: tuple[str, int] | None = None
        self._last_rounds: Counter[int] = Counter()

    def stop(self, ending: str, line: int) -> None:
        self.stopped = self.stopped or (ending, line)
        self.left = 0
        raise Stop

    def tick(self, line: int, is_loop: bool) -> None:
        self.left -= 1
        if self.left < LAST_TICKS:
            if is_loop:
                self._last_rounds[line] += 1
            if self.left < 0:
                # The loops inside an endless one go round too, but more often than it does.
                self.stop("endless", min(self._last_rounds, key=self._last_rounds.__getitem__, default=line))

    def write(self, text: str) -> int:
        self.left -= len(text) // 8 + 2
        self.length += len(text)
        if self.length <= MOST_PRINTED:
            self.printed.append(text)
        return len(text)

    def flush(self) -> None:
        """With `write`, this lets the guard stand in for standard output."""

    def given(self, grid: list[Any]) -> None:
        """Tells it of the list that holds the board."""


def seen(value: object) -> object:
    """A value as an event holds it. A pair of whole numbers may be a cell; of most else, the type is enough."""
    if type(value) in (int, bool, float) and abs(value) < 2**53:  # type: ignore[arg-type]
        return value
    if value is None or (type(value) is str and len(value) < 20):
        return repr(value)
    if isinstance(value, tuple | list) and len(value) == 2 and all(type(each) is int for each in value):
        return ["", *value]
    return type(value).__name__


@dataclass
class Frame:
    return_line: int = 0
    result: object = None
    #: Of the `if` that is being worked out: the part that has decided it, and what has been compared.
    deciding_part: str | None = None
    operands: list[object] = field(default_factory=list)
    part_start: int = 0


class Tracer(Guard):
    def __init__(self, most_events: int) -> None:
        super().__init__(100 * most_events)
        self.events: list[list[Any]] = []
        self._most_events = most_events
        self._frames = [Frame()]
        self._grids: dict[int, int] = {}
        #: For each row that has been seen: its grid's number, and the index by which it was last reached.
        self._rows: dict[int, tuple[int, int]] = {}
        # Holding on to them keeps their ids from being used again.
        self._kept: list[object] = []

    def emit(self, *event: object) -> None:
        if self.stopped or len(self.events) >= self._most_events:
            self.stop("cut", 0)
        self.events.append(list(event))

    def write(self, text: str) -> int:
        line = running_line()
        if self.events and self.events[-1][:2] == ["print", line] and len(self.events[-1][2]) < 400:
            self.events[-1][2] += text[:1000]
        else:
            self.emit("print", max(0, line), text[:1000])
        return super().write(text)

    def given(self, grid: list[Any]) -> None:
        self.see(0, "", grid)

    def see(self, line: int, name: str, grid: list[Any]) -> int:
        if id(grid) not in self._grids:
            number = self._grids[id(grid)] = len(self._grids)
            self._kept += [grid, *grid]
            self._rows |= {id(row): (number, index) for index, row in enumerate(grid)}
            kind = "one list" if len(grid) > 1 and grid[0] is grid[-1] else "list"
            self.emit("grid", line, number, len(grid), len(grid[0]), kind, number > 0, name)
        return self._grids[id(grid)]

    def reach_row(self, line: int, name: str, grid: list[Any], index: int) -> None:
        self._rows[id(grid[index])] = (self.see(line, name, grid), index)

    def touch(self, kind: str, line: int, row: list[Any], index: int) -> None:
        if id(row) in self._rows:
            value = seen(row[index]) if -len(row) <= index < len(row) else None
            self.emit(kind, line, *self._rows[id(row)], index, value)

    @contextmanager
    def call(self, line: int, name: str, arguments: dict[str, object], last_line: int) -> Iterator[None]:
        caller = running_line(1) if len(self._frames) > 1 else line
        self.emit("call", caller, name, line, [seen(each) for each in arguments.values()], list(arguments))
        frame = Frame(last_line)
        self._frames.append(frame)
        try:
            yield
        except Exception:
            self.emit("unwind", line)
            raise
        finally:
            self._frames.pop()
        self.emit("return", frame.return_line, None if frame.result is None else seen(frame.result))

    def result[T](self, line: int, value: T) -> T:
        self._frames[-1].return_line, self._frames[-1].result = line, value
        return value

    def change(self, line: int, name: str, value: object) -> None:
        if len(self._frames) > 1:
            self.emit("set", line, name, seen(value))

    def indexed(self, line: int, name: str, target: object) -> object:
        return Indexed(self, line, name, target) if type(target) is list and len(self._frames) > 1 else target

    def method(self, line: int, name: str, target: object, method: str) -> Callable[..., object]:
        bound = getattr(target, method)

        def watched(*args: object, **named: object) -> object:
            result = bound(*args, **named)
            takes = method.startswith("pop")
            item = seen(result if takes or not args else args[0])
            if isinstance(item, list) and takes:
                self.emit("take", line, item)
            elif isinstance(item, list):
                holder = [name] if isinstance(target, set) or MARKS.fullmatch(name) else []
                self.emit("add" if method.startswith("a") else "remove", line, item, *holder)
            return result

        return watched

    def equal(self, line: int, left: object, right: object, wanted: bool) -> object:
        if {type(left), type(right)} == {int, str} and str(left) == str(right):
            self.emit("mismatch", line, seen(left), seen(right))
        return left == right if wanted else left != right

    def operand[T](self, line: int, text: str, value: T) -> T:
        if seen(value) != type(value).__name__:
            self._frames[-1].operands.append([text, seen(value)])
        return value

    def part(self, line: int, text: str, deciding: bool, value: object) -> bool:
        frame, holds = self._frames[-1], bool(value)
        if holds == deciding:
            frame.deciding_part, frame.operands = (text, frame.operands[frame.part_start :])
        frame.part_start = len(frame.operands)
        return holds

    def decide(self, line: int, text: str, value: object) -> bool:
        frame, holds = self._frames[-1], bool(value)
        self.emit("if", line, holds, frame.deciding_part or text, frame.operands)
        frame.deciding_part, frame.operands, frame.part_start = None, [], 0
        return holds


@dataclass
class Indexed:
    """Stands in for a list while it is indexed."""

    tracer: Tracer
    line: int
    name: str
    target: list[Any]

    def __getitem__(self, index: Any) -> object:
        target = self.target
        if type(index) is int and target and type(target[0]) is list:
            self.tracer.reach_row(self.line, self.name, target, index)
        elif type(index) is int:
            self.tracer.touch("read", self.line, target, index)
        return target[index]

    def __setitem__(self, index: Any, value: object) -> None:
        self.target[index] = value
        if type(index) is int:
            self.tracer.touch("write", self.line, self.target, index)
