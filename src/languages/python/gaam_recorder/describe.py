"""How values print. Nothing here calls a program's own `__repr__`, which could have effects."""

from array import array
from collections import Counter, defaultdict, deque
from enum import Enum
from types import BuiltinFunctionType, FunctionType, GeneratorType, MethodType, ModuleType
from typing import Any

# Immutable, with a `repr` that is safe to call and the same on every run.
PRINTABLE = frozenset(
    {"builtins." + name for name in ("range", "complex", "bytes", "ellipsis")}
    | {"datetime." + name for name in ("date", "time", "datetime", "timedelta")}
    | {"fractions.Fraction", "decimal.Decimal", "re.Pattern", "re.Match"}
)
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", dict: "{}", set: "{}"}


def opaque(value: object) -> tuple[str, ...]:
    """The constant for a value whose inside is not recorded."""
    kind = type(value)
    match value:
        case ModuleType():
            return "definition", f"<module {value.__name__!r}>", ""
        case type():
            return "definition", type.__repr__(value), value.__name__
        case FunctionType() | BuiltinFunctionType():
            return "definition", f"<function {value.__qualname__}>", value.__name__
        case MethodType():
            return "opaque", f"<bound method {getattr(value.__func__, '__qualname__', '?')}>"
        case GeneratorType():
            return "opaque", f"<generator object {value.__qualname__}>"
        case Enum():
            return "opaque", f"{kind.__name__}.{value.name}"
        case BaseException():
            return "opaque", f"{kind.__name__}({', '.join(map(brief, value.args))})"
    if f"{kind.__module__}.{kind.__name__}" in PRINTABLE:
        return "opaque", repr(value)
    if kind.__module__ in ("typing", "__future__"):
        return "definition", repr(value), ""
    return "opaque", f"<{kind.__name__} object>"


def brief(value: object) -> str:
    if type(value) is tuple:
        return f"({', '.join(map(brief, value))})"
    simple = type(value) in (str, float, bool, type(None))
    small = type(value) is int and value.bit_length() < 1000
    return repr(value) if simple or small else opaque(value)[1]


def class_attributes(kind: type) -> dict[str, object]:
    """Its data: not its methods, nor the defaults of a dataclass's fields."""
    members = vars(kind)
    return {
        name: value
        for name, value in members.items()
        if not (name.startswith("_") or name in members.get("__match_args__", ()))
        and not (isinstance(value, type) or hasattr(type(value), "__get__"))
    }


def variant(value: object) -> object:
    """What, besides its class, decides how a container prints."""
    if isinstance(value, type):
        return value.__name__
    if isinstance(value, deque):
        return value.maxlen
    if isinstance(value, defaultdict):
        return value.default_factory and opaque(value.default_factory)[1]
    return value.typecode if isinstance(value, array) else None


def container_type(value: Any, kind: str) -> dict[str, object]:
    name = type(value).__name__
    if kind == "class":
        name, kind = f"class {value.__name__}", "record"
    base = next((base for base in BRACKETS if type(value).__repr__ is base.__repr__), None)
    opener, closer = "{}" if kind in ("map", "set") else "[]"
    before, behind, empty = f"{name}({opener}", f"{closer})", f"{name}()"
    style = {}
    if kind == "record" or hasattr(type(value), "_fields"):
        before, behind = f"{name}(", ")"
    elif base and (base is not set or type(value) is set):
        before, behind = BRACKETS[base]
        empty = empty if base is set else before + behind
        style = {"style": "tuple"} if base is tuple else {}
    elif isinstance(value, Counter):
        style = {"style": "counter"}
    elif isinstance(value, array):
        before, empty = f"{name}({value.typecode!r}, [", f"{name}({value.typecode!r})"
    elif isinstance(value, defaultdict | deque):
        if isinstance(value, defaultdict):
            before = f"{name}({variant(value)}, {{"
        elif value.maxlen is not None:
            behind = f"], maxlen={value.maxlen})"
        empty = before + behind
    return {"kind": kind, "name": name, "open": before, "close": behind, "empty": empty, **style}
