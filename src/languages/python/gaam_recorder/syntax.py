"""Builds the calls that an instrumented program makes to the recorder."""

import ast

PREFIX = "__gaam_"


def hidden(name: str) -> str:
    """The trailing underscores keep a class from mangling the name."""
    return f"{PREFIX}{name}__"


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def assign(name: str, value: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Name(name, ast.Store())], value)


def hook(name: str, *arguments: ast.expr | int | str) -> ast.expr:
    values = [part if isinstance(part, ast.expr) else ast.Constant(part) for part in arguments]
    return ast.Call(load(hidden(name)), values, [])


def after(hooks: list[ast.expr], value: ast.expr) -> ast.expr:
    """Evaluates hooks that return None, and then `value`."""
    return ast.BoolOp(ast.Or(), [*hooks, value]) if hooks else value


def always(body: list[ast.stmt], last: list[ast.stmt]) -> ast.stmt:
    return ast.Try(body, [], [], last)


def appended(target: str, value: int) -> ast.expr:
    """In this form the interpreter appends to a list itself, far faster than by a call."""
    return ast.Call(
        ast.Attribute(load(hidden(target)), "append", ast.Load()), [ast.Constant(value)], []
    )


def line_hook(line: int) -> ast.expr:
    return appended("lines", line)


def pass_hook() -> ast.expr:
    """Steps are sent from loops and calls, which any long run passes through. It is never true."""
    return ast.BoolOp(ast.And(), [hook("next", load(hidden("due"))), hook("look")])
