"""Describes a running program's live state, using nothing of the recorder's."""

import ast
import json
import sys
from array import array
from collections import deque
from dataclasses import is_dataclass
from enum import Enum
from queue import LifoQueue, PriorityQueue, Queue
from types import SimpleNamespace


def fields_of(value):
    slots = [name for base in type(value).__mro__ for name in vars(base).get("__slots__", ())]
    found = {name: getattr(value, name) for name in slots if hasattr(value, name)}
    return found | getattr(value, "__dict__", {})


def describe(value, seen):
    """A container is numbered when first met, and is that number afterwards, so aliases count."""
    if value is None or type(value) in (bool, int, float, str):
        return repr(value)
    if type(value) in (Queue, LifoQueue, PriorityQueue):
        return describe(value.queue, seen)
    is_own = type(value).__module__ in ("__main__", "listing") or type(value) is SimpleNamespace
    is_builtin = isinstance(
        value, list | tuple | deque | bytearray | array | dict | set | frozenset
    )
    if isinstance(value, type) and value.__module__ == "__main__" and data_of(value):
        is_own, value_fields = True, data_of(value)
    elif not is_builtin and (not is_own or isinstance(value, type | Enum | BaseException)):
        return "?"
    else:
        value_fields = fields_of(value) if is_own else {}
    if id(value) in seen:
        return seen[id(value)]
    seen[id(value)] = len(seen)
    fields = [[k, describe(v, seen)] for k, v in sorted(value_fields.items())]
    if not is_builtin:
        return {"record": fields}
    if not (is_own and "__init__" in vars(type(value)) and hasattr(value, "__dict__")):
        return describe_items(value, seen)
    seen[~id(value)] = len(seen)
    return {"record": [*fields, ["[…]", describe_items(value, seen)]]}


def describe_items(value, seen):
    if isinstance(value, dict):
        return {"map": [[describe(k, seen), describe(v, seen)] for k, v in value.items()]}
    items = [describe(item, seen) for item in value]
    if isinstance(value, set | frozenset):
        return {"set": items if len(items) <= 64 else sorted(items)}
    return items


def data_of(kind):
    if issubclass(kind, Enum) or is_dataclass(kind):
        return {}
    plain = (int, float, str, list, dict, set, tuple)
    return {k: v for k, v in vars(kind).items() if k[0] != "_" and type(v) in plain}


def comprehension_names(source):
    loops = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.comprehension)]
    names = [node for loop in loops for node in ast.walk(loop.target) if isinstance(node, ast.Name)]
    return json.dumps([name.id for name in names]).encode()


def snapshot(_):
    """Innermost frame first, then the globals."""
    scopes, namespace = [], None
    frame = sys._getframe()
    while frame:
        code = frame.f_code
        if code.co_filename == "<listing>":
            namespace = frame.f_globals
            if any(name.startswith("__gaam_enter") for name in code.co_names):
                own = {k: v for k, v in frame.f_locals.items() if k not in code.co_freevars}
                scopes.append((code.co_name, own))
        frame = frame.f_back
    if namespace is None:
        return b"null"
    described = []
    for name, variables in [*scopes, ("<globals>", namespace)]:
        seen = {}
        shown = sorted(key for key in variables if not key.startswith("__"))
        described.append([name, {key: describe(variables[key], seen) for key in shown}])
    return json.dumps(described).encode()
