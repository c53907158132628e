"""Which function owns each name, and what a statement binds and computes with."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field

type Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
LOOPS = (ast.For, ast.AsyncFor, ast.While)


def walk_scope(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes that run in the scope that `node` is in, in source order."""
    pending = [node]
    while pending:
        yield (node := pending.pop())
        pending += reversed([*children_in_scope(node)])


def children_in_scope(node: ast.AST) -> Iterator[ast.AST]:
    for name, value in ast.iter_fields(node):
        own_scope = name == "body" and isinstance(node, (*DEFINITIONS, ast.Lambda))
        if own_scope or (name == "target" and isinstance(node, ast.comprehension)):
            continue
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield child


def bound_at(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Name(ctx=ast.Store() | ast.Del()):
            yield node.id
        case ast.alias() if node.name != "*":
            yield node.asname or node.name.partition(".")[0]
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            yield node.name
        case ast.ExceptHandler() | ast.MatchAs() | ast.MatchStar() if node.name:
            yield node.name
        case ast.MatchMapping() if node.rest:
            yield node.rest


def bound_by(node: ast.AST) -> Iterator[str]:
    return (name for part in walk_scope(node) for name in bound_at(part))


def assigned_by(target: ast.expr) -> Iterator[str]:
    """The variables of an assignment's target, not those that its indexes bind."""
    match target:
        case ast.Name():
            yield target.id
        case ast.Starred():
            yield from assigned_by(target.value)
        case ast.Tuple() | ast.List():
            for part in target.elts:
                yield from assigned_by(part)


def values_used(node: ast.AST) -> list[str]:
    """Variables used for their value. Cells, fields and results are recorded as they go."""
    names: list[str] = []
    match node:
        case ast.Name(ctx=ast.Load()):
            return [node.id]
        case ast.AugAssign():
            names += assigned_by(node.target)
        case ast.Subscript(slice=ast.Slice(), ctx=ast.Load()):
            return values_used(node.value)
        case ast.Subscript() | ast.Attribute() | ast.Lambda():
            return []
        case ast.Call(func=ast.Attribute(value=receiver)):
            names += values_used(receiver)
    generators: list[ast.comprehension] = getattr(node, "generators", [])
    own = {name for generator in generators for name in assigned_by(generator.target)}
    for child in ast.iter_child_nodes(node):
        names += [name for name in values_used(child) if name not in own]
    return [*dict.fromkeys(names)]


def parameters(function: Function) -> list[str]:
    spec = function.args
    every = [*spec.posonlyargs, *spec.args, spec.vararg, *spec.kwonlyargs, spec.kwarg]
    return [parameter.arg for parameter in every if parameter]


def parameter_kinds(function: Function) -> list[str]:
    spec = function.args
    return [
        *["positional"] * (len(spec.posonlyargs) + len(spec.args)),
        *["rest"] * bool(spec.vararg),
        *["named"] * len(spec.kwonlyargs),
        *["named-rest"] * bool(spec.kwarg),
    ]


@dataclass(eq=False)
class Scope:
    """A function, or the module if it has no parent."""

    parent: Scope | None
    variables: list[str]
    global_names: set[str] = field(default_factory=set)
    loops: list[tuple[int, int]] = field(default_factory=list)
    captured: list[str] = field(default_factory=list)
    type_id: int = 0

    def owner(self, name: str) -> Scope:
        if self.parent is None or name in self.variables:
            return self
        return self.module() if name in self.global_names else self.parent.owner(name)

    def module(self) -> Scope:
        return self.parent.module() if self.parent else self


def scope_of(node: Function | ast.Module, parent: Scope | None) -> Scope:
    body = node.body if isinstance(node.body, list) else [node.body]
    nodes = [part for statement in body for part in walk_scope(statement)]
    declared = [part for part in nodes if isinstance(part, (ast.Global, ast.Nonlocal))]
    foreign = {name for part in declared for name in part.names} if parent else set[str]()
    names = [] if isinstance(node, ast.Module) else parameters(node)
    names += [name for statement in body for name in bound_by(statement) if name not in foreign]
    scope = Scope(parent, list(dict.fromkeys(names)))
    scope.global_names = {
        n for part in declared if isinstance(part, ast.Global) for n in part.names
    }
    scope.loops = [(p.lineno, p.end_lineno or p.lineno) for p in nodes if isinstance(p, LOOPS)]
    mentioned = dict.fromkeys(part.id for part in nodes if isinstance(part, ast.Name))
    scope.captured = [n for n in mentioned if scope.owner(n) not in (scope, scope.module())]
    return scope
