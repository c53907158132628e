"""Containers that can change behind the recorder's back, and so are compared at every step."""

from collections.abc import Callable
from sys import getrefcount

from .heap import Heap
from .mirrors import Mirror
from .stream import GLOBALS, UNSET, UPDATE

# A library call's changes to a larger container show when it returns, not during its callbacks.
LARGEST_WATCHED_IN_CALL = 256


class Watch:
    def __init__(self, heap: Heap, namespace: dict[str, object]) -> None:
        self.heap = heap
        self.namespace = namespace
        # Each compares something, and says whether it must do so again.
        self.checks: list[Callable[[], bool]] = []
        self.globals_exposed = False
        self.on_added: Callable[[], None] = lambda: None

    def add(self, check: Callable[[], bool]) -> None:
        self.checks.append(check)
        self.on_added()

    def settle(self) -> None:
        for check in self.checks[:]:
            if not check():
                self.checks.remove(check)

    def while_held(self, holder: object, mirrors: list[Mirror], other_holders: int = 0) -> None:
        """Watches for as long as the program keeps `holder`, such as a lazy `map`."""
        held = [holder]

        def check() -> bool:
            own = self.heap.mirrors.get(id(held[0]))
            for mirror in [*mirrors, own] if own else mirrors:
                mirror.sync()
            return getrefcount(held[0]) > 2 + other_holders

        if mirrors:
            self.add(check)

    def during[T](self, mirrors: list[Mirror], call: Callable[[], T]) -> T:
        def check() -> bool:
            for mirror in mirrors[:LARGEST_WATCHED_IN_CALL]:
                if mirror.size() <= LARGEST_WATCHED_IN_CALL:
                    mirror.sync()
            return True

        self.add(check)
        try:
            return call()
        finally:
            self.checks.remove(check)
            for mirror in mirrors:
                mirror.sync()

    def sync_globals(self) -> bool:
        heap = self.heap
        fields = heap.stream.fields[GLOBALS]
        names = [name for name in self.namespace if not name.startswith("__")]
        for name in dict.fromkeys([*fields, *names]):
            code = heap.encode(self.namespace[name]) if name in self.namespace else UNSET
            heap.ops += (UPDATE, GLOBALS, heap.stream.field(GLOBALS, name), code)
        return True

    def expose_globals(self) -> None:
        """Once a program holds `globals()`, any line can assign any global."""
        if not self.globals_exposed:
            self.globals_exposed = True
            self.add(self.sync_globals)

    def everything_once(self) -> None:
        """After `eval` or `exec`, whose code is not instrumented."""

        def check() -> bool:
            self.sync_globals()
            for mirror in list(self.heap.mirrors.values()):
                mirror.sync()
            return False

        self.add(check)
