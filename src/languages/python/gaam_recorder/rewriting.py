"""From a source to code that reports what it does."""

import ast
import warnings
from math import inf
from types import CodeType
from typing import NamedTuple

from .heap import FILENAME
from .statements import Statements
from .stream import Stream
from .syntax import hidden

# Declared global, a script finds these as quickly as a function does.
COMMONEST_HOOKS = ("lines", "ops", "due", "next", "type", "int", "item", "set_item", "callee")


class Rewritten(NamedTuple):
    """All that a run needs of its source. Each field can be marshalled."""

    code: CodeType
    sites: int
    tables: dict[str, list[object]]
    fields: list[dict[str, int]]
    has_own_keys: bool


def rewrite(source: str) -> Rewritten:
    declared = Stream(lambda _: None, inf)
    with warnings.catch_warnings(action="ignore"):
        # The source as written is compiled first, so that its errors are Python's own.
        compile(source, FILENAME, "exec", dont_inherit=True)
        tree = ast.parse(source, FILENAME)
        rewriter = Statements(declared, tree)
        tree.body = rewriter.body(tree.body, ast.Global([*map(hidden, COMMONEST_HOOKS)]))
        ast.fix_missing_locations(tree)
        code = compile(tree, FILENAME, "exec", dont_inherit=True)
    has_own_keys = "__hash__" in source or "__eq__" in source
    return Rewritten(code, rewriter.sites, declared.tables, declared.fields, has_own_keys)
