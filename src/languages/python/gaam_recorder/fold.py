"""Runs a stretch of a program with hooks that only count its steps."""

import sys
from collections.abc import Callable
from math import inf
from traceback import walk_tb
from types import CodeType, FrameType, SimpleNamespace
from typing import Any

from .frames import EVENTS, LINES, TOOL, Frames
from .quick import SPARE
from .revival import Call, Revival, Token
from .rewriting import Rewritten
from .stream import FOLD, GLOBALS, LEAVE, NONE, PASSES_PER_LOOK, RAISE, RAISED, RETURNED, UNFOLD
from .syntax import hidden

STEPS_PER_REPORT = 1 << 16


def same(value: Any) -> Any:
    return value


def nothing(*_: object) -> None:
    pass


def item(container: Any, key: Any) -> Any:
    return container[key]


def set_item(value: Any, container: Any, key: Any) -> None:
    container[key] = value


class Fold:
    def __init__(self, frames: Frames, listing: Rewritten) -> None:
        self.frames = frames
        self.stream = frames.stream
        self.stack: list[Any] = frames.stack
        self.hooks = frames.hooks
        self.listing = listing
        self.revival = Revival(frames, listing)
        self.is_open = False
        self.awaits_input = False
        self.until = inf
        self.most_steps_per_look = 4 * PASSES_PER_LOOK * len(listing.statements)
        # Lines since the last look, and the steps besides those.
        self.lines: list[int] = []
        self.counted = 0
        self.last_line = 0
        self.next_report = 0
        self.granted = 0
        # How many more steps the unfolded run has had than the trace.
        self.skipped = 0
        # Where the program's inline hooks write.
        self.scratch: list[object] = []
        self.attentive = SimpleNamespace(append=self.line)
        # The calls that have ended since the last line, innermost first, with how each did.
        self.left: list[tuple[Call, int, object]] = []
        self.steps_at_leave = -1
        # A return of None makes a step only if its line goes on to do something.
        self.is_return_pending = False
        self.script: FrameType | None = None
        self.recording_hooks: dict[str, object] = {}

    def steps(self) -> int:
        return self.counted + len(self.lines)

    def grant(self, steps: float) -> None:
        """Counts the steps that quick bodies have made, and lets them make this many more."""
        namespace: Any = self.frames.watch.namespace
        self.counted += self.granted - namespace[SPARE]
        self.granted = namespace[SPARE] = steps

    def open(self, steps: int, until: float) -> None:
        self.is_open, self.counted, self.until = True, steps + self.skipped, until
        self.stream.eager, self.stream.before_output = False, self.before_output
        hooks: dict[str, object] = {
            **dict.fromkeys(("callee", "items", "fields"), same),
            **dict.fromkeys(("recheck", "clear", "globals_changed"), nothing),
            **{f"enter_{n}": self.enter for n in self.frames.functions.values()},
            **dict.fromkeys(("set", "set_in_place"), self.set),
            "item": item,
            "set_item": set_item,
            "field": getattr,
            "ops": self.scratch,
            "look": self.look,
            "lines": self.attentive,
        }
        if self.listing.may_expose_globals:
            # It keeps our own variables out of `locals()`.
            del hooks["callee"]
        self.recording_hooks = {name: self.hooks[name] for name in map(hidden, hooks)}
        self.hooks |= {hidden(name): hook for name, hook in hooks.items()}
        # A hook of the recorder's may be halfway through, and must not change these.
        self.frames.hooks = {}
        callbacks: dict[int, Callable[..., Any] | None] = {
            EVENTS.PY_RETURN: self.on_return,
            EVENTS.PY_YIELD: self.on_yield,
            EVENTS.PY_RESUME: self.on_resume,
            EVENTS.PY_THROW: self.on_resume,
            EVENTS.PY_UNWIND: self.on_unwind,
            EVENTS.RAISE: None,
        }
        for event, callback in callbacks.items():
            sys.monitoring.register_callback(TOOL, event, callback)

    def close(self, starting: FrameType | None = None) -> None:
        """Goes on recording. `starting` is a call that has yet to be entered."""
        self.grant(0)
        self.skipped = self.steps() - 1
        self.stream.ops += (FOLD, self.steps())
        self.revival.revive(self.stop(starting))
        self.stream.ops.append(UNFOLD)

    def finish(self) -> None:
        """Shows the state in which the run's last line left it, with the calls that then ended."""
        ops, encode = self.stream.ops, self.frames.heap.encode
        self.grant(0)
        ops += (FOLD, self.steps())
        calls = [*self.stop(), *(call for call, *_ in reversed(self.left))]
        raised_at = dict(walk_tb(sys.exc_info()[2]))
        for at, call in enumerate(calls):
            if call.live in raised_at:
                calls[at] = call._replace(line=self.revival.statement_at(raised_at[call.live]))
        self.revival.revive(calls)
        for _, ending, value in self.left:
            code = NONE if value is None else encode(value)
            ops += (RAISE, code) if ending == RAISED else ()
            ops += (LEAVE, ending, code)
            self.stack.pop()

    def reached_input(self) -> None:
        """The line that reads is the first to be shown."""
        if self.is_open and self.awaits_input and self.stack:
            line = self.calls()[-1].line
            self.counted -= 1
            self.steps_at_leave -= 1
            self.close()
            self.stream.ops.append(line)

    def stop(self, starting: FrameType | None = None) -> list[Call]:
        self.is_open = self.awaits_input = False
        self.stream.before_output = None
        self.hooks |= self.recording_hooks
        self.frames.hooks = self.hooks
        self.frames.attend()
        self.frames.listen()
        return self.calls(starting)

    def calls(self, starting: FrameType | None = None) -> list[Call]:
        """Outermost first."""
        live = [frame for frame in self.revival.live_calls() if frame is not starting]
        if self.stack and self.stack[0] == GLOBALS and self.script:
            live.append(self.script)
        calls = [
            Call(token, frame, self.revival.statement_at(frame.f_lineno))
            for token, frame in zip(self.stack, reversed(live), strict=False)
        ]
        if calls and not self.left:
            calls[-1] = calls[-1]._replace(line=self.line_of_top(calls[-1].live.f_lineno))
        return calls

    def line_of_top(self, in_statement: int) -> int:
        if self.steps() == self.steps_at_leave or not (self.lines or self.last_line):
            return self.revival.statement_at(in_statement)
        return self.lines[-1] if self.lines else self.last_line

    def is_near_end(self) -> bool:
        return self.steps() + self.granted + self.most_steps_per_look >= self.until

    def acted(self) -> None:
        self.counted += self.is_return_pending
        self.steps_at_leave += self.is_return_pending
        self.is_return_pending = False

    def before_output(self) -> None:
        self.acted()
        self.grant(0)
        self.stream.ops += (FOLD, self.steps())

    def line(self, line: int) -> None:
        self.script = self.script or self.revival.live_script()
        if self.scratch:
            self.acted()
        self.is_return_pending = False
        self.left.clear()
        if self.steps() + 1 >= self.until:
            self.close()
            return self.frames.line(line)
        self.lines.append(line)
        if not self.is_near_end():
            self.hooks[LINES] = self.lines

    def look(self) -> None:
        if self.scratch:
            self.acted()
        self.last_line = self.lines[-1] if self.lines else self.last_line
        self.counted += len(self.lines)
        self.lines.clear()
        self.scratch.clear()
        self.grant(0)
        if self.is_near_end():
            self.hooks[LINES] = self.attentive
        else:
            self.grant(min(STEPS_PER_REPORT, self.until - self.counted - self.most_steps_per_look))
        if self.counted >= self.next_report:
            self.next_report = self.counted + STEPS_PER_REPORT
            self.stream.ops += (FOLD, self.counted)
            self.stream.flush(urgent=False)

    def set(self, _frame: object, _key: int, value: Any) -> Any:
        if self.is_return_pending:
            self.acted()
        return value

    def enter(self, type_id: int, line: int, enclosing: Any, arguments: tuple[object, ...]) -> Any:
        if self.left:
            self.acted()
            self.left.clear()
        if next(self.frames.due):
            self.look()
        if self.counted + len(self.lines) + 1 >= self.until:
            self.close(sys._getframe(1))
            return self.frames.enter(type_id, line, self.revival.frame_of(enclosing), arguments)
        self.counted += 1
        token: Token = [type_id, enclosing, None]
        self.stack.append(token)
        if len(self.stack) >= self.frames.recursion_limit:
            raise RecursionError("maximum recursion depth exceeded")
        return token

    def leave(self, live: FrameType, ending: int, value: object) -> None:
        """Keeps a call that may turn out to be where the run ended."""
        if self.scratch:
            self.acted()
            self.scratch.clear()
        self.left.append(
            (Call(self.stack.pop(), live, self.line_of_top(live.f_lineno)), ending, value)
        )
        self.is_return_pending = bool(self.stack)
        self.steps_at_leave = self.steps()
        if value is not None or (live.f_back and live.f_back.f_lineno in self.listing.storing):
            self.acted()
        self.hooks[LINES] = self.attentive

    def on_return(self, _code: CodeType, _offset: int, value: object) -> None:
        if value is None or len(self.stack) == 1:
            return self.leave(sys._getframe(1), RETURNED, value)
        if self.left:
            self.acted()
            self.left.clear()
        self.stack.pop()
        self.counted += 1
        self.steps_at_leave = self.counted + len(self.lines)

    def on_yield(self, _code: CodeType, _offset: int, value: object) -> None:
        self.left.clear()
        self.frames.suspended[id(sys._getframe(1))] = self.stack.pop()
        self.counted += value is not None
        self.steps_at_leave = self.steps()

    def on_resume(self, code: CodeType, _offset: int, _error: object = None) -> None:
        if id(code) in self.frames.functions:
            self.acted()
            self.left.clear()
            unstarted = [self.frames.functions[id(code)], GLOBALS, None]
            self.stack.append(self.frames.suspended.pop(id(sys._getframe(1)), unstarted))
            self.counted += 1
            self.steps_at_leave = self.steps()

    def on_unwind(self, code: CodeType, _offset: int, error: BaseException) -> None:
        if id(code) in self.frames.functions:
            ending = (RETURNED, None) if isinstance(error, GeneratorExit) else (RAISED, error)
            self.leave(sys._getframe(1), *ending)
