"""One run, from source to outcome."""

import ast
import builtins
import json
import warnings
from collections.abc import Callable
from traceback import walk_tb
from types import CodeType, ModuleType

from .access import Access
from .frames import Frames
from .heap import FILENAME, Heap
from .natives import Natives
from .statements import Statements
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
    def __init__(self, source: str, call: str | None, send: Send, eager_from: float) -> None:
        self.source = source
        self.call = call
        self.stream = Stream(send, eager_from)
        # With a call, the file is loaded as an import would, so its `__main__` part does not run.
        self.module = ModuleType("listing" if call else "__main__")
        has_own_keys = "__hash__" in source or "__eq__" in source
        self.heap = Heap(self.stream, self.module.__name__, has_own_keys=has_own_keys)
        self.watch = Watch(self.heap, vars(self.module))
        self.frames = Frames(self.heap, self.watch)

    def compile(self) -> CodeType:
        with warnings.catch_warnings(action="ignore"):
            # The source as written is compiled first, so that its errors are Python's own.
            compile(self.source, FILENAME, "exec", dont_inherit=True)
            tree = ast.parse(self.source, FILENAME)
            tree.body = Statements(self.stream, tree).body(tree.body)
            return compile(ast.fix_missing_locations(tree), FILENAME, "exec", dont_inherit=True)

    def hooks(self) -> dict[str, Callable[..., object]]:
        access = Access(self.heap, self.watch)
        return {
            **{name: getattr(access, name) for name in Access.HOOKS},
            **{f"enter_{n}": self.frames.enter for n in range(len(self.stream.fields))},
            "line": self.frames.line,
            "emit": self.stream.ops.append,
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

    def run(self) -> str:
        """Returns the outcome, as JSON."""
        try:
            call = None if self.call is None else compile_call(self.call)
            code = self.compile()
            self.stream.new(GLOBALS)
            # The program gets its own copy of the builtins, so no hook outlives the run.
            hooks = {hidden(name): hook for name, hook in self.hooks().items()}
            vars(self.module)["__builtins__"] = {**vars(builtins), **hooks}
            with surroundings(self.module, self.frames), self.frames.monitoring(code):
                self.execute(code, call)
            error = None
        except BaseException as caught:
            error = caught
        self.stream.flush()
        # The program's `__str__` or `__del__` can still run, but is no longer reported.
        self.stream.send = lambda _ops, _tables: None
        return json.dumps(FINISHED if error is None else failure(error))

    def close(self) -> None:
        """Frees the objects one at a time: a long chain at once would overflow the stack."""
        vars(self.module).clear()
        self.frames.last_raised = None
        for address in list(self.heap.mirrors):
            self.heap.mirrors.pop(address, None)
