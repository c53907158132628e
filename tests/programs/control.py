"""Every kind of statement."""

from __future__ import annotations

import contextlib
import os.path
from math import *


@contextlib.contextmanager
def noting(log):
    log.append("in")
    try:
        yield len(log)
    finally:
        log.append("out")


def classify(value):
    """A docstring stays one."""
    match value:
        case [first, *rest] if first > 0:
            return rest
        case {"k": found, **others}:
            return found, others
        case str() as text:
            return text
        case _:
            return None


def echo():
    try:
        while True:
            received = yield
            print(received)
    finally:
        print("closed")


def chain():
    total = yield from iter_twice()
    yield total


def iter_twice():
    yield 1
    yield 2
    return 3


def bump(*extra, by=1, **named):
    global counter
    counter += by + len(extra) + len(named)
    return sorted(locals())


log: list[str] = []
counter = 0
for i in range(4):
    try:
        if i == 1:
            continue
        elif i == 3:
            break
    finally:
        log.append(i)
else:
    log.append("never")
while (counter := counter + 1) < 3: pass
else: a = 1; b = 2
with noting(log) as depth, contextlib.suppress(KeyError):
    {}["missing"]
try:
    raise ValueError("no")
except KeyError:
    pass
except ValueError as error:
    print(error)
del a
first, *middle, (x, y) = 1, 2, 3, (4, 5)
adders = [lambda n, k=k: (lambda: n + k + counter)() for k in range(2)]
print([classify(v) for v in ([1, 2], {"k": 1, "z": 2}, "s", 5)], classify.__doc__, __doc__)
print(adders[1](2), list(chain()), bump(1, by=2, z=3), floor(pi), os.path.basename("a/b"))
listener = echo()
next(listener)
listener.send(5)
listener.close()
unstarted = echo()
with contextlib.suppress(OSError):
    unstarted.throw(OSError())
print(sum(last := n * n for n in range(3)), last, f"{counter=}")
exec("made = [counter]; log.append(0)")
globals()["late"] = 1
print(made, late, log)
