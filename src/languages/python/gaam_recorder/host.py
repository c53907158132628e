"""What `interpreter.ts` calls. Each function takes bytes and returns bytes."""

import gc
import json
import marshal
import os
import random
import sys
from functools import partial
from importlib import import_module
from json import dumps
from math import inf
from typing import cast

from .recorded import RecordedSession
from .rewriting import Rewritten, as_written, rewrite
from .session import Outcome, Session, failure
from .stream import Stream
from .streams import Sink

# `Descriptor.Recorder` in `files.ts`.
RECORDER = 1000
# Python's own frames live on the heap, so only the program's limit, kept by `Frames`, should apply.
NO_RECURSION_LIMIT = 1 << 30
# No import outlasts its run, and the library comes uncompiled, so these are in the snapshot.
COMMON_MODULES = """array atexit bisect cmath collections copy dataclasses datetime decimal enum
    fractions heapq itertools math numbers operator pprint queue random re statistics string struct
    threading time typing"""
# They come with the library, and could only fail, since the interpreter has no tie to JavaScript.
PYODIDE_MODULES = ("pyodide", "_pyodide", "_pyodide_core")

# A source that does not compile is prepared as its outcome.
prepared: Rewritten | Outcome
session: Session
sinks: dict[int, Sink] = {}


class WithoutPyodide:
    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        if name in PYODIDE_MODULES:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def install(_: bytes) -> bytes:
    for name in COMMON_MODULES.split():
        import_module(name)
    sys.meta_path.insert(0, WithoutPyodide)  # pyright: ignore[reportArgumentType]
    sys.path.insert(0, "")
    sys.setrecursionlimit(NO_RECURSION_LIMIT)
    # No run's collection then has these objects to go through.
    gc.collect()
    gc.freeze()
    return b""


def prepare(request: bytes) -> bytes:
    source, is_unrecorded = json.loads(request)
    try:
        return marshal.dumps(tuple(as_written(source) if is_unrecorded else rewrite(source)))
    except Exception as error:
        return marshal.dumps(failure(error))


def load(marshalled: bytes) -> bytes:
    global prepared
    loaded = marshal.loads(marshalled)
    prepared = Rewritten(*loaded) if isinstance(loaded, tuple) else loaded
    return b""


def run(request: bytes) -> bytes:
    """Returns the outcome, as JSON."""
    global session
    if not isinstance(prepared, Rewritten):
        return dumps(prepared).encode()
    asked = json.loads(request)
    eager_from = inf if asked["eagerFrom"] is None else asked["eagerFrom"]
    stream = Stream(partial(os.write, RECORDER), eager_from)
    sinks.update({1: Sink(stream.print, 1), 2: Sink(stream.print_error, 2)})
    sys.argv = ["program.py", *asked["arguments"]]
    random.seed(asked["seed"])
    if asked["isUnrecorded"]:
        session = Session(prepared, asked["call"], stream)
    else:
        session = RecordedSession(prepared, asked["call"], stream, asked["from"])
    return dumps(session.run()).encode()


def reach_input(_: bytes) -> bytes:
    cast(RecordedSession, session).fold.reached_input()
    return b""


def fold_rest(steps: bytes) -> bytes:
    cast(RecordedSession, session).fold.open(int(steps), inf)
    return b""


def write_stdout(data: bytes) -> bytes:
    sinks[1].write(data)
    return b""


def write_stderr(data: bytes) -> bytes:
    sinks[2].write(data)
    return b""
