"""What a piece of source may do to variables."""

from __future__ import annotations

import ast

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
PURE_FUNCTIONS = frozenset(
    "abs all any bool chr combinations deepcopy deque dict divmod enumerate float int isinstance len list map max min "
    "ord permutations pow print product range reversed round set sorted str sum tuple zip".split()
)
PURE_METHODS = frozenset("copy count deepcopy get index items join keys rstrip split strip values".split())
MUTATORS = frozenset("add append appendleft clear discard extend insert pop popleft remove reverse sort update".split())


def in_scope(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Walks in source order, but not into what has a scope of its own."""
    for node in nodes:
        yield node
        if isinstance(node, ast.comprehension):
            yield from in_scope([node.iter, *node.ifs])
        elif not isinstance(node, (*DEFINITIONS, ast.Lambda)):
            yield from in_scope(ast.iter_child_nodes(node))


def name_bound_by(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return node.id if isinstance(node.ctx, ast.Store) else None
    if isinstance(node, ast.ClassDef) or type(node).__name__ in ("MatchAs", "MatchStar"):
        return node.name
    return node.rest if type(node).__name__ == "MatchMapping" else None


def names_bound(nodes: Iterable[ast.AST]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(name_bound_by, in_scope(nodes)))))


def last_name(node: ast.AST) -> str | None:
    """Returns b for b, a.b, b[i] and a.b[i][j]."""
    while isinstance(node, ast.Subscript):
        node = node.value
    return getattr(node, "id", None) or getattr(node, "attr", None)


class Effects:
    def __init__(self, tree: ast.Module) -> None:
        nodes = list(ast.walk(tree))
        rebound = {name_bound_by(node) for node in nodes} | {node.arg for node in nodes if isinstance(node, ast.arg)}
        # The program's own functions report their changes themselves.
        bodies = [tree.body, *(node.body for node in nodes if isinstance(node, ast.FunctionDef))]
        functions = [node for body in bodies for node in body if isinstance(node, ast.FunctionDef)]
        traced = {node.name for node in functions if not node.decorator_list}
        self.harmless = (PURE_FUNCTIONS | traced) - rebound
        # Merely reading a defaultdict adds a key.
        self.growing = {
            last_name(each)
            for node in nodes
            if isinstance(node, (ast.Assign, ast.AnnAssign)) and "defaultdict" in map(last_name, ast.walk(node))
            for target in getattr(node, "targets", None) or [node.target]
            for each in getattr(target, "elts", [target])
        }

    def may_mutate(self, nodes: Iterable[ast.AST]) -> bool:
        return any(self.mutates(inner) for node in nodes for inner in ast.walk(node))

    def mutates(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Subscript):
            return not isinstance(node.ctx, ast.Load) or last_name(node) in self.growing
        if isinstance(node, ast.Attribute):
            return not isinstance(node.ctx, ast.Load) or node.attr in MUTATORS
        if not isinstance(node, ast.Call):
            return False
        if isinstance(node.func, ast.Attribute):
            return node.func.attr not in PURE_METHODS
        return getattr(node.func, "id", None) not in self.harmless
