"""Finds the functions of a file that can be given a grid, and what they rely on."""

import ast
import re
from dataclasses import dataclass, field
from functools import cached_property

GRID = re.compile(r"(?i).*(grid|board|image|img|matrix|map|screen|cells|land|field|canvas|pixels).*|mat|arr|g")
MARKS = re.compile(r"(?i).*(vis|seen|mark|check|used|done|explored|counted).*")
PAIR = re.compile(r"(?i)(start_?)?(pos|position|cell|point|pt|loc|location|coords?)|start|origin|seed")
ROWS = re.compile(r"(?i)(n|num|total)?_?(rows?|height|h)(_count)?")
COLS = re.compile(r"(?i)(n|num|total)?_?(col(umn)?s?|width|w)(_count)?")
SIDE = re.compile(r"(?i)[nmrc]|(grid_|board_)?(size|dim|side)")


@dataclass
class GridFunction:
    node: ast.FunctionDef
    owner: ast.ClassDef | None
    #: Its own definition, and those of all that it calls.
    reached: list[ast.FunctionDef]
    #: What each parameter is given: `self`, `grid`, `marks`, `pair` or `number`.
    roles: list[str] = field(default_factory=list)
    #: Where the grid goes if no parameter takes it: `__init__`, or the name of a global.
    grid_home: str | None = None
    #: The globals that it reads and never sets, and those that it sets.
    reads: list[str] = field(default_factory=list)
    sets: list[str] = field(default_factory=list)
    #: Those that it reads for the grid's size.
    sizes: list[str] = field(default_factory=list)

    @property
    def numbers(self) -> int:
        return self.roles.count("number") + 2 * self.roles.count("pair")

    @cached_property
    def open_sizes(self) -> list[str]:
        """Those whose names do not say which side they are."""
        return [name for name in self.sizes if SIDE.fullmatch(name)]

    @cached_property
    def indexed(self) -> list[str]:
        """The names of what it indexes twice."""
        return [name for name in map(indexed_twice, self.nodes()) if name]

    @property
    def hinted(self) -> str | None:
        """The type of cell that its type hints give."""
        hints = " ".join(ast.unparse(each.annotation) for each in self.node.args.args if each.annotation)
        return "String" if "[str]]" in hints else "int" if "[int]]" in hints else None

    def nodes(self) -> list[ast.AST]:
        return [node for definition in self.reached for node in ast.walk(definition)]


def required(node: ast.FunctionDef) -> list[str]:
    names = [argument.arg for argument in node.args.posonlyargs + node.args.args]
    return names[: len(names) - len(node.args.defaults)]


def own_nodes(node: ast.AST) -> list[ast.AST]:
    """What is in a function, without the functions that are nested in it."""
    found: list[ast.AST] = []
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.FunctionDef | ast.Lambda | ast.ClassDef):
            found += [child, *own_nodes(child)]
    return found


def gives_value(node: ast.FunctionDef) -> bool:
    return any(isinstance(each, ast.Return) and each.value for each in own_nodes(node))


def folded(name: str) -> str:
    """The same for num_islands and numIslands."""
    return name.replace("_", "").lower()


def names_in(node: ast.AST, context: type[ast.expr_context] = ast.Load) -> list[str]:
    return [each.id for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, context)]


def indexed_twice(node: ast.AST) -> str | None:
    """`grid`, for grid[r][c] and for self.grid[r][c]."""
    if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
        return ast.unparse(node.value.value).removeprefix("self.")
    return None


def _reached(start: ast.FunctionDef, definitions: dict[str, ast.FunctionDef]) -> list[ast.FunctionDef]:
    found = [start]
    for definition in found:
        attributes = [each.attr for each in ast.walk(definition) if isinstance(each, ast.Attribute)]
        nested = {each.name for each in ast.walk(definition) if isinstance(each, ast.FunctionDef)}
        for name in dict.fromkeys(names_in(definition) + attributes):
            if name in definitions and name not in nested and definitions[name] not in found:
                found.append(definitions[name])
    return found


def _note_globals(function: GridFunction, data: list[str]) -> None:
    used: set[str] = set()
    for definition in function.reached:
        shared = {name for each in ast.walk(definition) if isinstance(each, ast.Global) for name in each.names}
        stored = set(names_in(definition, ast.Store))
        local = (stored - shared) | {each.arg for each in ast.walk(definition) if isinstance(each, ast.arg)}
        used |= set(names_in(definition)) - local
        function.sets += sorted(stored & shared)
    function.reads = [name for name in data if name in used and name not in function.sets]


def _is_size(name: str) -> bool:
    return any(pattern.fullmatch(name) for pattern in (ROWS, COLS, SIDE))


def _is_pair(name: str, node: ast.FunctionDef) -> bool:
    unpacked = [
        ast.unparse(each.value)
        for each in ast.walk(node)
        if isinstance(each, ast.Assign) and isinstance(each.targets[0], ast.Tuple)
    ]
    return name in unpacked or bool(PAIR.fullmatch(name))


def _bind(function: GridFunction) -> bool:
    """Gives each parameter its role, and says whether there is a way to pass the grid."""
    node, owner = function.node, function.owner
    names = required(node)
    is_static = any(ast.unparse(each) == "staticmethod" for each in node.decorator_list)
    has_self = bool(names) and (names[0] == "self" or (owner is not None and not is_static))
    rest = [name for name in names[has_self:] if not MARKS.fullmatch(name)]
    indexed = [name for name in function.indexed if not MARKS.fullmatch(name)]
    grid = next((name for name in rest if name in indexed or GRID.fullmatch(name)), None)
    makers = [each for each in owner.body if isinstance(each, ast.FunctionDef)] if owner else []
    made_from = next((required(each)[1:] for each in makers if each.name == "__init__"), [])
    homes = [name for name in function.reads if name in indexed]
    if len(made_from) > 1:
        return False
    if made_from:
        function.grid_home = "__init__"
    elif grid is None and homes:
        function.grid_home = next((name for name in homes if GRID.fullmatch(name)), homes[0])
    elif grid is None and rest and (indexed or any(isinstance(each, ast.For) for each in function.nodes())):
        grid = rest[0]
    elif grid is None:
        return False

    def role_of(name: str) -> str:
        if name == grid:
            return "grid"
        return "marks" if name not in rest else "pair" if _is_pair(name, node) else "number"

    function.roles = ["self"] * has_self + [role_of(name) for name in names[has_self:]]
    return True


def grid_functions(module: ast.Module) -> list[GridFunction]:
    # As in Python itself, a later definition replaces an earlier one of the same name.
    classes = {node.name: node for node in module.body if isinstance(node, ast.ClassDef)}
    top = {node.name: node for node in module.body if isinstance(node, ast.FunctionDef)}
    statements = [node for node in module.body if not isinstance(node, ast.FunctionDef | ast.ClassDef)]
    data = list(dict.fromkeys(name for node in statements for name in names_in(node, ast.Store)))
    tables = [
        ast.unparse(node.targets[0])
        for node in statements
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.List | ast.Tuple)
    ]
    found = []
    for owner in [None, *classes.values()]:
        methods = {node.name: node for node in owner.body if isinstance(node, ast.FunctionDef)} if owner else top
        for name, node in methods.items():
            function = GridFunction(node, owner, _reached(node, top | methods))
            _note_globals(function, data)
            function.sizes = [each for each in function.reads if _is_size(each) and each not in tables]
            if name != "main" and not name.startswith("__") and _bind(function):
                found.append(function)
    return sorted(found, key=lambda each: each.node.lineno)


def symbols_of(function: GridFunction, module: ast.Module, keeps_values: bool) -> list[tuple[str, list[str]]]:
    """Each type of cell that the code may expect, with what stands for 0, 1 and 2. The likeliest come first."""
    constants = {
        ast.unparse(node.targets[0]): node.value.value
        for node in ast.walk(module)
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
        if ast.unparse(node.targets[0]).removeprefix("self.").isupper()
    }
    texts: list[str] = []
    compares_numbers = False
    for node in function.nodes():
        if not isinstance(node, ast.Compare):
            continue
        parts = [each for side in (node.left, *node.comparators) for each in getattr(side, "elts", [side])]
        values = [each.value if isinstance(each, ast.Constant) else constants.get(ast.unparse(each)) for each in parts]
        of_cell = any(name and not MARKS.fullmatch(name) for name in map(indexed_twice, parts))
        texts += [value for value in values if isinstance(value, str) and value and (of_cell or value in "01")]
        compares_numbers |= of_cell and any(isinstance(value, int) for value in values)
    # Python does not hold code to its type hints, so one only says what is likeliest.
    kinds = ["int"] * (compares_numbers or not texts) + ["String"] * bool(texts)
    kinds = list(dict.fromkeys([function.hinted or kinds[0], *kinds]))
    if keeps_values:
        return [(kind, ["0", "1", "2"]) for kind in kinds]
    named = list(dict.fromkeys(texts))[:3]
    named += ["?"] * (len(named) == 1)
    usual = [["0", "1"], ["1", "0"]]
    pairs = [[empty, full] for full in named for empty in named if empty != full]
    is_usual = not named or "0" in named or "1" in named
    return [(kind, pair) for kind in kinds for pair in (usual if kind == "int" or is_usual else pairs)]
