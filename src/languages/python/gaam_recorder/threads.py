"""There are no threads, but one that is made for its large stack can be a plain call."""

import _thread
import threading
from contextlib import suppress
from typing import NoReturn


class Threads:
    def __init__(self) -> None:
        # It is kept, since the program may catch it.
        self.needed: BaseException | None = None

    def refuse(self, *_: object, **__: object) -> NoReturn:
        self.needed = self.needed or BaseException("threads are not supported")
        raise self.needed

    def install(self) -> None:
        def start(thread: threading.Thread) -> None:
            # A built-in method's is None.
            module = getattr(getattr(thread, "_target", None), "__module__", None) or ""
            if module.startswith(("concurrent", "multiprocessing")):
                self.refuse()
            # From now on, a wait would be for a thread that cannot run meanwhile.
            threading.Condition.wait = self.refuse
            with suppress(SystemExit):
                thread.run()

        def join(thread: threading.Thread, timeout: float | None = None) -> None:
            """It ended within `start`."""

        for owner, name, value in (
            (threading.Thread, "start", start),
            (threading.Thread, "join", join),
            (threading, "stack_size", lambda size=0: 0),
            (_thread, "start_new_thread", self.refuse),
        ):
            setattr(owner, name, value)
