"""The hooks through which a program assigns variables, and reads and writes cells and fields."""

import sys
from collections.abc import Callable
from typing import Any

from . import shortcuts
from .heap import Heap
from .mirrors import MISSING, RecordMirror
from .stream import GLOBALS, UNSET, UPDATE, WRITE
from .watch import Watch

SHORTENED = ("set", "set_in_place", "item", "set_item")
UNSHORTENED = ("recheck", "clear", "items", "field", "fields")


class Access:
    def __init__(self, heap: Heap, watch: Watch) -> None:
        self.heap = heap
        self.watch = watch
        self.mirrors = heap.mirrors
        self.ops = heap.ops
        # How `Items` reads and writes.
        self.read: Callable[[Any, Any], Any] = self.item
        self.write: Callable[[Any, Any, Any], None] = self.set_item

    def hooks(self, *, has_own_subscripts: bool) -> dict[str, object]:
        """A subscript of the program's own may recurse, deeper than JavaScript's stack allows."""
        general = {name: getattr(self, name) for name in SHORTENED}
        self.heap.lend(general)
        if not has_own_subscripts:
            self.read, self.write = shortcuts.item, shortcuts.set_item
        return {
            **{name: getattr(self, name) for name in UNSHORTENED},
            "set": shortcuts.set,
            "set_in_place": shortcuts.set_in_place,
            "item": self.read,
            "set_item": self.write,
        }

    def set(self, frame: int, key: int, value: Any) -> Any:
        code = self.heap.encode(value)
        self.ops += (WRITE, frame, key, code)
        return value

    def set_in_place(self, frame: int, key: int, value: Any) -> None:
        self.changed_in_place(value)
        self.set(frame, key, value)

    def changed_in_place(self, value: object) -> None:
        mirror = self.mirrors.get(id(value))
        if mirror is not None:
            mirror.sync_in_place()

    def recheck(self, frame: int, key: int, name: str) -> None:
        live = sys._getframe(1)
        variables = live.f_globals if frame == GLOBALS else live.f_locals
        if name in variables:
            self.ops.extend((UPDATE, frame, key, self.heap.encode(variables[name])))

    def clear(self, frame: int, key: int) -> None:
        self.ops.extend((WRITE, frame, key, UNSET))

    def item(self, container: Any, key: Any) -> Any:
        value = container[key]
        mirror = self.mirrors.get(id(container))
        if mirror is not None:
            mirror.item_read(key)
        return value

    def set_item(self, value: Any, container: Any, key: Any) -> None:
        container[key] = value
        mirror = self.mirrors.get(id(container))
        if mirror is not None:
            mirror.item_written(key)
        else:
            self.changed_through(container)

    def delete_item(self, container: Any, key: Any) -> None:
        del container[key]
        mirror = self.mirrors.get(id(container))
        if mirror is not None:
            mirror.item_removed(key)
        else:
            self.changed_through(container)

    def changed_through(self, view: object) -> None:
        """A library object, such as a `ChainMap`, may pass a write on to a container inside it."""
        if type(view) not in (list, dict):
            for mirror in self.heap.reachable([view]):
                mirror.sync()

    def field(self, owner: Any, name: str) -> Any:
        value = getattr(owner, name)
        mirror = self.mirrors.get(id(owner))
        if type(mirror) is not RecordMirror:
            mirror = mirror and self.heap.record_of(owner)
        if isinstance(mirror, RecordMirror):
            if name == "__dict__":
                self.watch.while_held(value, [mirror], other_holders=1)
            else:
                mirror.field_read(name)
        return value

    def field_changed(self, owner: object, name: str) -> None:
        mirror = self.heap.record_of(owner)
        if isinstance(mirror, RecordMirror):
            mirror.sync(name)
        elif isinstance(owner, type):
            # Its first attribute makes it worth showing.
            self.watch.sync_globals()

    def items(self, container: Any) -> Items:
        return Items(self, container)

    def fields(self, owner: Any) -> Fields:
        return Fields(self, owner)


class Items:
    """Stands for `a` in `a[i] += v` and the like, which keeps Python's order of evaluation."""

    __slots__ = ("access", "container", "seen")

    def __init__(self, access: Access, container: Any) -> None:
        self.access = access
        self.container = container
        self.seen = MISSING

    def __getitem__(self, key: Any) -> Any:
        self.seen = self.access.read(self.container, key)
        return self.seen

    def __setitem__(self, key: Any, value: Any) -> None:
        if value is self.seen:
            self.access.changed_in_place(value)
        self.access.write(value, self.container, key)

    def __delitem__(self, key: Any) -> None:
        self.access.delete_item(self.container, key)


own = object.__getattribute__


class Fields:
    """Stands for `a` in `a.x = v` and the like."""

    def __init__(self, access: Access, owner: Any) -> None:
        own(self, "__dict__").update(access=access, owner=owner, seen=MISSING)

    def __getattribute__(self, name: str) -> Any:
        state = own(self, "__dict__")
        state["seen"] = state["access"].field(state["owner"], name)
        return state["seen"]

    def __setattr__(self, name: str, value: Any) -> None:
        state = own(self, "__dict__")
        if value is state["seen"]:
            state["access"].changed_in_place(value)
        setattr(state["owner"], name, value)
        state["access"].field_changed(state["owner"], name)

    def __delattr__(self, name: str) -> None:
        state = own(self, "__dict__")
        delattr(state["owner"], name)
        state["access"].field_changed(state["owner"], name)
