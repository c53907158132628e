"""What a program finds around it: its module, its streams, a fixed seed and a recursion limit."""

import codecs
import functools
import io
import random
import sys
from collections.abc import Buffer, Callable, Iterator
from contextlib import contextmanager
from inspect import signature
from types import ModuleType
from typing import Any

from .caching import lru_cache_with
from .frames import Frames

# Python's own frames live on the heap, so only the program's limit, kept by `Frames`, should apply.
NO_RECURSION_LIMIT = 1 << 30


class Sink(io.RawIOBase):
    def __init__(self, receive: Callable[[str], None], descriptor: int) -> None:
        self.receive = receive
        self.descriptor = descriptor
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.descriptor

    def write(self, data: Buffer, /) -> int:
        data = bytes(data)
        if text := self.decoder.decode(data):
            self.receive(text)
        return len(data)


def text_stream(receive: Callable[[str], None], descriptor: int) -> io.TextIOWrapper:
    sink: Any = Sink(receive, descriptor)
    return io.TextIOWrapper(sink, encoding="utf-8", newline="\n", write_through=True)


@contextmanager
def surroundings(module: ModuleType, frames: Frames) -> Iterator[None]:
    def set_limit(limit: int) -> None:
        frames.recursion_limit = limit

    def on_hit(function: Any, given: tuple[Any, ...], keywords: dict[str, Any], value: Any) -> None:
        code = getattr(function, "__code__", None)
        if code and id(code) in frames.functions:
            if keywords or len(given) != code.co_argcount or code.co_kwonlyargcount:
                bound = signature(function).bind(*given, **keywords)
                bound.apply_defaults()
                given = tuple(bound.arguments.values())
            frames.hit(frames.functions[id(code)], given, value)

    replacements: list[tuple[Any, str, object]] = [
        (sys.modules, module.__name__, module),
        (vars(sys), "stdin", open(0, encoding="utf-8", closefd=False)),  # noqa: SIM115
        (vars(sys), "stdout", text_stream(frames.stream.print, 1)),
        (vars(sys), "stderr", text_stream(frames.stream.print_error, 2)),
        (vars(sys), "setrecursionlimit", set_limit),
        (vars(sys), "getrecursionlimit", lambda: frames.recursion_limit),
        (vars(functools), "lru_cache", lru_cache_with(on_hit)),
    ]
    originals = [(space, name, space.get(name)) for space, name, _ in replacements]
    sys.setrecursionlimit(NO_RECURSION_LIMIT)
    random.seed(0)
    for space, name, value in replacements:
        space[name] = value
    try:
        yield
    finally:
        for space, name, value in originals:
            space[name] = value
