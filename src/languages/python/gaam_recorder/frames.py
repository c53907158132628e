"""The hooks that report lines, calls and returns.

A function announces its own start; `sys.monitoring` tells how it ends, suspends and resumes.
"""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle
from types import CodeType, SimpleNamespace
from typing import Any

from .heap import FILENAME, Heap
from .stream import (
    ENCLOSING,
    ENTER,
    GLOBALS,
    HIT,
    LEAST,
    LEAVE,
    NEW,
    NONE,
    PASSES_PER_LOOK,
    RAISE,
    RAISED,
    RETURNED,
    SMALL,
    SUSPENDED,
    WRITE,
)
from .syntax import hidden
from .watch import Watch

TOOL = 4
LINES = hidden("lines")
ENTER_HOOK = re.compile(hidden(r"enter_(\d+)"))
EVENTS = sys.monitoring.events


def functions_in(code: CodeType) -> Iterator[tuple[CodeType, int]]:
    """The code that calls an `enter` hook, with its type: not class bodies or genexprs."""
    for name in code.co_names:
        if found := ENTER_HOOK.fullmatch(name):
            yield code, int(found[1])
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from functions_in(constant)


class Frames:
    def __init__(self, heap: Heap, watch: Watch, hooks: dict[str, object]) -> None:
        self.heap = heap
        self.stream = heap.stream
        self.ops = heap.ops
        self.watch = watch
        self.checks = watch.checks
        self.stack: list[int] = []
        # Frame ids by the address of the interpreter's frame.
        self.suspended: dict[int, Any] = {}
        # Types by the address of their code, since equal code objects are not the same function.
        self.functions: dict[int, int] = {}
        self.recursion_limit = 1000
        self.last_raised: object = None
        self.hooks = hooks
        # How many calls at the bottom of the stack began in a fold, and what follows one's end.
        self.revived = 0
        self.on_revived: Callable[[], None] = lambda: None
        self.due = cycle([*[False] * (PASSES_PER_LOOK - 1), True])
        self.attentive = SimpleNamespace(append=self.line)
        watch.on_added = self.attend
        self.attend()

    def attend(self) -> None:
        """Lines go through `line` only while there is more to do than to append them."""
        self.hooks[LINES] = self.attentive

    def line(self, line: int) -> None:
        if self.checks:
            self.watch.settle()
        self.ops.append(line)
        if not self.stream.tick() and not self.checks:
            self.hooks[LINES] = self.ops

    def look(self) -> None:
        self.stream.look()
        self.heap.sweep()

    def enter(self, type_id: int, line: int, enclosing: int, arguments: tuple[object, ...]) -> int:
        if self.checks:
            self.watch.settle()
        if next(self.due):
            self.look()
        stream, ops = self.stream, self.ops
        frame = stream.objects
        stream.objects += 1
        ops += (NEW, type_id, ENTER, frame, line)
        self.stack.append(frame)
        if enclosing != GLOBALS:
            ops += (WRITE, frame, ENCLOSING, enclosing + 0.5)
        self.heap.write_all(frame, arguments)
        stream.ticks += 1
        # The program's limit is kept here, so that the error never strikes inside a hook.
        if len(self.stack) >= self.recursion_limit:
            raise RecursionError("maximum recursion depth exceeded")
        return frame

    def hit(self, type_id: int, arguments: tuple[object, ...], value: object) -> None:
        frame = self.stream.new(type_id)
        self.ops.extend((HIT, frame, self.heap.encode(value)))
        self.heap.write_all(frame, arguments)

    def leave(self, ending: int, value: object) -> int:
        if self.checks:
            self.watch.settle()
        code = NONE if value is None else self.heap.encode(value)
        if self.stream.eager:
            self.stream.flush()
        self.ops += (LEAVE, ending, code)
        frame = self.stack.pop()
        if len(self.stack) < self.revived:
            self.on_revived()
        return frame

    def on_return(self, _code: CodeType, _offset: int, value: object) -> None:
        if type(value) is int and LEAST < value < SMALL and not (self.checks or self.stream.eager):
            self.ops += (LEAVE, RETURNED, value)
            self.stack.pop()
            if self.revived and len(self.stack) < self.revived:
                self.on_revived()
        else:
            self.leave(RETURNED, value)

    def on_yield(self, _code: CodeType, _offset: int, value: object) -> None:
        self.suspended[id(sys._getframe(1))] = self.leave(SUSPENDED, value)

    def on_resume(self, code: CodeType, _offset: int, _error: object = None) -> None:
        if id(code) not in self.functions:
            return
        live = sys._getframe(1)
        frame = self.suspended.pop(id(live), None)
        if frame is None:
            # An exception thrown into a generator that never started.
            frame = self.stream.new(self.functions[id(code)])
        if self.checks:
            self.watch.settle()
        self.ops.extend((ENTER, frame, live.f_lineno))
        self.stack.append(frame)
        self.stream.ticks += 1

    def on_unwind(self, code: CodeType, _offset: int, error: BaseException) -> None:
        if id(code) in self.functions:
            closing = isinstance(error, GeneratorExit)
            self.leave(*((RETURNED, None) if closing else (RAISED, error)))

    def on_raise(self, code: CodeType, _offset: int, error: BaseException) -> None:
        if code.co_filename != FILENAME or error is self.last_raised:
            return
        if not isinstance(error, StopIteration | GeneratorExit | SystemExit):
            self.last_raised = error
            self.ops.extend((RAISE, self.heap.encode(error)))

    def listen(self) -> None:
        callbacks: dict[int, Callable[..., Any]] = {
            EVENTS.PY_RETURN: self.on_return,
            EVENTS.PY_YIELD: self.on_yield,
            EVENTS.PY_RESUME: self.on_resume,
            EVENTS.PY_THROW: self.on_resume,
            EVENTS.PY_UNWIND: self.on_unwind,
            EVENTS.RAISE: self.on_raise,
        }
        for event, callback in callbacks.items():
            sys.monitoring.register_callback(TOOL, event, callback)

    @contextmanager
    def monitoring(self, module: CodeType) -> Iterator[None]:
        sys.monitoring.use_tool_id(TOOL, "gaam")
        self.listen()
        for code, type_id in functions_in(module):
            self.functions[id(code)] = type_id
            local = EVENTS.PY_RETURN | EVENTS.PY_YIELD | EVENTS.PY_RESUME
            sys.monitoring.set_local_events(TOOL, code, local)
        sys.monitoring.set_events(TOOL, EVENTS.PY_THROW | EVENTS.PY_UNWIND | EVENTS.RAISE)
        try:
            yield
        finally:
            sys.monitoring.free_tool_id(TOOL)
