"""Reports the whole state at the end of a fold, from the interpreter's own frames."""

import gc
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import accumulate, starmap
from types import AsyncGeneratorType, CoroutineType, FrameType, FunctionType, GeneratorType
from typing import Any, NamedTuple

from .frames import Frames
from .heap import FILENAME
from .mirrors import RecordMirror
from .natives import Natives
from .rewriting import Rewritten
from .stream import ENCLOSING, ENTER, FORGET, GLOBALS, UNSET, UPDATE, WRITE
from .syntax import hidden

FRAME_NAME = re.compile(hidden(r"frame_(\d+)"))
LAZY = frozenset({map, filter, starmap, accumulate})
RESUMABLE = {GeneratorType: "gi_frame", CoroutineType: "cr_frame", AsyncGeneratorType: "ag_frame"}

# What a call that began in a fold has in place of an id: its type, the token of the call that
# defined its function, and the id once it has one.
type Token = int | list[Any]


class Call(NamedTuple):
    token: Token
    live: FrameType
    line: int


def live_frames() -> Iterator[FrameType]:
    """The program's, innermost first."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_code.co_filename == FILENAME:
            yield frame
        frame = frame.f_back


class Revival:
    def __init__(self, frames: Frames, listing: Rewritten) -> None:
        self.frames = frames
        self.stream = frames.stream
        self.heap = frames.heap
        self.listing = listing
        self.calls: list[Call] = []
        self.natives = Natives(frames.heap, frames.watch)
        self.watched: set[int] = set()
        # By a call's id: the type and the id of the call that defined its function.
        self.enclosing: dict[int, tuple[int, int]] = {}

    def statement_at(self, line: int) -> int:
        return self.listing.statements.get(line, line or 1)

    def live_calls(self) -> Iterator[FrameType]:
        return (frame for frame in live_frames() if id(frame.f_code) in self.frames.functions)

    def live_script(self) -> FrameType | None:
        return next((frame for frame in live_frames() if frame.f_code is self.listing.code), None)

    def frame_of(self, token: Token) -> int:
        if isinstance(token, int):
            return token
        if token[2] is None:
            token[2] = self.stream.new(token[0])
            if token[1] != GLOBALS:
                enclosing = self.frame_of(token[1])
                self.stream.ops += (WRITE, token[2], ENCLOSING, enclosing + 0.5)
                if isinstance(token[1], list):
                    self.enclosing[token[2]] = (token[1][0], enclosing)
        return token[2]

    def revive(self, calls: list[Call]) -> None:
        frames, ops = self.frames, self.stream.ops
        ops.append(FORGET)
        frames.stack[:] = [self.frame_of(call.token) for call in calls]
        for call, frame in zip(calls, frames.stack, strict=True):
            ops += (ENTER, frame, call.line, call.line)
            self.write_call(call, self.listing.involved.get(call.line, ()))
        self.write_closures()
        frames.suspended |= {at: self.frame_of(token) for at, token in frames.suspended.items()}
        self.write_heap()
        if self.listing.may_expose_globals:
            frames.watch.expose_globals()
        self.calls = calls
        frames.on_revived = self.resume
        self.resume()

    def resume(self) -> None:
        """A statement that began in the fold has its hooks, so is compared once it is over."""
        del self.calls[len(self.frames.stack) :]
        self.frames.revived = len(self.calls)
        if not self.calls or self.calls[-1].line not in self.listing.involved:
            return
        call, depth = self.calls[-1], len(self.calls)

        def check() -> bool:
            if len(self.frames.stack) > depth or next(live_frames(), call.live) is not call.live:
                return True
            self.write_call(call)
            self.write_closures()
            self.write_heap()
            return False

        self.frames.watch.add(check)

    def write_heap(self) -> None:
        for mirror in list(self.heap.mirrors.values()):
            mirror.sync()
        self.frames.watch.sync_globals()
        self.watch_holders()

    def watch_holders(self) -> None:
        """What can change a container unseen, as `Natives` and `Access` would have noticed."""
        heap, watch = self.heap, self.frames.watch
        for each in gc.get_objects():
            if type(each) not in LAZY or id(each) in self.watched:
                continue
            if not all(
                map(self.natives.is_safe_callback, filter(callable, gc.get_referents(each)))
            ):
                self.watched.add(id(each))
                watch.while_held(each, heap.reachable([each]))
        for mirror in list(heap.mirrors.values()):
            if type(mirror) is RecordMirror and type(mirror.live).__dictoffset__:
                fields = object.__getattribute__(mirror.live, "__dict__")
                if id(fields) in heap.mirrors and id(fields) not in self.watched:
                    self.watched.add(id(fields))
                    watch.while_held(fields, [mirror], other_holders=1)

    def write_call(self, call: Call, borrowed: tuple[str, ...] = ()) -> None:
        """`borrowed` are the variables of a comprehension, which hide the call's own."""
        if call.token == GLOBALS:
            return
        variables = call.live.f_locals
        type_id, frame = self.frames.functions[id(call.live.f_code)], self.frame_of(call.token)
        for name, key in self.stream.fields[type_id].items():
            is_set = name in variables and name not in borrowed
            code = self.heap.encode(variables[name]) if is_set else UNSET
            self.stream.ops += (UPDATE, frame, key, code)

    def write_closures(self) -> None:
        """Gives ids to the calls that functions and generators still refer to."""
        live = [*live_frames()]
        for each in gc.get_objects():
            if type(each) is FunctionType and each.__code__.co_filename == FILENAME:
                self.write_cells(each)
            elif type(each) in RESUMABLE and (frame := getattr(each, RESUMABLE[type(each)])):
                live += [frame] if frame.f_code.co_filename == FILENAME else []
        for frame in live:
            if frame.f_code is not self.listing.code:
                frame.f_locals.update(self.write_enclosing(frame.f_locals, frame))

    def write_cells(self, function: FunctionType) -> None:
        cells = dict(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
        variables: dict[str, object] = {}
        for name, cell in cells.items():
            with suppress(ValueError):
                variables[name] = cell.cell_contents
        for name, frame in self.write_enclosing(variables, None).items():
            cells[name].cell_contents = frame

    def write_enclosing(
        self, variables: Mapping[str, Any], live: FrameType | None
    ) -> dict[str, int]:
        """Writes each variable to the call that owns it. Returns ids for the names of those."""
        owners: dict[int, int] = {}
        ids: dict[str, int] = {}
        for name in variables:
            if found := FRAME_NAME.fullmatch(name):
                ids[name] = owners[int(found[1])] = self.frame_of(variables[name])
        for frame in ids.values():
            while frame in self.enclosing:
                type_id, frame = self.enclosing[frame]
                owners.setdefault(type_id, frame)
        line = self.statement_at(live.f_lineno) if live else 0
        pending = {name for name in variables if name not in self.listing.involved.get(line, ())}
        own = self.frames.functions.get(id(live.f_code)) if live else None
        if live and own not in owners:
            pending &= {*live.f_code.co_freevars}
        # An inner function's type comes after those around it.
        for type_id in sorted(owners, reverse=True):
            for name, key in self.stream.fields[type_id].items():
                if name in pending:
                    pending.remove(name)
                    code = self.heap.encode(variables[name])
                    self.stream.ops += (UPDATE, owners[type_id], key, code)
        return ids
