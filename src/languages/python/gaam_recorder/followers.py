"""Library calls whose effect on a container is known, and so is cheap to follow.

Each takes the container's mirror, the function and its arguments, and makes the call itself.
"""

import heapq
from collections import deque
from collections.abc import Callable
from queue import LifoQueue, PriorityQueue, Queue
from typing import Any

from .mirrors import KeyedMirror, SequenceMirror
from .stream import LEAST, SMALL, WRITE

type Function = Callable[..., Any]


def append(mirror: SequenceMirror, function: Function, *arguments: Any) -> None:
    function(*arguments)
    live, shadow = mirror.live, mirror.shadow
    if type(live) is list and len(live) == len(shadow) + 1:
        mirror.appended()
    else:
        mirror.sync_in_place()


def extend(mirror: SequenceMirror, function: Function, *arguments: Any) -> None:
    try:
        function(*arguments)
    finally:
        mirror.sync_in_place()


def pop(mirror: SequenceMirror, function: Function, *arguments: Any) -> Any:
    item = function(*arguments)
    index = arguments[0] if arguments else -1
    mirror.item_read(index)
    mirror.item_removed(index)
    return item


def pop_left(mirror: SequenceMirror, function: Function, *arguments: Any) -> Any:
    item = function(*arguments)
    mirror.item_read(0)
    mirror.item_removed(0)
    return item


def append_left(mirror: SequenceMirror, function: Function, *arguments: Any) -> None:
    function(*arguments)
    mirror.prepended()


def insert_key(mirror: KeyedMirror, function: Function, *arguments: Any) -> Any:
    result = function(*arguments)
    if len(mirror.live) != mirror.size():
        mirror.item_written(arguments[0])
    return result


def set_default(mirror: KeyedMirror, function: Function, *arguments: Any) -> Any:
    result = insert_key(mirror, function, *arguments)
    mirror.item_read(arguments[0])
    return result


def remove_key(mirror: KeyedMirror, function: Function, *arguments: Any) -> Any:
    result = function(*arguments)
    if len(mirror.live) != mirror.size():
        mirror.item_removed(arguments[0] if arguments else result)
    return result


def get(mirror: KeyedMirror, function: Function, *arguments: Any) -> Any:
    result = function(*arguments)
    mirror.item_read(arguments[0])
    return result


def heap_push(mirror: SequenceMirror, function: Function, *arguments: Any) -> None:
    try:
        function(*arguments)
    finally:
        mirror.sync_in_place()
        live, old = mirror.live, mirror.shadow
        index = len(live) - 1
        while index > 0:
            index = (index - 1) >> 1
            if live[index] is not old[index]:
                old[index] = live[index]
                mirror.write(mirror.offset + index, live[index])


def heap_pop(mirror: SequenceMirror, function: Function, *arguments: Any) -> Any:
    try:
        item = function(*arguments)
    except BaseException:
        mirror.sync()
        raise
    live, old, ops = mirror.live, mirror.shadow, mirror.heap.ops
    mirror.item_read(0)
    # Items moved up one path. Where both children are the same object, heapq takes the right one.
    index, size = 0, len(live)
    while index < size:
        here, right = live[index], 2 * index + 2
        if here is not old[index]:
            old[index] = here
            is_small = type(here) is int and LEAST < here < SMALL
            ops += (
                WRITE,
                mirror.id,
                mirror.offset + index,
                here if is_small else mirror.heap.encode(here),
            )
        if right < size and old[right] is here:
            index = right
        else:
            index = right - 1 if right <= size and old[right - 1] is here else size
    mirror.sync_in_place()
    return item


METHODS: dict[tuple[type, str], Function] = {
    **{(kind, "append"): append for kind in (list, deque)},
    **{(kind, "extend"): extend for kind in (list, deque)},
    **{(kind, "pop"): pop for kind in (list, deque)},
    (deque, "popleft"): pop_left,
    (deque, "appendleft"): append_left,
    **{(kind, "put"): append for kind in (Queue, LifoQueue)},
    (Queue, "get"): pop_left,
    (LifoQueue, "get"): pop,
    (PriorityQueue, "put"): heap_push,
    (PriorityQueue, "get"): heap_pop,
    (set, "add"): insert_key,
    **{(set, name): remove_key for name in ("remove", "discard", "pop")},
    (dict, "setdefault"): set_default,
    (dict, "pop"): remove_key,
    (dict, "get"): get,
}

# These take the container as their first argument.
FUNCTIONS: dict[object, Function] = {heapq.heappush: heap_push, heapq.heappop: heap_pop}
