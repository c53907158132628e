"""A second body for a simple inner loop, with no hooks, for a fold with steps to spare."""

import ast
import copy
import re

from .syntax import hidden, load

# How many more steps such bodies may make. It is a global of the program's, and 0 outside a fold.
SPARE = hidden("spare")

STATEMENTS = (ast.Assign, ast.AugAssign, ast.If, ast.Expr, ast.Pass)
JUMPS = (ast.Break, ast.Continue, ast.Return)
FUNCTIONS = frozenset({"abs", "len", "pow", "divmod", "int", "ord", "chr", "min", "max", "range"})
METHODS = frozenset({"append", "appendleft", "add", "pop", "popleft"})
# With one of these, an operator or a method above could run the program's own code.
HIDDEN_CALLS = re.compile(rf"\byield\b|@\w*property|def\s+(__(?!init)|({'|'.join(METHODS)})\b)")


def may_run_quickly(source: str) -> bool:
    return HIDDEN_CALLS.search(source) is None


def is_simple(node: ast.AST, rebound: set[str]) -> bool:
    match node:
        case ast.stmt():
            return isinstance(node, STATEMENTS + JUMPS)
        case ast.Call(func=ast.Name(name)):
            return name in FUNCTIONS and name not in rebound and not node.keywords
        case ast.Call(func=ast.Attribute(attr=name)):
            return name in METHODS
    return not isinstance(node, ast.Call | ast.Lambda | ast.comprehension | ast.Await)


def spend(steps: int) -> list[ast.stmt]:
    target = ast.Name(SPARE, ast.Store())
    return [ast.AugAssign(target, ast.Sub(), ast.Constant(steps))] if steps else []


def counting(
    body: list[ast.stmt], previous_line: int, is_for: bool, steps: int = 0
) -> list[ast.stmt]:
    """Each stretch of statements first counts its steps, as `Statements.block` would make them."""
    result: list[ast.stmt] = []
    stretch: list[ast.stmt] = []
    for node in body:
        steps += node.lineno != previous_line
        previous_line = (node.test if isinstance(node, ast.If) else node).end_lineno or 0
        stretch.append(node)
        if isinstance(node, ast.If):
            node.body = counting(node.body, previous_line, is_for)
            node.orelse = counting(node.orelse, 0, is_for)
        if isinstance(node, (ast.If, *JUMPS)):
            # The step of the next pass has been counted, and now will not come.
            steps -= is_for and isinstance(node, ast.Break | ast.Return)
            result += spend(steps) + stretch
            steps, stretch = 0, []
    return result + spend(steps) + stretch


def quick_body(
    loop: ast.For | ast.AsyncFor | ast.While, end: int, rebound: set[str]
) -> list[ast.stmt]:
    """Empty if the loop is not simple. `end` is the last line of its header."""
    if not all(is_simple(part, rebound) for node in loop.body for part in ast.walk(node)):
        return []
    is_for = not isinstance(loop, ast.While)
    return counting(copy.deepcopy(loop.body), end, is_for, int(is_for))


def either(quick: list[ast.stmt], hooked: list[ast.stmt]) -> list[ast.stmt]:
    has_spare = ast.Compare(load(SPARE), [ast.Gt()], [ast.Constant(0)])
    return [ast.If(has_spare, quick, hooked)] if quick else hooked
