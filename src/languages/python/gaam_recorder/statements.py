"""Rewrites statements so that they report their steps and the variables that they assign.

The program's own operations keep their order and their line numbers. A statement is one step
however many lines it spans, and statements that share a line share a step.
"""

import ast
from collections.abc import Iterable

from .expressions import Expressions
from .quick import SPARE, either, quick_body
from .scopes import DEFINITIONS, LOOPS, assigned_by, bound_by, values_used
from .stream import FAILED, HELD, Stream
from .syntax import after, always, appended, assign, hidden, hook, line_hook, load, pass_hook

KINDS: dict[type, str] = {
    ast.If: "condition",
    ast.While: "condition",
    ast.For: "loop",
    ast.AsyncFor: "loop",
    ast.Return: "return",
    ast.Import: "import",
    ast.ImportFrom: "import",
    **dict.fromkeys(DEFINITIONS, "definition"),
}


def step(line: int) -> ast.stmt:
    return ast.Expr(line_hook(line))


def tested(outcome: int) -> ast.stmt:
    return ast.Expr(appended("ops", outcome))


def header_of(node: ast.stmt) -> list[ast.AST]:
    """The parts of a statement that belong to its own step, as opposed to its blocks'."""
    match node:
        case ast.If() | ast.While():
            return [node.test]
        case ast.For() | ast.AsyncFor():
            return [node.iter]
        case ast.With() | ast.AsyncWith():
            return [item.context_expr for item in node.items]
        case ast.Match():
            return [node.subject]
    return [] if hasattr(node, "body") else [node]


def last_line(node: ast.stmt) -> int:
    return max([node.lineno, *(getattr(part, "end_lineno", 0) for part in header_of(node))])


def is_prologue(node: ast.stmt, first: bool) -> bool:
    """Python requires these to come before any other statement."""
    match node:
        case ast.Expr(ast.Constant(str())):
            return first
        case ast.ImportFrom(module="__future__"):
            return True
    return False


def continues(body: list[ast.stmt]) -> Iterable[ast.Continue]:
    """The `continue` statements that belong to the loop with this body."""
    pending = [*body]
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Continue):
            yield node
        elif isinstance(node, LOOPS):
            pending += node.orelse
        elif not isinstance(node, DEFINITIONS):
            for part in [node, *getattr(node, "handlers", []), *getattr(node, "cases", [])]:
                for name in ("body", "orelse", "finalbody"):
                    pending += getattr(part, name, [])


class Statements(Expressions):
    def __init__(self, stream: Stream, module: ast.Module, *, has_quick_bodies: bool) -> None:
        super().__init__(stream, module)
        self.has_quick_bodies = has_quick_bodies
        # For each `continue`, the variable that tells its loop to make the next step.
        self.flags: dict[ast.Continue, str] = {}

    def body(self, body: list[ast.stmt], *start: ast.stmt) -> list[ast.stmt]:
        prologue = [node for at, node in enumerate(body) if is_prologue(node, at == 0)]
        imported = self.stored(name for node in prologue for name in bound_by(node))
        return [*prologue, *start, *imported, *self.block(body[len(prologue) :])]

    def block(self, body: list[ast.stmt], previous_line: int = 0) -> list[ast.stmt]:
        result: list[ast.stmt] = []
        for node in body:
            if isinstance(node, ast.Global | ast.Nonlocal):
                result.append(node)
                continue
            added: list[ast.stmt] = []
            if node.lineno != previous_line:
                self.describe(node)
                added = [] if isinstance(node, ast.While) else [step(node.lineno)]
            previous_line = last_line(node)
            for statement in added + self.statement(node):
                result.append(ast.copy_location(statement, node))
        return result

    def describe(self, node: ast.stmt) -> None:
        uses = dict.fromkeys(name for part in header_of(node) for name in values_used(part))
        kind = KINDS.get(type(node), "other")
        facts = {"line": node.lineno, "lastLine": last_line(node), "kind": kind, "uses": [*uses]}
        self.stream.declare("lines", facts)

    def stored(self, names: Iterable[str], how: str = "set") -> list[ast.stmt]:
        return [ast.Expr(hook(how, *self.place(name), load(name))) for name in names]

    def cleared(self, names: Iterable[str]) -> list[ast.stmt]:
        return [ast.Expr(hook("clear", *self.place(name))) for name in names]

    def statement(self, node: ast.stmt) -> list[ast.stmt]:
        end = last_line(node)
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                return [self.visit(node), *self.stored([node.name])]
            case ast.If():
                node.test = self.visit(node.test)
                self.branches(node, end)
            case ast.While():
                quick = self.quick_body(node, end)
                node.test = after([line_hook(node.lineno)], self.visit(node.test))
                self.branches(node, end)
                node.body = either(quick, node.body)
            case ast.For() | ast.AsyncFor():
                quick = self.quick_body(node, end)
                self.for_loop(node, end)
                node.body = either(quick, node.body)
            case ast.With() | ast.AsyncWith():
                self.with_block(node, end)
            case ast.Try() | ast.TryStar():
                self.try_block(node)
            case ast.Match():
                self.match_block(node)
            case ast.Continue() if node in self.flags:
                return [assign(self.flags[node], ast.Constant(True)), node]
            case _:
                return self.simple(node)
        return [node]

    def quick_body(self, loop: ast.For | ast.AsyncFor | ast.While, end: int) -> list[ast.stmt]:
        return quick_body(loop, end, self.rebound) if self.has_quick_bodies else []

    def simple(self, node: ast.stmt) -> list[ast.stmt]:
        match node:
            case ast.Assign(targets=[ast.Subscript() as target]):
                parts = map(self.visit, (node.value, target.value, target.slice))
                return [ast.Expr(hook("set_item", *parts))]
            case ast.Assign():
                names = [name for target in node.targets for name in assigned_by(target)]
                return [self.guarded(node, names), *self.stored(names)]
            case ast.AugAssign():
                names = list(assigned_by(node.target))
                return [self.visit(node), *self.stored(names, "set_in_place")]
            case ast.AnnAssign() if node.value:
                return [self.visit(node), *self.stored(assigned_by(node.target))]
            case ast.Delete():
                names = [name for target in node.targets for name in assigned_by(target)]
                return [self.visit(node), *self.cleared(names)]
            case ast.ImportFrom(names=[ast.alias(name="*")]):
                return [node, ast.Expr(hook("globals_changed"))]
            case ast.Import() | ast.ImportFrom() | ast.TypeAlias():
                return [node, *self.stored(bound_by(node))]
        return [self.visit(node)]

    def guarded(self, node: ast.Assign, names: list[str]) -> ast.stmt:
        """`i, a[i] = …` can fail after it has assigned `i`."""
        targets = [part for target in node.targets for part in ast.walk(target)]
        can_fail = len(node.targets) > 1 or any(
            isinstance(part, ast.Subscript | ast.Attribute) for part in targets
        )
        if not (names and can_fail):
            return self.visit(node)
        rechecks = [ast.Expr(hook("recheck", *self.place(name), name)) for name in names]
        return ast.Try([self.visit(node)], [ast.ExceptHandler(body=[*rechecks, ast.Raise()])])

    def branches(self, node: ast.If | ast.While | ast.For | ast.AsyncFor, end: int) -> None:
        looks = [] if isinstance(node, ast.If) else [ast.Expr(pass_hook())]
        node.body = [tested(HELD), *looks, *self.block(node.body, end)]
        node.orelse = [tested(FAILED), *self.block(node.orelse)]

    def for_loop(self, node: ast.For | ast.AsyncFor, end: int) -> None:
        stored = self.stored(assigned_by(node.target))
        node.target, node.iter = self.visit(node.target), self.visit(node.iter)
        flag = hidden(f"again_{node.lineno}")
        jumps = dict.fromkeys(continues(node.body), flag)
        self.flags |= jumps
        self.branches(node, end)
        body = [*stored, *node.body]
        if not jumps:
            node.body = [*body, step(node.lineno)]
            return
        # The next pass's step must come after any `finally` that a `continue` leaves through.
        node.body = [
            assign(flag, ast.Constant(False)),
            always(
                [*body, assign(flag, ast.Constant(True))], [ast.If(load(flag), [step(node.lineno)])]
            ),
        ]

    def with_block(self, node: ast.With | ast.AsyncWith, end: int) -> None:
        targets = [item.optional_vars for item in node.items if item.optional_vars]
        stored = self.stored(name for target in targets for name in assigned_by(target))
        node.items = [self.visit(item) for item in node.items]
        exit_step = [step(node.lineno)] if node.body[0].lineno > end else [ast.Pass()]
        node.body = [*stored, always(self.block(node.body, end), [*exit_step])]

    def try_block(self, node: ast.Try | ast.TryStar) -> None:
        node.body = self.block(node.body, node.lineno)
        for handler in node.handlers:
            body = self.block(handler.body, handler.lineno)
            if handler.type:
                handler.type = after([line_hook(handler.lineno)], self.visit(handler.type))
            else:
                body.insert(0, step(handler.lineno))
            if handler.name:
                body = [*self.stored([handler.name]), always(body, self.cleared([handler.name]))]
            handler.body = body
        node.orelse, node.finalbody = self.block(node.orelse), self.block(node.finalbody)

    def match_block(self, node: ast.Match) -> None:
        node.subject = self.visit(node.subject)
        for case in node.cases:
            line = case.pattern.lineno
            stored = [hook("set", *self.place(n), load(n)) for n in bound_by(case.pattern)]
            guard = self.visit(case.guard) if case.guard else ast.Constant(True)
            reported = ast.Tuple([line_hook(line), *stored], ast.Load())
            case.guard = ast.BoolOp(ast.And(), [reported, guard])
            case.body = self.block(case.body, line)

    def visit_decorators(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) -> None:
        node.decorator_list = [
            ast.copy_location(hook("callee", self.visit(each)), each)
            for each in node.decorator_list
        ]

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        self.visit_decorators(node)
        self.visit_defaults(node)
        scope = self.declare(node.name, node, self.scope)
        enter = assign(self.frame_name(scope), self.entering(node, scope))
        with self.inside(scope):
            node.body = self.body(node.body, ast.Global([SPARE]), enter)
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """A class's body is part of the step that defines it; only its methods make steps."""
        self.visit_decorators(node)
        with self.inside(self.scope, in_class=True):
            node.body = [self.visit(statement) for statement in node.body]
        return node

    # Annotations and patterns have a syntax of their own, which a call would break.

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if node.value:
            node.target, node.value = self.visit(node.target), self.visit(node.value)
        return node

    def visit_MatchValue(self, node: ast.pattern) -> ast.AST:
        return node

    visit_MatchClass = visit_MatchMapping = visit_MatchValue
