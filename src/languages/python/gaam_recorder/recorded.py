"""A run with the hooks that make its trace."""

from collections.abc import Iterator
from contextlib import contextmanager
from inspect import signature
from math import inf
from types import CodeType
from typing import Any

from .access import Access
from .caching import Function
from .fold import Fold
from .frames import Frames
from .heap import Heap
from .natives import Natives
from .quick import SPARE
from .rewriting import Rewritten
from .session import Session
from .stream import BEGIN, ENTER, FOLD, GLOBALS, RAISED, RESULT, RETURNED, Stream
from .syntax import hidden
from .watch import Watch


class RecordedSession(Session):
    # Output belongs to the step that made it.
    is_buffered = False

    def __init__(
        self, listing: Rewritten, call: str | None, stream: Stream, start: int | str
    ) -> None:
        """All before `start` is folded. It is a step, or "input"."""
        super().__init__(listing, call, stream)
        self.start = start
        stream.tables, stream.fields = listing.tables, listing.fields
        self.heap = Heap(stream, self.module.__name__, has_own_keys=listing.has_own_keys)
        self.watch = Watch(self.heap, vars(self.module))
        self.frames = Frames(self.heap, self.watch, self.builtins)
        self.fold = Fold(self.frames, listing)

    def set_recursion_limit(self, limit: int) -> None:
        self.recursion_limit = self.frames.recursion_limit = limit

    def on_hit(self, function: Function, given: Any, keywords: Any, value: object) -> None:
        code = getattr(function, "__code__", None)
        if code and id(code) in self.frames.functions and not self.fold.is_open:
            if keywords or len(given) != code.co_argcount or code.co_kwonlyargcount:
                bound = signature(function).bind(*given, **keywords)
                bound.apply_defaults()
                given = tuple(bound.arguments.values())
            self.frames.hit(self.frames.functions[id(code)], given, value)

    def hooks(self) -> dict[str, object]:
        access = Access(self.heap, self.watch)
        return {
            **access.hooks(has_own_subscripts=self.listing.has_own_subscripts),
            **{f"enter_{n}": self.frames.enter for n in range(len(self.stream.fields))},
            "ops": self.stream.ops,
            "due": self.frames.due,
            "look": self.frames.look,
            # The program may give this name another meaning.
            "next": next,
            "callee": Natives(self.heap, self.watch).callee,
            "globals_changed": self.watch.sync_globals,
        }

    @contextmanager
    def hooked(self) -> Iterator[None]:
        self.stream.new(GLOBALS)
        vars(self.module)[SPARE] = 0
        self.builtins |= {hidden(name): hook for name, hook in self.hooks().items()}
        with self.frames.monitoring(self.listing.code):
            yield

    @contextmanager
    def stepping(self) -> Iterator[None]:
        self.stream.ops.append(BEGIN)
        if self.start != 1:
            self.stream.ops += (FOLD, 0)
            self.stream.flush()
            self.fold.awaits_input = self.start == "input"
            self.fold.open(0, self.start if isinstance(self.start, int) else inf)
        try:
            yield
        finally:
            if self.fold.is_open:
                self.fold.finish()
            self.watch.settle()

    def execute(self, code: CodeType, call: CodeType | None) -> None:
        namespace, ops = vars(self.module), self.stream.ops
        if call:
            exec(code, namespace)
            self.watch.settle()
            with self.stepping():
                result = eval(call, namespace)
            ops.extend((RESULT, self.heap.encode(result)))
            return
        self.stream.ticks += 1
        self.frames.stack.append(GLOBALS)
        try:
            with self.stepping():
                ops.extend((ENTER, GLOBALS, 1))
                self.run_script(code)
        except BaseException as error:
            self.frames.leave(RAISED, error)
            raise
        self.frames.leave(RETURNED, None)
