"""Decides how closely to look after a call, since library code reports nothing itself.

A call is left alone, followed exactly, compared on the container that it was called on, or, when
nothing is known about it, compared on all that it could reach.
"""

import builtins
import heapq
import random
import sys
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterator
from functools import partial
from types import BuiltinMethodType, FunctionType, MethodDescriptorType, MethodType, ModuleType
from typing import Any

from . import followers
from .heap import FILENAME, QUEUES, Heap
from .syntax import PREFIX
from .watch import Watch


def names(text: str) -> frozenset[str]:
    return frozenset(text.split())


PURE_NAMES = names("""
    abs all any ascii bin bool bytearray bytes callable chr complex dict dir divmod enumerate float
    format frozenset hasattr hash hex id input int isinstance issubclass len list next object oct
    ord pow print range repr reversed round set slice str sum super tuple type zip""")
PURE = frozenset(vars(builtins)[name] for name in PURE_NAMES)
READERS = names("""
    copy count index keys values items get fromkeys most_common elements total isdisjoint issubset
    issuperset union intersection difference symmetric_difference __contains__ __len__""")
CONTAINERS = frozenset({list, deque, dict, defaultdict, Counter, OrderedDict, set, bytearray})
IMMUTABLE = frozenset({str, bytes, int, float, tuple, frozenset, range})
# These change nothing, unless they are handed a function that does.
HARMLESS = frozenset({min, max, sorted, map, filter, iter, heapq.nsmallest, heapq.nlargest})
HARMLESS_MODULES = names("""
    math cmath itertools functools _functools copy re time _random random fractions decimal
    statistics _io collections""")
HARMLESS_NAMES = frozenset({"bisect_left", "bisect_right", "itemgetter", "attrgetter"})
# The exceptions, in those modules: they change their first argument.
REARRANGERS = frozenset({"shuffle", "heapify", "insort_left", "insort_right", "readinto"})
REFLECTIVE = frozenset({"eval", "exec", "globals", "locals", "vars"})

type Function = Callable[..., Any]


def invoke(function: Function, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    return function(*arguments, **keywords)


class Natives:
    def __init__(self, heap: Heap, watch: Watch) -> None:
        self.heap = heap
        self.watch = watch
        # `namedtuple`, `Enum` and others ask which module called them, and it must be the program.
        self.invoke = FunctionType(invoke.__code__, watch.namespace)

    def callee(self, function: Any) -> Any:
        """What the program calls in place of `function`."""
        kind = type(function)
        if kind is FunctionType and function.__code__.co_filename == FILENAME:
            return function
        if kind is BuiltinMethodType:
            receiver = function.__self__
            if type(receiver) in CONTAINERS:
                return self.method(receiver, function)
            if function in followers.FUNCTIONS:
                return partial(self.follow_first, followers.FUNCTIONS[function], function)
            if receiver is builtins and function.__name__ in REFLECTIVE:
                return self.reflective(function)
        if kind is MethodType and type(function.__self__) in QUEUES:
            return self.queue_method(function.__self__, function)
        if self.is_pure(function) or not callable(function):
            return function
        return partial(self.call, function)

    def method(self, receiver: object, function: Any) -> Any:
        mirror = self.heap.mirrors.get(id(receiver))
        name, kind = function.__name__, type(receiver)
        follower = followers.METHODS.get((dict if kind in (defaultdict, Counter) else kind, name))
        if follower:
            return MethodType(MethodType(follower, mirror), function) if mirror else function
        return function if name in READERS else partial(self.call, function)

    def queue_method(self, queue: Any, function: Function) -> Function:
        mirror = self.heap.mirrors.get(id(queue.queue))
        follower = followers.METHODS.get((type(queue), function.__name__.removesuffix("_nowait")))
        if not (mirror and follower):
            return function
        return lambda *arguments, **keywords: follower(
            mirror, partial(function, *arguments, **keywords)
        )

    def follow_first(self, follower: Function, function: Function, /, *arguments: Any) -> Any:
        mirror = self.heap.mirrors.get(id(arguments[0])) if arguments else None
        if mirror and type(mirror.live) is list:
            return follower(mirror, function, *arguments)
        return self.call(function, *arguments)

    def reflective(self, function: Function) -> Function:
        """These look at the frame that calls them, so they cannot be wrapped like the others."""
        if function in (eval, exec):
            self.watch.everything_once()
            return function
        if function is globals:
            self.watch.expose_globals()
            return function

        def variables(*arguments: Any) -> Any:
            if arguments:
                found = function(*arguments)
                self.watch.while_held(found, self.heap.reachable(arguments)[:1], other_holders=1)
                return found
            frame = sys._getframe(1)
            if frame.f_locals is frame.f_globals:
                self.watch.expose_globals()
                return frame.f_globals
            return {name: v for name, v in frame.f_locals.items() if not name.startswith(PREFIX)}

        return variables

    def is_pure(self, function: Any) -> bool:
        """Whether calling it changes nothing that does not report itself."""
        if isinstance(function, MethodType):
            return self.is_pure(function.__func__)
        if isinstance(function, FunctionType):
            return function.__code__.co_filename == FILENAME or hasattr(function, "__gaam_cache__")
        if isinstance(function, type):
            return (
                function in PURE
                or self.heap.is_own(function)
                or issubclass(function, BaseException)
            )
        if isinstance(function, BuiltinMethodType | MethodDescriptorType):
            owner = getattr(function, "__objclass__", None) or type(
                getattr(function, "__self__", None)
            )
            if owner is ModuleType:
                return function in PURE or function.__module__ == "math"
            if owner in CONTAINERS:
                return function.__name__ in READERS
            return owner in IMMUTABLE and function.__name__ not in ("format_map", "translate")
        if self.heap.is_own(type(function)):
            return True
        return getattr(function, "__objclass__", None) is object and function.__name__ == "__init__"

    def at_risk(self, function: Any, arguments: list[Any]) -> list[Any] | None:
        """The only objects that a call can change, or None if that is not known."""
        if any(callable(each) and not self.is_safe_callback(each) for each in arguments):
            return None
        name = getattr(function, "__name__", "")
        receiver = getattr(function, "__self__", None)
        if type(receiver) in CONTAINERS:
            return [] if name in READERS else [receiver]
        if name in REARRANGERS or any(function is known for known in followers.FUNCTIONS):
            return arguments[:1]
        if receiver is None or isinstance(receiver, ModuleType):
            is_plain = isinstance(function, type | FunctionType | BuiltinMethodType)
            is_harmless = is_plain and (
                function in HARMLESS or function.__module__ in HARMLESS_MODULES
            )
            return [] if is_harmless or name in HARMLESS_NAMES else None
        is_harmless = isinstance(receiver, random.Random) or type(receiver).__module__ in (
            "_io",
            "re",
        )
        return [] if is_harmless else None

    def is_safe_callback(self, function: Any) -> bool:
        return self.is_pure(function) or type(function).__name__ in HARMLESS_NAMES

    def call(self, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        given = [*arguments, *keywords.values()]
        objects = self.at_risk(function, given)
        if objects is None:
            mirrors = self.heap.reachable([function, *given])
        else:
            mirrors = [
                self.heap.mirrors[id(each)] for each in objects if id(each) in self.heap.mirrors
            ]
        make_call = partial(self.invoke, function, arguments, keywords)
        if not mirrors:
            return make_call()
        if getattr(function, "__name__", "") == "sort":
            # A list looks empty while it is sorted; the reader is better served by its old order.
            try:
                return make_call()
            finally:
                for mirror in mirrors:
                    mirror.sync()
        result = self.watch.during(mirrors, make_call)
        if objects is None and isinstance(result, Iterator):
            self.watch.while_held(result, mirrors)
        return result
