"""One run, from source to outcome."""

import ast
import builtins
import json
import marshal
import warnings
from functools import lru_cache
from math import inf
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

# Declared global, a script finds these as quickly as a function does.
COMMONEST_HOOKS = ("lines", "ops", "due", "next", "type", "int", "item", "set_item", "callee")

FINISHED: Outcome = {"status": "finished"}


class BadCall(Exception):
    """The requested call is not an expression: a fault of the request, not of the program."""


def compile_call(call: str) -> CodeType:
    try:
        return compile(call.strip(), "<call>", "eval")
    except SyntaxError as error:
        raise BadCall(error.msg) from None


@lru_cache(maxsize=1)
def instrumented(source: str) -> bytes:
    """Rewriting takes longer than a short run, so it is kept, as bytes that no run can change."""
    declared = Stream(lambda *_: None, inf)
    with warnings.catch_warnings(action="ignore"):
        # The source as written is compiled first, so that its errors are Python's own.
        compile(source, FILENAME, "exec", dont_inherit=True)
        tree = ast.parse(source, FILENAME)
        rewriter = Statements(declared, tree)
        tree.body = rewriter.body(tree.body, ast.Global([*map(hidden, COMMONEST_HOOKS)]))
        ast.fix_missing_locations(tree)
        code = compile(tree, FILENAME, "exec", dont_inherit=True)
    return marshal.dumps((code, rewriter.sites, declared.tables, declared.fields))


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
        # The program gets its own copy of the builtins, so no hook outlives the run.
        self.builtins = dict(vars(builtins))
        self.frames = Frames(self.heap, self.watch, self.builtins)

    def compile(self) -> tuple[CodeType, int]:
        code, sites, self.stream.tables, self.stream.fields = marshal.loads(
            instrumented(self.source)
        )
        return code, sites

    def hooks(self, sites: int) -> dict[str, object]:
        access = Access(self.heap, self.watch, sites)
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

    def run(self) -> str:
        """Returns the outcome, as JSON."""
        try:
            call = None if self.call is None else compile_call(self.call)
            code, sites = self.compile()
            self.heap.start()
            self.builtins |= {hidden(name): hook for name, hook in self.hooks(sites).items()}
            vars(self.module)["__builtins__"] = self.builtins
            with surroundings(self.module, self.frames), self.frames.monitoring(code):
                self.execute(code, call)
            error = None
        except BaseException as caught:
            error = caught
        self.stream.flush()
        # The program's `__str__` or `__del__` can still run, but is no longer reported.
        self.stream.send = lambda *_: None
        return json.dumps(FINISHED if error is None else failure(error))

    def close(self) -> None:
        """Frees the objects one at a time: a long chain at once would overflow the stack."""
        vars(self.module).clear()
        self.frames.last_raised = None
        self.heap.recent.clear()
        for address in list(self.heap.mirrors):
            self.heap.mirrors.pop(address, None)
