"""Adds probes to a file's syntax tree. Every node keeps its line."""

import ast

from functions import names_in, own_nodes

#: The name under which the code finds its guard.
PROBE = "_gridwalk"
MOST_QUOTED = 70
TAKE_ALL = ("sum", "max", "min", "list", "set", "tuple", "sorted")


def probe(method: str, at: ast.expr | ast.stmt, *args: ast.expr | str | bool) -> ast.Call:
    """A call of one of the guard's methods, which is given the line, counted from 0, and then `args`."""
    values = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in args]
    call = ast.Call(ast.Attribute(ast.Name(PROBE), method), [ast.Constant(at.lineno - 1), *values])
    return ast.copy_location(call, at)


def statement(call: ast.Call) -> ast.Expr:
    return ast.copy_location(ast.Expr(call), call)


def text_of(node: ast.AST) -> str:
    text = ast.unparse(node)
    return text if len(text) <= MOST_QUOTED else text[:MOST_QUOTED] + "..."


class Guarding(ast.NodeTransformer):
    """Counts calls and the rounds of loops, so that code that never ends can be stopped."""

    def visit_While(self, node: ast.While | ast.For) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, statement(probe("tick", node, True)))
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        return self.visit_While(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, statement(probe("tick", node, False)))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """Recursion through `sum(f(x) for …)` passes through C, and the browser's stack is small. A list does not."""
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id in TAKE_ALL and node.args:
            items = node.args[0]
            if isinstance(items, ast.GeneratorExp):
                node.args[0] = ast.copy_location(ast.ListComp(items.elt, items.generators), items)
        return node


class Tracing(ast.NodeTransformer):
    """Tells the tracer of calls, returns, decisions, variables, and what is done to lists and sets."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if any(isinstance(each, ast.Yield | ast.YieldFrom) for each in own_nodes(node)):
            return node
        names = [each.arg for each in node.args.posonlyargs + node.args.args if each.arg != "self"]
        self.generic_visit(node)
        values = ast.Dict([ast.Constant(name) for name in names], [ast.Name(name) for name in names])
        frame = probe("call", node, node.name, values, ast.Constant((node.end_lineno or node.lineno) - 1))
        node.body = [ast.copy_location(ast.With([ast.withitem(frame)], node.body), node)]
        return node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        node.value = probe("result", node, self.visit(node.value) if node.value else ast.Constant(None))
        return node

    def _changes(self, targets: list[ast.expr], at: ast.stmt) -> list[ast.stmt]:
        names = [name for target in targets for name in names_in(target, ast.Store) if name != "_"]
        return [statement(probe("change", at, name, ast.Name(name))) for name in names]

    def visit_Assign(self, node: ast.Assign) -> list[ast.AST]:
        changes = self._changes(node.targets, node)
        return [self.generic_visit(node), *changes]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.AST]:
        changes = self._changes([node.target], node)
        return [self.generic_visit(node), *changes]

    def visit_For(self, node: ast.For) -> ast.AST:
        changes = self._changes([node.target], node)
        self.generic_visit(node)
        node.body[:0] = changes
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        name = text_of(node.value)
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Del):
            node.value = probe("indexed", node, name, node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        method = node.func
        name = text_of(method.value) if isinstance(method, ast.Attribute) else ""
        self.generic_visit(node)
        watched = ("add", "append", "appendleft", "pop", "popleft", "remove", "discard")
        if isinstance(method, ast.Attribute) and method.attr in watched:
            node.func = probe("method", node, name, method.value, method.attr)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if len(node.ops) > 1 or not isinstance(node.ops[0], ast.Eq | ast.NotEq):
            return node
        return probe("equal", node, node.left, node.comparators[0], isinstance(node.ops[0], ast.Eq))

    def _part(self, part: ast.expr) -> ast.expr:
        if not isinstance(part, ast.Compare):
            visited: ast.expr = self.visit(part)
            return visited
        sides = [part.left, *part.comparators]
        texts = [text_of(side) for side in sides]
        wrapped: list[ast.expr] = [
            side if isinstance(side, ast.Constant) else probe("operand", side, text, side)
            for side, text in zip(sides, texts, strict=True)
        ]
        part.left, *part.comparators = wrapped
        compared: ast.expr = self.visit(part)
        return compared

    def visit_If(self, node: ast.If) -> ast.AST:
        test, text = node.test, text_of(node.test)
        node.test = ast.Constant(True)
        self.generic_visit(node)
        if isinstance(test, ast.BoolOp):
            deciding = isinstance(test.op, ast.Or)
            test.values = [probe("part", each, text_of(each), deciding, self._part(each)) for each in test.values]
        node.test = probe("decide", node, text, test if isinstance(test, ast.BoolOp) else self._part(test))
        return node
