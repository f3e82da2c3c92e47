"""Records a Python file by a plan, in the format that the Java recorder writes. It knows no exercise."""

import ast
import base64
import copy
import json
import random
import time
import types
import zlib

from functions import GridFunction, folded, gives_value, grid_functions, names_in, required, symbols_of
from guards import CODE, Guard, Tracer
from rewriting import Guarding, Tracing
from trials import IMPLICIT, Json, Trial, definitions

MOST_FUNCTIONS = 8
MOST_TICKS = 1_000_000

# A pause for show must not pass for a loop that never ends.
time.sleep = lambda seconds: None


def pack(value: object) -> str:
    return base64.b64encode(zlib.compress(json.dumps(value, separators=(",", ":")).encode(), 1, -15)).decode()


def compiled(module: ast.Module, *rewritings: ast.NodeTransformer) -> list[types.CodeType]:
    """Each statement by itself, so that one that fails does not cost those after it."""
    statements = []
    for node in definitions(module):
        part = ast.Module([copy.deepcopy(node)], [])
        for rewriting in rewritings if isinstance(node, ast.FunctionDef | ast.ClassDef) else ():
            rewriting.visit(part)
        statements.append(compile(ast.fix_missing_locations(part), CODE, "exec"))
    return statements


class Recorder:
    def __init__(self, module: ast.Module, plan: Json) -> None:
        self.module, self.plan = module, plan
        self.functions = grid_functions(module)
        self.guarded = compiled(module, Guarding())
        # Tracing is slow, so it waits until the page asks again for the case that it shows.
        self.traced = compiled(module, Tracing(), Guarding()) if plan.get("again") else None
        imports = [each for node in module.body for each in ast.walk(node) if isinstance(each, ast.alias)]
        self.bound = {(each.asname or each.name).split(".")[0] for each in imports}
        for node in module.body:
            self.bound |= (
                {node.name} if isinstance(node, ast.FunctionDef | ast.ClassDef) else set(names_in(node, ast.Store))
            )

    def remarks(self) -> list[str]:
        local = set(names_in(self.module, ast.Store)) | self.bound
        lacking = sorted(set(names_in(self.module)).intersection(IMPLICIT) - local)
        return [f"It needs an import for {', '.join(lacking)}, which practice sites add unasked."] if lacking else []

    def _is_helper(self, function: GridFunction) -> bool:
        """One that another function calls for its answer. A function that only prints or tests it does not count."""
        return any(
            function.node in other.reached
            and other.node not in function.reached
            and (gives_value(other.node) or "print" not in names_in(other.node))
            for other in self.functions
        )

    def _chosen(self, suite: Json) -> list[GridFunction]:
        method = self.plan.get("method")
        fitting = [
            each
            for each in self.functions
            if any(len(form) == each.numbers for form in suite["forms"]) and method in (None, each.node.name)
        ]
        usual = {folded(name) for name in suite["names"]}
        chosen = [each for each in fitting if not self._is_helper(each) or folded(each.node.name) in usual]
        return (fitting if method or (not chosen and suite["id"] == self.plan.get("suite")) else chosen)[
            :MOST_FUNCTIONS
        ]

    def recordings(self, suite: Json) -> list[Json]:
        found = []
        cases = json.loads(zlib.decompress(base64.b64decode(suite["cases"]), -15))
        for function in self._chosen(suite):
            node = function.node
            subject = {
                "name": node.name,
                "line": node.lineno - 1,
                "parameters": required(node),
                # One that neither prints nor counts must have been meant to return its answer.
                "returns": gives_value(node) or not (function.sets or "print" in names_in(node)),
                "isHelper": self._is_helper(function),
                "unset": [],
                "hinted": function.hinted,
                "hasOwnSize": function.grid_home not in (None, "__init__")
                and not (function.sizes or any("len" in names_in(each) for each in function.reached)),
            }
            readings = [
                {"form": form, "symbols": symbols, "cells": cells, "colsFirst": cols_first}
                for form in suite["forms"]
                if len(form) == function.numbers
                for cells, symbols in symbols_of(function, self.module, suite.get("keepsValues", False))
                for cols_first in [False, True][: 1 + (len(function.open_sizes) > 1)]
            ]
            for reading in readings:
                if self.plan.get("reading", reading) == reading:
                    trial = Trial(function, reading["cells"], reading, self.bound)
                    told = {
                        "suite": suite["id"],
                        "function": {**subject, "cells": reading["cells"]},
                        "reading": reading,
                    }
                    found.append(told | self._record(trial, cases))
        return found

    def _record(self, trial: Trial, cases: list[Json]) -> Json:
        recorded, all_traces = [], []
        has_run_away = False
        for case in cases:
            board, trials, traces = case["board"], [], []
            for place, (planned,) in enumerate(case["trials"]):
                if has_run_away and not self.traced:
                    trials.append([{**planned, "ending": "untried"}])
                    continue
                random.seed(place)
                step = trial.perform(self.guarded, board, planned, Guard(MOST_TICKS + min(len(board), 500) ** 2 * 20))
                has_run_away = step.get("ending") in ("endless", "memory", "overflow")
                trials.append([step])
                if self.traced:
                    random.seed(place)
                    tracer = Tracer(2000 if "ending" in step else 2000 + 100 * len(board))
                    again = trial.perform(self.traced, board, planned, tracer)
                    is_cut = again.get("ending") in ("cut", "endless", "overflow", "memory")
                    is_same = all(again.get(key) == step.get(key) for key in ("value", "ending", "grid"))
                    traces.append({"steps": [tracer.events], "cut": is_cut} if is_cut or is_same else None)
            recorded.append({**case, "trials": trials})
            all_traces.append(pack(traces) if self.traced else "")
        return {"cases": pack(recorded), "traces": all_traces}


def record(name: str, source: str, plan_text: str) -> str:
    """Gives the submission as JSON."""
    plan = json.loads(plan_text)
    submission: Json = {"name": name, "language": "python", "files": [{"name": name, "text": source}]}
    submission |= {key: [] for key in ("passedOver", "unread", "remarks", "errors", "recordings")}
    try:
        compile(source, CODE, "exec")
        recorder = Recorder(ast.parse(source), plan)
    except SyntaxError as error:
        line = min(max(0, (error.lineno or 1) - 1), source.count("\n"))
        submission["errors"] = [{"line": line, "code": type(error).__name__, "message": error.msg}]
    except RecursionError, MemoryError, ValueError:
        submission["problem"] = "Python could not read it: it is nested too deeply."
    else:
        submission["remarks"] = recorder.remarks()
        for suite in plan["suites"]:
            submission["recordings"] += recorder.recordings(suite) if suite["kind"] == "function" else []
    return json.dumps(submission)
