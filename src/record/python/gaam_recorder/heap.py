"""Turns values into codes, and keeps a mirror of each container that the trace has seen."""

import gc
from array import array
from collections import deque
from collections.abc import Iterable
from enum import Enum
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

from .describe import container_type, opaque, variant
from .mirrors import KeyedMirror, Mirror, RecordMirror, SequenceMirror, declared_slots
from .stream import FALSE, NONE, TRUE, Stream

FILENAME = "<listing>"
LARGEST_INLINE = 1 << 48
FIRST_SWEEP = 1 << 14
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

    def encode(self, value: Any) -> float:
        kind = type(value)
        if kind is int:
            if -LARGEST_INLINE < value < LARGEST_INLINE:
                return value
            return self.stream.constant("integer", hex(value))
        mirror = self.mirrors.get(id(value))
        if mirror is not None:
            return mirror.id + 0.5
        if value is None:
            return NONE
        if kind is bool:
            return TRUE if value else FALSE
        if kind is str:
            return self.stream.constant("text", value)
        if kind is float:
            return self.stream.constant("float", repr(value))
        container = self.kinds[kind] if kind in self.kinds else self.classify(kind)
        if container is None:
            return self.stream.constant(*opaque(value))
        return self.track(value, container).id + 0.5

    def is_own(self, kind: type) -> bool:
        """Whether the program defined this class."""
        return kind.__module__ == self.module_name

    def classify(self, kind: type) -> str | None:
        found = next((name for bases, name in KINDS if issubclass(kind, bases)), None)
        is_record = self.is_own(kind) or kind is SimpleNamespace
        if not found and is_record and not issubclass(kind, Enum | BaseException | type):
            found = "record"
        self.kinds[kind] = found
        return found

    def track(self, value: Any, container: str) -> Mirror:
        kind = type(value)
        shape = kind if kind is list or kind is tuple else (kind, variant(value))
        type_id = self.type_ids.get(shape)
        if type_id is None:
            type_id = self.type_ids[shape] = self.stream.add_type(container_type(value, container))
            for name in getattr(kind, "_fields", ()) if container == "sequence" else ():
                self.stream.field(type_id, name)
        object_id = self.stream.new(type_id)
        if container == "record":
            mirror = RecordMirror(self, object_id, value, type_id)
        else:
            mirror = (SequenceMirror if container == "sequence" else KeyedMirror)(
                self, object_id, value
            )
        self.mirrors[id(value)] = mirror
        mirror.start()
        return mirror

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
            if id(value) in self.mirrors:
                found.append(self.mirrors[id(value)])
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
        for address in list(mirrors):
            # One reference is the mirror's, and one the argument's.
            if address in mirrors and getrefcount(mirrors[address].live) <= 2:
                del mirrors[address]
        self.next_sweep = max(FIRST_SWEEP, 2 * len(mirrors))
