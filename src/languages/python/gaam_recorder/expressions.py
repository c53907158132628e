"""Rewrites expressions so that they report the cells and fields that they read and write."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager

from .natives import PURE_NAMES
from .scopes import Function, Scope, bound_at, parameter_kinds, parameters, scope_of
from .stream import GLOBALS, Stream
from .syntax import after, hidden, hook, line_hook, load

# With no keyword, such as `key`, these call nothing that they are given.
PURE_WITHOUT_KEYWORDS = frozenset({"min", "max", "sorted"})


class Expressions(ast.NodeTransformer):
    def __init__(self, stream: Stream, module: ast.Module) -> None:
        self.stream = stream
        self.in_class = False
        self.scope = self.declare("<module>", module, None)
        self.rebound = {name for node in ast.walk(module) for name in names_bound_at(node)}

    def declare(self, name: str, node: Function | ast.Module, parent: Scope | None) -> Scope:
        scope = scope_of(node, parent)
        scope.type_id = self.stream.add_type(
            {
                "kind": "frame",
                "name": name,
                "parameters": [] if isinstance(node, ast.Module) else parameter_kinds(node),
                "captured": scope.captured,
                "loops": scope.loops,
            }
        )
        for variable in scope.variables:
            self.stream.field(scope.type_id, variable)
        return scope

    @contextmanager
    def inside(self, scope: Scope, *, in_class: bool = False) -> Iterator[None]:
        outer = self.scope, self.in_class
        self.scope, self.in_class = scope, in_class
        yield
        self.scope, self.in_class = outer

    @staticmethod
    def frame_name(scope: Scope) -> str:
        """Each call keeps its frame's id in a variable, which its inner functions close over."""
        return hidden(f"frame_{scope.type_id}")

    def frame(self, scope: Scope) -> ast.expr:
        return load(self.frame_name(scope)) if scope.parent else ast.Constant(GLOBALS)

    def place(self, name: str) -> tuple[ast.expr, int]:
        owner = self.scope.owner(name)
        return self.frame(owner), self.stream.field(owner.type_id, name)

    def entering(self, node: Function, scope: Scope) -> ast.expr:
        arguments = ast.Tuple([*map(load, parameters(node))], ast.Load())
        # The hook's name carries the type too, where `frames.functions_in` can find it.
        return hook(
            f"enter_{scope.type_id}", scope.type_id, node.lineno, self.frame(self.scope), arguments
        )

    def visit_defaults(self, node: Function) -> None:
        spec = node.args
        spec.defaults = [self.visit(value) for value in spec.defaults]
        spec.kw_defaults = [value and self.visit(value) for value in spec.kw_defaults]

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.visit_defaults(node)
        scope = self.declare("<lambda>", node, self.scope)
        enter = self.entering(node, scope)
        with self.inside(scope):
            body = after([line_hook(node.lineno)], self.visit(node.body))
        # A lambda cannot always assign, so one that needs its frame's id takes it as an argument.
        name = self.frame_name(scope)
        if any(isinstance(part, ast.Name) and part.id == name for part in ast.walk(body)):
            names = [name, *parameters(node)]
            inner = ast.Lambda(ast.arguments(args=[ast.arg(each) for each in names]), body)
            node.body = ast.Call(inner, [enter, *map(load, names[1:])], [])
        else:
            node.body = ast.BoolOp(ast.And(), [enter, body])
        return node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        node.value = self.visit(node.value)
        if not self.in_class:
            node.value = hook("set", *self.place(node.target.id), node.value)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("items", node.value)
        elif not isinstance(node.slice, ast.Slice):
            return ast.copy_location(hook("item", node.value, node.slice), node)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("fields", node.value)
        elif node.attr == "__dict__" or not node.attr.startswith("__"):
            return ast.copy_location(hook("field", node.value, node.attr), node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if isinstance(node.func, ast.Attribute):
            # Looking a method up is not a read, though finding its object may be.
            self.generic_visit(node.func)
        else:
            node.func = self.visit(node.func)
        if not self.is_pure(node):
            node.func = hook("callee", node.func)
        node.args = [self.visit(argument) for argument in node.args]
        node.keywords = [self.visit(keyword) for keyword in node.keywords]
        return node

    def is_pure(self, call: ast.Call) -> bool:
        if not isinstance(call.func, ast.Name) or call.func.id in self.rebound:
            return False
        name = call.func.id
        return name in PURE_NAMES or (name in PURE_WITHOUT_KEYWORDS and not call.keywords)


def names_bound_at(node: ast.AST) -> list[str]:
    return [node.arg] if isinstance(node, ast.arg) else [*bound_at(node)]
