"""Rewrites a program's tree to call the hooks of tracer.py. Every node keeps its line."""

from __future__ import annotations

import ast

from .effects import DEFINITIONS, Effects, in_scope, names_bound
from .tracer import ON, PREFIX

CALL = PREFIX + "call"  # a generator's own Call
BRANCHES = ("If", "Try", "TryStar", "With", "Match")
JUMPS = (ast.Break, ast.Continue, ast.Return)
YIELDS = (ast.Yield, ast.YieldFrom)


class Layout:
    """The points and variables of a program. Function 0 is the module."""

    def __init__(self) -> None:
        self.declarations: list[str] = []
        self.points = 0
        self.owners = [0]  # the function of each variable
        self.parents: dict[int, int] = {}  # the function around each function
        self.parameters: dict[int, list[int]] = {}
        self.variables: dict[tuple[int, str], int] = {}

    def point(self, parent: int, kind: str, node: ast.AST) -> int:
        self.points += 1
        self.declarations.append(f"p {self.points} {parent} {kind} {node.lineno}")
        return self.points

    def variable(self, function: int, name: str) -> int:
        if (function, name) not in self.variables:
            self.variables[function, name] = len(self.owners)
            self.declarations.append(f"v {len(self.owners)} {function} {name}")
            self.owners.append(function)
        return self.variables[function, name]


class Scope:
    """Says which function a name that is bound here belongs to."""

    def __init__(self, function: int, outer: Scope | None, body: list[ast.stmt], parameters: list[str]) -> None:
        nodes = list(in_scope(body))
        self.function, self.outer = function, outer
        self.globals = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
        self.nonlocals = {name for node in nodes if isinstance(node, ast.Nonlocal) for name in node.names}
        self.locals = {*parameters, *names_bound(body)} - self.nonlocals
        self.is_generator = any(isinstance(node, YIELDS) for node in nodes)

    def owner(self, name: str) -> int:
        if self.outer is None or name in self.globals:
            return 0
        return self.function if name in self.locals else self.outer.owner(name)


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def hook(name: str, *arguments: ast.expr | int | str) -> ast.Call:
    nodes = [each if isinstance(each, ast.AST) else ast.Constant(each) for each in arguments]
    return ast.Call(load(PREFIX + name), nodes, [])


def on_line_of(source: ast.AST, node: ast.AST) -> ast.AST:
    node.lineno = node.end_lineno = source.lineno
    node.col_offset = node.end_col_offset = source.col_offset
    return node


def guarded(source: ast.AST, calls: list[ast.Call]) -> list[ast.stmt]:
    """Once the trace is cut, a hook costs only the test of a flag."""
    return [on_line_of(source, ast.If(load(ON), [ast.Expr(call)], [])) for call in calls]


def is_inert(node: ast.stmt) -> bool:
    """These do nothing, and some of them must come first."""
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)
    if isinstance(node, ast.AnnAssign):
        return node.value is None
    return isinstance(node, (ast.Global, ast.Nonlocal)) or getattr(node, "module", None) == "__future__"


def header(node: ast.stmt) -> list[ast.AST]:
    """Returns what a statement evaluates itself, without the statements inside it."""
    inner = (ast.stmt, ast.ExceptHandler)
    return [part for part in ast.iter_child_nodes(node) if not isinstance(part, inner) and not hasattr(part, "pattern")]


class Rewriter(ast.NodeTransformer):
    """Rewrites the body of one function. The visit methods are for its expressions."""

    def __init__(self, layout: Layout, effects: Effects, scope: Scope) -> None:
        self.layout, self.effects, self.scope = layout, effects, scope

    def variable(self, name: str) -> int:
        return self.layout.variable(self.scope.owner(name), name)

    def binds(self, targets: list[ast.AST], name: str = "bind") -> list[ast.Call]:
        # The operand of a := may never be reached, so it has a hook of its own.
        named = {node.target.id for node in in_scope(targets) if isinstance(node, ast.NamedExpr)}
        return [hook(name, self.variable(each), load(each)) for each in names_bound(targets) if each not in named]

    def block(self, body: list[ast.stmt], parent: int, turn: int) -> list[ast.stmt]:
        return [new for node in body for new in self.statement(node, parent, turn)]

    def statement(self, node: ast.stmt, parent: int, turn: int) -> list[ast.stmt]:
        """turn is the point that a continue would end."""
        if is_inert(node):
            return [node]
        is_loop, is_branch = isinstance(node, (ast.For, ast.While)), type(node).__name__ in BRANCHES
        kind = "l" if is_loop else "b" if is_branch else "j" if isinstance(node, JUMPS) else "s"
        point = self.layout.point(parent, kind, node)
        risky = self.effects.may_mutate(header(node)) or isinstance(node, ast.ClassDef)
        before, after = [hook("risk" if risky else "step", f"s {point}")], []
        if is_loop:
            self.loop(node, point, turn)
        elif is_branch:
            self.branch(node, point, turn)
        elif isinstance(node, DEFINITIONS):
            self.definition(node)
            after = self.binds([node])
        elif isinstance(node, ast.Continue):
            before.append(hook("step", f"e {turn}"))
        else:
            targets = node.targets if isinstance(node, ast.Assign) else [node.target] if hasattr(node, "target") else []
            after = self.binds(targets, "update" if isinstance(node, ast.AugAssign) else "bind")
            self.generic_visit(node)
        return [*guarded(node, before), node, *guarded(node, after)]

    def loop(self, node: ast.For | ast.While, point: int, outer_turn: int) -> None:
        turn = self.layout.point(point, "t", node)
        begin = []
        if isinstance(node, ast.For):
            if self.effects.may_mutate([node.target]):
                begin.append(hook("touch"))
            begin += self.binds([node.target])
            node.iter = self.visit(node.iter)
        else:
            risky = self.effects.may_mutate([node.test])
            node.test = self.visit(node.test)
            if risky:
                node.test = ast.copy_location(ast.BoolOp(ast.And(), [hook("touch"), node.test]), node.test)
        begin.append(hook("step", f"s {turn}"))
        end = [hook("step", f"e {turn}")]
        node.body = [*guarded(node, begin), *self.block(node.body, turn, turn), *guarded(node, end)]
        node.orelse = self.block(node.orelse, point, outer_turn)

    def branch(self, node: ast.stmt, point: int, turn: int) -> None:
        for field in ("test", "subject"):
            if hasattr(node, field):
                setattr(node, field, self.visit(getattr(node, field)))
        if hasattr(node, "body"):
            bound = self.binds([item.optional_vars for item in getattr(node, "items", []) if item.optional_vars])
            node.body = guarded(node, bound) + self.block(node.body, point, turn)
        for case in getattr(node, "cases", []):
            case.body = guarded(case.pattern, self.binds([case.pattern])) + self.block(case.body, point, turn)
        for handler in getattr(node, "handlers", []):
            handler.body = self.block(handler.body, point, turn)
        for field in ("orelse", "finalbody"):
            if hasattr(node, field):
                setattr(node, field, self.block(getattr(node, field), point, turn))

    def definition(self, node: ast.AST) -> None:
        if isinstance(node, ast.FunctionDef):
            self.function(node)
        elif isinstance(node, ast.ClassDef):
            for inner in in_scope(node.body):
                self.definition(inner)

    def function(self, node: ast.FunctionDef) -> None:
        point = self.layout.point(0, "f", node)
        given = node.args
        names = [each.arg for each in (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg) if each]
        scope = Scope(point, self.scope, node.body, names)
        self.layout.parents[point] = self.scope.function
        self.layout.parameters[point] = [self.layout.variable(point, name) for name in names]
        docstring = node.body[:1] if ast.get_docstring(node, False) is not None else []
        body = Rewriter(self.layout, self.effects, scope).block(node.body, point, 0)
        if scope.is_generator:
            begin = [on_line_of(node, ast.Assign([ast.Name(CALL, ast.Store())], hook("start", point, *map(load, names))))]
            end = guarded(node, [hook("finish", load(CALL))])
        else:
            begin, end = guarded(node, [hook("enter", point, *map(load, names))]), guarded(node, [hook("leave")])
        if node.name == "__eq__":  # it may have effects, or call two different things equal
            begin.insert(0, on_line_of(node, ast.If(hook("is_looking"), [ast.Return(ast.Constant(False))], [])))
        node.body = [*docstring, *begin, on_line_of(node, ast.Try(body, [], [], end))]

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.expr:
        return ast.copy_location(hook("named", self.variable(node.target.id), self.generic_visit(node)), node)

    def visit_Yield(self, node: ast.Yield | ast.YieldFrom) -> ast.expr:
        node.value = hook("suspend", load(CALL), self.visit(node.value) if node.value else ast.Constant(None))
        return ast.copy_location(hook("resume", load(CALL), node), node)

    visit_YieldFrom = visit_Yield

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        return node


def hold_errors(tree: ast.Module) -> None:
    """Makes each except clause begin with crashes.hold."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ExceptHandler):
            node.body.insert(0, ast.fix_missing_locations(on_line_of(node, ast.Expr(hook("hold")))))


def instrument(tree: ast.Module) -> Layout:
    layout = Layout()
    tree.body = Rewriter(layout, Effects(tree), Scope(0, None, [], [])).block(tree.body, 0, 0)
    ast.fix_missing_locations(tree)
    return layout
