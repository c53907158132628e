"""One run, from source to outcome."""

import builtins
from traceback import walk_tb
from types import CodeType, ModuleType

from .access import Access
from .frames import Frames
from .heap import FILENAME, Heap
from .natives import Natives
from .rewriting import Rewritten
from .stream import BEGIN, ENTER, GLOBALS, RAISED, RESULT, RETURNED, Send, Stream
from .surroundings import surroundings
from .syntax import hidden
from .watch import Watch

type Outcome = dict[str, object]

FINISHED: Outcome = {"status": "finished"}


class BadCall(Exception):
    """The requested call is not an expression: a fault of the request, not of the program."""


def compile_call(call: str) -> CodeType:
    try:
        return compile(call.strip(), "<call>", "eval")
    except SyntaxError as error:
        raise BadCall(error.msg) from None


def failure(error: BaseException) -> Outcome:
    if isinstance(error, SystemExit) and error.code in (None, 0):
        return FINISHED
    lines = [n for frame, n in walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME]
    line = lines[-1] if lines else None
    try:
        message = str(error)
    except Exception:
        message = ""
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        line, message = error.lineno, error.msg
    return {"status": "error", "kind": type(error).__name__, "message": message, "line": line}


class Session:
    """Nothing is undone or freed afterwards, since the whole interpreter is then put back."""

    def __init__(self, listing: Rewritten, call: str | None, send: Send, eager_from: float) -> None:
        self.listing = listing
        self.call = call
        # Freeing a long chain of objects would overflow the stack, so what holds one is kept.
        self.error: BaseException | None = None
        self.stream = Stream(send, eager_from)
        # With a call, the file is loaded as an import would, so its `__main__` part does not run.
        self.module = ModuleType("listing" if call else "__main__")
        self.stream.tables, self.stream.fields = listing.tables, listing.fields
        self.heap = Heap(self.stream, self.module.__name__, has_own_keys=listing.has_own_keys)
        self.watch = Watch(self.heap, vars(self.module))
        # The program gets its own copy of the builtins, so library code sees no hook.
        self.builtins = dict(vars(builtins))
        self.frames = Frames(self.heap, self.watch, self.builtins)

    def hooks(self) -> dict[str, object]:
        access = Access(self.heap, self.watch, self.listing.sites)
        return {
            **{name: getattr(access, name) for name in Access.HOOKS},
            **{f"enter_{n}": self.frames.enter for n in range(len(self.stream.fields))},
            "ops": self.stream.ops,
            "due": self.frames.due,
            "look": self.frames.look,
            # The program may give these names other meanings.
            **{known.__name__: known for known in (type, int, next)},
            "callee": Natives(self.heap, self.watch).callee,
            "globals_changed": self.watch.sync_globals,
        }

    def execute(self, code: CodeType, call: CodeType | None) -> None:
        namespace, ops = vars(self.module), self.stream.ops
        if call:
            exec(code, namespace)
            self.watch.settle()
            ops.append(BEGIN)
            result = eval(call, namespace)
            self.watch.settle()
            ops.extend((RESULT, self.heap.encode(result)))
            return
        ops.extend((BEGIN, ENTER, GLOBALS, 1))
        self.stream.ticks += 1
        self.frames.stack.append(GLOBALS)
        try:
            exec(code, namespace)
        except BaseException as error:
            self.frames.leave(RAISED, error)
            raise
        self.frames.leave(RETURNED, None)

    def run(self) -> Outcome:
        code = self.listing.code
        try:
            call = None if self.call is None else compile_call(self.call)
            self.heap.start()
            self.builtins |= {hidden(name): hook for name, hook in self.hooks().items()}
            vars(self.module)["__builtins__"] = self.builtins
            with surroundings(self.module, self.frames), self.frames.monitoring(code):
                self.execute(code, call)
        except BaseException as error:
            self.error = error
        self.stream.flush()
        # The program's `__str__` can still run, but is no longer reported.
        self.stream.send = lambda _: None
        return FINISHED if self.error is None else failure(self.error)
