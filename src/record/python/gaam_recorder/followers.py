"""Library calls whose effect on a container is known, and so is cheap to follow.

Each takes the container's mirror, the function and its arguments, and makes the call itself.
"""

import heapq
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from .mirrors import KeyedMirror, SequenceMirror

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


def remove_key(mirror: KeyedMirror, function: Function, *arguments: Any) -> Any:
    result = function(*arguments)
    if len(mirror.live) != mirror.size():
        mirror.item_removed(arguments[0] if arguments else result)
    return result


def get(mirror: KeyedMirror, function: Function, *arguments: Any) -> Any:
    result = function(*arguments)
    mirror.item_read(arguments[0])
    return result


def ancestors(index: int) -> Iterator[int]:
    while index > 0:
        index = (index - 1) >> 1
        yield index


def heap_push(mirror: SequenceMirror, function: Function, *arguments: Any) -> None:
    try:
        function(*arguments)
    finally:
        mirror.sync_in_place()
        mirror.sync_at(ancestors(len(mirror.live) - 1))


def heap_pop(mirror: SequenceMirror, function: Function, *arguments: Any) -> Any:
    try:
        item = function(*arguments)
    except BaseException:
        mirror.sync()
        raise
    live, old = mirror.live, mirror.shadow
    mirror.item_read(0)
    # Items moved up one path. Where both children are the same object, heapq takes the right one.
    path: list[int] = []
    index: int | None = 0 if live else None
    while index is not None:
        path.append(index)
        here, left = live[index], 2 * index + 1
        index = next((at for at in (left + 1, left) if at < len(live) and old[at] is here), None)
    mirror.sync_at(path)
    mirror.sync_in_place()
    return item


METHODS: dict[tuple[type, str], Function] = {
    **{(kind, "append"): append for kind in (list, deque)},
    **{(kind, "extend"): extend for kind in (list, deque)},
    **{(kind, "pop"): pop for kind in (list, deque)},
    (deque, "popleft"): pop_left,
    (deque, "appendleft"): append_left,
    (set, "add"): insert_key,
    **{(set, name): remove_key for name in ("remove", "discard", "pop")},
    (dict, "setdefault"): insert_key,
    (dict, "pop"): remove_key,
    (dict, "get"): get,
}

# These take the container as their first argument.
FUNCTIONS: dict[object, Function] = {heapq.heappush: heap_push, heapq.heappop: heap_pop}
