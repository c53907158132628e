"""Turns values into codes, and keeps a mirror of each container that the trace has seen."""

import gc
from array import array
from collections import deque
from collections.abc import Iterable
from enum import Enum
from queue import LifoQueue, PriorityQueue, Queue
from sys import getrefcount
from types import (
    CodeType,
    FrameType,
    FunctionType,
    GeneratorType,
    MemberDescriptorType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any

from . import shortcuts
from .describe import class_attributes, container_type, opaque, variant
from .mirrors import (
    ClassMirror,
    KeyedMirror,
    Mirror,
    RecordMirror,
    SequenceMirror,
    TupleMirror,
    declared_slots,
)
from .stream import FALSE, NONE, TRUE, WRITE, Stream
from .syntax import hidden

FILENAME = "<listing>"
LARGEST_INLINE = 1 << 48
# Sweeping early keeps short-lived containers in the processor's cache.
FIRST_SWEEP = 1 << 9
QUEUES = (Queue, LifoQueue, PriorityQueue)
KINDS = (
    ((list, tuple, deque, bytearray, array), "sequence"),
    (dict, "map"),
    ((set, frozenset), "set"),
)


class Heap:
    def __init__(self, stream: Stream, module_name: str, *, has_own_keys: bool) -> None:
        self.stream = stream
        self.ops = stream.ops
        self.module_name = module_name
        # Whether the program defines `__hash__` or `__eq__`, which a look-up of ours would run.
        self.has_own_keys = has_own_keys
        self.mirrors: dict[int, Mirror] = {}
        self.kinds: dict[type, str | None] = {}
        self.type_ids: dict[object, int] = {}
        self.slots: dict[type, list[MemberDescriptorType]] = {}
        self.next_sweep = FIRST_SWEEP

    def lend(self, hooks: dict[str, object]) -> None:
        """Starts the shortcuts, which leave to `hooks` all that they cannot do."""
        own = {name: getattr(self, name) for name in ("mirrors", "encode", "stream", "ops")}
        types = {
            f"{kind.__name__}_type": self.type_of(kind(), "sequence") for kind in (tuple, list)
        }
        shortcuts.lent |= {"heap": self, **own, **types, **hooks}
        shortcuts.start(shortcuts.lent)

    def encode(self, value: Any) -> float:
        kind = type(value)
        if (kind is tuple or kind is list) and (code := shortcuts.encode(value)):
            return code
        if kind is int:
            if -LARGEST_INLINE < value < LARGEST_INLINE:
                return value
            return self.stream.constant("integer", hex(value))
        if value is None:
            return NONE
        if kind is bool:
            return TRUE if value else FALSE
        if kind is str:
            return self.stream.constant("text", value)
        if kind is float:
            return self.stream.constant("float", repr(value))
        if mirror := self.mirrors.get(id(value)):
            return mirror.code
        container = self.kinds[kind] if kind in self.kinds else self.classify(kind)
        if container is None or (container == "class" and not self.has_attributes(value)):
            return self.stream.constant(*opaque(value))
        if container == "queue":
            known = self.mirrors.get(id(value.queue))
            return (known or self.track(value.queue, "sequence", value)).code
        return self.track(value, container).code

    def write_all(self, owner: int, values: Iterable[Any]) -> None:
        """Writes the keys from 0 on."""
        if not shortcuts.write_all(owner, values):
            for key, code in enumerate([self.encode(value) for value in values]):
                self.ops += (WRITE, owner, key, code)

    def is_own(self, kind: type) -> bool:
        """Whether the program defined this class."""
        return kind.__module__ == self.module_name

    def classify(self, kind: type) -> str | None:
        found = next((name for bases, name in KINDS if issubclass(kind, bases)), None)
        is_record = self.is_own(kind) or kind is SimpleNamespace
        if issubclass(kind, type):
            found = "class"
        elif kind in QUEUES:
            found = "queue"
        elif not found and is_record and not issubclass(kind, Enum | BaseException):
            found = "record"
        self.kinds[kind] = found
        return found

    def has_attributes(self, kind: type) -> bool:
        return self.is_own(kind) and not issubclass(kind, Enum) and bool(class_attributes(kind))

    def type_of(self, value: Any, container: str) -> int:
        kind = type(value)
        shape = kind if kind is list or kind is tuple else (kind, container, variant(value))
        type_id = self.type_ids.get(shape)
        if type_id is None:
            type_id = self.type_ids[shape] = self.stream.add_type(container_type(value, container))
            for name in getattr(kind, "_fields", ()) if container == "sequence" else ():
                self.stream.field(type_id, name)
        return type_id

    def track(self, value: Any, container: str, shown_as: object = None) -> Mirror:
        type_id = self.type_of(value if shown_as is None else shown_as, container)
        object_id = self.stream.new(type_id)
        if container in ("record", "class"):
            record = RecordMirror if container == "record" else ClassMirror
            mirror = record(self, object_id, value, type_id)
        else:
            sequence = TupleMirror if isinstance(value, tuple) else SequenceMirror
            mirror = (sequence if container == "sequence" else KeyedMirror)(self, object_id, value)
        self.mirrors[id(value)] = mirror
        if not isinstance(mirror, RecordMirror) and self.assigns_fields(type(value)):
            self.wrap(mirror)
        mirror.start()
        return mirror

    def assigns_fields(self, kind: type) -> bool:
        if not self.is_own(kind):
            return False
        methods = [
            m for base in kind.__mro__ for m in vars(base).values() if type(m) is FunctionType
        ]
        return any(hidden("fields") in method.__code__.co_names for method in methods)

    def wrap(self, mirror: Mirror) -> None:
        """A container that has fields too is shown as a record, with its items as one more."""
        live = mirror.live
        type_id = self.type_of(live, "record")
        record = RecordMirror(self, self.stream.new(type_id), live, type_id)
        self.mirrors[~id(live)] = record
        self.ops += (WRITE, record.id, record.key("[…]"), mirror.code)
        mirror.code = record.code
        record.start()

    def record_of(self, owner: object) -> Mirror | None:
        mirror = self.mirrors.get(id(owner))
        return (
            mirror
            if mirror is None or isinstance(mirror, RecordMirror)
            else self.mirrors.get(~id(owner))
        )

    def slots_of(self, kind: type) -> list[MemberDescriptorType]:
        if kind not in self.slots:
            self.slots[kind] = declared_slots(kind)
        return self.slots[kind]

    def runs_own_code(self, key: object) -> bool:
        if isinstance(key, tuple | frozenset) and any(map(self.runs_own_code, key)):
            return True
        return self.is_own(type(key))

    def token(self, key: object) -> object:
        """What stands for a key in our own tables."""
        return (Heap, id(key)) if self.has_own_keys and self.runs_own_code(key) else key

    def is_plain_key(self, container: object, key: object) -> bool:
        return not (self.is_own(type(container)) or (self.has_own_keys and self.runs_own_code(key)))

    def reachable(self, roots: Iterable[object]) -> list[Mirror]:
        """The mirrors of all that library code could change if it were given `roots`."""
        found: list[Mirror] = []
        seen: set[int] = set()
        pending = list(roots)
        while pending:
            value = pending.pop()
            if id(value) in seen or isinstance(value, type | ModuleType | CodeType | FrameType):
                continue
            seen.add(id(value))
            found += [self.mirrors[at] for at in (id(value), ~id(value)) if at in self.mirrors]
            if isinstance(value, FunctionType):
                if value.__code__.co_filename != FILENAME:
                    pending += value.__closure__ or ()
            elif not isinstance(value, GeneratorType):
                pending += [part for part in gc.get_referents(value) if type(part) is not int]
        return found

    def sweep(self) -> None:
        """Lets go of containers that only their mirrors keep alive, to save memory."""
        mirrors = self.mirrors
        if len(mirrors) < self.next_sweep:
            return
        # One reference is the mirror's, and one the argument's. What those held goes next time.
        unused = [at for at, mirror in mirrors.items() if getrefcount(mirror.live) <= 2]
        # They are freed only after both have let go, since that may run the program's `__del__`.
        dropped = [mirrors.pop(address) for address in unused]
        shortcuts.forget()
        dropped.clear()
        self.next_sweep = max(FIRST_SWEEP, 2 * len(mirrors))
