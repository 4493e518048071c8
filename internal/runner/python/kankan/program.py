"""Compiles a program, and finds what keeps it from being judged. A remark is KIND LINE ARGUMENT."""

from __future__ import annotations

import ast
import importlib
import os
import re
import sys
import warnings

from .instrument import hold_errors, instrument

PYTHON2_LINE = re.compile(r"\s*(?:.*:\s*)?(print)\s+[\w\"']|\s*(except)\s+[\w.]+\s*,\s*\w+\s*:|.*(<>)")
PYTHON2_ERROR = re.compile(
    r"name '(raw_input|xrange|unichr)' is not defined|No module named '(Queue|c?StringIO)'|cannot import name '(izip|imap)'"
    r"|'(?:sys|dict|itertools)'.* attribute '(maxint|izip|imap|has_key|iteritems|iterkeys|itervalues)'"
)
# These run the program's functions side by side, which one trace cannot tell.
PARALLEL = ("concurrent", "multiprocessing")
# Importing these does something.
NOISY = ("this", "antigravity", "__main__", "__hello__")


def is_installed(module: object) -> bool:
    """Says whether a module comes from outside the standard library."""
    return any(folder in (getattr(module, "__file__", None) or "") for folder in ("site-packages", "dist-packages"))


def imported_by(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    return [node.module] if isinstance(node, ast.ImportFrom) and not node.level else []


class Program:
    def __init__(self, source: str, path: str) -> None:
        self.source, self.path = source.lstrip("\ufeff"), path
        self.folder, self.file = os.path.split(path)
        self.lines = re.split("\r\n|\r|\n", self.source)
        self.caches_deeply = "setrecursionlimit" in source and "cache" in source
        self.holds_errors = "setrecursionlimit" in source and sys.platform == "emscripten"
        self.imports: set[str] = set()
        self.remarks: list[str] = []
        self.code: CodeType | None = None  # None if it cannot be judged
        self.instrumented: tuple[CodeType, Layout | None] | None = None
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                tree = ast.parse(self.source, self.file)
                # Python compiles deeper expressions from text than from a tree.
                code = self.compile(tree) if self.holds_errors else compile(self.source, self.file, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self.remarks.append(self.syntax_remark(error))
            return
        if all([self.load(name, node, node in tree.body) for node in ast.walk(tree) for name in imported_by(node)]):
            self.code = code

    def compile(self, tree: ast.Module) -> CodeType:
        if self.holds_errors:
            hold_errors(tree)
        return compile(tree, self.file, "exec", dont_inherit=True)

    def syntax_remark(self, error: Exception) -> str:
        line = getattr(error, "lineno", None) or self.source.count("\n", 0, self.source.find("\0") + 1) + 1
        line = min(line, len(self.lines))
        old = PYTHON2_LINE.match(self.lines[line - 1].partition("#")[0])
        if old and not isinstance(error, IndentationError):
            return f"python2 {line} {old[old.lastindex]}"
        message = " ".join(str(getattr(error, "msg", error)).split())
        if sys.version_info < (3, 10):  # the syntax may only be newer
            message += " (Python %d.%d)" % sys.version_info[:2]
        return f"syntax {line} {message}"

    def load(self, name: str, node: ast.stmt, is_certain: bool) -> bool:
        """Imports a module ahead of the runs, and says whether they can go on."""
        top = name.partition(".")[0]
        self.imports.add(top)
        if top in NOISY:
            return True
        try:
            if is_installed(importlib.import_module(name)):
                self.remarks.append(f"library {node.lineno} {top}")
        except ImportError as error:
            beside = os.path.join(self.folder, top)
            if self.folder and error.name == top and (os.path.isfile(beside + ".py") or os.path.isdir(beside)):
                self.remarks.append(f"neighbour {node.lineno} {top}")
            elif is_certain and not re.search(r"sys\.path\b", self.source):
                self.remarks.append(self.setup_remark(error, node.lineno))
                return False
        except Exception:  # the run will show it
            pass
        return True

    def setup_remark(self, error: BaseException, line: int) -> str:
        """Returns a remark if an uncaught error is about the program's surroundings, not its logic."""
        if isinstance(error, (NameError, AttributeError, ImportError)):
            old = PYTHON2_ERROR.search(str(error))
            if old:
                return f"python2 {line} {old[old.lastindex]}"
        if isinstance(error, ModuleNotFoundError) and error.name:
            return f"module {line} {error.name}"
        if isinstance(error, ImportError):
            return f"import {line} {' '.join(str(error).partition(' (')[0].split())}"
        return ""

    def watched(self) -> tuple[CodeType, Layout | None]:
        """Returns the code with hooks, or the plain code where they cannot be put in."""
        if self.imports.intersection(PARALLEL):
            return self.code, None
        if self.instrumented is None:
            try:
                with warnings.catch_warnings():
                    warnings.simplefilter("ignore")
                    tree = ast.parse(self.source, self.file)
                    layout = instrument(tree)
                    self.instrumented = self.compile(tree), layout
            except Exception:  # such as blocks nested to Python's very limit
                self.instrumented = self.code, None
        return self.instrumented
