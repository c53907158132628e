"""A program's standard streams, and the files that stand for them."""

import codecs
import io
import os
from collections.abc import Buffer, Callable
from typing import Any

type Receive = Callable[[str], None]

real_open = open


class Sink(io.RawIOBase):
    mode = "wb"

    def __init__(self, receive: Receive, descriptor: int, copy: Any = None) -> None:
        self.receive = receive
        self.descriptor = descriptor
        self.name = "<stdout>" if descriptor == 1 else "<stderr>"
        self.copy = copy
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")

    @property
    def raw(self) -> Sink:
        """With no buffer before it, it stands in for that too."""
        return self

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.descriptor

    def write(self, data: Buffer, /) -> int:
        data = bytes(data)
        if self.copy:
            self.copy.write(data)
        if text := self.decoder.decode(data):
            self.receive(text)
        return len(data)


def text_stream(sink: Any, *, is_buffered: bool = False) -> io.TextIOWrapper:
    buffer = io.BufferedWriter(sink) if is_buffered else sink
    stream = io.TextIOWrapper(buffer, encoding="utf-8", newline="\n", write_through=not is_buffered)
    stream.mode = "w"  # pyright: ignore[reportAttributeAccessIssue]
    return stream


def opener(receive: Receive) -> Callable[..., Any]:
    """Some judges give the input as a named file, and take the output from another."""

    def open(file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
        if isinstance(file, int) or os.path.isabs(file) or "+" in mode:
            return real_open(file, mode, *rest, **named)
        if "r" in mode:
            return real_open(file if os.path.exists(file) else "/dev/stdin", mode, *rest, **named)
        sink = Sink(receive, 1, io.FileIO(file, mode.strip("bt")))
        return sink if "b" in mode else text_stream(sink)

    return open
