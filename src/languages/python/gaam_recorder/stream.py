"""The operations of a run, and the chunks that carry them out."""

import json
from collections.abc import Callable
from math import inf
from struct import Struct

NEW, WRITE, UPDATE, READ, ENTER, LEAVE, HIT = -1, -2, -3, -4, -5, -6, -7
HELD, FAILED, OUTPUT, RAISE, BEGIN, RESULT = -8, -9, -10, -11, -12, -13
FOLD, FORGET, UNFOLD = -15, -16, -17
RETURNED, RAISED, SUSPENDED = 1, 2, 3
UNSET, NONE, FALSE, TRUE = 0.25, 1.25, 2.25, 3.25
LENGTH, START, FILL, ENCLOSING = (-(2**30) - n for n in range(4))
GLOBALS = 0
# Integers within this have one digit, which the interpreter compares fastest.
SMALL = 2**30 - 1
LEAST = -SMALL

FIRST_TICKS = 100  # Sent one by one, so that an early hang loses nothing.
PASSES_PER_LOOK = 32
EAGER_MARGIN = 128
CHUNK_TEXT = 1 << 16
REMEMBERED_CONSTANTS = 1 << 16

# A piece starts with the address of the operations, which `operations.ts` reads and empties, and
# with whether it must go out at once. The tables follow, as JSON.
HEADER = Struct("<II")
to_json = json.JSONEncoder(check_circular=False).encode

type Send = Callable[[bytes], object]


class Stream:
    """A tick is a line or a call. From tick `eager_from` on, each is sent before it runs."""

    def __init__(self, send: Send, eager_from: float) -> None:
        self.send = send
        self.eager_from = eager_from
        self.ops: list[float] = []
        self.tables: dict[str, list[object]] = {}
        self.stderr = ""
        self.text_size = 0
        self.constants: dict[tuple[str, ...], float] = {}
        self.next_constant = TRUE + 1
        self.fields: list[dict[str, int]] = []
        self.objects = 0
        self.ticks = 0
        self.eager = True
        # It is set while the run is folded.
        self.before_output: Callable[[], None] | None = None

    def constant(self, *constant: str) -> float:
        code = self.constants.get(constant)
        if code is None:
            if len(self.constants) > REMEMBERED_CONSTANTS:
                self.constants.clear()
            code = self.constants[constant] = self.next_constant
            self.next_constant += 1
            self.declare("constants", constant)
        return code

    def declare(self, table: str, entry: object) -> None:
        self.tables.setdefault(table, []).append(entry)

    def add_type(self, description: dict[str, object]) -> int:
        self.declare("types", description)
        self.fields.append({})
        return len(self.fields) - 1

    def field(self, type_id: int, name: str) -> int:
        fields = self.fields[type_id]
        key = fields.get(name)
        if key is None:
            key = fields[name] = len(fields)
            self.declare("fields", (type_id, name))
        return key

    def new(self, type_id: int) -> int:
        self.ops += (NEW, type_id)
        self.objects += 1
        return self.objects - 1

    def print(self, text: str) -> None:
        if self.before_output:
            self.before_output()
        self.ops += (OUTPUT, self.constant("text", text))
        self.count_text(text)

    def print_error(self, text: str) -> None:
        self.stderr += text
        self.count_text(text)

    def count_text(self, text: str) -> None:
        # One library call can print for ever, with no step at which to stop it.
        self.text_size += len(text)
        if self.eager or self.text_size > CHUNK_TEXT:
            self.flush()

    def tick(self) -> bool:
        """Counts a line. Returns whether lines must still be counted."""
        self.ticks += 1
        self.eager = self.ticks < FIRST_TICKS or self.ticks + EAGER_MARGIN > self.eager_from
        if self.eager:
            self.flush()
        return self.eager or self.eager_from != inf

    def look(self) -> None:
        """Hands over what there is, for `outbox.ts` to send when it is due."""
        if not self.eager:
            self.flush(urgent=False)

    def flush(self, *, urgent: bool = True) -> None:
        tables = {**self.tables, "stderr": self.stderr} if self.stderr else self.tables
        header = HEADER.pack(id(self.ops), urgent)
        self.send(header + to_json(tables).encode() if tables else header)
        self.tables = {}
        self.stderr = ""
        self.text_size = 0
