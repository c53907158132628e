"""Other ways to follow a run. Each gives the milliseconds that it takes."""

import json
import sys
from time import perf_counter

SAMPLE_EVERY = 5000
SEQUENCES = (list, tuple)
SCALARS = (int, float, str, type(None))


def traced(source, call, hook):
    space = {}
    exec(source, space)
    start = perf_counter()
    sys.settrace(hook)
    eval(call, space)
    sys.settrace(None)
    return 1000 * (perf_counter() - start)


def with_empty_hook(source, call):
    def hook(_frame, _event, _argument):
        return hook

    return traced(source, call, hook)


def encoded(value, heap):
    if not isinstance(value, SEQUENCES):
        return value if isinstance(value, SCALARS) else repr(value)
    if id(value) not in heap:
        heap[id(value)] = items = [type(value).__name__]
        items += [encoded(item, heap) for item in value]
    return ["REF", id(value)]


def encoding_all_state(source, call):
    """Every frame and all that it reaches, as JSON. Only a sample of the lines pays for it."""
    lines, times = 0, []

    def hook(frame, event, _argument):
        nonlocal lines
        lines += event == "line"
        if event == "line" and lines % SAMPLE_EVERY == 0:
            start, heap, stack = perf_counter(), {}, []
            while frame.f_code.co_name != "<module>":
                stack.append({name: encoded(value, heap) for name, value in frame.f_locals.items()})
                frame = frame.f_back
            json.dumps([stack, heap])
            times.append(perf_counter() - start)
        return hook

    traced(source, call, hook)
    return 1000 * lines * sum(times) / len(times)
