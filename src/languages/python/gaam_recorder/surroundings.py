"""What a program finds around it: its module, its streams, a fixed seed and a recursion limit."""

import codecs
import functools
import io
import random
import sys
import threading
from collections.abc import Buffer, Callable, Iterator
from contextlib import contextmanager, suppress
from inspect import signature
from types import ModuleType
from typing import Any

from .caching import lru_cache_with
from .frames import Frames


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


def replace(module: ModuleType, **members: object) -> None:
    for name, value in members.items():
        setattr(module, name, value)


def stack_size(size: int = 0) -> int:
    """There are no threads, but one that is made for its large stack can be a plain call."""

    def start(thread: threading.Thread) -> None:
        thread.run()

    def join(thread: threading.Thread, timeout: float | None = None) -> None:
        """It ended within `start`."""

    if size:
        for method in (start, join):
            setattr(threading.Thread, method.__name__, method)
    return 0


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

    sys.modules[module.__name__] = module
    replace(
        sys,
        stdin=open(0, encoding="utf-8", closefd=False),  # noqa: SIM115
        stdout=text_stream(frames.stream.print, 1),
        stderr=text_stream(frames.stream.print_error, 2),
        setrecursionlimit=set_limit,
        getrecursionlimit=lambda: frames.recursion_limit,
    )
    replace(functools, lru_cache=lru_cache_with(on_hit))
    replace(threading, stack_size=stack_size)
    random.seed(0)
    try:
        yield
    finally:
        # As Python does when it exits, for a program that has put buffered streams in their place.
        for name in ("stdout", "stderr", "__stdout__", "__stderr__"):
            with suppress(Exception):
                getattr(sys, name).flush()
