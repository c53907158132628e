"""From a source to code that reports what it does."""

import ast
import re
import warnings
from math import inf
from types import CodeType
from typing import NamedTuple

from .heap import FILENAME
from .natives import PURE_NAMES
from .quick import SPARE, may_run_quickly
from .scopes import DEFINITIONS, assigned_by
from .statements import Statements, header_of, last_line
from .stream import Stream
from .syntax import hidden

# Declared global, a script finds these as quickly as a function does.
COMMONEST_HOOKS = ("lines", "ops", "due", "next", "set", "item", "set_item", "callee")


class Rewritten(NamedTuple):
    """All that a run needs of its source. Each field can be marshalled."""

    source: str
    code: CodeType
    tables: dict[str, list[object]] = {}
    fields: list[dict[str, int]] = []
    # By line: the first line of its statement.
    statements: dict[int, int] = {}
    # The statements whose hooks take part in their own work, with their comprehensions' variables.
    involved: dict[int, tuple[str, ...]] = {}
    # The lines that assign a cell or a field.
    storing: frozenset[int] = frozenset()

    @property
    def has_own_keys(self) -> bool:
        return "__hash__" in self.source or "__eq__" in self.source

    @property
    def has_own_subscripts(self) -> bool:
        return re.search("__(getitem|setitem|missing)__", self.source) is not None

    @property
    def may_expose_globals(self) -> bool:
        return re.search(r"\b(globals|locals|vars)\(\)", self.source) is not None


def as_written(source: str) -> Rewritten:
    with warnings.catch_warnings(action="ignore"):
        return Rewritten(source, compile(source, FILENAME, "exec", dont_inherit=True))


def rewrite(source: str) -> Rewritten:
    # The source as written is compiled first, so that its errors are Python's own.
    as_written(source)
    declared = Stream(lambda _: None, inf)
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source, FILENAME)
        survey = surveyed(tree)
        rewriter = Statements(declared, tree, has_quick_bodies=may_run_quickly(source))
        tree.body = rewriter.body(tree.body, ast.Global([SPARE, *map(hidden, COMMONEST_HOOKS)]))
        ast.fix_missing_locations(tree)
        code = compile(tree, FILENAME, "exec", dont_inherit=True)
    return Rewritten(source, code, declared.tables, declared.fields, *survey)


def surveyed(tree: ast.Module) -> tuple[dict[int, int], dict[int, tuple[str, ...]], frozenset[int]]:
    """What it takes to fold a run: the last three fields of `Rewritten`."""
    nodes = sorted((n for n in ast.walk(tree) if isinstance(n, ast.stmt)), key=lambda n: n.lineno)
    plain = PURE_NAMES | {"min", "max"} | {n.name for n in nodes if isinstance(n, DEFINITIONS)}
    statements: dict[int, int] = {}
    involved: dict[int, tuple[str, ...]] = {}
    storing: set[int] = set()
    for node in nodes:
        lines = range(node.lineno, last_line(node) + 1)
        start = statements.get(node.lineno, node.lineno)
        statements |= dict.fromkeys(lines, start)
        for part in (part for header in header_of(node) for part in ast.walk(header)):
            match part:
                case ast.comprehension():
                    involved[start] = (*involved.get(start, ()), *assigned_by(part.target))
                case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
                    storing.update(lines)
                    involved.setdefault(start, ())
                case ast.Call(func=ast.Name(name)) if name in plain:
                    pass
                case ast.Call() | ast.NamedExpr():
                    involved.setdefault(start, ())
    return statements, involved, frozenset(storing)
