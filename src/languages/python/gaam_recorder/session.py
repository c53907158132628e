"""One run, from source to outcome. This one has no hooks; `recorded.py` adds them."""

import atexit
import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from traceback import walk_stack, walk_tb
from types import CodeType, ModuleType
from typing import Any

from .caching import Function
from .heap import FILENAME
from .rewriting import Rewritten
from .stream import Stream
from .surroundings import surroundings
from .threads import Threads
from .widths import is_too_narrow

type Outcome = dict[str, object]

FINISHED: Outcome = {"status": "finished"}


class BadCall(Exception):
    """The requested call is not an expression: a fault of the request, not of the program."""


def compile_call(call: str) -> CodeType:
    try:
        return compile(call.strip(), "<call>", "eval")
    except SyntaxError as error:
        raise BadCall(error.msg) from None


def line_of(error: BaseException) -> int | None:
    lines = [n for frame, n in walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME]
    return lines[-1] if lines else None


def failure(error: BaseException) -> Outcome:
    if isinstance(error, SystemExit) and error.code in (None, 0):
        return FINISHED
    line = line_of(error)
    try:
        message = str(error)
    except Exception:
        message = ""
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        line, message = error.lineno, error.msg
    return {"status": "error", "kind": type(error).__name__, "message": message, "line": line}


def our_limit(cause: str, line: int | None, **operands: str) -> Outcome:
    fault = {"cause": cause, "operands": operands}
    return {"status": "error", "kind": "unsupported", "message": "", "line": line, "fault": fault}


class Session:
    """Nothing is undone or freed afterwards, since the whole interpreter is then put back."""

    is_buffered = True

    def __init__(self, listing: Rewritten, call: str | None, stream: Stream) -> None:
        self.listing = listing
        self.call = call
        self.stream = stream
        # Freeing a long chain of objects would overflow the stack, so what holds one is kept.
        self.error: BaseException | None = None
        # With a call, the file is loaded as an import would, so its `__main__` part does not run.
        self.module = ModuleType("listing" if call else "__main__")
        # The program gets its own copy of the builtins, so we see none of its changes.
        self.builtins_module = ModuleType("builtins")
        self.builtins = self.builtins_module.__dict__
        self.builtins |= vars(builtins)
        self.threads = Threads()
        self.recursion_limit = 1000
        self.frames_per_call = 1
        self.own_frames = 0
        self.set_interpreters_limit = sys.setrecursionlimit

    def set_recursion_limit(self, limit: int) -> None:
        self.recursion_limit = limit
        self.set_interpreters_limit(min(self.frames_per_call * limit + self.own_frames, 2**31 - 1))

    def on_cache(self) -> None:
        """Our `lru_cache` takes a frame for each call, and CPython's takes none."""
        self.frames_per_call = 2
        self.set_recursion_limit(self.recursion_limit)

    def on_hit(self, function: Function, given: Any, keywords: Any, value: object) -> None:
        """A call has been answered from a cache."""

    @contextmanager
    def hooked(self) -> Iterator[None]:
        yield

    def run_script(self, code: CodeType) -> None:
        try:
            exec(code, vars(self.module))
        finally:
            atexit._run_exitfuncs()

    def execute(self, code: CodeType, call: CodeType | None) -> None:
        self.own_frames = len([*walk_stack(sys._getframe())]) + 1
        self.set_recursion_limit(self.recursion_limit)
        self.run_script(code)
        if call:
            eval(call, vars(self.module))

    def run(self) -> Outcome:
        try:
            call = None if self.call is None else compile_call(self.call)
            vars(self.module)["__builtins__"] = self.builtins
            with surroundings(self), self.hooked():
                self.execute(self.listing.code, call)
        except BaseException as error:
            self.error = error
        self.stream.flush()
        # The program's `__str__` can still run, but is no longer reported.
        self.stream.send = lambda _: None
        return self.outcome()

    def outcome(self) -> Outcome:
        if self.threads.needed:
            return our_limit("threads", line_of(self.threads.needed))
        if self.error is None:
            return FINISHED
        if is_too_narrow(self.error) and (line := line_of(self.error)):
            return our_limit(
                "narrow", line, expression=self.listing.source.split("\n")[line - 1].strip()
            )
        return failure(self.error)
