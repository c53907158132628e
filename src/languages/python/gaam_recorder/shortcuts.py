"""Hooks in JavaScript, for the commonest cases of their namesakes. `shortcuts.ts` fills them in."""

from collections.abc import Callable
from typing import Any

from .mirrors import Mirror, SequenceMirror, TupleMirror

start: Callable[[dict[str, object]], None]
forget: Callable[[], None]
item: Callable[[Any, Any], Any]
set_item: Callable[[Any, Any, Any], None]
set: Callable[[int, int, Any], Any]
set_in_place: Callable[[int, int, Any], Any]
encode: Callable[[object], float | None]
write_all: Callable[[int, object], bool]

# JavaScript holds only their addresses, so this keeps them alive.
lent: dict[str, object] = {
    "list_mirror": SequenceMirror,
    "tuple_mirror": TupleMirror,
    "counter": "objects",
    "zero": 0,
    **{
        f"slot_{name}": getattr(SequenceMirror, name)
        for name in (*Mirror.__slots__, *SequenceMirror.__slots__)
    },
}
