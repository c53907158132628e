"""What a program finds around it: its module, its streams, its numbers and a recursion limit."""

import functools
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING

from .caching import lru_cache_with
from .streams import Sink, opener, text_stream
from .widths import widen

if TYPE_CHECKING:
    from .session import Session

RESOURCES = "CPU FSIZE DATA STACK CORE RSS NPROC NOFILE MEMLOCK AS"


def resource_module() -> ModuleType:
    """Programs use it to ask for a deep stack, which they have already."""
    module = ModuleType("resource")
    vars(module).update(
        {f"RLIMIT_{name}": number for number, name in enumerate(RESOURCES.split())},
        RLIM_INFINITY=-1,
        RUSAGE_SELF=0,
        error=OSError,
        getrlimit=lambda _resource: (-1, -1),
        setrlimit=lambda _resource, _limits: None,
        getrusage=lambda _who: SimpleNamespace(ru_maxrss=0, ru_utime=0.0, ru_stime=0.0),
    )
    return module


@contextmanager
def surroundings(session: Session) -> Iterator[None]:
    stream = session.stream
    sys.modules |= {session.module.__name__: session.module, "resource": resource_module()}
    sys.modules["builtins"] = session.builtins_module
    streams = {
        "stdin": open(0, encoding="utf-8", closefd=False),  # noqa: SIM115
        "stdout": text_stream(Sink(stream.print, 1), is_buffered=session.is_buffered),
        "stderr": text_stream(Sink(stream.print_error, 2)),
    }
    sys.__dict__.update(
        streams | {f"__{name}__": each for name, each in streams.items()},
        setrecursionlimit=session.set_recursion_limit,
        getrecursionlimit=lambda: session.recursion_limit,
    )
    session.builtins["open"] = io.__dict__["open"] = opener(stream.print)
    functools.__dict__["lru_cache"] = lru_cache_with(session.on_cache, session.on_hit)
    session.threads.install()
    widen(session.builtins, session.listing.source)
    try:
        yield
    finally:
        # As Python does when it exits, for a program that has put buffered streams in their place.
        for name in ("stdout", "stderr", "__stdout__", "__stderr__"):
            with suppress(Exception):
                getattr(sys, name).flush()
