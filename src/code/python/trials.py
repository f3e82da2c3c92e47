"""Loads a file afresh, and calls one of its functions on one board."""

import ast
import collections
import functools
import heapq
import itertools
import math
import sys
import traceback
import types
import typing
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from typing import Any

from functions import COLS, MARKS, ROWS, GridFunction, names_in
from guards import CODE, MOST_PRINTED, Guard, Stop, running_line
from rewriting import PROBE

Json = dict[str, Any]

#: What practice sites import unasked.
IMPLICIT: Json = {
    **{module.__name__: module for module in (collections, functools, heapq, itertools, math)},
    **{name: getattr(collections, name) for name in ("deque", "defaultdict", "Counter")},
    **{name: getattr(typing, name) for name in ("List", "Optional", "Tuple", "Set", "Dict", "Deque")},
}
MOST_ITEMS = 40_000


def definitions(module: ast.Module) -> list[ast.stmt]:
    """The file without its demonstration: what runs the file's own code, or reads input, is left out."""
    active = {node.name for node in module.body if isinstance(node, ast.FunctionDef | ast.ClassDef)} | {"input", "sys"}
    return [
        node
        for node in module.body
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom)
        or (isinstance(node, ast.Assign | ast.AnnAssign) and active.isdisjoint(names_in(node)))
    ]


def plain(value: object, depth: int = 0) -> object:
    if value is None or isinstance(value, bool) or (isinstance(value, str) and len(value) <= 10_000):
        return value
    if isinstance(value, int | float) and abs(value) < 2**53:
        return value
    if isinstance(value, list | tuple | set | collections.deque) and depth <= 3 and len(value) <= MOST_ITEMS:
        items = [each if type(each) is int and -9 < each < 99 else plain(each, depth + 1) for each in value]
        return sorted(items, key=repr) if isinstance(value, set) else items
    return {"object": type(value).__name__}


@dataclass
class Trial:
    """A function under one reading."""

    function: GridFunction
    cells: str
    reading: Json
    #: The names that the file sets at its top level. One that is absent was set by code that is left out.
    bound: set[str]
    #: Why the top-level statement that has a name in it failed.
    failures: dict[str | None, str] = field(default_factory=dict)

    def _load(self, statements: list[types.CodeType], guard: Guard, space: Json) -> None:
        def wait(*prompt: object) -> None:
            guard.stop("input", running_line())

        space |= {**IMPLICIT, "__name__": "submission", PROBE: guard, "input": wait}
        for code in statements:
            try:
                exec(code, space)
            except Exception as error:
                # It may need a package or an input that is not here. That matters only if the function needs it too.
                line = max(line or 0 for _, _, line in code.co_lines())
                why = f"{type(error).__name__}: {str(error)[:100]}"
                self.failures |= dict.fromkeys(code.co_names, f" Line {line} gives {why}.")

    def _fill(self, space: Json, grid: list[list[object]]) -> None:
        function, sides = self.function, (len(grid), len(grid[0]))
        for name in function.sizes:
            told = 0 if ROWS.fullmatch(name) else 1 if COLS.fullmatch(name) else None
            space[name] = sides[
                (function.open_sizes.index(name) + self.reading["colsFirst"]) % 2 if told is None else told
            ]
        for name in function.reads:
            if name == function.grid_home:
                space[name] = grid
            elif MARKS.fullmatch(name) and name in function.indexed:
                space[name] = [[False] * sides[1] for _ in grid]

    def _call(self, space: Json, grid: list[list[object]], step: Json) -> None:
        function = self.function
        owner = function.owner and space[function.owner.name]
        target = owner(*[grid] * (function.grid_home == "__init__")) if owner else StraySelf(space)
        is_text = [self.cells == "String" and role in ("value", "old") for role in self.reading["form"]]
        numbers = (str(number) if text else number for number, text in zip(step["args"], is_text, strict=True))
        arguments: list[object] = []
        names = [each.arg for each in function.node.args.posonlyargs + function.node.args.args]
        for name, role in zip(names, function.roles, strict=False):
            if role == "marks":
                arguments.append([[False] * len(grid[0]) for _ in grid] if name in function.indexed else set())
            elif role != "self":
                arguments.append(
                    grid if role == "grid" else (next(numbers), next(numbers)) if role == "pair" else next(numbers)
                )
        has_self = owner or "self" in function.roles
        called = getattr(target, function.node.name) if has_self else space[function.node.name]
        value = called(*arguments)
        step["value"] = plain(value)
        if not isinstance(value, list):
            step["grid"] = plain(getattr(target, "grid", grid) if function.grid_home == "__init__" else grid)
        step["counters"] = {name: space[name] for name in function.sets if type(space.get(name)) is int}

    def perform(self, statements: list[types.CodeType], board: str, planned: Json, guard: Guard) -> Json:
        """Gives the step with what came of it."""
        rows = board.split("/")
        step = {**planned, "name": self.function.node.name}
        step["args"] = [planned["values"].get(role) for role in self.reading["form"]]
        if None in step["args"] or (len(self.function.open_sizes) == 1 and len(rows) != len(rows[0])):
            return {**step, "args": [], "ending": "oblong"}
        symbols = [int(each) if self.cells == "int" else each for each in self.reading["symbols"]]
        cell_of = dict(zip("012", symbols, strict=False))
        grid: list[list[object]] = [[cell_of[digit] for digit in row] for row in rows]
        # Right recursion may go through every cell, with a few frames for each.
        depth = 1000 + 6 * len(board)
        space: Json = {}
        try:
            sys.setrecursionlimit(depth)
            with redirect_stdout(guard):
                guard.given(grid)
                self._load(statements, guard, space)
                self._fill(space, grid)
                self._call(space, grid, step)
        except Stop:
            pass
        except BaseException as error:
            step |= self._ending(error, depth)
        finally:
            sys.setrecursionlimit(1000)
        if guard.stopped:
            step["ending"], step["line"] = guard.stopped
        printed = "".join(guard.printed)
        return {
            **step,
            "printed": printed[:1000] if "ending" in step else printed,
            "clipped": guard.length > MOST_PRINTED,
        }

    def _ending(self, error: BaseException, depth: int) -> Json:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line - 1 for frame, line in frames if frame.f_code.co_filename == CODE]
        told = {"exception": type(error).__name__, "message": str(error)[:300], "line": (lines or [0])[-1]}
        if isinstance(error, NameError) and error.name in self.bound:
            needs = f"{self.function.node.name} needs {error.name}, which could not be set up here."
            return {"ending": "unfit", "message": needs + self.failures.get(error.name, "")}
        if isinstance(error, ImportError):
            return {"ending": "unfit", "message": f"It needs the package {error.name}, which is not here."}
        # Calls that pass through Python's own C code can run out of room long before the limit.
        if isinstance(error, MemoryError) or (isinstance(error, RecursionError) and len(lines) < depth // 2):
            return {"ending": "memory"}
        if isinstance(error, RecursionError):
            return {**told, "ending": "overflow", "message": ""}
        return {**told, "ending": "exit" if isinstance(error, SystemExit) else "threw"}


class StraySelf:
    """The `self` of functions that were copied out of their class."""

    def __init__(self, space: Json) -> None:
        self._space = space

    def __getattr__(self, name: str) -> object:
        if not isinstance(self._space.get(name), types.FunctionType):
            raise AttributeError(name)
        return types.MethodType(self._space[name], self)
