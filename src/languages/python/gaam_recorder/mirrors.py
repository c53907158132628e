"""A mirror holds a container as the trace last saw it, and writes down how it has changed.

`sync` compares everything. The other methods are told what happened, and cost only that much.
`mirrors.ts` makes the mirrors of short lists and tuples too, slot by slot.
"""

from array import array
from collections import OrderedDict, deque
from contextlib import suppress
from itertools import compress, count, islice, repeat
from operator import is_, is_not, ne
from types import MemberDescriptorType
from typing import TYPE_CHECKING, Any

from .describe import class_attributes
from .stream import FILL, LEAST, LENGTH, READ, SMALL, START, UNSET, WRITE

if TYPE_CHECKING:
    from .heap import Heap

MISSING: Any = object()
SHORTEST_FILL = 8
# A set's order shifts as it grows, so following it costs a comparison of the whole set.
LARGEST_ORDERED_SET = 64
# An index may be of the program's own class, whose operators must not run, nor give us its objects.
plain_int = int.__index__


class Mirror:
    __slots__ = ("code", "heap", "id", "live")

    def __init__(self, heap: Heap, object_id: int, live: Any) -> None:
        self.heap = heap
        self.id = object_id
        self.code = object_id + 0.5
        self.live = live

    def write(self, key: int, value: object) -> None:
        heap = self.heap
        code = value if type(value) is int and LEAST < value < SMALL else heap.encode(value)
        heap.ops += (WRITE, self.id, key, code)

    def clear(self, key: int) -> None:
        self.heap.ops += (WRITE, self.id, key, UNSET)

    def start(self) -> None:
        """Writes the contents. Separate from `__init__`, since they may refer to the container."""
        self.sync()

    def size(self) -> int:
        raise NotImplementedError

    def sync(self) -> None:
        raise NotImplementedError

    def sync_in_place(self) -> None:
        """After an operator such as `+=`."""
        self.sync()

    def item_read(self, key: Any) -> None:
        """`live[key]` has been read."""

    def item_written(self, key: Any) -> None:
        """`live[key]` has been assigned."""
        self.sync()

    def item_removed(self, key: Any) -> None:
        self.sync()


def write_sequence(mirror: Mirror, items: Any) -> None:
    mirror.write(LENGTH, len(items))
    if len(items) >= SHORTEST_FILL and all(map(is_, items, repeat(items[0]))):
        mirror.write(FILL, items[0])
    else:
        mirror.heap.write_all(mirror.id, items)


class TupleMirror(Mirror):
    """It never changes, so it needs no copy."""

    __slots__ = ()

    def start(self) -> None:
        write_sequence(self, [*tuple.__iter__(self.live)])

    def size(self) -> int:
        return tuple.__len__(self.live)

    def sync(self) -> None:
        pass

    def item_read(self, key: Any) -> None:
        if isinstance(key, int):
            key = plain_int(key)
            self.heap.ops += (READ, self.id, key + (self.size() if key < 0 else 0))


class SequenceMirror(Mirror):
    __slots__ = ("base", "offset", "shadow")

    def __init__(self, heap: Heap, object_id: int, live: Any) -> None:
        super().__init__(heap, object_id, live)
        self.offset = 0
        self.base: Any = list if type(live) is list else base_of(live)
        items = live[:] if type(live) is list else self.items()
        self.shadow: Any = deque(items) if self.base is deque else items

    def start(self) -> None:
        write_sequence(self, self.shadow)

    def items(self) -> list[Any]:
        # Through the base class, so that a subclass's methods make no steps.
        return self.live[:] if type(self.live) is list else list(self.base.__iter__(self.live))

    def size(self) -> int:
        return len(self.shadow)

    def is_plain(self) -> bool:
        return type(self.live) is self.base and getattr(self.live, "maxlen", None) is None

    def sync(self) -> None:
        items, old = self.items(), self.shadow
        self.shadow = deque(items) if self.base is deque else items
        # An array makes a new number each time that it is read.
        differs = ne if self.base is array else is_not
        changed = compress(count(), map(differs, items, old, strict=False))
        for index in [*changed, *range(len(old), len(items))]:
            self.write(self.offset + index, items[index])
        if len(items) != len(old):
            self.write(LENGTH, len(items))

    def sync_in_place(self) -> None:
        """After a change that only added items at the end, or took them from it."""
        if not self.is_plain():
            return self.sync()
        live, shadow = self.live, self.shadow
        known, size = len(shadow), len(live)
        if known == size:
            return
        for _ in range(size, known):
            shadow.pop()
        added = islice(reversed(live), size - known) if size > known else ()
        for index, item in enumerate(reversed([*added]), self.offset + known):
            shadow.append(item)
            self.write(index, item)
        self.write(LENGTH, size)

    def item_read(self, key: Any) -> None:
        if isinstance(key, int):
            key = plain_int(key)
            self.heap.ops += (
                READ,
                self.id,
                self.offset + (key + len(self.shadow) if key < 0 else key),
            )

    def item_written(self, key: Any) -> None:
        live, shadow = self.live, self.shadow
        if not isinstance(key, int) or type(live) is not self.base or len(live) != len(shadow):
            return self.sync()
        key = plain_int(key)
        shadow[key] = item = live[key]
        self.write(self.offset + (key + len(shadow) if key < 0 else key), item)

    def item_removed(self, key: Any) -> None:
        shadow = self.shadow
        if type(key) is not int or not self.is_plain() or len(self.live) != len(shadow) - 1:
            self.sync()
        elif key in (-1, len(shadow) - 1):
            shadow.pop()
            self.write(LENGTH, len(shadow))
        elif key == 0:
            del shadow[0]
            self.move_front(1)
        else:
            self.sync()

    def appended(self) -> None:
        item, shadow = self.live[-1], self.shadow
        self.write(self.offset + len(shadow), item)
        shadow.append(item)
        self.heap.ops += (WRITE, self.id, LENGTH, len(shadow))

    def prepended(self) -> None:
        if not self.is_plain() or len(self.live) != len(self.shadow) + 1:
            return self.sync()
        self.shadow.appendleft(self.live[0])
        self.move_front(-1)
        self.write(self.offset, self.live[0])

    def move_front(self, by: int) -> None:
        self.offset += by
        self.write(START, self.offset)
        self.write(LENGTH, len(self.shadow))


def base_of(live: object) -> type:
    return next(base for base in (list, deque, bytearray, array) if isinstance(live, base))


class KeyedMirror(Mirror):
    """A map or a set. `shadow` holds each key and value by its token, in the trace's order."""

    __slots__ = ("base", "entries", "shadow")

    def start(self) -> None:
        bases = (OrderedDict, dict, set, frozenset)
        self.base: Any = next(base for base in bases if isinstance(self.live, base))
        self.entries: dict[object, int] = {}
        self.shadow: dict[object, tuple[object, object]] = {}
        self.write(LENGTH, 0)
        self.sync()

    def size(self) -> int:
        return len(self.shadow)

    def is_set(self) -> bool:
        return self.base is set or self.base is frozenset

    def sync(self) -> None:
        token, shadow, live = self.heap.token, self.shadow, self.live
        if self.is_set():
            pairs = {token(key): (key, key) for key in self.base.__iter__(live)}
        else:
            pairs = {token(pair[0]): pair for pair in self.base.items(live)}
        known = len(shadow)
        for name in [name for name in shadow if name not in pairs]:
            self.remove(name)
        follow_order = not self.is_set() or len(pairs) <= LARGEST_ORDERED_SET
        old_order, in_order = iter(list(shadow)), True
        for name, (key, value) in pairs.items():
            old_key, old_value = shadow.get(name, (MISSING, MISSING))
            # Keys keep their place while they come in their old order; the rest are written again.
            in_order = in_order and (not follow_order or name in old_order)
            if old_key is not key or not in_order:
                in_order = in_order and not follow_order
                self.put_last(name, key, old_value)
            if old_value is not value:
                self.assign(name, value)
        if len(shadow) != known:
            self.write(LENGTH, len(shadow))

    def put_last(self, name: object, key: object, value: object) -> None:
        self.shadow.pop(name, None)
        self.shadow[name] = (key, value)
        self.write(self.entries.setdefault(name, 2 * len(self.entries)), key)

    def assign(self, name: object, value: object) -> None:
        self.shadow[name] = (self.shadow[name][0], value)
        self.write(self.entries[name] + 1, value)

    def remove(self, name: object) -> None:
        del self.shadow[name]
        self.clear(self.entries[name])
        self.clear(self.entries[name] + 1)

    def can_follow(self, key: object, growth: int) -> bool:
        """Whether the container changed size as expected, and `key` can be looked up unnoticed."""
        size = self.base.__len__(self.live)
        return (
            size == len(self.shadow) + growth
            and self.heap.is_plain_key(self.live, key)
            and not (self.is_set() and size <= LARGEST_ORDERED_SET)
        )

    def item_read(self, key: Any) -> None:
        name = self.heap.token(key)
        if self.base.__len__(self.live) != len(self.shadow):
            self.item_written(key)  # A default was filled in.
        if name in self.shadow:
            self.heap.ops += (READ, self.id, self.entries[name] + 1)

    def item_written(self, key: Any) -> None:
        is_new = self.heap.token(key) not in self.shadow
        if not self.can_follow(key, is_new):
            return self.sync()
        if is_new:
            self.put_last(key, key, MISSING)
            self.write(LENGTH, len(self.shadow))
        self.assign(key, key if self.is_set() else dict.__getitem__(self.live, key))

    def item_removed(self, key: Any) -> None:
        if not self.can_follow(key, -1) or key not in self.shadow:
            return self.sync()
        self.remove(key)
        self.write(LENGTH, len(self.shadow))


class RecordMirror(Mirror):
    __slots__ = ("shadow", "slots", "type_id")

    def __init__(self, heap: Heap, object_id: int, live: Any, type_id: int) -> None:
        super().__init__(heap, object_id, live)
        self.type_id = type_id
        self.shadow: dict[str, object] = {}
        self.slots = heap.slots_of(type(live))

    def size(self) -> int:
        return len(self.shadow)

    def key(self, name: str) -> int:
        return self.heap.stream.field(self.type_id, name)

    def fields(self) -> dict[str, object]:
        fields: dict[str, object] = {}
        for slot in self.slots:
            with suppress(AttributeError):
                fields[slot.__name__] = slot.__get__(self.live)
        if type(self.live).__dictoffset__:
            fields |= object.__getattribute__(self.live, "__dict__")
        return fields

    def sync(self, assigned: str = "") -> None:
        """An `assigned` field counts as written even if its value is the same."""
        old, self.shadow = self.shadow, self.fields()
        for name, value in self.shadow.items():
            if old.pop(name, MISSING) is not value or name == assigned:
                self.write(self.key(name), value)
        for name in old:
            self.clear(self.key(name))

    def field_read(self, name: str) -> None:
        if name not in self.shadow:
            self.sync()  # A cached property stores itself when it is read.
        if name in self.shadow:
            self.heap.ops += (READ, self.id, self.key(name))


class ClassMirror(RecordMirror):
    __slots__ = ()

    def fields(self) -> dict[str, object]:
        return class_attributes(self.live)


def declared_slots(kind: type) -> list[MemberDescriptorType]:
    members = [member for base in reversed(kind.__mro__) for member in vars(base).values()]
    slots = [member for member in members if isinstance(member, MemberDescriptorType)]
    return [slot for slot in slots if slot.__name__ != "__dict__"]
